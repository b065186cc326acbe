//! How well the evaluation plays and predicts, and what simulated games say about TOK.
//! The seeds differ from the one that the weights were fitted with.

mod forecasts;
mod matches;
mod puzzles;
mod questions;
mod runs;
#[path = "../support/mod.rs"]
mod support;
mod verdicts;

fn main() {
    let parts: [(&str, fn()); 6] = [
        ("matches", matches::report),
        ("forecasts", forecasts::report),
        ("tables", matches::report_other_tables),
        ("verdicts", verdicts::report),
        ("puzzles", puzzles::report),
        ("questions", questions::report),
    ];
    for (part, report) in parts {
        if support::is_wanted(part) {
            report();
        }
    }
}
