//! The turn list: deals, turns, prose and warnings, in the log's order.

use crate::analysis::{Review, TurnReview};
use crate::replay::{Annotation, Block, Diagnostic, Frame, Game};
use crate::report::prose::{self, UNDER_A_TITLE};
use crate::rules::Step;
use crate::words::analysis::{grade_sign, percent};
use crate::words::{Voice, capitalised, viewer as words};

pub(super) enum Row {
    Heading(String),
    /// HTML.
    Prose(String),
    Turn(TurnRow),
    Warning(String),
}

pub(super) struct TurnRow {
    /// Its place in the game, from 1, which links go by.
    pub count: u32,
    pub number: u32,
    pub colour: &'static str,
    pub summary: String,
    pub note: Option<String>,
    /// The reasons of the moves that are drawn crossed out, the warnings, and the verdict.
    pub remarks: Vec<String>,
    /// The sign of its grade, or nothing.
    pub grade: &'static str,
    pub chances: Option<String>,
    pub captures: bool,
    pub goes_home: bool,
}

pub(super) struct Problem {
    pub heading: String,
    pub excerpt: String,
    pub message: String,
    pub help: Vec<String>,
}

fn turn_row(
    frame: &Frame,
    review: Option<&TurnReview>,
    voice: Voice<'_>,
    warnings: Vec<String>,
) -> TurnRow {
    let mut steps = frame.turn.play.legal_move().into_iter().flat_map(|legal| legal.steps());
    let reasons = frame.annotations.iter().filter_map(|annotation| match annotation {
        Annotation::Illegal { seat, card, intent, refusal } => {
            Some(format!("✗ {}", voice.crossed_out(*seat, card.rank, intent, *refusal)))
        }
        _ => None,
    });
    let verdict = review.and_then(|review| review.verdict.as_ref());
    let chances = |review: &TurnReview| {
        let each =
            voice.header.players.iter().map(|seat| {
                format!("{} {}", voice.label(seat), percent(review.after[seat.index()]))
            });
        each.collect::<Vec<_>>().join(" · ")
    };
    TurnRow {
        count: frame.turn.number,
        number: voice.header.turn_number(frame.turn.number),
        colour: voice.header.rules.board.colour(frame.turn.seat).name(crate::Lang::En),
        summary: voice.turn(frame),
        note: frame.note.clone(),
        remarks: reasons
            .chain(warnings)
            .chain(verdict.and_then(|verdict| voice.verdict(verdict)))
            .collect(),
        grade: verdict.and_then(|verdict| verdict.grade).map_or("", |(grade, _)| grade_sign(grade)),
        chances: review.map(chances),
        captures: steps.clone().any(|step| step.captured.is_some()),
        goes_home: steps.any(Step::enters_home),
    }
}

pub(super) fn rows(game: &Game, review: Option<&Review>, voice: Voice<'_>) -> Vec<Row> {
    let mut warnings = game.outcome.diagnostics.iter().filter(|found| !found.is_error()).peekable();
    // A warning goes with the turn on or above its line.
    let mut warnings_above = |next_turn: usize| -> Vec<String> {
        let line = game.frames.get(next_turn).map_or(u64::MAX, |frame| frame.turn.line);
        let say = |found: &Diagnostic| {
            words::warning(voice.lang, found.line, &voice.problem(&found.problem).in_one_line())
        };
        std::iter::from_fn(|| warnings.next_if(|found| found.line < line)).map(say).collect()
    };
    let prose = |text: &str| Row::Prose(prose::html(text, UNDER_A_TITLE));
    let mut rows: Vec<Row> = warnings_above(0)
        .into_iter()
        .map(Row::Warning)
        .chain(game.introduction.as_deref().map(prose))
        .collect();
    for block in &game.blocks {
        match *block {
            Block::Prose(ref text) => rows.push(prose(text)),
            Block::Turn(index) => {
                let frame = &game.frames[index];
                rows.extend(
                    frame.opens_deal().then(|| Row::Heading(voice.deal_heading(&frame.before))),
                );
                rows.push(Row::Turn(turn_row(
                    frame,
                    review.map(|review| &review.turns[index]),
                    voice,
                    warnings_above(index + 1),
                )));
            }
            Block::Figure(_) | Block::Answer | Block::AnswerPicture => {}
        }
    }
    rows
}

pub(super) fn errors(game: &Game, voice: Voice<'_>) -> Vec<Problem> {
    let errors =
        game.outcome.diagnostics.iter().filter(|found| found.is_error()).map(|error| Problem {
            heading: format!(
                "{} [{}]",
                voice.error_heading(error.line),
                error.problem.code().name()
            ),
            excerpt: error.excerpt.clone(),
            message: capitalised(&voice.problem(&error.problem).in_one_line()),
            help: error.hints.iter().map(|hint| capitalised(&voice.hint(hint))).collect(),
        });
    errors.collect()
}
