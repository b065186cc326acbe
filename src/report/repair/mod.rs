//! A repair for people, for scripts, and as changes to the log.

mod json;
mod patches;
mod text;

pub(crate) use json::repair_json;
pub(crate) use patches::patches;
pub(crate) use text::{open_question, repair_text, tie_question};
