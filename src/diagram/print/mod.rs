//! Sets a document of text and pictures on pages: `galley` makes one long column of it, and
//! `typeset` cuts that into pages.

mod document;
#[cfg(feature = "pdf")]
mod galley;
mod rich_text;
#[cfg(feature = "pdf")]
mod typeset;

pub(crate) use document::{Figure, Node, Paper};
pub(crate) use rich_text::Run;
#[cfg(feature = "pdf")]
pub(crate) use typeset::Typesetter;
