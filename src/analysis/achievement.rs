//! The moves of a game that are worth telling, by what the rules engine says that they did.

use super::review::Review;
use crate::evaluation::reasons::{steps_to_go, stopped_rival};
use crate::replay::{Frame, Game};
use crate::rules::{Move, Place, Seat};

/// A swap that gains fewer steps than a card can go is no achievement.
const LEAST_SWAP_GAIN: i32 = 14;
/// A point of win chance weighs as much as five steps.
const STEPS_A_WIN: f32 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    /// This rival was one card from winning, and is no longer.
    Stops(Seat),
    /// The player's marble has so many steps fewer to go.
    Swaps(i32),
    /// This rival's marble has so many steps more to go.
    Captures(Seat, i32),
    SpecialPlay,
    GoesHome,
    Wins,
}

impl Achievement {
    /// The weightiest, if the turn has any.
    fn of(frame: &Frame) -> Option<Self> {
        let legal = frame.turn.play.legal_move()?;
        let seat = frame.turn.seat;
        let rules = frame.before.rules();
        // The frame's own `after` may hold a correction, which is not the move's doing.
        let after = frame.before.position().after(seat, legal);
        if after.has_won(seat) {
            return Some(Self::Wins);
        }
        let gain = |who, from, to| {
            steps_to_go(&rules.board, who, from) - steps_to_go(&rules.board, who, to)
        };

        let mut all = Vec::from_iter(stopped_rival(&frame.before, seat, &after).map(Self::Stops));
        if let Move::Swap { own, other, .. } = legal {
            let steps = gain(seat, own, other);
            all.extend((steps >= LEAST_SWAP_GAIN).then_some(Self::Swaps(steps)));
        }
        all.extend(rules.is_special_play(seat, legal).then_some(Self::SpecialPlay));
        for step in legal.steps() {
            all.extend(step.enters_home().then_some(Self::GoesHome));
            if let Some(victim) = step.captured.filter(|&victim| victim != seat) {
                all.push(Self::Captures(victim, gain(victim, Place::Bench, step.to)));
            }
        }
        all.into_iter().max_by_key(|achievement| achievement.weight())
    }

    /// In steps. What happens in every game counts for less than the steps that it gains.
    fn weight(self) -> i32 {
        match self {
            Self::Stops(_) => 200,
            Self::Swaps(steps) | Self::Captures(_, steps) => steps,
            Self::SpecialPlay => 40,
            Self::GoesHome => 20,
            Self::Wins => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Highlight {
    /// An index into the game's frames.
    pub index: usize,
    pub achievement: Achievement,
}

/// The turns that achieved something, the best first and the winning move last. With a review, what
/// a move added to its player's chance counts too, and a move with a grade is left out.
pub(crate) fn highlights(game: &Game, review: Option<&Review>) -> Vec<Highlight> {
    let mut scored = Vec::new();
    for (index, frame) in game.frames.iter().enumerate() {
        let Some(achievement) = Achievement::of(frame) else { continue };
        let player = frame.turn.seat.index();
        let weight = achievement.weight() as f32;
        let score = match review.and_then(|review| review.turns.get(index)) {
            Some(turn) if turn.grade().is_some() => continue,
            _ if achievement == Achievement::Wins => f32::NEG_INFINITY,
            Some(turn) => weight + STEPS_A_WIN * (turn.after[player] - turn.before[player]),
            None => weight,
        };
        scored.push((score, Highlight { index, achievement }));
    }
    scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    scored.into_iter().map(|(_, highlight)| highlight).collect()
}
