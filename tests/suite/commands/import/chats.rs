//! Which messages of a chat are turns, who sent them, and what stays private.

use super::{OPENING, PLAYERS, chat, import, import_with, marks, turns};
use crate::support::{Desk, Run, assert_contains, project_text, simulate};

const STAMP: &str = "1/2/26, 9:00 - ";
const BOTH_OUT: [&str; 2] = ["Ana: K sale", "Luis: A sale"];

fn after_both_are_out(messages: &[&str]) -> Run {
    import(chat(STAMP, &[&BOTH_OUT, messages].concat()), PLAYERS)
}

fn unmarked(log: &str) -> Vec<&str> {
    log.lines().skip(2).filter(|line| !line.starts_with('#')).collect()
}

#[test]
fn chatter_that_reads_as_a_turn_is_never_taken_for_one() {
    let run = import(project_text("tests/notes/doubtful/chatter.txt"), PLAYERS).exits(1);
    assert_eq!(unmarked(&run.out), ["Luis K out", "Ana A out"]);
    assert_eq!(marks(&run.out).len(), 5);
}

#[test]
fn a_turn_with_laughter_is_never_dropped() {
    let run = import(project_text("tests/notes/doubtful/laughing.txt"), PLAYERS).exits(1);
    let all = run.out.replace("# ? ", "");
    let read: Vec<&str> =
        all.lines().skip(4).map(|line| line.split(" #").next().unwrap()).collect();
    let truth = ["Luis 11", "Ana 12", "Luis 10", "Ana A", "Luis 5", "Ana 8", "Luis no tengo nada"];
    assert_eq!(read, truth);
}

#[test]
fn the_game_shows_what_is_chatter_and_what_is_a_turn() {
    let messages = [
        "Luis: llego en 10",
        "Luis: mi reina ❤️",
        "Ana: 9 jaja",
        "Luis: 🔟",
        "Luis: regreso en 4",
        "Ana: 5️⃣",
    ];
    let run = after_both_are_out(&messages);
    assert_eq!(unmarked(&run.ok().out)[2..], ["Ana 9", "Luis 10", "Ana 5"]);
    let run = after_both_are_out(&["Ana: +1", "Ana: ah", "Ana: 8", "Luis: 5"]).ok();
    assert_eq!(unmarked(&run.out)[2..], ["Ana 8", "Luis 5"]);
}

#[test]
fn a_gap_is_not_filled_with_chatter() {
    let run = after_both_are_out(&["Ana: 8", "Luis: llego en 10", "Ana: 5"]).exits(1);
    assert_eq!(marks(&run.out).len(), 1);
    assert_eq!(unmarked(&run.out)[2..], ["Ana 8", "Ana 5"]);
}

#[test]
fn what_the_game_cannot_settle_is_marked() {
    for (messages, marked) in [
        (&["Ana: 8", "Ana: 9", "Luis: 5"][..], &["Ana 8", "Ana 9"][..]),
        (&["Ana: 8", "Ana: *9", "Luis: 5"], &["Ana 9 # *9"]),
        (&["Ana: 8", "Luis: 5", "Luis: perdón, era 6"], &["Luis 6 # perdón, era 6"]),
        (&["Ana: 4", "Ana: atrás", "Luis: 5"], &["Ana 4 atrás # 4 / atrás"]),
        (&["Ana: 8", "Luis: 5 jaja"], &["Luis 5 # 5 jaja"]),
        (&["Luis: ¿cuántos tacos?", "Ana: 3"], &["Ana 3"]),
        (&["Ana: compra huevos\n6"], &["Ana 6"]),
        (&["Ana: ocoh", "Luis: 5", "Ana: 2", "Luis: 3"], &["Ana ocoh", "Luis 5"]),
    ] {
        assert_eq!(marks(&after_both_are_out(messages).exits(1).out), marked, "{messages:?}");
    }
}

#[test]
fn an_illegal_turn_stays_for_the_check_to_explain() {
    let run = after_both_are_out(&["Ana: 5 sale", "Luis: 5"]).fails(1, "error[not-a-starter]");
    assert_eq!(marks(&run.out), [""; 0]);
}

#[test]
fn one_message_may_tell_several_players_turns() {
    let message =
        "Abuela: jugadores rojo Ana, azul Luis\nAna K sale\nLuis pasa\nAna 4 atrás, Ana 5";
    assert_eq!(turns(&import(chat(STAMP, &[message]), "").ok().out), OPENING);
}

