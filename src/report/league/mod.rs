//! A league as text, a page, a card, CSV and JSON.

mod data;
mod sheet;

pub(crate) use data::{league_csv, league_json};
pub(crate) use sheet::{Reader, Sheet};
