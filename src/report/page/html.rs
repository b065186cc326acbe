//! The page as a file: saved with a game in it, served with none, or an index of games.

use std::borrow::Cow;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;

use super::assets::{ASSETS, Assets, SHELL};
use super::builder::Hands;
use super::document::{Document, Parts, Reading};
use super::list::list;
use super::steps::{Narrator, turn_address};
use super::texts::Texts;
use crate::analysis::Review;
use crate::notation::Lang;
use crate::replay::{Game, Outcome};
use crate::report::pictures::{Illustrator, Subject};
use crate::report::placement::{Placement, game_folder};
use crate::report::result_card::main_moments;
use crate::source::drawable;
use crate::words::Voice;
use crate::words::page::Label;

/// A picture for a reader whose browser runs no script.
struct Still {
    address: String,
    heading: String,
    svg: String,
    caption: String,
}

/// One game on the index page of a file of several.
pub(crate) struct IndexEntry {
    folder: String,
    number: u64,
    title: String,
    result: String,
    is_valid: bool,
}

#[derive(Template, Default)]
#[template(path = "page/page.html", config = ".askama.toml")]
struct Page<'a> {
    lang: Lang,
    title: &'a str,
    /// Only the app has its own, and more lines for the `head` and the `body`.
    assets: Option<&'a Assets>,
    more: [&'a str; 2],
    /// What it may ask its host for, as parts of a content security policy. A saved page has none.
    requests: Option<&'a str>,
    /// Whether the folder above has an index of games.
    has_index: bool,
    games: &'a [IndexEntry],
    parts: Parts,
    stills: Vec<Still>,
    /// With none, the page has no script.
    packed: Option<String>,
}

#[derive(Serialize)]
struct Embedded<'a> {
    texts: Texts,
    document: Option<Document<'a>>,
}

/// The JSON as one LZ4 block after its length, in Base64. That halves a page, and no text in it can
/// end its `script` element.
fn packed(data: &impl Serialize) -> Option<String> {
    let json = serde_json::to_string(data).ok()?;
    Some(STANDARD.encode(lz4_flex::compress_prepend_size(drawable(&json).as_bytes())))
}

impl Page<'_> {
    fn assets(&self) -> &Assets {
        self.assets.unwrap_or_else(|| &ASSETS)
    }

    fn html(&self) -> String {
        let html = self.render().unwrap_or_default();
        match drawable(&html) {
            Cow::Owned(cleaned) => cleaned,
            Cow::Borrowed(_) => html,
        }
    }
}

/// The last position or the error, and then the main moments.
fn stills(illustrator: &Illustrator<'_>, review: Option<&Review>) -> Vec<Still> {
    let Illustrator { game, voice, stage, .. } = illustrator;
    let last = game.frames.len();
    let moments = main_moments(game, review).into_iter().map(|index| index + 1);
    let counts = [last].into_iter().chain(moments.filter(|&count| count != last));
    let still = |count: usize| {
        let picture = illustrator.untold_picture(Subject::Turn(count), &[]);
        let is_last = count == last;
        let turn = count.checked_sub(1).map(|index| voice.turn(&game.frames[index]));
        Still {
            address: turn_address(count),
            svg: stage.still(&picture, is_last),
            heading: if is_last {
                voice.final_heading().to_owned()
            } else {
                picture.subtitle.unwrap_or_default()
            },
            caption: turn.unwrap_or_default(),
        }
    };
    counts.map(still).collect()
}

/// It has no illustrator if the header is at fault, and then no board.
pub(crate) fn saved_page(
    game: &Game,
    illustrator: Option<&Illustrator<'_>>,
    review: Option<&Review>,
    lang: Lang,
    placement: Placement,
) -> String {
    let voice = Voice::new(game.header(), lang);
    let title = voice.title(game.outcome.number);
    let has_index = placement == Placement::AmongOthers;
    let mut page = Page { lang, title: &title, has_index, ..Page::default() };
    let Some(illustrator) = illustrator else {
        page.parts.list = list(Narrator { game, review, voice, hands: Hands::Open }, &[], &[]);
        return page.html();
    };
    let mut document = Reading { illustrator, review, hands: Hands::Open }.document();
    page.parts = document.parts.take().unwrap_or_default();
    page.stills = stills(illustrator, review);
    page.packed = packed(&Embedded { texts: Texts::new(lang), document: Some(document) });
    page.html()
}

pub(crate) fn served_page(lang: Lang) -> String {
    let packed = packed(&Embedded { texts: Texts::new(lang), document: None });
    let requests = Some("img-src data:; connect-src 'self'");
    Page { lang, title: "TOK", requests, packed, ..Page::default() }.html()
}

/// `log` is that of the game from whose page the workshop is opened.
#[cfg(feature = "cli")]
pub(crate) fn workshop_page(lang: Lang, log: Option<&str>) -> String {
    let packed = packed(&serde_json::json!({"texts": Texts::of_workshop(lang), "log": log}));
    let assets = Assets::of_workshop();
    let requests = Some("img-src data:; connect-src 'self'");
    Page { lang, title: "TOK", assets: Some(&assets), requests, packed, ..Page::default() }.html()
}

pub(crate) fn app_page(
    modules: &[&str],
    style: &str,
    more: [&str; 2],
    data: &impl Serialize,
) -> String {
    let assets = Assets::with_workshop(modules, style);
    // Safari 15.4 has no `worker-src`, and `child-src` stands for both workers and frames.
    let requests =
        Some("img-src 'self' data:; child-src 'self'; connect-src 'self'; manifest-src 'self'");
    Page {
        title: "TOK",
        assets: Some(&assets),
        more,
        requests,
        packed: packed(data),
        ..Page::default()
    }
    .html()
}

impl IndexEntry {
    pub(crate) fn new(outcome: &Outcome, lang: Lang) -> Self {
        let voice = Voice::new(&outcome.header, lang);
        let number = outcome.number;
        Self {
            folder: game_folder(number),
            number,
            title: voice.title(number),
            result: voice.page_result(outcome),
            is_valid: outcome.is_valid(),
        }
    }
}

pub(crate) fn index_page(title: &str, games: &[IndexEntry], lang: Lang) -> String {
    Page { lang, title, games, ..Page::default() }.html()
}
