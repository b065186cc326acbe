//! A game against the bots.

use serde_json::json;
use tok_replay::{Game, Lang};

use super::{TABLE, Table, first_move, said, setup, suited_cards};
use crate::support::{assert_contains, run_on, string};

const DEALT: &str = "players red Ana, blue\ndealer blue\n# play: seed 1, coach off, blue greedy\n";

#[test]
fn whole_games_are_valid_under_each_way_of_folding_and_no_bots_card_is_sent() {
    for rules in [&[][..], &["discard-one"], &["keep-hand", "sit-out-round"]] {
        let mut table = Table::new(None);
        table.ask(setup(rules));
        assert_eq!(table.ask(json!("analysis"))["kind"], "nothing");
        assert_eq!(table.ask(json!("files"))["kind"], "nothing");
        while table.state["awaits"] != "nothing" {
            let mut state = table.state.clone();
            assert_eq!(state["pad"]["player"], 0);
            state["pad"]["cards"].take();
            assert_eq!(suited_cards(&state.to_string()), [""; 0]);
            table.go_on();
        }
        let log = table.log();
        assert_eq!(Game::parse(&log).diagnostics(Lang::En), []);
        assert_eq!(run_on("fmt -", &log).ok().out.lines().count(), log.lines().count());
        assert!(!table.state.to_string().contains("seed"));
        assert_contains(string(&table.state["document"]["parts"]["result"]), " won!");
        assert_contains(
            string(&table.ask(json!("analysis"))["document"]["parts"]["chart"]),
            "Win chances",
        );
    }
}

#[test]
fn a_game_goes_on_with_the_same_cards_after_an_undo_or_from_its_log() {
    let play = |table: &mut Table| {
        (0..20).for_each(|_| drop(table.go_on()));
        table.log()
    };
    let mut table = Table::new(None);
    table.ask(setup(&[]));
    let opening = table.log();
    let later = play(&mut table);
    assert_eq!(play(&mut Table::with(&opening)), later);
    while table.ask(json!("undo"))["state"]["can_undo"] == true {}
    assert!(later.starts_with(&table.log()));
    while table.ask(json!("redo"))["state"]["can_redo"] == true {}
    assert_eq!(table.log(), later);
    while table.ask(json!("undo"))["state"]["can_undo"] == true {}
    assert!(play(&mut table).starts_with(&later));
    assert_eq!(table.state["can_redo"], false);
}

#[test]
fn of_two_kings_the_tapped_one_is_played() {
    for (index, king) in [(3, "K♠"), (4, "K♦")] {
        let mut table =
            Table::with(format!("{DEALT}hand red 2c 3c 5c Ks Kd\nhand blue 2h 3h 5h 6h 8h\n"));
        table.change(json!({"turn": first_move(&table.state["pad"]["cards"][index])}));
        assert!(table.log().ends_with(&format!("1. red {king} out\n")), "{}", table.log());
    }
}

#[test]
fn what_befell_my_marbles_stays_until_my_next_turn() {
    let hands =
        "place red B5 G3\nplace blue B2\nhand red 2c 3c 5c 6c 8c\nhand blue 3h Jh 5h 6h 8h\n";
    let table = Table::with(format!("{DEALT}{hands}red 2 G3\nblue 3\n"));
    assert_eq!(said(&table.state["news"]), "Since your turn, blue captured a marble of yours.");
    let mut table = Table::with(format!("{DEALT}{hands}red 2 G3\nblue J B2<>G5\n"));
    assert_eq!(said(&table.state["news"]), "Since your turn, blue swapped a marble of yours.");
    table.go_on();
    assert_eq!(said(&table.state["news"]), "");
}

#[test]
fn the_persons_seat_is_at_the_bottom() {
    let table = Table::with("players red, green\n# play: seed 1, coach off, red best\n");
    let holes = table.state["pad"]["holes"].as_array().unwrap();
    let home = holes.iter().find(|hole| hole["owner"] == 1 && hole["name"] == "H1").unwrap();
    assert_eq!(home["points"][0], json!([0, 373]));
}

#[test]
fn another_game_goes_below_the_one_that_is_over_and_has_other_cards() {
    let mut table = Table::new(None);
    table.ask(setup(&[]));
    let opening = table.log();
    table.ask(setup(&[]));
    assert_eq!(table.log(), opening);
    let ended = format!("{opening}result red\n");
    let mut table = Table::with(&ended);
    table.ask(setup(&[]));
    let second = table.log().strip_prefix(&ended).unwrap().to_owned();
    assert_ne!(suited_cards(&second), suited_cards(&opening));
    assert_eq!(run_on("check - --json", table.log()).ok().json().len(), 2);
    assert_eq!(table.state["document"]["last_turn"], 0);
}

#[test]
fn what_the_page_would_never_send_changes_nothing() {
    let dealt = format!("{DEALT}hand red 2c 3c 5c Ks Kd\nhand blue 2h 3h 5h 6h 8h\n");
    let insert = |rank, option| json!({"edits": [{"insert": {"player": 0, "action": {"move": {"rank": rank, "option": option}}}}]});
    for log in [TABLE, &dealt] {
        let mut table = Table::with(log);
        for change in [
            insert(99, 0),
            insert(0, 99),
            json!({"turn": {"move": {"rank": 0, "option": 0}}}),
            json!({"turn": {"unseen": {"rank": 1}}}),
            json!({"turn": "fold"}),
            json!({"edits": [{"shift": {"from": 0, "to": 9999}}]}),
            json!({"edits": [{"remove": {"at": 77}}]}),
            json!({"edits": [{"result": {"player": 6}}]}),
            json!({"note": {"line": 1, "text": "no turn"}}),
            json!({"starter": 1}),
            json!("advance"),
        ] {
            assert_eq!(table.change(change.clone())["kind"], "remark", "{change}");
        }
        for rank in 0..14 {
            for taps in
                [vec![], vec![0], vec![112, 0], vec![108, 111, 3], vec![5, 9, 9, 108], vec![9999]]
            {
                assert_ne!(
                    table.ask(json!({"why": {"slot": {}, "rank": rank, "taps": taps}}))["kind"],
                    "error"
                );
            }
        }
        assert_eq!(table.ask(json!({"step": 5}))["kind"], "nothing");
        assert_eq!(table.log(), log);
    }
}
