//! Formats a game, and makes sure that the result can be read again.

use super::writer::Writer;
use crate::notation::Lang;
use crate::replay::{Outcome, Problem, check, replay};
use crate::source::{GameText, lines};

/// Why a game has no canonical text.
pub(crate) enum FormatError {
    HasErrors,
    /// The game is valid, but this line would not be, as when it grows past a limit.
    WouldBreak {
        line: u64,
        problem: Problem,
    },
}

/// One game's canonical text, with the blank line that parts it from the game before.
pub(crate) fn format(
    text: &GameText,
    lang: Option<Lang>,
) -> (Outcome, Result<String, FormatError>) {
    let (outcome, canonical) = written(text, lang);
    if !outcome.is_valid() {
        return (outcome, Err(FormatError::HasErrors));
    }
    let result = match error_in(&canonical) {
        None => Ok(canonical),
        Some(problem) => Err(FormatError::WouldBreak { line: breaking_line(text, lang), problem }),
    };
    (outcome, result)
}

fn written(text: &GameText, lang: Option<Lang>) -> (Outcome, String) {
    let mut writer = Writer::new(lang);
    let outcome = replay(text, &mut writer);
    (outcome, writer.finish(text.number))
}

fn error_in(canonical: &str) -> Option<Problem> {
    let outcome = check(&GameText::alone(canonical));
    outcome.first_error().map(|error| error.problem.clone())
}

/// The first line with which the game's canonical text has an error.
fn breaking_line(text: &GameText, lang: Option<Lang>) -> u64 {
    let all_lines: Vec<&[u8]> = lines(&text.bytes).collect();
    let is_sound_up_to = |&last: &usize| {
        let beginning = GameText { bytes: all_lines[..=last].join(&b'\n'), ..text.clone() };
        let (_, canonical) = written(&beginning, lang);
        canonical.is_empty() || error_in(&canonical).is_none()
    };
    let indices: Vec<usize> = (0..all_lines.len()).collect();
    text.first_line + indices.partition_point(is_sound_up_to) as u64
}
