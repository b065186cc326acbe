//! Nothing of a hand is sent to the page until its owner uncovers it, and it is covered again after
//! their turn.

use serde_json::{Value, json};

use super::{Table, setup, suited_cards};
use crate::support::string;

/// Any request that the page could send while a hand is covered.
fn prying(table: &Table) -> Vec<Value> {
    let last = &table.state["document"]["last_turn"];
    vec![
        json!("show"),
        json!("hint"),
        json!({"why": {"slot": {}, "rank": 6, "taps": []}}),
        json!({"pad": {}}),
        json!({"step": last}),
        json!("analysis"),
        json!("files"),
    ]
}

#[track_caller]
fn assert_covered(answer: &Value) {
    assert!(["state", "step", "nothing", "cover"].contains(&string(&answer["kind"])), "{answer}");
    assert!(answer["state"]["pad"].is_null());
    let text = answer.to_string();
    assert_eq!(suited_cards(&text), [""; 0]);
    for telling in ["class=\\\"face\\", "face warm", "you have no", "none of your", "would play"] {
        assert!(!text.contains(telling), "{telling}");
    }
}

#[test]
fn over_whole_games_a_hand_is_sent_only_to_its_owner_on_their_turn() {
    let mut coached = 0;
    for rules in [&[][..], &["discard-one"]] {
        let mut begin = setup(rules);
        begin["begin"]["colours"] = json!(["red", "blue", "green"]);
        begin["begin"]["players"]
            .as_array_mut()
            .unwrap()
            .push(json!({"colour": "green", "name": "Luis"}));
        let mut table = Table::new(None);
        assert_covered(&table.ask(begin));
        for round in 0.. {
            if table.state["awaits"] == "nothing" {
                break;
            }
            prying(&table).into_iter().for_each(|request| assert_covered(&table.ask(request)));
            let is_person = table.state["awaits"] == "person";
            if is_person {
                assert!(table.state["cover"].is_string());
                table.ask(json!("uncover"));
                assert_eq!(table.state["pad"]["player"], table.state["to_move"]);
                let mut rest = table.state.clone();
                rest["pad"].take();
                assert_covered(&json!({"kind": "state", "state": rest}));
            }
            let answer = table.go_on();
            if table.state["awaits"] == "nothing" {
                break;
            }
            assert_covered(&answer);
            if is_person && coached < 2 {
                let review = table.ask(json!({"review": {"is_uncovered": false}}));
                assert_covered(&review);
                if review["kind"] == "cover" {
                    assert_eq!(
                        table.ask(json!({"review": {"is_uncovered": true}}))["kind"],
                        "remark"
                    );
                    coached += 1;
                }
            }
            if round % 7 == 3 {
                assert_covered(&table.ask(json!("undo")));
                assert_covered(&table.ask(json!("redo")));
            }
        }
    }
    assert_eq!(coached, 2);
}

#[test]
fn two_covered_hands_look_the_same_whatever_they_hold() {
    let shown = |hand: &str| {
        let log = format!(
            "players red, blue\ndealer blue\n# play: seed 1, coach on\nhand red {hand}\nhand blue 2 3 5 6 8\n"
        );
        Table::with(log).state
    };
    assert_eq!(shown("A K 4 7 J"), shown("2 3 5 6 9"));
}
