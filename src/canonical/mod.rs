//! Records back to text, in the canonical form.

mod format;
mod header;
mod writer;

pub(crate) use format::{Unformatted, format};
pub(crate) use writer::Writer;
