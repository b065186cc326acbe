//! Warns of a game's first misread line, and of its first garbled one.

use crate::notation::Span;
use crate::replay::Problem;
use crate::replay::diagnostic::{Failure, clip_word};
use crate::source::{Cause, Damage, find_damage};

#[derive(Default)]
pub(super) struct EncodingWatch {
    /// The first line that seems to be in an encoding that we do not read.
    pub misread_line: Option<u64>,
    has_garbled_line: bool,
}

impl EncodingWatch {
    /// `text` is what decoding made of `bytes`.
    pub(super) fn warning(&mut self, line: u64, bytes: &[u8], text: &str) -> Option<Box<Failure>> {
        if self.misread_line.is_some() {
            return None;
        }
        let Damage { cause, word, mended } = find_damage(bytes, text)?;
        match cause {
            Cause::SavedGarbled if self.has_garbled_line => return None,
            Cause::SavedGarbled => self.has_garbled_line = true,
            Cause::MacRoman | Cause::Dos => self.misread_line = Some(line),
        }
        let span = Span::between(&text[word.start..], &text[word.end..]);
        Some(Problem::Encoding { cause, mended: clip_word(&mended) }.at(span))
    }
}
