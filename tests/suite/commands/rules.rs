use super::lesson::pages;
use crate::support::{Desk, assert_contains, marbles_in, project_text, run_on, text_in};

#[test]
fn the_book_in_each_language_and_form() {
    let desk = Desk::new();
    for (lang, ruling, last_figure) in
        [("en", "Ruling:", "Figure 9b."), ("es", "Criterio:", "Figura 9b.")]
    {
        let text = desk.run(&format!("rules --lang {lang}")).ok().out;
        assert!(text.matches(ruling).count() >= 9);
        assert!(text.contains(last_figure));
        for file in ["a.html", "a.pdf"] {
            let run = desk.run(&format!("rules --lang {lang} -o {file}")).ok();
            assert_eq!(run.err.lines().count(), 1);
        }
        assert_eq!(desk.read("a.html").matches("<figure").count(), 16);
        assert_eq!(pages(&desk.bytes("a.pdf")), (8, 419), "eight pages of A5");
        desk.run(&format!("rules --lang {lang} -o a.pdf --paper half-letter --booklet")).ok();
        assert_eq!(pages(&desk.bytes("a.pdf")), (4, 792), "two sheets of letter paper");
    }
}

#[test]
fn the_figures_show_what_the_book_describes_and_name_no_hole() {
    let desk = Desk::new();
    desk.run("rules --figures out").ok();
    assert_eq!(
        desk.list("out"),
        (1..=9).map(|number| format!("fig-{number}.svg")).collect::<Vec<_>>()
    );
    let in_play = |number: u8| -> Vec<String> {
        let svg = desk.read(&format!("out/fig-{number}.svg"));
        assert!(!svg.contains("hole-name"));
        let (_, description) = svg.split_once("<desc>").unwrap();
        let panels = description.split("</desc>").next().unwrap().lines();
        panels.map(|panel| panel.split(". ").next().unwrap().to_owned()).collect()
    };
    assert_eq!(in_play(3), ["Red: R14, 3 on the bench"; 2]);
    assert_eq!(in_play(4), ["Red: R16, H1, H3, 1 on the bench"; 2]);
    assert_eq!(in_play(5), ["Red: R18, 3 on the bench", "Red: R14, 3 on the bench"]);
    assert_eq!(in_play(8), ["Red: B5, 3 on the bench", "Red: R9, 3 on the bench"]);
    let board = desk.read("out/fig-1.svg");
    assert_eq!(marbles_in(&board).len(), 2 * 24);
    for label in ["Bench", "Start", "Gate", "Home", "clockwise"] {
        assert_contains(&text_in(&board), label);
    }
}

#[test]
fn both_languages_have_the_same_statements() {
    let statements = |path: &str| -> Vec<String> {
        let english = run_on("fmt - --lang en", project_text(path)).ok().out;
        let lines = english
            .lines()
            .filter(|line| !line.starts_with(['>', '#']) && !line.starts_with("study"));
        lines.map(|line| line.split('"').next().unwrap().to_owned()).collect()
    };
    assert_eq!(statements("src/lesson/books/rules.tok"), statements("src/lesson/books/reglas.tok"));
    assert_eq!(statements("samples/course.tok"), statements("samples/curso.tok"));
}

#[test]
fn its_source_makes_the_same_book_and_an_edited_one_is_kept() {
    let desk = Desk::new();
    desk.run("rules -o book.tok").ok();
    desk.run("rules -o built-in.pdf").ok();
    desk.run("lesson book.tok -o own.pdf --paper a5 --theme book").ok();
    assert!(desk.bytes("own.pdf") == desk.bytes("built-in.pdf"));

    desk.run("rules -o book.tok").ok();
    let edited = desk.read("book.tok") + "> One more rule.\n";
    desk.write("book.tok", &edited);
    desk.run("rules -o book.tok").fails(2, "with something else in it");
    assert_eq!(desk.read("book.tok"), edited);
}
