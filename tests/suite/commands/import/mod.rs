//! `import`: a log from a chat, a sheet or several turns on a line.

mod chats;
mod files;

use crate::support::{Desk, Run, assert_contains, run_on, simulate};

const PLAYERS: &str = "rojo Ana, azul Luis";
const OPENING: [&str; 4] = ["red K out", "blue fold", "red 4 R18-R14", "red 5 R14-H3"];

fn import(notes: impl AsRef<[u8]>, players: &str) -> Run {
    let flag = ["--players", players];
    let flag = if players.is_empty() { &[][..] } else { &flag };
    import_with(notes, flag)
}

fn import_with(notes: impl AsRef<[u8]>, options: &[&str]) -> Run {
    Desk::new().pipe(&[&["import", "-", "--lang", "en"], options].concat(), notes)
}

/// The marked lines of a log, without their marks.
fn marks(log: &str) -> Vec<&str> {
    log.lines().filter_map(|line| line.strip_prefix("# ? ")).collect()
}

/// The turns of a valid log in the canonical form, without their numbers.
fn turns(log: &str) -> Vec<String> {
    let canonical = run_on("fmt - --lang en", log).ok().out;
    let numbered = canonical.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    numbered.map(|line| line.split_once(' ').unwrap().1.to_owned()).collect()
}

fn chat(stamp: &str, messages: &[&str]) -> String {
    messages.iter().map(|message| format!("{stamp}{message}\r\n")).collect()
}

#[test]
fn a_chat_from_any_phone_in_either_language() {
    let messages = [
        "Los mensajes y las llamadas están cifrados de extremo a extremo.",
        "Ana López: ¿jugamos? partida a las 5",
        "Ana López: saco con el rey 🎉",
        "Tío Luis ❤️: no tengo",
        "Abuela: <Multimedia omitido>",
        "Tío Luis ❤️: Ana 4 para atrás <Se editó este mensaje.>",
        "Tío Luis ❤️: Ana?",
        "Ana López: 5\r\ny entro",
    ];
    for stamp in [
        "25/12/26, 18:03 - ",
        "25/12/2026 6:03\u{202f}p.\u{a0}m. - ",
        "25/12/26 6:03 de la tarde - ",
        "25.12.26, 18.03 - ",
        "12/25/26, 6:03\u{202f}PM - ",
        "2026-12-25, 18:03 - ",
        "[25/12/26, 18:03:12] ",
        "\u{200e}[25/12/26 6:03:12 p.m.] ",
        "[12/25/26, 6:03:12 PM] ",
        "[18:03, 25/12/2026] ",
    ] {
        let run = import(chat(stamp, &messages), PLAYERS).ok();
        assert_eq!(turns(&run.out), OPENING, "{stamp}");
        assert!(
            run.out.starts_with("fecha 2026-12-25\njugadores rojo \"Ana\", azul \"Luis\"\n"),
            "{}",
            run.out
        );
        assert!(!run.out.contains('#'), "{}", run.out);
        assert_eq!(run.err, "warning: -: 4 remarks are no turns, and are left out\n");
    }
}

#[test]
fn a_sentence_that_begins_with_a_keyword_is_chatter() {
    let messages = [
        "Ana: game on!",
        "Luis: players: Ana (red), Luis (blue)",
        "Ana: K out",
        "Luis: end",
        "Luis: pass",
    ];
    let log = import_with(chat("1/2/26, 9:00 - ", &messages), &["--keep-chatter"]).ok().out;
    assert_eq!(turns(&log), OPENING[..2]);
    assert_contains(&log, "# Ana: game on!\n");
}

#[test]
fn what_may_be_a_turn_is_pointed_at_and_never_guessed() {
    let messages = ["Ana: K sale", "Luis: creo que paso", "Ana: 5"];
    let run = import(chat("1/2/26, 9:00 - ", &messages), PLAYERS).exits(1);
    assert_contains(&run.out, "# ? Luis paso # creo que paso\nAna 5\n");
    assert_contains(&run.err, "line 2 may be a turn");
    assert_contains(&run.err, "error[out-of-turn]");
}

