//! Rough notes that are not yet a log: a chat, a sheet with a column for each player, or several
//! turns on a line.

mod chat;
mod note;
mod reading;
mod sheet;
mod turns;

pub(crate) use note::{Layout, Note};
pub(crate) use reading::{layout_to_import, read};
pub(crate) use turns::{cut_into_turns, turn_in};
