//! The lines above a file's first statement, such as a spreadsheet's heading, which are no part of
//! the game. They get one warning between them.

use crate::notation::Span;
use crate::replay::diagnostic::LocatedProblem;
use crate::replay::resolve::for_passed_over;
use crate::replay::{Header, Problem};

#[derive(Default)]
pub(super) struct SkippedLines {
    count: u64,
    /// It points at the first of them.
    warning: Option<Box<LocatedProblem>>,
}

impl SkippedLines {
    pub(super) fn add(&mut self, header: &Header, line: u64, text: &str) {
        self.count += 1;
        let problem = Problem::SkippedLines(self.count);
        match &mut self.warning {
            Some(warning) => warning.problem = problem,
            None => {
                let warning = problem.at(Span::unindented(text)).on_line(line);
                self.warning = Some(warning.hinting(for_passed_over(header, text)));
            }
        }
    }

    pub(super) fn warning(self) -> Option<Box<LocatedProblem>> {
        self.warning
    }
}
