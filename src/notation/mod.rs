//! A line to a `Statement` and back. It has no state: names and suit letters are resolved later,
//! and nothing here knows whether a move is legal.

mod cards;
mod colour_list;
mod drawing;
mod figure_names;
mod line;
mod mentions;
mod moves;
mod phrases;
mod plain;
mod spell;
mod statement;
mod token;
mod vocabulary;
mod window;
mod word_key;

pub(crate) use cards::parse_cards;
pub(crate) use colour_list::{doubtful_colour, reading_with_and};
pub(crate) use drawing::SIZES;
pub(crate) use figure_names::{MAX_FIGURE_NAME, is_device_name};
pub(crate) use line::{figure_name, leading_keyword, parse_line};
pub(crate) use mentions::holes_mentioned;
pub(crate) use moves::{move_of_word, turn_opening};
pub(crate) use phrases::Phrases;
pub(crate) use plain::{HoleTable, PlainCursor, PlainWords};
pub(crate) use spell::{Spelling, quote, title};
pub(crate) use statement::{
    CardName, Cover, Drawing, Expected, FORMAT, Fault, FaultKind, HoleName, HoleRegion, Kind, Line,
    NamedColour, PlayerName, Seated, Span, Spanned, SpotName, Statement, TurnLine, WrittenAction,
    WrittenMove, Zone, is_separator,
};
pub(crate) use token::{reads_as_colour_or_hole, trim_comment};
pub use vocabulary::Lang;
pub(crate) use vocabulary::{
    Hidden, Keyword, MoveWord, Side, SoftKeyword, Word, folded, spellings,
};
pub(crate) use window::SpareWindow;
