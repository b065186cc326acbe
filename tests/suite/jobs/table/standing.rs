//! What a real table lets stand.

use serde_json::{Value, json};

use super::{TABLE, Table, said};
use crate::support::{assert_contains, codes, items};

const OUT: &str = "players red Ana, blue Luis\ndealer blue\nred K out\nblue K out\n";

/// The edit must raise a question, whose words are given back once it has been let stand.
fn let_stand(table: &mut Table, edit: Value) -> String {
    let log = table.log();
    let question = table.edit(std::slice::from_ref(&edit))["question"].take();
    assert_eq!(table.log(), log);
    assert_eq!(question["can_stand"], true);
    table.save(&[edit, json!({"stand": {"at": question["at"]}})]);
    said(&question["view"])
}

fn hole(table: &Table, name: &str) -> usize {
    items(&table.state["pad"]["holes"]).iter().position(|hole| hole["name"] == name).unwrap()
}

#[test]
fn a_fifth_card_a_turn_out_of_order_and_a_needless_fold_are_asked_about_and_stand() {
    let mut table = Table::with(format!("{OUT}red 2\nblue 2\nred 2\nblue 2\n"));
    let fifth = table.turn("insert", &Value::Null, 0, "2");
    assert_contains(&let_stand(&mut table, fifth), "Turn 7: Ana played a 2.");
    let again = table.turn("insert", &Value::Null, 0, "3");
    assert_contains(&let_stand(&mut table, again), "Ana plays out of turn");
    let fold = table.turn("insert", &Value::Null, 1, "fold");
    let_stand(&mut table, fold);
    let written = "7. red 2 B4-B6 anyway\n8. red 3 B6-B9 anyway\n9. blue fold anyway\n";
    assert!(table.log().ends_with(written), "{}", table.log());
    assert_eq!(codes(&table.log()), [(9, "irregular"), (10, "irregular"), (11, "irregular")]);
}

#[test]
fn a_forbidden_move_is_explained_and_stands_as_a_question_mark_and_a_place() {
    let mut table = Table::with(TABLE);
    let why = table.ask(json!({"why": {"slot": {}, "rank": 11, "taps": []}}));
    assert_contains(&said(&why["remark"]["lines"]), "ace or a king");
    table.save(&[json!({"insert": {"player": 0, "action": {"unseen": {"rank": 11}}}})]);
    let [bench, start, further] = ["bench", "R18", "B1"].map(|name| hole(&table, name));
    table.save(&[json!({"shift": {"from": bench, "to": further}})]);
    table.save(&[json!({"shift": {"from": further, "to": start}})]);
    assert_eq!(table.log(), format!("{TABLE}1. red Q ?\nplace red R18\n"));
    table.ask(json!("undo"));
    assert_eq!(table.log(), format!("{TABLE}1. red Q ?\n"));
}

#[test]
fn a_new_deal_is_announced_before_its_first_turn() {
    let mut table = Table::with(format!("{TABLE}red fold\n"));
    assert_eq!(said(&table.state["news"]), "");
    table.record("fold");
    assert_eq!(said(&table.state["news"]), "New cards: Luis deals. Does the table agree?");
    assert_eq!(table.state["view"]["frames"][0]["heading"], "Turn 3 · round 1, deal 2");
    table.record("fold");
    table.record("fold");
    assert_eq!(table.state["deal"], "Ana deals");
}

#[test]
fn an_early_deal_and_a_bare_result_are_written_and_undone_alone() {
    let mut table = Table::with(OUT);
    table.save(&[json!({"deal": {"player": 0}})]);
    assert_eq!(table.state["to_move"], 1);
    table.save(&[json!({"result": {"player": 1}})]);
    assert_eq!(table.log(), format!("{OUT}deal red anyway\nresult blue\n"));
    assert_eq!(table.state["awaits"], "nothing");
    assert_eq!(table.ask(json!("analysis"))["kind"], "document");
    assert_ne!(table.edit(&[json!({"insert": {"player": 0, "action": "fold"}})])["kind"], "state");
    let mut restarted = Table::with(table.log());
    restarted.ask(json!("undo"));
    assert_eq!(restarted.log(), format!("{OUT}deal red anyway\n"));
    restarted.ask(json!("undo"));
    assert_eq!(restarted.log(), OUT);
}
