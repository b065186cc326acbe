//! The diagram of a turn.

use std::collections::BTreeSet;

use tok_replay::{Game, Lang};

use super::svg::{Rendered, root_attribute};
use crate::rules::tables::study;
use crate::support::{Desk, assert_contains, for_all, marbles_in, project_text, text_in};

const EVERY_KIND: &str = "game Every kind of turn
players red Ana blue Luis green
dealer green
place red R14 G6 H3 H4
place blue G9 B18
hand red 7c Ad 10d Js 2h
red 7c R14-H2 G6xG9 \"A note.\"
blue J B18<>G9
green fold
red Ad H2-H1
";

#[test]
fn snapshots() {
    let desk = Desk::with(EVERY_KIND);
    desk.run("a.tok").fails(1, "not-backward");
    for (name, file) in [
        ("split-and-capture", "turn-001"),
        ("swap", "turn-002"),
        ("fold", "turn-003"),
        ("error", "error"),
    ] {
        insta::assert_binary_snapshot!(
            format!("{name}.svg").as_str(),
            desk.read(&format!("a.replay/{file}.svg")).into_bytes()
        );
    }
}

#[test]
fn it_says_who_plays_what_and_describes_itself() {
    let svg = Game::parse(EVERY_KIND).svg(1, Lang::En).unwrap();
    let text = text_in(&svg);
    for wanted in [
        "Every kind of turn",
        "Turn 1 · round 1, deal 1",
        "Ana",
        "Luis",
        "dealer",
        "splits a 7",
        "A note.",
    ] {
        assert!(text.contains(wanted), "{wanted}");
    }
    let description = "<desc>Ana (red): G9, H2, H3, H4. Luis (blue): B18, 3 on the bench. \
        Green: 4 on the bench.</desc>";
    assert_contains(&svg, description);
}

#[test]
fn users_text_stays_text() {
    let log = "game </title><script>\u{1b}[2J\n\
        players red \"<b>&\u{7}]]>\" blue\n\
        red K out \"</text>\u{0}\u{ffff}\"";
    let svg = Game::parse(log).svg(1, Lang::En).unwrap();
    assert_contains(&text_in(&svg), "<b>&]]>");
    assert_contains(&text_in(&svg), "</title><script>");
    assert!(!svg.contains("<script"));
    assert!(!svg.contains('\u{1b}'));
}

#[test]
fn on_any_board_every_marble_is_there_once_and_clear_of_the_others() {
    for_all(64, study(), |(setup, study)| {
        let svg = Game::parse(&study).svg(0, Lang::Es).unwrap();
        assert_eq!(marbles_in(&svg).len(), 4 * setup.colours.len());
        let centres = Rendered::new(&svg).marbles();
        assert_eq!(centres.len(), 4 * setup.colours.len());
        for (index, (x, y)) in centres.iter().enumerate() {
            for (other_x, other_y) in &centres[..index] {
                assert!((x - other_x).hypot(y - other_y) >= 35.0);
            }
        }
    });
}

#[test]
fn all_the_turns_of_a_game_have_one_frame() {
    for theme in ["wood", "book"] {
        let desk = Desk::with(project_text("samples/six-players.tok"));
        desk.run(&format!("a.tok -q --theme {theme}")).ok();
        let turns = desk.list("a.replay").into_iter().filter(|file| file.starts_with("turn-"));
        let widths: BTreeSet<String> = turns
            .map(|file| root_attribute(&desk.read(&format!("a.replay/{file}")), "width"))
            .collect();
        assert_eq!(widths.len(), 1, "{widths:?}");
    }
}