#[test]
fn a_question_and_a_time_are_no_turns() {
    let messages = ["Ana: a las 8", "Ana: I play a king", "Ana: ¿Luis no tiene?", "Luis: yo paso"];
    assert_eq!(turns(&import(chat("1/2/26, 9:00 - ", &messages), PLAYERS).ok().out), OPENING[..2]);
}

#[test]
fn totals_and_remarks_in_a_sheet_are_no_turns() {
    for remark in ["8", "Ana 3", "partida 2", "jugadores verde amarillo", "holes 14"] {
        let sheet = format!(",Ana,Luis,Ojo\n,K sale,pasa,{remark}\n,,,{remark}\nTotal,4,1,\n");
        let log = import(sheet, PLAYERS).ok().out;
        assert_eq!(log, "jugadores rojo \"Ana\", azul \"Luis\"\nAna K sale\nLuis pasa\n");
    }
    let unsure = import(",Ana,Luis\n,K sale,A sale\nComidas,4,1\n", PLAYERS).exits(1);
    assert_eq!(marks(&unsure.out), ["Ana 4", "Luis 1"]);
}

#[test]
fn a_turn_by_a_stranger_is_marked_and_two_alike_are_not_merged() {
    for other in ["Pedro", "Ana Ruiz"] {
        let messages = ["Ana López: K sale", "Luis: paso", &format!("{other}: 5")];
        let run = import(chat("1/2/26, 9:00 - ", &messages), PLAYERS).exits(1);
        assert_eq!(marks(&run.out), [format!("\"{other}\" 5")]);
    }
}

#[test]
fn a_sheet_with_any_separator() {
    let sheet = "Final,,,\nTurno,Ana,Luis,Notas\n1,K sale,no tiene,\n2,4 atrás,-,¡bien!\n\n3,\"5, entra\",,\n";
    for separator in [",", ";", "\t", "|"] {
        let notes = sheet.replace(',', separator).replace(&format!("5{separator}"), "5,");
        let run = import_with(notes, &["--players", PLAYERS, "--keep-chatter"]).ok();
        assert_eq!(turns(&run.out), OPENING, "{separator:?}");
        assert_contains(&run.out, "# Notas: ¡bien!\n");
    }
}

#[test]
fn headings_can_give_the_colours() {
    for headings in ["Ana (rojo);Luis (azul)", "rojo;azul", "Red: Ana;Blue: Luis", "R;B"] {
        let notes = format!("\u{feff}{headings}\r\nK sale;pasa\r\n4 atrás;\r\n5 entra;\r\n");
        assert_eq!(turns(&import(notes, "").ok().out), OPENING, "{headings}");
    }
}

/// A game's turns as a sheet. With `wraps`, each deal fills whole rows, whoever opens it.
fn sheet_of(log: &str, wraps: bool) -> String {
    const COLOURS: [&str; 3] = ["red", "blue", "green"];
    let mut rows: Vec<[&str; 3]> = Vec::new();
    let mut first_column = None;
    let mut last_place = usize::MAX;
    for line in log.lines() {
        if line.starts_with("deal") && wraps {
            (first_column, last_place) = (None, usize::MAX);
        }
        let Some((colour, turn)) = line.split_once(". ").and_then(|(_, turn)| turn.split_once(' '))
        else {
            continue;
        };
        let Some(column) = COLOURS.iter().position(|&known| known == colour) else { continue };
        let first = if wraps { *first_column.get_or_insert(column) } else { 0 };
        let place = (column + COLOURS.len() - first) % COLOURS.len();
        if place <= last_place {
            rows.push([""; 3]);
        }
        last_place = place;
        rows.last_mut().unwrap()[column] = turn;
    }
    let dealer = log.lines().find(|line| line.starts_with("dealer")).unwrap();
    let body: Vec<String> = rows.iter().map(|row| row.join(",")).collect();
    format!("{dealer}\n{}\n{}", COLOURS.join(","), body.join("\n"))
}

#[test]
fn a_whole_game_comes_back_from_a_sheet_however_its_rows_are_filled() {
    for seed in 1..4 {
        let log = simulate(&format!("--players 3 --seed {seed}"));
        for wraps in [false, true] {
            assert_eq!(turns(&import(sheet_of(&log, wraps), "").ok().out), turns(&log));
        }
    }
}

