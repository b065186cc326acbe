//! Tells the writer of a chat or a sheet that it can be made into a log.

use crate::replay::{Code, Diagnostic, Hint};
use crate::source::GameText;
use crate::source::notes::layout_to_import;

/// The hint takes the place of the first error's others, which would send the reader astray.
pub(super) fn point_to_import(game: &GameText, names: &[String], diagnostics: &mut [Diagnostic]) {
    let first_error = diagnostics.iter_mut().find(|found| found.problem.code().is_error());
    if let Some(error) = first_error
        && game.number == 1
        && matches!(error.problem.code(), Code::Syntax | Code::Header | Code::UnknownPlayer)
        && let Some(layout) = layout_to_import(&game.bytes, names)
    {
        error.hints = vec![Hint::Import(layout)];
    }
}
