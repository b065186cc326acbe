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

/// The top bit of the lowest byte of `word` that equals `wanted`; 0 if none does. All are compared at once, since a
/// turn asks this several times of unpredictable data.
fn first_match(word: u32, wanted: u8) -> u32 {
    const ONES: u32 = u32::from_le_bytes([1; MARBLES]);
    let differences = word ^ (ONES * u32::from(wanted));
    let zeros = differences.wrapping_sub(ONES) & !differences & (ONES << 7);
    zeros & zeros.wrapping_neg()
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
    fn word(&self, seat: Seat) -> u32 {
        u32::from_le_bytes(self.0[seat.index()])
    }

    fn bytes(&self, seat: Seat) -> impl Iterator<Item = u8> + Clone + use<> {
        let word = self.word(seat);
        (0..MARBLES as u8).map(move |index| (word >> (8 * index)) as u8)
    }

    /// Track holes in board order, then home, then bench.
    pub(crate) fn marbles(&self, seat: Seat) -> [Place; MARBLES] {
        self.0[seat.index()].map(unpack)
    }

    pub(crate) fn in_play(&self, seat: Seat) -> impl Iterator<Item = Place> + Clone + use<> {
        self.bytes(seat).take_while(|&byte| byte != BENCH).map(unpack)
    }

    pub(crate) fn on_track(&self, seat: Seat) -> impl Iterator<Item = u8> + Clone + use<> {
        self.bytes(seat).take_while(|&byte| byte < HOME)
    }

    pub(crate) fn count_at_home(&self, seat: Seat) -> usize {
        self.marbles(seat).into_iter().filter(|place| place.is_home()).count()
    }

    pub(crate) fn has(&self, seat: Seat, place: Place) -> bool {
        first_match(self.word(seat), pack(place)) != 0
    }

    /// Whose marble is on a track hole.
    #[inline(always)]
    pub(crate) fn owner(&self, hole: u8) -> Option<Seat> {
        let bytes = self.0.as_flattened();
        // Most holes are empty, and sixteen bytes scanned with no early exit are one vector comparison.
        let is_in =
            |part: &[u8]| part.iter().fold(0, |found, &byte| found | u8::from(byte == hole)) != 0;
        if !is_in(&bytes[..16]) && !is_in(&bytes[bytes.len() - 16..]) {
            return None;
        }
        Seat::all().find(|&seat| first_match(self.word(seat), hole) != 0)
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
            placed.insert(seat);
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
            if self.has(seat, place)
                || matches!(place, Place::Track(hole) if self.owner(hole).is_some())
            {
                return Err(PositionFault::SharedHole(place));
            }
            self.shift(seat, Place::Bench, place);
        }
        if won_already && self.has_won(seat) { Err(PositionFault::TwoFullHomes) } else { Ok(()) }
    }

    /// Takes the byte of a marble on `from` out of its seat's word, and puts one for `to` where the order wants it.
    #[inline(always)]
    fn shift(&mut self, seat: Seat, from: Place, to: Place) {
        let (word, to) = (self.word(seat), pack(to));
        let below = (first_match(word, pack(from)) >> 7).wrapping_sub(1);
        let others = (word & below) | (word >> 8 & !below);
        let [a, b, c, _] = others.to_le_bytes().map(|byte| u32::from(byte < to));
        let (bits, below) = (8 * (a + b + c), (1 << (8 * (a + b + c))) - 1);
        let sorted = (others & below) | u32::from(to) << bits | (others & !below) << 8;
        self.0[seat.index()] = sorted.to_le_bytes();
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
