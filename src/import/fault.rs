//! Why no log can be made.

use std::io;

use crate::rules::Colour;
use crate::source::Foreign;

/// An exported chat comes with its photos, which are not unpacked.
pub(crate) const MAX_ZIP_BYTES: usize = 256 << 20;
/// In a workbook, with the empty cells above and to the left of the filled ones.
pub(crate) const MAX_SHEET_CELLS: u64 = 4_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyFault {
    Missing,
    Unknown,
    WrongValue,
}

/// Somebody who seems to play, and the values for the options that would say so.
#[derive(Debug)]
pub struct Suggestion {
    /// A sender or a heading, without the signs that a shell would act on.
    pub label: String,
    /// False for a name with which turns begin.
    pub is_sender: bool,
    pub player: String,
    /// If the label says it.
    pub colour: Option<Colour>,
    /// Whether the label does not show the player's name, as a phone number does not.
    pub needs_same: bool,
}

#[derive(Debug)]
pub enum ImportFault {
    Unreadable(io::Error),
    NotText(Foreign),
    TooLarge,
    ZipTooLarge,
    UnpacksTooLarge,
    SheetTooLarge,
    TooManyNotes,
    /// A ZIP that is damaged, or has neither a chat nor a workbook.
    NothingInZip,
    OtherChat,
    NoTurns,
    BadPlayers(String),
    /// It lacks its `=`.
    BadSame(String),
    NoSuchSender {
        sender: String,
        senders: Vec<String>,
    },
    NoSuchPlayer {
        player: String,
        players: Vec<String>,
    },
    NoColours(Vec<Suggestion>),
    /// They have turns, and some of these players have none.
    UnknownSenders(Vec<Suggestion>, Vec<String>),
    NotJson {
        line: usize,
        column: usize,
    },
    /// `key` is a path, such as `turns[3].player`.
    BadKey {
        game: u64,
        key: String,
        fault: KeyFault,
    },
}
