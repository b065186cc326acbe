//! Takes lines off the end of a log. What somebody wrote in their own words stays, as a comment.

use super::session::Session;
use crate::notation::{Keyword, leading_keyword};
use crate::replay::{Aside, Frame};
use crate::source::Patch;

fn keyword(text: &str) -> Option<Keyword> {
    leading_keyword(text).map(|(keyword, _)| keyword)
}

fn is_comment(text: &str) -> bool {
    text.trim_start().starts_with('#')
}

/// Whether the program could write the line again from the game alone.
fn is_bare(text: &str, is_turn: bool) -> bool {
    use Keyword::{Deal, Dealer, Hand, Place, Round, Winner};
    let is_routine = matches!(keyword(text), Some(Deal | Dealer | Hand | Place | Round | Winner));
    let has_words = text.contains(['#', '"', '“', '«']);
    text.trim().is_empty() || ((is_turn || is_routine) && !has_words)
}

impl Session {
    fn lines_from(&self, first: u64, keeps_prose: bool) -> Vec<Patch> {
        let frames = &self.game.frames;
        let is_turn = |line| frames.binary_search_by_key(&line, |frame| frame.turn.line).is_ok();
        let has_variation = self.game.variations.iter().any(|variation| variation.line > first);
        let stays = |text: &str| is_comment(text) || (keeps_prose && text.starts_with('>'));
        let going = self.lines().filter(|(line, text)| *line >= first && !stays(text));
        let patches = going.map(|(line, text)| {
            if is_bare(&text, is_turn(line)) && !has_variation {
                Patch::Remove { line }
            } else {
                Patch::Replace { line, text: format!("# {text}") }
            }
        });
        patches.collect()
    }

    /// Removes the lines of this keyword with which the game ends.
    pub(super) fn without_closing(&self, wanted: Keyword) -> Vec<Patch> {
        let is_statement =
            |text: &str| !is_comment(text) && !text.starts_with('>') && !text.trim().is_empty();
        let mut first = None;
        for (line, text) in self.lines().filter(|(_, text)| is_statement(text)) {
            first = (keyword(&text) == Some(wanted)).then(|| first.unwrap_or(line));
        }
        first.map(|first| self.lines_from(first, true)).unwrap_or_default()
    }

    fn last_turn_of_a_person(&self) -> Option<&Frame> {
        self.game.frames.iter().rfind(|frame| self.bot(frame.turn.seat).is_none())
    }

    /// Takes back the last correction, or else the last turn of a person with all that follows it,
    /// or else the choice of who begins. It is empty if there is none of these.
    pub(super) fn undoing(&self) -> Vec<Patch> {
        let is_corrected = self.game.below.iter().any(|aside| matches!(aside, Aside::Place(..)));
        let correction =
            if is_corrected { self.without_closing(Keyword::Place) } else { Vec::new() };
        match self.last_turn_of_a_person() {
            _ if !correction.is_empty() => correction,
            Some(frame) => self.lines_from(frame.turn.line, false),
            None if self.is_recording() => self.without_closing(Keyword::Dealer),
            None => Vec::new(),
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.undoing().is_empty()
    }
}
