//! What one game puts in the replay folder.

use std::ops::RangeInclusive;

use super::{Illustrator, Subject, replay_json, summary};
use crate::diagram::Theme;
use crate::notation::Lang;
use crate::replay::Game;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Picture(Subject),
    Summary,
    Json,
}

pub(crate) struct ReplayFolder<'a> {
    file: &'a str,
    game: &'a Game,
    lang: Lang,
    illustrator: Option<Illustrator<'a>>,
}

impl<'a> ReplayFolder<'a> {
    pub(crate) fn new(file: &'a str, game: &'a Game, lang: Lang, theme: &Theme) -> Self {
        Self { file, game, lang, illustrator: Illustrator::new(game, lang, theme) }
    }

    /// The names of the files, with `/` between folders, and what is in each. Only `turns` are drawn.
    pub(crate) fn items(&self, is_one_of_several: bool, turns: &RangeInclusive<usize>) -> Vec<(String, Item)> {
        let prefix = if is_one_of_several { format!("game-{:03}/", self.game.outcome.number) } else { String::new() };
        let mut items = Vec::new();
        if self.illustrator.is_some() {
            let drawn = (0..=self.game.frames.len()).filter(|turn| turns.contains(turn));
            items.extend(drawn.map(|turn| (format!("{prefix}turn-{turn:03}.svg"), Item::Picture(Subject::Turn(turn)))));
            items.extend(
                (!self.game.outcome.is_valid()).then(|| (format!("{prefix}error.svg"), Item::Picture(Subject::Error))),
            );
        }
        items.extend([(format!("{prefix}summary.txt"), Item::Summary), (format!("{prefix}replay.json"), Item::Json)]);
        items
    }

    pub(crate) fn bytes(&self, item: Item) -> Vec<u8> {
        let text = match item {
            Item::Picture(subject) => {
                self.illustrator.as_ref().map(|illustrator| illustrator.svg(subject)).unwrap_or_default()
            }
            Item::Summary => summary(self.game, self.lang, &(0..=usize::MAX)),
            Item::Json => replay_json(self.file, self.game, self.lang),
        };
        text.into_bytes()
    }
}
