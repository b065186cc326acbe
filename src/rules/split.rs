//! Judges a split 7 whose two marbles are named.

use super::judge::check_capture;
use super::{Leg, Marble, Move, Mover, Place, Rank, Reach, Refusal, SplitFault, Step};

/// A leg that says which marble it moves.
#[derive(Clone, Copy)]
pub(super) struct NamedLeg {
    pub marble: Marble,
    pub reach: Reach,
}

impl Leg {
    pub(super) fn named(self) -> Option<NamedLeg> {
        Some(self.with(self.marble?))
    }

    pub(super) fn with(self, marble: Marble) -> NamedLeg {
        NamedLeg { marble, reach: self.reach }
    }
}

/// A split's first part. Its faults are told only after those of the split as a whole.
struct FirstPart {
    from: Place,
    count: u32,
    step: Result<Step, Refusal>,
    /// Where it is written to end, or else where it does.
    end: Option<Place>,
}

impl Mover<'_> {
    pub(super) fn split(
        self,
        rank: Rank,
        first: NamedLeg,
        second: NamedLeg,
    ) -> Result<Move, Refusal> {
        let first = self.first_part(rank, first)?;
        let second_from = self.find_after(&first, second.marble)?;
        let second_count = self.part_count(second_from, second.reach)?;
        check_split_counts(rank, first.count, second_count)?;
        let first_step = first.step?;

        // Naming one hole twice means one marble, which by now has left it.
        let second_is_on = if second_from == first.from { first_step.to } else { second_from };
        if !self.may_follow(first_step, second_is_on) {
            return Err(Refusal::BadSplit(SplitFault::SameMarble));
        }
        let halfway = self.position.after(self.seat, Move::Forward(first_step));
        let then = Mover { position: &halfway, ..self };
        let second_from = then.find(Marble::On(second_from))?;
        let second_step = then.part(second_from, second.reach, second_count as u8)?;
        Ok(Move::Split(first_step, second_step))
    }

    fn first_part(self, rank: Rank, leg: NamedLeg) -> Result<FirstPart, Refusal> {
        let NamedLeg { marble, reach } = leg;
        let from = self.find(marble)?;
        let count = self.part_count(from, reach)?;
        let step = if (1..u32::from(rank.count())).contains(&count) {
            self.part(from, reach, count as u8)
        } else {
            Err(Refusal::BadSplit(SplitFault::EmptyPart))
        };
        let end = match reach {
            Reach::To { end, .. } => Some(end),
            _ => step.ok().map(|step| step.to),
        };
        Ok(FirstPart { from, count, step, end })
    }

    /// A hole is read as the first part leaves the board, but an ordinal as the turn found it.
    fn find_after(self, first: &FirstPart, marble: Marble) -> Result<Place, Refusal> {
        if let Marble::On(place) = marble {
            return if first.end == Some(place) { Ok(place) } else { self.find(marble) };
        }
        let place = self.find(marble)?;
        if place == first.from {
            return Ok(first.end.unwrap_or(place));
        }
        let was_captured = first.end == Some(place) && first.step.is_ok();
        if was_captured {
            return Err(Refusal::NoMarble { place, owner: None });
        }
        Ok(place)
    }

    pub(super) fn part_count(self, from: Place, reach: Reach) -> Result<u32, Refusal> {
        let steps = match reach {
            Reach::Steps(steps) => Some(steps),
            Reach::To { end, .. } => {
                self.rules.board.forward_steps(self.seat, from, end).map(u32::from)
            }
            Reach::Count | Reach::Back => None,
        };
        steps.ok_or(Refusal::BadSplit(SplitFault::NotForward))
    }

    fn part(self, from: Place, reach: Reach, count: u8) -> Result<Step, Refusal> {
        match reach {
            Reach::To { end, .. } => check_capture(self.forward_to(from, end, count)?, reach),
            _ => self.forward(from, count),
        }
    }
}

/// Each part moves, and together they make the card's count.
pub(super) fn check_split_counts(rank: Rank, first: u32, second: u32) -> Result<(), Refusal> {
    if first == 0 || second == 0 {
        return Err(Refusal::BadSplit(SplitFault::EmptyPart));
    }
    if first.saturating_add(second) != u32::from(rank.count()) {
        return Err(Refusal::BadSplit(SplitFault::Total(first, second)));
    }
    Ok(())
}
