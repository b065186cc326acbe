use tok_replay::{Game, Lang, canonical};

use crate::support::{CASE_FILES, Desk, OPENING, case_file, project_text, run_on};

const UNTIDY: &str = "Domingo en casa
# arriba
regla come-propia # la de siempre
# quiénes
jugadores azul Luis, rojo \"Ana \\\"la rápida\\\"\"
> Una *partida* corta.
fecha 25/12
coloca rojo R14 C2 C3 C4
azul pasa \"mala mano\"
rojo 2c # casi
marca rojo casa, R16
azul pasa
rojo ?
rojo as primera
# fin

ejemplo \"#a\"
formato 1
coloca rojo R16 C1
figura uno \"Sin lugar\"
ilegal rojo 2 entra
ilegal rojo 7 +3 última+5
legal rojo K sale
etiqueta azul banca \"vacía\"
flecha R1 rojo C2
opciones rojo
rastro 3
zoom rojo az
respuesta
";

#[test]
fn it_spells_everything_out_and_loses_nothing() {
    insta::assert_snapshot!(run_on("fmt -", UNTIDY).ok().out);
    insta::assert_snapshot!("translated", run_on("fmt - --lang en", UNTIDY).ok().out);
    assert_eq!(run_on("fmt -", OPENING).ok().out, OPENING);
}

#[test]
fn formatting_twice_changes_nothing_and_translating_back_is_the_identity() {
    let cases = CASE_FILES.map(case_file);
    let samples =
        ["game", "mesa", "house-rules"].map(|name| project_text(&format!("samples/{name}.tok")));
    let odd = [
        UNTIDY,
        "\u{c}\nstudy",
        "study\nfigure a\nillegal red A home",
        "game # 1\nplayers red blue",
        "game \"a\"#1\nplayers red blue",
    ];
    let games = cases.iter().flat_map(|file| file.split("\n\n"));
    let mut logs: Vec<&str> = games.filter(|log| Game::parse(log).is_valid()).collect();
    assert!(logs.len() >= 50, "{}", logs.len());
    logs.extend(samples.iter().map(String::as_str));
    logs.extend(odd);
    for log in logs {
        let english = canonical(log, Some(Lang::En)).expect(log);
        assert_eq!(canonical(&english, None).unwrap(), english);
        let spanish = canonical(&english, Some(Lang::Es)).unwrap();
        assert_eq!(canonical(&spanish, Some(Lang::En)).unwrap(), english);
        assert_eq!(Game::parse(&english).position(), Game::parse(log).position());
    }
}

#[test]
fn check_finds_work_and_write_does_it() {
    let desk = Desk::with(OPENING.replace('\n', "\r\n"));
    let run = desk.run("fmt --check a.tok").exits(1);
    assert_eq!(run.out, "a.tok: not in the canonical form\n");
    assert_eq!(desk.run("fmt --write a.tok").ok().out, "");
    assert_eq!(desk.read("a.tok"), OPENING);
    assert_eq!(desk.list(""), ["a.tok"]);
    desk.run("fmt --check a.tok").ok();
    desk.run("fmt --write -").fails(2, "needs a file");
}

#[test]
fn a_log_with_an_error_in_any_game_is_left_alone() {
    let log = format!("{OPENING}{OPENING}red 2");
    let desk = Desk::with(&log);
    assert_eq!(desk.run("fmt a.tok").fails(1, "not-in-hand").out, "");
    desk.run("fmt --write a.tok").fails(1, "not-in-hand");
    assert_eq!(desk.read("a.tok"), log);
    assert_eq!(desk.list(""), ["a.tok"]);
}

#[cfg(unix)]
#[test]
fn write_keeps_a_link_and_the_permissions() {
    let desk = Desk::with("players red blue");
    desk.set_mode("a.tok", 0o640);
    std::os::unix::fs::symlink("a.tok", desk.path("link.tok")).unwrap();
    desk.run("fmt --write link.tok").ok();
    assert!(desk.path("link.tok").is_symlink());
    assert_eq!(desk.read("a.tok"), "game\nplayers red blue\n");
    assert_eq!(desk.mode("a.tok"), 0o640);
}

#[test]
fn ctrl_z_marks_at_the_end_of_a_comment_go_in_one_pass() {
    let formatted = canonical("Sunday \x1a\n\x1a\nstudy # one\x1a \x1a\n# two\x1a ", None);
    assert_eq!(formatted.as_deref(), Some("# Sunday\nstudy  # one\n# two\n"));
}
