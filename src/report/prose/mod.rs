//! Prose's Markdown, for a page and for print.

mod events;
mod footnotes;
mod html;
mod inlines;
mod nodes;

pub(super) use footnotes::Footnotes;
pub(super) use html::{html, html_in_list};
pub(super) use inlines::{Context, Reference, references};
pub(super) use nodes::{first_heading, nodes};
