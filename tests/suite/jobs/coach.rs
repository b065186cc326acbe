//! The hint, the coach and the analysis have one opinion of a move.

use serde_json::{Value, json};
use tok_replay::{Game, Match};

use super::table::Table;
use crate::support::{Desk, assert_contains, items, project_text, run_on, string};

/// Small boards with marbles at home already, so that the games are short.
const TABLES: [&str; 4] = [
    "players red blue\nboard red blue",
    "players red blue\nboard red blue\nrule keep-hand",
    "players red blue\nboard red blue\nrule discard-one",
    "players red blue green\nboard red blue green",
];
const OPENING: &str = "holes 12\nplace red R3 H3 H4\nplace blue B3 H3 H4";
const MOST_TURNS: usize = 40;

/// A turn of a game that the library played.
struct Turn {
    log_before: String,
    log_after: String,
    hint: String,
    follows_hint: bool,
}

/// Half of the turns follow the hint.
fn play(table: &str, seed: u64) -> Vec<Turn> {
    let opening = Game::parse(&format!("game\n{table}\n{OPENING}"));
    let mut game = Match::resume(&opening, seed).unwrap();
    let mut turns = Vec::new();
    while turns.len() < MOST_TURNS
        && let Some(hint) = game.hint()
    {
        let log_before = game.log().to_owned();
        let moves = game.moves();
        let chosen = if turns.len() % 4 < 2 { moves[turns.len() % moves.len()] } else { hint };
        game.play(chosen).unwrap();
        turns.push(Turn {
            log_before,
            log_after: game.log().to_owned(),
            hint: hint.to_string(),
            follows_hint: chosen.to_string() == hint.to_string(),
        });
    }
    turns
}

/// The analysed turns of a file's last game.
fn analysed(log: &str) -> Vec<Value> {
    let games = run_on("analyze - --json", log).ok().json();
    items(&games.last().unwrap()["turns"]).to_vec()
}

fn ranked(args: &str, log: &str) -> Vec<Value> {
    let list = run_on(&format!("moves - --rank --json {args}"), log).ok().only_json();
    items(&list["moves"]).to_vec()
}

fn written(legal: &Value) -> String {
    format!("{} {}", string(&legal["card"]), string(&legal["move"]))
}

/// The sentences with which the page answers a wish, once the file holds this log.
fn remark(request: &str, log: &str) -> Vec<String> {
    let mut table = Table::with(log);
    table.ask(json!("uncover"));
    let answer = table.ask(if request == "review" {
        json!({"review": {"is_uncovered": true}})
    } else {
        json!(request)
    });
    assert_ne!(answer["kind"], "error", "{answer}");
    let lines = answer["remark"]["lines"].as_array().into_iter().flatten();
    lines.map(|line| string(&line["text"]).to_owned()).collect()
}

fn coached(log: &str) -> String {
    format!("{log}# play: seed 77, coach on\n")
}

fn percent(share: &Value) -> String {
    format!("{:.1}%", share.as_f64().unwrap() * 100.0)
}

#[track_caller]
fn assert_coach_agrees(said: &[String], hint: &str, verdict: &Value) {
    let Some(grade) = verdict["grade"].as_str().filter(|&grade| grade != "doubtful") else {
        return assert_eq!(said, [""; 0], "{verdict}");
    };
    assert!(said[0].to_lowercase().starts_with(grade), "{said:?} {verdict}");
    let played = percent(&verdict["played_win"]);
    let best = percent(&verdict["best_win"]);
    assert_contains(&said[0], &format!("{played} to win, instead of {best}"));
    assert_eq!(said[1], hint);
}

fn card_in_words(legal: &str) -> &str {
    match legal.split(' ').next().unwrap() {
        "A" => "ace",
        "J" => "jack",
        "Q" => "queen",
        "K" => "king",
        number => number,
    }
}

