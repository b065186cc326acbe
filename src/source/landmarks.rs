//! Tells quickly that a line neither begins a game nor names a figure, as nearly none does.

use std::sync::LazyLock;

use crate::notation::{Keyword, Word, spellings};

/// The keywords that matter to a file as a whole.
const KEYWORDS: [Keyword; 3] = [Keyword::Game, Keyword::Study, Keyword::Figure];

const BLOCK: usize = 32;

pub(super) struct Landmarks {
    spellings: Vec<&'static str>,

    /// For each byte, whether a line that begins with it needs a closer look.
    needs_look: [bool; 256],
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
        let needs_look = std::array::from_fn(|byte| {
            let byte = byte as u8;
            let is_initial = |text: &&str| text.as_bytes()[0].eq_ignore_ascii_case(&byte);
            !is_plain_start(byte) || spellings.iter().any(is_initial)
        });
        Self { spellings, needs_look }
    }

    /// The length of the lines at the start of a text that end in LF and cannot be landmarks.
    pub(super) fn dull_length(&self, text: &[u8]) -> usize {
        let mut length = 0;
        loop {
            length += numbered_length(&text[length..]);
            let rest = &text[length..];
            let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else { return length };
            if rest[end] == b'\r' || self.may_be_in(&rest[..end]) {
                return length;
            }
            length += end + 1;
        }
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

/// The length of the lines at the start of a text that begin with a digit and end in LF. It may
/// stop a little early. Going by blocks takes a third fewer instructions than going by lines.
#[inline(always)]
fn numbered_length(text: &[u8]) -> usize {
    if !text.first().is_some_and(u8::is_ascii_digit) {
        return 0;
    }
    let mut clear = 0;
    while let Some(block) = text[clear..].first_chunk()
        && is_all_numbered(block)
    {
        clear += BLOCK;
    }
    memchr::memrchr(b'\n', &text[..clear]).map_or(0, |last_end| last_end + 1)
}

/// Whether a block has no CR, and a digit after each LF. It never stops early, which lets the
/// compiler test all its bytes at once.
fn is_all_numbered(block_and_next: &[u8; BLOCK + 1]) -> bool {
    let mut is_broken = false;
    for index in 0..BLOCK {
        let byte = block_and_next[index];
        let next = block_and_next[index + 1];
        is_broken |= (byte == b'\r') | ((byte == b'\n') & !next.is_ascii_digit());
    }
    !is_broken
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
    fn a_dull_run_ends_above_a_landmark_or_a_cr_wherever_the_blocks_fall() {
        for padding in 0..2 * BLOCK {
            let turns = "1. red K out\n2. green fold\n".repeat(4);
            let dull = format!("1. red 2{}\n{turns}Pablo 5\n\n{turns}", " ".repeat(padding));
            for stop in ["game\n", "3. red 2\r\n", "3. red 2"] {
                let below = if stop.ends_with('\n') { turns.as_str() } else { "" };
                let text = format!("{dull}{stop}{below}");
                assert_eq!(Landmarks::shared().dull_length(text.as_bytes()), dull.len());
            }
        }
    }
}
