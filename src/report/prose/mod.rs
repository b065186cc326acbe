//! Prose's Markdown, for a page and for print.

mod events;
mod nodes;

pub(super) use events::{UNDER_A_TITLE, html};
pub(super) use nodes::{first_heading, nodes};
