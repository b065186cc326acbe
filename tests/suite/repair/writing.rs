//! What is written, where, and in which words.

use super::{repaired, with_line_24, wrong_card};
use crate::support::{Desk, assert_contains, project_text, run_on};

fn mended_card() -> String {
    with_line_24("Marta 2  # repair: was Marta Q")
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn the_log_changes_only_with_write() {
    let desk = Desk::with(wrong_card());
    assert_contains(&desk.run("repair a.tok").ok().err, "nothing was written");
    desk.run("repair a.tok -o b.tok").ok();
    assert_eq!(desk.read("a.tok"), wrong_card());
    assert_eq!(desk.read("b.tok"), mended_card());
    desk.run("repair a.tok --write").ok();
    assert_eq!(desk.read("a.tok"), mended_card());
    assert_eq!(desk.list("."), ["a.tok", "b.tok"]);
}

#[test]
fn a_copy_replaces_neither_the_log_nor_another_file() {
    let desk = Desk::with(wrong_card());
    desk.write("notes.tok", "mine");
    desk.run("repair a.tok -o notes.tok").exits(2);
    desk.run("repair a.tok -o a.tok").exits(2);
    assert_eq!(desk.read("notes.tok"), "mine");
    assert_eq!(desk.read("a.tok"), wrong_card());
}

#[test]
fn a_valid_log_comes_out_unchanged() {
    for name in ["game", "mesa", "course", "house-rules"] {
        let log = project_text(&format!("samples/{name}.tok"));
        assert_eq!(run_on("repair - -o -", &log).ok().out, log);
    }
}

#[test]
fn every_other_byte_stays_however_the_file_was_saved() {
    let savings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.replace('\n', "\r\n").into_bytes(),
        |text| text.replace('\n', "\r").into_bytes(),
        |text| format!("\u{feff}{}", text.trim_end()).into_bytes(),
        |text| text.replace("Marta", "Mart\u{e1}").chars().map(|letter| letter as u8).collect(),
        utf16,
    ];
    for saved in savings {
        let desk = Desk::with(saved(&wrong_card()));
        desk.run("repair a.tok --write").ok();
        assert_eq!(desk.bytes("a.tok"), saved(&mended_card()));
    }
}

#[test]
fn a_changed_line_keeps_its_note_and_its_comment() {
    let log = with_line_24("  marta:  Q \"At last.\" # smudged");
    let (_, mended) = repaired(&log);
    let line = "  marta:  2 \"At last.\"  # repair: was marta:  Q \"At last.\" # smudged";
    assert_eq!(mended.lines().nth(23), Some(line));
}

#[test]
fn an_added_line_is_in_the_logs_language_and_style() {
    let spanish = "jugadores rojo Ana, azul Luis, verde Marta\nLuis Rey sale\nAna As sale\nLuis 5\n\
                   Ana 3\n";
    let (_, mended) = repaired(spanish);
    assert!(mended.lines().nth(2).unwrap().starts_with("Marta descarta  # "), "{mended}");

    let canonical = project_text("samples/game.tok");
    let turn = canonical.lines().find(|line| line.starts_with("40. ")).unwrap();
    let (_, mended) = repaired(&canonical.replace(&format!("{turn}\n"), ""));
    assert_contains(&mended, &format!("{turn}  # repair: added\n"));
}

#[test]
fn a_line_written_twice_is_kept_as_a_comment() {
    let (_, mended) = repaired(&mended_card().replacen("Luis 7\n", "Luis 7\nLuis 7\n", 1));
    assert_contains(&mended, "Luis 7\n# repair: removed Luis 7\n");
}
