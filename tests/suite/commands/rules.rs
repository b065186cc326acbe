use tok_replay::app::rules::{Book, Options};
use tok_replay::app::{House, HouseRule, theme};
use tok_replay::{Colour, Game, Lang};

use super::lesson::pages;
use crate::support::{Desk, assert_contains, marbles_in, text_in};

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
        assert_eq!(desk.read("a.html").matches("<figure").count(), 15);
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
    assert_eq!(in_play(5), ["Red: 4 on the bench", "Red: R18, 3 on the bench"]);
    assert_eq!(in_play(8), ["Red: B5, 3 on the bench", "Red: R9, 3 on the bench"]);
    let board = desk.read("out/fig-1.svg");
    assert_eq!(marbles_in(&board).len(), 2 * 24);
    for label in ["Bench", "Start", "Gate", "Home", "clockwise"] {
        assert_contains(&text_in(&board), label);
    }
}

#[test]
fn both_languages_have_the_same_statements() {
    let statements = |options: &str| -> Vec<String> {
        let desk = Desk::new();
        desk.run(&format!("rules -o a.tok {options}")).ok();
        let english = desk.run("fmt a.tok --lang en").ok().out;
        let lines = english
            .lines()
            .filter(|line| !line.starts_with(['>', '#']) && !line.starts_with("study"));
        lines.map(|line| line.split('"').next().unwrap().to_owned()).collect()
    };
    for options in ["", "--course", "--rule wait-at-gate --rule keep-hand"] {
        assert_eq!(
            statements(&format!("--lang en {options}")),
            statements(&format!("--lang es {options}"))
        );
    }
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

#[test]
fn a_figure_has_one_number_and_the_second_shows_who_deals() {
    let desk = Desk::new();
    desk.run("rules -o a.html --figures out").ok();
    let page = desk.read("a.html");
    for number in 1..=9 {
        let file = desk.read(&format!("out/fig-{number}.svg"));
        let title = file.split("<title>").nth(1).unwrap().split('<').next().unwrap();
        assert!(
            ["", "a"]
                .iter()
                .any(|letter| page.contains(&format!("Figure {number}{letter}.</b> {title}"))),
            "{title}"
        );
    }
    let second = desk.read("out/fig-2.svg");
    assert_contains(&text_in(&second), "Dealer");
    assert!(!second.contains("display=\"none\""), "both players' marbles are shown");
}

#[test]
fn the_book_and_the_course_are_valid_on_every_board_under_every_rule() {
    use Colour::{Black, Blue, Green, Red, White};
    use HouseRule::*;

    let theme = theme("book", None).unwrap();
    let rules = [
        OptionalEntry,
        CaptureOwn,
        SevenSameMarble,
        GuardedStart,
        DiscardOne,
        SitOutRound,
        WaitAtGate,
        SwapForward,
    ];
    let rule_sets = rules.map(|rule| vec![rule]).into_iter().chain([
        vec![],
        vec![KeepHand],
        rules.to_vec(),
        rules[1..].to_vec(),
    ]);
    let boards = [
        vec![],
        vec![White, Black],
        vec![Blue, Red],
        vec![Green, Blue, White],
        vec![Blue, Green, Red],
    ];
    for (index, rules) in rule_sets.enumerate() {
        for (holes, to_start) in (12..=24).flat_map(|holes| [1, 2, 3].map(|steps| (holes, steps))) {
            for colours in &boards {
                let house = House {
                    rules: rules.clone(),
                    colours: colours.clone(),
                    holes: Some(holes),
                    gate: Some(holes - to_start),
                };
                let lang = [Lang::En, Lang::Es][(index + holes as usize) % 2];
                for book in [Book::Rules, Book::Course] {
                    let source =
                        Options { book, house: house.clone() }.source(&theme, lang).unwrap();
                    for study in source.split("\n\n") {
                        assert_eq!(Game::parse(study).diagnostics(Lang::En), [], "{study}");
                    }
                }
            }
        }
    }
}

#[test]
fn its_sentences_follow_the_board_and_the_rules() {
    let text =
        |options: &str| Desk::new().run(&format!("rules {options}")).ok().out.replace('\n', " ");
    assert_contains(
        &text("--holes 16 --gate 13"),
        "1 hole before your own gate, so any card from 2 to 5",
    );
    assert_contains(
        &text("--holes 16 --gate 15"),
        "3 holes before your own gate, so any card from 4 to 7",
    );
    assert_contains(&text("--board white,black"), "2 players · 8 marbles");
    let agreed = text("--rule discard-one");
    assert_contains(&agreed, "throw in just one card");
    assert!(
        !agreed.contains("whole hand")
            && !agreed.contains("Just one card.")
            && !agreed.contains("Or keep")
    );
    Desk::new().run("rules --holes 16 --gate 16").fails(2, "13");
}
