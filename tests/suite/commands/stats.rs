use serde_json::json;

use crate::support::{Desk, run_on, simulate};

const BROKEN: &str = "game
players red Ana blue
place red R15 H2 H3 H4
place blue B15 R14 B18
blue 5 B15-H4
red fold 9 9 9 9 10
";

#[test]
fn it_counts_wins_and_events() {
    let finish = "game\nplayers red Ana blue\nplace red R15 H2 H3 H4\nplace blue B15 R13 B18\n\
        blue 4 B18-B14\nred 9\nblue 7 R13+3 B14+4\nred J B6<>R16\nblue 8 B15-G5\nred A R16-H1\n";
    let capture = "game\nplayers red blue green\nplace blue R18\nred K out\nblue fold\n";
    let desk = Desk::with([finish, capture, "study\nred K out\n", BROKEN].concat());
    let stats = desk.run("stats a.tok --json").fails(1, "must-move").only_json();
    let won = json!([0.206543, 1.0]);
    let lost = json!([0.0, 0.793457]);
    let expected = json!({
        "games": 2, "finished": 1, "invalid": 1, "studies": 1, "turns": 8,
        "length": {"mean": 6.0, "min": 6, "p10": 6, "median": 6, "p90": 6, "max": 6},
        "players": {
            "Ana": {"wins": 1, "games": 1, "rate": 1.0, "interval": won},
            "blue": {"wins": 0, "games": 1, "rate": 0.0, "interval": lost},
        },
        "seats": [
            {"players": 2, "seat": 1, "wins": 0, "games": 1, "rate": 0.0, "interval": lost},
            {"players": 2, "seat": 2, "wins": 1, "games": 1, "rate": 1.0, "interval": won},
        ],
        "captures": 1, "folds": 1, "missed_homes": 2, "special_plays": 1, "splits": 1, "swaps": 1,
    });
    assert_eq!(stats, expected);
}

#[test]
fn as_text_in_both_languages() {
    let games = simulate("--games 50 --players 3");
    insta::assert_snapshot!(
        run_on("stats -", &games).ok().out + &run_on("stats - --lang es", &games).ok().out
    );
}

#[test]
fn a_name_is_one_person_whatever_its_case_and_accents() {
    let won_by =
        |name| format!("game\nplayers red {name} blue\nplace red R16 H2 H3 H4\nred A R16\n");
    let log = ["José", "JOSÉ", "Jose"].map(won_by).concat();
    let stats = run_on("stats - --json", log).ok().only_json();
    assert_eq!(stats["players"].as_object().unwrap().len(), 2);
    assert_eq!(stats["players"]["José"]["wins"], 3);
}

#[test]
fn a_result_counts_as_a_win_and_has_no_length() {
    let whole = "game\nplayers red Ana, blue\nplace Ana R15 H2 H3 H4\nAna 2\n";
    let cut = "game\nplayers red Ana, blue\nblue K out\nAna fold\nblue 5\nresult Ana\n";
    let bare = "game\nplayers red Ana, blue\nresult blue\n";
    let stats = run_on("stats - --json", [whole, cut, bare].concat()).ok().only_json();
    assert_eq!(stats["finished"], 3);
    assert_eq!([&stats["players"]["Ana"]["wins"], &stats["players"]["Ana"]["games"]], [2, 3]);
    assert_eq!(stats["length"]["max"], 1);
}
