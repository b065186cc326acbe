//! Speed and memory, beside the fastest tools for chess.
//!
//! `docs/en/benchmarks.md` has the method and the settings.

mod archives;
mod diagrams;
mod league;
mod measure;
mod retyped;
#[path = "../support/mod.rs"]
mod support;

/// Measures one part and prints its figures. It is given a scratch folder.
type Part = fn(&std::path::Path);

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let parts: [(&str, Part); 5] = [
        ("check", archives::check),
        ("memory", archives::memory),
        ("growth", archives::growth),
        ("league", league::report),
        ("diagrams", diagrams::report),
    ];
    for (part, measure) in parts {
        if support::is_wanted(part) {
            measure(scratch.path());
        }
    }
}
