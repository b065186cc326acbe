//! Where every marble is.

use super::{MAX_SEATS, Move, Place, Seat, Step};

pub(crate) const MARBLES: usize = 4;

const HOME: u8 = 200;
const BENCH: u8 = u8::MAX;

fn pack(place: Place) -> u8 {
    match place {
        Place::Track(hole) => hole,
        Place::Home(number) => HOME + number,
        Place::Bench => BENCH,
    }
}

fn unpack(byte: u8) -> Place {
    match byte {
        BENCH => Place::Bench,
        HOME.. => Place::Home(byte - HOME),
        _ => Place::Track(byte),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PositionFault {
    TooManyMarbles,
    SharedHole(Place),
    TwoFullHomes,
    PlacedTwice,
}

/// A byte a marble. Each seat's are sorted, so that equal positions compare equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position([[u8; MARBLES]; MAX_SEATS]);

impl Default for Position {
    fn default() -> Self {
        Self([[BENCH; MARBLES]; MAX_SEATS])
    }
}

impl Position {
    /// Track holes in board order, then home, then bench.
    pub(crate) fn marbles(&self, seat: Seat) -> [Place; MARBLES] {
        self.0[seat.index()].map(unpack)
    }

    pub(crate) fn in_play(&self, seat: Seat) -> impl Iterator<Item = Place> + Clone + use<> {
        self.marbles(seat).into_iter().take_while(|&place| place != Place::Bench)
    }

    pub(crate) fn on_track(&self, seat: Seat) -> impl Iterator<Item = u8> + Clone + use<> {
        self.0[seat.index()].into_iter().take_while(|&byte| byte < HOME)
    }

    pub(crate) fn count_at_home(&self, seat: Seat) -> usize {
        self.marbles(seat).into_iter().filter(|place| place.is_home()).count()
    }

    pub(crate) fn has(&self, seat: Seat, place: Place) -> bool {
        let wanted = pack(place);
        self.0[seat.index()].iter().fold(false, |found, &byte| found | (byte == wanted))
    }

    /// Whose marble is on a track hole.
    pub(crate) fn owner(&self, hole: u8) -> Option<Seat> {
        let bytes = self.0.as_flattened();
        // Most holes are empty, and a scan with no early exit is one vector comparison.
        if !bytes.iter().fold(false, |found, &byte| found | (byte == hole)) {
            return None;
        }
        bytes.iter().position(|&byte| byte == hole).map(|index| Seat::at(index / MARBLES))
    }

    pub(crate) fn has_won(&self, seat: Seat) -> bool {
        self.0[seat.index()] == [HOME + 1, HOME + 2, HOME + 3, HOME + 4]
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        Seat::all().find(|&seat| self.has_won(seat))
    }

    /// Replaces the marbles of several players at once. A fault comes with the index of the entry to blame.
    pub(crate) fn arranged<'a>(
        mut self,
        entries: impl Iterator<Item = (Seat, &'a [Place])> + Clone,
    ) -> Result<Self, (usize, PositionFault)> {
        for (seat, _) in entries.clone() {
            self.0[seat.index()] = [BENCH; MARBLES];
        }
        let mut placed = super::Seats::default();
        for (index, (seat, places)) in entries.enumerate() {
            if placed.contains(seat) {
                return Err((index, PositionFault::PlacedTwice));
            }
            placed.set(seat, true);
            self.set_out(seat, places).map_err(|fault| (index, fault))?;
        }
        Ok(self)
    }

    fn set_out(&mut self, seat: Seat, places: &[Place]) -> Result<(), PositionFault> {
        if places.len() > MARBLES {
            return Err(PositionFault::TooManyMarbles);
        }
        let won_already = self.winner().is_some();
        for &place in places {
            if self.has(seat, place) || matches!(place, Place::Track(hole) if self.owner(hole).is_some()) {
                return Err(PositionFault::SharedHole(place));
            }
            self.shift(seat, Place::Bench, place);
        }
        if won_already && self.has_won(seat) { Err(PositionFault::TwoFullHomes) } else { Ok(()) }
    }

    fn shift(&mut self, seat: Seat, from: Place, to: Place) {
        let (from, to) = (pack(from), pack(to));
        let [a, b, c, d] = self.0[seat.index()];
        // Free of branches: this runs once a turn, on unpredictable data.
        let (is_a, is_b, is_c, is_d) = (a == from, b == from, c == from, d == from);
        let pick = |chosen: bool, byte: u8| if chosen { to } else { byte };
        let (a, b, c, d) = (pick(is_a, a), pick(is_b & !is_a, b), pick(is_c & !is_b, c), pick(is_d & !is_c, d));
        let order = |x: u8, y: u8| (x.min(y), x.max(y));
        let ((a, b), (c, d)) = (order(a, b), order(c, d));
        let ((a, c), (b, d)) = (order(a, c), order(b, d));
        let (b, c) = order(b, c);
        self.0[seat.index()] = [a, b, c, d];
    }

    pub(super) fn step(&mut self, seat: Seat, step: Step) {
        if let Some(victim) = step.captured {
            self.shift(victim, step.to, Place::Bench);
        }
        self.shift(seat, step.from, step.to);
    }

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
