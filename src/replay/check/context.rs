//! What every part of the checker needs: the game, the place in it, and where to say things.

use std::borrow::Cow;

use super::findings::Findings;
use crate::notation::Span;
use crate::replay::diagnostic::{LocatedProblem, Location};
use crate::replay::{Header, Record, Sink};
use crate::rules::Table;
use crate::source::{GameText, decode_line, lines};

pub(in crate::replay) struct Context<'a> {
    pub game: &'a GameText,
    pub header: Header,
    /// The number of the present line.
    pub line: u64,
    pub(super) findings: Findings,
    /// None if only the outcome is wanted.
    pub sink: Option<&'a mut dyn Sink>,
}

impl<'a> Context<'a> {
    pub(in crate::replay) fn new(game: &'a GameText, sink: Option<&'a mut dyn Sink>) -> Self {
        Self {
            game,
            header: Header::default(),
            line: game.first_line,
            findings: Findings::default(),
            sink,
        }
    }

    pub(in crate::replay) fn here(&self, span: Span) -> Location {
        Location { line: self.line, span }
    }

    #[inline(always)]
    pub(in crate::replay) fn emit(&mut self, record: Record<'_>, table: &Table) {
        if let Some(sink) = &mut self.sink {
            sink.record(record, table);
        }
    }

    /// `present_text` is the present line's. A failure that names another line needs none.
    pub(in crate::replay) fn report(&mut self, failure: LocatedProblem, present_text: &str) {
        let game = self.game;
        match failure.line {
            Some(line) => self.findings.add(failure, line, || text_of_line(game, line)),
            None => self.findings.add(failure, self.line, || present_text),
        }
    }
}

pub(in crate::replay) fn text_of_line(game: &GameText, line: u64) -> Cow<'_, str> {
    let index = (line - game.first_line) as usize;
    decode_line(lines(&game.bytes).nth(index).unwrap_or_default())
}
