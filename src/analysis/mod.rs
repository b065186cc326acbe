//! The evaluation, and what uses it: bots, simulation, the review of a game. Also statistics.

mod bots;
mod features;
mod fit;
mod hindsight;
mod lookahead;
mod network;
mod prospects;
mod reasons;
mod review;
mod rollout;
mod simulate;
mod situation;
mod stats;

pub(crate) use bots::{Bot, Choice, choices, hint};
pub(crate) use features::Threat;
pub(crate) use fit::fit;
pub(crate) use network::{Chances, Network};
pub(crate) use reasons::Reason;
pub(crate) use review::{Grade, Review, TurnReview, Verdict};
pub(crate) use rollout::Rollouts;
pub(crate) use simulate::Simulation;
pub(crate) use situation::{Holding, Situation};
pub(crate) use stats::{Event, Stats, Who, Wins};
