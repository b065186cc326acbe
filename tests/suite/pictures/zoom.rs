//! A zoom is a composed picture.

use super::svg::{Rendered, count, figure, root_attribute};
use crate::support::marbles_in;

const COLOURS: [(&str, &str); 6] = [
    ("red", "R"),
    ("blue", "B"),
    ("green", "G"),
    ("yellow", "Y"),
    ("orange", "O"),
    ("purple", "P"),
];

fn size(svg: &str) -> [String; 2] {
    ["width", "height"].map(|name| root_attribute(svg, name))
}

#[test]
fn the_arm_is_upright_whatever_its_colour() {
    let marbles = COLOURS.map(|(colour, initial)| {
        let svg =
            figure(&format!("study; place {colour} {initial}14 H4; figure a; zoom {colour}"), "");
        Rendered::new(&svg).marbles()
    });
    assert!(marbles.iter().all(|others| *others == marbles[0]), "{marbles:?}");
    let [tip, home, ..] = marbles[0][..] else { panic!() };
    assert!(home.1 < tip.1 && home.0 < tip.0);
}

#[test]
fn zooms_of_the_same_arms_have_the_same_size_whatever_they_show() {
    let bare = size(&figure("study; figure a \"Short\"; zoom red", "--theme book"));
    for drawn in [
        "legal red K out",
        "legal red 8 R7",
        "legal red 7 R7+2 R14+5",
        "legal red J R14<>B7",
        "illegal red 7 R7-R14; hide reasons",
        "options red 2 3 5",
        "label red home \"A longer label than most\"; label R18 \"Start\"; mark red bench",
    ] {
        let lines = format!(
            "study; place red R7 R14; place blue R15 B7; hand red A 2 3 4 5; \
             figure a \"A caption that is long enough to take a second line\"; zoom red; {drawn}"
        );
        assert_eq!(size(&figure(&lines, "--theme book")), bare, "{drawn}");
    }
}

#[test]
fn it_fades_at_both_ends_and_shows_nothing_of_the_neighbours() {
    let svg = figure("study; place blue B12 H1; place purple R2; figure a; zoom red", "");
    let picture = Rendered::new(&svg);
    assert_eq!(picture.marbles(), picture.marbles_where(|player, _| player == "red"));
    assert_eq!(
        ["fade", "home", "bench", "clockwise"].map(|class| count(&svg, class)),
        [2, 1, 1, 0]
    );
    assert_eq!(marbles_in(&svg).len(), 24);
}

#[test]
fn it_follows_a_move_beyond_its_arm() {
    let svg = figure("study; place red B3; place blue B12; figure a; zoom red; legal red 10", "");
    let picture = Rendered::new(&svg);
    assert_eq!(picture.marbles_where(|player, _| player == "blue").len(), 1);
    assert_eq!(count(&svg, "count"), 10);
    assert_eq!(count(&svg, "home"), 1);
}
