//! Settles how much better one move is than another, by rolling both out until that is clear.

use super::rollout::Rollout;
use crate::evaluation::choice::Choice;
use crate::evaluation::grade::Grade;

/// A 95% interval reaches this many standard errors to each side.
const Z_95: f64 = 1.96;
/// One trial shows no spread, so it is given the greatest variance that a chance can have.
const GREATEST_VARIANCE: f64 = 0.25;

/// A suspect's trials come in batches, after each of which it may be cleared.
const BATCH: usize = 24;
const MOST_TRIALS: usize = 6 * BATCH;
/// Midway between a doubtful move's loss and a mistake's.
const DECISIVE_LOSS: f32 = 0.03;

/// Which moves are rolled out, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// Close calls, and moves that seem to lose something, until the difference is clear.
    Suspects,
    /// Close calls, and every move but the best, this many times.
    Every(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rollouts {
    pub(super) effort: Effort,
    pub seed: u64,
}

impl Rollouts {
    /// Those of the hint, of the coach, and of an analysis that asks for no others.
    pub(crate) const DEFAULT: Self = Self { effort: Effort::Suspects, seed: 1 };

    /// `count` is the trials for each close call, if the user chose a number. 0 means none at all.
    pub(crate) fn asked(count: Option<u32>, seed: u64) -> Option<Self> {
        let effort = match count {
            None => Self::DEFAULT.effort,
            Some(0) => return None,
            Some(count) => Effort::Every(count),
        };
        Some(Self { effort, seed })
    }
}

/// The win chance that one move gains over another.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub mean: f32,
    /// Half the width of its 95% interval.
    pub margin: f32,
}

impl Gain {
    fn of(gains: &[f64]) -> Self {
        let trials = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / trials;
        let spread: f64 = gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum();
        let variance = if gains.len() > 1 { spread / (trials - 1.0) } else { GREATEST_VARIANCE };
        Self { mean: mean as f32, margin: (Z_95 * (variance / trials).sqrt()) as f32 }
    }

    /// Whether it is more than its standard error.
    pub(super) fn is_likely(self) -> bool {
        self.mean > self.margin / Z_95 as f32
    }

    /// Whether it is no ground for a grade, and more trials would hardly make it one.
    fn is_slight(self) -> bool {
        Grade::of(self.mean).is_none() && self.mean + self.margin < DECISIVE_LOSS
    }
}

/// The trials of one turn. A method gives none if the turn cannot be played out.
pub(super) struct Trials {
    rollout: Rollout,
    pub effort: Effort,
    /// For each move that has been tried, the chance that each trial ended with.
    results: Vec<(Choice, Vec<f32>)>,
}

impl Trials {
    pub(super) fn new(rollout: Rollout, effort: Effort) -> Self {
        Self { rollout, effort, results: Vec::new() }
    }

    fn most(&self) -> usize {
        match self.effort {
            Effort::Suspects => MOST_TRIALS,
            Effort::Every(count) => count as usize,
        }
    }

    pub(super) fn has_tried(&self, choice: Choice) -> bool {
        self.results.iter().any(|(tried, _)| *tried == choice)
    }

    /// A move's trials are asked for in their order, and none is made twice.
    fn result(&mut self, choice: Choice, trial: usize) -> Option<f32> {
        if !self.has_tried(choice) {
            self.results.push((choice, Vec::new()));
        }
        let (_, results) = self.results.iter_mut().find(|(tried, _)| *tried == choice)?;
        if trial == results.len() {
            results.push(self.rollout.trial(trial as u64, choice)?);
        }
        results.get(trial).copied()
    }

    /// The mean chance that a move ends with, over all the trials.
    pub(super) fn chance(&mut self, choice: Choice) -> Option<f32> {
        let trials = self.most();
        let results = (0..trials).map(|trial| self.result(choice, trial).map(f64::from));
        Some((results.sum::<Option<f64>>()? / trials as f64) as f32)
    }

    /// What `choice` gains over `other`. Only a slight gain ends the trials early, so the loss of a
    /// graded move is the difference of two results of `chance`.
    pub(super) fn gain(&mut self, choice: Choice, other: Choice) -> Option<Gain> {
        let mut gains = Vec::new();
        for trial in 0..self.most() {
            gains.push(f64::from(self.result(choice, trial)? - self.result(other, trial)?));
            let may_stop = self.effort == Effort::Suspects && gains.len() % BATCH == 0;
            if may_stop && Gain::of(&gains).is_slight() {
                break;
            }
        }
        Some(Gain::of(&gains))
    }
}
