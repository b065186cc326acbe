//! The language of a game that lacks the line which would say it.

use crate::notation::{Lang, Word};
use crate::source::{GameText, decode_line, lines};

const LINES_TO_READ: usize = 20;
/// Shorter words are initials and cards, which both languages have.
const SHORTEST_WORD: usize = 3;

/// The language of most of the notation's words in its first lines. None if it has none.
#[cold]
pub(super) fn language_of_words(game: &GameText) -> Option<Lang> {
    let mut found = Vec::new();
    for line in lines(&game.bytes).take(LINES_TO_READ).map(decode_line) {
        let words =
            line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= SHORTEST_WORD);
        found.extend(words.filter_map(Word::look_up).map(|(_, lang)| lang));
    }
    let count = |wanted: &Lang| found.iter().filter(|&lang| lang == wanted).count();
    Lang::ALL.into_iter().filter(|lang| count(lang) > 0).max_by_key(count)
}
