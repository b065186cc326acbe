//! Breaks text into lines. We measure the words, and `textwrap` chooses where the lines end.

use smallvec::SmallVec;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::font::Font;
use crate::source::drawable;

/// A word may be this much wider than its line, so that a rounding error never cuts it.
const TOLERANCE: f32 = 0.01;
/// A name or a caption seldom has more words than this, so measuring one needs no allocation.
const USUAL_WORDS: usize = 32;

/// Something that stays on one line, with its measures.
#[derive(Debug)]
pub(super) struct Word<T> {
    pub content: T,
    pub width: f32,
    pub space_after: f32,
}

impl<T: std::fmt::Debug> Fragment for Word<T> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space_after.into()
    }

    /// No hyphen is ever added at the end of a line.
    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// Puts as many words on each line as fit. With no words, there is one empty line.
pub(super) fn fill_lines<T: std::fmt::Debug>(words: &[Word<T>], room: f32) -> Vec<&[Word<T>]> {
    wrap_first_fit(words, &[room.into()])
}

/// Cuts a word after as many characters as fit on a line, and after one at least.
pub(super) fn cut_to_fit(word: &str, font: Font, room: f32) -> (&str, &str) {
    let mut used = 0.0;
    for (index, c) in word.char_indices() {
        used += font.advance(c);
        if index > 0 && used > room + TOLERANCE {
            return word.split_at(index);
        }
    }
    (word, "")
}

/// Breaks plain text at its spaces, and inside any word that is wider than a line.
pub(super) fn wrap(text: &str, font: Font, room: f32) -> Vec<String> {
    let text = drawable(text);
    let space_after = font.advance(' ');
    let mut words = SmallVec::<[Word<&str>; USUAL_WORDS]>::new();
    for mut word in text.split_whitespace() {
        let mut width = font.width(word);
        if width > room {
            while let (piece, rest) = cut_to_fit(word, font, room)
                && !rest.is_empty()
            {
                // An endless width gives the piece a line of its own.
                words.push(Word { content: piece, width: f32::INFINITY, space_after });
                word = rest;
            }
            width = font.width(word);
        }
        words.push(Word { content: word, width, space_after });
    }
    if words.is_empty() {
        return Vec::new();
    }
    fill_lines(&words, room).into_iter().map(joined).collect()
}

fn joined(words: &[Word<&str>]) -> String {
    let length = words.iter().map(|word| word.content.len() + 1).sum();
    let mut line = String::with_capacity(length);
    for word in words {
        line.push_str(word.content);
        line.push(' ');
    }
    line.pop();
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font::regular(10.0);

    #[test]
    fn a_line_takes_as_many_words_as_fit() {
        let room = FONT.width("one two") + 1.0;
        assert_eq!(wrap(" one  two\nsix ", FONT, room), ["one two", "six"]);
    }

    #[test]
    fn a_long_word_begins_a_line_even_if_its_first_piece_would_fit() {
        let room = FONT.width("i WW") + 0.5;
        assert_eq!(wrap("i WWWWW i", FONT, room), ["i", "WW", "WW", "W i"]);
    }

    #[test]
    fn a_line_with_no_room_holds_one_character() {
        assert_eq!(wrap("añ", FONT, 0.0), ["a", "ñ"]);
    }

    #[test]
    fn blank_text_has_no_lines() {
        assert!(wrap(" \n", FONT, 100.0).is_empty());
    }
}
