//! The evaluation: one small network scores each player, and a softmax makes win chances of the
//! scores.
//!
//! It uses only plain `f32` arithmetic in a fixed order, and `libm`, so it gives the same on every
//! platform.

use super::choice::{Choice, Decision};
use super::features::{Features, features};
use super::situation::Situation;
use super::weights::{self, BIAS, Layer, OUTPUT, Weights};
use crate::rules::{Forfeit, MAX_SEATS, Rank, Seat, View};

/// A win chance for each seat, which is 0 for those who are not playing.
pub(crate) type Chances = [f32; MAX_SEATS];

#[derive(Clone)]
pub(crate) struct Network {
    pub(crate) weights: Weights,
}

pub(crate) fn softmax(scores: impl Iterator<Item = (Seat, f32)>) -> Chances {
    let mut by_seat = [f32::NEG_INFINITY; MAX_SEATS];
    for (seat, score) in scores {
        by_seat[seat.index()] = score;
    }
    let highest = by_seat.into_iter().fold(f32::NEG_INFINITY, f32::max);
    let odds_of = |score: f32| if score.is_finite() { libm::expf(score - highest) } else { 0.0 };
    let odds = by_seat.map(odds_of);
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

pub(crate) fn add_scaled(sums: &mut Layer, values: &Layer, scale: f32) {
    // This is the innermost loop. As a `for` it is not inlined in a debug build, where the bots
    // then take over half as long again.
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

/// Puts the highest chance first. Equals keep their order.
pub(crate) fn sort_best_first(ranked: &mut [(Choice, f32)]) {
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
}

impl Network {
    /// The network with the committed weights.
    pub(crate) fn fitted() -> &'static Self {
        static FITTED: Network = Network { weights: weights::FITTED };
        &FITTED
    }

    pub(crate) fn hidden(&self, features: &Features) -> Layer {
        let mut sums = self.weights[BIAS];
        for (input, value) in features.active() {
            add_scaled(&mut sums, &self.weights[input], value);
        }
        // In WebAssembly `max` is a call for each unit, which takes a fifth of an analysis.
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    pub(crate) fn score(&self, hidden: &Layer) -> f32 {
        hidden.iter().zip(&self.weights[OUTPUT]).map(|(unit, weight)| unit * weight).sum()
    }

    pub(crate) fn chances(&self, situation: &Situation) -> Chances {
        if let Some(winner) = situation.position.winner() {
            let mut certain = Chances::default();
            certain[winner.index()] = 1.0;
            return certain;
        }
        let score_of = |seat| self.score(&self.hidden(&features(situation, seat)));
        softmax(situation.players.iter().map(|seat| (seat, score_of(seat))))
    }

    pub(crate) fn chance(&self, situation: &Situation, seat: Seat) -> f32 {
        self.chances(situation)[seat.index()]
    }

    /// Each choice with the win chance that it leaves, best first.
    pub(crate) fn rank(
        &self,
        situation: &Situation,
        seat: Seat,
        choices: Vec<Choice>,
    ) -> Vec<(Choice, f32)> {
        let with_chance = |choice| (choice, self.chance(&situation.after(seat, &choice), seat));
        let mut ranked: Vec<(Choice, f32)> = choices.into_iter().map(with_chance).collect();
        sort_best_first(&mut ranked);
        ranked
    }

    /// The known card that its player can best spare, and the chances without it.
    pub(crate) fn best_discard(
        &self,
        situation: &Situation,
        seat: Seat,
    ) -> Option<(Rank, Chances)> {
        let chances_without = |rank| self.chances(&situation.after_discard(seat, rank));
        let discards = situation.hand(seat).ranks().map(|rank| (rank, chances_without(rank)));
        discards.max_by(|(_, one), (_, other)| one[seat.index()].total_cmp(&other[seat.index()]))
    }

    /// What it does with no legal move.
    pub(crate) fn fold(&self, view: &View) -> Decision {
        if view.rules.mover(&view.position, view.seat).forfeit() != Forfeit::OneCard {
            return Decision::Fold;
        }
        match self.best_discard(&Situation::seen_from(view), view.seat) {
            Some((rank, _)) => Decision::Discard(rank),
            None => Decision::Fold,
        }
    }

    /// The choice that it likes best, with no looking ahead.
    pub(crate) fn favourite(&self, view: &View, choices: Vec<Choice>) -> Option<Choice> {
        if choices.len() <= 1 {
            return choices.first().copied();
        }
        let ranked = self.rank(&Situation::seen_from(view), view.seat, choices);
        ranked.first().map(|&(best, _)| best)
    }
}
