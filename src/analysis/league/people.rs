//! Which names are one person. As in a log, capitals and accents make no difference.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::notation::folded;
use crate::replay::slips_between;

/// A shorter beginning, such as `Al`, is shared by too many names.
const SHORTEST_NICKNAME: usize = 3;

fn key(name: &str) -> String {
    let words: Vec<String> = name.split_whitespace().map(|word| folded(word).collect()).collect();
    words.join(" ")
}

#[derive(Default)]
pub(crate) struct People {
    /// For a name that the user has said is another's, that other.
    aliases: FxHashMap<String, String>,
    indices: FxHashMap<String, usize>,
    pub(super) names: Vec<String>,
    /// The keys of all names as they were written.
    written: FxHashSet<String>,
}

impl People {
    /// Of each pair, the second name is the one that is shown.
    pub(crate) fn new(same: &[[String; 2]]) -> Self {
        let mut people = Self::default();
        for [one, other] in same {
            let (one, other) = (key(people.resolved(one)), people.resolved(other).to_owned());
            if one != key(&other) {
                people.aliases.insert(one, other);
            }
        }
        people
    }

    /// The aliases have no circle, since each one is made from the end of a chain to another's.
    fn resolved<'a>(&'a self, mut name: &'a str) -> &'a str {
        while let Some(other) = self.aliases.get(&key(name)) {
            name = other;
        }
        name
    }

    pub(super) fn index(&mut self, name: &str) -> usize {
        self.written.insert(key(name));
        let name = self.resolved(name).to_owned();
        *self.indices.entry(key(&name)).or_insert_with(|| {
            self.names.push(name);
            self.names.len() - 1
        })
    }

    pub(crate) fn has_met(&self, name: &str) -> bool {
        self.written.contains(&key(name))
    }

    /// Whether one could be the other, cut short or mistyped.
    pub(super) fn look_alike(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|index| key(&self.names[index]));
        let is_part = |short: &str, long: &str| {
            let is_word = long.split(' ').any(|word| word == short);
            short.chars().count() >= SHORTEST_NICKNAME && (long.starts_with(short) || is_word)
        };
        is_part(&one, &other) || is_part(&other, &one) || slips_between(&one, &other).is_some()
    }
}
