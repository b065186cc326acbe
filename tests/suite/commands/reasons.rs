//! The reason that `analyze` gives for a mistake. There is a test for each.

use serde_json::Value;

use crate::support::run_on;

/// Red makes one move in a study for two. `setup` has its rules, marbles and hand, a line each.
pub(super) fn judged(setup: &[&str], played: &str) -> Value {
    let log = format!("study\nplayers red blue\n{}\nred {played}\n", setup.join("\n"));
    run_on("analyze - --json", log).ok().only_json()["turns"][0].take()
}

#[track_caller]
pub(super) fn assert_reason(setup: &[&str], played: &str, expected: &str) {
    let turn = judged(setup, played);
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
fn a_win_with_two_cards_given_up() {
    assert_reason(
        &["place red R5 H2 H3 H4", "place blue G5 H4", "hand red 3 9 10"],
        "10 R5-R15",
        "gives up a way to win with the 3 and then the 9",
    );
}

/// After the ace, the 3 and the 8 still win, a turn later.
#[test]
fn a_slower_win() {
    let log = "players red blue\ndealer blue\nplace red R5 H2 H3 H4\nplace blue B7 H2 H3 H4
hand red A 2 3 8 10\nred A R5-R6";
    let turn = &run_on("analyze - --json", log).ok().only_json()["turns"][0];
    assert_eq!(turn["reason"], "gives up a quicker way to win, with the 2 and then the 10");
}

/// The better move is also a capture.
#[test]
fn a_win_left_to_a_rival_comes_first() {
    assert_reason(
        &["place red B9 G5", "place blue B14 H2 H3 H4", "hand red 5"],
        "5 G5-G10",
        "lets blue win with a 3, which could be prevented",
    );
}

#[test]
fn a_win_that_the_move_did_stop_comes_first() {
    assert_reason(
        &["place red R10 G5", "place blue B14 H2 H3 H4", "hand red J"],
        "J R10<>B14",
        "stops blue, who was one card from winning, but gains 77 steps less than the better move",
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
        "misses taking the marble on R9 home to H2",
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
        "gives up a way home with the 10 and then the 6",
    );
}

/// After the 7, back 4 and the king reach H2.
#[test]
fn a_way_home_given_up() {
    assert_reason(
        &["place red R5 H1", "place blue P9 H4", "hand red 4 7 K"],
        "7 R5-R12",
        "gives up a way home with the 7, the 4 and then the king",
    );
}

/// From R7, the 5 and the 9 pass the gate in either order.
#[test]
fn high_cards_kept() {
    assert_reason(
        &["place red R6 H3 H4", "place blue P16 H4", "hand red A 5 9"],
        "A R6-R7",
        "keeps the 5 and the 9, which must then take a marble past its home; the better plan is \
         the 9, the ace and then the 5",
    );
}

#[test]
fn a_starter_spent_on_a_step() {
    assert_reason(
        &["place red B1 H1", "place blue P2 H4", "hand red A"],
        "A B1-B2",
        "spends the ace without bringing a marble out",
    );
}

#[test]
fn an_untidy_home() {
    assert_reason(
        &["place red R6 H2 H4", "place blue R16 H4", "hand red A"],
        "A R6-R7",
        "misses making room in the home, by going from H2 to H3",
    );
}

#[test]
fn a_marble_left_in_front_of_a_rival() {
    assert_reason(
        &["place red R4", "place blue R9 H4", "hand red 3 7"],
        "7 R4-R11",
        "leaves a marble on R11, 2 steps in front of blue, who can capture it with a 2",
    );
}

#[test]
fn a_marble_left_behind_a_rival() {
    assert_reason(
        &["place red R2 R7", "place blue R11 H4", "hand red A 2 10"],
        "A R2-R3",
        "leaves a marble on R7, 4 steps behind blue, who can capture it with a 4",
    );
}

#[test]
fn a_marble_left_on_a_rivals_start() {
    assert_reason(
        &["place red B14 P2", "place blue P16 H4", "hand red A 4"],
        "4 B14-B18",
        "leaves a marble on B18, at blue's start, where an ace or a king captures it",
    );
}

#[test]
fn a_swap_that_helps_a_rival() {
    assert_reason(
        &["place red B3 H1 H4", "place blue G3 H4", "hand red 6 10 J"],
        "J B3<>G3",
        "puts blue's marble on G3 90 steps nearer its home",
    );
}

/// The swap leaves 4 steps to the gate, and the eleven steps leave 72.
#[test]
fn fewer_steps_gained() {
    assert_reason(
        &["place red G5", "place blue R12 H4", "hand red J"],
        "J G5-G16",
        "gains 68 steps less than the better move",
    );
}

#[test]
fn a_card_spent_too_soon() {
    assert_reason(
        &["place red P8 H4", "place blue R8 H4", "hand red A 5 6"],
        "A P8-P9",
        "spends the ace, which after the 6 could bring a marble out",
    );
}

#[test]
fn a_capture_with_two_cards_missed() {
    assert_reason(
        &["place red P8 R8 H4", "place blue R4 H4", "hand red 6 8"],
        "8 R8-R16",
        "misses playing the 8 and then the 6, to capture blue's marble",
    );
}

#[test]
fn a_jack_spent_before_its_swap() {
    assert_reason(
        &["place red B12", "place blue R4 H3 H4", "hand red J K"],
        "J B12-G5",
        "spends the jack, which after the king could gain 82 steps by a swap with blue's marble",
    );
}

#[test]
fn a_rival_not_set_back() {
    assert_reason(
        &["place red B17", "place blue B6 H4", "hand red J"],
        "J B17-G10",
        "misses leaving blue 97 steps further from home",
    );
}

#[test]
fn a_marble_left_to_a_jack() {
    assert_reason(
        &["place red R10 P7 H2", "place blue G17 P11 H4", "hand red 8"],
        "8 P7-P15",
        "lets blue, with a jack, put the marble from R10 65 steps further from home",
    );
}

#[test]
fn cards_left_with_no_move() {
    assert_reason(
        &["place red R14", "place blue R8 B2 H4", "hand red 5 9 J"],
        "5 R14-H3",
        "leads to a fold, with no move for the 9 and the jack; the better plan is the jack and \
         then the 9",
    );
}

#[test]
fn a_hand_that_ends_too_near_the_gate() {
    assert_reason(
        &["place red P17 H1", "place blue P18 H4", "hand red J"],
        "J P17-R10",
        "ends the hand with more risk of going past the home",
    );
}

#[test]
fn a_hand_that_ends_with_fewer_ways_in() {
    assert_reason(
        &["place red R7 R2 H4", "place blue R14 H4", "hand red 8"],
        "8 R7-R15",
        "ends the hand with fewer ways into the home",
    );
}

#[test]
fn a_hand_that_ends_further_away() {
    assert_reason(
        &["place red B18 H1", "place blue B11 H4", "hand red 2"],
        "2 H1-H3",
        "ends the hand with the marbles less well placed",
    );
}

#[test]
fn a_leading_marble_left_behind() {
    assert_reason(
        &["place red R1 P12 H3 H4", "place blue B5 H2 H3 H4", "hand red A 6 Q"],
        "6 R1-R7",
        "ends the hand with the leading marble further from home; the better plan is the queen, \
         the ace and then the 6",
    );
}

#[test]
fn a_worse_place_to_wait() {
    assert_reason(
        &["place red B15 H2", "place blue G13 R17 H4", "hand red 2 J"],
        "J B15<>R17",
        "leaves the marbles less well placed until the next turn; the better plan is the 2 and \
         then the jack",
    );
}

#[test]
fn the_wrong_one_of_two_cards() {
    assert_reason(
        &["place red R15 H1", "place blue G15 H4", "hand red 2 3"],
        "2 H1-H3",
        "uses the 2 where the 3 leaves the track the same",
    );
}
