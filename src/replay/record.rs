//! What a replay, or a simulation, tells its sink.

use super::{Header, HeaderLine};
use crate::notation::{Cover, Hidden, Side};
use crate::rules::{Card, Goal, Intent, Move, Place, Play, Position, Refusal, Seat, Spot, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub number: u32,
    pub line: u64,
    pub seat: Seat,
    pub play: Play,
    /// Whether its line says `anyway`, needed or not.
    pub is_anyway: bool,
}

/// A drawing line, checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Annotation {
    Mark(Vec<Spot>),
    /// With its label.
    Arrow(Spot, Spot, Option<String>),
    Label(Spot, String, Option<Side>),
    /// `written` may be empty; `cards` is then what stands in for it.
    Options {
        seat: Seat,
        written: Vec<Card>,
        cards: Vec<Card>,
        /// The one marble whose moves are shown, if not all are.
        marble: Option<Place>,
    },
    Legal {
        seat: Seat,
        card: Card,
        legal: Move,
    },
    Illegal {
        seat: Seat,
        card: Card,
        intent: Intent,
        refusal: Refusal,
    },
    Trail(u32),
    Zoom(Vec<Seat>),
    Hide(Vec<Hidden>),
    Size(u8),
    Beside,
}

impl Annotation {
    pub(crate) fn hides(&self, wanted: Hidden) -> bool {
        matches!(self, Self::Hide(hidden) if hidden.contains(&wanted))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Record<'a> {
    /// What follows a `#`, on a line of its own.
    Comment(&'a str),
    /// The comment on the line of the record before.
    TrailingComment(&'a str),
    /// A line that is no part of the game.
    PassedOver(&'a str),
    Format(u32),
    Prose(&'a str),
    /// The `game` or `study` line.
    Begin,
    HeaderLine(HeaderLine),
    /// The header is complete, and from here on the table means something.
    Header(&'a Header),
    Round,
    Deal,
    /// With the dealer, if the line names one. It may open a round with no `Round` before it.
    DealAnyway(Option<Seat>),
    Dealer(Seat),
    Hand(Seat, &'a [Card]),
    /// One `place` line; `Arranged` follows the last of a group.
    Place(Seat, &'a [Place]),
    Arranged {
        line: u64,
        before: &'a Position,
        corrects_turn: bool,
    },
    Turn {
        turn: Turn,
        shown: &'a [Card],
        note: Option<&'a str>,
    },
    Expect(Seat, &'a [Place]),
    Winner(Seat),
    /// The winner of a game whose turns do not show one.
    Result(Seat),
    Figure {
        name: &'a str,
        caption: Option<&'a str>,
    },
    /// One more panel of the latest figure, with its caption.
    Panel(Option<&'a str>),
    Annotation(&'a Annotation),
    /// A move that was drawn on the last turn, and that a correction has made untrue.
    Outdated(&'a Annotation),
    Goal(Seat, Goal),
    Answer,
    Cover(Cover),
    /// The records down to its `EndOfVariation` are played instead of the latest turn. The table is
    /// the one before that turn.
    Variation {
        line: u64,
        note: Option<&'a str>,
    },
    /// The table is again as the variation found it.
    EndOfVariation,
}

pub(crate) trait Sink {
    /// `table` is as the record leaves it.
    fn record(&mut self, record: Record<'_>, table: &Table);
}

/// Keeps nothing.
impl Sink for () {
    fn record(&mut self, _: Record<'_>, _: &Table) {}
}
