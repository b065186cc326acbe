//! A log's titles, prose and figures as one document.
//!
//! `document` gathers the sections, and `outline` puts them in the order that they are read. `html`
//! walks that tree, and so does `print`, for a PDF and for `text` on a terminal.

mod document;
mod html;
mod outline;
mod print;
mod prose;
mod section;
mod text;

pub use document::Answers;
pub(crate) use document::{BadReference, Lesson};

use crate::notation::Lang;

/// The rule book, which is a lesson like any other.
pub fn rule_book(lang: Lang) -> &'static str {
    lang.pick(include_str!("books/rules.tok"), include_str!("books/reglas.tok"))
}
