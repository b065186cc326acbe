//! The evaluation, and what uses it: bots, simulation, the review of a game. Also statistics.

mod achievement;
mod bots;
mod choice;
mod dealt;
mod features;
mod fingerprint;
#[cfg(feature = "fit")]
mod fit;
mod grade;
mod hindsight;
mod hint;
mod live;
mod lookahead;
mod network;
mod opinion;
mod parallel;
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

pub(crate) use achievement::{Achievement, Highlight, highlights};
pub(crate) use bots::Bot;
pub(crate) use choice::{Choice, Decision, choices, decisions};
pub(crate) use fingerprint::fingerprint;
#[cfg(feature = "fit")]
pub use fit::fit;
pub(crate) use grade::Grade;
pub(crate) use hint::{hint, ranked};
pub(crate) use live::Live;
pub(crate) use opinion::Moment;
pub(crate) use reasons::{Approach, Cards, Feat, Reason, Threat, total_steps_to_go};
pub(crate) use review::{Deal, Graded, PlayerReview, Review, TurnReview, last_verdict};
pub(crate) use simulate::Simulation;
pub(crate) use stats::{Counts, Event, Stats, Who, Wins};
pub(crate) use trials::Rollouts;
pub(crate) use verdict::{Mistake, Verdict};
