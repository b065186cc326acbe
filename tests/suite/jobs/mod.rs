//! The jobs of `app/`, called as a browser would: with no files, and no process.

mod coach;
mod progress;
mod results;
pub(crate) mod table;
