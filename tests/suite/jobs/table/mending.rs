//! An earlier turn is changed, and the later ones are played again as they were tapped.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{TABLE, Table, first_move, said};
use crate::support::{assert_contains, codes, for_all, items, project_text, run_on, simulate};

const TWO_MARBLES: &str =
    "players red Ana, blue Luis\ndealer blue\nplace red B2 B5\nplace blue Y1\n";

fn turns_of(table: &Table) -> String {
    table.log().strip_prefix(TWO_MARBLES).unwrap().to_owned()
}

#[test]
fn later_turns_keep_their_marbles_and_not_their_holes_or_their_order_in_the_race() {
    let turns = "1. red 2 B2-B4\n2. blue 3 Y1-Y4\n3. red 6 B4-B10 \"Go\"  # mine\n4. Luis 5\n5. red 7 B5-B7 B10-B15\n";
    let mut table = Table::with(format!("{TWO_MARBLES}{turns}"));
    let other_card = table.turn("replace", &table.id(1), 0, "9 a");
    table.save(&[other_card]);
    let changed = "1. red 9 B2-B11\n2. blue 3 Y1-Y4\n3. red 6 B11-B17 \"Go\"  # mine\n4. Luis 5\n5. red 7 B5-B7 B17-G4\n";
    assert_eq!(turns_of(&table), changed);
    table.ask(json!("undo"));
    assert_eq!(turns_of(&table), turns);
    table.ask(json!("redo"));
    assert_eq!(turns_of(&table), changed);
}

#[test]
fn a_missing_turn_is_put_in_and_the_turn_after_it_no_longer_needs_anyway() {
    let mut table =
        Table::with(format!("{TWO_MARBLES}1. red 2 B2-B4\n2. red 3 B5-B8 anyway\n3. Luis 5\n"));
    let missing = table.turn("insert", &table.id(2), 1, "Q");
    table.save(&[missing]);
    assert_eq!(turns_of(&table), "1. red 2 B2-B4\n2. blue Q Y1-Y13\n3. red 3 B5-B8\n4. Luis 5\n");
}

#[test]
fn a_turn_that_no_longer_fits_is_asked_about_and_nothing_is_saved_meanwhile() {
    let log = format!("{TWO_MARBLES}red 2 B2\nblue 3 \"Oops\"\nred 6 B5\n");
    let removal = json!({"remove": {"at": 6}});
    let mut table = Table::with(&log);
    let question = table.edit(std::slice::from_ref(&removal))["question"].take();
    assert_eq!(
        said(&question["view"]),
        "Turn 2: Ana played a 6. Ana plays out of turn: it is Luis's turn."
    );
    assert_eq!(table.log(), log);
    for (answer, ending) in [
        (json!({"stand": {"at": 7}}), "2. red 6 B5-B11 anyway\n"),
        (json!({"player": {"at": 7, "player": 1}}), "2. blue 6 Y1-Y7\n"),
        (json!({"remove": {"at": 7}}), ""),
    ] {
        let mut table = Table::with(&log);
        table.save(&[removal.clone(), answer]);
        assert_eq!(turns_of(&table), format!("red 2 B2\n# blue 3 \"Oops\"\n{ending}"));
    }
}

#[test]
fn a_move_is_never_guessed_and_a_lost_marble_is_asked_about_once() {
    let log = format!("{TWO_MARBLES}red K out\nblue 2\nred 9 R18\nblue 3\nred 8 B9\n");
    let mut table = Table::with(&log);
    let mut edits = vec![table.turn("replace", &table.id(1), 0, "K b 13")];
    let question = table.edit(&edits)["question"].take();
    assert_contains(&said(&question["view"]), "Turn 3: Ana played a 9.");
    let pad = table.pad(&edits, &question["at"], 0);
    edits.push(json!({"replace": {"at": question["at"], "player": 0, "action": super::tapped(&pad, "9 a")}}));
    table.save(&edits);
    assert_contains(&turns_of(&table), "3. red 9 B5-B14\nblue 3\n5. red 8 B14-G4\n");

    let mut table = Table::with(format!("{TWO_MARBLES}red 2 B2\nblue 3\n"));
    let question = table.edit(&[json!({"player": {"at": 6, "player": 0}})])["question"].take();
    assert_contains(&said(&question["view"]), "That card has several moves.");
}

