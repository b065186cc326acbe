//! Goes back a turn for a variation, and on again at its end.

use super::canvas::Canvas;
use super::chronicle::Chronicle;
use super::clues::Clues;
use super::numbering::Numbering;
use crate::replay::diagnostic::Location;
use crate::replay::step::State;
use crate::replay::{Limit, MAX_VARIATION_DEPTH, Misplaced, Problem};

/// A moment of the game that play can go back to.
#[derive(Clone)]
pub(super) struct Bookmark {
    pub state: State,
    turns: u32,
    numbering: Numbering,
    clues: Clues,
}

impl Bookmark {
    pub(super) fn of(state: &State, chronicle: &Chronicle) -> Self {
        let Chronicle { turns, numbering, ref clues, .. } = *chronicle;
        Self { state: *state, turns, numbering, clues: clues.clone() }
    }

    fn go_back(self, state: &mut State, chronicle: &mut Chronicle) {
        *state = self.state;
        chronicle.turns = self.turns;
        chronicle.numbering = self.numbering;
        chronicle.clues = self.clues;
    }
}

/// What an open variation has put aside.
struct Suspended {
    at: Location,
    resume_at: Bookmark,
    before_turn: Bookmark,
    canvas: Canvas,
}

#[derive(Default)]
pub(super) struct Branches {
    /// The moment before the latest turn of the present line of play.
    pub before_turn: Option<Bookmark>,
    /// How many turns variations have had, all together.
    pub turns: u32,
    open: Vec<Suspended>,
}

impl Branches {
    /// The line of the innermost variation that is open.
    pub(super) fn unclosed(&self) -> Option<Location> {
        self.open.last().map(|suspended| suspended.at)
    }

    pub(super) fn note_turn(&mut self, before: Bookmark) {
        self.before_turn = Some(before);
        self.turns += u32::from(!self.open.is_empty());
    }

    pub(super) fn open(
        &mut self,
        at: Location,
        state: &mut State,
        chronicle: &mut Chronicle,
    ) -> Result<(), Problem> {
        if self.open.len() == MAX_VARIATION_DEPTH {
            return Err(Problem::Limit(Limit::Depth));
        }
        let before_turn =
            self.before_turn.take().ok_or(Problem::Misplaced(Misplaced::NoTurnToReplace))?;
        let resume_at = Bookmark::of(state, chronicle);
        before_turn.clone().go_back(state, chronicle);
        self.open.push(Suspended {
            at,
            resume_at,
            before_turn,
            canvas: chronicle.canvas.suspend(),
        });
        Ok(())
    }

    pub(super) fn close(
        &mut self,
        state: &mut State,
        chronicle: &mut Chronicle,
    ) -> Result<(), Problem> {
        let suspended = self.open.pop().ok_or(Problem::Misplaced(Misplaced::EndOfNothing))?;
        suspended.resume_at.go_back(state, chronicle);
        chronicle.canvas.resume(suspended.canvas);
        self.before_turn = Some(suspended.before_turn);
        Ok(())
    }
}
