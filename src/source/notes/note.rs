//! Rough notes, cut into lines, messages or cells.

use std::rc::Rc;

/// In one file. Reading stops at the first one over.
pub(crate) const MAX_NOTES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Chat,
    Sheet,
    /// Lines of text, each with any number of turns.
    Lines,
}

/// Where a note stands in its file. Lines count from 1, and columns from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub line: u64,
    pub column: Option<usize>,
}

/// What kind of place a note comes from, which limits what it can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It may be any statement.
    Line,
    Message,
    Cell,
    /// A cell in a row that may add up the game instead of going on with it.
    OddCell,
    /// It may be any statement but a turn.
    Title,
    /// It is never part of the game.
    Remark,
}

/// A line, a whole message, or a whole cell.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub position: Position,
    pub origin: Origin,
    /// The message's sender, or the cell's heading.
    pub speaker: Option<Rc<str>>,
    /// In a sheet, which time round the table it belongs to, and its place in that.
    pub lap: (u64, usize),
    /// The date in a message's stamp.
    pub date: Option<String>,
    pub text: String,
}

impl Note {
    pub(super) fn new(line: u64, origin: Origin, text: &str) -> Self {
        let position = Position { line, column: None };
        Self {
            position,
            origin,
            speaker: None,
            lap: (line, 0),
            date: None,
            text: text.trim().to_owned(),
        }
    }
}

/// What a sheet calls somebody who may be a player.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub label: Rc<str>,
    /// Whether the cells under it begin as a player's do.
    pub plays: bool,
}

pub(crate) struct Notes {
    pub layout: Layout,
    pub notes: Vec<Note>,
    pub headings: Vec<Heading>,
    /// The name of their sheet, in a workbook that has several.
    pub name: Option<String>,
}

impl Notes {
    pub(super) fn new(layout: Layout, notes: Vec<Note>, headings: Vec<Heading>) -> Self {
        Self { layout, notes, headings, name: None }
    }
}
