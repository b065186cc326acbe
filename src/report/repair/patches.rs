//! The lines that a repair writes into its log.

use crate::repair::{Certainty, Repair};
use crate::source::Patch;
use crate::words::repair::mark;

/// Each has a comment, in the log's own language, that keeps the line that it replaces.
pub(crate) fn patches(repair: &Repair) -> Vec<Patch> {
    let lang = repair.header.lang.unwrap_or_default();
    let mut patches = Vec::new();
    for proposal in repair.made() {
        for change in &proposal.amendment.changes {
            let comment = mark(lang, change, proposal.certainty == Certainty::Guessed);
            let text = match &change.new {
                Some(new) => format!("{new}  # {comment}"),
                None => format!("# {comment}"),
            };
            patches.push(match change.old {
                Some(_) => Patch::Replace { line: change.line, text },
                None => Patch::InsertAbove { line: change.line, text },
            });
        }
    }
    patches
}
