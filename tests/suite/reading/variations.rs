//! A variation is checked and shown, and the main line does not feel it.

use crate::support::{Desk, assert_contains, codes, items, run_on};

const MAIN_LINE: &str = "players red blue\nred K out\nblue fold\nred Q\nred 5\n";
const VARIED: &str = "players red blue
red K out
blue fold
red Q
variation \"Rather this.\"
  red 4 back
  figure back
  red 5 home
  variation
    red 6 home
  end
end
variation
  red 2
end
red 5
";

#[test]
fn counts_positions_file_names_and_stats_are_the_main_lines() {
    for command in ["check - --json", "stats - --json", "moves - --turn 3 --json"] {
        assert_eq!(run_on(command, VARIED).ok().out, run_on(command, MAIN_LINE).ok().out);
    }
    let desk = Desk::with(VARIED);
    desk.run("a.tok -o out").ok();
    let files = desk.list("out");
    assert_eq!(files.iter().filter(|name| name.starts_with("turn-")).count(), 5);
    assert_contains(&desk.read("out/figures/back.svg"), "data-at=\"red14\"");
}

#[test]
fn the_json_has_them_under_their_turn() {
    let game = run_on("- --json", VARIED).ok().only_json();
    let turns = items(&game["replay"]);
    assert!(turns[1].get("variations").is_none());
    let [first, second] = items(&turns[2]["variations"]) else { panic!() };
    assert_eq!(first["note"], "Rather this.");
    assert_eq!(first["replay"][0]["move"], "R18-R14");
    assert_eq!(first["replay"][1]["variations"][0]["replay"][0]["move"], "R14-H4");
    assert_eq!(second["line"], 13);
    assert_eq!(second["replay"][0]["turn"], 3);
}

#[test]
fn the_summary_and_a_lesson_tell_them() {
    let desk = Desk::with(VARIED);
    desk.run("lesson a.tok -o a.html").ok();
    for text in [desk.run("a.tok").ok().out, desk.read("a.html")] {
        assert_contains(&text, "Variation, instead of turn 3");
        assert_contains(&text, "Rather this.");
        assert_contains(&text, "to H4");
    }
}

#[test]
fn they_are_formatted_and_translated_both_ways() {
    let english = run_on("fmt -", VARIED).ok().out;
    let spanish = run_on("fmt - --lang es", VARIED).ok().out;
    assert_contains(&spanish, "  variante\n    4. rojo 6 R14-C4\n  fin\nfin\n");
    assert_eq!(run_on("fmt - --lang en", spanish).ok().out, english);
}

#[test]
fn they_nest_eight_deep() {
    let nested = |depth: usize| {
        let opened = "variation\nred A out\n".repeat(depth);
        codes(&format!("players red blue\nred K out\n{opened}{}", "end\n".repeat(depth)))
    };
    assert_eq!(nested(8), []);
    assert_eq!(nested(9), [(19, "limit")]);
}

#[test]
fn a_stray_end_is_an_error_and_a_player_may_be_called_fin() {
    assert_eq!(codes("players red blue\nred K out\nend"), [(3, "syntax")]);
    assert_eq!(codes("jugadores rojo Fin, azul Variante\nFin K sale\nVariante A sale"), []);
}

#[test]
fn after_an_error_inside_one_the_game_stands_where_its_main_line_does() {
    let game = run_on("check - --json", VARIED.replace("red 6 home", "red 9 home")).exits(1);
    assert_eq!(game.only_json()["turns"], 3);
    assert_eq!(game.only_json()["position"]["red"][0], "blue12");
}
