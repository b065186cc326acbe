//! What one game puts in the replay folder.

use std::ops::RangeInclusive;

use super::viewer::viewer;
use super::{Illustrator, Subject, replay_json, review_json, review_text, summary};
use crate::analysis::{Grade, Review};
use crate::diagram::Theme;
use crate::notation::Lang;
use crate::replay::Game;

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
    is_one_of_several: bool,
}

pub(super) fn game_folder(number: u64) -> String {
    format!("game-{number:03}/")
}

impl<'a> ReplayFolder<'a> {
    pub(crate) fn new(
        file: &'a str,
        game: &'a Game,
        review: Option<&'a Review>,
        lang: Lang,
        theme: &Theme,
        is_one_of_several: bool,
    ) -> Self {
        Self {
            file,
            game,
            review,
            lang,
            illustrator: Illustrator::new(game, lang, theme),
            is_one_of_several,
        }
    }

    /// The names of the files, with `/` between folders, and what is in each. Only `turns` are drawn.
    pub(crate) fn items(
        &self,
        turns: &RangeInclusive<usize>,
        extension: &str,
    ) -> Vec<(String, Item)> {
        let prefix = if self.is_one_of_several {
            game_folder(self.game.outcome.number)
        } else {
            String::new()
        };
        let mut items = Vec::new();
        if self.illustrator.is_some() {
            let drawn = (0..=self.game.frames.len()).filter(|turn| turns.contains(turn));
            items.extend(drawn.map(|turn| {
                (format!("{prefix}turn-{turn:03}.{extension}"), Item::Picture(Subject::Turn(turn)))
            }));
            items
                .extend((!self.game.outcome.is_valid()).then(|| {
                    (format!("{prefix}error.{extension}"), Item::Picture(Subject::Error))
                }));
        }
        if let Some(review) = self.review.filter(|_| self.illustrator.is_some()) {
            let blunders = review.graded().filter(|&(.., grade)| grade == Grade::Blunder);
            items.extend(blunders.map(|(index, ..)| {
                (format!("{prefix}blunder-{:03}.{extension}", index + 1), Item::Blunder(index))
            }));
            items.push((format!("{prefix}chart.{extension}"), Item::Chart));
            items.extend([
                (format!("{prefix}analysis.txt"), Item::AnalysisText),
                (format!("{prefix}analysis.json"), Item::AnalysisJson),
            ]);
        }
        let figures = self.game.figures.iter().enumerate();
        items.extend(figures.map(|(index, figure)| {
            (format!("figures/{}.{extension}", figure.name), Item::Picture(Subject::Figure(index)))
        }));
        let texts = [
            ("index.html", Item::Viewer),
            ("replay.json", Item::Json),
            ("summary.txt", Item::Summary),
        ];
        items.extend(texts.map(|(name, item)| (format!("{prefix}{name}"), item)));
        items
    }

    pub(crate) fn content(&self, item: Item) -> Content {
        let Self { game, lang, .. } = *self;
        let (illustrator, review) = (self.illustrator.as_ref(), self.review);
        let svg = |draw: &dyn Fn(&Illustrator<'_>) -> Option<String>| {
            Content::Svg(illustrator.and_then(draw).unwrap_or_default())
        };
        match item {
            Item::Picture(subject) => svg(&|illustrator| Some(illustrator.svg(subject))),
            Item::Summary => Content::Text(summary(game, lang, &(0..=usize::MAX))),
            Item::Json => Content::Text(replay_json(self.file, game, lang)),
            Item::Viewer => {
                Content::Text(viewer(game, illustrator, review, lang, self.is_one_of_several))
            }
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
