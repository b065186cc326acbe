//! Turns a replayed game into things to read and look at. It yields text and named bytes, and knows no paths.

mod annotations;
mod columns;
mod explain;
mod folder;
mod json;
mod lesson;
mod moves;
mod pictures;
mod prose;
mod review;
mod snippet;
mod stats;
mod summary;
mod viewer;

pub(crate) use explain::{code_list, explanation};
pub(crate) use folder::{Content, Item, Placement, ReplayFolder, figure_files};
pub(crate) use json::{Ids, check_json, replay_json};
pub(crate) use lesson::{Lesson, rule_book};
pub(crate) use moves::MoveList;
pub(crate) use pictures::{Illustrator, Subject};
pub(crate) use review::{review_json, review_text};
pub(crate) use snippet::snippets;
pub(crate) use stats::{stats_json, stats_text};
pub(crate) use summary::{ALL_TURNS, position_text, summary};
pub(crate) use viewer::{IndexEntry, index_page};
