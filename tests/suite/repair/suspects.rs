//! An error that one edit would cure points at that line.

use serde_json::json;

use super::{with_line_24, wrong_card};
use crate::support::{Desk, assert_contains, run_on};

#[test]
fn check_names_the_earlier_line_and_does_not_guess() {
    let report = run_on("check - --json", wrong_card()).exits(1).only_json();
    let error = &report["diagnostics"][0];
    assert_eq!(report["valid"], false);
    assert_eq!(error["line"], 59);
    assert_eq!(error["suspects"], json!([24]));
}

#[test]
fn the_main_job_and_its_viewer_show_it_too() {
    let desk = Desk::with(wrong_card());
    let run = desk.run("a.tok --quiet").fails(1, "24 | Marta Q");
    assert_contains(&run.err, "slip may be on line 24");
    assert_contains(&run.err, "tok-replay repair");
    let page = desk.read("a.replay/index.html");
    assert_contains(&page, "Perhaps turn 21 was really the 2.");
    assert!(!page.contains("tok-replay repair"));
}

#[test]
fn two_swapped_lines_are_called_that() {
    let true_log = with_line_24("Marta 2");
    let log = true_log.replacen("Luis 7\nMarta 4 back", "Marta 4 back\nLuis 7", 1);
    run_on("check -", &log).fails(1, "lines 7 and 8 seem to be swapped");
    run_on("check - --lang es", &log).fails(1, "las líneas 7 y 8 parecen estar al revés");
}

#[test]
fn only_so_many_games_of_an_archive_are_looked_into_for_any_jobs() {
    let game = "game\nplayers red blue\nblue K out\nred K out\nred K out\nblue 5\nred 3\n";
    let archive = game.repeat(400);
    let run = run_on("check - --json --jobs 1", &archive).exits(1);
    let reports = run.json();
    assert_eq!(reports[299]["diagnostics"][0]["suspects"], json!([299 * 7 + 5]));
    assert_eq!(reports[300]["diagnostics"][0]["suspects"], json!([]));
    assert_eq!(run_on("check - --json --jobs 4", &archive).exits(1).out, run.out);
}
