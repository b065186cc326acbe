//! Holes, and what happens on a turn, as types.

use std::fmt;

use crate::notation::Lang;
use crate::rules::{Board, Colour, Happening, Place, Play, Position, Rank, Seat};

/// A hole that a marble can stand on. It is shown as in the program's JSON: `blue8`, `home3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Hole {
    /// In this colour's section, counted from 1. The last is its start.
    Track(Colour, u8),
    /// In the home of the marble's owner, from 1 to 4.
    Home(u8),
}

/// One thing that a turn does. The marbles that move are its player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A marble comes out onto its start.
    Out {
        /// The start.
        to: Hole,
    },
    /// A marble moves. A split 7 is two of these.
    Move {
        /// Where it stood.
        from: Hole,
        /// Where it lands.
        to: Hole,
        /// Negative for a move back.
        steps: i8,
    },
    /// The move before this event entered the home.
    Home {
        /// Where the marble stands.
        at: Hole,
    },
    /// Two marbles change places.
    Swap {
        /// Where the player's marble stood.
        from: Hole,
        /// Where the other stood.
        to: Hole,
        /// The other's owner.
        with: Colour,
    },
    /// A marble is sent to its bench.
    Capture {
        /// Where it stood.
        at: Hole,
        /// Its owner.
        victim: Colour,
    },
    /// The player has no move.
    Fold,
    /// The game is over.
    Win {
        /// Who has four marbles home.
        winner: Colour,
    },
}

/// None for the bench.
fn hole(board: &Board, place: Place) -> Option<Hole> {
    match place {
        Place::Track(hole) => {
            let (section, number) = board.locate(hole);
            Some(Hole::Track(board.colour(section), number))
        }
        Place::Home(depth) => Some(Hole::Home(depth)),
        Place::Bench => None,
    }
}

pub(super) fn marbles(board: &Board, position: &Position, colour: Colour) -> Vec<Hole> {
    let places = board.seat(colour).into_iter().flat_map(|seat| position.in_play(seat));
    places.filter_map(|place| hole(board, place)).collect()
}

pub(super) fn events(board: &Board, play: Play, winner: Option<Seat>) -> Vec<Event> {
    let hole = |place| hole(board, place);
    let event = |happening| {
        Some(match happening {
            Happening::Out { to } => Event::Out { to: hole(to)? },
            Happening::Move { from, to, steps } => {
                Event::Move { from: hole(from)?, to: hole(to)?, steps }
            }
            Happening::Home { at } => Event::Home { at: hole(at)? },
            Happening::Swap { from, to, with } => {
                Event::Swap { from: hole(from)?, to: hole(to)?, with: board.colour(with) }
            }
            Happening::Capture { at, victim } => {
                Event::Capture { at: hole(at)?, victim: board.colour(victim) }
            }
            Happening::Fold => Event::Fold,
            Happening::Win(seat) => Event::Win { winner: board.colour(seat) },
        })
    };
    play.happenings(winner).into_iter().filter_map(event).collect()
}

impl fmt::Display for Hole {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Track(colour, number) => write!(out, "{colour}{number}"),
            Self::Home(depth) => write!(out, "home{depth}"),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.name(Lang::En))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.symbol())
    }
}
