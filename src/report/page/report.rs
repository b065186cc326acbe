//! What an analysis opens on: what each player did well and worst, the chart, and the turning points.

use askama::Template;

use super::colour::colour_id;
use super::steps::{better_address, turn_address};
use crate::analysis::{Graded, Review};
use crate::diagram::{Reading, Series, tick_step};
use crate::evaluation::Grade;
use crate::notation::Lang;
use crate::replay::Game;
use crate::report::review::{chart, praise, signed_points};
use crate::rules::Seat;
use crate::words::analysis::{counted_grade, grade, grade_sign, points, review_headings};
use crate::words::page::{Label, best_moves};
use crate::words::{Coach, Voice};

const WORST_MOVES: usize = 3;
/// So many turn numbers fit under the chart on a phone.
const MOST_TICKS: usize = 6;
/// A mark stands this many pixels off its line, or it would hide the step of a deal just before it.
const MARK_OFFSET: i32 = 21;
/// Beyond this chance there is no room for a mark above the line.
const HIGH_CHANCE: f32 = 0.65;

/// Coordinates are percentages of the plot, from its top left corner.
struct Line {
    colour: &'static str,
    name: String,
    /// Path data: what the moves did, and what the deals did.
    moves: String,
    deals: String,
}

struct Mark {
    colour: &'static str,
    address: String,
    x: String,
    y: String,
    /// In pixels, down from the point to the sign.
    offset: i32,
    sign: &'static str,
    title: String,
}

/// A turn that the report leads to.
struct Link {
    address: String,
    number: u32,
    colour: &'static str,
    sign: &'static str,
    text: String,
}

struct PlayerReport {
    colour: &'static str,
    name: String,
    best_moves: String,
    /// How many moves have each grade, and what so many are called.
    graded: Vec<(u32, &'static str)>,
    loss: String,
    luck: String,
    /// What they did well, with the address of its turn if it has one.
    praise: Vec<(Option<String>, String)>,
    /// The worst first.
    worst: Vec<Link>,
    others: Vec<Link>,
}

#[derive(Template)]
#[template(path = "page/chart.html", config = ".askama.toml")]
struct Chart {
    lang: Lang,
    lines: Vec<Line>,
    /// Path data for an upright band at each deal.
    deals: String,
    marks: Vec<Mark>,
    /// A place across, and a turn's number.
    ticks: Vec<(String, usize)>,
}

#[derive(Template)]
#[template(path = "page/report.html", config = ".askama.toml")]
struct Report {
    lang: Lang,
    result: String,
    players: Vec<PlayerReport>,
    turning_points: Vec<Link>,
}

struct Reporter<'a> {
    game: &'a Game,
    review: &'a Review,
    voice: Voice<'a>,
}

fn down(chance: f32) -> String {
    format!("{:.1}", 100.0 - chance * 100.0)
}

pub(super) fn chart_html(game: &Game, review: &Review, voice: Voice<'_>) -> String {
    let reporter = Reporter { game, review, voice };
    let mistakes = review.graded().filter(|graded| graded.grade >= Grade::Mistake);
    let first_number = game.header().turn_number(0) as usize;
    let ticks = (0..=game.frames.len()).step_by(tick_step(game.frames.len(), MOST_TICKS));
    let chart = chart(game, review, voice);
    let chart = Chart {
        lang: voice.lang,
        lines: chart.series.iter().map(|series| reporter.line(series)).collect(),
        deals: reporter.path(chart.deals().map(|turn| [(turn, 0.0), (turn, 1.0)])),
        marks: mistakes.map(|graded| reporter.mark(&graded)).collect(),
        ticks: ticks.map(|turn| (reporter.across(turn), first_number + turn)).collect(),
    };
    chart.render().unwrap_or_default()
}

