//! A game to be read, with no analysis, a quick look or a full one.

use super::kept::first_game;
use super::messages::{Answer, Depth};
use crate::analysis::{Review, Rollouts};
use crate::app::job::Progress;
use crate::diagram::Theme;
use crate::notation::Lang;
use crate::repair::Detective;
use crate::replay::Game;
use crate::report::page::{Hands, Reading, saved_page};
use crate::report::{Illustrator, Placement};
use crate::words::app::AppLabel;

#[derive(Default)]
pub(super) struct Viewer {
    /// The last full analysis, with its log, for the file that is sent.
    reviewed: Option<(String, Review)>,
}

fn examined(log: &str) -> Game {
    Detective::default().replay(&first_game(log))
}

impl Viewer {
    fn review_of(&self, log: &str) -> Option<&Review> {
        self.reviewed.as_ref().filter(|(reviewed, _)| reviewed == log).map(|(_, review)| review)
    }

    pub(super) fn document(
        &mut self,
        log: &str,
        depth: Depth,
        lang: Lang,
        progress: &dyn Progress,
    ) -> Result<String, AppLabel> {
        let game = examined(log);
        let illustrator =
            Illustrator::new(&game, lang, Theme::wood()).ok_or(AppLabel::NoPlayers)?;
        if depth == Depth::Full && self.review_of(log).is_none() {
            progress.expect(game.frames.len() as u64);
            let review = Review::of(&game, Some(Rollouts::DEFAULT), 1, || progress.step(1).is_ok());
            self.reviewed = review.map(|review| (log.to_owned(), review));
        }
        let quick = (depth == Depth::Quick).then(|| Review::of(&game, None, 1, || true)).flatten();
        let review = if depth == Depth::Full { self.review_of(log) } else { quick.as_ref() };
        let document = Reading { illustrator: &illustrator, review, hands: Hands::Open }.document();
        Ok(Answer::Document { document: Box::new(document) }.json())
    }

    /// The page as one file. It has the analysis if a full one has been made.
    pub(super) fn replay(&self, log: &str, lang: Lang) -> Result<String, AppLabel> {
        let game = examined(log);
        let illustrator = Illustrator::new(&game, lang, Theme::wood());
        let text =
            saved_page(&game, illustrator.as_ref(), self.review_of(log), lang, Placement::Alone);
        Ok(Answer::Text { text }.json())
    }
}
