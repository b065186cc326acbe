//! The reason that `analyze` gives for a mistake. There is a test for each reason, and then one for
//! each position where a likely reason would be false.

use crate::support::run_on;

/// Red makes one move in a study for two. `setup` has its rules, marbles and hand, a line each.
#[track_caller]
fn assert_reason(setup: &[&str], played: &str, expected: &str) {
    let log = format!("study\nplayers red blue\n{}\nred {played}\n", setup.join("\n"));
    let games = run_on("analyze - --json", log).ok().json();
    let turn = &games[0]["turns"][0];
    assert_eq!(turn["reason"], expected, "the best move is {}", turn["best"]);
}

#[test]
fn a_missed_win() {
    assert_reason(
        &["place red R6 H2 H3 H4", "place blue R8 H4", "hand red A J"],
        "A R6-R7",
        "misses a move that wins at once",
    );
}

#[test]
fn a_marble_sent_past_its_home() {
    assert_reason(
        &["place red R8", "place blue P10 H4", "hand red 5 8 K"],
        "K R8-B3",
        "sends the marble on R8 past its home, for another lap",
    );
}

#[test]
fn a_missed_entry() {
    assert_reason(
        &["place red R9 H3 H4", "place blue R5 H4", "hand red A 8 9"],
        "A out",
        "misses taking a marble home, to H2",
    );
}

#[test]
fn a_missed_special_play() {
    assert_reason(
        &["place red R18 H4", "place blue P6 H4", "hand red 4 5 9"],
        "4 R18-B4",
        "misses the special play, which saves a lap",
    );
}

#[test]
fn a_missed_capture() {
    assert_reason(
        &["place red P14 H1", "place blue R9 H4", "hand red 2 K"],
        "K out",
        "misses capturing blue's marble on R9",
    );
}

#[test]
fn a_blocked_home() {
    assert_reason(
        &["place red R16 H4", "place blue R7 H4", "hand red 2 3 9"],
        "2 R16-H2",
        "stops on H2, in the way of the marbles still to come",
    );
}

#[test]
fn an_entry_next_turn_given_up() {
    assert_reason(
        &["place red R3 H4", "place blue P9 H4", "hand red 2 6 10"],
        "2 R3-R5",
        "gives up going home next turn with the 6",
    );
}

/// After the best move, back 4 and the king reach H2.
#[test]
fn a_way_home_given_up() {
    assert_reason(
        &["place red R5 H1", "place blue P9 H4", "hand red 4 7 K"],
        "7 R5-R12",
        "gives up a way home with the cards in hand",
    );
}

/// From R7, the 5 and the 9 pass the gate in either order.
#[test]
fn high_cards_kept() {
    assert_reason(
        &["place red R6 H3 H4", "place blue P16 H4", "hand red A 5 9"],
        "A R6-R7",
        "keeps cards that will push a marble past its home",
    );
}

#[test]
fn a_starter_spent_on_a_step() {
    assert_reason(
        &["place red B1 H1", "place blue P2 H4", "hand red A"],
        "A B1-B2",
        "spends an ace or king without bringing a marble out",
    );
}

#[test]
fn an_untidy_home() {
    assert_reason(
        &["place red R6 H2 H4", "place blue R16 H4", "hand red A"],
        "A R6-R7",
        "misses making room in the home",
    );
}

#[test]
fn a_marble_left_in_front_of_a_rival() {
    assert_reason(
        &["place red R4", "place blue R9 H4", "hand red 3 7"],
        "7 R4-R11",
        "leaves R11 2 steps in front of blue",
    );
}

#[test]
fn a_marble_left_behind_a_rival() {
    assert_reason(
        &["place red R2 R7", "place blue R11 H4", "hand red A 2 10"],
        "A R2-R3",
        "leaves R7 4 steps behind blue",
    );
}

#[test]
fn a_marble_left_on_a_rivals_start() {
    assert_reason(
        &["place red B14 P2", "place blue P16 H4", "hand red A 4"],
        "4 B14-B18",
        "leaves a marble on B18, blue's start",
    );
}

