use serde_json::json;

use crate::support::{Desk, OPENING, assert_contains, run_on, simulate};

#[test]
fn json_has_the_promised_keys_and_the_diagnostics() {
    let desk = Desk::with(format!("{OPENING}7. green 2\n"));
    let run = desk.run("check --json a.tok").exits(1);
    assert_eq!(run.err, "");
    let mut game = run.only_json();
    assert!(game["diagnostics"][0]["help"].take().is_array());
    let expected = json!({
        "file": "a.tok", "game": 1, "title": "Sunday final", "valid": false,
        "turns": 6, "winner": null,
        "position": {"red": ["blue8"], "blue": ["home3"], "green": []},
        "diagnostics": [{
            "severity": "error", "code": "out-of-turn", "line": 16, "column": 4,
            "message": "green plays out of turn: it is Ana's turn", "help": null, "suspects": [],
        }],
    });
    assert_eq!(game, expected);
    assert_eq!(desk.list(""), ["a.tok"]);
}

#[test]
fn folders_are_searched_in_order_and_a_missing_file_spares_the_rest() {
    let desk = Desk::new();
    for name in ["logs/b.tok", "logs/a/deep.TOK", "logs/readme.txt", "empty/readme.txt"] {
        desk.write(name, OPENING);
    }
    let run = desk.run("check --json nowhere.tok logs").fails(2, "nowhere.tok");
    let files: Vec<String> =
        run.json().iter().map(|game| game["file"].as_str().unwrap().replace('\\', "/")).collect();
    assert_eq!(files, ["logs/a/deep.TOK", "logs/b.tok"]);
    desk.run("check empty").fails(2, "no .tok file below empty");
}

#[test]
fn the_closing_count_names_games_or_studies_and_agrees_with_its_number() {
    for (log, wanted) in [
        ("players red blue\nred K out", "valid (1 game, 1 turn)"),
        ("study", "valid (1 study, 0 turns)"),
        ("ejemplo", "válido (1 ejemplo, 0 turnos)"),
        ("study\nstudy\nred 5 out", "errors in 1 of 2 studies"),
        ("ejemplo\nejemplo\nrojo 5 sale", "errores en 1 de 2 ejemplos"),
    ] {
        assert_contains(&run_on("check -", log).out, wanted);
    }
}

#[test]
fn a_warning_fails_only_when_strict() {
    let log = "players red blue\nred ?";
    assert_contains(&run_on("check -", log).ok().err, "warning[unchecked]");
    run_on("check --strict -", log).fails(1, "warning[unchecked]");
}

#[test]
fn the_log_chooses_the_language_unless_asked() {
    run_on("check -", "jugadores rojo azul\nrojo 5 sale").fails(1, "solo un as o un rey");
    run_on("--lang en check -", "jugadores rojo azul\nrojo 5 sale")
        .fails(1, "only an ace or a king");
}

#[test]
fn the_output_is_the_same_for_any_number_of_jobs() {
    let games = simulate("--games 300 --jobs 1");
    assert!(games == simulate("--games 300 --jobs 5"));
    let desk =
        Desk::with(games.replace("\n77. red", "\n77. blue") + "study\nfigure a\nstudy\nfigure A");
    for index in 0..300 {
        let log = if index % 7 == 0 { "players red" } else { OPENING };
        desk.write(&format!("small/{index}.tok"), log);
    }
    for command in ["check", "check --json", "stats"] {
        let run =
            |jobs| desk.run(&format!("{command} a.tok missing.tok small --jobs {jobs}")).exits(2);
        let one = run(1);
        let many = run(5);
        assert!(one.out == many.out, "{command}");
        assert!(one.err == many.err, "{command}");
        assert_contains(&(one.out + &one.err), "duplicate-figure");
    }
}

#[test]
fn a_missing_file_does_not_take_the_language_of_the_one_before() {
    Desk::with("jugadores rojo azul")
        .run("check a.tok missing.tok")
        .fails(2, "cannot read missing.tok");
}

#[test]
fn a_search_passes_over_litter_unless_it_is_named() {
    let desk = Desk::new();
    desk.write("logs/a.tok", OPENING);
    desk.write("logs/.hidden.tok", OPENING);
    for litter in ["._a.tok", ".#a.tok", "~$a.tok", "__MACOSX/a.tok", ".Trash-1000/old.tok"] {
        desk.write(&format!("logs/{litter}"), "\0\u{5}\u{16}\u{7}");
    }
    assert_eq!(desk.run("check --json logs").ok().json().len(), 2);
    desk.run("check logs/._a.tok").fails(1, "not text");
}
