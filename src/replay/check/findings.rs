//! A game's errors and warnings, up to their limit.

use crate::replay::diagnostic::LocatedProblem;
use crate::replay::{Diagnostic, MAX_DIAGNOSTICS};

#[derive(Default)]
pub(super) struct Findings {
    pub diagnostics: Vec<Diagnostic>,
    pub omitted: u64,
    pub first_error_line: Option<u64>,
    pub has_warnings: bool,
}

impl Findings {
    pub(super) fn is_full(&self) -> bool {
        self.diagnostics.len() == MAX_DIAGNOSTICS
    }

    pub(super) fn has_error(&self) -> bool {
        self.first_error_line.is_some()
    }

    /// `text_of_line` is asked only if the failure is kept.
    pub(super) fn add<T: AsRef<str>>(
        &mut self,
        failure: LocatedProblem,
        line: u64,
        text_of_line: impl FnOnce() -> T,
    ) {
        if !failure.problem.code().is_error() {
            self.has_warnings = true;
        } else if !self.has_error() {
            self.first_error_line = Some(line);
            self.make_room();
        }
        if self.is_full() {
            self.omitted += 1;
            return;
        }
        let LocatedProblem { problem, span, hints, attempt, .. } = failure;
        let located = Diagnostic::new(problem, line, text_of_line().as_ref(), span);
        self.diagnostics.push(Diagnostic { hints, attempt, ..located });
    }

    /// The first error is always shown, however many warnings came before it.
    fn make_room(&mut self) {
        if self.is_full() {
            self.diagnostics.pop();
            self.omitted += 1;
        }
    }

    pub(super) fn withdraw_from(&mut self, line: u64) {
        self.diagnostics.retain(|warning| warning.line < line);
    }
}
