//! Positions where a likely reason for a mistake would be false.

use super::reasons::{assert_reason, judged};

/// Each position is near one where the reason is true, and its move has a grade.
#[test]
fn no_reason_is_given_where_it_is_false() {
    for (red, blue, hand, played, unsaid) in [
        // H2 is still empty.
        ("R14 H3 H4", "G18 H4", "4", "4 R14-R10", "wins"),
        // The way home leaves two marbles on the bench.
        ("R3 H4", "P9 H4", "2 6 10", "2 R3-R5", "way to win"),
        // Blue's marble on H1 shuts its home.
        ("B9 G5", "B14 H1 H3 H4", "5", "5 G5-G10", "win"),
        // The better move leaves blue its win too.
        ("R14 H3 H4", "B14 H2 H3 H4", "A 4", "4 R14-R10", "win"),
        // The better move leads by only 2 steps.
        ("B18 H1", "B11 H4", "2", "2 H1-H3", "leading marble"),
        // Both hands end with one marble at home.
        ("P12 H1", "B11 H4", "2 3 6", "2 H1-H3", "fewer marbles"),
        // R15 is short of the gate.
        ("R2", "B5 H4", "K", "K R2-R15", "past its home"),
        // A king cannot enter from R2.
        ("R2", "B5 H4", "K", "K R2-R15", "home to"),
        // R17 is not the start.
        ("R17", "R13 H4", "4", "4 R17-B3", "special play"),
        // R17 is not where a marble comes out.
        ("G5", "R17 H4", "A", "A G5-G6", "capturing"),
        // The 2 enters from no hole.
        ("G5", "R17 H4", "A 2", "A G5-G6", "way home"),
        // No 4 goes back from the start.
        ("B8", "G5 H4", "A 5 8", "A B8-B9", "way home"),
        // The 2 stays short of the gate.
        ("R6 H4", "B9 H4", "A 2", "A R6-R7", "keeps"),
        // The king does come out.
        ("R3", "R16 H4", "K", "K out", "without bringing"),
        // H2 is in the way of H1.
        ("P6 H1 H2", "P9 H4", "3 9", "9 P6-P15", "making room"),
        // Blue is 5 steps ahead.
        ("R7 H4", "R16 H4", "4 K", "4 R7-R11", "behind"),
        // Blue has nothing on the bench.
        ("B14", "B10 H2 H3 H4", "4", "4 B14-B18", "start"),
        // Blue ends further from home.
        ("P16", "G5 H4", "J", "J P16<>G5", "nearer its home"),
        // The swap would help blue.
        ("B17", "R9 H4", "J", "J B17-G10", "further from home"),
        // The ace is the only card.
        ("G11", "R18 H4", "A", "A G11-G12", "which after"),
        // No two cards reach blue.
        ("R15 H1", "R10 H4", "2 3", "2 H1-H3", "misses playing"),
        // Blue has no marble on the track.
        ("R10 P7 H2", "H3 H4", "8", "8 R10-R18", "with a jack"),
        // The king comes out, so every card can move.
        ("R14", "R8 B2 H4", "5 9 J K", "5 R14-H3", "fold"),
        // Nothing reaches the home.
        ("B14", "B9 H4", "4", "4 B14-B18", "in the home"),
        // Every card stays short of the gate.
        ("B14", "B9 H4", "4", "4 B14-B18", "more risk"),
        // No card reaches the home.
        ("B14", "B9 H4", "4", "4 B14-B18", "fewer ways"),
        // Both hands end with the same marbles on the track.
        ("R15 H1", "G15 H4", "2 3", "2 H1-H3", "less well placed"),
        // One card is all there is.
        ("B18 H1", "B11 H4", "2", "2 H1-H3", "leaves the track the same"),
        // The better move gains only 2 steps.
        ("B9 H1", "B11 H4", "2", "2 H1-H3", "steps less"),
        // Blue is behind no marble.
        ("G5", "R17 H4", "A", "A G5-G6", "in front of"),
    ] {
        let setup =
            [format!("place red {red}"), format!("place blue {blue}"), format!("hand red {hand}")];
        let turn = judged(&setup.each_ref().map(String::as_str), played);
        let reason =
            turn["reason"].as_str().unwrap_or_else(|| panic!("{red}: {played} has no grade"));
        assert!(!reason.contains(unsaid), "{red}: {reason}");
    }
}

#[test]
fn going_back_is_not_going_past_the_home() {
    assert_reason(
        &["place red R14 H3 H4", "hand red 4"],
        "4 R14-R10",
        "misses taking the marble on R14 home to H2",
    );
}

#[test]
fn a_marble_that_a_four_can_bring_back_need_not_go_round_again() {
    assert_reason(
        &["place red R9 H2 H4", "place blue B9 H3 H4", "hand red 4 J"],
        "J R9-B2",
        "misses leaving blue 18 steps further from home",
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
        &["place red R15 G9 H3 H4", "place blue G12 H4", "hand red 3"],
        "3 R15-H2",
        "misses capturing blue's marble on G12",
    );
}

/// The 7 can still go H1-H4 R1-R5, and then the king reaches H2.
#[test]
fn a_way_home_that_first_makes_room_is_not_given_up() {
    assert_reason(
        &["place red R5 H1", "place blue P9 H4", "hand red 4 7 K"],
        "4 R5-R1",
        "misses making room in the home, by going from H1 to H4",
    );
}

#[test]
fn a_four_that_can_go_back_pushes_no_marble_past_its_home() {
    assert_reason(
        &["place red R16 R5", "place blue B4 H3 H4", "hand red 4 K"],
        "K R5-H2",
        "spends the king without bringing a marble out",
    );
}

#[test]
fn a_jack_that_can_swap_pushes_no_marble_past_its_home() {
    assert_reason(
        &["place red R5 H1", "place blue P1 H3 H4", "hand red A J"],
        "A R5-R6",
        "spends the ace without bringing a marble out",
    );
}

#[test]
fn a_move_that_makes_some_room_does_not_miss_making_room() {
    assert_reason(
        &["place red P12 H1", "place blue B11 H4", "hand red 2 3 6"],
        "2 H1-H3",
        "ends the hand with the marbles less deep in the home; the better plan is the 3, the 2 \
         and then the 6",
    );
}

#[test]
fn coming_out_is_not_counted_as_many_steps() {
    assert_reason(
        &["place red P4 H1", "place blue B4 H4", "hand red A 4 Q"],
        "4 P4-P8",
        "spends the 4, which after the ace could capture blue's marble",
    );
}

/// Without the rule, a queen would have to take blue home, to H3.
#[test]
fn a_threat_that_only_a_house_rule_allows_is_seen() {
    assert_reason(
        &["rule optional-entry", "place red B18 H2 H3 H4", "place blue B7 H4", "hand red A J"],
        "A B18-G1",
        "leaves a marble on G1, 12 steps in front of blue, who can capture it with a queen",
    );
}
