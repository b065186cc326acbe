//! The lines that each act in the workshop writes.

use proptest::prelude::*;
use serde_json::{Value, json};
use tok_replay::app::workshop;
use tok_replay::{Game, Lang};

use crate::support::{assert_contains, for_all, items, string};

/// Red's section has the holes 0 to 17, and its home follows the track.
const R11: usize = 10;
const R15: usize = 14;
const RED_H1: usize = 108;
const RED_BENCH: usize = 112;
const FIGURE: &str = "study A\nplace  red R11   # mine\nplace blue R15\n\nfigure a\n> Prose\n";

fn ask(text: &str, line: u64, act: Value) -> Value {
    let request = serde_json::from_value(json!({"text": text, "line": line, "act": act})).unwrap();
    serde_json::from_str(&workshop::answer(request, Lang::En)).unwrap()
}

fn after(text: &str, line: u64, act: Value) -> String {
    string(&ask(text, line, act)["text"]).to_owned()
}

#[test]
fn an_act_writes_an_ordinary_line_and_leaves_the_rest() {
    for (act, old, new) in [
        (json!({"shift": {"from": R11, "to": RED_H1}}), "place  red R11   #", "place red H1  #"),
        (
            json!({"shift": {"from": RED_BENCH, "to": 0}}),
            "place  red R11   #",
            "place red R11 R1  #",
        ),
        (json!({"shift": {"from": R11, "to": RED_BENCH}}), "place  red R11   #", "place red  #"),
        (json!({"move": {"rank": 2, "taps": [R11]}}), "> ", "legal red 3 R11-R14\n> "),
        (json!({"move": {"rank": 3, "taps": [R11, R15]}}), "> ", "legal red 4 R11xR15\n> "),
        (json!({"move": {"rank": 10, "taps": [R11, R15]}}), "> ", "legal red J R11<>R15\n> "),
        (json!({"move": {"rank": 2, "taps": [RED_BENCH]}}), "> ", "illegal red 3 out\n> "),
        (
            json!({"label": {"hole": RED_H1, "text": "a\n\"b\""}}),
            "> ",
            "label red H1 \"a \\\"b\\\"\"\n> ",
        ),
        (json!({"label": {"hole": R15, "text": " "}}), "> ", "mark R15\n> "),
        (json!({"arrow": {"from": R11, "to": R15, "text": ""}}), "> ", "arrow R11 R15\n> "),
        (json!({"zoom": 1}), "> ", "zoom blue\n> "),
        (json!({"caption": "One"}), "figure a", "figure a \"One\""),
        (json!({"title": "B"}), "study A", "study B"),
        (json!({"prose": "More"}), "Prose\n", "Prose\n>\n> More\n"),
        (json!("panel"), "Prose\n", "Prose\npanel\n"),
        (json!({"deal": {"player": 0, "rank": 12}}), "R15\n", "R15\nhand red K\n"),
        (json!({"remove": 6}), "> Prose\n", ""),
    ] {
        assert_eq!(after(FIGURE, 5, act.clone()), FIGURE.replace(old, new), "{act}");
    }
}

#[test]
fn a_move_with_a_choice_asks_for_one_more_tap() {
    let answer = ask(FIGURE, 5, json!({"move": {"rank": 3, "taps": [R11]}}));
    let badges: Vec<&str> = items(&answer["lit"]).iter().map(|lit| string(&lit["badge"])).collect();
    assert_eq!((string(&answer["text"]), badges), (FIGURE, vec!["4", "−4"]));
}

#[test]
fn a_marble_that_is_moved_in_a_panel_stays_put_in_the_one_before() {
    let text = format!("{FIGURE}panel\n");
    let answer = ask(&text, 7, json!({"shift": {"from": R11, "to": 0}}));
    assert_eq!(string(&answer["text"]), format!("{FIGURE}place red R1\npanel\n"));
    assert_eq!(answer["line"], 8);
}

#[test]
fn a_goal_allows_the_fewest_cards_that_do_it_or_is_refused() {
    let goal = |aim| json!({"goal": {"player": 0, "aim": aim}});
    let text = "study\nhand red K 4 5\n";
    assert_eq!(after(text, 1, goal("home")), format!("{text}figure fig-1\ngoal red home in 3\n"));
    let refused = ask(text, 1, goal("takes"));
    assert_eq!(refused["text"], text);
    assert_contains(string(&refused["remark"]), "no solution");
}

#[test]
fn a_drawing_that_is_no_longer_true_is_an_error_and_the_board_stays_in_use() {
    let text = "study\nplace red R11\nfigure a\nlegal red 3 R11-R14\n";
    let answer = ask(text, 3, json!({"shift": {"from": R11, "to": 0}}));
    assert!(answer["fault"]["line"] == 4 && answer["view"].is_object());
    let mended = ask(string(&answer["text"]), 3, json!({"shift": {"from": 0, "to": R11}}));
    assert!(mended["text"] == text && mended["fault"].is_null());
}

#[test]
fn the_board_changes_no_game_and_no_text_that_it_cannot_read() {
    for text in ["game\nplayers red blue\nred K out\nfigure a\n", "study\nplace red R99\n"] {
        let answer = ask(text, 1, json!({"shift": {"from": RED_BENCH, "to": 0}}));
        assert!(answer["text"] == text && answer["remark"].is_string());
    }
}

#[test]
fn a_turn_comes_with_no_hand() {
    let log = "players red blue\ndealer blue\nhand red K 2 3 5 6\nred K out\n";
    let text = after(FIGURE, 1, json!({"begin": {"log": log, "turn": 1}}));
    let added = text.strip_prefix(FIGURE).unwrap();
    assert!(
        added.ends_with("figure fig-2\nlegal red K out\n") && !added.contains("hand"),
        "{added}"
    );
}

#[test]
fn whatever_is_tapped_every_error_is_shown_and_can_be_erased() {
    let hole = || prop_oneof![0..20_usize, 105..120_usize];
    let act = (0..10_u8, hole(), hole(), 0..13_usize).prop_map(|(kind, one, other, rank)| match kind {
        0 | 1 => json!({"shift": {"from": RED_BENCH + 5 * (rank % 2), "to": one}}),
        2 => json!({"shift": {"from": one, "to": other}}),
        3 => json!({"move": {"rank": rank, "taps": [RED_BENCH]}}),
        4 => json!({"move": {"rank": rank, "taps": [one, other]}}),
        5 => json!({"arrow": {"from": one, "to": other, "text": "# x"}}),
        6 => json!({"deal": {"player": rank % 2, "rank": rank}}),
        7 => json!({"goal": {"player": 0, "aim": if rank < 9 { json!("out") } else { json!({"at": one}) }}}),
        8 => json!({"zoom": rank}),
        _ => json!("panel"),
    });
    for_all(24, prop::collection::vec(act, 1..14), |acts| {
        let mut answer = ask("", 1, json!({"begin": null}));
        let again = |answer: &Value, act| {
            ask(string(&answer["text"]), answer["line"].as_u64().unwrap(), act)
        };
        for act in acts {
            answer = again(&answer, act);
            assert!(answer["view"].is_object(), "{answer}");
        }
        while let Some(line) = answer["fault"]["line"].as_u64() {
            answer = again(&answer, json!({"remove": line}));
        }
        assert!(Game::parse(string(&answer["text"])).is_valid());
    });
}
