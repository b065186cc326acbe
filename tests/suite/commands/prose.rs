//! Whatever an author writes in a lesson is shown.

use crate::support::{Desk, assert_contains};

fn lesson_of(prose: &str) -> Desk {
    let lines: String = prose.lines().map(|line| format!("> {line}\n")).collect();
    Desk::with(format!("study\n{lines}"))
}

fn html_of(prose: &str) -> String {
    let desk = lesson_of(prose);
    desk.run("lesson a.tok -o a.html").ok();
    let page = desk.read("a.html");
    page.split("<section>").nth(1).unwrap().replace('\n', "")
}

#[test]
fn nothing_vanishes() {
    for (prose, shown) in [
        ("[Ana]: wins", "<p>[Ana]: wins</p>"),
        ("[Ana]: wins\n\n[Ana]: loses", "<p>[Ana]: wins</p><p>[Ana]: loses</p>"),
        ("- [Ana]: wins", "<li>[Ana]: wins</li>"),
        ("See [the club][1].\n\n[1]: example.org/club", "[1]: example.org/club"),
        ("`[a]: b`", "<code>[a]: b</code>"),
        ("[club](example.org \"Ours\")", "club (example.org \"Ours\")"),
        ("![The board](https://example.org/a.png)", "The board (https://example.org/a.png)"),
        ("|a|b|\n|-|-|\n|1|2|three|four|", "<td>2</td><td>three|four</td>"),
        ("|a|b|\n|-|-|\n|1|\n|2|3|", "<td>1</td><td></td></tr><tr><td>2</td><td>3</td></tr>"),
        ("one  \ntwo", "one<br />two"),
        ("37.\n40.\n43.", "<ol start=\"40\"><li></li></ol><ol start=\"43\">"),
        ("1. a\n2. b\n7. c", "<li>b</li></ol><ol start=\"7\"><li>c</li>"),
        ("1. a\n1. b\n1. c", "<ol><li>a</li><li>b</li><li>c</li></ol>"),
    ] {
        assert_contains(&html_of(prose), shown);
    }
}

#[test]
fn formatting_keeps_a_line_break() {
    let log = "study\n> one  \n> two\n";
    assert_eq!(tok_replay::canonical(log, None).unwrap(), log);
}

#[test]
fn a_pdf_sets_code_in_a_face_whose_columns_line_up() {
    let desk = lesson_of("```\nred    4\nblue  12\n```");
    desk.run("lesson a.tok -o a.pdf").ok();
    assert_contains(&String::from_utf8_lossy(&desk.bytes("a.pdf")), "DejaVuSansMono");
}

#[test]
fn a_table_too_large_to_set_is_shown_as_typed() {
    let table = |columns: usize, rows: usize| {
        format!("|{}\n|{}\n{}", "a|".repeat(columns), "-|".repeat(columns), "x\n".repeat(rows))
    };
    assert_contains(&html_of(&table(32, 1)), "<table>");
    assert!(html_of(&table(33, 1)).starts_with("<pre><code>|a|a|"));
    assert!(html_of(&table(30, 500)).starts_with("<pre><code>|a|a|"));
}

#[test]
fn a_lesson_beyond_the_limits_is_refused() {
    let figures: String = (0..1001).map(|number| format!("figure f{number}\n")).collect();
    for lines in [figures, "> word word word\n".repeat(40_000)] {
        let desk = Desk::with(format!("study\nstudy\n{lines}"));
        desk.run("lesson a.tok -o a.pdf").fails(2, "a.tok:2: a lesson holds 1000 pictures");
        assert_eq!(desk.list(""), ["a.tok"]);
    }
}
