//! Judges one move, on what its player could know.

use super::choice::Choice;
use super::lookahead;
use super::plan::plan;
use super::reasons::{Reason, is_mere_reordering, reason};
use super::rollout::Rollout;
use super::situation::Situation;
use super::trials::{Effort, Finding, Rollouts, settle};
use crate::replay::Frame;
use crate::rules::{Play, Seat};

/// A move within this much of the best is an alternative.
const CLOSE: f32 = 0.02;
const MOST_CANDIDATES: usize = 3;
/// A move that seems to lose this much is a suspect. Many mistakes seem smaller than they are.
const SUSPECT_LOSS: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Doubtful,
    Mistake,
    Blunder,
}

impl Grade {
    pub(crate) const ALL: [Self; 3] = [Self::Doubtful, Self::Mistake, Self::Blunder];

    fn least_loss(self) -> f32 {
        match self {
            Self::Doubtful => 0.02,
            Self::Mistake => 0.04,
            Self::Blunder => 0.08,
        }
    }

    fn of(loss: f32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|grade| loss >= grade.least_loss())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub played: Choice,
    pub best: Choice,
    /// This is false for a forced move.
    pub was_choice: bool,
    /// The win chance lost.
    pub loss: f32,
    /// Half the width of the loss's 95% interval, if it was rolled out.
    pub margin: Option<f32>,
    pub grade: Option<(Grade, Reason)>,
}

/// What the player could have done on this turn, as far as the hand is known.
fn open_choices(frame: &Frame, seen: &Situation) -> Vec<Choice> {
    let seat = frame.turn.seat;
    let hand = frame.before.hand(seat);
    // The table's hand comes first, because a situation hides a study's oversized one.
    if hand.is_known() {
        seen.choices(seat, hand.ranks())
    } else {
        seen.choices(seat, seen.hand(seat).ranks())
    }
}

/// Judges the last frame's turn, if it was a move. `seen` is what its player knew.
pub(super) fn verdict(
    frames: &[Frame],
    seen: &Situation,
    rollouts: Option<Rollouts>,
) -> Option<Verdict> {
    let frame = frames.last()?;
    let Play::Move(card, legal) = frame.turn.play else { return None };
    let seat = frame.turn.seat;
    let played = Choice { rank: card.rank, legal, after: seen.position.after(seat, legal) };

    // The list has one move for each position, and the log may have reached it by another.
    let mut ranked = lookahead::rank(seen, seat, open_choices(frame, seen));
    let is_as_played = |choice: &Choice| choice.rank == played.rank && choice.after == played.after;
    let (listed, chance) = ranked.iter_mut().find(|(choice, _)| is_as_played(choice))?;
    *listed = played;
    let chance = *chance;

    let case = Case { seen, seat, played, chance, ranked: &ranked };
    let finding = rollouts.and_then(|rollouts| case.rolled_out(frames, rollouts));
    let (best, loss) = match &finding {
        Some(finding) => (finding.best, finding.loss),
        None => case.at_a_glance(),
    };
    Some(Verdict {
        played,
        best,
        was_choice: ranked.len() > 1,
        loss,
        margin: finding.map(|finding| finding.margin),
        grade: Grade::of(loss).map(|grade| (grade, reason(seen, seat, &played, &best))),
    })
}

/// A move that was played, among all that could have been.
struct Case<'a> {
    seen: &'a Situation,
    seat: Seat,
    played: Choice,
    chance: f32,
    /// With their chances, best first.
    ranked: &'a [(Choice, f32)],
}

impl Case<'_> {
    /// The leading moves that are close to the best, without the one played.
    fn alternatives(&self) -> impl Iterator<Item = &(Choice, f32)> {
        let best_chance = self.ranked.first().map_or(0.0, |&(_, chance)| chance);
        let leading = self.ranked.iter().take(MOST_CANDIDATES);
        leading.filter(move |&&(choice, chance)| {
            choice != self.played && best_chance - chance <= CLOSE
        })
    }

    /// Whether an alternative looks better, at once or when the hand has been played out.
    fn is_suspect(&self) -> bool {
        let at_the_end = |choice| plan(self.seen, self.seat, choice).chance;
        if self.alternatives().any(|&(_, chance)| chance - self.chance >= SUSPECT_LOSS) {
            return true;
        }
        let as_played = at_the_end(self.played);
        self.alternatives().any(|&(choice, _)| at_the_end(choice) - as_played >= SUSPECT_LOSS)
    }

    fn rolled_out(&self, frames: &[Frame], rollouts: Rollouts) -> Option<Finding> {
        let others: Vec<Choice> = self.alternatives().map(|&(choice, _)| choice).collect();
        if others.is_empty() || self.played.after.has_won(self.seat) {
            return None;
        }
        let rollout = Rollout::new(frames, self.seen, rollouts.seed)?;
        if rollouts.effort == Effort::Suspects && !self.is_suspect() {
            return None;
        }
        settle(&rollout, self.played, &others, rollouts.effort)
    }

    /// The best move and the loss with no rollouts. A move that only puts the same plan in another
    /// order is no ground for a grade. Among equals, the move played is the best.
    fn at_a_glance(&self) -> (Choice, f32) {
        let better = self.ranked.iter().take_while(|&&(_, chance)| chance > self.chance);
        let mut losses =
            better.take(MOST_CANDIDATES).map(|&(choice, chance)| (choice, chance - self.chance));
        let stands = |&(choice, loss): &(Choice, f32)| {
            Grade::of(loss).is_none()
                || !is_mere_reordering(self.seen, self.seat, &self.played, &choice)
        };
        losses.find(stands).unwrap_or((self.played, 0.0))
    }
}
