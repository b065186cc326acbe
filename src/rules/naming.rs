//! A legal move as it is said at a table, where the holes have no numbers.

use super::{Intent, Leg, Marble, Move, Mover, Ordinal, Partner, Place, Rank, Reach, Seat, Step};

impl Mover<'_> {
    /// None for a marble that is not on the track.
    pub(crate) fn ordinal(self, seat: Seat, place: Place) -> Option<Ordinal> {
        let order = self.race_order(seat);
        let index = order.iter().position(|&hole| Place::Track(hole) == place)?;
        let is_last_of_several = index > 0 && index + 1 == order.len();
        Some(if is_last_of_several { Ordinal::Last } else { Ordinal::ALL[index] })
    }

    /// Whether the stated move leads to the same position as this one, and to no other.
    pub(crate) fn says(self, rank: Rank, intent: &Intent, legal: Move) -> bool {
        let outcome = |legal| self.position.after(self.seat, legal);
        self.judge(rank, intent).is_ok_and(|meant| outcome(meant) == outcome(legal))
    }

    /// The move with each marble named by its rank in the race, if that says the same.
    pub(crate) fn by_ordinals(self, rank: Rank, legal: Move) -> Option<Intent> {
        let marble =
            |place| self.ordinal(self.seat, place).map_or(Marble::On(place), Marble::Ranked);
        let leg = |step: Step, reach| Leg { marble: Some(marble(step.from)), reach };
        let counted = |step: Step| leg(step, Reach::Steps(u32::from(step.count)));
        let intent = match legal {
            Move::Out(_) => return None,
            Move::Forward(step) if rank.goes_back() => Intent::Single(counted(step)),
            Move::Forward(step) => Intent::Single(leg(step, Reach::Count)),
            Move::Back(step) => Intent::Single(leg(step, Reach::Back)),
            Move::Split(first, second) => {
                Intent::Split(counted(first), counted(second), Vec::new())
            }
            Move::Swap { own, other, with } => {
                Intent::Swap(Some(marble(own)), Partner::Player(with, self.ordinal(with, other)))
            }
        };
        self.says(rank, &intent, legal).then_some(intent)
    }

    /// The move with its marbles named, by holes only where nothing else will do.
    pub(crate) fn by_marbles(self, rank: Rank, legal: Move) -> Intent {
        self.by_ordinals(rank, legal).unwrap_or_else(|| legal.into())
    }

    /// Only as much of the move as is needed.
    pub(crate) fn briefly(self, rank: Rank, legal: Move) -> Intent {
        let unnamed = |reach| Intent::Single(Leg { marble: None, reach });
        let brief = match legal {
            Move::Forward(step) if step.enters_home() => Intent::Home { or_out: false },
            Move::Forward(step) if rank.goes_back() => unnamed(Reach::Steps(step.count.into())),
            Move::Forward(_) => Intent::Any,
            Move::Back(_) => unnamed(Reach::Back),
            Move::Swap { with, .. } => Intent::Swap(None, Partner::Player(with, None)),
            Move::Out(_) | Move::Split(..) => return self.by_marbles(rank, legal),
        };
        if self.says(rank, &brief, legal) { brief } else { self.by_marbles(rank, legal) }
    }
}
