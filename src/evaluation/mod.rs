//! What a position and a hand are worth, why one move beats another, and what solves an exercise.
//! It knows the rules, and nothing of logs.

pub(crate) mod choice;
mod exercise;
pub(crate) mod features;
pub(crate) mod grade;
pub(crate) mod lookahead;
pub(crate) mod network;
pub(crate) mod plan;
mod preference;
pub(crate) mod progress;
pub(crate) mod reasons;
pub(crate) mod situation;
pub(crate) mod weights;

pub(crate) use choice::{Choice, Decision, choices, decisions};
pub(crate) use exercise::{Exercise, Judgement, MOST_STANDINGS, Standing, Task, Unsolved};
pub(crate) use grade::Grade;
pub(crate) use preference::Preference;
pub(crate) use reasons::{Approach, Cards, Feat, Reason, Threat, total_steps_to_go};
