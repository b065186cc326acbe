//! Huge and hostile input.

use crate::support::{Desk, codes, run_on};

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
    let long = format!(
        "study\n{}study\n{}study\nred K out",
        "red fold\n".repeat(100_001),
        format!("#{}\n", "x".repeat(1023)).repeat(17_000)
    );
    let games = run_on("check --json -", long).json();
    let codes: Vec<_> = games.iter().map(|game| game["diagnostics"][0]["code"].as_str()).collect();
    assert_eq!(
        (codes, &games[0]["turns"]),
        (vec![Some("limit"), Some("limit"), None], &100_000.into())
    );
}

#[test]
fn no_number_wraps_round() {
    for number in ["4294967297", "18446744073709551617", &"9".repeat(40)] {
        for line in ["#. red K out", "round #", "holes #", "format #", "red 5 +#"] {
            assert_eq!(
                codes(&format!("players red blue\n{}", line.replace('#', number))),
                [(2, "limit")],
                "{line}"
            );
        }
        assert_eq!(codes(&format!("study\nplace red R{number}")), [(2, "bad-hole")]);
    }
    assert_eq!(codes("study\nplace red R270"), [(2, "bad-hole")]);
    assert_eq!(codes("study\nholes 274"), [(2, "header")]);
}

#[test]
fn a_game_lists_a_hundred_diagnostics_and_among_them_its_first_error() {
    let log = format!("study\n{}red 5 out\n{}", "red ?\n".repeat(150), "red 99\n".repeat(50));
    let game = run_on("check --json -", &log).json().remove(0);
    let listed = game["diagnostics"].as_array().unwrap();
    assert_eq!(
        (listed.len(), &listed[99]["code"], &game["omitted"]),
        (100, &"not-a-starter".into(), &101.into())
    );
    run_on("check -", log).fails(1, "101 more");
}

#[test]
fn countless_broken_games_are_all_counted_but_not_all_shown() {
    let desk = Desk::with("game\n".repeat(5000));
    desk.write("b.tok", "study\nred 5 out");
    for command in ["check", "stats", "fmt"] {
        let run = desk.run(&format!("{command} a.tok b.tok")).fails(1, "b.tok:2");
        assert!(
            run.err.len() < 200_000 && run.err.matches("are not shown").count() == 1,
            "{command}"
        );
    }
    assert!(desk.run("check a.tok").out.contains("5000 of 5000"));
    assert_eq!(desk.run("check --json a.tok").json().len(), 5000);
}

#[test]
fn long_lines_are_clipped_and_keep_their_column() {
    let line = format!("red{} {}\n", " ".repeat(30_000), "é".repeat(15_000));
    let run = run_on("check -", format!("study\n{}", line.repeat(120))).fails(1, "-:2:30005");
    assert!(run.err.len() < 200_000 && run.err.lines().all(|line| line.chars().count() < 300));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let hostile = "\u{1b}]0;x\u{7}\u{9b}2J\u{202e}\u{7f}";
    let valid = format!(
        "game {hostile}\nplayers red \"{hostile}\" blue\n> {hostile}\nred K out \"{hostile}\" # {hostile}\n"
    );
    for log in [valid.clone(), format!("{valid}red 5\n{hostile}")] {
        let desk = Desk::with(log);
        for args in [
            "a.tok",
            "a.tok --json",
            "check a.tok",
            "check --json a.tok",
            "show a.tok",
            "moves a.tok",
            "fmt a.tok",
        ] {
            let run = desk.run(args);
            assert!(
                !(run.out + &run.err)
                    .contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
                "{args}"
            );
        }
    }
}
