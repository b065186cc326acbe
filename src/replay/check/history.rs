//! Finds the line that last moved the marble which a failed turn was probably about.

use crate::replay::{Diagnostic, Hint, Problem, Record, Sink, Whereabouts};
use crate::rules::{Board, Breach, Move, Place, Position, Refusal, Seat, Table, Wanted};

/// How many of a player's latest changes can still explain a slip.
const RECENT: usize = 12;

/// Something that happened to one of the player's marbles.
#[derive(Clone, Copy)]
struct Change {
    line: u64,
    from: Place,
    to: Place,
    whereabouts: Whereabouts,
}

pub(super) struct History {
    seat: Seat,
    /// The hole that the turn named, if it named one.
    named: Option<Place>,
    changes: Vec<Change>,
    in_play: Vec<Place>,
    /// How many of the changes came before the latest turn.
    before_turn: usize,
    /// For each open variation, that count and the changes that it has undone.
    undone: Vec<(usize, Vec<Change>)>,
}

impl History {
    pub(super) fn wanted_for(error: &Diagnostic) -> Option<Self> {
        let Problem::Breach(Some(mover), Breach::Move(refusal)) = error.problem else {
            return None;
        };
        let none_on_track = error.attempt.as_ref()?.position.on_track(mover).next().is_none();
        let of = |seat| Self {
            seat,
            named: None,
            changes: Vec::new(),
            in_play: Vec::new(),
            before_turn: 0,
            undone: Vec::new(),
        };
        match refusal {
            Refusal::NoMarble { place, .. } => Some(Self { named: Some(place), ..of(mover) }),
            Refusal::NoSuchMarble { seat, .. } => Some(of(seat)),
            Refusal::NoMove(wanted) if none_on_track && wanted != Wanted::Swap => Some(of(mover)),
            _ => None,
        }
    }

    pub(super) fn hint(&self, board: &Board) -> Option<Hint> {
        let Change { line, whereabouts, .. } = match self.named {
            None => self.recent().find(|change| change.from.is_track() && !change.to.is_track())?,
            Some(named) => {
                let left_it = self.recent().find(|change| change.from == named);
                left_it.or_else(|| self.latest_of_nearest(board, named))?
            }
        };
        Some(Hint::LastSeen { seat: self.seat, line, whereabouts })
    }

    fn latest_first(&self) -> impl Iterator<Item = Change> {
        self.changes.iter().rev().copied()
    }

    fn recent(&self) -> impl Iterator<Item = Change> {
        self.latest_first().take(RECENT)
    }

    /// The latest change of the marble that is nearest to a hole, or was until it was captured.
    fn latest_of_nearest(&self, board: &Board, named: Place) -> Option<Change> {
        let steps = |from, to| board.forward_steps(self.seat, from, to).unwrap_or(u8::MAX);
        let gap = |&place: &Place| steps(place, named).min(steps(named, place));
        let captures = self.recent().filter(|change| change.to == Place::Bench);
        let captured_on = captures.map(|change| change.from);
        let nearest = self.in_play.iter().copied().chain(captured_on).min_by_key(gap)?;
        if self.in_play.contains(&nearest) {
            self.latest_first().find(|change| change.to == nearest)
        } else {
            self.latest_first().find(|change| change.from == nearest)
        }
    }

    fn note(&mut self, line: u64, seat: Seat, whereabouts: Whereabouts) {
        if seat != self.seat {
            return;
        }
        let (from, to) = match whereabouts {
            Whereabouts::Moved { from, to }
            | Whereabouts::Swapped { from, to, .. }
            | Whereabouts::Placed { from, to } => (from, to),
            Whereabouts::Captured { on, .. } => (on, Place::Bench),
        };
        self.changes.push(Change { line, from, to, whereabouts });
    }

    fn note_move(&mut self, line: u64, mover: Seat, legal: Move) {
        if let Move::Swap { own, other, with } = legal {
            self.note(line, mover, Whereabouts::Moved { from: own, to: other });
            self.note(line, with, Whereabouts::Swapped { from: other, to: own, by: mover });
        }
        for step in legal.steps() {
            if let Some(victim) = step.captured {
                self.note(line, victim, Whereabouts::Captured { on: step.to, by: mover });
            }
            self.note(line, mover, Whereabouts::Moved { from: step.from, to: step.to });
        }
    }

    /// Pairs the holes that were left with those that were filled. The bench makes up the number.
    fn note_placing(&mut self, line: u64, before: &Position, after: &Position) {
        let seat = self.seat;
        let left: Vec<Place> = before.in_play(seat).filter(|&at| !after.has(seat, at)).collect();
        let filled: Vec<Place> = after.in_play(seat).filter(|&at| !before.has(seat, at)).collect();
        for index in 0..left.len().max(filled.len()) {
            let from = left.get(index).copied().unwrap_or(Place::Bench);
            let to = filled.get(index).copied().unwrap_or(Place::Bench);
            self.note(line, seat, Whereabouts::Placed { from, to });
        }
    }
}

impl Sink for History {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Variation { .. } => {
                self.undone.push((self.before_turn, self.changes.split_off(self.before_turn)))
            }
            Record::EndOfVariation => {
                let Some((before_turn, changes)) = self.undone.pop() else { return };
                self.before_turn = before_turn;
                self.changes.truncate(before_turn);
                self.changes.extend(changes);
            }
            Record::Turn { turn, .. } => {
                self.before_turn = self.changes.len();
                if let Some(legal) = turn.play.legal_move() {
                    self.note_move(turn.line, turn.seat, legal);
                }
            }
            Record::Arranged { line, before, .. } => {
                self.note_placing(line, before, table.position());
            }
            _ => return,
        }
        self.in_play = table.position().in_play(self.seat).collect();
    }
}
