//! The main job and its folder.

use serde_json::json;

use crate::support::{Desk, OPENING, assert_contains, run_on, text_in};

fn pictures(desk: &Desk, folder: &str) -> Vec<String> {
    desk.list(folder).into_iter().filter(|name| name.ends_with(".svg")).collect()
}

#[test]
fn it_prints_the_summary_and_writes_the_folder() {
    let desk = Desk::with(OPENING);
    let run = desk.run("a.tok").ok();
    insta::assert_snapshot!(run.out);
    assert_eq!(desk.read("a.replay/summary.txt"), run.out);
    assert_eq!(
        pictures(&desk, "a.replay"),
        (0..=6).map(|turn| format!("turn-{turn:03}.svg")).collect::<Vec<_>>()
    );
    insta::assert_snapshot!("in_spanish", desk.run("a.tok --lang es").ok().out);
}

#[test]
fn a_turn_in_json() {
    let log = "study\nplayers red blue\nplace red R14 B1 H4\nplace blue B4\nred 7c R14-H2 B1-B4";
    let turn = run_on("- --json", log).ok().only_json()["replay"][0].take();
    let expected = json!({
        "turn": 1, "line": 5, "round": null, "deal": null, "player": "red", "card": "7",
        "move": "R14-H2 B1xB4", "dealer": null, "hand": null, "suit": "♣",
        "above": [
            {"kind": "place", "player": "red", "marbles": ["red14", "blue1", "home4"]},
            {"kind": "place", "player": "blue", "marbles": ["blue4"]},
        ],
        "events": [
            {"kind": "move", "player": "red", "from": "red14", "to": "home2", "steps": 4},
            {"kind": "home", "player": "red", "at": "home2"},
            {"kind": "move", "player": "red", "from": "blue1", "to": "blue4", "steps": 3},
            {"kind": "capture", "player": "red", "at": "blue4", "victim": "blue"},
        ],
        "summary": "Red splits a 7: 4 steps from R14 into the home, to H2; \
            then 3 steps from B1 to B4, which sends blue's marble back to the bench.",
        "position": {"red": ["blue4", "home2", "home4"], "blue": []},
    });
    assert_eq!(turn, expected);
}

#[test]
fn a_broken_rule_leaves_the_legal_turns_and_a_picture_of_the_error() {
    let desk = Desk::with(OPENING.replace("R18-B8", "R18-B9"));
    desk.run("a.tok").fails(1, "a.tok:14:10");
    assert_eq!(pictures(&desk, "a.replay").len(), 6);
    assert_contains(&text_in(&desk.read("a.replay/error.svg")), "An 8 moves exactly 8 steps");
    desk.write("a.tok", OPENING);
    desk.run("a.tok").ok();
    assert!(!desk.path("a.replay/error.svg").exists());
}

#[test]
fn a_rerun_removes_only_what_an_earlier_run_wrote() {
    let desk = Desk::with(OPENING);
    desk.run("a.tok").ok();
    for mine in ["notes.txt", "turn-099.svg", "turn-005.svg"] {
        desk.write(&format!("a.replay/{mine}"), "mine");
    }
    desk.run("a.tok --turns 1-2").ok();
    assert_eq!(
        pictures(&desk, "a.replay"),
        ["turn-001.svg", "turn-002.svg", "turn-005.svg", "turn-099.svg"]
    );
    assert_eq!(desk.read("a.replay/notes.txt"), "mine");
}

#[test]
fn a_file_of_ours_that_was_edited_is_set_aside() {
    let desk = Desk::with(OPENING);
    desk.run("a.tok").ok();
    desk.write("a.replay/summary.txt", "my edit");
    assert_contains(&desk.run("a.tok -q").ok().err, "summary.edited-1.txt");
    assert_eq!(desk.read("a.replay/summary.edited-1.txt"), "my edit");
    assert!(desk.read("a.replay/summary.txt").starts_with("Sunday final"));
}

#[test]
fn somebody_elses_file_stops_the_run_before_anything_is_written() {
    let desk = Desk::with(OPENING);
    desk.write("out/summary.txt", "mine");
    desk.run("a.tok -o out").fails(2, "summary.txt is in the way");
    assert_eq!(desk.list("out"), ["summary.txt"]);
    assert_eq!(desk.read("out/summary.txt"), "mine");
}

#[test]
fn a_ledger_cannot_reach_outside_its_folder() {
    let desk = Desk::with(OPENING);
    desk.run("a.tok").ok();
    desk.write("copy.txt", desk.read("a.replay/summary.txt"));
    let ledger = desk.read("a.replay/.tok-replay");
    assert_contains(&ledger, "summary.txt");
    desk.write("a.replay/.tok-replay", ledger.replace("summary.txt", "../copy.txt"));
    std::fs::remove_file(desk.path("a.replay/summary.txt")).unwrap();
    desk.run("a.tok").ok();
    assert!(desk.path("copy.txt").exists());
}

#[test]
fn several_games_get_a_folder_each() {
    let desk = Desk::new();
    desk.pipe(&["-", "-q", "--turns", "0"], OPENING.repeat(2)).ok();
    assert_eq!(pictures(&desk, "stdin.replay"), ["game-001/turn-000.svg", "game-002/turn-000.svg"]);
    desk.pipe(&["-", "-q", "--turns", "6", "--game", "2"], OPENING.repeat(2)).ok();
    assert_eq!(pictures(&desk, "stdin.replay"), ["game-002/turn-006.svg"]);
    assert!(!desk.path("stdin.replay/game-001").exists());
}

#[test]
fn what_is_not_there_is_wrong_usage() {
    let desk = Desk::with(OPENING);
    desk.run("b.tok").fails(2, "cannot read b.tok: no such file");
    desk.run("a.tok --game 2").fails(2, "there is no game 2: the file has 1 game");
    desk.run("a.tok --turns 5-9").fails(2, "there is no turn 9");
    desk.run("a.tok --turns 5-2").fails(2, "--turns");
    assert_eq!(desk.list(""), ["a.tok"]);
}

#[test]
fn one_of_several_games_must_have_the_first_turn_asked_for() {
    let log = format!("study\nred K out\n{OPENING}");
    let desk = Desk::with(&log);
    desk.run("a.tok --turns 9000").fails(2, "there is no turn 9000: the longest game has 6 turns");
    assert_eq!(desk.list(""), ["a.tok"]);
    run_on("- --turns 7-", &log).fails(2, "there is no turn 7");
    desk.run("a.tok --turns 6-9").ok();
    assert_eq!(pictures(&desk, "a.replay"), ["game-002/turn-006.svg"]);
}
