//! The language that turns are written in, which decides what their suit letters mean.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use crate::notation::{Lang, everyday_phrases, folded, spellings};

/// Shorter words are initials and cards, or are in both languages.
const SHORTEST_WORD: usize = 3;

/// None if the texts have as many words of one language as of the other.
pub(super) fn language_of<'t>(texts: impl Iterator<Item = &'t str>) -> Option<Lang> {
    let known = spellings().map(|(word, _, lang)| (word, lang)).chain(everyday_phrases());
    let mut languages: FxHashMap<String, Option<Lang>> = FxHashMap::default();
    for (word, lang) in known.filter(|(word, _)| word.len() >= SHORTEST_WORD) {
        let only = languages.entry(folded(word).collect()).or_insert(Some(lang));
        *only = only.filter(|&first| first == lang);
    }
    let words = texts.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let found: Vec<Lang> =
        words.filter_map(|word| *languages.get(&folded(word).collect::<String>())?).collect();
    let spanish = found.iter().filter(|&&lang| lang == Lang::Es).count();
    match spanish.cmp(&(found.len() - spanish)) {
        Ordering::Greater => Some(Lang::Es),
        Ordering::Less => Some(Lang::En),
        Ordering::Equal => None,
    }
}
