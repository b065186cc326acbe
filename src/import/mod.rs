//! Makes a log of JSON, or of rough notes. Each turn keeps its writer's words, and whatever is no statement
//! becomes a comment, so that nothing is lost and nothing guessed.

mod entry;
mod json_game;
mod json_log;
mod language;
mod log;
mod roster;
mod rows;
mod sorting;

pub(crate) use json_game::JsonGame;
pub(crate) use language::language_of;
pub(crate) use log::{Obstacle, import};
pub(crate) use roster::Roster;
