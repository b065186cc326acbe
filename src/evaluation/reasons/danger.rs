//! The differences in what the rivals can do next.

use super::comparison::{Comparison, TELLING_STEPS};
use super::reason::Reason;
use super::steps::{origin, steps_to_go};
use super::threats::{Threat, threats};
use crate::evaluation::situation::Situation;
use crate::rules::{Move, Place, Rank, Seat};

/// A difference of this many steps says more than a threat does.
const GLARING_STEPS: i32 = 2 * TELLING_STEPS;

/// A threat of a capture that only the move played leaves, if it leaves more of them.
pub(super) fn new_threat(moves: &Comparison<'_>) -> Option<Threat> {
    let with_played = threats(&moves.after_played, moves.seat);
    let with_best = threats(&moves.after_best, moves.seat);
    if with_played.len() <= with_best.len() {
        return None;
    }
    let is_new = |threat: &Threat| with_best.iter().all(|other| other.hole != threat.hole);
    with_played.into_iter().find(is_new)
}

pub(super) fn exposes(moves: &Comparison<'_>) -> Option<Reason> {
    if moves.steps_lost(moves.seat).min(moves.steps_lost_in_the_end(moves.seat)) >= GLARING_STEPS {
        return None;
    }
    let threat = new_threat(moves)?;
    Some(Reason::Exposes { marble: origin(moves.played.legal, Place::Track(threat.hole)), threat })
}

/// Of the swaps that would bring a rival nearer home, the one that costs the player most: its
/// steps, the rival, and the player's marble.
fn worst_swap(situation: &Situation, seat: Seat) -> Option<(i32, Seat, Place)> {
    let to_go = |who, place| steps_to_go(&situation.rules.board, who, place);
    let jacks = Rank::ALL.into_iter().filter(|rank| rank.swaps());
    let mut swaps = Vec::new();
    for rival in situation.rivals(seat).filter(|&rival| !situation.hand(rival).is_empty()) {
        for choice in situation.choices(rival, jacks.clone()) {
            if let Move::Swap { own, other, with } = choice.legal
                && with == seat
                && to_go(rival, other) < to_go(rival, own)
            {
                swaps.push((to_go(seat, own) - to_go(seat, other), rival, other));
            }
        }
    }
    swaps.into_iter().max()
}

pub(super) fn exposes_to_swap(moves: &Comparison<'_>) -> Option<Reason> {
    let (steps, by, hole) = worst_swap(&moves.after_played, moves.seat)?;
    let with_best = worst_swap(&moves.after_best, moves.seat).map_or(0, |(steps, ..)| steps.max(0));
    let marble = origin(moves.played.legal, hole);
    (steps - with_best >= GLARING_STEPS).then_some(Reason::ExposesToSwap { marble, by, steps })
}
