//! The captures that the rules allow a player's rivals on their next turn.

use super::steps::Journey;
use crate::evaluation::choice::Choice;
use crate::evaluation::situation::Situation;
use crate::rules::{Board, Move, Place, Rank, Seat, Step};

/// A marble that another player could capture with one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Threat {
    pub by: Seat,
    pub hole: u8,
    pub approach: Approach,
    pub rank: Rank,
}

/// How the capturing marble would come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Approach {
    Out,
    Forward { steps: u8 },
    Back { steps: u8 },
}

impl Threat {
    /// The threat that this step of a rival's move makes, if it captures a marble of `victim`.
    fn of(board: &Board, by: Seat, choice: &Choice, step: Step, victim: Seat) -> Option<Self> {
        let &Choice { rank, legal, .. } = choice;
        let Place::Track(hole) = step.to else { return None };
        if step.captured != Some(victim) {
            return None;
        }
        let approach = match (legal, Journey::of(legal, step).from) {
            (Move::Back(_), _) => Approach::Back { steps: step.count },
            (_, Place::Track(from)) => Approach::Forward { steps: board.distance(from, hole) },
            _ => Approach::Out,
        };
        Some(Self { by, hole, approach, rank })
    }
}

/// Every threat to a player's marbles from a rival who has cards, whatever those cards are.
pub(super) fn threats(situation: &Situation, seat: Seat) -> Vec<Threat> {
    let board = &situation.rules.board;
    let mut threats = Vec::new();
    for rival in situation.rivals(seat).filter(|&rival| !situation.hand(rival).is_empty()) {
        for choice in situation.choices(rival, Rank::ALL) {
            let threat_of = |step| Threat::of(board, rival, &choice, step, seat);
            threats.extend(choice.legal.steps().filter_map(threat_of));
        }
    }
    threats.sort_unstable();
    // A way to capture counts once, whatever cards can take it.
    threats.dedup_by_key(|threat| (threat.by, threat.hole, threat.approach));
    threats
}
