//! A log's titles, prose and figures as one document.
//!
//! `document` gathers the sections, and `outline` puts them in the order that they are read. `html`
//! walks that tree, and so does `print`, for a PDF and for `text` on a terminal.

mod books;
mod document;
mod exercise;
mod html;
mod outline;
mod own_text;
mod part;
mod print;
mod prose;
mod section;
mod text;

pub(crate) use books::{course, rule_book, stand_ins};
pub use document::Answers;
pub(crate) use document::{BadReference, Lesson};
pub(crate) use own_text::{Manuscript, TextError};
