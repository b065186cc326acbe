//! Puts the cells of a sheet's rows in the order that they were played.
//!
//! A row is read from left to right. When the deal has passed on, though, a writer may go on filling
//! whole rows, each of which then begins in the column of whoever opened the deal, and wraps round.

use super::entry::{Entry, Role};
use crate::notation::{Statement, parse_line_among};
use crate::replay::{Header, Op, Parts, Resolved, State, resolve, step_in_place};
use crate::rules::Seat;

struct Replay<'h> {
    header: &'h Header,
    names: Vec<String>,
    state: State,
}

impl Replay<'_> {
    fn mover(&self, entry: &Entry) -> Option<Seat> {
        match parse_line_among(&entry.text, &self.names).ok()?.statement? {
            Statement::Turn(turn) if entry.role == Role::Turn => {
                self.header.find_player(&turn.player.value)
            }
            _ => None,
        }
    }

    /// None if the entry is refused.
    fn play(&mut self, entry: &Entry) -> Option<()> {
        let written = entry.written();
        let text = written.trim_end();
        let Some(statement) = parse_line_among(text, &self.names).ok()?.statement else {
            return Some(());
        };
        match resolve(self.header, &statement, text, &mut Parts::default()).ok()? {
            Resolved::Op(op) => step_in_place(&mut self.state, op, |_, _| {}).ok(),
            Resolved::Placement(placement) => {
                step_in_place(&mut self.state, Op::Arrange(&[placement]), |_, _| {}).ok()
            }
            Resolved::Other => Some(()),
        }
    }

    /// The column of the player who opens the deal, if this row has turns to its left.
    fn opening_column(&self, row: &[Entry]) -> Option<usize> {
        let opener = self.state.whose_turn()?;
        let mut turns = row.iter().filter_map(|entry| Some((self.mover(entry)?, entry.column)));
        let (leftmost, _) = turns.next()?;
        let (_, column) = turns.find(|&(seat, _)| seat == opener && leftmost != opener)?;
        Some(column)
    }
}

/// Below the first error, the rows go on as they went above it.
pub(super) fn put_in_order(header: &Header, entries: &mut [Entry]) {
    let mut replay = Replay { header, names: header.listed_names(), state: header.table() };
    let mut is_legal = true;
    let mut first_column = 0;
    for row in entries.chunk_by_mut(|one, other| one.line == other.line) {
        let has_turns = row.iter().any(|entry| entry.role == Role::Turn);
        let opens_deal = replay.state.needs_deal() || replay.state.last_mover().is_none();
        if is_legal && has_turns && opens_deal {
            first_column = replay.opening_column(row).unwrap_or_default();
        }
        let is_before = |entry: &Entry| entry.column < first_column && entry.role != Role::Other;
        row.sort_by_key(is_before);
        is_legal = is_legal && row.iter().all(|entry| replay.play(entry).is_some());
    }
}
