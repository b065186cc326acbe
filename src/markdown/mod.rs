//! The Markdown of a log's prose, for a lesson and for the viewer.

mod events;
mod html;

pub(crate) use events::{Images, WRITING_LINE, events};
pub(crate) use html::{html_in_list, rendered};
