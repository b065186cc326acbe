//! The driver that checks a game. It streams: each line is resolved, stepped and told to a sink,
//! and no record is kept.

mod advice;
mod branches;
mod canvas;
mod checker;
pub(super) mod chronicle;
mod clues;
pub(super) mod context;
mod findings;
mod goals;
mod heading;
mod history;
mod language;
mod move_advice;
mod numbering;
mod placing;
mod play;
mod readable;

mod rough_notes;
mod top;

use checker::Checker;
use history::History;

use super::{Outcome, Sink};
use crate::source::GameText;

pub(crate) fn replay(text: &GameText, sink: &mut dyn Sink) -> Outcome {
    with_history(text, Checker::new(text, Some(sink)).run())
}

pub(crate) fn check(text: &GameText) -> Outcome {
    with_history(text, Checker::new(text, None).run())
}

/// Keeping every marble's history would slow down valid games, so a failed one is read again.
fn with_history(text: &GameText, mut outcome: Outcome) -> Outcome {
    if let Some(error) = outcome.diagnostics.iter_mut().find(|diagnostic| diagnostic.is_error())
        && let Some(mut history) = History::wanted_for(error)
    {
        Checker::new(text, Some(&mut history)).run();
        if let Some(hint) = history.hint(&outcome.header.rules.board) {
            error.hints.push(hint);
        }
    }
    outcome
}
