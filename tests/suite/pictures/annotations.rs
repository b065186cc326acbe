//! What drawing lines draw, and where.

use std::collections::BTreeSet;

use proptest::prelude::{any, prop};
use roxmltree::{Document, Node};

use super::turns::marble_centres;
use crate::rules::tables::study;
use crate::support::{Desk, assert_contains, for_all, marbles_in, text_in};

fn figure(lines: &str, theme: &str) -> String {
    let desk = Desk::with(lines.replace("; ", "\n"));
    desk.run(&format!("figures a.tok -o out --theme {theme}")).ok();
    desk.read("out/a.svg")
}

fn of_class<'a>(document: &'a Document<'a>, class: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(move |node| {
        node.attribute("class").is_some_and(|classes| classes.split(' ').any(|one| one == class))
    })
}

/// The sorted texts of the elements of a class.
fn texts(svg: &str, class: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let text = |node: Node<'_, '_>| {
        node.descendants()
            .filter(|node| node.has_tag_name("text"))
            .filter_map(|node| node.text())
            .collect()
    };
    let mut texts: Vec<String> = of_class(&document, class).map(text).collect();
    texts.sort();
    texts
}

#[test]
fn options_tag_each_destination_with_its_cards() {
    let svg = figure("study; place red R14 R12; hand red 3 5; figure a; options red", "wood");
    assert_eq!(texts(&svg, "tag"), ["3", "3, 5", "5"]);
    assert_eq!(texts(&svg, "hand"), ["35"]);
}

#[test]
fn an_illegal_move_is_crossed_out_with_the_engines_reason() {
    let svg = figure("study; place red H1 H3; figure a; illegal red 3 H1-H4", "wood");
    assert_eq!(texts(&svg, "cross").len(), 1);
    assert_contains(
        &text_in(&svg),
        "3 H1-H4 — a marble cannot jump another inside the home: red's marble on H3 is in the way",
    );
}

#[test]
fn a_trail_numbers_the_last_turns() {
    let log = "study; place red B1; red K out; red 2 B1; red 7 R18+1 B3+6; \
        red 4 B9 back; figure a; trail 3";
    assert_eq!(texts(&figure(log, "wood"), "number"), ["1", "2a", "2b", "3"]);
}

#[test]
fn a_book_names_only_the_holes_in_use() {
    let svg = figure("study; place red R14; figure a; zoom red; legal red 5; mark R9", "book");
    assert_eq!(texts(&svg, "hole-name"), ["H3", "R14", "R9"]);
    assert!(texts(&svg, "numbers").is_empty());
}

#[test]
fn mono_is_one_ink() {
    let lines = "study; place red R14; place blue R16; hand red 2h; \
        figure a \"x\"; options red; illegal red 3 R14-H4";
    let svg = figure(lines, "mono");
    let colours: BTreeSet<&str> = svg.split("=\"#").skip(1).map(|rest| &rest[..6]).collect();
    assert_eq!(colours, BTreeSet::from(["000000", "ffffff"]));
}

#[test]
fn lines_under_a_turn_draw_on_that_turn() {
    let desk =
        Desk::with("players red blue\nred K out\nlabel R18 \"Here\"\nmark red home\nblue fold");
    desk.run("a.tok").ok();
    let first = desk.read("a.replay/turn-001.svg");
    assert_eq!(texts(&first, "label"), ["Here"]);
    assert_eq!(texts(&first, "mark").len(), 1);
    assert!(texts(&desk.read("a.replay/turn-002.svg"), "label").is_empty());
}

#[derive(Clone, Copy, Debug)]
struct Rect {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl Rect {
    fn new([x, y, width, height]: [f32; 4]) -> Self {
        Self { left: x, top: y, right: x + width, bottom: y + height }
    }

    fn of_label(label: Node<'_, '_>) -> Self {
        let plate = label.first_element_child().unwrap();
        let number = |name| plate.attribute(name).unwrap().parse().unwrap();
        Self::new(["x", "y", "width", "height"].map(number))
    }

    /// The part of the board that is shown.
    fn of_frame(document: &Document<'_>) -> Self {
        let innermost = document.descendants().rfind(|node| node.has_tag_name("svg")).unwrap();
        let numbers = innermost.attribute("viewBox").unwrap().split(' ');
        let numbers: Vec<f32> = numbers.map(|number| number.parse().unwrap()).collect();
        Self::new(numbers.try_into().unwrap())
    }

    fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && other.right <= self.right
            && other.bottom <= self.bottom
    }

    fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    fn distance_to(self, (x, y): (f32, f32)) -> f32 {
        let across = x - x.clamp(self.left, self.right);
        let down = y - y.clamp(self.top, self.bottom);
        across.hypot(down)
    }
}

fn assert_labels_are_clear(svg: &str, at_least: usize) {
    let document = Document::parse(svg).unwrap();
    let frame = Rect::of_frame(&document);
    let marbles = marble_centres(&document);
    let labels: Vec<Rect> = of_class(&document, "label").map(Rect::of_label).collect();
    assert!(labels.len() >= at_least);
    for (index, &label) in labels.iter().enumerate() {
        assert!(frame.contains(label), "{label:?} leaves {frame:?}");
        for &other in &labels[..index] {
            assert!(!label.overlaps(other), "{label:?} covers {other:?}");
        }
        for &marble in &marbles {
            assert!(label.distance_to(marble) >= 18.0, "{label:?} covers {marble:?}");
        }
    }
}

#[test]
fn labels_cover_no_marble_and_no_other_label_and_stay_in_frame() {
    let labels = prop::collection::vec((0..24usize, "[a-zW ]{0,70}"), 1..=10);
    let theme = prop::sample::select(vec!["wood", "book"]);
    let values = (study(), labels, "[A2-9JQK]", any::<bool>(), theme);
    for_all(48, values, |((setup, study), labels, card, is_zoomed, theme)| {
        let track = setup.track();
        let player = setup.colours[0];
        let mut log = format!("{study}figure a\n");
        for (hole, text) in &labels {
            log += &format!("label {} \"{text}\"\n", track[*hole]);
        }
        log += &format!("label {player} bench \"b\"\noptions {player} {card}\n");
        if is_zoomed {
            log += &format!("zoom {player}");
        }
        let svg = figure(&log, theme);
        assert_eq!(marbles_in(&svg).len(), 4 * setup.colours.len());
        assert_labels_are_clear(&svg, labels.len() + 1);
    });
}
