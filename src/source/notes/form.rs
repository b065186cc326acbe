//! A sheet with a row for each turn, as a form fills it: one column says who, and another what.

use std::rc::Rc;

use super::cells::{is_counter, is_first_turn, is_turn, may_be_name};
use super::sheet::MOST_ROWS_ABOVE;
use super::table::{Row, SAMPLE, column};
use super::{Heading, Layout, Note, Notes, Origin, Position};

struct Form {
    player: usize,
    /// The turn's, or the card's and then the move's.
    turn: Vec<usize>,
}

fn is_mostly(cells: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
}

impl Form {
    fn of(rows: &[Row]) -> Option<Self> {
        let rows = &rows[..rows.len().min(SAMPLE)];
        let is_full = |cells: &[&str]| cells.len() > 1 && 2 * cells.len() > rows.len();
        let has_names = |&index: &usize| {
            let cells = column(rows, index);
            let has_several = cells.iter().any(|cell| *cell != cells[0]);
            is_full(&cells)
                && has_several
                && is_mostly(&cells, |cell| may_be_name(cell) && !is_turn(cell))
        };
        let has_turns = |&index: &usize| {
            let cells = column(rows, index);
            is_full(&cells) && is_mostly(&cells, is_turn) && !is_counter(&cells)
        };
        let player = (0..SAMPLE).find(has_names)?;
        let card = (player + 1..SAMPLE).chain(0..player).find(has_turns)?;
        let completes_card = |&index: &usize| {
            let joined =
                |row: &Row| Some(format!("{} {}", row.text_at(card)?, row.text_at(index)?));
            let texts: Vec<String> = rows.iter().filter_map(joined).collect();
            is_mostly(&texts.iter().map(String::as_str).collect::<Vec<_>>(), is_turn)
        };
        let turn = std::iter::once(card).chain((card + 1..SAMPLE).filter(completes_card));
        Some(Self { player, turn: turn.collect() })
    }

    fn turn_of(&self, row: &Row) -> String {
        self.turn.iter().filter_map(|&index| row.text_at(index)).collect::<Vec<_>>().join(" ")
    }

    fn notes(&self, rows: &[Row]) -> Notes {
        let is_play = |row: &Row| row.text_at(self.player).is_some() && is_turn(&self.turn_of(row));
        let first_play = rows.iter().position(is_play).unwrap_or_default();
        // The first row that has both columns is that of the headings, unless it is a turn.
        let has_both =
            |row: &Row| row.text_at(self.player).and(row.text_at(self.turn[0])).is_some();
        let last_title = rows[..first_play].iter().rposition(|row| !has_both(row));
        let start = first_play.min(last_title.map_or(1, |last| last + 2));
        let titles = rows[..start].iter().filter(|row| !has_both(row));
        let mut notes: Vec<Note> = titles.map(|row| row.whole(Origin::Title)).collect();
        let mut headings: Vec<Heading> = Vec::new();
        for row in &rows[start..] {
            let text = self.turn_of(row);
            if text.is_empty() {
                let is_remark = row.cells[0].index > self.player;
                notes.push(row.whole(if is_remark { Origin::Remark } else { Origin::Title }));
                continue;
            }
            let label: Rc<str> = row.text_at(self.player).unwrap_or("?").into();
            if headings.len() < SAMPLE && headings.iter().all(|known| known.label != label) {
                headings.push(Heading { label: label.clone(), plays: true });
            }
            notes.push(Note {
                position: Position { line: row.line, column: Some(self.turn[0]) },
                speaker: Some(label),
                ..Note::new(row.line, Origin::Cell, &text)
            });
            let is_remark = |index: usize| index > self.turn[0] && !self.turn.contains(&index);
            let remarks = row.cells.iter().filter(|cell| is_remark(cell.index));
            let remarks = remarks.filter(|cell| cell.index != self.player);
            notes.extend(remarks.map(|cell| cell.note(Origin::Remark)));
        }
        Notes::new(Layout::Sheet, notes, headings)
    }
}

/// The notes, with a score that grows with the players, if most of them begin as players do.
pub(super) fn by_turns(rows: &[Row]) -> Option<(usize, Notes)> {
    let top = rows.iter().take(MOST_ROWS_ABOVE).take_while(|row| row.cells.len() == 1).count();
    let notes = Form::of(&rows[top..])?.notes(rows);
    let first_turn = |heading: &Heading| {
        let is_theirs = |note: &&Note| note.speaker.as_ref() == Some(&heading.label);
        notes.notes.iter().find(is_theirs).map(|note| note.text.as_str())
    };
    let first_turns: Vec<&str> = notes.headings.iter().filter_map(first_turn).collect();
    let repeats =
        notes.notes.iter().filter(|note| note.speaker.is_some()).count() > first_turns.len();
    let players =
        if repeats && is_mostly(&first_turns, is_first_turn) { first_turns.len() } else { 0 };
    Some((1 + players, notes))
}
