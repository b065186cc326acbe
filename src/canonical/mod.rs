//! Records back to text, in the canonical form.

mod format;
mod header;
mod study;
mod writer;

pub(crate) use format::{FormatError, format};
pub(crate) use header::players_line;
pub(crate) use study::study;
pub(crate) use writer::Writer;
