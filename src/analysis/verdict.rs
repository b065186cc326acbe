//! Judges a move that was played, on what its player could know.

use super::choice::Choice;
use super::grade::Grade;
use super::opinion::{Moment, Opinion};
use super::reasons::{Reason, reason};
use super::situation::Holding;
use super::trials::Rollouts;
use crate::replay::Frame;
use crate::rules::{Play, Rank};

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub played: Choice,
    /// The hint for this turn.
    pub best: Choice,
    /// This is false for a forced move.
    pub was_choice: bool,
    /// The win chance lost.
    pub loss: f32,
    /// Half the width of the loss's 95% interval, if it was rolled out.
    pub margin: Option<f32>,
    pub mistake: Option<Mistake>,
}

/// What is wrong with a move that loses enough to be graded.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub grade: Grade,
    pub reason: Reason,
    /// The loss is this less `played_chance`. Both are as the player could judge them.
    pub best_chance: f32,
    pub played_chance: f32,
}

/// Judges the last frame's turn, if it was a regular move. `hand` is the player's, as far as it is
/// known.
pub(super) fn verdict(
    frames: &[Frame],
    hand: &Holding,
    rollouts: Option<Rollouts>,
) -> Option<Verdict> {
    let (frame, earlier) = frames.split_last()?;
    let Play::Move(card, legal) = frame.turn.play else { return None };
    if frame.waived().is_some() {
        return None;
    }
    let seat = frame.turn.seat;
    let table = &frame.before;
    // The table's hand counts too, because a holding hides a study's oversized one.
    let ranks: Vec<Rank> = table.hand(seat).ranks().chain(hand.ranks()).collect();
    let mut opinion = Opinion::of(Moment { earlier, table, seat }, hand.clone(), &ranks, rollouts)?;

    // The list has one move for each position, and the log may have reached it by another.
    let played = Choice { rank: card.rank, legal, after: table.position().after(seat, legal) };
    let is_as_played = |choice: &Choice| choice.rank == played.rank && choice.after == played.after;
    let listed = opinion.choices().find(is_as_played)?;

    let best = opinion.best();
    let loss = opinion.loss(listed);
    let mistake = Grade::of(loss.amount).map(|grade| {
        let best_chance = opinion.best_chance();
        Mistake {
            grade,
            reason: reason(&opinion.seen, seat, &played, &best),
            best_chance,
            played_chance: (best_chance - loss.amount).max(0.0),
        }
    });
    Some(Verdict {
        played,
        best,
        was_choice: opinion.choices().count() > 1,
        loss: loss.amount,
        margin: loss.margin,
        mistake,
    })
}
