//! What one game puts in the replay folder.

use std::ops::RangeInclusive;

use super::game_json::replay_json;
use super::page::saved_page;
use super::pictures::{Illustrator, Subject};
use super::placement::{Placement, game_folder};
use super::review::{chart, comparison, review_json, review_text};
use super::summary::{ALL_TURNS, summary};
use crate::analysis::{Graded, Review};
use crate::diagram::Theme;
use crate::evaluation::Grade;
use crate::notation::{Lang, is_device_name};
use crate::replay::{Game, Pictured};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Picture(Subject),
    Summary,
    Json,
    Viewer,
    Chart,
    /// An index into the game's frames.
    Blunder(usize),
    AnalysisText,
    AnalysisJson,
}

pub(crate) enum Content {
    /// Still to be rendered in the format that its name says.
    Svg(String),
    Text(String),
}

pub(crate) struct ReplayFolder<'a> {
    file: &'a str,
    game: &'a Game,
    review: Option<&'a Review>,
    lang: Lang,
    illustrator: Option<Illustrator<'a>>,
    placement: Placement,
}

/// The names of the files of a game's figures. No figure's own name can hold a dot or a tilde, so
/// the names made with them here clash with none.
pub(crate) fn figure_files(game: &Game, extension: &str) -> Vec<(String, Subject)> {
    let copied_for_answer = game.answer_picture.as_ref().map(|copy| copy.of);
    let mut files = Vec::new();
    for (index, figure) in game.figures.iter().enumerate() {
        let escape = if cfg!(windows) && is_device_name(&figure.name) { "~" } else { "" };
        let stem = format!("{}{escape}", figure.name);
        files.push((format!("{stem}.{extension}"), Subject::Figure(index)));
        if copied_for_answer == Some(Pictured::Figure(index)) {
            files.push((format!("{stem}.answer.{extension}"), Subject::Answer));
        }
    }
    files
}

impl<'a> ReplayFolder<'a> {
    pub(crate) fn new(
        file: &'a str,
        game: &'a Game,
        review: Option<&'a Review>,
        lang: Lang,
        theme: &'a Theme,
        placement: Placement,
    ) -> Self {
        Self {
            file,
            game,
            review,
            lang,
            illustrator: Illustrator::new(game, lang, theme),
            placement,
        }
    }

    /// The names of the files, with `/` between folders, and what is in each. Only `turns` are
    /// drawn.
    pub(crate) fn items(
        &self,
        turns: &RangeInclusive<usize>,
        extension: &str,
    ) -> Vec<(String, Item)> {
        let prefix = match self.placement {
            Placement::Alone => String::new(),
            Placement::AmongOthers => game_folder(self.game.outcome.number),
        };
        let mut items = Vec::new();
        if self.illustrator.is_some() {
            for (stem, subject) in self.pictures(turns) {
                items.push((format!("{prefix}{stem}.{extension}"), Item::Picture(subject)));
            }
            if let Some(review) = self.review {
                for Graded { index, grade, .. } in review.graded() {
                    if grade == Grade::Blunder {
                        let file = format!("{prefix}blunder-{:03}.{extension}", index + 1);
                        items.push((file, Item::Blunder(index)));
                    }
                }
                items.push((format!("{prefix}chart.{extension}"), Item::Chart));
                items.push((format!("{prefix}analysis.txt"), Item::AnalysisText));
                items.push((format!("{prefix}analysis.json"), Item::AnalysisJson));
            }
        }
        for (file, subject) in figure_files(self.game, extension) {
            items.push((format!("figures/{file}"), Item::Picture(subject)));
        }
        items.push((format!("{prefix}index.html"), Item::Viewer));
        items.push((format!("{prefix}replay.json"), Item::Json));
        items.push((format!("{prefix}summary.txt"), Item::Summary));
        items
    }

    /// The pictures of the turns and of the error, each with its file's stem.
    fn pictures(&self, turns: &RangeInclusive<usize>) -> Vec<(String, Subject)> {
        let game = self.game;
        let drawn = (0..=game.frames.len()).filter(|turn| turns.contains(turn));
        let mut pictures: Vec<_> =
            drawn.map(|turn| (format!("turn-{turn:03}"), Subject::Turn(turn))).collect();
        if let Some(Pictured::Turn(index)) = game.answer_picture.as_ref().map(|copy| copy.of)
            && turns.contains(&(index + 1))
        {
            pictures.push((format!("turn-{:03}.answer", index + 1), Subject::Answer));
        }
        if !game.outcome.is_valid() {
            pictures.push(("error".to_owned(), Subject::Error));
        }
        pictures
    }

    /// An item that `items` does not list comes out empty.
    pub(crate) fn content(&self, item: Item) -> Content {
        let Self { file, game, review, lang, placement, .. } = *self;
        let illustrator = self.illustrator.as_ref();
        match item {
            Item::Picture(subject) => {
                let svg = illustrator.map(|illustrator| illustrator.svg(subject));
                Content::Svg(svg.unwrap_or_default())
            }
            Item::Summary => Content::Text(summary(game, lang, &ALL_TURNS)),
            Item::Json => Content::Text(replay_json(file, game, lang)),
            Item::Viewer => Content::Text(saved_page(game, illustrator, review, lang, placement)),
            Item::Chart => Content::Svg(self.chart_svg().unwrap_or_default()),
            Item::Blunder(index) => Content::Svg(self.blunder_svg(index).unwrap_or_default()),
            Item::AnalysisText => {
                let text = review.map(|review| review_text(game, review, lang));
                Content::Text(text.unwrap_or_default())
            }
            Item::AnalysisJson => {
                let json = review.map(|review| review_json(game, review, lang));
                Content::Text(json.unwrap_or_default())
            }
        }
    }

    fn chart_svg(&self) -> Option<String> {
        let illustrator = self.illustrator.as_ref()?;
        let chart = chart(self.game, self.review?, illustrator.voice);
        Some(illustrator.stage.chart(&chart))
    }

    fn blunder_svg(&self, index: usize) -> Option<String> {
        let illustrator = self.illustrator.as_ref()?;
        let verdict = self.review?.turns[index].verdict.as_ref()?;
        let picture = comparison(illustrator, index, verdict);
        Some(illustrator.stage.draw(&[picture]).svg)
    }
}
