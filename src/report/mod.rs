//! Turns a replayed game into things to read and look at. It yields text and named bytes, and
//! knows no paths.

mod animation;
mod columns;
pub(crate) mod doubt;
pub(crate) mod exercise;
mod explain;
mod folder;
mod game_json;
mod header_json;
mod ids;
mod json;
pub(crate) mod league;
mod moves;
pub(crate) mod page;
mod pictures;
mod placement;
mod question;
mod repair;
mod result_card;
mod review;
mod snippet;
mod stats;
mod summary;
pub(crate) mod table;
mod timeline;
mod turn_table;

pub use animation::ClipCaptions;
pub(crate) use animation::shots;
pub(crate) use explain::{code_list, explanation, rule_explanation};
pub(crate) use folder::{Content, Item, ReplayFolder, figure_files};
pub(crate) use game_json::{check_json, replay_json};
pub(crate) use ids::Ids;
pub(crate) use moves::MoveList;
pub(crate) use page::{IndexEntry, index_page};
pub(crate) use pictures::{Illustrator, Subject, face, is_hidden};
pub(crate) use placement::Placement;
pub(crate) use question::question;
pub(crate) use repair::{open_question, patches, repair_json, repair_text, tie_question};
pub(crate) use review::{review_json, review_text};
pub(crate) use snippet::snippets;
pub(crate) use stats::{stats_json, stats_text, wins_text};
pub(crate) use summary::{ALL_TURNS, position_text, summary};
pub(crate) use turn_table::{csv_heading, csv_rows};
