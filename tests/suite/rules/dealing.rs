//! The corners of dealing and turn order that the case files leave out.

use tok_replay::Game;

use crate::support::codes;

fn game(lines: &str) -> String {
    format!("players red blue\n{}", lines.replace("; ", "\n"))
}

#[test]
fn the_last_line_is_refused() {
    for (lines, code) in [
        ("round 1; round 1", "deal-order"),
        ("deal red; red fold", "out-of-turn"),
        ("hand red 2 3 4 5 6; dealer red; red fold", "out-of-turn"),
        ("hand blue K 2 3 4 5; hand red Ks 6 8 9 10; blue Ks out", "deck"),
        ("hand blue Kh K 3 4 5; blue Kh out; red fold; blue Kh B18", "deck"),
        ("hand blue Kh Ks 3 4 5; blue Kh out; red fold; blue Kh B18", "not-in-hand"),
        ("hand blue 2 3 4 5 6; blue fold 2 3 4 5 8", "not-in-hand"),
        ("rule discard-one; hand blue 2 3 4 5 6; blue fold", "hand-size"),
        ("rule discard-one; blue fold 2 3", "hand-size"),
        ("place red R16 H2 H3 H4; red A R16; deal", "game-over"),
        ("place red H1 H2 H3 H4; place blue H1 H2 H3 H4", "bad-position"),
        ("blue K out; answer", "syntax"),
        ("holes 14; gate 16", "header"),
    ] {
        let log = game(lines);
        assert_eq!(codes(&log), [(log.lines().count() as u64, code)], "{lines}");
    }
}

#[test]
fn a_correction_can_undo_a_win_and_play_goes_on_in_order() {
    let game = Game::parse(&game("place red R16 H2 H3 H4; red A R16; place red R15 H2 H3 H4"));
    assert!(game.is_valid());
    assert_eq!(game.winner(), None);
    assert_eq!(game.to_move(), Some("blue"));
    assert_eq!(game.turns()[0].position().marbles("red")[0], "red15");
}

#[test]
fn a_pass_while_sitting_out_does_not_begin_the_next_deal() {
    let log = "players red blue green\nred fold\nblue fold\ngreen fold\nblue pass\ndeal\nred K out";
    assert_eq!(codes(log), [(5, "sitting-out")]);
}

#[test]
fn the_deal_goes_round_the_table() {
    let first_round = "blue fold\ngreen fold\nred fold\n".repeat(2);
    let second_round = "green fold\nred fold\nblue fold\n".repeat(2);
    let game = Game::parse(&format!("players green red blue\n{first_round}{second_round}"));
    assert!(game.is_valid());
    assert_eq!(game.to_move(), Some("red"));
}

#[test]
fn a_fragment_of_a_game_may_begin_with_any_turn_number() {
    assert_eq!(codes("study\n87. red K out\n88. red 2\n90. red 3"), [(4, "turn-number")]);
}
