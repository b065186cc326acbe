//! The bots of a simulation, ours and outside ones.

mod lineup;
mod process;
mod sitting;

pub(crate) use lineup::{Lineup, Outside};
pub(crate) use sitting::{Crew, Tournament};
