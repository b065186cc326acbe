//! What drawing lines draw, and where.

use proptest::prelude::*;
use roxmltree::{Document, Node};

use super::turns::marble_centres;
use crate::rules::tables::study;
use crate::support::{Desk, marbles_in, seeded, text_in};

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
    assert!(text_in(&svg).contains(
        "3 H1-H4 — a marble cannot jump another inside the home: red's marble on H3 is in the way"
    ));
}

#[test]
fn a_trail_numbers_the_last_turns() {
    let log = "study; place red B1; red K out; red 2 B1; red 7 R18+1 B3+6; red 4 B9 back; figure a; trail 3";
    assert_eq!(texts(&figure(log, "wood"), "number"), ["1", "2a", "2b", "3"]);
}

#[test]
fn a_book_names_only_the_holes_in_use() {
    let svg = figure("study; place red R14; figure a; zoom red; legal red 5; mark R9", "book");
    assert_eq!(
        (texts(&svg, "hole-name"), texts(&svg, "numbers").len()),
        (["H3", "R14", "R9"].map(String::from).to_vec(), 0)
    );
}

#[test]
fn mono_is_one_ink() {
    let svg = figure(
        "study; place red R14; place blue R16; hand red 2h; figure a \"x\"; options red; illegal red 3 R14-H4",
        "mono",
    );
    assert!(
        svg.split("=\"#")
            .skip(1)
            .all(|rest| rest.starts_with("000000") || rest.starts_with("ffffff"))
    );
}

#[test]
fn lines_under_a_turn_draw_on_that_turn() {
    let desk =
        Desk::with("players red blue\nred K out\nlabel R18 \"Here\"\nmark red home\nblue fold");
    desk.run("a.tok").ok();
    let (first, second) = (desk.read("a.replay/turn-001.svg"), desk.read("a.replay/turn-002.svg"));
    assert_eq!(
        (texts(&first, "label"), texts(&first, "mark").len(), texts(&second, "label").len()),
        (vec!["Here".to_owned()], 1, 0)
    );
}

/// Left, top, right, bottom.
fn edges(node: Node<'_, '_>) -> [f32; 4] {
    let [x, y, width, height] = ["x", "y", "width", "height"]
        .map(|name| node.attribute(name).unwrap().parse::<f32>().unwrap());
    [x, y, x + width, y + height]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn labels_cover_no_marble_and_no_other_label_and_stay_in_frame(
        (setup, study) in study(),
        labels in prop::collection::vec((0..24usize, "[a-zW ]{0,70}"), 1..=10),
        card in "[A2-9JQK]",
        zoom: bool,
        theme in prop::sample::select(vec!["wood", "book"]),
    ) {
        let (track, player) = (setup.track(), setup.colours[0]);
        let labels: String = labels.iter().map(|(hole, text)| format!("label {} \"{text}\"\n", track[*hole])).collect();
        let zoom = if zoom { format!("zoom {player}") } else { String::new() };
        let svg = figure(&format!("{study}figure a\n{labels}label {player} bench \"b\"\noptions {player} {card}\n{zoom}"), theme);
        prop_assert_eq!(marbles_in(&svg).len(), 4 * setup.colours.len());

        let document = Document::parse(&svg).unwrap();
        let innermost = document.descendants().rfind(|node| node.has_tag_name("svg")).unwrap();
        let frame: Vec<f32> = innermost.attribute("viewBox").unwrap().split(' ').map(|number| number.parse().unwrap()).collect();
        let boxes: Vec<[f32; 4]> = of_class(&document, "label").map(|label| edges(label.first_element_child().unwrap())).collect();
        prop_assert!(boxes.len() > labels.lines().count());
        for (index, &[left, top, right, bottom]) in boxes.iter().enumerate() {
            prop_assert!(left >= frame[0] && top >= frame[1] && right <= frame[0] + frame[2] && bottom <= frame[1] + frame[3]);
            prop_assert!(boxes[..index].iter().all(|other| other[2] <= left || right <= other[0] || other[3] <= top || bottom <= other[1]));
            for (x, y) in marble_centres(&document) {
                prop_assert!((x - x.clamp(left, right)).hypot(y - y.clamp(top, bottom)) >= 18.0);
            }
        }
    }
}
