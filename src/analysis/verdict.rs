//! Judges one move, on what its player could know.

use super::choice::Choice;
use super::lookahead;
use super::reasons::{Reason, reason};
use super::rollout::{Rollouts, refine};
use super::situation::Situation;
use crate::replay::Frame;
use crate::rules::Play;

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

    let mut verdict = Verdict {
        played,
        best: played,
        was_choice: ranked.len() > 1,
        loss: 0.0,
        margin: None,
        grade: None,
    };
    let &(first, first_chance) = ranked.first()?;
    let refined = rollouts.and_then(|rollouts| refine(frames, seen, &ranked, played, rollouts));
    if let Some(refined) = refined {
        verdict.best = refined.best;
        verdict.loss = refined.loss;
        verdict.margin = Some(refined.margin);
    } else if first_chance > chance {
        // Among equals, the move played is the one that is called the best.
        verdict.best = first;
        verdict.loss = first_chance - chance;
    }
    if let Some(grade) = Grade::of(verdict.loss) {
        verdict.grade = Some((grade, reason(seen, seat, &played, &verdict.best)));
    }
    Some(verdict)
}
