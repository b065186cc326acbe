//! Finds the line that last moved the marble which a failed turn was probably about.

use super::{Diagnostic, Hint, Problem, Record, Sink, Whereabouts};
use crate::rules::{Board, Breach, Move, Place, Refusal, Seat, Table, Wanted};

/// How many of a player's latest events can still explain a slip.
const RECENT: usize = 12;

pub(super) struct History {
    seat: Seat,
    /// The hole that the turn named, if it named one.
    named: Option<Place>,
    events: Vec<(u64, Whereabouts)>,
    in_play: Vec<Place>,
}

impl Whereabouts {
    fn ends(self) -> (Place, Place) {
        match self {
            Self::Moved { from, to }
            | Self::Swapped { from, to, .. }
            | Self::Placed { from, to } => (from, to),
            Self::Captured { on, .. } => (on, Place::Bench),
        }
    }
}

impl History {
    pub(super) fn wanted_for(error: &Diagnostic) -> Option<Self> {
        let Problem::Breach(Some(mover), Breach::Move(refusal)) = error.problem else {
            return None;
        };
        let none_on_track = error.attempt.as_ref()?.position.on_track(mover).next().is_none();
        let (seat, named) = match refusal {
            Refusal::NoMarble { place, .. } => (mover, Some(place)),
            Refusal::NoSuchMarble { seat, .. } => (seat, None),
            Refusal::NoMove(wanted) if none_on_track && wanted != Wanted::Swap => (mover, None),
            _ => return None,
        };
        Some(Self { seat, named, events: Vec::new(), in_play: Vec::new() })
    }

    pub(super) fn hint(&self, board: &Board) -> Option<Hint> {
        let latest = |count: usize, fits: &dyn Fn(Place, Place) -> bool| {
            self.events
                .iter()
                .rev()
                .take(count)
                .find(|(_, event)| fits(event.ends().0, event.ends().1))
        };
        let left_track = || latest(RECENT, &|from, to| from.is_track() && !to.is_track());
        let &(line, whereabouts) = match self.named {
            None => left_track(),
            Some(named) => latest(RECENT, &|from, _| from == named).or_else(|| {
                let gap = |&place: &Place| {
                    let steps =
                        |from, to| board.forward_steps(self.seat, from, to).unwrap_or(u8::MAX);
                    steps(place, named).min(steps(named, place))
                };
                let captured = self.events.iter().rev().take(RECENT).map(|(_, event)| event.ends());
                let captured = captured.filter(|&(_, to)| to == Place::Bench).map(|(on, _)| on);
                let nearest = self.in_play.iter().copied().chain(captured).min_by_key(gap)?;
                let is_there = self.in_play.contains(&nearest);
                latest(usize::MAX, &|from, to| {
                    if is_there { to == nearest } else { from == nearest }
                })
            }),
        }?;
        Some(Hint::LastSeen { seat: self.seat, line, whereabouts })
    }

    fn note_move(&mut self, line: u64, mover: Seat, legal: Move) {
        let mut note =
            |seat: Seat, event| self.events.extend((seat == self.seat).then_some((line, event)));
        if let Move::Swap { own, other, with } = legal {
            note(mover, Whereabouts::Moved { from: own, to: other });
            note(with, Whereabouts::Swapped { from: other, to: own, by: mover });
        }
        for step in legal.steps() {
            step.captured
                .into_iter()
                .for_each(|victim| note(victim, Whereabouts::Captured { on: step.to, by: mover }));
            note(mover, Whereabouts::Moved { from: step.from, to: step.to });
        }
    }
}

impl Sink for History {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        let now = table.position();
        match record {
            Record::Turn { turn, .. } => {
                turn.play
                    .legal_move()
                    .into_iter()
                    .for_each(|legal| self.note_move(turn.line, turn.seat, legal));
            }
            Record::Arranged { line, before, .. } => {
                let seat = self.seat;
                let mut left = before.in_play(seat).filter(|&place| !now.has(seat, place));
                let mut came = now.in_play(seat).filter(|&place| !before.has(seat, place));
                while let (from, to) = (left.next(), came.next())
                    && from.or(to).is_some()
                {
                    let (from, to) = (from.unwrap_or(Place::Bench), to.unwrap_or(Place::Bench));
                    self.events.push((line, Whereabouts::Placed { from, to }));
                }
            }
            _ => return,
        }
        self.in_play = now.in_play(self.seat).collect();
    }
}
