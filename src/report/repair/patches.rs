//! The lines that a repair writes into its log.

use crate::repair::{Change, Repair};
use crate::source::Patch;
use crate::words::repair::{added_mark, removed_mark, was_mark};

/// Each has a comment, in the log's own language, that keeps the line that it replaces.
pub(crate) fn patches(repair: &Repair) -> Vec<Patch> {
    let lang = repair.header.lang.unwrap_or_default();
    let patch = |change: &Change| {
        let line = change.line;
        match (change.old.as_deref().map(str::trim), &change.new) {
            (Some(old), Some(new)) => {
                Patch::Replace { line, text: format!("{new}  # {}", was_mark(lang, old)) }
            }
            (Some(old), None) => {
                Patch::Replace { line, text: format!("# {}", removed_mark(lang, old)) }
            }
            (None, new) => {
                let new = new.as_deref().unwrap_or_default();
                Patch::InsertAbove { line, text: format!("{new}  # {}", added_mark(lang)) }
            }
        }
    };
    repair.proposals.iter().flat_map(|proposal| &proposal.amendment.changes).map(patch).collect()
}
