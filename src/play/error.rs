//! Why a change is not made.

use super::session::SessionError;
use crate::replay::Problem;
use crate::rules::{Breach, Card, Seat, Table};

pub(crate) enum ChangeError {
    /// The page offers no such thing in this position.
    NotNow,
    Misfit(Box<Misfit>),
    Session(SessionError),
}

/// A turn or another line that does not fit the game above it, and must be asked about.
pub(crate) struct Misfit {
    /// The id of its entry.
    pub at: u64,
    /// The table as the entry finds it, with the count of the turns so far.
    pub table: Table,
    pub turns: u32,
    /// The player and the card, if it is a turn. A fold has no card.
    pub turn: Option<(Seat, Option<Card>)>,
    /// Whether the log has it already.
    pub is_written: bool,
    /// Whether its line can end in `anyway`.
    pub takes_anyway: bool,
    pub cause: Cause,
}

pub(crate) enum Cause {
    Problem(Problem),
    /// The card has no move like the one that was tapped.
    NoSuchMove,
    /// The card has several moves, and none has been tapped.
    Unchosen,
}

impl Misfit {
    pub(crate) fn breach(&self) -> Option<Breach> {
        match self.cause {
            Cause::Problem(Problem::Breach(_, breach)) => Some(breach),
            _ => None,
        }
    }
}

impl From<Box<Misfit>> for ChangeError {
    fn from(misfit: Box<Misfit>) -> Self {
        Self::Misfit(misfit)
    }
}
