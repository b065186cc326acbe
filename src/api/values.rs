//! The plain values that the library hands out.

use crate::notation::Lang;
use crate::replay::Outcome;
use crate::words::Voice;

/// Where the marbles are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position(pub(super) Vec<(&'static str, Vec<String>)>);

impl Position {
    /// The playing colours, in English and in the board's order.
    pub fn players(&self) -> Vec<&'static str> {
        self.0.iter().map(|&(colour, _)| colour).collect()
    }

    /// A colour's marbles that are off the bench: track holes such as `blue8` in board order,
    /// then `home1` to `home4`.
    pub fn marbles(&self, colour: &str) -> &[String] {
        match self.0.iter().find(|(player, _)| *player == colour) {
            Some((_, marbles)) => marbles,
            None => &[],
        }
    }
}

/// A move that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// The rank: `A`, `2` to `10`, `J`, `Q` or `K`.
    pub card: &'static str,
    /// The move in canonical English, such as `out` or `R14-H3 B3xB5`.
    pub text: String,
    /// The position that it leads to.
    pub position: Position,
}

/// An error or a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// False for a warning.
    pub is_error: bool,
    /// A stable name, such as `home-jump`.
    pub code: &'static str,
    /// From the file's start, counted from 1.
    pub line: u64,
    /// In characters, counted from 1.
    pub column: usize,
    /// The rule, and the facts of the case.
    pub message: String,
    /// What might mend it.
    pub help: Vec<String>,
}

impl Diagnostic {
    pub(crate) fn all(outcome: &Outcome, lang: Lang) -> Vec<Self> {
        let voice = Voice::new(&outcome.header, lang);
        let public = outcome.diagnostics.iter().map(|diagnostic| Self {
            is_error: diagnostic.is_error(),
            code: diagnostic.problem.code().name(),
            line: diagnostic.line,
            column: diagnostic.column,
            message: voice.problem(&diagnostic.problem).in_one_line(),
            help: diagnostic.hints.iter().map(|hint| voice.hint(hint)).collect(),
        });
        public.collect()
    }
}
