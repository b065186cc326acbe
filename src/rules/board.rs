//! The board: colours, seats, holes and distances.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

pub(crate) const MAX_SEATS: usize = 6;
pub(crate) const HOME_HOLES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Colour {
    Red,
    Blue,
    Green,
    Yellow,
    Orange,
    Purple,
    White,
    Black,
}

impl Colour {
    pub(crate) const ALL: [Self; 8] = [
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Yellow,
        Self::Orange,
        Self::Purple,
        Self::White,
        Self::Black,
    ];
}

/// A section of the board, counted clockwise from 0, and so also whoever plays its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Seat(u8);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SEATS as u8).map(Self)
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(u8);

impl Seats {
    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    pub(crate) fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    pub(crate) fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all().filter(move |&seat| self.contains(seat))
    }

    /// The next member clockwise; `seat` itself if there is no other.
    pub(crate) fn after(self, seat: Seat) -> Seat {
        let twice_round = u16::from(self.0) | (u16::from(self.0) << 8);
        let ahead = (twice_round >> (seat.0 + 1)) | (1 << 7);
        Seat((seat.0 + 1 + ahead.trailing_zeros() as u8) % 8)
    }

    pub(crate) fn before(self, seat: Seat) -> Seat {
        self.iter().find(|&other| self.after(other) == seat).unwrap_or(seat)
    }

    /// Every member once, clockwise from `first`, which must be one.
    pub(crate) fn starting_at(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        std::iter::successors(Some(first), move |&seat| Some(self.after(seat))).take(self.len())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | (1 << seat.0)))
    }
}

/// Where a marble is. `Home` and `Bench` are its owner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    /// Counted clockwise from 0, the first colour's hole 1.
    Track(u8),
    /// From 1 to 4.
    Home(u8),
    Bench,
}

impl Place {
    pub(crate) fn home(number: u32) -> Option<Self> {
        (1..=u32::from(HOME_HOLES)).contains(&number).then_some(Self::Home(number as u8))
    }

    pub(crate) fn is_track(self) -> bool {
        matches!(self, Self::Track(_))
    }

    pub(crate) fn is_home(self) -> bool {
        matches!(self, Self::Home(_))
    }
}

/// Something that a picture can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A hole, or with `Place::Bench` the bench; `Seat` says whose home or bench.
    Place(Seat, Place),
    Home(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardFault {
    ColourCount,
    ColourTwice(Colour),
    Holes,
    Gate { lowest: u8, highest: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    colours: [Colour; MAX_SEATS],
    seat_of_colour: [Option<Seat>; Colour::ALL.len()],
    sections: u8,
    holes: u8,
    gate: u8,
}

impl Default for Board {
    fn default() -> Self {
        Self::of(&Colour::ALL[..MAX_SEATS], 18, 16)
    }
}

impl Board {
    pub(crate) const HOLES: RangeInclusive<u32> = 12..=24;

    fn of(colours: &[Colour], holes: u8, gate: u8) -> Self {
        Self {
            colours: std::array::from_fn(|index| {
                colours.get(index).copied().unwrap_or(Colour::Red)
            }),
            seat_of_colour: Colour::ALL
                .map(|colour| colours.iter().position(|&c| c == colour).map(Seat::at)),
            sections: colours.len() as u8,
            holes,
            gate,
        }
    }

    pub(crate) fn with_colours(self, colours: &[Colour]) -> Result<Self, BoardFault> {
        if !(2..=MAX_SEATS).contains(&colours.len()) {
            return Err(BoardFault::ColourCount);
        }
        match (1..colours.len()).find(|&index| colours[..index].contains(&colours[index])) {
            Some(index) => Err(BoardFault::ColourTwice(colours[index])),
            None => Ok(Self::of(colours, self.holes, self.gate)),
        }
    }

    /// Also moves the gate to its usual place, two holes before the start.
    pub(crate) fn with_holes(self, holes: u32) -> Result<Self, BoardFault> {
        if !Self::HOLES.contains(&holes) {
            return Err(BoardFault::Holes);
        }
        Ok(Self { holes: holes as u8, gate: holes as u8 - 2, ..self })
    }

    pub(crate) fn with_gate(self, gate: u32) -> Result<Self, BoardFault> {
        let (lowest, highest) = (self.holes - 3, self.holes - 1);
        if !(u32::from(lowest)..=u32::from(highest)).contains(&gate) {
            return Err(BoardFault::Gate { lowest, highest });
        }
        Ok(Self { gate: gate as u8, ..self })
    }

    pub(crate) fn colours(&self) -> &[Colour] {
        &self.colours[..usize::from(self.sections)]
    }

    pub(crate) fn seats(&self) -> Seats {
        Seats((1 << self.sections) - 1)
    }

    pub(crate) fn colour(&self, seat: Seat) -> Colour {
        self.colours[seat.index()]
    }

    pub(crate) fn seat(&self, colour: Colour) -> Option<Seat> {
        self.seat_of_colour[colour as usize]
    }

    pub(crate) fn section_holes(&self) -> u8 {
        self.holes
    }

    pub(crate) fn gate_number(&self) -> u8 {
        self.gate
    }

    pub(crate) fn track_len(&self) -> u8 {
        self.sections * self.holes
    }

    pub(crate) fn hole(&self, colour: Colour, number: u32) -> Option<Place> {
        let seat = self.seat(colour)?;
        (1..=u32::from(self.holes))
            .contains(&number)
            .then(|| Place::Track(seat.0 * self.holes + number as u8 - 1))
    }

    /// The section that a track hole lies in, and its number there.
    pub(crate) fn locate(&self, hole: u8) -> (Seat, u8) {
        (Seat(hole / self.holes), hole % self.holes + 1)
    }

    pub(crate) fn start(&self, seat: Seat) -> u8 {
        seat.0 * self.holes + self.holes - 1
    }

    pub(crate) fn gate(&self, seat: Seat) -> u8 {
        seat.0 * self.holes + self.gate - 1
    }

    /// Clockwise steps between two track holes.
    pub(crate) fn distance(&self, from: u8, to: u8) -> u8 {
        to.wrapping_sub(from).wrapping_add(select_unpredictable(to < from, self.track_len(), 0))
    }

    pub(crate) fn steps_to_gate(&self, seat: Seat, from: u8) -> u8 {
        self.distance(from, self.gate(seat))
    }

    /// `steps` is less than a lap.
    pub(crate) fn ahead(&self, from: u8, steps: u8) -> u8 {
        let room = self.track_len() - from;
        if steps < room { from + steps } else { steps - room }
    }

    /// `steps` is from 1 to less than a lap.
    pub(crate) fn behind(&self, from: u8, steps: u8) -> u8 {
        self.ahead(from, self.track_len() - steps)
    }

    /// Forward steps between two of a player's places, if one leads to the other.
    pub(crate) fn forward_steps(&self, seat: Seat, from: Place, to: Place) -> Option<u8> {
        match (from, to) {
            (Place::Track(from), Place::Track(to)) => Some(self.distance(from, to)),
            (Place::Track(from), Place::Home(to)) => Some(self.steps_to_gate(seat, from) + to),
            (Place::Home(from), Place::Home(to)) => to.checked_sub(from),
            _ => None,
        }
    }
}
