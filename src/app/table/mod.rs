//! A turn at the table: answers the page from the log, and saves each change before it says that it
//! is made.

mod host;
mod messages;
mod store;

pub use host::Host;
pub use store::Store;

use super::job::Job;
use crate::play::{Session, SessionError};
use crate::words::error::{Error, Result};

/// Whether a game can go on from this log. If not, its errors have been told.
pub fn can_continue(name: &str, log: Vec<u8>, job: &mut Job<'_>) -> Result<bool> {
    match Session::of(log) {
        Ok(session) => job.note(&session.game.outcome),
        Err(SessionError::Study) => return Err(Error::PlaysNoStudy.at(name)),
        Err(SessionError::Broken(outcome)) => {
            job.diagnose(name, &outcome);
            return Ok(false);
        }
    };
    Ok(true)
}
