//! The replay viewer: one HTML file, in which every position and path is worked out already.

mod catalogue;
mod frames;

mod rows;

use std::borrow::Cow;

use askama::Template;
use base64::Engine;
use sha2::{Digest, Sha256};

use self::rows::{Problem, Row};
use super::pictures::{Illustrator, Subject};
use super::placement::{Placement, game_folder};
use super::review::chart;
use crate::analysis::Review;
use crate::notation::Lang;
use crate::replay::{Game, Outcome};
use crate::source::drawable;
use crate::words::Voice;
use crate::words::viewer::{self as words, Label};

const SCRIPT: &str = include_str!("viewer.js");
const STYLE: &str = include_str!("viewer.css");

#[derive(Template)]
#[template(path = "viewer/page.html", config = ".askama.toml")]
struct Page {
    lang: Lang,
    title: String,
    facts: Vec<String>,
    /// The SVG and the JSON; none if the header is at fault.
    board: Option<(String, String)>,
    chart: Option<String>,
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
    lang: Lang,
    title: &'a str,
    games: &'a [IndexEntry],
}

/// The content security policy, which allows our own script and style, and no request at all.
fn policy() -> String {
    let hash = |text: &str| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text));
    let script = hash(SCRIPT);
    let style = hash(STYLE);
    format!(
        "default-src 'none'; script-src 'sha256-{script}'; style-src 'sha256-{style}'; \
         img-src data:; base-uri 'none'; form-action 'none'"
    )
}

fn rendered(page: impl Template) -> String {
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
        lang,
        title: voice.title(game.outcome.number),
        facts: Vec::new(),
        board: None,
        chart: None,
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
    /// Adds all that needs a sound header: the facts of the game, its board and its chart.
    fn add_board(&mut self, illustrator: &Illustrator<'_>, review: Option<&Review>) {
        let Illustrator { game, voice, stage, .. } = illustrator;
        let frames = frames::frames(illustrator, review);
        self.facts = voice.introduction();
        if let Some(count) = frames.plain_from {
            let number = game.header().turn_number(count);
            self.facts.push(words::plain_from(self.lang, number));
        }
        let skeleton = stage.skeleton(&illustrator.picture(Subject::Turn(0)));
        self.board = Some((skeleton, frames.json));
        self.chart = review.map(|review| stage.small_chart(&chart(game, review, *voice)));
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
    rendered(Index { lang, title, games })
}
