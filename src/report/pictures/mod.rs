//! Builds the pictures of a game: of its turns, its figures and its error.

mod annotations;
mod exercise;
mod illustrator;
mod mentions;
mod moves;
mod options;
mod plates;

pub(crate) use annotations::is_hidden;
pub(crate) use illustrator::{Illustrator, Subject};
pub(super) use mentions::mentioned;
pub(crate) use moves::face;
pub(super) use moves::{refused_move, shown_move};
pub(super) use plates::plates;
