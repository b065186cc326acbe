//! A line to a `Statement` and back. It has no state: names and suit letters are resolved later,
//! and nothing here knows whether a move is legal.

mod anyway;
mod cards;
mod colour_list;
mod date;
mod drawing;
mod everyday;
mod figure_names;
mod goal;
mod landmark;
mod lexicon;
mod line;
mod mentions;
mod moves;
mod names;
mod ornament;
mod spell;
mod statement;
mod terse;
mod token;
mod vocabulary;
mod word_key;

pub(crate) use anyway::says_anyway;
pub(crate) use cards::parse_cards;
pub(crate) use colour_list::{doubtful_colour, reading_with_and};
pub(crate) use date::{Date, DateOrder, MONTHS, month_named, order_shown, read_date, read_days};
pub(crate) use drawing::SIZES;
pub(crate) use everyday::{players_with_colour_names, turn_number_and_bullets};
pub(crate) use figure_names::{MAX_FIGURE_NAME, is_device_name};
pub(crate) use lexicon::{everyday_phrases, is_everyday_word, is_linking_word, names_card_or_move};
pub(crate) use line::{is_terse_statement, parse_line, parse_line_among};
pub(crate) use mentions::holes_mentioned;
pub(crate) use moves::{move_of_word, turn_opening};
pub(crate) use names::name_at_start;
pub(crate) use spell::{Spelling, quote, title};
pub(crate) use statement::{
    CardName, Cover, Drawing, Expected, FORMAT, Fault, FaultKind, HoleName, HoleRegion, Kind,
    Landmark, Line, NamedColour, PlayerName, Seated, Span, Spanned, SpotName, Statement, TurnLine,
    WrittenAction, WrittenMove, Zone, is_separator,
};
pub(crate) use terse::{figure_name, leading_keyword};
pub(crate) use token::{reads_as_colour_or_hole, trim_comment};
pub use vocabulary::Lang;
pub(crate) use vocabulary::{
    Hidden, Keyword, MoveWord, Side, SoftKeyword, Word, folded, spellings,
};
