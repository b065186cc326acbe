//! What one game puts in the replay folder.

use std::ops::RangeInclusive;

use super::viewer::viewer;
use super::{ALL_TURNS, Illustrator, Subject, replay_json, review_json, review_text, summary};
use crate::analysis::{Grade, Review};
use crate::diagram::Theme;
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

/// A file's only game has the folder to itself, and one of several gets a folder inside it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placement {
    Alone,
    AmongOthers,
}

pub(crate) struct ReplayFolder<'a> {
    file: &'a str,
    game: &'a Game,
    review: Option<&'a Review>,
    lang: Lang,
    illustrator: Option<Illustrator<'a>>,
    placement: Placement,
}

pub(super) fn game_folder(number: u64) -> String {
    format!("game-{number:03}/")
}

/// The names of the files of a game's figures. A dot or a tilde can be in no figure's own name.
pub(crate) fn figure_files(game: &Game, extension: &str) -> Vec<(String, Subject)> {
    let copied = game.answer_picture.as_ref().map(|copy| copy.of);
    let mut files = Vec::new();
    for (index, figure) in game.figures.iter().enumerate() {
        let escape = if cfg!(windows) && is_device_name(&figure.name) { "~" } else { "" };
        let stem = format!("{}{escape}", figure.name);
        files.push((format!("{stem}.{extension}"), Subject::Figure(index)));
        if copied == Some(Pictured::Figure(index)) {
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
        theme: &Theme,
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

    /// The names of the files, with `/` between folders, and what is in each. Only `turns` are drawn.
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
                let blunders = review.graded().filter(|&(.., grade)| grade == Grade::Blunder);
                for (index, ..) in blunders {
                    let file = format!("{prefix}blunder-{:03}.{extension}", index + 1);
                    items.push((file, Item::Blunder(index)));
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

    pub(crate) fn content(&self, item: Item) -> Content {
        let Self { game, lang, .. } = *self;
        let (illustrator, review) = (self.illustrator.as_ref(), self.review);
        let svg = |draw: &dyn Fn(&Illustrator<'_>) -> Option<String>| {
            Content::Svg(illustrator.and_then(draw).unwrap_or_default())
        };
        match item {
            Item::Picture(subject) => svg(&|illustrator| Some(illustrator.svg(subject))),
            Item::Summary => Content::Text(summary(game, lang, &ALL_TURNS)),
            Item::Json => Content::Text(replay_json(self.file, game, lang)),
            Item::Viewer => Content::Text(viewer(
                game,
                illustrator,
                review,
                lang,
                self.placement == Placement::AmongOthers,
            )),
            Item::Chart => {
                svg(&|illustrator| Some(illustrator.stage.chart(&illustrator.chart(review?))))
            }
            Item::Blunder(index) => svg(&|illustrator| {
                Some(
                    illustrator
                        .stage
                        .draw(
                            &illustrator.comparison(index, review?.turns[index].verdict.as_ref()?),
                        )
                        .svg,
                )
            }),
            Item::AnalysisText => Content::Text(
                review.map(|review| review_text(game, review, lang)).unwrap_or_default(),
            ),
            Item::AnalysisJson => Content::Text(
                review.map(|review| review_json(game, review, lang)).unwrap_or_default(),
            ),
        }
    }
}
