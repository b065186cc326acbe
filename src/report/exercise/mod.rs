//! An exercise for a pupil: the data with which a page plays it with no engine, and its answer.

mod answer;
mod played;

pub(crate) use answer::Answer;
pub(crate) use played::Played;
