//! The jobs, a file each. A job takes bytes and options, and gives text, named bytes and typed
//! problems to an [`Output`]. It knows no paths, terminal, clock or randomness of the system's, so a
//! command, a server and a browser can all run it.
//!
//! ```
//! use tok_replay::app::{Collected, Input, Job, figures};
//!
//! let mut output = Collected::default();
//! let log = Input::of("a.tok", "study\nfigure one");
//! figures::run(&log, &Default::default(), &mut Job::new(&mut output)).unwrap();
//! assert_eq!(output.files[0].name, "one.svg");
//! ```
//!
//! Unlike the rest of the library, this may change in any release.

pub mod analyze;
pub mod animate;
mod batches;
pub mod browser;
pub mod check;
pub mod explain;
pub mod export;
pub mod figures;
mod folder;
pub mod format;
mod house;
pub mod import;
mod input;
mod job;
pub mod league;
pub mod lesson;
mod look;
pub mod moves;
mod output;
mod period;
pub mod puzzles;
pub mod repair;
pub mod replay;
pub mod rules;
pub mod select;
pub mod show;
pub mod simulate;
pub mod stats;
pub mod table;
mod threads;
pub mod workshop;

pub use batches::Logs;
pub use house::{House, HouseRule};
pub use input::Input;
pub use job::{Job, Languages, Progress};
pub use look::{Look, theme};
pub use output::{Collected, File, Output, diagnostics_text};

pub use crate::diagram::{Export, Format, PageStyle, Size, Theme};
pub use crate::replay::Outcome;
pub use crate::words::error::{Error, Result};
pub use period::Period;
