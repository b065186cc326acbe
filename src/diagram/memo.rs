//! Remembers what has been drawn, since one turn's picture is mostly the turn before's.

use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::element::El;

/// A memo starts afresh at this size, so that a long game takes no more memory than a short one.
const MOST_ENTRIES: usize = 2048;

/// SVG that this module wrote, with no line end after it.
pub(crate) type Markup = Arc<str>;

pub(super) struct Memo<K, V = Markup>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq + Clone, V: Clone> Memo<K, V> {
    fn entries(&self) -> MutexGuard<'_, FxHashMap<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `key` must hold all that `make` depends on, apart from what its owner never changes.
    pub(super) fn get(&self, key: &K, make: impl FnOnce() -> V) -> V {
        if let Some(known) = self.entries().get(key) {
            return known.clone();
        }
        let value = make();
        let mut entries = self.entries();
        if entries.len() >= MOST_ENTRIES {
            entries.clear();
        }
        entries.insert(key.clone(), value.clone());
        value
    }
}

/// A viewer lists each different line once. So what always goes together is best on one line.
pub(super) fn on_one_line(elements: &[El]) -> Markup {
    let markup: String = elements.iter().map(El::to_string).collect();
    markup.replace('\n', "").into()
}

/// And parts that recur in other company are best on lines of their own.
pub(super) fn on_own_lines(elements: &[El]) -> Markup {
    let lines: Vec<String> = elements.iter().map(El::to_string).collect();
    lines.join("\n").into()
}
