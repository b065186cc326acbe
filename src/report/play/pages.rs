//! The three pages: the form that begins a game, the table, and the analysis.

use askama::Template;

use super::scene::Scene;
use crate::analysis::{Bot, Review, Rollouts};
use crate::notation::Lang;
use crate::report::placement::Placement;
use crate::report::viewer::{Assets, rendered, viewer};
use crate::rules::{Board, Colour, HouseRule};
use crate::words::capitalised;
use crate::words::explain::rule_text;
use crate::words::play::{Label, bot_strength, saved_in};

const LINK: &str = include_str!("link.js");
const STYLE: &str = include_str!("play.css");

#[derive(Template)]
#[template(path = "play/setup.html", config = ".askama.toml")]
struct SetupPage {
    lang: Lang,
    assets: Assets,
    title: &'static str,
    board: Board,
}

#[derive(Template)]
#[template(path = "play/table.html", config = ".askama.toml")]
struct TablePage<'a> {
    lang: Lang,
    assets: Assets,
    title: String,
    board: String,
    is_recording: bool,
    saved_in: String,
    /// It changes if the page must be loaded anew.
    edition: &'a str,
}

impl SetupPage {
    /// One person and two bots, evenly round the board.
    fn usual_player(&self, section: &usize) -> &'static str {
        match section {
            0 => "person",
            2 | 4 => Bot::Greedy.name(),
            _ => "",
        }
    }
}

pub(crate) fn setup_page(lang: Lang) -> String {
    let assets = Assets::of(&[LINK, include_str!("setup.js")], &[include_str!("setup.css")]);
    let title = Label::NewGame.text(lang);
    rendered(SetupPage { lang, assets: assets.connected(), title, board: Board::default() })
}

pub(crate) fn table_page(scene: &Scene<'_>, file: &str, edition: &str) -> String {
    let modules = [
        LINK,
        include_str!("targets.js"),
        include_str!("controls.js"),
        include_str!("telling.js"),
        include_str!("shifting.js"),
        include_str!("choosing.js"),
        include_str!("play.js"),
    ];
    let voice = scene.illustrator.voice;
    rendered(TablePage {
        lang: voice.lang,
        assets: Assets::with_board(&modules, &[STYLE]).connected(),
        title: voice.title(scene.session.game.outcome.number),
        board: scene.illustrator.stage.skeleton(&scene.plain_picture()),
        is_recording: scene.session.is_recording(),
        saved_in: saved_in(voice.lang, file),
        edition,
    })
}

pub(crate) fn analysis_page(scene: &Scene<'_>, threads: usize) -> String {
    let game = &scene.session.game;
    let review = Review::of(game, Some(Rollouts::DEFAULT), threads, || true);
    let lang = scene.illustrator.voice.lang;
    viewer(game, Some(&scene.illustrator), review.as_ref(), lang, Placement::Alone)
}
