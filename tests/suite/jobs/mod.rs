//! The jobs of `app/`, called as a browser would: with no files, and no process.

pub(crate) mod browser;
mod coach;
mod progress;
mod results;
pub(crate) mod table;
mod workshop;
