use super::lesson::pages;
use crate::support::{Desk, assert_contains, marbles_in, project_text, run_on, text_in};

#[test]
fn the_book_in_each_language_and_form() {
    let desk = Desk::new();
    for (lang, ruling, last_figure) in
        [("en", "Ruling:", "Figure 8."), ("es", "Criterio:", "Figura 8.")]
    {
        let text = desk.run(&format!("rules --lang {lang}")).ok().out;
        assert!(text.matches(ruling).count() >= 9);
        assert!(text.contains(last_figure));
        for file in ["a.html", "a.pdf"] {
            let run = desk.run(&format!("rules --lang {lang} -o {file}")).ok();
            assert_eq!(run.err.lines().count(), 1);
        }
        assert_eq!(desk.read("a.html").matches("<figure").count(), 8);
        assert!((5..=8).contains(&pages(&desk.bytes("a.pdf")).0));
    }
}

#[test]
fn the_five_figures_show_what_the_book_describes() {
    let desk = Desk::new();
    desk.run("rules --figures out").ok();
    assert_eq!(
        desk.list("out"),
        (1..=8).map(|number| format!("fig-{number}.svg")).collect::<Vec<_>>()
    );
    let in_play = |number: u8| -> Vec<String> {
        marbles_in(&desk.read(&format!("out/fig-{number}.svg")))
            .into_iter()
            .map(|(_, at)| at)
            .filter(|at| at != "bench")
            .collect()
    };
    assert_eq!(
        [1, 2, 3, 4, 5].map(|number| in_play(number).join(" ")),
        ["", "blue18", "red14", "home1 home3 red16", "red14"]
    );
    let board = desk.read("out/fig-1.svg");
    assert_eq!(marbles_in(&board).len(), 24);
    for label in ["Bench", "Start", "Home", "Clockwise"] {
        assert_contains(&text_in(&board), label);
    }
}

#[test]
fn both_languages_have_the_same_statements() {
    let statements = |path: &str| -> Vec<String> {
        let english = run_on("fmt - --lang en", project_text(path)).ok().out;
        let lines =
            english.lines().filter(|line| !line.starts_with('>') && !line.starts_with("study"));
        lines.map(|line| line.split('"').next().unwrap().to_owned()).collect()
    };
    assert_eq!(
        statements("src/report/lesson/books/rules.tok"),
        statements("src/report/lesson/books/reglas.tok")
    );
    assert_eq!(statements("samples/course.tok"), statements("samples/curso.tok"));
}
