//! The list of turns, with the deals, prose and errors, in the log's order.

use askama::Template;

use super::caption::{self, Line, Style};
use super::colour::colour_id;
use super::steps::{Narrator, Step};
use crate::markdown::html_in_list;
use crate::replay::{Block, TurnAt};

enum Row<'a> {
    Heading(&'a str),
    /// HTML.
    Prose(String),
    Step {
        address: &'a str,
        number: String,
        grade: &'a str,
        class: &'a str,
        lines: Vec<Line>,
    },
    /// Its heading and its note. The rows down to its end stand inside it.
    Variation(String, Option<&'a str>),
    EndOfVariation,
}

#[derive(Template)]
#[template(path = "page/list.html", config = ".askama.toml")]
struct List<'a> {
    facts: &'a [String],
    rows: Vec<Row<'a>>,
    result: String,
}

/// What a caption says besides these has a row of its own, or is a way to get about.
fn class_of(line: &Line) -> Option<&'static str> {
    match line.style {
        Style::Plain => Some("plain"),
        Style::Soft => Some("soft"),
        Style::Note => Some("note"),
        Style::Remark => Some("remark"),
        _ => None,
    }
}

fn step_row<'a>(step: &'a Step<'_>, number: String, class: &'a str) -> Row<'a> {
    let grade = step.turn.as_ref().map_or("", |turn| turn.grade);
    Row::Step { address: &step.address, number, grade, class, lines: step.caption.clone() }
}

pub(super) fn list(narrator: Narrator<'_>, steps: &[Step<'_>], facts: &[String]) -> String {
    let Narrator { game, voice, .. } = narrator;
    let turn_row = |at: TurnAt| {
        let turn = game.frame(at).turn;
        let number = voice.header.turn_number(turn.number).to_string();
        step_row(&steps[narrator.index(at)], number, colour_id(voice, turn.seat))
    };
    let mut rows = Vec::from_iter(game.introduction.as_deref().map(html_in_list).map(Row::Prose));
    if game.outcome.table.is_some() {
        rows.push(step_row(&steps[0], voice.header.turn_number(0).to_string(), ""));
    }
    let mut open_variations = 0;
    for block in &game.blocks {
        match *block {
            Block::Prose(ref text) => rows.push(Row::Prose(html_in_list(text))),
            Block::Turn(index) => {
                let deal =
                    steps[index + 1].caption.first().filter(|line| line.style == Style::Deal);
                rows.extend(deal.map(|line| Row::Heading(&line.text)));
                rows.push(turn_row(TurnAt::Main(index)));
            }
            Block::Variation(index) => {
                let variation = &game.variations[index];
                let heading = voice.variation_heading(variation.replaces);
                rows.push(Row::Variation(heading, variation.note.as_deref()));
                open_variations += 1;
            }
            Block::SideTurn(index) => {
                let mut row = turn_row(TurnAt::Side(index));
                if let Row::Step { lines, .. } = &mut row {
                    // What stands above the turn's own sentence is in the variation's heading.
                    lines.drain(
                        ..lines.iter().take_while(|line| line.style != Style::Plain).count(),
                    );
                }
                rows.push(row);
            }
            Block::EndOfVariation => {
                rows.push(Row::EndOfVariation);
                open_variations -= 1;
            }
            Block::Figure(_) | Block::Goal | Block::Answer | Block::AnswerPicture => {}
        }
    }
    rows.extend((0..open_variations).map(|_| Row::EndOfVariation));
    for (index, error) in
        game.outcome.diagnostics.iter().filter(|found| found.is_error()).enumerate()
    {
        let suspects = if index == 0 { caption::suspects(game, voice) } else { Vec::new() };
        let suspects = suspects.into_iter().map(|(_, text)| Style::Plain.line(text)).collect();
        let mut lines = caption::error(error, suspects, voice);
        // Whoever mends the log from a page with no script needs the line's number.
        lines
            .iter_mut()
            .filter(|line| line.style == Style::Detail)
            .for_each(|line| line.style = Style::Soft);
        let address = if index == 0 { "error" } else { "" };
        rows.push(Row::Step { address, number: "!".to_owned(), grade: "", class: "broken", lines });
    }
    List { facts, rows, result: voice.page_result(&game.outcome) }.render().unwrap_or_default()
}
