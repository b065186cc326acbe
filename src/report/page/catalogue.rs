//! Lists each value once, so that all its uses can be an index.

use std::borrow::Borrow;
use std::hash::Hash;

use rustc_hash::FxHashMap;

pub(super) struct Catalogue<K, V> {
    indices: FxHashMap<K, usize>,
    values: Vec<V>,
}

impl<K: Hash + Eq, V> Catalogue<K, V> {
    pub(super) fn new() -> Self {
        Self { indices: FxHashMap::default(), values: Vec::new() }
    }

    /// The index of the key's value, which is made only if the key is new.
    pub(super) fn index<Q>(&mut self, key: &Q, make_value: impl FnOnce() -> V) -> usize
    where
        K: Borrow<Q>,
        Q: Hash + Eq + ToOwned<Owned = K> + ?Sized,
    {
        if let Some(&index) = self.indices.get(key) {
            return index;
        }
        let index = self.values.len();
        self.indices.insert(key.to_owned(), index);
        self.values.push(make_value());
        index
    }

    pub(super) fn into_values(self) -> Vec<V> {
        self.values
    }
}
