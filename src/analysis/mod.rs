//! Bots and simulation.

mod bots;
mod simulate;

pub(crate) use bots::{Bot, Choice, choices};
pub(crate) use simulate::Simulation;
