//! The viewer. What needs a browser is in `tests/browser`.

use crate::support::{Desk, assert_contains, project, simulate};

fn viewer_of(log: &str) -> String {
    let desk = Desk::with(log);
    desk.run("a.tok --turns 0 -q").ok();
    desk.read("a.replay/index.html")
}

#[test]
fn it_is_under_a_megabyte_for_500_turns_and_grows_in_step() {
    let long = simulate("--players 6 --bots random --seed 1");
    let size_for = |turns: u32| {
        let (beginning, _) = long.split_once(&format!("\n{}. ", turns + 1)).unwrap();
        viewer_of(beginning).len()
    };
    let small = size_for(500);
    let large = size_for(1000);
    assert!(small < 1_000_000, "{small}");
    let (beginning, _) = long.split_once("\n501. ").unwrap();
    let desk = Desk::with(beginning);
    desk.run("analyze a.tok --rollouts 0 --lang es -o out").ok();
    assert!(desk.bytes("out/index.html").len() < 1_000_000);
    assert!(large < 2 * small, "{small} and {large}");
}

#[test]
fn it_lists_prose_notes_and_warnings_and_forbids_requests() {
    let html = viewer_of("players red blue\n> *Early* days\nred K out \"Lucky\"\nblue ?");
    for wanted in [
        "<em>Early</em>",
        "<i>Lucky</i>",
        "Warning, line 4",
        "Round 1, deal 1",
        "default-src 'none'",
    ] {
        assert!(html.contains(wanted), "{wanted}");
    }
}

#[test]
#[ignore = "needs Chromium, Node.js and `npm ci` in tests/browser"]
fn in_a_browser() {
    let mut node = std::process::Command::new("node");
    node.args(["--test", "--test-concurrency=2"])
        .current_dir(project("tests/browser"))
        .env("TOK_REPLAY", env!("CARGO_BIN_EXE_tok-replay"));
    assert!(node.status().unwrap().success());
}

#[test]
fn a_huge_game_keeps_every_turn_and_says_what_it_leaves_out() {
    let shuffle = "hand red 4 4 7 J K\nred 4 R9-R5\nred 4 R5-R9\n".repeat(2000);
    let html =
        viewer_of(&format!("study\nplace red R9 B1 G1 Y1\nplace blue B9 G9 Y9 O9\n{shuffle}"));
    assert_contains(&html, "href=\"#turn-4000\"");
    assert_contains(&html, "To keep this page small");
    assert!(html.len() < 10_000_000);
}
