//! The little that the checker remembers of earlier turns, for its warnings and hints.

use crate::replay::Hint;
use crate::rules::{MAX_SEATS, Play, Seat};

#[derive(Clone, Default)]
pub(super) struct Clues {
    last_turn_was_unseen: bool,
    /// For each seat, the line of a `?` turn that no `place` has followed.
    unseen_lines: [Option<u64>; MAX_SEATS],
    /// Who made the first few turns, in order.
    first_movers: Vec<Seat>,
}

impl Clues {
    #[inline(always)]
    pub(super) fn note_turn(&mut self, line: u64, seat: Seat, play: Play) {
        self.last_turn_was_unseen = matches!(play, Play::Unseen(_));
        if self.last_turn_was_unseen {
            self.unseen_lines[seat.index()] = Some(line);
        }
        if self.first_movers.len() < MAX_SEATS {
            self.first_movers.push(seat);
        }
    }

    pub(super) fn note_placement(&mut self, seat: Seat) {
        self.unseen_lines[seat.index()] = None;
    }

    pub(super) fn last_turn_was_unseen(&self) -> bool {
        self.last_turn_was_unseen
    }

    /// Who made the turns until so many players had all had one.
    pub(super) fn first_movers(&self, players: usize) -> &[Seat] {
        &self.first_movers[..players.min(self.first_movers.len())]
    }

    pub(super) fn unseen_turn(&self, seat: Seat) -> Option<Hint> {
        self.unseen_lines[seat.index()].map(|line| Hint::UnseenTurn(seat, line))
    }
}
