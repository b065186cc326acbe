//! A lesson's prose, with its icons, references and footnotes, for a page and for print.

mod footnotes;
mod html;
mod images;
mod inlines;
mod nodes;

pub(super) use footnotes::Footnotes;
pub(super) use html::html;
pub(super) use images::Placed;
pub(super) use inlines::{Context, Reference, image_files, references};
pub(super) use nodes::{first_heading, nodes};
