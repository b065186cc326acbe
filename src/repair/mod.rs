//! The search for the edits that make a log legal. It yields them as typed values, and knows no
//! wording and no files.
//!
//! ```text
//! Sheet --resolve--> Script --search--> Edits --write--> Amendments --> Sheet
//! ```
//!
//! A sheet is the log's lines as text, and a script is what they claim. Every edit is tried by
//! playing the script through `replay::step`.

mod amendment;
mod candidate;
mod claim;
mod edit;
mod evidence;
mod header;
mod likelihood;
mod mend;
mod miscounts;
mod open;
mod proposal;
mod review;
mod run;
mod script;
mod search;
mod sheet;
mod slips;
mod solve;
mod spelling;
mod style;
mod suspects;
mod trials;
mod turns;
mod writing;

pub(crate) use amendment::{Amendment, Change};
pub(crate) use evidence::{Evidence, Fact};
pub(crate) use mend::{Asked, repair};
pub(crate) use open::OpenLine;
pub(crate) use proposal::{Certainty, Doubt, Proposal, Repair, Verdict};
pub(crate) use suspects::Detective;
