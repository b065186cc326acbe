//! The turn list: deals, turns, prose and warnings, in the log's order.

use super::frames::Lesson;
use super::marked::Marked;
use crate::analysis::{Grade, Review, TurnReview};
use crate::markdown::html_in_list;
use crate::notation::{Hidden, Lang};
use crate::replay::{Annotation, Block, Diagnostic, Frame, Game};
use crate::report::pictures::is_hidden;
use crate::report::review::sign_of;
use crate::rules::{Seat, Step};
use crate::words::analysis::percent;
use crate::words::{Coach, Voice, capitalised, viewer as words};

pub(super) enum Row {
    Heading(String),
    /// What a deal did to the chances. It stands just above the deal's first turn.
    Deal(String),
    /// HTML.
    Prose(String),
    Turn(TurnRow),
    /// Its heading and its note. The rows down to its end stand inside it.
    Variation(String, Option<String>),
    EndOfVariation,
    Warning(Marked),
}

pub(super) struct TurnRow {
    /// What its link says, such as `turn-3` or `variation-1`. Each kind is counted from 1.
    pub address: String,
    pub number: u32,
    pub colour: &'static str,
    pub summary: String,
    pub note: Option<String>,
    /// The reasons of the moves that are drawn crossed out, the warnings, and the verdict.
    pub remarks: Vec<Marked>,
    /// The sign of its grade, or nothing.
    pub grade: &'static str,
    /// The address of the better move, if it has a grade.
    pub better: Option<String>,
    pub is_mistake: bool,
    /// Each player's colour and chance after the turn.
    pub chances: Option<String>,
    pub captures: bool,
    pub goes_home: bool,
}

pub(super) struct Problem {
    pub heading: String,
    pub excerpt: String,
    pub message: Marked,
    pub help: Vec<Marked>,
}

/// The captions of a lesson's two frames.
pub(super) struct LessonRow {
    pub address: String,
    pub fault: String,
    /// What the solid arrow is, and what the dashed one.
    pub key: [String; 2],
    pub summary: String,
}

pub(super) fn turn_address(count: u32) -> String {
    format!("turn-{count}")
}

pub(super) fn better_address(count: u32) -> String {
    format!("better-{count}")
}

pub(super) fn colour_class(voice: Voice<'_>, seat: Seat) -> &'static str {
    voice.header.rules.board.colour(seat).name(Lang::En)
}

pub(super) fn lesson_row(game: &Game, lesson: &Lesson<'_>, voice: Voice<'_>) -> LessonRow {
    let coach = Coach::of_turn(voice, game, &lesson.better);
    LessonRow {
        address: better_address(lesson.better.turn.number),
        fault: coach.mistake(lesson.verdict).unwrap_or_default(),
        key: coach.comparison_key(lesson.verdict),
        summary: voice.turn(&lesson.better),
    }
}

fn turn_row(
    game: &Game,
    frame: &Frame,
    review: Option<&TurnReview>,
    voice: Voice<'_>,
    warnings: Vec<String>,
) -> TurnRow {
    let mut remarks = crossed_out_reasons(frame, voice);
    remarks.extend(warnings);
    if let Some(verdict) = review.and_then(|review| review.verdict.as_ref())
        && let Some(text) = Coach::of_turn(voice, game, frame).verdict(verdict)
    {
        remarks.push(text);
    }
    let grade = review.and_then(TurnReview::grade);
    let legal = frame.turn.play.legal_move();
    let any_step = |test: fn(Step) -> bool| legal.is_some_and(|legal| legal.steps().any(test));
    TurnRow {
        address: turn_address(frame.turn.number),
        number: voice.header.turn_number(frame.turn.number),
        colour: colour_class(voice, frame.turn.seat),
        summary: voice.turn(frame),
        note: frame.note.clone(),
        remarks: remarks.into_iter().map(Marked).collect(),
        better: grade.map(|_| better_address(frame.turn.number)),
        is_mistake: grade >= Some(Grade::Mistake),
        grade: review.map_or("", sign_of),
        chances: review.map(|review| chances(review, voice)),
        captures: any_step(|step| step.captured.is_some()),
        goes_home: any_step(Step::enters_home),
    }
}

fn crossed_out_reasons(frame: &Frame, voice: Voice<'_>) -> Vec<String> {
    let mut reasons = Vec::new();
    for annotation in &frame.annotations {
        if let Annotation::Illegal { seat, refusal, .. } = *annotation
            && !is_hidden(&frame.annotations, Hidden::Reasons)
        {
            reasons.push(format!("✗ {}", voice.why_not(seat, refusal)));
        }
    }
    reasons
}

/// As `red=24% blue=76%`, for the script to put beside each name.
fn chances(review: &TurnReview, voice: Voice<'_>) -> String {
    let of_player =
        |seat| format!("{}={}", colour_class(voice, seat), percent(review.after[seat.index()]));
    voice.header.players.iter().map(of_player).collect::<Vec<_>>().join(" ")
}

/// Hands out a game's warnings in line order. A warning goes with the turn on or above its line.
struct Warnings<'a> {
    frames: &'a [Frame],
    /// The diagnostics that are still to come, errors included.
    rest: &'a [Diagnostic],
    voice: Voice<'a>,
}

