//! Counts the lines of play from fixed positions, as chess programs do to test a move generator.
//!
//! The players take turns in the board's order, and may play any rank. A move is a rank and the
//! position that it leads to, and a line ends when somebody has won or cannot move.
//!
//! The counts come from a separate generator that was written from `docs/en/rules.md`. If one changes,
//! then a rule has changed: do not paste in the engine's new number.

use tok_replay::Game;

/// Adds the moves at the end of `log` to the first count, the replies to the second, and so on.
fn count_moves(log: &str, turn: usize, counts: &mut [usize]) {
    let game = Game::parse(log);
    assert!(game.is_valid(), "{log}");
    let players = game.position().players();
    let player = players[turn % players.len()];
    let moves = game.legal_moves(player);
    let (count, deeper) = counts.split_first_mut().unwrap();
    *count += moves.len();
    if deeper.is_empty() {
        return;
    }
    for legal in moves {
        count_moves(&format!("{log}\n{player} {} {}", legal.card, legal.text), turn + 1, deeper);
    }
}

/// `expected` has the number of lines of one move, of two, and so on.
#[track_caller]
fn assert_counts(lines: &[&str], expected: &[usize]) {
    let mut counts = vec![0; expected.len()];
    count_moves(&format!("study\n{}", lines.join("\n")), 0, &mut counts);
    assert_eq!(counts, expected);
}

#[test]
fn the_opening() {
    assert_counts(&["players red blue"], &[2, 4, 60, 908, 15_308]);
    assert_counts(&["players red blue green yellow orange purple"], &[2, 4, 8, 16, 32, 64, 1216]);
}

#[test]
fn near_the_home_and_in_it() {
    let lines = ["players red blue", "place red R12 R16 H2", "place blue B15 H1 H3"];
    assert_counts(&lines, &[41, 899, 36_379]);
}

#[test]
fn a_move_from_the_win() {
    let lines = ["players red blue", "place red R14 H2 H3 H4", "place blue R16 H1 H3 H4"];
    assert_counts(&lines, &[15, 224, 3203]);
}

#[test]
fn the_smallest_board() {
    let lines = ["board red blue", "holes 12", "gate 11", "place red R9 B11", "place blue R12 H2"];
    assert_counts(&lines, &[37, 769, 24_017]);
}

/// Every house rule of moving changes the counts in both of these positions.
const AT_THE_GATE: &str = "players red blue\nplace red R13 R18 H3\nplace blue R15";
const MIDDLE_GAME: &str = "players red blue green
place red R10 R13 B3 B7
place blue R12 B5 B14 B18
place green R18 B9 G18";

#[test]
fn no_house_rule() {
    assert_counts(&[AT_THE_GATE], &[39, 665, 23_194]);
    assert_counts(&[MIDDLE_GAME], &[106, 11_759]);
}

#[test]
fn optional_entry() {
    assert_counts(&["rule optional-entry", AT_THE_GATE], &[41, 701, 26_084]);
    assert_counts(&["rule optional-entry", MIDDLE_GAME], &[122, 14_916]);
}

#[test]
fn capture_own() {
    assert_counts(&["rule capture-own", AT_THE_GATE], &[40, 682, 24_041]);
    assert_counts(&["rule capture-own", MIDDLE_GAME], &[116, 13_245]);
}

#[test]
fn seven_same_marble() {
    assert_counts(&["rule seven-same-marble", AT_THE_GATE], &[40, 696, 24_026]);
    assert_counts(&["rule seven-same-marble", MIDDLE_GAME], &[110, 12_511]);
}

#[test]
fn guarded_start() {
    assert_counts(&["rule guarded-start", AT_THE_GATE], &[30, 409, 14_534]);
    assert_counts(&["rule guarded-start", MIDDLE_GAME], &[95, 9488]);
}

#[test]
fn discard_one_changes_no_move() {
    assert_counts(&["rule discard-one", AT_THE_GATE], &[39, 665, 23_194]);
    assert_counts(&["rule discard-one", MIDDLE_GAME], &[106, 11_759]);
}

#[test]
fn the_house_rules_together() {
    let rules = "rule optional-entry\nrule capture-own\nrule seven-same-marble\nrule guarded-start";
    assert_counts(&[rules, AT_THE_GATE], &[34, 465, 18_078]);
    assert_counts(&[rules, MIDDLE_GAME], &[130, 14_507]);
}
