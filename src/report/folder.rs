//! What one game puts in the replay folder.

use std::ops::RangeInclusive;

use super::viewer::viewer;
use super::{Illustrator, Subject, replay_json, summary};
use crate::diagram::Theme;
use crate::notation::Lang;
use crate::replay::Game;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Picture(Subject),
    Summary,
    Json,
    Viewer,
}

pub(crate) enum Content {
    /// Still to be rendered in the format that its name says.
    Svg(String),
    Text(String),
}

pub(crate) struct ReplayFolder<'a> {
    file: &'a str,
    game: &'a Game,
    lang: Lang,
    illustrator: Option<Illustrator<'a>>,
    is_one_of_several: bool,
}

pub(super) fn game_folder(number: u64) -> String {
    format!("game-{number:03}/")
}

impl<'a> ReplayFolder<'a> {
    pub(crate) fn new(file: &'a str, game: &'a Game, lang: Lang, theme: &Theme, is_one_of_several: bool) -> Self {
        Self { file, game, lang, illustrator: Illustrator::new(game, lang, theme), is_one_of_several }
    }

    /// The names of the files, with `/` between folders, and what is in each. Only `turns` are drawn.
    pub(crate) fn items(&self, turns: &RangeInclusive<usize>, extension: &str) -> Vec<(String, Item)> {
        let prefix = if self.is_one_of_several { game_folder(self.game.outcome.number) } else { String::new() };
        let mut items = Vec::new();
        if self.illustrator.is_some() {
            let drawn = (0..=self.game.frames.len()).filter(|turn| turns.contains(turn));
            items.extend(
                drawn.map(|turn| (format!("{prefix}turn-{turn:03}.{extension}"), Item::Picture(Subject::Turn(turn)))),
            );
            items.extend(
                (!self.game.outcome.is_valid())
                    .then(|| (format!("{prefix}error.{extension}"), Item::Picture(Subject::Error))),
            );
        }
        let figures = self.game.figures.iter().enumerate();
        items.extend(figures.map(|(index, figure)| {
            (format!("figures/{}.{extension}", figure.name), Item::Picture(Subject::Figure(index)))
        }));
        let texts = [("summary.txt", Item::Summary), ("replay.json", Item::Json), ("index.html", Item::Viewer)];
        items.extend(texts.map(|(name, item)| (format!("{prefix}{name}"), item)));
        items
    }

    pub(crate) fn content(&self, item: Item) -> Content {
        match item {
            Item::Picture(subject) => {
                Content::Svg(self.illustrator.iter().map(|illustrator| illustrator.svg(subject)).collect())
            }
            Item::Summary => Content::Text(summary(self.game, self.lang, &(0..=usize::MAX))),
            Item::Viewer => {
                Content::Text(viewer(self.game, self.illustrator.as_ref(), self.lang, self.is_one_of_several))
            }
            Item::Json => Content::Text(replay_json(self.file, self.game, self.lang)),
        }
    }
}
