//! Resolves a game's statements against a `Table`, and pushes what happens to a `Sink`.

mod advice;
mod diagnostic;
mod game;
mod header;
mod history;
mod names;
mod nearest;
mod numbering;
mod pictures;
mod play;
mod problem;
mod quick;
mod reader;
mod record;

pub(crate) use diagnostic::{Attempt, Diagnostic, Hint, TurnReason, Whereabouts};
pub(crate) use game::{Block, Frame, Game, Pictured};
pub(crate) use header::{Header, HeaderLine};
pub(crate) use nearest::closest;
pub(crate) use problem::{Code, HeaderFault, Limit, Misplaced, Problem};
pub(crate) use record::{Annotation, Record, Sink, Turn};

use crate::notation::Lang;
use crate::rules::{Seat, Table};
use crate::source::GameText;

pub(crate) const MAX_TURNS: u32 = 100_000;
pub(crate) const MAX_DRAWINGS: usize = 200;
pub(crate) const MAX_DIAGNOSTICS: usize = 100;

/// How a game's replay ended.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    /// The game's number in its file.
    pub number: u64,
    pub header: Header,
    /// As the replay left it; none if the header is at fault.
    pub table: Option<Table>,
    pub turns: u32,
    /// In line order.
    pub diagnostics: Vec<Diagnostic>,
    /// How many more there were.
    pub omitted: u64,
    pub first_error_line: Option<u64>,
    pub has_warnings: bool,
    /// The first line that seems to be in an encoding that we do not read.
    pub misread_line: Option<u64>,
}

impl Outcome {
    pub(crate) fn is_valid(&self) -> bool {
        self.first_error_line.is_none()
    }

    pub(crate) fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|diagnostic| diagnostic.is_error())
    }

    /// False for a file that is not text, or has no statement of a game.
    pub(crate) fn holds_game(&self) -> bool {
        let says_not = |error: &Diagnostic| {
            matches!(error.problem, Problem::NotText(_) | Problem::Header(HeaderFault::NoGame))
        };
        !self.diagnostics.iter().any(says_not)
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        self.table.as_ref().and_then(Table::winner)
    }

    pub(crate) fn lang(&self) -> Option<Lang> {
        self.header.lang
    }
}

pub(crate) fn replay(text: &GameText, sink: &mut impl Sink) -> Outcome {
    let mut outcome = reader::Replayer::new(text, sink).run();
    // Keeping every marble's history would slow down valid games, so a failed one is read again.
    if let Some(error) = outcome.diagnostics.iter_mut().find(|diagnostic| diagnostic.is_error())
        && let Some(mut history) = history::History::wanted_for(error)
    {
        reader::Replayer::new(text, &mut history).run();
        error.hints.extend(history.hint(&outcome.header.rules.board));
    }
    outcome
}

pub(crate) fn check(text: &GameText) -> Outcome {
    replay(text, &mut ())
}