#[test]
fn several_turns_on_a_line() {
    for notes in [
        "Ana K sale, Luis pasa, Ana 4 atrás, Ana 5 entra.",
        "1. Ana K sale 2. Luis pasa 3. Ana 4 atrás 4. Ana 5",
        "Ana saca con el rey y Luis no tiene. Ana retrocede 4 / Ana 5",
        "1) rojo K sale; azul pasa\n2) rojo 4 atrás rojo 5",
        "Ana K sale Luis pasa\nAna 4 atrás - Ana 5",
    ] {
        let run = import(notes, PLAYERS).ok();
        assert_eq!(turns(&run.out), OPENING, "{notes}");
        assert_eq!(run.err, "", "{notes}");
    }
}

#[test]
fn a_victim_or_a_partner_begins_no_turn() {
    let notes = "study\nplayers red Ana, blue Luis\nplace Ana B5 G1\nplace Luis B13 Y1\n\
                 Ana 8 takes Luis, Luis 2, Ana first swaps with Luis with a jack and Luis 3";
    let expected = ["red 8 B5xB13", "blue 2 Y1-Y3", "red J G1<>Y3", "blue 3 G1-G4"];
    assert_eq!(turns(&import(notes, "").ok().out), expected);
}

#[test]
fn a_log_comes_through_with_its_meaning() {
    let log = simulate("--games 2 --rule keep-hand --holes 14");
    let imported = import(&log, "").ok();
    assert_eq!(imported.err, "");
    assert_eq!(run_on("fmt -", imported.out).ok().out, log);
}

#[test]
fn what_cannot_be_imported_is_told() {
    let notes = chat("1/2/26, 9:00 - ", &["Eva: K sale", "Leo: paso"]);
    import(&notes, "").fails(2, "--players \"red Eva, blue Leo\"");
    import(&notes, "Eva, Leo").fails(2, "is not a list of 2 to 6 players");
    import("hola\n", PLAYERS).fails(2, "no line reads as a turn");
    import(b"PK\x03\x04", PLAYERS).fails(2, "a ZIP");
}

#[test]
fn it_writes_a_new_file_and_spares_any_other() {
    let desk = Desk::with("red K out, blue pass");
    desk.write("mine.tok", "# mine");
    desk.run("import a.tok -o b.tok").ok();
    assert_eq!(desk.read("b.tok"), "players red, blue\nred K out\nblue pass\n");
    desk.run("import a.tok -o mine.tok").exits(2);
    desk.run("import a.tok -o a.tok").exits(2);
    assert_eq!(desk.read("mine.tok"), "# mine");
}

#[test]
fn check_names_import_for_rough_notes_only() {
    for (notes, layout) in [
        (chat("1/2/26, 9:00 - ", &["Ana: K sale"]).as_str(), "a WhatsApp chat"),
        ("Ana;Luis\nK sale;pasa\n", "a sheet of turns"),
        ("players red Ana, blue Luis\nAna,Luis\nK out,pass\n", "a sheet of turns"),
        ("players red Ana, blue Luis\nAna K out, Luis pass\n", "several turns on a line"),
        ("Ana K sale, Luis pasa\n", "several turns on a line"),
    ] {
        let told = run_on("check - --lang en", notes).exits(1).err;
        assert_contains(&told, &format!("{layout}; `tok-replay import`"));
    }
    for log in ["Ana,K,sale\nLuis,pasa,\nAna,5,\n", "players red blue\nred K oot\nblue,5\nred,6"] {
        assert!(!run_on("check -", log).exits(1).err.contains("import"), "{log}");
    }
}

#[test]
fn a_player_may_be_called_blanca_and_a_chat_may_end_in_a_result() {
    let chat = "1/2/30, 7:10 - Blanca: K sale\n1/2/30, 7:11 - Luis: A sale\n\
                1/2/30, 7:12 - Luis: resultado Blanca\n";
    let log =
        Desk::new().pipe(&["import", "-", "--players", "rojo Blanca, azul Luis"], chat).ok().out;
    let game = tok_replay::Game::parse(&log);
    assert_eq!((game.turns().len(), game.winner()), (2, Some("red")));
}
