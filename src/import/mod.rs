//! Makes a log of JSON, or of rough notes. Each turn keeps its writer's words. What may be a turn
//! and may not is marked, and chatter is left out.
//!
//! ```text
//! bytes --file--> notes --senders--> who is who --sorting--> entries --evidence--> log
//! ```

#[cfg(feature = "workbooks")]
mod archive;
mod entry;
mod evidence;
mod fault;
mod file;
mod first_roster;
mod json_game;
mod json_log;
mod json_stream;
mod language;
mod log;
mod near_turns;
mod playing;
mod privacy;
mod roster;
mod rows;
mod senders;
mod sorting;
mod wording;

pub(crate) use fault::ImportFault;
pub(crate) use fault::{KeyFault, MAX_SHEET_CELLS, MAX_ZIP_BYTES, Suggestion};
pub(crate) use file::{Format, ImportError, Options, format_of, import_notes};
pub(crate) use json_game::JsonGame;
pub(crate) use json_game::{AimJson, AsideJson, CardJson};
pub(crate) use json_stream::import_json;
pub(crate) use log::{Doubt, Imported};
