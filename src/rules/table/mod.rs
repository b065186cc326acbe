//! The turn cycle, the hands and the round's deck. A refused call changes nothing.

mod anyway;
mod dealing;
mod folding;
mod state;
mod turn;

pub(crate) use folding::Forfeit;
pub(crate) use state::{Table, View};
pub(crate) use turn::{Action, Play};
