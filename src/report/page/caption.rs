//! What the page says of each step. It names no line of the log, no error's code and no command.

use serde::Serialize;

use crate::notation::{Hidden, Lang};
use crate::replay::{Annotation, Diagnostic, Frame, Game, Hint, Problem, Slip, marked_text};
use crate::report::pictures::is_hidden;
use crate::words::page::{Label, line_of_log, quoted, warning};
use crate::words::{Voice, capitalised};

#[derive(Serialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Style {
    Plain,
    Prompt,
    Soft,
    Note,
    Remark,
    Deal,
    /// The key to the two moves of a comparison.
    Solid,
    Dashed,
    /// It is folded away.
    Detail,
    Link,
}

#[derive(Serialize, Clone)]
pub(crate) struct Line {
    pub style: Style,
    pub text: String,
    /// That of the step to which a link leads.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
}

impl Style {
    pub(crate) fn line(self, text: impl Into<String>) -> Line {
        Line { style: self, text: text.into(), address: None }
    }
}

impl Line {
    pub(super) fn link(text: impl Into<String>, address: String) -> Self {
        Self { address: Some(address), ..Style::Link.line(text) }
    }
}

/// A terminal's message, with quotation marks for its backticks.
pub(crate) fn without_code(message: &str, lang: Lang) -> String {
    let pieces = message.split('`').enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 1 { quoted(lang, piece) } else { piece.to_owned() })
        .collect()
}

pub(crate) fn sentence(message: &str, lang: Lang) -> String {
    let stop = if message.ends_with('?') { "" } else { "." };
    without_code(&capitalised(message), lang) + stop
}

pub(super) fn crossed_out_reasons(frame: &Frame, voice: Voice<'_>) -> Vec<Line> {
    let mut reasons = Vec::new();
    for annotation in &frame.annotations {
        if let Annotation::Illegal { seat, refusal, .. } = *annotation
            && !is_hidden(&frame.annotations, Hidden::Reasons)
        {
            reasons.push(Style::Remark.line(format!("✗ {}", voice.why_not(seat, refusal))));
        }
    }
    reasons
}

/// A warning goes with the turn on or above its line. `turns` counts those, so 0 is the opening.
pub(super) fn warnings(game: &Game, turns: usize, voice: Voice<'_>) -> Vec<Line> {
    let diagnostics = &game.outcome.diagnostics;
    let above_turn = |index: usize| {
        let line = game.frames.get(index).map_or(u64::MAX, |frame| frame.turn.line);
        diagnostics.partition_point(|found| found.line < line)
    };
    let own = &diagnostics[turns.checked_sub(1).map_or(0, above_turn)..above_turn(turns)];
    let line = |found: &Diagnostic| {
        let message = match found.problem {
            // A terminal tells how to take the mark off.
            Problem::MarkedLine => {
                voice.may_be_a_turn(marked_text(&found.excerpt).unwrap_or_default())
            }
            _ => without_code(&voice.problem(&found.problem).in_one_line(), voice.lang),
        };
        Style::Remark.line(warning(voice.lang, &message))
    };
    own.iter().filter(|found| !found.is_error()).map(line).collect()
}

/// The other hints tell how to write or to run something, or name a line.
fn is_for_a_reader(hint: &Hint) -> bool {
    matches!(
        hint,
        Hint::DidYouMean(_)
            | Hint::PlayersAre
            | Hint::NameForColour(..)
            | Hint::Colours
            | Hint::PlayableRanks { .. }
            | Hint::Holds { .. }
            | Hint::MarblesAt { .. }
            | Hint::WhyTurn { .. }
            | Hint::WaitsForRound(_)
            | Hint::HasNoCards { .. }
    )
}

/// For each turn where the slip may be: how many turns the log has down to it, and a sentence.
pub(super) fn suspects(game: &Game, voice: Voice<'_>) -> Vec<(usize, String)> {
    let hints = game.outcome.first_error().into_iter().flat_map(|error| &error.hints);
    let mut found = Vec::new();
    for hint in hints {
        let Hint::Suspect(suspect) = hint else { continue };
        let index = game.frames.partition_point(|frame| frame.turn.line < suspect.line);
        let is_of_header = matches!(suspect.slip, Slip::Board | Slip::Dealer | Slip::Rule(_));
        found.push((
            if is_of_header { 0 } else { index + 1 },
            voice.suspected_turn(suspect, index as u32 + 1),
        ));
    }
    found
}

/// `suspects` come before the lesser help.
pub(super) fn error(error: &Diagnostic, suspects: Vec<Line>, voice: Voice<'_>) -> Vec<Line> {
    let lang = voice.lang;
    let message = sentence(&voice.problem(&error.problem).in_one_line(), lang);
    let mut lines = vec![Style::Remark.line(message)];
    if !error.excerpt.trim().is_empty() {
        let written =
            format!("{} {}", Label::LogSays.text(lang), quoted(lang, error.excerpt.trim()));
        lines.push(Style::Soft.line(written));
    }
    lines.extend(suspects);
    let hints = error.hints.iter().filter(|hint| is_for_a_reader(hint));
    lines.extend(hints.map(|hint| Style::Soft.line(sentence(&voice.hint(hint), lang))));
    lines.push(Style::Detail.line(line_of_log(lang, error.line)));
    lines
}