pub(super) fn report_html(game: &Game, review: &Review, voice: Voice<'_>) -> String {
    let reporter = Reporter { game, review, voice };
    let turning_points = review.turning_points().into_iter();
    let report = Report {
        lang: voice.lang,
        result: voice.page_result(&game.outcome),
        players: game.header().players.iter().map(|seat| reporter.player(seat)).collect(),
        turning_points: turning_points.map(|index| reporter.turning_point(index)).collect(),
    };
    report.render().unwrap_or_default()
}

impl Reporter<'_> {
    fn across(&self, turn: usize) -> String {
        format!("{:.1}", 100.0 * turn as f32 / self.game.frames.len().max(1) as f32)
    }

    fn path(&self, pieces: impl IntoIterator<Item = impl AsRef<[Reading]>>) -> String {
        let point = |&(turn, chance): &Reading| format!("{},{}", self.across(turn), down(chance));
        let mut data = String::new();
        for piece in pieces {
            let points: Vec<String> = piece.as_ref().iter().map(point).collect();
            data += &format!("M{}", points.join(" "));
        }
        data
    }

    fn line(&self, series: &Series) -> Line {
        Line {
            colour: colour_id(self.voice, series.seat),
            name: self.voice.label(series.seat),
            moves: self.path(series.stretches()),
            deals: self.path(series.steps()),
        }
    }

    fn mark(&self, graded: &Graded<'_>) -> Mark {
        let turn = self.game.frames[graded.index].turn;
        let number = self.game.header().turn_number(turn.number);
        let how_bad = grade(self.voice.lang, graded.grade);
        let chance = self.review.turns[graded.index].after[turn.seat.index()];
        Mark {
            colour: colour_id(self.voice, turn.seat),
            address: better_address(graded.index + 1),
            x: self.across(graded.index + 1),
            y: down(chance),
            offset: if chance > HIGH_CHANCE { MARK_OFFSET } else { -MARK_OFFSET },
            sign: grade_sign(graded.grade),
            title: format!("{number}. {}: {how_bad}", self.voice.label(turn.seat)),
        }
    }

    fn fault(&self, graded: &Graded<'_>) -> Link {
        let frame = &self.game.frames[graded.index];
        Link {
            address: better_address(graded.index + 1),
            number: self.game.header().turn_number(frame.turn.number),
            colour: colour_id(self.voice, frame.turn.seat),
            sign: grade_sign(graded.grade),
            text: Coach::of_turn(self.voice, self.game, frame)
                .mistake(graded.verdict)
                .unwrap_or_default(),
        }
    }

    fn player(&self, seat: Seat) -> PlayerReport {
        let totals = self.review.player(self.game, seat);
        let is_own = |graded: &Graded<'_>| self.game.frames[graded.index].turn.seat == seat;
        let mut graded: Vec<Graded<'_>> = self.review.graded().filter(is_own).collect();
        graded.sort_by(|one, other| other.verdict.loss.total_cmp(&one.verdict.loss));
        let mut worst: Vec<Link> = graded.iter().map(|graded| self.fault(graded)).collect();
        let others = worst.split_off(worst.len().min(WORST_MOVES));
        let praise = praise(self.game, self.review, self.voice, seat).into_iter();
        let named = |(moves, grade)| (moves, counted_grade(self.voice.lang, grade, moves));
        PlayerReport {
            praise: praise
                .map(|said| (said.turn.map(|index| turn_address(index + 1)), said.text))
                .collect(),
            colour: colour_id(self.voice, seat),
            name: self.voice.subject(seat),
            best_moves: best_moves(self.voice.lang, totals.best_moves, totals.choices),
            graded: totals.graded.into_iter().zip(Grade::ALL).map(named).collect(),
            loss: points(totals.loss),
            luck: signed_points(totals.luck),
            worst,
            others,
        }
    }

    fn turning_point(&self, index: usize) -> Link {
        let frame = &self.game.frames[index];
        Link {
            address: turn_address(index + 1),
            number: self.game.header().turn_number(frame.turn.number),
            colour: colour_id(self.voice, frame.turn.seat),
            sign: "",
            text: self.voice.turning_point(frame, &self.review.turns[index]),
        }
    }
}