impl Warnings<'_> {
    /// Takes those above the line of the frame at `index`, or all if there is no such frame.
    fn take_above(&mut self, index: usize) -> Vec<String> {
        let line = self.frames.get(index).map_or(u64::MAX, |frame| frame.turn.line);
        let count = self.rest.iter().take_while(|found| found.line < line).count();
        let (above, rest) = self.rest.split_at(count);
        self.rest = rest;
        let warnings = above.iter().filter(|found| !found.is_error());
        warnings.map(|warning| warning_text(warning, self.voice)).collect()
    }
}

fn warning_text(warning: &Diagnostic, voice: Voice<'_>) -> String {
    let message = voice.problem(&warning.problem).in_one_line();
    words::warning(voice.lang, warning.line, &message)
}

fn prose_row(text: &str) -> Row {
    Row::Prose(html_in_list(text))
}

pub(super) fn rows(game: &Game, review: Option<&Review>, voice: Voice<'_>) -> Vec<Row> {
    let mut warnings = Warnings { frames: &game.frames, rest: &game.outcome.diagnostics, voice };
    let mut rows: Vec<Row> =
        warnings.take_above(0).into_iter().map(Marked).map(Row::Warning).collect();
    if let Some(introduction) = &game.introduction {
        rows.push(prose_row(introduction));
    }
    let mut open_variations = 0;
    for block in &game.blocks {
        match *block {
            Block::Prose(ref text) => rows.push(prose_row(text)),
            Block::Turn(index) => {
                let frame = &game.frames[index];
                if frame.opens_deal() {
                    rows.push(Row::Heading(voice.deal_heading(&frame.before)));
                }
                let deal = review.and_then(|review| review.deal_before(game, index));
                rows.extend(deal.map(|deal| Row::Deal(voice.deal_step(&deal))));
                let turn_review = review.map(|review| &review.turns[index]);
                let turn_warnings = warnings.take_above(index + 1);
                rows.push(Row::Turn(turn_row(game, frame, turn_review, voice, turn_warnings)));
            }
            Block::Variation(index) => {
                let variation = &game.variations[index];
                rows.push(Row::Variation(
                    voice.variation_heading(variation.replaces),
                    variation.note.clone(),
                ));
                open_variations += 1;
            }
            Block::SideTurn(index) => {
                let row = turn_row(game, &game.side_frames[index], None, voice, Vec::new());
                // The buttons that jump to a capture or to a homecoming keep to the main line.
                let address = format!("variation-{}", index + 1);
                rows.push(Row::Turn(TurnRow { address, captures: false, goes_home: false, ..row }));
            }
            Block::EndOfVariation => {
                rows.push(Row::EndOfVariation);
                open_variations -= 1;
            }
            Block::Figure(_) | Block::Answer | Block::AnswerPicture => {}
        }
    }
    rows.extend((0..open_variations).map(|_| Row::EndOfVariation));
    rows
}

pub(super) fn errors(game: &Game, voice: Voice<'_>) -> Vec<Problem> {
    let errors = game.outcome.diagnostics.iter().filter(|found| found.is_error());
    errors.map(|error| problem(error, voice)).collect()
}

fn problem(error: &Diagnostic, voice: Voice<'_>) -> Problem {
    let code = error.problem.code().name();
    Problem {
        heading: format!("{} [{code}]", voice.error_heading(error.line)),
        excerpt: error.excerpt.clone(),
        message: Marked(capitalised(&voice.problem(&error.problem).in_one_line())),
        help: error.hints.iter().map(|hint| Marked(capitalised(&voice.hint(hint)))).collect(),
    }
}
