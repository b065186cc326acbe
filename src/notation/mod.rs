//! A line to a `Statement` and back. Stateless: names and suit letters are resolved later, and nothing here
//! knows whether a move is legal.

mod line;
mod moves;
mod plain;
mod spell;
mod statement;
mod token;
mod vocabulary;

pub(crate) use line::{figure_name, leading_keyword, parse_line};
pub(crate) use moves::turn_opening;
pub(crate) use plain::{
    PlainAction, PlainDealing, PlainHole, PlainLeg, PlainParser, PlainWords, TakesTurn, window,
};
pub(crate) use spell::{Spelling, quote, title};
pub(crate) use statement::{
    CardName, Drawing, Expected, Fault, FaultKind, HoleName, HoleRegion, Kind, Line, PlayerName,
    Seated, Span, Spanned, SpotName, Statement, TurnLine, WrittenAction, WrittenMove, Zone,
};
pub(crate) use token::{is_separator, parse_cards, reads_as_colour_or_hole, trim_comment};
pub use vocabulary::Lang;
pub(crate) use vocabulary::{Keyword, MoveWord, Word, folded, spellings};

/// The newest version of the notation that this program reads.
pub(crate) const FORMAT: u32 = 1;
pub(crate) const MAX_FIGURE_NAME: usize = 64;
