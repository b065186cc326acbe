//! What goes wrong around the program: disks, pipes, links and signals.
#![cfg(unix)]

use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::support::{Desk, OPENING, assert_contains, eventually, marbles_in, simulate};

#[test]
fn a_disk_that_fills_up_is_told_and_leaves_only_whole_files() {
    let desk = Desk::with(OPENING);
    desk.run("lesson a.tok -o a.html").ok();
    let old = desk.read("a.html");
    for args in ["a.tok", "rules -o a.html"] {
        let script = format!("ulimit -f 8; LC_ALL=C exec \"$0\" {args}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_tok-replay")]);
        let output = shell.current_dir(desk.path("")).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_contains(&String::from_utf8_lossy(&output.stderr), "cannot write");
    }
    assert_eq!(desk.list(""), ["a.html", "a.tok"]);
    assert_eq!(desk.read("a.html"), old);
    desk.run("a.tok").ok();
}

#[cfg(target_os = "linux")]
#[test]
fn standard_output_that_is_full_is_told() {
    let output = Desk::new()
        .command(&["simulate"])
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_contains(&String::from_utf8_lossy(&output.stderr), "no space is left");
}

#[test]
fn a_folder_that_cannot_be_made_is_told() {
    Desk::with(OPENING)
        .run("a.tok -o a.tok/out")
        .fails(2, "a file stands where a folder should be");
}

/// A pipe that nobody reads any more.
fn closed_pipe() -> std::io::PipeWriter {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    writer
}

#[test]
fn a_closed_pipe_ends_quietly_and_the_folder_is_still_written() {
    let desk = Desk::with(simulate("--games 2"));
    for args in [
        &["simulate", "--games", "1000000"][..],
        &["check", "--json", "a.tok"],
        &["fmt", "a.tok"],
        &["rules"],
        &["--help"],
        &["a.tok"],
    ] {
        let output = desk.command(args).stdout(closed_pipe()).output().unwrap();
        assert_eq!(output.status.code(), Some(0), "{args:?}");
        assert!(output.stderr.is_empty(), "{args:?}");
    }
    assert!(desk.path("a.replay/game-002/index.html").exists());
}

#[test]
fn loops_of_links_end_and_an_unreadable_log_spares_the_rest() {
    let desk = Desk::new();
    desk.write("logs/z.tok", OPENING);
    symlink(".", desk.path("logs/again")).unwrap();
    assert_eq!(desk.run("check logs --json").ok().json().len(), 1);
    symlink("loop.tok", desk.path("logs/loop.tok")).unwrap();
    assert_eq!(desk.run("check logs --json").fails(2, "cannot read logs/loop.tok").json().len(), 1);
}

#[test]
fn a_link_in_the_output_folder_is_not_written_through() {
    let desk = Desk::with(format!("{OPENING}figure one"));
    desk.write("private/keep.txt", "mine");
    for (link, target) in [
        ("turn-001.svg", "../private/keep.txt"),
        ("figures", "../private"),
        (".tok-replay", "../private/keep.txt"),
    ] {
        let _ = std::fs::remove_dir_all(desk.path("out"));
        desk.run("a.tok -o out").ok();
        let path = desk.path(&format!("out/{link}"));
        std::fs::remove_dir_all(&path).or_else(|_| std::fs::remove_file(&path)).unwrap();
        symlink(target, path).unwrap();
        desk.run("a.tok -o out --theme dark").fails(2, "is in the way");
        assert_eq!(desk.list("private"), ["keep.txt"]);
        assert_eq!(desk.read("private/keep.txt"), "mine");
    }
    symlink("private/keep.txt", desk.path("one.svg")).unwrap();
    desk.run("figures a.tok -o .").fails(2, "is in the way");
}

#[test]
fn ctrl_c_in_mid_write_leaves_only_whole_files_which_a_rerun_knows() {
    let desk = Desk::with(format!("study\nplace red B1\n{}", "red 4 back\n".repeat(50_000)));
    let mut child = desk.command(&["a.tok", "-q"]).stdout(Stdio::null()).spawn().unwrap();
    eventually(|| desk.path("a.replay/turn-020.svg").exists());
    let shell = |script: &str| Command::new("sh").args(["-c", script]).status().unwrap();
    // Tests that run in the background inherit Ctrl-C as ignored, which the program respects.
    let signal = if shell("kill -INT $$").success() { 15 } else { 2 };
    assert!(shell(&format!("kill -{signal} {}", child.id())).success());
    assert_eq!(child.wait().unwrap().signal(), Some(signal));
    for file in desk.list("a.replay") {
        assert_eq!(marbles_in(&desk.read(&format!("a.replay/{file}"))).len(), 24, "{file}");
    }
    desk.write("a.tok", "study");
    desk.run("a.tok").ok();
    assert_eq!(desk.list("a.replay"), ["index.html", "replay.json", "summary.txt", "turn-000.svg"]);
}

#[test]
fn after_a_closed_pipe_the_exit_code_is_still_true() {
    let desk =
        Desk::with(simulate("--games 400 --players 2") + "game\nplayers red blue\nred 5 out");
    desk.write("b.tok", simulate("--games 40"));
    for args in
        ["check --json a.tok", "moves a.tok", "analyze a.tok", "fmt b.tok a.tok", "a.tok --turns 0"]
    {
        let mut command = desk.command(&args.split(' ').collect::<Vec<_>>());
        assert_eq!(
            command.stdout(closed_pipe()).output().unwrap().status.code(),
            Some(1),
            "{args}"
        );
    }
    assert!(desk.path("a.replay/game-401/error.svg").exists());
}
