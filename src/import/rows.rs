//! Puts the cells of a sheet's rows in the order that they were played.
//!
//! A row is read from left to right. When the deal has passed on, though, a writer may go on filling
//! whole rows, each of which then begins in the column of whoever opened the deal, and wraps round.

use super::entry::{Entry, Role};
use super::playing::{Replay, after_unknown_turn};
use crate::replay::State;

fn is_play(entry: &Entry<'_>) -> bool {
    matches!(entry.role, Role::Turn | Role::Doubtful)
}

fn column(entry: &Entry<'_>) -> usize {
    entry.note.lap.1
}

/// The column of the player who opens the deal, if this row has turns to its left.
fn opening_column(replay: &Replay<'_>, state: &State, row: &[Entry<'_>]) -> Option<usize> {
    let opener = state.whose_turn()?;
    let plays = row.iter().filter(|entry| is_play(entry));
    let mut turns = plays.filter_map(|entry| Some((replay.mover(&entry.text)?, column(entry))));
    let (leftmost, _) = turns.next()?;
    let (_, column) = turns.find(|&(seat, _)| seat == opener && leftmost != opener)?;
    Some(column)
}

/// A turn that cannot be read or played still uses up a card, and so the deals can be followed.
fn after_entry(replay: &Replay<'_>, state: State, entry: &Entry<'_>) -> Option<State> {
    if entry.role == Role::Chatter {
        return Some(state);
    }
    let as_unknown = || after_unknown_turn(state, replay.mover(&entry.text)?);
    let played = replay.play(entry, &[state]).pop()?.or_else(as_unknown);
    played.or((entry.role == Role::Doubtful).then_some(state))
}

/// Below the first turn that is out of order, the rows go on as they went above it.
pub(super) fn put_in_order(replay: &Replay<'_>, entries: &mut [Entry<'_>]) {
    let mut state = Some(replay.header.table());
    let mut first_column = 0;
    for row in entries.chunk_by_mut(|one, other| one.note.lap.0 == other.note.lap.0) {
        if let Some(state) = &state
            && row.iter().any(is_play)
            && (state.needs_deal() || state.last_mover().is_none())
        {
            first_column = opening_column(replay, state, row).unwrap_or_default();
        }
        row.sort_by_key(|entry| column(entry) < first_column && entry.role != Role::Other);
        for entry in &*row {
            state = state.and_then(|state| after_entry(replay, state, entry));
        }
    }
}
