//! What lines mean, and where one game ends and the next begins.

use tok_replay::{Game, Lang};

use crate::support::{codes, run_on};

#[test]
fn a_title_is_the_rest_of_its_line() {
    for (line, title) in [
        ("game Final #2, at Ana's  # a comment", Some("Final #2, at Ana's")),
        ("game \"A # in \\\"quotes\\\"\" # a comment", Some("A # in \"quotes\"")),
        ("game \"Big\" night", Some("\"Big\" night")),
        ("game “curly” ", Some("curly")),
        ("game;From a sheet;;;", Some("From a sheet")),
        ("game # nothing", None),
    ] {
        assert_eq!(Game::parse(&format!("{line}\nplayers red blue")).title(), title);
    }
}

#[test]
fn suit_letters_follow_the_games_language() {
    assert_eq!(codes("players red blue\nred As out\nblue As out"), [(3, "deck")]);
    assert_eq!(codes("jugadores rojo azul\nred As out\nblue As out"), []);
    assert_eq!(codes("jugadores rojo azul\nred Kh out"), [(2, "syntax")]);
    assert_eq!(codes("game\njugadores rojo azul\nrojo Kh sale\nazul Kp sale"), [(4, "syntax")]);
}

#[test]
fn below_the_first_error_only_unreadable_lines_are_reported() {
    let log = "players red blue\nred 5 out\nblue 9 Z9\nblue ?\nblue 99\nplayers red green";
    assert_eq!(codes(log), [(2, "not-a-starter"), (5, "syntax")]);
}

#[test]
fn the_first_game_may_leave_out_its_line_and_an_error_spares_the_next() {
    let log = "players red blue\nred 5 out\n\ngame Second\nplayers red blue\nred K out";
    let games = run_on("check --json -", log).exits(1).json();
    assert_eq!(games[0]["valid"], false);
    assert_eq!(games[1]["valid"], true);
    assert_eq!(games[1]["game"], 2);
}

#[test]
fn prose_and_format_above_the_first_game_make_no_game() {
    let log = "# note\nformat 1\n> Welcome\n\nstudy One\n";
    assert_eq!(run_on("check --json -", log).ok().json().len(), 1);
}

#[test]
fn a_file_with_no_game_is_an_error() {
    for log in ["", "# only a comment", "> only prose"] {
        assert_eq!(codes(log), [(1, "header")]);
    }
}

#[test]
fn a_header_at_fault_leaves_no_position() {
    for log in [
        "players red white",
        "players red blue\ndealer green",
        "game\nred K out",
        "players red blue\nholes x",
    ] {
        let game = Game::parse(log);
        assert!(!game.is_valid(), "{log}");
        assert!(game.position().players().is_empty(), "{log}");
    }
    assert_eq!(Game::parse("players red blue\nred 99").position().players(), ["red", "blue"]);
}

#[test]
fn columns_count_characters() {
    let error =
        Game::parse("jugadores rojo Toño azul\nToño 5♠ sale").diagnostics(Lang::En).remove(0);
    assert_eq!((error.line, error.column), (2, 9));
}

#[test]
fn picture_lines_need_a_picture_of_the_position_as_it_stands() {
    assert_eq!(codes("study\nfigure a\nplace red B1\nmark B1"), [(4, "syntax")]);
    assert_eq!(codes("study\nboard red blue\nfigure a\nzoom green"), [(4, "bad-hole")]);
    assert_eq!(codes("study\nfigure a\nillegal red 5 B1-B6"), [(3, "no-marble")]);
    let corrected = "players red blue\nred K ?\nplace red B1\n\
        legal red 5 B1-B6\nmark red home 3 blue bench";
    assert_eq!(codes(corrected), [(2, "unchecked")]);
}
