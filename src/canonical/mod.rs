//! Records back to text, in the canonical form.

mod header;
mod writer;

pub(crate) use writer::Writer;
