//! The replay folder from one run to the next.

use std::process::Stdio;

use crate::support::{Desk, OPENING, assert_contains, codes, simulate};

#[test]
fn an_edited_file_is_still_known_after_a_run_that_does_not_write_it() {
    let desk = Desk::with(OPENING);
    desk.run("a.tok").ok();
    desk.write("a.replay/turn-005.svg", "mine");
    desk.run("a.tok --turns 1-2").ok();
    desk.run("a.tok --turns 1-2").ok();
    assert_contains(&desk.run("a.tok").ok().err, "turn-005.edited-1.svg");
    assert_eq!(desk.read("a.replay/turn-005.edited-1.svg"), "mine");
}

#[test]
fn a_list_saved_on_windows_is_read() {
    let desk = Desk::with(OPENING);
    desk.run("a.tok").ok();
    let list = desk.read("a.replay/.tok-replay");
    desk.write("a.replay/.tok-replay", format!("\u{feff}{}", list.replace('\n', "\r\n")));
    assert_eq!(desk.run("a.tok -q --turns 1 --lang es").ok().err, "");
    assert_eq!(desk.list("a.replay"), ["index.html", "replay.json", "summary.txt", "turn-001.svg"]);
}

#[test]
fn runs_into_one_folder_take_turns() {
    let desk = Desk::new();
    for seed in 1..=4 {
        desk.write(&format!("{seed}.tok"), simulate(&format!("--players 2 --seed {seed}")));
    }
    let start = |seed| {
        let mut command = desk.command(&[&format!("{seed}.tok"), "-q", "-o", "out"]);
        command.stderr(Stdio::null()).spawn().unwrap()
    };
    let runs: Vec<_> = (1..=4).map(start).collect();
    for mut run in runs {
        assert!(run.wait().unwrap().success());
    }
    let list = desk.read("out/.tok-replay");
    // Below its heading, each line has a hash of 16 digits, a space and a name.
    let mut listed: Vec<&str> = list.lines().skip(1).map(|line| &line[17..]).collect();
    listed.sort_unstable();
    assert_eq!(listed, desk.list("out"));
    desk.write("a.tok", "study");
    assert_eq!(desk.run("a.tok -q -o out").ok().err, "");
    assert_eq!(desk.list("out").len(), 4);
}

#[test]
fn a_figure_that_changes_case_never_leaves_two_files_with_one_name() {
    let desk = Desk::with("study\nfigure Room");
    desk.run("a.tok").ok();
    desk.write("a.tok", "study\nfigure room");
    desk.run("a.tok").ok();
    assert_eq!(desk.list("a.replay/figures"), ["room.svg"]);

    desk.write("a.replay/figures/room.svg", "mine");
    desk.write("a.tok", "study\nfigure ROOM");
    desk.run("a.tok").ok();
    assert_eq!(desk.list("a.replay/figures"), ["ROOM.svg", "room.edited-1.svg"]);
}

#[test]
fn a_name_that_windows_reserves_gets_a_warning() {
    let log = "study\nfigure con\nfigure AUX\nfigure lpt1\nfigure console\nfigure com10";
    let warned = [2, 3, 4].map(|line| (line, "reserved-name"));
    assert_eq!(codes(log), warned);
}

#[test]
fn a_refused_run_leaves_no_list() {
    let desk = Desk::with(OPENING);
    desk.write("out/summary.txt", "mine");
    desk.run("a.tok -o out").fails(2, "is in the way");
    assert!(!desk.path("out/.tok-replay").exists());
}
