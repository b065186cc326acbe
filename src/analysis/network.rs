//! The evaluation: one small network scores each player, and a softmax makes win chances of the scores.
//!
//! It uses only plain `f32` arithmetic in a fixed order, and `libm`, so it gives the same on every platform.

use std::sync::LazyLock;

use super::bots::Decision;
use super::features::{Features, INPUTS, features};
use super::{Choice, Situation};
use crate::rules::{MAX_SEATS, Rank, Seat, View};

pub(crate) const HIDDEN: usize = 64;

/// By seat; 0 for those who are not playing.
pub(crate) type Chances = [f32; MAX_SEATS];
pub(super) type Layer = [f32; HIDDEN];

/// A row for each input, then the hidden units' biases, then the output's weights.
#[derive(Clone)]
pub(crate) struct Network(pub(super) Vec<Layer>);

pub(super) const BIAS: usize = INPUTS;
pub(super) const OUTPUT: usize = INPUTS + 1;

pub(super) fn softmax(scores: impl Iterator<Item = (Seat, f32)>) -> Chances {
    let mut all = [f32::NEG_INFINITY; MAX_SEATS];
    scores.for_each(|(seat, score)| all[seat.index()] = score);
    let highest = all.into_iter().fold(f32::NEG_INFINITY, f32::max);
    let odds = all.map(|score| if score.is_finite() { libm::expf(score - highest) } else { 0.0 });
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

pub(super) fn certain(winner: Seat) -> Chances {
    std::array::from_fn(|index| f32::from(u8::from(index == winner.index())))
}

impl Network {
    pub(super) fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; OUTPUT + 1])
    }

    /// The committed weights.
    pub(crate) fn fitted() -> &'static Self {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            let mut network = Network::zero();
            let numbers = include_str!("weights.txt")
                .split_whitespace()
                .filter_map(|number| number.parse().ok());
            network
                .0
                .as_flattened_mut()
                .iter_mut()
                .zip(numbers)
                .for_each(|(weight, number)| *weight = number);
            network
        });
        &FITTED
    }

    /// As `weights.txt` has it.
    pub(crate) fn text(&self) -> String {
        self.0.iter().map(|row| row.map(|weight| format!("{weight:.3}")).join(" ") + "\n").collect()
    }

    pub(super) fn hidden(&self, features: &Features) -> Layer {
        let mut sums = self.0[BIAS];
        for &(input, value) in &features.active {
            sums.iter_mut()
                .zip(&self.0[usize::from(input)])
                .for_each(|(sum, weight)| *sum += weight * value);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub(super) fn score(&self, hidden: &Layer) -> f32 {
        hidden.iter().zip(&self.0[OUTPUT]).map(|(unit, weight)| unit * weight).sum()
    }

    pub(crate) fn chances(&self, situation: &Situation) -> Chances {
        if let Some(winner) = situation.position.winner() {
            return certain(winner);
        }
        softmax(
            situation
                .players
                .iter()
                .map(|seat| (seat, self.score(&self.hidden(&features(situation, seat))))),
        )
    }

    /// Each choice with the win chance that it leaves, best first; equals keep their order.
    pub(crate) fn rank(
        &self,
        situation: &Situation,
        seat: Seat,
        choices: Vec<Choice>,
    ) -> Vec<(Choice, f32)> {
        let chance =
            |choice: Choice| (choice, self.chances(&situation.after(seat, &choice))[seat.index()]);
        let mut ranked: Vec<(Choice, f32)> = choices.into_iter().map(chance).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// The known card that its player can best spare, and the chances without it.
    pub(super) fn best_discard(
        &self,
        situation: &Situation,
        seat: Seat,
    ) -> Option<(Rank, Chances)> {
        let known = situation.hand(seat).known.iter();
        let discards =
            known.map(|&rank| (rank, self.chances(&situation.after_discard(seat, rank))));
        discards.max_by(|(_, one), (_, other)| one[seat.index()].total_cmp(&other[seat.index()]))
    }

    /// What it does with no legal move.
    pub(super) fn fold(&self, view: &View) -> Decision {
        if !view.rules.folds_one_card() {
            return Decision::Fold;
        }
        let discard = self.best_discard(&Situation::seen_from(view), view.seat);
        discard.map_or(Decision::Fold, |(rank, _)| Decision::Discard(rank))
    }

    /// The choice that it likes best, with no looking ahead.
    pub(super) fn favourite(&self, view: &View, choices: Vec<Choice>) -> Option<Choice> {
        match choices.len() {
            0 | 1 => choices.first().copied(),
            _ => self
                .rank(&Situation::seen_from(view), view.seat, choices)
                .first()
                .map(|&(best, _)| best),
        }
    }
}
