//! Where a table's log is kept.

use crate::notation::Lang;
use crate::words::error::Result;

/// It is read for every request, so a change from outside is never missed.
pub trait Store {
    /// What the page calls it.
    fn name(&self) -> String;

    /// None if no game has begun.
    fn read(&mut self, lang: Lang) -> Result<Option<Vec<u8>>>;

    /// `date` is today's, for a store that must name the log itself.
    fn create(&mut self, log: &[u8], date: &str, lang: Lang) -> Result<()>;

    /// It fails, and changes nothing, unless the log is still `old`.
    fn replace(&mut self, old: &[u8], new: &[u8], lang: Lang) -> Result<()>;

    /// For a new game's shuffles.
    fn seed(&mut self) -> Result<u64>;
}
