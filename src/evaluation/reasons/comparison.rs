//! A move and a better one, side by side.

use super::steps::{entry, overshoot, total_steps_to_go};
use crate::evaluation::choice::Choice;
use crate::evaluation::plan::{Plan, plan};
use crate::evaluation::situation::Situation;
use crate::rules::{Place, Position, Seat};

/// A smaller difference in steps is not worth telling.
pub(super) const TELLING_STEPS: i32 = 8;

pub(super) struct Comparison<'a> {
    pub seen: &'a Situation,
    pub seat: Seat,
    pub played: &'a Choice,
    pub best: &'a Choice,
    pub after_played: Situation,
    pub after_best: Situation,
    pub plan_played: Plan,
    pub plan_best: Plan,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        seen: &'a Situation,
        seat: Seat,
        played: &'a Choice,
        best: &'a Choice,
    ) -> Self {
        Self {
            seen,
            seat,
            played,
            best,
            after_played: seen.after(seat, played),
            after_best: seen.after(seat, best),
            plan_played: plan(seen, seat, *played),
            plan_best: plan(seen, seat, *best),
        }
    }

    pub(super) fn best_and_then(&self, later: Vec<Choice>) -> Vec<Choice> {
        std::iter::once(*self.best).chain(later).collect()
    }

    /// The best move, and the best way to play the rest of the hand after it.
    pub(super) fn best_moves(&self) -> Vec<Choice> {
        self.plan_best.moves.clone()
    }

    pub(super) fn played_enters_home(&self) -> bool {
        entry(self.played.legal).is_some()
    }

    pub(super) fn overshoots(&self, choice: &Choice) -> bool {
        overshoot(&self.seen.rules, self.seat, choice.legal).is_some()
    }

    /// The player's marble that is nearest the door of the home.
    pub(super) fn first_at_home(&self, position: &Position) -> Option<Place> {
        position.in_play(self.seat).find(|place| place.is_home())
    }

    /// Whether both moves leave a marble at home, and the best leaves more holes open before it.
    pub(super) fn best_leaves_more_room(&self) -> bool {
        let with_played = self.first_at_home(&self.played.after);
        let with_best = self.first_at_home(&self.best.after);
        with_played.zip(with_best).is_some_and(|(played, best)| played < best)
    }

    /// How many more steps this player has to go after the move played than after the best.
    pub(super) fn steps_lost(&self, player: Seat) -> i32 {
        let board = &self.seen.rules.board;
        let with_played = total_steps_to_go(board, &self.played.after, player);
        let with_best = total_steps_to_go(board, &self.best.after, player);
        with_played - with_best
    }

    /// The same once the hand has been played out.
    pub(super) fn steps_lost_in_the_end(&self, player: Seat) -> i32 {
        let to_go =
            |plan: &Plan| total_steps_to_go(&self.seen.rules.board, &plan.end.position, player);
        to_go(&self.plan_played) - to_go(&self.plan_best)
    }
}
