//! What is said of a log's slips, and of their repair.

mod edits;
mod evidence;
mod marks;
mod questions;
mod suspects;
mod verdict;

pub(crate) use marks::mark;
pub(crate) use questions::{answer_prompt, not_an_answer};
pub(crate) use verdict::{game_of_file, nothing_written};
