use serde_json::Value;

use crate::support::{Desk, OPENING, items, run_on, string};

fn list(args: &str, log: &str) -> Value {
    run_on(&format!("moves - --json {args}"), log).ok().only_json()
}

/// Each move of a list, as it would be written in a log.
fn moves(list: &Value) -> Vec<String> {
    let written = |legal: &Value| format!("{} {}", string(&legal["card"]), string(&legal["move"]));
    items(&list["moves"]).iter().map(written).collect()
}

#[test]
fn by_default_the_player_to_move_with_the_known_hand() {
    let at_the_end = list("", OPENING);
    assert_eq!(at_the_end["player"], "red");
    assert_eq!(moves(&at_the_end), ["3 B8-B11", "6 B8-B14", "8 B8-B16"]);

    let at_the_start = list("--turn 0", OPENING);
    assert_eq!(at_the_start["player"], "blue");
    assert_eq!(moves(&at_the_start), ["K out"]);

    assert_eq!(list("", "players blue red")["player"], "red");
}

#[test]
fn after_a_deals_last_turn_the_new_hands_count() {
    let log = "players red blue\nred fold\nblue fold\nhand red A 2 3 4 5\nred A out";
    assert_eq!(moves(&list("--turn 2", log)), ["A out"]);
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
    let won = list("", "study\nplace red H1 H2 H3 H4");
    assert_eq!(won["player"], Value::Null);
    assert!(moves(&won).is_empty());

    let log = format!("{OPENING}7. red 2");
    let broken = run_on("moves - --json", &log).exits(1).only_json();
    assert_eq!(broken["player"], Value::Null);
    assert!(moves(&broken).is_empty());
    assert_eq!(broken["diagnostics"][0]["code"], "not-in-hand");

    let before_the_error = run_on("moves - --json --turn 6", &log).exits(1).only_json();
    assert_eq!(before_the_error["player"], "red");
}

#[test]
fn ranked_moves_come_best_first_and_a_win_is_certain() {
    let ranked = list("--rank", "study\nplace red R14 H2 H3 H4\nhand red 2 3 9");
    let moves = items(&ranked["moves"]);
    assert_eq!(moves.len(), 3);
    assert_eq!(moves[0]["card"], "3");
    let chances: Vec<f64> = moves.iter().map(|legal| legal["win"].as_f64().unwrap()).collect();
    assert_eq!(chances[0], 1.0);
    assert!(chances.is_sorted_by(|better, worse| better >= worse));
    assert!(chances[2] > 0.0);
}

#[test]
fn the_hint_does_not_peek_at_other_hands() {
    let hint = |reds_hand: &str| {
        let table = "players red blue\ndealer red\nplace red B2\nplace blue B9";
        list("--rank", &format!("{table}\n{reds_hand}hand blue 3 4 7 J K"))
    };
    let unseen = hint("");
    assert!(moves(&unseen).len() > 1);
    assert_eq!(hint("hand red J J 7 7 A\n"), unseen);
    assert_eq!(hint("hand red 2 2 2 2 3\n"), unseen);
}
