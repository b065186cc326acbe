//! Settles how much a move lost, by rolling it and its alternatives out until that is clear.

use super::choice::Choice;
use super::rollout::Rollout;

/// A 95% interval reaches this many standard errors to each side.
const Z_95: f64 = 1.96;
/// One trial shows no spread, so it is given the greatest variance that a chance can have.
const GREATEST_VARIANCE: f64 = 0.25;

/// A suspect's trials come in batches, after each of which it may be cleared.
const BATCH: u32 = 24;
/// An accusation takes more trials than an acquittal.
const LEAST_TO_ACCUSE: u32 = 2 * BATCH;
const MOST_TRIALS: u32 = 6 * BATCH;
/// Midway between a doubtful move's loss and a mistake's. The trials stop once the loss is surely
/// on one side of it.
const DECISIVE_LOSS: f64 = 0.03;

/// Which moves are rolled out, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Those that seem to lose something, until it is clear whether they do.
    Suspects,
    /// Each that has a close alternative, this many times.
    Every(u32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rollouts {
    pub effort: Effort,
    pub seed: u64,
}

pub(super) struct Finding {
    pub best: Choice,
    pub loss: f32,
    /// Half the width of the loss's 95% interval.
    pub margin: f32,
}

/// Another move than the one played, and what it has gained over that one in the trials.
#[derive(Clone, Copy)]
struct Alternative {
    choice: Choice,
    trials: f64,
    gains: f64,
    squared_gains: f64,
}

impl Alternative {
    fn new(choice: Choice) -> Self {
        Self { choice, trials: 0.0, gains: 0.0, squared_gains: 0.0 }
    }

    fn add(&mut self, gain: f64) {
        self.trials += 1.0;
        self.gains += gain;
        self.squared_gains += gain * gain;
    }

    fn mean(&self) -> f64 {
        self.gains / self.trials
    }

    fn standard_error(&self) -> f64 {
        let variance = if self.trials > 1.0 {
            let spread = self.squared_gains - self.gains * self.mean();
            spread.max(0.0) / (self.trials - 1.0)
        } else {
            GREATEST_VARIANCE
        };
        (variance / self.trials).sqrt()
    }

    fn margin(&self) -> f64 {
        Z_95 * self.standard_error()
    }

    /// Whether more trials could still make it the ground for an accusation.
    fn is_in_the_running(&self, leader: &Self) -> bool {
        let may_be_decisive = self.mean() + self.margin() >= DECISIVE_LOSS;
        may_be_decisive && self.mean() + self.standard_error() >= leader.mean()
    }
}

/// `max_by` takes the last of equals, and the one that the network ranked first is wanted.
fn leader(alternatives: &[Alternative]) -> Option<Alternative> {
    alternatives.iter().rev().copied().max_by(|one, other| one.mean().total_cmp(&other.mean()))
}

/// None if there is no alternative. `others` come best first.
pub(super) fn settle(
    rollout: &Rollout<'_>,
    played: Choice,
    others: &[Choice],
    effort: Effort,
) -> Option<Finding> {
    let mut alternatives: Vec<Alternative> = others.iter().copied().map(Alternative::new).collect();
    let mut best = *alternatives.first()?;
    let most_trials = match effort {
        Effort::Suspects => MOST_TRIALS,
        Effort::Every(count) => count,
    };
    for trial in 0..most_trials {
        let moves = [played].into_iter().chain(alternatives.iter().map(|other| other.choice));
        let chances = rollout.trial(trial, moves)?;
        let (as_played, with_others) = chances.split_first()?;
        for (alternative, chance) in alternatives.iter_mut().zip(with_others) {
            alternative.add(f64::from(chance - as_played));
        }
        best = leader(&alternatives)?;
        let done = trial + 1;
        if effort == Effort::Suspects && done % BATCH == 0 {
            alternatives.retain(|other| other.is_in_the_running(&best));
            let is_proved = done >= LEAST_TO_ACCUSE && best.mean() - best.margin() >= DECISIVE_LOSS;
            if is_proved || alternatives.is_empty() {
                break;
            }
        }
    }
    Some(Finding {
        best: if best.gains > 0.0 { best.choice } else { played },
        loss: best.mean().max(0.0) as f32,
        margin: best.margin() as f32,
    })
}
