//! A log's titles, prose and figures as one document.

mod document;
mod html;
mod print;
mod section;
mod text;

pub(crate) use document::{Answers, BadReference, Lesson};

use crate::notation::Lang;

/// The rule book, which is a lesson like any other.
pub(crate) fn rule_book(lang: Lang) -> &'static str {
    lang.pick(include_str!("books/rules.tok"), include_str!("books/reglas.tok"))
}
