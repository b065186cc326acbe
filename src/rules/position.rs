//! Where every marble is.

use super::marbles::{Marbles, any_on};
use super::{MARBLES, MAX_SEATS, Move, Place, Seat, Seats, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PositionFault {
    TooManyMarbles,
    SharedHole(Place),
    TwoFullHomes,
    PlacedTwice,
}

/// The marbles that one player has in play. The rest are on the bench.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub seat: Seat,
    pub places: Vec<Place>,
}

/// The bytes of each seat's `Marbles`, side by side so that all can be searched at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position([[u8; MARBLES]; MAX_SEATS]);

impl Default for Position {
    fn default() -> Self {
        Self([Marbles::ON_BENCH.0; MAX_SEATS])
    }
}

impl Position {
    fn of(&self, seat: Seat) -> Marbles {
        Marbles(self.0[seat.index()])
    }

    /// Track holes in board order, then home, then bench.
    pub(crate) fn marbles(&self, seat: Seat) -> [Place; MARBLES] {
        self.of(seat).places()
    }

    pub(crate) fn in_play(&self, seat: Seat) -> impl Iterator<Item = Place> + Clone + use<> {
        self.of(seat).in_play()
    }

    pub(crate) fn on_track(&self, seat: Seat) -> impl Iterator<Item = u8> + Clone + use<> {
        self.of(seat).on_track()
    }

    pub(crate) fn count_at_home(&self, seat: Seat) -> usize {
        self.marbles(seat).into_iter().filter(|place| place.is_home()).count()
    }

    #[inline(always)]
    pub(crate) fn has(&self, seat: Seat, place: Place) -> bool {
        self.of(seat).has(place)
    }

    /// Whose marble is on a track hole.
    #[inline(always)]
    pub(crate) fn owner(&self, hole: u8) -> Option<Seat> {
        // Most holes are empty, and that is quicker to learn than whose a marble is.
        if !any_on(&self.0, hole) {
            return None;
        }
        Seat::all().find(|&seat| self.has(seat, Place::Track(hole)))
    }

    pub(crate) fn has_won(&self, seat: Seat) -> bool {
        self.of(seat) == Marbles::AT_HOME
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        Seat::all().find(|&seat| self.has_won(seat))
    }

    /// Replaces the marbles of several players at once. A fault comes with the player to blame.
    pub(crate) fn arranged(
        mut self,
        placements: &[Placement],
    ) -> Result<Self, (Seat, PositionFault)> {
        for placement in placements {
            self.0[placement.seat.index()] = Marbles::ON_BENCH.0;
        }
        let mut placed = Seats::default();
        for &Placement { seat, ref places } in placements {
            if placed.contains(seat) {
                return Err((seat, PositionFault::PlacedTwice));
            }
            placed.insert(seat);
            self.set_out(seat, places).map_err(|fault| (seat, fault))?;
        }
        Ok(self)
    }

    fn set_out(&mut self, seat: Seat, places: &[Place]) -> Result<(), PositionFault> {
        if places.len() > MARBLES {
            return Err(PositionFault::TooManyMarbles);
        }
        let won_already = self.winner().is_some();
        for &place in places {
            let is_taken = match place {
                Place::Track(hole) => self.owner(hole).is_some(),
                _ => self.has(seat, place),
            };
            if is_taken {
                return Err(PositionFault::SharedHole(place));
            }
            self.shift(seat, Place::Bench, place);
        }
        if won_already && self.has_won(seat) {
            return Err(PositionFault::TwoFullHomes);
        }
        Ok(())
    }

    #[inline(always)]
    fn shift(&mut self, seat: Seat, from: Place, to: Place) {
        self.0[seat.index()] = self.of(seat).shifted(from, to).0;
    }

    #[inline(always)]
    pub(super) fn step(&mut self, seat: Seat, step: Step) {
        if let Some(victim) = step.captured {
            self.shift(victim, step.to, Place::Bench);
        }
        self.shift(seat, step.from, step.to);
    }

    #[inline(always)]
    pub(super) fn play(&mut self, seat: Seat, legal: Move) {
        match legal {
            Move::Out(step) | Move::Forward(step) | Move::Back(step) => self.step(seat, step),
            Move::Split(first, second) => {
                self.step(seat, first);
                self.step(seat, second);
            }
            Move::Swap { own, other, with } => {
                self.shift(seat, own, other);
                self.shift(with, other, own);
            }
        }
    }

    /// `legal` was found for this seat in this position.
    pub(crate) fn after(mut self, seat: Seat, legal: Move) -> Self {
        self.play(seat, legal);
        self
    }
}
