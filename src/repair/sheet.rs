//! A game's lines as text, with the amendments that have been made so far.

use super::amendment::{Amendment, Change};
use crate::notation::{is_separator, leading_keyword};
use crate::replay::marked_text;
use crate::source::{GameText, decode_line, lines};

#[derive(Clone)]
pub(super) struct Row {
    /// The input's line that it is or, if it was added, that it stands above.
    pub line: u64,
    pub text: String,
    /// None if it was added.
    pub original: Option<String>,
    /// The user has said that it is right.
    pub is_confirmed: bool,
}

#[derive(Clone)]
pub(super) struct Sheet {
    pub rows: Vec<Row>,
    /// Whether the game opens its file, and so may have a heading that is no part of it.
    opens_file: bool,
}

impl Row {
    pub(super) fn is_added(&self) -> bool {
        self.original.is_none()
    }

    /// Without the mark of doubt, if it has one.
    pub(super) fn unmarked(&self) -> &str {
        marked_text(&self.text).unwrap_or(&self.text)
    }

    pub(super) fn is_marked(&self) -> bool {
        marked_text(&self.text).is_some()
    }

    pub(super) fn rewritten(&self, new: Option<String>) -> Change {
        Change { line: self.line, old: self.original.clone(), new }
    }

    pub(super) fn preceded_by(&self, new: String) -> Change {
        Change { line: self.line, old: None, new: Some(new) }
    }

    pub(super) fn followed_by(&self, new: String) -> Change {
        Change { line: self.line + u64::from(!self.is_added()), old: None, new: Some(new) }
    }

    fn begins_game(&self) -> bool {
        leading_keyword(&self.text).is_some()
            || self.text.trim_start_matches(is_separator).starts_with('>')
    }
}

impl Sheet {
    pub(super) fn of(game: &GameText) -> Self {
        let row = |(line, bytes)| {
            let text = decode_line(bytes).into_owned();
            Row { line, original: Some(text.clone()), text, is_confirmed: false }
        };
        let rows = (game.first_line..).zip(lines(&game.bytes)).map(row).collect();
        Self { rows, opens_file: game.lines_above > 0 }
    }

    /// How many rows at the top are no part of the game.
    pub(super) fn rows_above(&self) -> usize {
        if !self.opens_file {
            return 0;
        }
        self.rows.iter().position(Row::begins_game).unwrap_or(self.rows.len())
    }

    pub(super) fn amend(&mut self, amendment: &Amendment) {
        self.apply(amendment, false);
    }

    /// Makes an amendment that the user has chosen.
    pub(super) fn confirm(&mut self, amendment: &Amendment) {
        self.apply(amendment, true);
    }

    fn apply(&mut self, amendment: &Amendment, is_confirmed: bool) {
        for Change { line, old, new } in &amendment.changes {
            let text = new.clone().unwrap_or_default();
            let is_above = |row: &Row| row.line < *line || (row.line == *line && row.is_added());
            let index = self.rows.partition_point(is_above);
            let row = Row { line: *line, text, original: old.clone(), is_confirmed };
            match self.rows.get_mut(index) {
                Some(there) if old.is_some() => *there = row,
                _ => self.rows.insert(index, row),
            }
        }
    }

    /// The game as the checker would get it, down to this row.
    pub(super) fn text_above(&self, end: usize) -> GameText {
        let rows = self.rows.iter().take(end).skip(self.rows_above());
        GameText::alone(&rows.flat_map(|row| [row.text.as_str(), "\n"]).collect::<String>())
    }

    pub(super) fn text(&self) -> GameText {
        self.text_above(self.rows.len())
    }

    /// The input's line for a line of `text`.
    pub(super) fn input_line(&self, text_line: u64) -> u64 {
        let index = self.rows_above() + text_line.saturating_sub(1) as usize;
        self.rows.get(index).or(self.rows.last()).map_or(0, |row| row.line)
    }
}
