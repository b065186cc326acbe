//! The board: colours, holes and distances.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use super::{FEWEST_PLAYERS, MAX_SEATS, Seat, Seats};

pub(crate) const HOME_HOLES: u8 = 4;
const USUAL_HOLES: u8 = 18;
const USUAL_GATE_TO_START: u8 = 2;

/// The colour of a player, and of a section of the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// `red`
    Red,
    /// `blue`
    Blue,
    /// `green`
    Green,
    /// `yellow`
    Yellow,
    /// `orange`
    Orange,
    /// `purple`
    Purple,
    /// `white`
    White,
    /// `black`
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
        let exists = (1..=u32::from(HOME_HOLES)).contains(&number);
        exists.then_some(Self::Home(number as u8))
    }

    pub(crate) fn is_track(self) -> bool {
        matches!(self, Self::Track(_))
    }

    pub(crate) fn is_home(self) -> bool {
        matches!(self, Self::Home(_))
    }
}

/// Something that a picture can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    colours: [Colour; MAX_SEATS],
    seat_of_colour: [Option<Seat>; Colour::ALL.len()],
    sections: u8,
    holes: u8,
    /// Every move needs it, so it is multiplied out once.
    track_len: u8,
    gate: u8,
}

impl Default for Board {
    fn default() -> Self {
        let bare = Self {
            colours: [Colour::Red; MAX_SEATS],
            seat_of_colour: [None; Colour::ALL.len()],
            sections: 0,
            track_len: 0,
            holes: USUAL_HOLES,
            gate: USUAL_HOLES - USUAL_GATE_TO_START,
        };
        bare.painted(&Colour::ALL[..MAX_SEATS])
    }
}

impl Board {
    pub(crate) const HOLES: RangeInclusive<u32> = 12..=24;

    fn painted(mut self, colours: &[Colour]) -> Self {
        self.sections = colours.len() as u8;
        self.track_len = self.sections * self.holes;
        // Unused sections all have one colour, so that equal boards compare equal.
        self.colours = [Colour::Red; MAX_SEATS];
        self.seat_of_colour = [None; Colour::ALL.len()];
        for (seat, &colour) in Seat::all().zip(colours) {
            self.colours[seat.index()] = colour;
            self.seat_of_colour[colour as usize] = Some(seat);
        }
        self
    }

    pub(crate) fn with_colours(self, colours: &[Colour]) -> Result<Self, BoardFault> {
        if !(FEWEST_PLAYERS..=MAX_SEATS).contains(&colours.len()) {
            return Err(BoardFault::ColourCount);
        }
        for (index, colour) in colours.iter().enumerate() {
            if colours[..index].contains(colour) {
                return Err(BoardFault::ColourTwice(*colour));
            }
        }
        Ok(self.painted(colours))
    }

    /// Also moves the gate to its usual place, two holes before the start.
    pub(crate) fn with_holes(self, holes: u32) -> Result<Self, BoardFault> {
        if !Self::HOLES.contains(&holes) {
            return Err(BoardFault::Holes);
        }
        let holes = holes as u8;
        Ok(Self {
            holes,
            track_len: self.sections * holes,
            gate: holes - USUAL_GATE_TO_START,
            ..self
        })
    }

    pub(crate) fn with_gate(self, gate: u32) -> Result<Self, BoardFault> {
        let lowest = self.holes - 3;
        let highest = self.holes - 1;
        if !(u32::from(lowest)..=u32::from(highest)).contains(&gate) {
            return Err(BoardFault::Gate { lowest, highest });
        }
        Ok(Self { gate: gate as u8, ..self })
    }

    pub(crate) fn colours(&self) -> &[Colour] {
        &self.colours[..usize::from(self.sections)]
    }

    pub(crate) fn seats(&self) -> Seats {
        (0..self.sections).map(Seat).collect()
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
        self.track_len
    }

    #[inline]
    pub(crate) fn hole(&self, colour: Colour, number: u32) -> Option<Place> {
        let seat = self.seat(colour)?;
        let exists = (1..=u32::from(self.holes)).contains(&number);
        exists.then(|| Place::Track(seat.0 * self.holes + number as u8 - 1))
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
        // Whether the way passes hole 0 is hard to foresee, so it is settled with no branch.
        // With branches here and in reading a hole's number, `check` takes 9% longer.
        let lap = select_unpredictable(to < from, self.track_len(), 0);
        to.wrapping_sub(from).wrapping_add(lap)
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
    #[inline(always)]
    pub(crate) fn forward_steps(&self, seat: Seat, from: Place, to: Place) -> Option<u8> {
        match (from, to) {
            (Place::Track(from), Place::Track(to)) => Some(self.distance(from, to)),
            (Place::Track(from), Place::Home(to)) => Some(self.steps_to_gate(seat, from) + to),
            (Place::Home(from), Place::Home(to)) => to.checked_sub(from),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The longest track has 144 holes, so a careless sum of two would not fit a byte.
    #[test]
    fn distance_undoes_going_ahead_on_the_longest_track() {
        let board = Board::default().with_holes(*Board::HOLES.end()).unwrap();
        for from in 0..board.track_len() {
            for steps in 0..board.track_len() {
                assert_eq!(board.distance(from, board.ahead(from, steps)), steps);
            }
        }
    }
}
