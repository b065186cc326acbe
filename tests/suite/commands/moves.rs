use serde_json::{Value, json};

use crate::support::{Desk, OPENING, run_on};

fn listed(args: &str, log: &str) -> (Value, Vec<String>) {
    let list = run_on(&format!("moves - --json {args}"), log).json().remove(0);
    let text = |legal: &Value| {
        format!("{} {}", legal["card"].as_str().unwrap(), legal["move"].as_str().unwrap())
    };
    (list["player"].clone(), list["moves"].as_array().unwrap().iter().map(text).collect())
}

#[test]
fn by_default_the_player_to_move_with_the_known_hand() {
    assert_eq!(
        listed("", OPENING),
        (json!("red"), ["3 B8-B11", "6 B8-B14", "8 B8-B16"].map(String::from).to_vec())
    );
    assert_eq!(listed("--turn 0", OPENING), (json!("blue"), vec!["K out".to_owned()]));
    assert_eq!(listed("", "players blue red").0, "red");
}

#[test]
fn after_a_deals_last_turn_the_new_hands_count() {
    let log = "players red blue\nred fold\nblue fold\nhand red A 2 3 4 5\nred A out";
    assert_eq!(listed("--turn 2", log).1, ["A out"]);
}

#[test]
fn another_player_and_other_cards() {
    let run = Desk::new()
        .pipe(&["moves", "-", "--turn", "4", "--player", "luis", "--cards", "J 4 4"], OPENING)
        .ok();
    insta::assert_snapshot!(run.out);
    run_on("moves - --player orange", OPENING).fails(2, "not a player");
    run_on("moves - --cards 14", OPENING).fails(2, "not a list of cards");
}

#[test]
fn a_won_or_broken_game_has_no_player() {
    assert_eq!(listed("", "study\nplace red H1 H2 H3 H4"), (Value::Null, Vec::new()));
    let broken = format!("{OPENING}7. red 2");
    assert_eq!(listed("", &broken), (Value::Null, Vec::new()));
    assert_eq!(listed("--turn 6", &broken).0, "red");
    assert_eq!(
        run_on("moves - --json", &broken).json()[0]["diagnostics"][0]["code"],
        "not-in-hand"
    );
}

#[test]
fn ranked_moves_come_best_first_and_a_win_is_certain() {
    let moves = run_on("moves - --rank --json", "study\nplace red R14 H2 H3 H4\nhand red 2 3 9")
        .ok()
        .json()
        .remove(0)["moves"]
        .take();
    let ranked: Vec<(&str, f64)> = moves
        .as_array()
        .unwrap()
        .iter()
        .map(|legal| (legal["card"].as_str().unwrap(), legal["win"].as_f64().unwrap()))
        .collect();
    assert_eq!((ranked.len(), ranked[0]), (3, ("3", 1.0)));
    assert!(ranked.is_sorted_by(|a, b| a.1 >= b.1) && ranked[2].1 > 0.0);
}

#[test]
fn the_hint_does_not_peek_at_other_hands() {
    let hint = |red: &str| {
        run_on(
            "moves - --rank --json",
            format!("players red blue\ndealer red\nplace red B2\nplace blue B9\n{red}hand blue 3 4 7 J K"),
        )
        .ok()
        .out
    };
    assert_eq!(hint("hand red J J 7 7 A\n"), hint("hand red 2 2 2 2 3\n"));
    assert_eq!(hint("hand red J J 7 7 A\n"), hint(""));
}
