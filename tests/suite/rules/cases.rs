//! The files in `tests/cases`, whose comments state each game's right result.
//!
//! | comment | states |
//! | --- | --- |
//! | `#= error CODE`, `#= warning CODE` | this line gets that diagnostic |
//! | `#= position red red18 \| blue home1` | the marbles that are off the bench at the end |
//! | `#= winner COLOUR` | who has won |
//! | `#= valid` | the game has no error |
//!
//! Every game needs at least one. It may have no diagnostic that is not stated, and if it is valid
//! no winner that is not stated.

use tok_replay::{Game, Lang};

use crate::support::{CASE_FILES, case_file, project};

enum Expectation<'a> {
    Diagnostic { severity: &'a str, code: &'a str },
    Position(String),
    Winner(&'a str),
    Valid,
}

/// What a line's comment states, if anything.
fn expectation(line: &str) -> Result<Option<Expectation<'_>>, String> {
    let malformed = || format!("malformed expectation in `{line}`");
    if line.contains("# =") {
        return Err(malformed());
    }
    let Some((_, stated)) = line.split_once("#=") else {
        return Ok(None);
    };
    let words: Vec<&str> = stated.split_whitespace().collect();
    let expectation = match words[..] {
        [severity @ ("error" | "warning"), code] => Expectation::Diagnostic { severity, code },
        ["position", _, _, ..] => Expectation::Position(words[1..].join(" ")),
        ["winner", colour] => Expectation::Winner(colour),
        ["valid"] => Expectation::Valid,
        _ => return Err(malformed()),
    };
    Ok(Some(expectation))
}

/// A game's first line, and its expectations with their line numbers.
struct Case<'a> {
    title: &'a str,
    expectations: Vec<(u64, Expectation<'a>)>,
}

fn begins_game(line: &str) -> bool {
    let line = line.to_lowercase();
    ["game", "study", "partida", "ejemplo"].iter().any(|keyword| line.starts_with(keyword))
}

fn cases(text: &str) -> Result<Vec<Case<'_>>, String> {
    let mut cases = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        if begins_game(line) {
            cases.push(Case { title: line, expectations: Vec::new() });
        }
        if let Some(expectation) = expectation(line)? {
            let case = cases.last_mut().ok_or("an expectation above the first game")?;
            case.expectations.push((number, expectation));
        }
    }
    Ok(cases)
}

/// The position as a case states it.
fn marbles_in_play(game: &Game) -> String {
    let position = game.position();
    let mut players = Vec::new();
    for player in position.players() {
        let marbles = position.marbles(player);
        if !marbles.is_empty() {
            players.push(format!("{player} {}", marbles.join(" ")));
        }
    }
    players.join(" | ")
}

fn compare<T: PartialEq + std::fmt::Debug>(what: &str, found: T, stated: T) -> Result<(), String> {
    if found == stated { Ok(()) } else { Err(format!("{what}: {found:?}, not {stated:?}")) }
}

fn check_case(case: &Case<'_>, game: &Game) -> Result<(), String> {
    if case.expectations.is_empty() {
        return Err("no expectation".to_owned());
    }
    let mut diagnostics = Vec::new();
    let mut winners = Vec::new();
    for (line, expectation) in &case.expectations {
        match expectation {
            Expectation::Diagnostic { severity, code } => {
                diagnostics.push((*line, *severity, *code));
            }
            Expectation::Position(stated) => compare("position", &marbles_in_play(game), stated)?,
            Expectation::Winner(colour) => winners.push(*colour),
            Expectation::Valid => compare("validity", game.is_valid(), true)?,
        }
    }
    let found = game.diagnostics(Lang::En).into_iter().map(|found| {
        let severity = if found.is_error { "error" } else { "warning" };
        (found.line, severity, found.code)
    });
    compare("diagnostics", found.collect(), diagnostics)?;
    if game.is_valid() || !winners.is_empty() {
        compare("winner", Vec::from_iter(game.winner()), winners)?;
    }
    Ok(())
}

fn check_file(text: &str) -> Result<(), String> {
    let cases = cases(text)?;
    let games: Vec<Game> = tok_replay::read(text.as_bytes()).unwrap().map(Result::unwrap).collect();
    compare("games", games.len(), cases.len())?;
    for (case, game) in cases.iter().zip(&games) {
        check_case(case, game).map_err(|fault| format!("{}: {fault}", case.title))?;
    }
    Ok(())
}

#[test]
fn every_case_has_the_result_that_it_states() {
    let faults: Vec<String> = CASE_FILES
        .iter()
        .filter_map(|name| Some(format!("{name}.tok: {}", check_file(&case_file(name)).err()?)))
        .collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_case_file_is_left_out() {
    let files = std::fs::read_dir(project("tests/cases")).unwrap();
    assert_eq!(files.count(), CASE_FILES.len());
}

#[track_caller]
fn assert_fails(text: &str, reason: &str) {
    let fault = check_file(text).expect_err(text);
    assert!(fault.contains(reason), "{text}: {fault}");
}

#[test]
fn a_mistyped_expectation_fails_even_beside_a_right_one() {
    let right = "study\nred K out\n#= position red red18\n";
    assert_eq!(check_file(right), Ok(()));
    for mistyped in [
        "#= positon red red18",
        "#= position",
        "#= position red",
        "#= error",
        "#= error no-marble twice",
        "#= Winner red",
        "#= valid red",
        "#=",
        "# = position red red18",
    ] {
        assert_fails(&format!("{right}{mistyped}"), "malformed expectation");
    }
}

#[test]
fn every_game_needs_an_expectation_and_every_expectation_a_game() {
    assert_fails("study One\n#= valid\nstudy Two\nred K out", "study Two: no expectation");
    assert_fails("#= valid\nstudy\n#= valid", "above the first game");
    assert_fails("", "games");
}

#[test]
fn an_untrue_expectation_fails() {
    for (lines, reason) in [
        ("red K out #= position red red17", "position"),
        ("red K out #= error own-marble", "diagnostics"),
        ("red 5 out #= warning not-a-starter", "diagnostics"),
        ("red 5 out\n#= error not-a-starter", "diagnostics"),
        ("red 5 out #= valid", "validity"),
        ("red ? #= valid", "diagnostics"),
        ("place red H1 H2 H3 H4 #= valid", "winner"),
        ("red 5 out #= error not-a-starter\n#= winner red", "winner"),
    ] {
        assert_fails(&format!("study\n{lines}"), reason);
    }
}
