//! A change to a script, and a script with such changes made.

use smallvec::{SmallVec, smallvec};

use super::claim::Claim;
use super::script::{Entry, Script};
use crate::replay::Slip;

/// It puts `inserts` in the place of `removes` entries, from the entry `at` on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Edit {
    pub slip: Slip,
    pub at: usize,
    pub removes: usize,
    pub inserts: SmallVec<[Claim; 1]>,
}

/// A claim of an edited script.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub claim: &'a Claim,
    /// The entry that it is, or takes the place of, or stands above.
    pub entry: usize,
    /// The edit that made it, if any, by its place in the list.
    pub edit: Option<usize>,
    /// Whether it is a new line.
    pub is_added: bool,
    is_confirmed: bool,
}

impl Item<'_> {
    /// Whether an edit may change it.
    pub(super) fn is_free(self) -> bool {
        self.edit.is_none() && !self.is_confirmed
    }
}

impl Edit {
    pub(super) fn replacing(slip: Slip, at: usize, claim: Claim) -> Self {
        Self { slip, at, removes: 1, inserts: smallvec![claim] }
    }

    pub(super) fn inserting(slip: Slip, at: usize, claim: Claim) -> Self {
        Self { slip, at, removes: 0, inserts: smallvec![claim] }
    }

    pub(super) fn removing(slip: Slip, at: usize) -> Self {
        Self { slip, at, removes: 1, inserts: smallvec![] }
    }

    /// Edits are made in this order.
    fn order(&self) -> (usize, bool) {
        (self.at, self.removes > 0)
    }
}

/// The edits with one more, in order. `above` are the items that stay above it, which settles its
/// place among other insertions at the same entry.
pub(super) fn with_edit(edits: &[Edit], edit: Edit, above: &[Item<'_>]) -> Vec<Edit> {
    let mut place = edits.partition_point(|other| other.order() < edit.order());
    if edit.removes == 0 {
        place += above.iter().rev().take_while(|item| item.entry == edit.at).count();
    }
    let mut all = edits.to_vec();
    all.insert(place.min(edits.len()), edit);
    all
}

/// `edits` are in order, and no two remove the same entry.
pub(super) fn edited<'a>(script: &'a Script, edits: &'a [Edit]) -> Vec<Item<'a>> {
    let mut items = Vec::with_capacity(script.entries.len() + edits.len());
    let written = |entry: usize| {
        let &Entry { ref claim, is_confirmed, .. } = script.entries.get(entry)?;
        Some(Item { claim, entry, edit: None, is_added: false, is_confirmed })
    };
    let mut next = 0;
    for (index, edit) in edits.iter().enumerate() {
        items.extend((next..edit.at).filter_map(written));
        for (offset, claim) in edit.inserts.iter().enumerate() {
            let entry = edit.at + offset.min(edit.removes.saturating_sub(1));
            let is_added = edit.removes == 0;
            items.push(Item { claim, entry, edit: Some(index), is_added, is_confirmed: false });
        }
        next = edit.at + edit.removes;
    }
    items.extend((next..script.entries.len()).filter_map(written));
    items
}
