//! Turns a replayed game into things to read and look at. It yields text and named bytes, and
//! knows no paths.

#[cfg(feature = "cli")]
mod animation;
mod columns;
#[cfg(feature = "cli")]
mod explain;
#[cfg(feature = "cli")]
mod folder;
mod game_json;
mod header_json;
mod ids;
mod json;
#[cfg(feature = "cli")]
pub(crate) mod lesson;
mod moves;
mod pictures;
mod placement;
#[cfg(feature = "cli")]
pub(crate) mod play;
#[cfg(feature = "cli")]
mod prose;
mod question;
mod repair;
mod review;
#[cfg(feature = "cli")]
mod snippet;
mod stats;
mod summary;
#[cfg(feature = "cli")]
mod timeline;
mod turn_table;
#[cfg(feature = "cli")]
mod viewer;

#[cfg(feature = "cli")]
pub(crate) use animation::shots;
#[cfg(feature = "cli")]
pub(crate) use explain::{code_list, explanation, rule_explanation};
#[cfg(feature = "cli")]
pub(crate) use folder::{Content, Item, ReplayFolder, figure_files};
pub(crate) use game_json::{check_json, replay_json};
pub(crate) use ids::Ids;
pub(crate) use moves::MoveList;
pub(crate) use pictures::{Illustrator, Subject};
pub(crate) use placement::Placement;
pub(crate) use question::question;
pub(crate) use repair::{open_question, patches, repair_json, repair_text, tie_question};
pub(crate) use review::{review_json, review_text};
#[cfg(feature = "cli")]
pub(crate) use snippet::snippets;
pub(crate) use stats::{stats_json, stats_text, wins_text};
pub(crate) use summary::{ALL_TURNS, position_text, summary};
pub(crate) use turn_table::{csv_heading, csv_rows};
#[cfg(feature = "cli")]
pub(crate) use viewer::{IndexEntry, index_page};
