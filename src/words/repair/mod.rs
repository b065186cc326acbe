//! What is said of a log's slips, and of their repair.

mod edits;
mod evidence;
mod marks;
mod questions;
mod suspects;
mod verdict;

pub(crate) use marks::mark;
pub(crate) use verdict::game_of_file;
