//! Tries entries on a game.

use super::entry::Entry;
use crate::notation::{Seated, name_at_start, parse_line_among, turn_opening};
use crate::replay::{Header, Op, Parts, Resolved, State, resolve, step_in_place};
use crate::rules::{Action, Card, Seat};

pub(super) struct Replay<'h> {
    pub header: &'h Header,
    names: Vec<String>,
}

fn after(mut state: State, op: Op<'_>) -> Option<State> {
    step_in_place(&mut state, op, |_, _| {}).ok().map(|()| state)
}

impl<'h> Replay<'h> {
    pub(super) fn new(header: &'h Header) -> Self {
        Self { header, names: header.listed_names() }
    }

    /// The player that a line begins with, whether or not the rest can be read.
    pub(super) fn mover(&self, line: &str) -> Option<Seat> {
        match name_at_start(&self.names, line) {
            Some((_, name)) => self.header.find_player(&Seated::Name(name.into())),
            None => self.header.find_player(&turn_opening(line)?.0.value),
        }
    }

    /// What each of the states becomes, or none where the entry is refused.
    pub(super) fn play(&self, entry: &Entry<'_>, states: &[State]) -> Vec<Option<State>> {
        let refused = || vec![None; states.len()];
        let unchanged = || states.iter().copied().map(Some).collect();
        let Ok(line) = parse_line_among(&entry.text, &self.names) else { return refused() };
        let Some(statement) = line.statement else { return unchanged() };
        let each = |op: Op<'_>| states.iter().map(|&state| after(state, op)).collect();
        match resolve(self.header, &statement, &entry.text, &mut Parts::default()) {
            Ok(Resolved::Op(op)) => each(op),
            Ok(Resolved::Placement(placement)) => each(Op::Arrange(&[placement])),
            Ok(Resolved::Other) => unchanged(),
            Err(_) => refused(),
        }
    }
}

/// The state after a turn of which only the player is known. None if it is not theirs.
pub(super) fn after_unknown_turn(state: State, seat: Seat) -> Option<State> {
    let hand = state.hand(seat);
    let card = hand.ranks().next().map(|rank| Card { rank, suit: None });
    after(state, Op::Turn(seat, Action::Unseen(card.filter(|_| hand.is_known()))))
}
