//! What is written by default is what was played.

use serde_json::Value;
use tok_replay::Game;

use super::scribe::{Habit, written_by};
use super::slips::{Slip, is_true_game, random, spoil, stopped_early};
use super::{guessed, repaired, wrong_card};
use crate::support::{Desk, assert_contains, project_text, run_on, simulate};

/// Ana wins on line 3.
const WON: &str = "jugadores rojo Ana, azul Pepe\ncoloca Ana R15 C2 C3 C4\nAna 2\n";

fn log(name: &str) -> String {
    project_text(&format!("tests/logs/{name}.tok"))
}

#[test]
fn a_log_that_stops_early_keeps_its_turns_and_its_winner() {
    for (name, winner) in [("ending-missing", "Luis"), ("beyond-repair", "Ana")] {
        let result = format!("result {winner}  # repair: was winner {winner}");
        assert_eq!(repaired(&log(name)).1, log(name).replace(&format!("winner {winner}"), &result));
    }
}

#[test]
fn an_edit_with_a_rival_is_listed_and_not_made() {
    let log = log("last-turns-missing");
    let desk = Desk::with(&log);
    let run = desk.run("repair a.tok --write").exits(1);
    assert_contains(&run.out, "not sure, so not made");
    assert_contains(&run.out, "line 102: `Ana Q first` for `Ana 2 first`");
    assert_eq!(desk.read("a.tok"), log);
    assert_contains(&guessed(&log).1, "result Ana  # repair: guessed; was winner Ana\n");
}

#[test]
fn a_line_that_was_never_a_turn_goes_and_no_turn_is_made_up_for_it() {
    let log = log("stray-line");
    assert_eq!(repaired(&log).1, log.replace("Luis ah", "# repair: removed Luis ah"));
}

#[test]
fn the_sure_edits_are_made_beside_one_that_is_not() {
    let log = project_text("samples/broken/five-slips.tok");
    let run = run_on("repair - --json -o -", &log).exits(1);
    let report: Value = serde_json::from_str(&run.err).unwrap();
    assert_eq!(report["repaired"], false);
    let made: Vec<_> = (0..4).map(|edit| &report["edits"][edit]["made"]).collect();
    assert_eq!(made, [true, false, true, true]);
    assert!(!run.out.contains("was Ana 2"));
}

#[test]
fn another_winner_is_written_only_on_the_users_word() {
    let log = format!("{WON}gana Pepe\n");
    let desk = Desk::with(&log);
    desk.run("repair a.tok --write --guess").exits(1);
    assert_eq!(desk.read("a.tok"), log);
    desk.pipe(&["repair", "a.tok", "--ask", "--write"], "1\n").ok();
    assert_contains(&desk.read("a.tok"), "gana Ana  # repair: decía gana Pepe");
}

#[test]
fn a_wrong_last_line_is_not_simply_dropped() {
    let log = "players red blue\nred K out\nblue fold\nred 5 home\n";
    assert_eq!(run_on("repair - -o -", log).exits(1).out, log);
}

#[test]
fn a_last_line_that_says_who_won_is_read_as_that() {
    for line in ["Ganó Ana por fin!!", "la ganadora fue ana"] {
        let (_, mended) = repaired(&format!("{WON}{line}\n"));
        assert_contains(&mended, &format!("gana Ana  # repair: decía {line}"));
    }
    let (report, _) = repaired(&wrong_card().replace("winner ", "And the winner is "));
    assert_eq!(report["edits"][0]["new"], "Marta 2");
    let unfinished = "jugadores rojo Ana, azul Pepe\nAna K sale\ncreo que gana Pepe\n";
    assert_eq!(run_on("repair - -o -", unfinished).exits(1).out, unfinished);
}

#[test]
fn no_word_is_cut_into_two_by_chance() {
    let log = "jugadores rojo azul\nrojo K sale\nazul descarta\nrojo 5 y ya la metió\nrojo 3\n\
               rojo 2\nrojo 6\nrojo 8\nazul A sale\n";
    assert_contains(&repaired(log).1, "\nrojo 5  # repair: decía rojo 5 y ya la metió\n");
    assert_contains(&repaired("players red blue\nred Kout\n").1, "red K out  #");
}

#[test]
fn whatever_exits_0_is_the_true_game() {
    let slips = Slip::ALL.into_iter().chain([Slip::Stray]).map(Some).chain([None]);
    let mut mended = 0;
    for (seed, slip) in (1..=40).zip(slips.cycle()) {
        let habit = if seed > 20 { Habit::NamesMarbles } else { Habit::Brief };
        let game = simulate(&format!("--players {} --seed {seed}", 2 + seed % 3));
        let truth = written_by(habit, &game);
        let log = match slip {
            Some(slip) => spoil(&truth, &[slip], &mut random(seed)).unwrap().log.text(),
            None => stopped_early(&truth, &mut random(seed)).text(),
        };
        let run = run_on("repair - -o -", &log);
        if run.code == 0 && !Game::parse(&log).is_valid() {
            assert!(is_true_game(&run.out, &truth.text()), "seed {seed}, {slip:?}: {}", run.err);
            mended += 1;
        }
    }
    assert!(mended >= 24, "{mended}");
}