#[test]
fn a_swap_that_helps_a_rival() {
    assert_reason(
        &["place red B3 H1 H4", "place blue G3 H4", "hand red 6 10 J"],
        "J B3<>G3",
        "puts blue's marble nearer its home than it need be",
    );
}

/// The swap leaves 19 steps to H4, and the 3 leaves 107.
#[test]
fn fewer_steps_gained() {
    assert_reason(
        &["place red R18 R6", "place blue R1 H4", "hand red 3 J"],
        "3 R18-B3",
        "gains about 88 steps less",
    );
}

#[test]
fn a_card_spent_too_soon() {
    assert_reason(
        &["place red P8 H4", "place blue R8 H4", "hand red A 5 6"],
        "A P8-P9",
        "spends the ace, which was better kept",
    );
}

#[test]
fn a_weaker_position() {
    assert_reason(
        &["place red P8 R8 H4", "place blue R4 H4", "hand red 6 8"],
        "8 R8-R16",
        "leaves the marbles worse placed for the cards to come",
    );
}

#[test]
fn going_back_is_not_going_past_the_home() {
    assert_reason(
        &["place red R14 H3 H4", "hand red 4"],
        "4 R14-R10",
        "misses taking a marble home, to H2",
    );
}

#[test]
fn a_marble_that_a_four_can_bring_back_need_not_go_round_again() {
    assert_reason(
        &["place red R9 H2 H4", "place blue B9 H3 H4", "hand red 4 J"],
        "J R9-B2",
        "leaves the marbles worse placed for the cards to come",
    );
}

#[test]
fn a_marble_that_makes_both_parts_of_a_split_is_named_by_where_it_stood() {
    assert_reason(
        &["rule seven-same-marble", "place red R13 H3 H4", "place blue P6 H3 H4", "hand red 5 7"],
        "7 R13-R15 R15-B2",
        "sends the marble on R13 past its home, for another lap",
    );
}

#[test]
fn a_marble_on_the_deepest_open_hole_is_in_nobodys_way() {
    assert_reason(
        &["place red B2 R15 H3 H4", "place blue P6 H3 H4", "hand red 2 3 4"],
        "3 R15-H2",
        "gains about 101 steps less",
    );
}

/// The 7 can still go H1-H4 R1-R5, and then the king reaches H2.
#[test]
fn a_way_home_that_first_makes_room_is_not_given_up() {
    assert_reason(
        &["place red R5 H1", "place blue P9 H4", "hand red 4 7 K"],
        "4 R5-R1",
        "misses making room in the home",
    );
}

#[test]
fn a_four_that_can_go_back_pushes_no_marble_past_its_home() {
    assert_reason(
        &["place red R16 R5", "place blue B4 H3 H4", "hand red 4 K"],
        "K R5-H2",
        "spends an ace or king without bringing a marble out",
    );
}

#[test]
fn a_jack_that_can_swap_pushes_no_marble_past_its_home() {
    assert_reason(
        &["place red R5 H1", "place blue P1 H3 H4", "hand red A J"],
        "A R5-R6",
        "spends an ace or king without bringing a marble out",
    );
}

#[test]
fn a_move_that_makes_some_room_does_not_miss_making_room() {
    assert_reason(
        &["place red P12 H1", "place blue B11 H4", "hand red 2 3 6"],
        "2 H1-H3",
        "spends the 2, which was better kept",
    );
}

#[test]
fn coming_out_is_not_counted_as_many_steps() {
    assert_reason(
        &["place red P4 H1", "place blue B4 H4", "hand red A 4 Q"],
        "4 P4-P8",
        "spends the 4, which was better kept",
    );
}

/// Without the rule, a queen would have to take blue home, to H3.
#[test]
fn a_threat_that_only_a_house_rule_allows_is_seen() {
    assert_reason(
        &["rule optional-entry", "place red B18 H2 H3 H4", "place blue B7 H4", "hand red A J"],
        "A B18-G1",
        "leaves G1 12 steps in front of blue",
    );
}
