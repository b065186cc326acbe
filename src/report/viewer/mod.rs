//! The replay viewer: one HTML file, in which every position and path is worked out already.

mod frames;
mod marbles;
mod rows;

use std::borrow::Cow;

use askama::Template;
use base64::Engine;
use sha2::{Digest, Sha256};

use self::rows::{Problem, Row};
use super::{Illustrator, Subject};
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
    has_index: bool,
}

#[derive(Template)]
#[template(path = "viewer/index.html", config = ".askama.toml")]
struct Index<'a> {
    lang: Lang,
    title: &'a str,
    games: &'a [IndexEntry],
}

/// Allows our own script and style, and no request at all.
fn policy() -> String {
    let hash = |text: &str| base64::engine::general_purpose::STANDARD.encode(Sha256::digest(text));
    format!(
        "default-src 'none'; script-src 'sha256-{}'; style-src 'sha256-{}'; img-src data:; base-uri 'none'; form-action 'none'",
        hash(SCRIPT),
        hash(STYLE)
    )
}

fn rendered(page: impl Template) -> String {
    let html = page.render().unwrap_or_default();
    match drawable(&html) {
        Cow::Owned(cleaned) => cleaned,
        Cow::Borrowed(_) => html,
    }
}

/// `has_index` tells whether the folder above has an index of games.
pub(super) fn viewer(
    game: &Game,
    illustrator: Option<&Illustrator<'_>>,
    review: Option<&Review>,
    lang: Lang,
    has_index: bool,
) -> String {
    let voice = Voice::new(game.header(), lang);
    let mut facts = Vec::new();
    let board = illustrator.map(|illustrator| {
        let frames = frames::frames(illustrator, review);
        facts = voice.introduction();
        if let Some(count) = frames.plain_from {
            facts.push(words::plain_from(lang, game.header().turn_number(count)));
        }
        (illustrator.stage.skeleton(&illustrator.picture(Subject::Turn(0))), frames.json)
    });
    let mut tables = game.frames.iter().map(|frame| &frame.before).chain(&game.outcome.table);
    rendered(Page {
        lang,
        title: voice.title(game.outcome.number),
        facts,
        board,
        chart: illustrator
            .zip(review)
            .map(|(illustrator, review)| illustrator.stage.small_chart(&illustrator.chart(review))),
        turns: game.frames.len(),
        opening_number: game.header().turn_number(0),
        opening: game.opening().map(|table| voice.opening_caption(table)).unwrap_or_default(),
        has_known_hands: tables
            .any(|table| table.players().iter().any(|seat| table.hand(seat).is_known())),
        rows: rows::rows(game, review, voice),
        errors: rows::errors(game, voice),
        result: voice.result(&game.outcome),
        has_index,
    })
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
        let (voice, number) = (Voice::new(&outcome.header, lang), outcome.number);
        let folder = super::folder::game_folder(number);
        Self {
            folder,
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
