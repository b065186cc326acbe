//! The files that notes come in.

use std::io::{Cursor, Write};

use super::{OPENING, PLAYERS, import, import_with, marks, turns};
use crate::support::{assert_contains, project, project_text};

const THREE: &str = "rojo Nora, azul Beto, verde Inés";

fn file(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!("tests/notes/{name}"))).unwrap()
}

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_way_to_write_one_game_gives_that_game() {
    let truth = turns(&project_text("tests/notes/true.tok"));
    let mut count = 0;
    for entry in std::fs::read_dir(project("tests/notes")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name == "doubtful" {
            continue;
        }
        let same = ["--same", "+52 55 5555 0142=Inés"];
        let same = if name == "phone-sender.txt" { &same[..] } else { &[] };
        let run = import_with(file(&name), &[&["--players", THREE], same].concat());
        assert_eq!(run.code, 0, "{name}: {}", run.err);
        assert_eq!(turns(&run.out), truth, "{name}");
        assert!(!run.out.contains('#'), "{name}: {}", run.out);
        count += 1;
    }
    assert_eq!(count, 17);
}

#[test]
fn a_sheet_whose_headings_have_colours_needs_no_players() {
    let truth = turns(&project_text("tests/notes/true.tok"));
    for name in ["counter-column.csv", "notes-column.csv", "row-per-player.csv", "sheet.ods"] {
        assert_eq!(turns(&import(file(name), "").ok().out), truth, "{name}");
    }
}

#[test]
fn a_cell_that_became_a_date_is_named() {
    for (name, told) in [
        ("date-cell.csv", "cell C5 holds a date, `05-feb`"),
        ("date-cell.xlsx", "cell Domingo!D7 holds a date, `2027-02-05`"),
        ("date-cell.ods", "cell D7 holds a date, `2027-02-05`"),
    ] {
        let run = import(file(&format!("doubtful/{name}")), THREE).fails(1, told);
        assert_eq!(marks(&run.out).len(), 1, "{name}");
    }
    for date in ["5-Feb", "Feb 5", "5/2/2027", "05/02/27", "46423"] {
        import(format!("Ana;Luis\nK sale;pasa\n{date};\n"), PLAYERS).fails(1, "A3 holds a date");
    }
    let advised = "Ana;Luis\nK sale;pasa\nA sale;\n3 primera;\n7: 5 y 2;\n";
    assert!(marks(&import(advised, PLAYERS).out).is_empty());
}

#[test]
fn a_form_may_have_the_card_and_the_move_apart() {
    let form = "Partida,Quién,Carta,Jugada,Ojo\n1,Ana,K,sale,\n1,Luis,pasa,,9\n,,,,partida larga\n\
                1,Ana,4,atrás,\n1,Ana,5,,qué bien\n";
    let log = import(form, PLAYERS).ok().out;
    assert_eq!(turns(&log), OPENING);
    assert_eq!(log.lines().count(), 5, "{log}");
    let misspelt = import(form.replace("Ana,5", "Anna,5"), PLAYERS).exits(1);
    assert_eq!(marks(&misspelt.out), ["\"Anna\" 5"]);
}

#[test]
fn a_column_that_plays_is_never_dropped_in_silence() {
    let sheet = "Ana (rojo);Luis (azul);Marta\nK sale;A sale;pasa\n5;8;\n";
    import(sheet, "").fails(2, "--players \"red Ana, blue Luis, green Marta\"");
    import("Eva (azul);Leo\nK sale;pasa\n", "").fails(2, "--players \"blue Eva, red Leo\"");
    assert_eq!(marks(&import(sheet, PLAYERS).exits(1).out), ["\"Marta\" pasa"]);
}

#[test]
fn a_chat_from_another_app_is_told_so() {
    for chat in [
        "Ana, [14/03/2027 19:10]\nK sale\n\nLuis, [14/03/2027 19:11]\npaso\n",
        "[19:10] Ana: K sale\n[19:11] Luis: paso\n",
        "Ana — Today at 7:10 PM\nK out\nLuis — Today at 7:11 PM\npass\n",
        r#"{"name":"TOK","type":"private_group","messages":[{"from":"Ana","text":"K sale"}]}"#,
    ] {
        import(chat, PLAYERS).fails(2, "a chat from another app");
    }
}

#[test]
fn a_zip_is_read_for_its_chat_and_within_limits() {
    let members: [(&str, &[u8]); 3] = [
        ("IMG-1.jpg", b"\xff\xd8\xff"),
        ("lista.txt", b"Ana 5"),
        ("Chat de WhatsApp con TOK.txt", &file("edited.txt")),
    ];
    assert_eq!(turns(&import(zipped(&members), THREE).ok().out).len(), 17);
    import(zipped(&members[..2]), THREE).fails(2, "no WhatsApp chat or sheet");
    let huge = vec![b'\n'; (16 << 20) + 1];
    for name in ["_chat.txt", "xl/workbook.xml", "content.xml"] {
        import(zipped(&[(name, &huge)]), THREE).fails(2, "over the limit of 16 MiB");
    }
    import(file("doubtful/filled-to-the-end.ods"), THREE).fails(2, "more than 4000000 cells");
}

#[test]
fn blank_lines_are_not_kept_one_by_one() {
    let log = import(format!("Ana K sale{}Luis pasa", "\n".repeat(2_000_000)), PLAYERS).ok().out;
    assert_contains(&log, "Ana K sale\n\nLuis pasa\n");
}
