//! A proposed change to a log's lines.

use crate::replay::Slip;

/// What happens at one line of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub line: u64,
    /// None for a new line, which goes above `line`.
    pub old: Option<String>,
    /// It has no comment. None if the line goes.
    pub new: Option<String>,
}

/// All the changes that mend one slip, in line order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Amendment {
    pub slip: Slip,
    pub changes: Vec<Change>,
}

impl Amendment {
    pub(crate) fn line(&self) -> u64 {
        self.changes.first().map_or(0, |change| change.line)
    }

    /// Whether both change one of the input's lines.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.rewritten_lines().any(|line| other.rewritten_lines().any(|same| same == line))
    }

    /// Takes on a later amendment, whose text wins where both change a line.
    pub(super) fn absorb(&mut self, later: Self) {
        for change in later.changes {
            let is_same_line = |own: &&mut Change| own.line == change.line && own.old.is_some();
            match self.changes.iter_mut().find(is_same_line).filter(|_| change.old.is_some()) {
                Some(own) => *own = change,
                None => self.changes.push(change),
            }
        }
        self.changes.sort_by_key(|change| (change.line, change.old.is_some()));
    }

    fn rewritten_lines(&self) -> impl Iterator<Item = u64> {
        self.changes.iter().filter(|change| change.old.is_some()).map(|change| change.line)
    }
}