#[test]
fn chatter_and_phone_numbers_stay_out_of_the_log() {
    let messages = [
        "+52 55 5555 0142: #secreto",
        "Ana: K sale \"llama al 55 5555 0199\"",
        "Luis: paso",
        "+52 55 5555 0142: 5",
        "Ana: el secreto es que mañana vamos todos con el doctor y son 3 horas de camino en el coche",
    ];
    let log = import(chat(STAMP, &messages), PLAYERS).exits(1).out;
    assert!(!log.contains("secreto") && !log.contains("5555"), "{log}");
    assert_contains(&log, "# ? \"…42\" 5\n");
    let options = ["--players", PLAYERS, "--keep-chatter"];
    let kept = import_with(chat(STAMP, &messages), &options).exits(1).out;
    assert_contains(&kept, "# …42: #secreto\n");
    assert!(!kept.contains("5555"), "{kept}");
}

/// The options that end a refusal's message.
fn suggested(run: &Run) -> Vec<String> {
    shlex::split(&run.err[run.err.find(" --").unwrap()..]).unwrap()
}

#[test]
fn the_options_that_a_message_suggests_work_when_pasted() {
    let casts = [
        ["+52 55 5555 0142", "🤓Beto Ruiz", "Nora (trabajo)"],
        ["\u{202a}+1 (555) 555‑0100\u{202c}", "+52 55 5555 0142", "Nora"],
        ["❤️", "Ana $ \"la jefa\"!", "Ana"],
    ];
    let given: [&[&str]; 2] = [&[], &["--players", "rojo Inés, azul Beto, verde Nora"]];
    for (senders, given) in casts.iter().flat_map(|cast| given.map(|given| (cast, given))) {
        let said = ["K sale", "A sale", "paso", "8", "5"];
        let messages = [0, 1, 2, 0, 1]
            .iter()
            .zip(said)
            .map(|(&who, turn)| format!("{}: {turn}", senders[who]));
        let messages: Vec<String> = messages.collect();
        let desk = Desk::new();
        desk.write(
            "chat.txt",
            chat(STAMP, &messages.iter().map(String::as_str).collect::<Vec<_>>()),
        );
        let command = [&["import", "chat.txt", "-o", "a.tok"], given].concat();
        let pasted = suggested(&desk.pipe(&command, "").exits(2));
        desk.pipe(&[command, pasted.iter().map(String::as_str).collect()].concat(), "").ok();
        assert_eq!(turns(&desk.read("a.tok")).len(), 5, "{senders:?}");
        assert!(!desk.read("a.tok").contains("555"));
    }
}

#[test]
fn same_must_name_a_sender_and_a_player() {
    let notes = chat(STAMP, &["Mamá ❤️: K sale", "Luis: paso"]);
    let with = |same| import_with(&notes, &["--players", PLAYERS, "--same", same]);
    assert_eq!(turns(&with("mama=rojo").ok().out), OPENING[..2]);
    with("Mamá").fails(2, "needs an `=`");
    with("Papá=Ana").fails(2, "no sender or heading is `Papá`");
    with("Mamá=Eva").fails(2, "`Eva` is no player");
}

#[test]
fn whole_games_come_through_chatter_unchanged_or_marked() {
    const CHATTER: [&str; 12] = [
        "+1",
        "ah",
        "llego en 10",
        "mi reina ❤️",
        "in 5",
        "jajaja",
        "¿quién va?",
        "a las 8",
        "ok",
        "<Multimedia omitido>",
        "compré 2 pizzas",
        "voy a casa en 5",
    ];
    let mut certain = 0;
    for seed in 1..=8 {
        let log = simulate(&format!("--players 3 --seed {seed}"));
        let truth = turns(&log);
        let mut messages = Vec::new();
        for (index, turn) in truth.iter().enumerate() {
            let laughter = if index % 11 == seed { " jaja" } else { "" };
            messages.push(turn.replacen(' ', ": ", 1) + laughter);
            if index % 4 == 0 {
                let sender = ["red", "blue", "green"][(index / 4 + seed) % 3];
                messages
                    .push(format!("{sender}: {}", CHATTER[(index / 4 * 7 + seed) % CHATTER.len()]));
            }
        }
        let messages: Vec<&str> = messages.iter().map(String::as_str).collect();
        let run = import(chat(STAMP, &messages), "red, blue, green");
        if run.code == 0 {
            assert_eq!(turns(&run.out), truth, "{seed}");
            certain += 1;
        } else {
            assert!(matches!(marks(&run.exits(1).out).len(), 1..=4), "{seed}");
        }
    }
    assert!(certain >= 6, "{certain}");
}