#[test]
fn a_correction_goes_once_its_slip_is_mended_and_a_drawing_that_is_no_longer_true_becomes_a_comment()
 {
    let mut table =
        Table::with(format!("{TWO_MARBLES}red 2 B5\nblue 3\nplace red B2 B8\nred 6 B8\n"));
    let mended = table.turn("replace", &table.id(1), 0, "3 a");
    table.save(&[mended]);
    assert_eq!(turns_of(&table), "1. red 3 B5-B8\nblue 3\nred 6 B8\n");
    assert_eq!(codes(&table.log()), []);

    let mut table =
        Table::with(format!("{TWO_MARBLES}red 2 B5\nblue 3\nred 6 B7\nvariation\nred 5 B7\nend\n"));
    let mended = table.turn("replace", &table.id(1), 0, "3 a");
    table.save(&[mended]);
    assert_contains(&table.log(), "3. red 6 B8-B14\n# variation\n# red 5 B7\n# end\n");
}

#[test]
fn where_a_turn_goes_the_next_deal_can_stay_where_it_was() {
    let mut table = Table::with(format!("{TABLE}red fold\nblue fold\nred K out\nblue fold\n"));
    let removal = json!({"remove": {"at": 4}});
    let question = table.edit(std::slice::from_ref(&removal))["question"].take();
    table.save(&[removal, json!({"stand": {"at": question["at"]}})]);
    assert_contains(&table.log(), "red fold\ndeal blue anyway\n");
    assert_eq!(codes(&table.log()), [(4, "irregular")]);
}

#[test]
fn no_edit_changes_no_byte() {
    for name in ["game", "mesa", "house-rules", "six-players"] {
        let log = project_text(&format!("samples/{name}.tok"));
        let mut table = Table::with(&log);
        table.save(&[]);
        assert!(table.log().starts_with(&log), "{name}");
    }
}

/// Each turn's player and card.
fn taps_in(log: &str) -> Vec<(Value, Value)> {
    let game = run_on("export -", log).ok().only_json();
    items(&game["replay"])
        .iter()
        .map(|turn| (turn["player"].clone(), turn["card"].clone()))
        .collect()
}

/// It keeps the turn's player and card, whatever the question is.
fn keeping_answer(table: &mut Table, edits: &[Value], question: &Value) -> Value {
    let (at, turn) = (&question["at"], &question["turn"]);
    if question["can_stand"] == true {
        return json!({"stand": {"at": at}});
    }
    let Some(rank) = turn["rank"].as_u64() else { return json!({"remove": {"at": at}}) };
    let pad = table.pad(edits, at, turn["player"].as_u64().unwrap() as usize);
    let card = &pad["cards"][rank as usize];
    let action = if card["next"][0]["hole"].is_number() {
        first_move(card)
    } else {
        json!({"unseen": {"rank": rank}})
    };
    json!({"replace": {"at": at, "player": turn["player"], "action": action}})
}

#[test]
fn whatever_is_edited_no_other_turn_is_dropped_and_undo_gives_back_every_byte() {
    let mut questions = 0;
    for_all(
        12,
        (1..500_u32, 1..40_usize, 0..3_u8, any::<bool>()),
        |(seed, turn, kind, has_hands)| {
            let game = simulate(&format!("--players 3 --seed {seed}"));
            let (opening, _) = game.split_once("\n51. ").unwrap();
            let is_kept = |line: &&str| {
                has_hands
                    || !(line.starts_with("hand") || line.starts_with("round") || *line == "deal")
            };
            let log: String =
                opening.lines().filter(is_kept).flat_map(|line| [line, "\n"]).collect();
            let mut table = Table::with(&log);
            let mut wanted = taps_in(&log);
            let (at, unseen) = (table.id(turn), json!({"unseen": {"rank": 4}}));
            let new = (json!("red"), json!("5"));
            let mut edits = vec![match kind {
                0 => json!({"remove": {"at": at}}),
                1 => json!({"insert": {"at": at, "player": 0, "action": unseen}}),
                _ => json!({"replace": {"at": at, "player": 0, "action": unseen}}),
            }];
            wanted.splice(turn - 1..turn - usize::from(kind == 1), (kind > 0).then_some(new));
            while let question @ Value::Object(_) = table.edit(&edits)["question"].take() {
                assert!(edits.len() < 150, "{question}");
                edits.push(keeping_answer(&mut table, &edits.clone(), &question));
                questions += 1;
            }
            assert_ne!(table.log(), log, "{}", table.edit(&edits)["remark"]);
            assert_eq!(taps_in(&table.log()), wanted);
            table.ask(json!("undo"));
            assert_eq!(table.log(), log);
        },
    );
    assert!(questions > 12);
}
