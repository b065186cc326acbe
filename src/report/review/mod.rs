//! A game's analysis as text, JSON and pictures.

mod json;
mod pictures;
mod praise;
mod text;

pub(crate) use json::review_json;
pub(super) use pictures::{chart, comparison};
pub(crate) use praise::praise;
pub(crate) use text::review_text;
pub(super) use text::{sign_of, signed_points};
