//! `repair`, and the errors that point at a slip.

mod asking;
mod doubt;
mod finding;
mod marks;
mod scribe;
mod slips;
mod suspects;
mod writing;

use serde_json::Value;

use crate::support::{project_text, run_on, simulate};
use scribe::{TableLog, table_log};

/// Line 24 has a queen for a 2, and line 59 is the first to fail.
fn wrong_card() -> String {
    project_text("samples/broken/wrong-card.tok")
}

/// That log with something else on line 24.
fn with_line_24(text: &str) -> String {
    let log = wrong_card();
    let mut lines: Vec<&str> = log.lines().collect();
    lines[23] = text;
    lines.join("\n") + "\n"
}

/// A game of 2 to 6 players, by its seed.
fn table_game(seed: u64, more_args: &str) -> TableLog {
    table_log(&simulate(&format!("--players {} --seed {seed} {more_args}", 2 + seed % 5)))
}

/// The report on one game, and the log with its edits made. They must all be sure.
#[track_caller]
fn repaired(log: &str) -> (Value, String) {
    repaired_with("", log)
}

/// The same, with the likeliest edit where there is doubt.
#[track_caller]
fn guessed(log: &str) -> (Value, String) {
    repaired_with("--guess", log)
}

#[track_caller]
fn repaired_with(flags: &str, log: &str) -> (Value, String) {
    let run = run_on(&format!("repair - --json -o - {flags}"), log).ok();
    (serde_json::from_str(&run.err).unwrap(), run.out)
}
