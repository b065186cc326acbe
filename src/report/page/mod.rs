//! What the page in `web/page` is given: a game as steps, frames and parts of HTML, and its words.
//! A saved page has all of it inside.

mod assets;
mod builder;
mod caption;
mod catalogue;
mod colour;
mod data;
mod document;
mod html;
mod list;
mod report;
mod seats;
mod steps;
mod texts;

pub(crate) use assets::{ExercisePlayer, league_style};
pub(super) use builder::Builder;
pub(crate) use builder::Hands;
pub(crate) use caption::{Line, Style, sentence, without_code};
pub(crate) use data::Data;
pub(crate) use document::Document;
pub(crate) use document::Reading;
#[cfg(feature = "cli")]
pub(crate) use html::workshop_page;
pub(crate) use html::{IndexEntry, app_page, index_page, saved_page, served_page};
pub(crate) use texts::Texts;
