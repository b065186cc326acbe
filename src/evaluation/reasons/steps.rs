//! What a move does to one marble, and how far a marble has to go.

use crate::rules::{Board, HOME_HOLES, Move, Place, Position, Rules, Seat, Step};

/// Where one marble begins and ends a move.
#[derive(Clone, Copy)]
pub(super) struct Journey {
    pub from: Place,
    pub to: Place,
}

impl Journey {
    /// The journey of the marble that makes this step of the move. Under `seven-same-marble` that
    /// may be both parts of a split, and the hole between them is neither its start nor its end.
    pub(super) fn of(legal: Move, step: Step) -> Self {
        match legal {
            Move::Split(first, second) if second.from == first.to => {
                Self { from: first.from, to: second.to }
            }
            _ => Self { from: step.from, to: step.to },
        }
    }
}

/// The journey of the first marble that the move takes home.
pub(super) fn entry(legal: Move) -> Option<Journey> {
    let step = legal.steps().find(|step| step.enters_home())?;
    Some(Journey::of(legal, step))
}

/// The journey of the first marble that the move takes past its gate.
pub(super) fn overshoot(rules: &Rules, seat: Seat, legal: Move) -> Option<Journey> {
    let step = legal.steps().find(|&step| rules.passes_gate(seat, step))?;
    Some(Journey::of(legal, step))
}

/// Where the player's marble that a move leaves on this place stood before it.
pub(super) fn origin(legal: Move, place: Place) -> Place {
    match (legal, legal.steps().find(|step| step.to == place)) {
        (Move::Swap { own, other, .. }, _) if other == place => own,
        (_, Some(step)) => Journey::of(legal, step).from,
        _ => place,
    }
}

/// Those of each of a player's marbles on the track, fewest first.
pub(super) fn steps_to_gate(board: &Board, position: &Position, seat: Seat) -> Vec<u8> {
    let mut steps: Vec<u8> =
        position.on_track(seat).map(|hole| board.steps_to_gate(seat, hole)).collect();
    steps.sort_unstable();
    steps
}

/// The steps from a place to the last hole of the home. Coming out counts as one.
pub(crate) fn steps_to_go(board: &Board, seat: Seat, from: Place) -> i32 {
    if from == Place::Bench {
        return 1 + steps_to_go(board, seat, Place::Track(board.start(seat)));
    }
    let steps = board.forward_steps(seat, from, Place::Home(HOME_HOLES));
    i32::from(steps.unwrap_or_default())
}

/// The same for all of a player's marbles.
pub(crate) fn total_steps_to_go(board: &Board, position: &Position, seat: Seat) -> i32 {
    position.marbles(seat).into_iter().map(|place| steps_to_go(board, seat, place)).sum()
}
