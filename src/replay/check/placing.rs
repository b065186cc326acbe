//! Gathers consecutive `place` lines into one op.

use crate::replay::Problem;
use crate::replay::diagnostic::Location;
use crate::replay::op::Op;
use crate::rules::{MAX_SEATS, Placement, PositionFault};

#[derive(Default)]
pub(super) struct PlaceGroup {
    placements: Vec<Placement>,
    /// The line of each.
    lines: Vec<Location>,
}

impl PlaceGroup {
    pub(super) fn add(&mut self, at: Location, placement: Placement) {
        // One line more than there are seats already names somebody twice, so no more are needed.
        if self.lines.len() <= MAX_SEATS {
            self.placements.push(placement);
            self.lines.push(at);
        }
    }

    /// None if the group is empty.
    pub(super) fn last(&self) -> Option<Location> {
        self.lines.last().copied()
    }

    pub(super) fn op(&self) -> Op<'_> {
        Op::Arrange(&self.placements)
    }

    /// The line that is to blame for the op's problem.
    pub(super) fn blame(&self, problem: &Problem) -> Option<Location> {
        let &Problem::BadPosition(seat, fault) = problem else { return None };
        let all = self.lines.iter().zip(&self.placements);
        let mut of_seat = all.filter(|(_, placement)| placement.seat == seat);
        let blamed = match fault {
            PositionFault::PlacedTwice => of_seat.nth(1),
            _ => of_seat.next(),
        };
        blamed.map(|(&at, _)| at)
    }
}
