//! What uses the evaluation on whole games: bots, simulation, the review of a game. Also statistics.

mod achievement;
mod bots;
mod dealt;
mod fingerprint;
#[cfg(feature = "fit")]
mod fit;
mod hindsight;
mod hint;
pub(crate) mod league;
mod live;
mod opinion;
mod parallel;
mod puzzles;
mod random;
mod review;
mod rollout;
mod simulate;
mod stats;
mod trials;
mod verdict;

pub(crate) use achievement::{Achievement, Highlight, highlights};
pub(crate) use bots::Bot;
pub(crate) use fingerprint::fingerprint;
#[cfg(feature = "fit")]
pub use fit::fit;
pub(crate) use hint::{hint, ranked};
pub(crate) use live::Live;
pub(crate) use opinion::Moment;
pub(crate) use puzzles::{Puzzle, retries};
pub(crate) use review::{Deal, Graded, PlayerReview, Review, TurnReview, last_verdict};
pub(crate) use simulate::Simulation;
pub(crate) use stats::{Counts, Event, Stats, Who, Wins};
pub(crate) use trials::Rollouts;
pub(crate) use verdict::{Mistake, Verdict};
