//! Huge and hostile input.

use crate::support::{Desk, assert_contains, codes, items, run_on};

#[test]
fn each_limit_is_an_error_on_its_line() {
    let line = |bytes: usize| format!("study\n#{}\nred K out", "x".repeat(bytes - 1));
    assert_eq!(codes(&line(65_536)), []);
    assert_eq!(codes(&line(65_537)), [(2, "limit")]);
    assert_eq!(codes(&line(1_000_000)), [(2, "limit")]);
    assert_eq!(codes(&format!("study\nfigure a\n{}", "mark R1\n".repeat(201))), [(203, "limit")]);
    assert_eq!(codes(&format!("study\nhand red{}", " 2".repeat(256))), [(2, "limit")]);
}

#[test]
fn a_game_over_a_limit_spares_the_next() {
    let too_many_turns = "red fold\n".repeat(100_001);
    let too_many_bytes = format!("#{}\n", "x".repeat(1023)).repeat(17_000);
    let log = format!("study\n{too_many_turns}study\n{too_many_bytes}study\nred K out");
    let games = run_on("check --json -", log).exits(1).json();
    let codes: Vec<_> = games.iter().map(|game| game["diagnostics"][0]["code"].as_str()).collect();
    assert_eq!(codes, [Some("limit"), Some("limit"), None]);
    assert_eq!(games[0]["turns"], 100_000);
}

#[test]
fn no_number_wraps_round() {
    for number in ["4294967297", "18446744073709551617", &"9".repeat(40)] {
        for line in ["#. red K out", "round #", "holes #", "format #", "red 5 +#"] {
            let log = format!("players red blue\n{}", line.replace('#', number));
            assert_eq!(codes(&log), [(2, "limit")], "{log}");
        }
        assert_eq!(codes(&format!("study\nplace red R{number}")), [(2, "bad-hole")]);
    }
    assert_eq!(codes("study\nplace red R270"), [(2, "bad-hole")]);
    assert_eq!(codes("study\nholes 274"), [(2, "header")]);
}

#[test]
fn a_game_lists_a_hundred_diagnostics_and_among_them_its_first_error() {
    let log = format!("study\n{}red 5 out\n{}", "red ?\n".repeat(150), "red 99\n".repeat(50));
    let game = run_on("check --json -", &log).exits(1).only_json();
    let listed = items(&game["diagnostics"]);
    assert_eq!(listed.len(), 100);
    assert_eq!(listed[99]["code"], "not-a-starter");
    assert_eq!(game["omitted"], 101);
    run_on("check -", log).fails(1, "101 more");
}

#[test]
fn countless_broken_games_are_all_counted_but_not_all_shown() {
    let desk = Desk::with("game\n".repeat(5000));
    desk.write("b.tok", "study\nred 5 out");
    for command in ["check", "stats", "fmt"] {
        let run = desk.run(&format!("{command} a.tok b.tok")).fails(1, "b.tok:2");
        assert!(run.err.len() < 200_000, "{command}");
        assert_eq!(run.err.matches("are not shown").count(), 1, "{command}");
    }
    assert_contains(&desk.run("check a.tok").exits(1).out, "5000 of 5000");
    assert_eq!(desk.run("check --json a.tok").exits(1).json().len(), 5000);
}

#[test]
fn long_lines_are_clipped_and_keep_their_column() {
    let line = format!("red{} {}\n", " ".repeat(30_000), "é".repeat(15_000));
    let run = run_on("check -", format!("study\n{}", line.repeat(120))).fails(1, "-:2:30005");
    assert!(run.err.len() < 200_000);
    assert!(run.err.lines().all(|line| line.chars().count() < 300));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let hostile = "\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\u{7f}";
    let valid = format!(
        "game {hostile}\n\
         players red \"{hostile}\" blue\n\
         > {hostile}\n\
         red K out \"{hostile}\" # {hostile}\n"
    );
    let broken = format!("{valid}red 5\n{hostile}");
    let is_unsafe = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
    for (log, code) in [(valid, 0), (broken, 1)] {
        let desk = Desk::with(log);
        for command in ["", "--json", "check", "check --json", "show", "moves", "fmt"] {
            let run = desk.run(&format!("{command} a.tok")).exits(code);
            let printed = run.out + &run.err;
            assert!(!printed.is_empty(), "{command}");
            assert!(!printed.contains(is_unsafe), "{command}");
        }
    }
}
