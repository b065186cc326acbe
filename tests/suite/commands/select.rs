use crate::support::{Desk, OPENING, run_on, simulate};

const GAMES: [&str; 4] = [
    "game one # as written\nplayers red Ana, blue Luis\nAna K out\nLuis fold\n\n",
    "partida dos\njugadores rojo azul\n1. rojo K♥ sale \"otra vez\"\nazul descarta\n",
    "game three\nplayers red Luis, blue, green\nred 5 out\n",
    "study four\nplayers red blue Ána\nplace blue B15 H2 H3 H4\nblue 2\n",
];

#[test]
fn each_condition_picks_its_games_as_written() {
    for (conditions, picked) in [
        ("", &[0, 1, 2, 3][..]),
        ("--game 1,3-4", &[0, 2, 3]),
        ("--player ana", &[0, 3]),
        ("--player Luis --player green", &[2]),
        ("--winner Ana", &[3]),
        ("--winner red", &[]),
        ("--players 3", &[2]),
        ("--valid", &[0, 1, 3]),
        ("--invalid", &[2]),
        ("--turns 2-", &[0, 1]),
        ("--turns 0-1 --valid", &[3]),
        ("--unique", &[0, 2, 3]),
    ] {
        let run = run_on(&format!("select - {conditions}"), GAMES.concat()).ok();
        let wanted: String = picked.iter().map(|&game| GAMES[game]).collect();
        assert_eq!(run.out, wanted, "{conditions}");
    }
}

#[test]
fn a_translation_is_the_same_play_and_another_rule_is_not() {
    let desk = Desk::with(simulate("--games 5"));
    desk.write("b.tok", desk.run("fmt a.tok --lang es").ok().out);
    assert_eq!(desk.run("select . --unique").ok().out, desk.read("a.tok"));
    let both = OPENING.to_owned() + &OPENING.replace("dealer", "rule capture-own\ndealer");
    assert_eq!(run_on("select - --unique", &both).ok().out, both);
}

#[test]
fn games_of_several_files_stay_apart() {
    let desk = Desk::with("players red blue\nred K out");
    desk.write("b.tok", "\u{feff}jugadores rojo azul\r\nazul A sale\r\n");
    desk.write("c.tok", "format 1\n\ngame c\nplayers red blue\n");
    let games = run_on("check - --json", desk.run("select .").ok().out).ok().json();
    assert_eq!(games.iter().map(|game| &game["turns"]).collect::<Vec<_>>(), [1, 1, 0]);
}

#[test]
fn split_writes_a_file_for_each_and_leaves_none_of_an_earlier_run() {
    let desk = Desk::with(GAMES.concat());
    desk.run("select . --valid --split out").ok();
    assert_eq!(desk.list("out"), ["game-001.tok", "game-002.tok", "game-003.tok"]);
    assert_eq!(desk.read("out/game-003.tok"), GAMES[3]);
    desk.write("out/game-002.tok", "edited");
    desk.run("select . --invalid --split out").ok();
    assert_eq!(desk.list("out"), ["game-001.tok", "game-002.tok"]);
    assert_eq!(desk.read("out/game-001.tok"), GAMES[2]);
    assert_eq!(desk.read("out/game-002.tok"), "edited");
}

#[test]
fn split_loses_no_game() {
    let desk = Desk::with(GAMES.concat());
    desk.run("select a.tok --split out").ok();
    for paths in ["out", "out/game-002.tok", "mistyped.tok"] {
        desk.run(&format!("select {paths} --invalid --split out")).exits(2);
        assert_eq!(desk.list("out").len(), 4);
    }
    desk.write("mine/game-001.tok", "mine");
    desk.run("select a.tok --split mine").fails(2, "game-001.tok");
    assert_eq!(desk.read("mine/game-001.tok"), "mine");
}

#[test]
fn results_with_other_winners_are_other_games() {
    let games = "game\nplayers red blue\nresult red\ngame\nplayers red blue\nresult blue\n";
    assert_eq!(run_on("select - --unique", games).ok().out, games);
}
