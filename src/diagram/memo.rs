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

impl<K: Hash + Eq + Clone> Memo<K> {
    pub(super) fn markup(&self, key: &K, draw: impl FnOnce() -> El) -> Markup {
        self.get(key, || draw().to_string().into())
    }
}

/// The elements on one line, which a viewer then lists as one.
pub(super) fn markup_of(elements: &[El]) -> Markup {
    let markup: String = elements.iter().map(El::to_string).collect();
    markup.replace('\n', "").into()
}
