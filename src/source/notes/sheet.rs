//! A sheet with a column for each player, or a row for each.

use std::rc::Rc;

use super::cells::{holds_turns, is_counter, is_first_turn, is_number, may_be_name};
use super::table::{Cell, Row, SAMPLE, column, turned};
use super::{Heading, Layout, Note, Notes, Origin};
use crate::notation::{Keyword, Statement, folded, leading_keyword, parse_line};

/// A title and a header may stand above the names.
pub(super) const MOST_ROWS_ABOVE: usize = 12;
/// A row that begins with one of these adds up the game.
const TOTALS: [&str; 6] = ["total", "totals", "totales", "suma", "score", "puntos"];

fn lists_players(row: &Row) -> bool {
    matches!(leading_keyword(&row.cells[0].text), Some((Keyword::Players, _)))
        && parse_line(&row.whole(Origin::Title).text).is_ok()
}

/// The columns that have a name in the first row, and turns below.
fn turn_columns(rows: &[Row]) -> Vec<usize> {
    let Some((names, below)) = rows.split_first().filter(|(row, _)| !lists_players(row)) else {
        return Vec::new();
    };
    let fits = |cell: &&Cell| may_be_name(&cell.text) && holds_turns(&column(below, cell.index));
    let found: Vec<&Cell> = names.cells.iter().take(SAMPLE).filter(fits).collect();
    let is_repeated =
        |(at, cell): (usize, &&Cell)| found[..at].iter().any(|earlier| earlier.text == cell.text);
    if found.iter().enumerate().any(is_repeated) {
        return Vec::new();
    }
    found.iter().map(|cell| cell.index).collect()
}

/// A player's first turn is in the first row or, if they sit before whoever opens, in the second.
fn begins_as_player(below: &[Row], index: usize) -> bool {
    let rows_of_turns = below.iter().filter(|row| !is_statement(row));
    rows_of_turns.take(2).find_map(|row| row.text_at(index)).is_some_and(is_first_turn)
}

/// Such as `round 2`, alone in its row.
fn is_statement(row: &Row) -> bool {
    let [only] = row.cells.as_slice() else { return false };
    let statement = parse_line(&only.text).ok().and_then(|line| line.statement);
    statement.is_some_and(|statement| !matches!(statement, Statement::Turn(_)))
}

struct Sheet<'r> {
    names: &'r Row,
    /// Each with its column.
    headings: Vec<(usize, Heading)>,
    /// The first and the last column of turns.
    span: (usize, usize),
}

impl<'r> Sheet<'r> {
    /// `rows` begin with that of the names.
    fn of(rows: &'r [Row]) -> Option<Self> {
        let columns = turn_columns(rows);
        let &[first, .., last] = columns.as_slice() else { return None };
        let (names, below) = rows.split_first()?;
        let heading = |cell: &Cell| {
            let plays = columns.contains(&cell.index) && begins_as_player(below, cell.index);
            (cell.index, Heading { label: cell.text.as_str().into(), plays })
        };
        let named = names.cells.iter().take(SAMPLE);
        let headings = named.filter(|cell| !is_counter(&column(below, cell.index))).map(heading);
        let headings: Vec<(usize, Heading)> = headings.collect();
        let last_player = headings.iter().rfind(|(_, heading)| heading.plays);
        let last = last_player.map_or(last, |&(index, _)| index);
        Some(Self { names, headings, span: (first, last) })
    }

    /// A sheet that is the wrong way round may have columns of turns, but few that begin as such.
    fn score(&self) -> usize {
        1 + self.headings.iter().filter(|(_, heading)| heading.plays).count()
    }

    fn speaker(&self, cell: &Cell) -> Option<Rc<str>> {
        let (_, heading) = self.headings.iter().find(|&&(index, _)| index == cell.index)?;
        Some(heading.label.clone())
    }

    /// Whether the last row has a word where the others have none, and then only numbers.
    fn may_add_up(&self, row: &Row, above: &Row) -> bool {
        let [label, numbers @ ..] = row.cells.as_slice() else { return false };
        let has_word = |text: &str| text.contains(char::is_alphabetic);
        label.index < self.span.0
            && has_word(&label.text)
            && !label.text.contains(|c: char| c.is_ascii_digit())
            && !above.text_at(label.index).is_some_and(has_word)
            && numbers.iter().all(|cell| is_number(&cell.text))
    }

    fn repeats_names(&self, row: &Row) -> bool {
        row.cells.len() > 1
            && row.cells.iter().all(|cell| self.names.text_at(cell.index) == Some(&cell.text))
    }

    fn notes(self, titles: &[Row], below: &[Row]) -> Notes {
        let mut notes: Vec<Note> = titles.iter().map(|row| row.whole(Origin::Title)).collect();
        for (lap, row) in below.iter().enumerate().filter(|(_, row)| !self.repeats_names(row)) {
            let first = &row.cells[0];
            let letters: String = folded(&first.text).filter(char::is_ascii_alphabetic).collect();
            if first.index <= self.span.0 && TOTALS.contains(&letters.as_str()) {
                notes.push(row.whole(Origin::Remark));
                continue;
            }
            if first.index <= self.span.1 && self.is_own_place(first) && is_statement(row) {
                notes.push(first.note(Origin::Title));
                continue;
            }
            let is_odd = lap > 0 && lap + 1 == below.len() && self.may_add_up(row, &below[lap - 1]);
            let origin = if is_odd { Origin::OddCell } else { Origin::Cell };
            notes.extend(row.cells.iter().map(|cell| Note {
                speaker: self.speaker(cell),
                lap: (lap as u64, cell.index),
                ..cell.note(origin)
            }));
        }
        let headings = self.headings.into_iter().map(|(_, heading)| heading).collect();
        Notes::new(Layout::Sheet, notes, headings)
    }

    /// Whether the cell is in a player's column, a counter's, or one with no heading.
    fn is_own_place(&self, cell: &Cell) -> bool {
        let heading = self.headings.iter().find(|&&(index, _)| index == cell.index);
        heading
            .is_none_or(|(_, heading)| heading.plays || leading_keyword(&heading.label).is_some())
    }
}

/// The notes, with a score of how well the rows fit.
pub(super) fn by_columns(rows: &[Row]) -> Option<(usize, Notes)> {
    let mut tops = 0..rows.len().min(MOST_ROWS_ABOVE);
    let (top, sheet) = tops.find_map(|top| Some((top, Sheet::of(&rows[top..])?)))?;
    Some((sheet.score(), sheet.notes(&rows[..top], &rows[top + 1..])))
}

pub(super) fn by_rows(rows: &[Row]) -> Option<(usize, Notes)> {
    let is_title = |row: &&Row| row.cells.len() == 1 || lists_players(row);
    let (titles, body) = rows.split_at(rows.iter().take_while(is_title).count());
    if body.len() >= SAMPLE {
        return None;
    }
    let laps = turned(body);
    let mut starts = 0..laps.len().min(MOST_ROWS_ABOVE);
    let (start, sheet) = starts.find_map(|start| Some((start, Sheet::of(&laps[start..])?)))?;
    let has_every_name = sheet.names.cells.len() + 1 >= body.len();
    has_every_name.then(|| (sheet.score(), sheet.notes(titles, &laps[start + 1..])))
}
