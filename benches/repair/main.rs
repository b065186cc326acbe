//! How often `repair` finds the true game, in simulated table logs that have been given slips.

mod attempt;
mod others;
#[path = "../../tests/suite/repair/scribe.rs"]
mod scribe;
mod slipped;
#[path = "../../tests/suite/repair/slips.rs"]
mod slips;
#[path = "../support/mod.rs"]
mod support;
mod unasked;

fn main() {
    let parts: [(&str, fn()); 9] = [
        ("unasked", unasked::report),
        ("one", slipped::report_one),
        ("five", slipped::report_five),
        ("many", slipped::report_many),
        ("unfinished", slipped::report_unfinished),
        ("miscounts", others::report_miscounts),
        ("headers", others::report_headers),
        ("open", others::report_open_lines),
        ("archive", others::report_archive),
    ];
    for (part, report) in parts {
        if support::is_wanted(part) {
            report();
        }
    }
}
