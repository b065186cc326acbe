//! Tells quickly that a line neither begins a game nor names a figure, as nearly none does.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::notation::{Keyword, Lang, Word, spellings};

/// The keywords that matter to a file as a whole.
const KEYWORDS: [Keyword; 3] = [Keyword::Game, Keyword::Study, Keyword::Figure];

const BLOCK: usize = 32;
const USUAL_STARTS: usize = 4;

pub(super) struct Landmarks {
    spellings: Vec<&'static str>,
    /// For each byte, whether a line that begins with it needs a closer look.
    needs_look: [bool; 256],
    /// Besides digits, the bytes that most lines begin with, none of which needs a look.
    usual_starts: [u8; USUAL_STARTS],
}

impl Landmarks {
    pub(super) fn shared() -> &'static Self {
        static LANDMARKS: LazyLock<Landmarks> = LazyLock::new(Landmarks::new);
        &LANDMARKS
    }

    fn new() -> Self {
        let matters = |word| KEYWORDS.map(Word::Keyword).contains(&word);
        let spellings: Vec<&str> =
            spellings().filter(|&(_, word, _)| matters(word)).map(|(text, ..)| text).collect();
        let needs_look: [bool; 256] = std::array::from_fn(|byte| {
            let byte = byte as u8;
            let is_initial = |text: &&str| text.as_bytes()[0].eq_ignore_ascii_case(&byte);
            !is_plain_start(byte) || spellings.iter().any(is_initial)
        });
        Self { spellings, needs_look, usual_starts: usual_starts(&needs_look) }
    }

    /// The length of the lines at the start of a text that end in LF and cannot be landmarks.
    pub(super) fn length_without_landmark(&self, text: &[u8]) -> usize {
        let mut length = 0;
        loop {
            length += self.usual_length(&text[length..]);
            let rest = &text[length..];
            let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else { return length };
            if rest[end] == b'\r' || self.may_be_in(&rest[..end]) {
                return length;
            }
            length += end + 1;
        }
    }

    /// The length of the lines at the start of a text that begin as usual and end in LF. It may
    /// stop a little early. Going by lines instead of by blocks makes `check` take 4% longer.
    #[inline(always)]
    fn usual_length(&self, text: &[u8]) -> usize {
        if !text.first().is_some_and(|&first| self.is_usual_start(first)) {
            return 0;
        }
        let mut clear = 0;
        while let Some(block) = text[clear..].first_chunk()
            && self.is_usual_block(block)
        {
            clear += BLOCK;
        }
        memchr::memrchr(b'\n', &text[..clear]).map_or(0, |last_end| last_end + 1)
    }

    /// Whether a block has no CR, and a usual start after each LF. It never stops early, which lets
    /// the compiler test all its bytes at once.
    #[inline(always)]
    fn is_usual_block(&self, block_and_next: &[u8; BLOCK + 1]) -> bool {
        let mut has_stop = false;
        for index in 0..BLOCK {
            let byte = block_and_next[index];
            let next = block_and_next[index + 1];
            has_stop |= (byte == b'\r') | ((byte == b'\n') & !self.is_usual_start(next));
        }
        !has_stop
    }

    /// It has no branch, so that it can be part of a test of many bytes at once.
    #[inline(always)]
    fn is_usual_start(&self, byte: u8) -> bool {
        let mut is_usual = byte.is_ascii_digit() | (byte == b'\n');
        for start in self.usual_starts {
            is_usual |= byte == start;
        }
        is_usual
    }

    /// False only for a line that surely begins with none of the keywords. The line is not yet
    /// decoded, so an accent or an invisible character leaves it in doubt.
    #[inline(always)]
    pub(super) fn may_be_in(&self, line: &[u8]) -> bool {
        let Some(&first) = line.first() else { return false };
        if !self.needs_look[usize::from(first)] {
            return false;
        }
        !is_plain_start(first) || self.spellings.iter().any(|text| may_begin_with(line, text))
    }
}

/// The first letters of the lines that deal. Line ends fill any room that is left.
fn usual_starts(needs_look: &[bool; 256]) -> [u8; USUAL_STARTS] {
    let mut letters = BTreeSet::new();
    for keyword in [Keyword::Round, Keyword::Deal, Keyword::Hand] {
        for lang in Lang::ALL {
            letters.insert(keyword.text(lang).as_bytes()[0]);
        }
    }
    let mut usual = letters.into_iter().filter(|&letter| !needs_look[usize::from(letter)]);
    std::array::from_fn(|_| usual.next().unwrap_or(b'\n'))
}

/// Whether this byte surely starts a line's first word: it is no separator, and needs no decoding.
fn is_plain_start(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'"'
}

fn may_begin_with(line: &[u8], keyword: &str) -> bool {
    let mut pairs = line.iter().zip(keyword.as_bytes());
    match pairs.find(|(written, wanted)| !written.eq_ignore_ascii_case(wanted)) {
        Some((written, wanted)) => !written.is_ascii() || !wanted.is_ascii(),
        None => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::leading_keyword;
    use crate::source::decode_line;

    #[test]
    fn no_way_to_write_a_keyword_is_passed_over() {
        let landmarks = Landmarks::shared();
        assert_eq!(landmarks.spellings.len(), 2 * KEYWORDS.len());
        for word in &landmarks.spellings {
            let (first, rest) = word.split_at(1);
            let lines = [
                word.to_string(),
                word.to_uppercase(),
                format!(" {word}"),
                format!(";{word} 1"),
                format!("\u{feff}{word}"),
                format!("{first}\u{200b}{rest}"),
                word.replace('e', "é").replace('a', "á"),
            ];
            for line in lines {
                assert!(leading_keyword(&decode_line(line.as_bytes())).is_some(), "{line}");
                assert!(landmarks.may_be_in(line.as_bytes()), "{line}");
            }
        }
    }

    #[test]
    fn a_run_of_usual_lines_ends_above_a_landmark_or_a_cr_wherever_the_blocks_fall() {
        for padding in 0..2 * BLOCK {
            let turns = "1. red K out\nhand red 2\n\n2. green fold\n".repeat(4);
            let usual = format!("1. red 2{}\n{turns}Pablo 5\n\n{turns}", " ".repeat(padding));
            for stop in ["game\n", "3. red 2\r\n", "3. red 2"] {
                let below = if stop.ends_with('\n') { turns.as_str() } else { "" };
                let text = format!("{usual}{stop}{below}");
                assert_eq!(
                    Landmarks::shared().length_without_landmark(text.as_bytes()),
                    usual.len()
                );
            }
        }
    }
}
