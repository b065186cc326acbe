//! What every theme must do, and the keys that choose.

use std::collections::BTreeSet;

use roxmltree::Document;

use super::svg::{count, figure, texts};
use crate::support::{Desk, OPENING};

const EIGHT_COLOURS: [&str; 2] =
    ["board red blue green yellow orange purple", "board white black red"];

/// The markup inside each colour's marble, with no colour in it.
fn colourless_marbles(svg: &str) -> BTreeSet<String> {
    let document = Document::parse(svg).unwrap();
    let marbles = document.descendants().filter(|node| node.has_attribute("data-player"));
    let parts = |marble: roxmltree::Node<'_, '_>| {
        let parts = marble.children().filter_map(|part| part.attribute("d").or(part.text()));
        parts.collect()
    };
    marbles.map(parts).collect()
}

fn with_theme(theme: &str, lines: &str) -> String {
    let desk = Desk::with(lines.replace("; ", "\n"));
    desk.write("mine.toml", theme);
    desk.run("figures a.tok -o . --theme mine.toml").ok();
    desk.read("a.svg")
}

#[test]
fn marbles_differ_without_their_colours_unless_a_theme_says_no() {
    for board in EIGHT_COLOURS {
        let lines = format!("study; {board}; figure a");
        let colours = board.split(' ').count() - 1;
        for theme in ["wood", "book", "mono", "dark"] {
            assert_eq!(
                colourless_marbles(&figure(&lines, &format!("--theme {theme}"))).len(),
                colours
            );
        }
        assert_eq!(colourless_marbles(&with_theme("marks = \"none\"", &lines)).len(), 1);
    }
}

#[test]
fn mono_is_one_ink() {
    let lines = "study; place red R14; place blue R16; hand red 2h; \
        figure a \"x\"; options red; illegal red 3 R14-H4; panel; zoom red; legal red 2";
    let svg = figure(lines, "--theme mono");
    let colours: BTreeSet<&str> = svg.split("=\"#").skip(1).map(|rest| &rest[..6]).collect();
    assert_eq!(colours, BTreeSet::from(["000000", "ffffff"]));
}

#[test]
fn in_mono_no_marble_looks_like_a_hole_and_no_two_plates_are_alike() {
    let svg = figure(&format!("study; {}; figure a", EIGHT_COLOURS[0]), "--theme mono");
    let document = Document::parse(&svg).unwrap();
    for marble in document.descendants().filter(|node| node.has_attribute("data-player")) {
        assert_eq!(marble.first_element_child().unwrap().attribute("fill"), Some("#000000"));
    }
    let svg = figure(&format!("{OPENING}figure a; hide hands"), "--theme mono");
    assert_eq!(texts(&svg, "plate"), ["dealer R Ana", "B Luis", "G Green"]);
}

#[test]
fn a_key_chooses_which_holes_are_named() {
    let named = |theme: &str| {
        let svg = with_theme(theme, "study; figure a \"R14\"");
        [count(&svg, "numbers"), count(&svg, "hole-name")]
    };
    assert_eq!(named("base = \"book\"\nhole_names = \"all\""), [1, 0]);
    assert_eq!(named("hole_names = \"mentioned\""), [0, 1]);
    assert_eq!(named("hole_names = \"none\""), [0, 0]);
    assert_eq!(named("hole_numbers = false"), [0, 1]);
    assert_eq!(named("base = \"mono\"\nhole_numbers = true"), [1, 0]);
}

#[test]
fn a_theme_with_every_key_of_format_1_still_works() {
    let theme =
        crate::support::project_text("tests/released/wood.toml").replace("#f0dfbe", "#123456");
    assert!(with_theme(&theme, "study; figure a").contains("#123456"));
}

#[test]
fn a_wrong_word_is_refused_with_the_right_ones() {
    let desk = Desk::with("study\nfigure a");
    desk.write("mine.toml", "marks = \"stars\"");
    desk.run("figures a.tok -o . --theme mine.toml").fails(2, "\"letters\", \"shapes\", \"none\"");
}
