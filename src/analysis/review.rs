//! Goes through a game: who stood better, what each choice cost, and how much was the cards.

use rayon::prelude::*;

use super::reasons::{Reason, reason};
use super::rollout::{Rollouts, refine};
use super::{Chances, Choice, Holding, Network, Situation, hindsight, lookahead};
use crate::replay::{Frame, Game};
use crate::rules::{Play, Seat};

const TURNING_POINTS: usize = 5;
const LEAST_TURNING_SWING: f32 = 0.05;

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
}

/// The judgement of one move, on what its player could know.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub played: Choice,
    pub best: Choice,
    /// False for a forced move.
    pub was_choice: bool,
    /// The win chance lost.
    pub loss: f32,
    /// Half the width of the loss's 95% interval, if it was rolled out.
    pub margin: Option<f32>,
    pub grade: Option<(Grade, Reason)>,
}

#[derive(Clone, Debug)]
pub(crate) struct TurnReview {
    /// A spectator's chances, who sees every hand that is known.
    pub before: Chances,
    pub after: Chances,
    pub verdict: Option<Verdict>,
    /// On a player's first turn of a deal: what the hand was worth, beyond an unknown one.
    pub luck: Option<f32>,
}

impl TurnReview {
    /// The player whose chance changed most.
    pub(crate) fn most_affected(&self) -> Seat {
        let change = |seat: &Seat| (self.after[seat.index()] - self.before[seat.index()]).abs();
        Seat::all().max_by(|a, b| change(a).total_cmp(&change(b))).unwrap_or(Seat::FIRST)
    }

    fn swing(&self) -> f32 {
        self.before
            .iter()
            .zip(&self.after)
            .map(|(before, after)| (after - before).abs())
            .sum::<f32>()
            / 2.0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PlayerReview {
    pub choices: u32,
    pub best_moves: u32,
    /// By `Grade`.
    pub graded: [u32; 3],
    pub loss: f32,
    pub luck: f32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Review {
    pub opening: Chances,
    /// One for each of the game's frames.
    pub turns: Vec<TurnReview>,
}

fn verdict(frames: &[Frame], seen: &Situation, rollouts: Option<Rollouts>) -> Option<Verdict> {
    let frame = frames.last()?;
    let Play::Move(card, legal) = frame.turn.play else { return None };
    let (seat, hand) = (frame.turn.seat, frame.before.hand(frame.turn.seat));
    let mut ranks =
        if hand.is_known() { hand.ranks().collect() } else { seen.hand(seat).known.to_vec() };
    ranks.dedup();
    let mut ranked = lookahead::rank(seen, seat, seen.choices(seat, ranks));
    let played = Choice { rank: card.rank, legal, after: seen.position.after(seat, legal) };
    // Of equals the one played comes first, so that it is called the best.
    let index = ranked
        .iter()
        .position(|(choice, _)| (choice.rank, choice.after) == (played.rank, played.after))?;
    let (chance, was_choice) = (ranked[index].1, ranked.len() > 1);
    ranked[index].0 = played;
    let (best, best_chance) = if chance >= ranked[0].1 { (played, chance) } else { ranked[0] };
    let (best, loss, margin) =
        match rollouts.and_then(|rollouts| refine(frames, seen, &ranked, played, rollouts)) {
            Some(refined) => (refined.best, refined.loss, Some(refined.margin)),
            None => (best, best_chance - chance, None),
        };
    let grade = Grade::ALL.into_iter().rfind(|grade| loss >= grade.least_loss());
    Some(Verdict {
        played,
        best,
        was_choice,
        loss,
        margin,
        grade: grade.map(|grade| (grade, reason(seen, seat, &played, &best))),
    })
}

fn luck(frame: &Frame, seen: &Situation) -> Option<f32> {
    let (seat, table) = (frame.turn.seat, &frame.before);
    if table.is_study() || table.hand(seat).len() != table.hand_size() {
        return None;
    }
    let chance = |hand: Holding| {
        Network::fitted().chances(&seen.clone().with_hand(seat, hand))[seat.index()]
    };
    // A hand that was folded unseen was worth as much as none.
    let is_dead = frame.turn.play == Play::Fold
        && frame.after.hand(seat).is_empty()
        && seen.hand(seat).known.is_empty();
    Some(
        chance(if is_dead { Holding::hidden(0) } else { seen.hand(seat).clone() })
            - chance(Holding::hidden(table.hand_size())),
    )
}

impl Review {
    /// Covers the legal turns, and calls `turn_done` for each. It runs on the present thread pool.
    pub(crate) fn of(game: &Game, rollouts: Option<Rollouts>, turn_done: impl Fn() + Sync) -> Self {
        let network = Network::fitted();
        let situations = hindsight::situations(&game.frames);
        let review_turn = |(index, [before, after]): (usize, &[Situation; 2])| {
            let frame = &game.frames[index];
            let seen = before.clone().known_to(frame.turn.seat);
            let verdict = verdict(&game.frames[..=index], &seen, rollouts);
            turn_done();
            TurnReview {
                before: network.chances(before),
                after: network.chances(after),
                verdict,
                luck: luck(frame, &seen),
            }
        };
        let turns: Vec<TurnReview> = match rollouts {
            Some(_) => situations.par_iter().enumerate().map(review_turn).collect(),
            None => situations.iter().enumerate().map(review_turn).collect(),
        };
        let unplayed = || {
            game.opening().map(|table| network.chances(&Situation::at(table, std::iter::empty())))
        };
        Self {
            opening: turns.first().map(|turn| turn.before).or_else(unplayed).unwrap_or_default(),
            turns,
        }
    }

    pub(crate) fn last_chances(&self) -> Chances {
        self.turns.last().map_or(self.opening, |turn| turn.after)
    }

    pub(crate) fn player(&self, game: &Game, seat: Seat) -> PlayerReview {
        let mut totals = PlayerReview::default();
        for (_, turn) in
            game.frames.iter().zip(&self.turns).filter(|(frame, _)| frame.turn.seat == seat)
        {
            totals.luck += turn.luck.unwrap_or_default();
            if let Some(verdict) = turn.verdict.as_ref().filter(|verdict| verdict.was_choice) {
                totals.choices += 1;
                totals.best_moves += u32::from(verdict.best == verdict.played);
                totals.loss += verdict.loss;
                verdict.grade.iter().for_each(|&(grade, _)| totals.graded[grade as usize] += 1);
            }
        }
        totals
    }

    /// The indices of the turns that moved the chances most, in the game's order.
    pub(crate) fn turning_points(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.turns.len())
            .filter(|&index| self.turns[index].swing() >= LEAST_TURNING_SWING)
            .collect();
        indices.sort_by(|&a, &b| self.turns[b].swing().total_cmp(&self.turns[a].swing()));
        indices.truncate(TURNING_POINTS);
        indices.sort_unstable();
        indices
    }

    /// Each graded turn's index, with its verdict.
    pub(crate) fn graded(&self) -> impl Iterator<Item = (usize, &Verdict, Grade)> {
        self.turns.iter().enumerate().filter_map(|(index, turn)| {
            let verdict = turn.verdict.as_ref()?;
            Some((index, verdict, verdict.grade?.0))
        })
    }
}
