//! Prose's Markdown, for a page and for print.

mod events;
mod nodes;

pub(super) use events::{AT_THE_TOP, UNDER_A_TITLE, html};
pub(super) use nodes::{first_heading, nodes};