#[test]
fn hint_coach_and_analysis_agree_on_every_turn() {
    let mut graded = 0;
    let mut earlier_game = String::new();
    for (seed, table) in (1..).zip(TABLES) {
        let turns = play(table, seed);
        let log = &turns.last().unwrap().log_after;
        // Only the analysis sees the rest of the game, and another one above it.
        let verdicts = analysed(&format!("{earlier_game}\n{log}"));
        assert_eq!(verdicts.len(), turns.len());
        for (turn, verdict) in turns.iter().zip(&verdicts) {
            let ranked = ranked("", &turn.log_before);
            let Some(first) = ranked.first() else {
                assert!(turn.hint.starts_with("fold") && verdict["best"].is_null());
                continue;
            };
            assert_eq!(verdict["best"], turn.hint);
            assert_eq!(written(first), turn.hint);
            if turn.follows_hint {
                assert_eq!(verdict["loss"], 0.0);
                assert!(verdict["grade"].is_null());
            }
            if verdict["grade"].is_string() {
                graded += 1;
                assert_eq!(first["win"], verdict["best_win"]);
                assert!(ranked.iter().any(|legal| legal["win"] == verdict["played_win"]));
            }

            let hint = remark("hint", &coached(&turn.log_before)).remove(0);
            assert_contains(&hint, &format!("would play the {}", card_in_words(&turn.hint)));
            let said = remark("review", &coached(&turn.log_after));
            assert_coach_agrees(&said, &hint, verdict);
        }
        earlier_game.clone_from(log);
    }
    assert!(graded >= 10, "{graded}");
}

/// The network's favourite here loses in rollouts, so it must not be the hint.
#[test]
fn the_coach_does_not_fault_its_own_hint() {
    let log = project_text("tests/suite/commands/play/hint-then-mistake.tok");
    let moves = ranked("", &log);
    let hint = remark("hint", &log).remove(0);
    assert_eq!(written(&moves[0]), "3 R18xB3");
    assert_contains(&hint, "el 3");

    let followed = format!("{log}rojo 3 R18xAz3\n");
    assert_eq!(remark("review", &followed), [""; 0]);
    assert_eq!(analysed(&followed)[43]["loss"], 0.0);

    let ignored = format!("{log}rojo 6 M15-R3\n");
    assert_eq!(remark("review", &ignored)[1], hint);
    assert_eq!(analysed(&ignored)[43]["best"], written(&moves[0]));
}

#[test]
fn at_a_real_table_the_cards_that_are_given_make_the_same_hint() {
    let game = project_text("samples/game.tok");
    let is_noted =
        |line: &&str| !["hand", "deal", "round"].contains(&line.split(' ').next().unwrap());
    let hidden: Vec<&str> = game.lines().filter(is_noted).collect();
    let hidden = hidden.join("\n");
    let (so_far, _) = hidden.split_once("\n95. ").unwrap();
    let args = ["moves", "-", "--rank", "--json", "--cards", "A 4 5 7 9"];
    let list = Desk::new().pipe(&args, so_far).ok().only_json();

    let (whole_deal, _) = hidden.split_once("\n111. ").unwrap();
    let verdict = &analysed(whole_deal)[94];
    assert_eq!(verdict["best"], written(&list["moves"][0]));
    assert_eq!(verdict["best_win"], list["moves"][0]["win"]);
}

#[test]
fn with_the_same_rollouts_the_ranking_and_the_analysis_still_agree() {
    let game = project_text("samples/game.tok");
    let (so_far, _) = game.split_once("\n96. ").unwrap();
    for args in ["--rollouts 0", "--rollouts 4"] {
        let analysis = run_on(&format!("analyze - --json {args}"), so_far).ok().only_json();
        let verdict = &analysis["turns"][94];
        let first = &ranked(&format!("--turn 94 {args}"), so_far)[0];
        assert_eq!(verdict["best"], written(first));
        assert_eq!(verdict["best_win"], first["win"]);
    }
}

#[test]
fn asking_about_some_of_the_hand_leaves_their_chances_as_they_are() {
    let game = project_text("samples/game.tok");
    let mut fours = ranked("--turn 94", &game);
    fours.retain(|legal| legal["card"] == "4");
    assert_eq!(fours.len(), 4);
    assert_eq!(ranked("--turn 94 --cards 4", &game), fours);
}
