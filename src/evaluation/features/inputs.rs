//! The list of inputs that the network reads.

use arrayvec::ArrayVec;

pub(crate) const INPUTS: usize = 146;

/// Most inputs are zero, and no position comes near this many that are not.
const MOST_ACTIVE: usize = 96;

/// The inputs that are not zero. Each method that adds a feature takes the next few indices.
#[derive(Clone, Default)]
pub(crate) struct Features {
    active: ArrayVec<(u8, f32), MOST_ACTIVE>,
    next: usize,
}

impl Features {
    /// The index and value of each input that is not zero.
    pub(crate) fn active(&self) -> impl Iterator<Item = (usize, f32)> {
        self.active.iter().map(|&(input, value)| (usize::from(input), value))
    }

    /// How many indices have been taken.
    pub(super) fn len(&self) -> usize {
        self.next
    }

    /// Takes `width` indices for several values, which add up where they share one.
    pub(super) fn tally(&mut self, width: usize, values: impl IntoIterator<Item = (usize, f32)>) {
        for (offset, value) in values {
            if value != 0.0 {
                self.active.push(((self.next + offset) as u8, value));
            }
        }
        self.next += width;
    }

    pub(super) fn number(&mut self, value: f32) {
        self.tally(1, [(0, value)]);
    }

    pub(super) fn flag(&mut self, is_set: bool) {
        self.number(f32::from(is_set));
    }

    /// Takes `width` indices and sets one. The last also stands for anything higher.
    pub(super) fn one_of(&mut self, width: usize, which: usize) {
        self.tally(width, [(which.min(width - 1), 1.0)]);
    }

    /// Takes `width` indices and sets none.
    pub(super) fn none_of(&mut self, width: usize) {
        self.next += width;
    }
}
