//! `-o` for text, and no command reads the file that it writes.

use crate::support::{Desk, OPENING, assert_contains, simulate};

#[test]
fn the_file_holds_what_would_be_printed() {
    let desk = Desk::with(simulate("--games 3"));
    for (args, file) in
        [("simulate --games 2", "b.txt"), ("select .", "z.tok"), ("export .", "c.jsonl")]
    {
        let printed = desk.run(args).ok().out;
        for _ in 0..2 {
            assert_eq!(desk.run(&format!("{args} -o {file}")).ok().out, "");
            assert_eq!(desk.read(file), printed);
        }
    }
}

#[test]
fn a_file_with_anything_else_in_it_stays() {
    let desk = Desk::with(simulate("--games 2"));
    for args in ["simulate --games 1", "simulate --games 3", "select a.tok", "export a.tok"] {
        desk.run(&format!("{args} -o a.tok")).fails(2, "a.tok");
        assert_eq!(desk.read("a.tok"), simulate("--games 2"));
    }
    desk.run("export a.tok mistyped.tok -o b.csv").exits(2);
    assert_eq!(desk.list("."), ["a.tok"]);
}

#[test]
fn a_csv_file_is_fit_for_excel() {
    let desk = Desk::with("players red blue\nred K out \"ok;=1+1; \\\"@x\"\n");
    desk.run("export a.tok -o a.csv").ok();
    assert!(desk.read("a.csv").starts_with("\u{feff}file,game,"));
    assert_contains(&desk.read("a.csv"), "ok;'=1+1;' \"\"@x");
}

#[cfg(unix)]
#[test]
fn what_the_shell_sends_to_a_file_is_not_read_back() {
    let desk = Desk::with(OPENING);
    let printing_to_picks = |args: &[&str]| {
        let mut options = std::fs::File::options();
        let picks = options.append(true).create(true).open(desk.path("picks.tok")).unwrap();
        desk.command(args).stdout(picks).output().unwrap().status.code()
    };
    assert_eq!(printing_to_picks(&["select", "."]), Some(0));
    assert_eq!(desk.read("picks.tok"), OPENING);
    for command in ["select", "fmt", "export", "import", "show"] {
        assert_eq!(printing_to_picks(&[command, "picks.tok"]), Some(2), "{command}");
        assert_eq!(desk.read("picks.tok"), OPENING);
    }
}
