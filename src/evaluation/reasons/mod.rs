//! The plainest difference between a move and a better one. The network has judged which is better.
//! What is said here is read by a user, so it rests on the rules engine and never on a feature.

mod at_once;
mod comparison;
mod danger;
mod feat;
mod later;
mod order;
mod reason;
mod search;
mod steps;
mod threats;
mod wins;

pub(crate) use feat::Feat;
pub(crate) use order::{is_mere_reordering, reason};
pub(crate) use reason::{Cards, Reason};
pub(crate) use steps::steps_to_go;
pub(crate) use steps::total_steps_to_go;
pub(crate) use threats::{Approach, Threat};
pub(crate) use wins::stopped_rival;
