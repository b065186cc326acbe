//! Lines that can mean several moves, and `--ask`.

use serde_json::json;
use tok_replay::Game;

use super::slips::left_open;
use super::{repaired, table_game};
use crate::support::{Desk, assert_contains, items, project_text, run_on};

/// Line 7 can move either marble, and nothing after it says which.
const OPEN: &str = "players red Ana, blue Luis\nAna K out\nLuis fold\nAna 8\nAna A out\n\nAna 3\n";

#[test]
fn an_open_line_is_settled_by_a_later_one() {
    let (report, mended) = repaired("players red blue\nred K out\nblue fold\nred 4\nred 5 home\n");
    assert_eq!(report["edits"][0]["kind"], "open");
    assert_contains(&mended, "red 4 back  # repair: was red 4\n");
}

#[test]
fn an_open_line_that_nothing_settles_is_not_guessed() {
    let report = run_on("repair - --json", OPEN).exits(1).only_json();
    assert_eq!(report["edits"], json!([]));
    assert_eq!(report["open"][0]["line"], 7);
    assert_eq!(items(&report["open"][0]["readings"]).len(), 2);
}

#[test]
fn what_is_settled_is_what_was_played() {
    let mut settled = 0;
    for seed in 1..=5 {
        let truth = table_game(seed, "");
        let mut log = truth.clone();
        for line in log.lines.iter_mut().step_by(13) {
            *line = left_open(line);
        }
        let true_game = Game::parse(&truth.text());
        let mended = run_on("repair - -o -", log.text()).out;
        for (turn, true_turn) in Game::parse(&mended).turns().iter().zip(true_game.turns()) {
            assert_eq!(turn.position(), true_turn.position(), "seed {seed}, line {}", turn.line());
        }
        settled += mended.matches("# repair").count();
    }
    assert!(settled >= 10);
}

#[test]
fn a_question_shows_the_board_and_its_answer_is_written() {
    let desk = Desk::with(OPEN);
    let run = desk.pipe(&["repair", "a.tok", "--ask", "--write"], "9\n1\n").ok();
    insta::assert_snapshot!(run.err);
    desk.run("check a.tok").ok();
    assert_contains(&desk.read("a.tok"), "  # repair: was Ana 3\n");
}

#[test]
fn with_no_answer_the_line_stays_open() {
    for typed in ["", "\n", "q\n"] {
        let desk = Desk::with(OPEN);
        desk.pipe(&["repair", "a.tok", "--ask", "--write"], typed).exits(1);
        assert_eq!(desk.read("a.tok"), OPEN);
    }
}

#[test]
fn the_user_chooses_among_edits_that_fit_equally() {
    let desk = Desk::with(project_text("samples/broken/five-slips.tok"));
    let run = desk.pipe(&["repair", "a.tok", "--ask", "-o", "b.tok"], "1\n").ok();
    assert_contains(&run.err, "1) line 71: `Ana Q` for `Ana 2`");
    // One forgotten turn has been added above it.
    assert_eq!(desk.read("b.tok").lines().nth(71), Some("Ana Q  # repair: was Ana 2"));
}

#[test]
fn a_log_on_standard_input_leaves_no_way_to_answer() {
    run_on("repair - --ask", OPEN).fails(2, "--ask");
}
