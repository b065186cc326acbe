//! The corners of the rules of moving that the case files leave out.

use tok_replay::Game;

use crate::support::codes;

fn study(lines: &str) -> String {
    format!("study\n{}", lines.replace("; ", "\n"))
}

#[test]
fn refusals_get_the_code_of_the_first_thing_wrong() {
    for (lines, code) in [
        ("place red B9; red 5 B9-B4", "not-backward"),
        ("place red R18; red 4 R18-H2", "not-backward"),
        ("place red H3; red 2 H3-H1", "not-backward"),
        ("place red H2; red 5 H2-B1", "home-overshoot"),
        ("place red B1; red 6 +5", "wrong-distance"),
        ("place red B1; red 5 B1+261", "wrong-distance"),
        ("place red B1; red 8 B2+5 B1+3", "bad-split"),
        ("place red B1 G1; red 7 B2+5 G1+3", "no-marble"),
        ("place red B1 G1; red 7 +5 B2+2", "no-marble"),
        ("place red B1 G1; red 7 B1+3 B1+4", "bad-split"),
        ("place red B1 G1; red 7 first+3 first+4", "bad-split"),
        ("place red B1 B4; red 7 B1+3 B4+4", "own-marble"),
        ("place red R16 H2 H3 H4; red 7 +1 +6", "no-move"),
        ("rule capture-own; place red B1 B4 G1; red 7 last+3 second+4", "no-marble"),
        ("place red B1; red J B1<>B5", "bad-swap"),
        ("place blue B1; place green B5; red J B1<>B5", "bad-swap"),
        ("place blue B5; red J B1<>B5", "no-marble"),
        ("place red B1; red J swap red", "bad-swap"),
        ("place red B1; red J swap blue", "no-move"),
        ("place red B1; red J B1<>Z5", "bad-hole"),
        ("place red B1; red 5 B1-H5", "bad-hole"),
        ("place red B1 B5 R15; red 4 B1", "own-marble"),
        ("rule guarded-start; place red P17; place purple P18; red K P17", "start-guarded"),
        ("rule guarded-start; place red R14 R18 H1; red 6 R14", "start-guarded"),
    ] {
        let log = study(lines);
        assert_eq!(codes(&log), [(log.lines().count() as u64, code)], "{lines}");
    }
}

#[test]
fn legal_moves_end_where_they_should() {
    for (lines, red) in [
        ("rule seven-same-marble; place red B1; red 7 first+3 first+4", "blue8"),
        ("rule seven-same-marble; place red B1; red 7", "blue8"),
        ("rule seven-same-marble; place red R12; red 7 +5 +2", "home3"),
        ("rule optional-entry; place red R14; red 5", "home3"),
        ("rule optional-entry; place red R14; place blue B1; red 5 takes", "blue1"),
        ("rule guarded-start; place red R14 R18; red 5 R14", "red18 home3"),
        ("rule guarded-start; place red R18; red 4 back", "red14"),
        ("place red B1 B5; red 4 B1", "red15 blue5"),
        ("place red R14 H3; red 6 R14", "blue2 home3"),
        ("place red B1; place blue B6; red 5 firstxB6", "blue6"),
        ("players red blue Ana2; place red B1; place blue G3; red J swap Ana2", "green3"),
        ("board red blue; holes 12; place red R11; red K R11", "blue12"),
    ] {
        let game = Game::parse(&study(lines));
        assert!(game.is_valid(), "{lines}");
        assert_eq!(game.position().marbles("red").join(" "), red, "{lines}");
    }
}

#[test]
fn the_books_example_goes_home_with_exactly_four_cards() {
    let moves = Game::parse("study\nplace red R14").legal_moves("red");
    let home: Vec<_> =
        moves.iter().filter(|legal| legal.text.contains('H')).map(|legal| legal.card).collect();
    assert_eq!(home, ["3", "4", "5", "6"]);
}

#[test]
fn a_seven_lists_each_position_once_and_unsplit_if_it_can() {
    let moves = Game::parse("study\nrule seven-same-marble\nplace red B1 G1\nhand red 7")
        .legal_moves("red");
    let texts: Vec<&str> = moves.iter().map(|legal| legal.text.as_str()).collect();
    assert_eq!(texts.len(), 8);
    assert_eq!(texts[..2], ["B1-B8", "G1-G8"]);
}

#[test]
fn a_four_whose_two_ways_leave_the_same_position_is_not_ambiguous() {
    for marble in ["B5", "second"] {
        let lines = format!("rule capture-own; place red B1 B5 B9; red 4 {marble}");
        let game = Game::parse(&study(&lines));
        assert!(game.is_valid(), "{lines}");
        assert_eq!(game.position().marbles("red"), ["blue1", "blue9"]);
    }
}
