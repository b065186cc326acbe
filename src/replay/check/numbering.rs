//! The numbers that turns are shown with. A study may be a fragment, and begin with any number.

use crate::notation::{Kind, Statement, is_separator, parse_line};
use crate::replay::Header;
use crate::source::{GameText, decode_line, lines};

/// The number of a study's first turn, counted back from the first turn that has a number.
pub(super) fn first_turn_number(study: &GameText) -> Option<u32> {
    let texts = lines(&study.bytes).skip(study.lines_above as usize).map(decode_line);
    let is_numbered = |text: &str| {
        text.trim_start_matches(is_separator).starts_with(|c: char| c.is_ascii_digit())
    };
    let lines_before = texts.clone().position(|text| is_numbered(&text))?;
    let mut turns_before = 0;
    for text in texts.take(lines_before + 1) {
        if let Some(Statement::Turn(turn)) = parse_line(&text).ok()?.statement {
            match turn.number {
                Some(number) => return number.value.checked_sub(turns_before),
                None => turns_before += 1,
            }
        }
    }
    None
}

/// Follows the numbers that a log gives its turns.
#[derive(Default)]
pub(super) struct Numbering {
    last_written: Option<u32>,
}

impl Numbering {
    /// Whether this number is no surprise on the turn of this count. After one wrong number, those
    /// that go on from it are none either.
    #[inline(always)]
    pub(super) fn fits(&self, header: &Header, written: u32, count: u32) -> bool {
        let follows = match self.last_written {
            Some(last) => written == last + 1,
            None => header.kind == Kind::Study,
        };
        follows || written == header.turn_number(count)
    }

    #[inline(always)]
    pub(super) fn note(&mut self, written: Option<u32>) {
        if written.is_some() {
            self.last_written = written;
        }
    }
}
