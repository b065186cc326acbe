//! The evaluation, and what uses it: bots, simulation, the review of a game. Also statistics.

mod bots;
mod choice;
mod dealt;
mod features;
mod fingerprint;
mod fit;
mod hindsight;
mod live;
mod lookahead;
mod network;
mod plan;
mod progress;
mod random;
mod reasons;
mod review;
mod rollout;
mod simulate;
mod situation;
mod stats;
mod trials;
mod verdict;
mod weights;

pub(crate) use bots::Bot;
pub(crate) use choice::{Choice, Decision, choices, decisions};
pub(crate) use fingerprint::fingerprint;
pub(crate) use fit::fit;
pub(crate) use live::Live;
pub(crate) use lookahead::hint;
pub(crate) use reasons::{Approach, Cards, Feat, Reason, Threat, steps_to_gate};
pub(crate) use review::{Graded, Review, TurnReview, last_verdict};
pub(crate) use simulate::Simulation;
pub(crate) use stats::{Event, Stats, Who, Wins};
pub(crate) use trials::{Effort, Rollouts};
pub(crate) use verdict::{Grade, Verdict};
