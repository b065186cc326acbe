//! How a game's replay ended.

use super::{Diagnostic, Header, HeaderFault, Problem};
use crate::notation::Lang;
use crate::rules::{Seat, Table};

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Outcome {
    /// The game's number in its file.
    pub number: u64,
    pub(crate) header: Header,
    /// The header's or, if that is too broken to say, that of the words.
    pub(super) lang: Option<Lang>,
    /// As the replay left it; none if the header is at fault.
    pub(crate) table: Option<Table>,
    pub(crate) turns: u32,
    /// In line order.
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// How many more there were.
    pub(crate) omitted: u64,
    pub(crate) first_error_line: Option<u64>,
    pub(crate) has_warnings: bool,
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

    /// Whether only a `result` line says who won.
    pub(crate) fn is_winner_declared(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_winner_declared)
    }

    pub(crate) fn lang(&self) -> Option<Lang> {
        self.lang
    }
}
