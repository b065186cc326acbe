//! Signals, and the drafts that they may leave.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;

use super::stalled::Stalled;
use crate::support::{Desk, OPENING};

const SIGINT: i32 = 2;
const SIGTERM: i32 = 15;

#[track_caller]
fn assert_leaves_no_draft(signal: &str, ignored: &[&str], dies_of: i32) {
    let stalled = Stalled::formatting(ignored);
    assert!(stalled.desk.path(&stalled.draft()).exists());
    stalled.signal(signal);
    let (desk, status) = stalled.end();
    assert_eq!(status.signal(), Some(dies_of));
    assert_eq!(desk.list(""), ["a.tok"]);
}

#[test]
fn a_plain_kill_leaves_no_draft_even_in_the_background_or_under_nohup() {
    assert_leaves_no_draft("TERM", &[], SIGINT);
    assert_leaves_no_draft("TERM", &["INT"], SIGTERM);
    assert_leaves_no_draft("TERM", &["HUP"], SIGTERM);
}

#[test]
fn ctrl_c_leaves_no_draft() {
    assert_leaves_no_draft("INT", &[], SIGINT);
}

#[test]
fn a_closed_terminal_leaves_no_draft() {
    assert_leaves_no_draft("HUP", &[], SIGINT);
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_so() {
    let stalled = Stalled::formatting(&["INT", "HUP"]);
    stalled.signal("INT");
    stalled.signal("HUP");
    let (desk, status, _) = stalled.resume();
    assert_eq!(status.code(), Some(0));
    assert!(desk.read("a.tok").starts_with("study\n1. red ?"));
}

#[test]
fn a_rerun_removes_a_dead_runs_draft_but_not_a_living_ones() {
    let stalled = Stalled::formatting(&[]);
    let draft = stalled.draft();
    stalled.desk.write(".tok-replay-backup", "mine");
    stalled.desk.write("b.tok", OPENING);
    stalled.desk.run("fmt --write b.tok").ok();
    assert!(stalled.desk.path(&draft).exists());

    stalled.signal("KILL");
    let (desk, status) = stalled.end();
    assert_eq!(status.signal(), Some(9));
    assert!(desk.path(&draft).exists());
    desk.run("fmt --write b.tok").ok();
    assert_eq!(desk.list(""), [".tok-replay-backup", "a.tok", "b.tok"]);
}

#[test]
fn every_command_that_writes_sweeps_its_folder() {
    let draft = ".tok-replay-abcdef123456.draft";
    let desk = Desk::with("study\nfigure one");
    for (command, folder) in [
        ("a.tok -o out", "out"),
        ("a.tok -o out", "out/figures"),
        ("figures a.tok -o figures", "figures"),
        ("show a.tok -o one.svg", "."),
    ] {
        let path = format!("{folder}/{draft}");
        desk.write(&path, "half");
        desk.run(command).ok();
        assert!(!desk.path(&path).exists(), "{command}");
    }
}
