//! Rough notes that are not yet a log: a chat, a sheet, or several turns on a line.

mod cells;
mod chat;
mod form;
mod note;
mod reading;
mod sheet;
mod table;
mod turns;

pub(crate) use cells::{is_date, opens_play};
pub(crate) use note::{Heading, Layout, MAX_NOTES, Note, Notes, Origin, Position};
pub(crate) use reading::{is_other_chat, layout_to_import, read};
pub(crate) use turns::{cut_into_turns, nameless, turn_in};
#[cfg(feature = "workbooks")]
pub(crate) use {reading::is_chat, reading::read_rows, table::Row};
