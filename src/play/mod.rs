//! A game that is played or recorded by tapping. Its log is its only state: a `Session` is read from
//! the file's bytes, and a change to it is the file's new bytes.

mod cast;
mod change;
mod edit;
mod error;
mod holes;
mod marbles;
mod rewrite;
mod script;
mod session;
mod setup;
mod taps;
mod undo;
mod wording;

pub(crate) use cast::has_bots;
pub(crate) use change::Change;
pub(crate) use edit::Slot;
pub(crate) use error::{Cause, ChangeError, Misfit};
pub(crate) use holes::{Hole, holes};
pub(crate) use session::{Session, SessionError};
pub(crate) use setup::Setup;
pub(crate) use taps::{Branch, Tap, attempted, branches, options};
pub(crate) use undo::History;
pub(crate) use wording::one_line;
