//! The numbers that turns are shown with. A study may be a fragment, and begin with any number.

use crate::notation::{Kind, Statement, is_separator, parse_line};
use crate::replay::Header;
use crate::source::{GameText, decode_line, lines};

/// The number of a study's first turn, counted back from the first turn that has a number.
pub(in crate::replay) fn first_turn_number(study: &GameText) -> Option<u32> {
    let texts = lines(&study.bytes).skip(study.lines_above as usize).map(decode_line);
    let is_numbered = |text: &str| {
        text.trim_start_matches(is_separator).starts_with(|c: char| c.is_ascii_digit())
    };
    let lines_before = texts.clone().position(|text| is_numbered(&text))?;
    let mut turns_before: u32 = 0;
    let mut outside_variations = Vec::new();
    for text in texts.take(lines_before + 1) {
        match parse_line(&text).ok()?.statement {
            Some(Statement::Turn(turn)) => match turn.number {
                Some(number) => return number.value.checked_sub(turns_before),
                None => turns_before += 1,
            },
            Some(Statement::Variation(_)) => {
                outside_variations.push(turns_before);
                turns_before = turns_before.saturating_sub(1);
            }
            Some(Statement::End) => turns_before = outside_variations.pop()?,
            _ => {}
        }
    }
    None
}

/// Follows the numbers that a log gives its turns.
#[derive(Clone, Copy, Default)]
pub(in crate::replay) struct Numbering {
    last_written: Option<u32>,
}

impl Numbering {
    /// Whether this number is no surprise on the turn of this count. After one wrong number, those
    /// that go on from it are none either.
    #[inline(always)]
    pub(in crate::replay) fn fits(&self, header: &Header, written: u32, count: u32) -> bool {
        let follows = match self.last_written {
            Some(last) => written == last + 1,
            None => header.kind == Kind::Study,
        };
        follows || written == header.turn_number(count)
    }

    #[inline(always)]
    pub(in crate::replay) fn note(&mut self, written: Option<u32>) {
        if written.is_some() {
            self.last_written = written;
        }
    }
}
