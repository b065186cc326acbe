//! The differences that the two moves make at once.

use super::comparison::{Comparison, TELLING_STEPS};
use super::reason::Reason;
use super::steps::{Journey, entry, overshoot, steps_to_gate, steps_to_go};
use crate::evaluation::choice::Choice;
use crate::rules::{HOME_HOLES, Move, Place, Seat};

/// A marble that stops deeper than this leaves room enough not to be worth telling.
const DEEPEST_BLOCKING_HOLE: u8 = 2;

pub(super) fn passes_home(moves: &Comparison<'_>) -> Option<Reason> {
    let journey = overshoot(&moves.seen.rules, moves.seat, moves.played.legal)?;
    if moves.overshoots(moves.best) || can_go_back_to_gate(moves, journey.to) {
        return None;
    }
    Some(Reason::PassesHome(journey.from))
}

/// Whether a 4 that is still in hand spares this marble the lap, once the move has been played.
fn can_go_back_to_gate(moves: &Comparison<'_>, marble: Place) -> bool {
    let after = &moves.after_played;
    let to_go = |place| steps_to_go(&after.rules.board, moves.seat, place);
    let fours = after.hand(moves.seat).ranks().filter(|rank| rank.goes_back());
    after.choices(moves.seat, fours).iter().any(|choice| match choice.legal {
        Move::Back(step) => step.from == marble && to_go(step.to) < to_go(step.from),
        _ => false,
    })
}

pub(super) fn misses_home(moves: &Comparison<'_>) -> Option<Reason> {
    let missed = entry(moves.best.legal)?;
    (!moves.played_enters_home())
        .then_some(Reason::MissesHome { marble: missed.from, hole: missed.to })
}

pub(super) fn misses_special_play(moves: &Comparison<'_>) -> Option<Reason> {
    let is_special = |choice: &Choice| moves.seen.rules.is_special_play(moves.seat, choice.legal);
    (is_special(moves.best) && !is_special(moves.played)).then_some(Reason::MissesSpecialPlay)
}

pub(super) fn misses_capture(moves: &Comparison<'_>) -> Option<Reason> {
    if rival_captured(moves.played, moves.seat).is_some() {
        return None;
    }
    let (victim, hole) = rival_captured(moves.best, moves.seat)?;
    Some(Reason::MissesCapture(victim, hole))
}

/// The first rival whose marble the move captures, and where. Under `capture-own` a move may also
/// capture the player's own.
fn rival_captured(choice: &Choice, seat: Seat) -> Option<(Seat, Place)> {
    let mut captures = choice.legal.steps().filter_map(|step| Some((step.captured?, step.to)));
    captures.find(|&(victim, _)| victim != seat)
}

pub(super) fn blocks_home(moves: &Comparison<'_>) -> Option<Reason> {
    let stop = entry(moves.played.legal)?.to;
    let Place::Home(depth @ ..=DEEPEST_BLOCKING_HOLE) = stop else { return None };
    // A marble that has only filled holes beyond it is in nobody's way.
    let mut beyond = (depth + 1..=HOME_HOLES).map(Place::Home);
    let shuts_off_a_hole = beyond.any(|hole| !moves.played.after.has(moves.seat, hole));
    (shuts_off_a_hole && moves.best_leaves_more_room()).then_some(Reason::BlocksHome(stop))
}

pub(super) fn stays_on_bench(moves: &Comparison<'_>) -> Option<Reason> {
    let comes_out = |choice: &Choice| matches!(choice.legal, Move::Out(_));
    let wastes_starter = moves.played.rank.is_starter() && !comes_out(moves.played);
    (wastes_starter && comes_out(moves.best)).then_some(Reason::StaysOnBench(moves.played.rank))
}

pub(super) fn leaves_home_untidy(moves: &Comparison<'_>) -> Option<Reason> {
    let first_before = moves.first_at_home(&moves.seen.position);
    let makes_no_room = moves.first_at_home(&moves.played.after) == first_before;
    let misses_it = makes_no_room && !moves.played_enters_home() && moves.best_leaves_more_room();
    let step = moves.best.legal.steps().find(|step| Some(step.from) == first_before)?;
    let Journey { from, to } = Journey::of(moves.best.legal, step);
    misses_it.then_some(Reason::LeavesHomeUntidy { from, to })
}

pub(super) fn helps_rival(moves: &Comparison<'_>) -> Option<Reason> {
    let Move::Swap { own, other, with: rival } = moves.played.legal else { return None };
    // The sentence is about the marble that was swapped, and the best move may hit another.
    let to_go = |place| steps_to_go(&moves.seen.rules.board, rival, place);
    let steps = to_go(other) - to_go(own);
    let is_nearer = steps > 0 && to_go(own) < to_go(place_after(moves.best.legal, other));
    let steps_given = -moves.steps_lost(rival);
    let is_telling = steps_given > moves.steps_lost(moves.seat).max(TELLING_STEPS);
    (is_nearer && is_telling).then_some(Reason::HelpsRival { rival, marble: other, steps })
}

/// Where a move leaves the rival's marble that stood on this hole.
fn place_after(legal: Move, marble: Place) -> Place {
    match legal {
        Move::Swap { own, other, .. } if other == marble => own,
        _ if legal.steps().any(|step| step.to == marble) => Place::Bench,
        _ => marble,
    }
}

/// Steps that the rest of the hand makes up are only put off.
pub(super) fn gains_less(moves: &Comparison<'_>) -> Option<Reason> {
    let steps = moves.steps_lost(moves.seat);
    let is_for_good = moves.steps_lost_in_the_end(moves.seat) >= TELLING_STEPS;
    (steps >= TELLING_STEPS && is_for_good).then_some(Reason::GainsLess(steps))
}

pub(super) fn misses_setback(moves: &Comparison<'_>) -> Option<Reason> {
    let (rival, _) = rival_hit(moves.best, moves.seat)?;
    let steps = -moves.steps_lost(rival);
    (steps >= TELLING_STEPS).then_some(Reason::MissesSetback { rival, steps })
}

/// The rival's marble that a move captures or swaps with.
fn rival_hit(choice: &Choice, seat: Seat) -> Option<(Seat, Place)> {
    match choice.legal {
        Move::Swap { other, with, .. } => Some((with, other)),
        _ => rival_captured(choice, seat),
    }
}

pub(super) fn waits_elsewhere(moves: &Comparison<'_>) -> Option<Reason> {
    let [played, best] = [moves.played.after, moves.best.after];
    let distances = |position| steps_to_gate(&moves.seen.rules.board, position, moves.seat);
    (distances(&played) != distances(&best)).then(|| Reason::WaitsElsewhere(moves.best_moves()))
}

/// The player's marbles on the track stand alike, so the moves differ in their card or in the home.
pub(super) fn last_difference(moves: &Comparison<'_>) -> Reason {
    let [played, best] = [moves.played, moves.best];
    if played.rank == best.rank {
        return Reason::WaitsElsewhere(moves.best_moves());
    }
    Reason::KeepsOtherCard { spent: played.rank, kept: best.rank }
}
