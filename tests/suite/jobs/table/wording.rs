//! Notes and names, and the words that a log already has.

use serde_json::json;

use super::{TABLE, Table, said};
use crate::support::{assert_contains, run_on, string};

#[test]
fn an_existing_log_keeps_its_bytes_and_undo_keeps_its_words() {
    let log = b"# Se\xf1or\r\njugadores rojo Ana, azul\r\nAna K sale # bien\r\n# fin";
    let mut table = Table::with(log);
    table.record("fold");
    assert_eq!(table.bytes(), [log, &b"\r\n2. azul descarta\r\n"[..]].concat());
    table.ask(json!("undo"));
    table.ask(json!("undo"));
    let undone = b"# Se\xf1or\r\njugadores rojo Ana, azul\r\n# Ana K sale # bien\r\n# fin\r\n";
    assert_eq!(table.bytes(), undone);
}

#[test]
fn a_note_goes_on_its_own_turn_stays_text_and_can_be_changed() {
    let log = format!("{TABLE}Ana comes out with a king # at last\nLuis fold\n");
    let mut table = Table::with(&log);
    let note = |table: &mut Table, turn, text: &str| {
        table.change(json!({"note": {"line": table.id(turn), "text": text}}))
    };
    note(&mut table, 1, "a \"b\" # c\nblue K out");
    let game = run_on("export -", table.log()).ok().only_json();
    assert_eq!(game["turns"], 2);
    assert_eq!(game["replay"][0]["note"], "a \"b\" # c blue K out");
    note(&mut table, 1, "Lucky");
    assert_contains(&table.log(), "Ana comes out with a king \"Lucky\" # at last\n");
    note(&mut table, 1, " ");
    assert_eq!(table.log(), log);
    note(&mut table, 2, "Again");
    assert_eq!(said(&table.state["view"]), "Luis folded. Again");
}

#[test]
fn names_can_be_changed_even_where_the_turns_use_them() {
    let mut table = Table::with(format!("{TABLE}red K out # mine\n"));
    table.change(json!({"names": ["Ana \"María\"", ""]}));
    assert_eq!(
        table.log(),
        "players red \"Ana \\\"María\\\"\" blue\ndealer blue\nred K out # mine\n"
    );
    let mut table = Table::with(format!("{TABLE}Ana K out # mine\nLuis fold\n"));
    table.change(json!({"names": ["Luis", "Ana"]}));
    let game = run_on("export -", table.log()).ok().only_json();
    assert_eq!(
        game["replay"][0]["summary"],
        "Luis (red) plays a king and brings a marble out onto R18."
    );
    assert_contains(&table.log(), "# mine");
    let log = table.log();
    assert_eq!(table.change(json!({"names": ["Eva", "eva"]}))["kind"], "remark");
    assert_eq!(table.log(), log);
}

#[test]
fn only_the_last_game_of_a_file_is_shared() {
    let mut table =
        Table::with(format!("game First\n{TABLE}result red\ngame Second\n{TABLE}red K out\n"));
    let files = table.ask(json!("files"));
    assert_eq!(files["log"], format!("game Second\n{TABLE}red K out\n"));
    assert_contains(string(&files["replay"]), "<title>Second</title>");
}
