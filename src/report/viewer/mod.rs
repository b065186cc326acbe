//! The replay viewer: one HTML file, in which every position and path is worked out already.

mod assets;
mod builder;
mod catalogue;
mod data;
mod frames;
mod marked;
mod report;
mod rows;
mod seats;

use std::borrow::Cow;
use std::sync::LazyLock;

use askama::Template;

pub(super) use self::assets::Assets;
pub(super) use self::builder::Builder;
pub(super) use self::data::Data;
use self::frames::Lesson;
use self::report::Report;
use self::rows::{LessonRow, Problem, Row};
use super::pictures::{Illustrator, Subject};
use super::placement::{Placement, game_folder};
use crate::analysis::Review;
use crate::notation::Lang;
use crate::replay::{Game, Outcome};
use crate::source::drawable;
use crate::words::Voice;
use crate::words::analysis::review_headings;
use crate::words::viewer::{self as words, Label};

static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let modules = [
        include_str!("chart.js"),
        include_str!("gestures.js"),
        include_str!("save.js"),
        include_str!("unpack.js"),
        include_str!("viewer.js"),
    ];
    Assets::with_board(&modules, &[include_str!("viewer.css"), include_str!("report.css")])
});

#[derive(Template)]
#[template(path = "viewer/page.html", config = ".askama.toml")]
struct Page {
    assets: &'static Assets,
    lang: Lang,
    title: String,
    facts: Vec<String>,
    /// The SVG and the packed data; none if the header is at fault.
    board: Option<(String, String)>,
    report: Option<Report>,
    lessons: Vec<LessonRow>,
    turns: usize,
    opening_number: u32,
    opening: String,
    has_known_hands: bool,
    rows: Vec<Row>,
    errors: Vec<Problem>,
    result: String,
    /// Whether the folder above has an index of games.
    has_index: bool,
}

#[derive(Template)]
#[template(path = "viewer/index.html", config = ".askama.toml")]
struct Index<'a> {
    assets: &'static Assets,
    lang: Lang,
    title: &'a str,
    games: &'a [IndexEntry],
}

pub(super) fn rendered(page: impl Template) -> String {
    let html = page.render().unwrap_or_default();
    match drawable(&html) {
        Cow::Owned(cleaned) => cleaned,
        Cow::Borrowed(_) => html,
    }
}

pub(super) fn viewer(
    game: &Game,
    illustrator: Option<&Illustrator<'_>>,
    review: Option<&Review>,
    lang: Lang,
    placement: Placement,
) -> String {
    let voice = Voice::new(game.header(), lang);
    let mut page = Page {
        assets: &ASSETS,
        lang,
        title: voice.title(game.outcome.number),
        facts: Vec::new(),
        board: None,
        report: None,
        lessons: Vec::new(),
        turns: game.frames.len(),
        opening_number: game.header().turn_number(0),
        opening: game.opening().map(|table| voice.opening_caption(table)).unwrap_or_default(),
        has_known_hands: has_known_hands(game),
        rows: rows::rows(game, review, voice),
        errors: rows::errors(game, voice),
        result: voice.result(&game.outcome),
        has_index: placement == Placement::AmongOthers,
    };
    if let Some(illustrator) = illustrator {
        page.add_board(illustrator, review);
    }
    rendered(page)
}

impl Page {
    /// Adds all that needs a sound header: the facts of the game, its board and its report.
    fn add_board(&mut self, illustrator: &Illustrator<'_>, review: Option<&Review>) {
        let Illustrator { game, voice, stage, .. } = illustrator;
        let lessons = frames::lessons(game, review);
        let frames = frames::frames(illustrator, &lessons);
        self.facts = voice.introduction();
        if let Some(count) = frames.plain_from {
            let number = game.header().turn_number(count);
            self.facts.push(words::plain_from(self.lang, number));
        }
        let skeleton = stage.skeleton(&illustrator.picture(Subject::Turn(0)));
        self.board = Some((skeleton, frames.packed));
        self.report = review.map(|review| report::report(game, review, *voice));
        let row_of = |lesson: &Lesson<'_>| rows::lesson_row(game, lesson, *voice);
        self.lessons = lessons.iter().map(row_of).collect();
    }
}

fn has_known_hands(game: &Game) -> bool {
    let mut tables = game.frames.iter().map(|frame| &frame.before).chain(&game.outcome.table);
    tables.any(|table| table.players().iter().any(|seat| table.hand(seat).is_known()))
}

/// One game on the index page of a file of several.
pub(crate) struct IndexEntry {
    folder: String,
    number: u64,
    title: String,
    result: String,
    is_valid: bool,
}

impl IndexEntry {
    pub(crate) fn new(outcome: &Outcome, lang: Lang) -> Self {
        let voice = Voice::new(&outcome.header, lang);
        let number = outcome.number;
        Self {
            folder: game_folder(number),
            number,
            title: voice.title(number),
            result: voice.result(outcome),
            is_valid: outcome.is_valid(),
        }
    }
}

pub(crate) fn index_page(title: &str, games: &[IndexEntry], lang: Lang) -> String {
    rendered(Index { assets: &ASSETS, lang, title, games })
}
