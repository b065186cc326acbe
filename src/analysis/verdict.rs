//! Judges a move that was played, on what its player could know.

use super::opinion::{Moment, Opinion};
use super::trials::Rollouts;
use crate::evaluation::choice::Choice;
use crate::evaluation::grade::Grade;
use crate::evaluation::reasons::{Reason, reason, stopped_rival};
use crate::evaluation::situation::Holding;
use crate::replay::Frame;
use crate::rules::{Play, Rank, Seat};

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
    /// If the move was the best, how far the network puts it above every other.
    pub lead: f32,
    pub mistake: Option<Mistake>,
}

impl Verdict {
    /// The better move as a turn, and then a turn for each later card that the reason names, while
    /// nobody else moves. All have the number of `frame`. It ends where the table refuses a move.
    pub(crate) fn plan(&self, frame: &Frame) -> Vec<Frame> {
        let named = self.mistake.as_ref().map_or(&[][..], |mistake| mistake.reason.plan());
        let mut later = named.iter().skip(1);
        let first = frame.with_move(self.best.rank, self.best.legal);
        let next = |last: &Frame| {
            let choice = later.next()?;
            let before = last.after.with_turn_of(last.turn.seat);
            Frame { before, ..last.clone() }.with_move(choice.rank, choice.legal)
        };
        std::iter::successors(first, next).collect()
    }
}

/// What is wrong with a move that loses enough to be graded.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub grade: Grade,
    pub reason: Reason,
    /// A rival who was one card from winning, until the move that was played.
    pub stopped: Option<Seat>,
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
    let listed = opinion.choices().find(|choice| choice.is_like(&played))?;

    let best = opinion.best();
    let loss = opinion.loss(listed);
    let mistake = Grade::of(loss.amount).map(|grade| {
        let best_chance = opinion.best_chance();
        Mistake {
            grade,
            reason: reason(&opinion.seen, seat, &played, &best),
            stopped: stopped_rival(table, seat, &played.after),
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
        lead: if listed == best { opinion.lead() } else { 0.0 },
        mistake,
    })
}
