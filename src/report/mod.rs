//! Turns a replayed game into things to read and look at. It yields text and named bytes, and
//! knows no paths.

mod annotations;
mod arrows;
mod columns;
mod explain;
mod folder;
mod game_json;
mod ids;
mod json;
mod lesson;
mod moves;
mod pictures;
mod placement;
mod plates;
mod prose;
mod review;
mod snippet;
mod stats;
mod summary;
mod viewer;

pub(crate) use explain::{code_list, explanation};
pub(crate) use folder::{Content, Item, ReplayFolder, figure_files};
pub(crate) use game_json::{check_json, replay_json};
pub(crate) use ids::Ids;
pub(crate) use lesson::{Lesson, rule_book};
pub(crate) use moves::MoveList;
pub(crate) use pictures::{Illustrator, Subject};
pub(crate) use placement::Placement;
pub(crate) use review::{review_json, review_text};
pub(crate) use snippet::snippets;
pub(crate) use stats::{stats_json, stats_text};
pub(crate) use summary::{ALL_TURNS, position_text, summary};
pub(crate) use viewer::{IndexEntry, index_page};
