//! The pages of the app's folder, which are written when it is built.

use serde::Serialize;

use crate::app::lesson::Medium;
use crate::app::rules::{Book, page_for_screens, usual_book};
use crate::diagram::Theme;
use crate::notation::Lang;
use crate::play::Setup;
use crate::replay::Game;
use crate::report::page::{Texts, app_page};
use crate::report::{Illustrator, Subject};
use crate::source::GameText;

const ON_THE_COVER: &str = "study\nplace red R12 B4 H4\nplace blue B9 G2\nplace green G18 Y7\n\
    place yellow Y13\nplace orange O5 H4\nplace purple P10";

/// What the app adds to the page.
pub struct Site<'a> {
    /// They come after the page's own, and share their scope.
    pub modules: &'a [&'a str],
    pub style: &'a str,
    /// More lines for the `head`, and for the `body`.
    pub head: &'a str,
    pub body: &'a str,
    /// The names of the folder's other files.
    pub files: serde_json::Value,
}

/// With this the first screens need no engine.
#[derive(Serialize)]
struct Embedded<'a> {
    texts: [Texts; Lang::ALL.len()],
    setup: Setup,
    cover: Option<String>,
    files: &'a serde_json::Value,
}

impl Site<'_> {
    pub fn index_page(&self) -> String {
        let game = Game::replay(&GameText::alone(ON_THE_COVER));
        let cover = Illustrator::new(&game, Lang::En, Theme::wood())
            .map(|illustrator| illustrator.stage.still(&illustrator.picture(Subject::End), true));
        let texts = Lang::ALL.map(Texts::of_app);
        let embedded = Embedded { texts, setup: Setup::usual(), cover, files: &self.files };
        app_page(self.modules, self.style, [self.head, self.body], &embedded)
    }
}

/// The rule book and the course in each language, each with a stem such as `rules-es` and an
/// extension.
pub fn lesson_pages() -> Vec<(String, &'static str, String)> {
    let in_language = |lang: Lang| {
        let course = usual_book(Book::Course, Medium::Exercises, lang);
        [
            (format!("rules-{}", lang.tag()), "html", page_for_screens(Book::Rules, lang)),
            (format!("course-{}", lang.tag()), "json", course),
        ]
    };
    Lang::ALL.into_iter().flat_map(in_language).collect()
}
