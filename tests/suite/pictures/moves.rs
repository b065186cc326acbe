//! How a move is shown: counted, with its ghost and its card.

use super::svg::{Rendered, count, figure, sorted, texts};
use crate::support::{Desk, assert_contains, project_text, text_in};

fn in_book(lines: &str) -> String {
    figure(&format!("study; {lines}"), "--theme book")
}

#[test]
fn each_hole_of_a_move_has_its_steps_number_and_the_card_is_by_it() {
    let svg = in_book("place red R12; place blue R14; figure a; legal red 5♥");
    assert_eq!(sorted(texts(&svg, "count")), ["1", "2", "3", "4", "5"]);
    assert_eq!(texts(&svg, "beside"), ["2"]);
    assert_eq!(texts(&svg, "cards"), ["5"]);
    assert_eq!(count(&svg, "head"), 1);
    let picture = Rendered::new(&svg);
    let [ghost] = picture.areas("ghost")[..] else { panic!() };
    assert!(picture.areas("cards")[0].distance_to(ghost.centre()) < 200.0);
}

#[test]
fn a_played_move_leaves_its_ghost_behind_and_a_possible_one_ahead() {
    let centres = |lines: &str| {
        let svg = in_book(lines);
        let picture = Rendered::new(&svg);
        let marble = picture.marbles_where(|player, at| player == "red" && at != "bench")[0];
        [marble, picture.areas("ghost")[0].centre()].map(|(x, y)| (x.round(), y.round()))
    };
    let [from, to] = centres("place red R9; figure a; legal red 3");
    assert_eq!(centres("place red R9; red 3; figure a; trail 1"), [to, from]);
}

#[test]
fn a_split_shows_its_two_counts_and_one_card() {
    let svg = in_book("place red R9 R15; figure a; legal red 7 R15-H3 R9-R12");
    assert_eq!(texts(&svg, "share"), ["+4", "+3"]);
    assert_eq!(texts(&svg, "cards"), ["7"]);
    assert_eq!(sorted(texts(&svg, "count")), ["1", "1", "2", "2", "3", "3", "4"]);
}

#[test]
fn a_move_back_says_so() {
    assert_eq!(texts(&in_book("place red R18; figure a; legal red 4 back"), "share"), ["−4"]);
}

#[test]
fn a_trail_does_not_count_a_move_that_a_later_one_runs_over() {
    let svg = in_book("red K out; red 4 back; red 6; figure a; trail 3");
    assert_eq!(sorted(texts(&svg, "count")), numbers(6, 1));
}

#[test]
fn a_capture_shows_the_victim_leaving_in_either_language() {
    let lines = "study; place red R10; place blue R15; red 5; figure a; zoom red; trail 1";
    assert_eq!(texts(&figure(lines, ""), "leaving"), ["to its bench B"]);
    assert_eq!(texts(&figure(lines, "--lang es"), "leaving"), ["a su banca Az"]);
}

#[test]
fn a_refused_move_is_grey_with_a_cross_on_what_stops_it_and_on_its_card() {
    let svg = in_book("place red H1 H3; figure a; zoom red; illegal red 3 H1-H4");
    let picture = Rendered::new(&svg);
    let blocker = picture.marbles_where(|_, at| at == "home3")[0];
    let [by_blocker] = picture.areas("sign")[..] else { panic!() };
    assert!((by_blocker.centre().1 - blocker.1).abs() < 15.0);
    assert!(by_blocker.distance_to(blocker) < 30.0);
    assert_eq!(count(&svg, "cross"), 2);
    assert_contains(&svg, "class=\"head\" d=");
    assert!(svg.lines().any(|line| line.contains("class=\"head\"") && line.contains("#6b6b6b")));
}

#[test]
fn the_reason_is_a_sentence_with_no_notation_and_can_be_left_out() {
    for (placed, tried, reason) in [
        ("H1 H3", "3 H1-H4", "A marble cannot jump another inside the home."),
        ("R9 R12", "3 R9-R12", "A marble cannot land on one of its own colour."),
        ("R9", "5 R9-R13", "A 5 moves exactly 5 steps."),
        ("R9", "5 out", "Only an ace or a king brings a marble out."),
        ("R14", "5 R14-B1", "A marble that can turn into its home must do so."),
    ] {
        let lines = format!("place red {placed}; figure a; illegal red {tried}");
        assert_eq!(text_in(&in_book(&lines)).rsplit_once(reason).map(|(_, after)| after), Some(""));
        assert!(texts(&in_book(&format!("{lines}; hide reasons")), "caption").is_empty());
    }
}

#[test]
fn a_legal_move_has_a_tick_only_beside_an_illegal_one() {
    let legal = "place red H1 H3; figure a; legal red A H1-H2";
    assert_eq!(count(&in_book(legal), "tick"), 0);
    assert_eq!(count(&in_book(&format!("{legal}; panel; illegal red 3 H1-H4")), "tick"), 1);
}

#[test]
fn a_trail_numbers_the_cards_of_the_last_turns() {
    let svg = in_book(
        "place red B1; red K out; red 2 B1; red 7 R18+1 B3+6; red 4 B9 back; figure a; trail 3",
    );
    assert_eq!(sorted(texts(&svg, "cards")), ["2 1", "4 3", "7 2"]);
}

#[test]
fn options_put_each_card_where_it_leads() {
    let svg = in_book("place red R14 R12; hand red 3 5; figure a; options red");
    assert_eq!(sorted(texts(&svg, "cards")), ["3", "3 5", "5"]);
    assert_eq!(texts(&svg, "hand"), ["3 5"]);
}

fn after_turn_112(lines: &str) -> String {
    let game = project_text("samples/six-players.tok");
    let (beginning, _) = game.split_once("\n113. ").unwrap();
    let desk = Desk::with(format!("{beginning}\nfigure a\n{lines}"));
    desk.run("figures a.tok -o out").ok();
    desk.read("out/a.svg")
}

fn numbers(last: u8, times: usize) -> Vec<String> {
    sorted((1..=last).flat_map(|number| vec![number.to_string(); times]).collect())
}

#[test]
fn a_jacks_options_ring_who_can_swap_with_no_curves() {
    let svg = after_turn_112("options green J");
    assert_eq!(count(&svg, "ringed"), 3 + 7);
    // The only ways are those of the three marbles that can move 11.
    assert_eq!(count(&svg, "way"), 3);
    assert_eq!(count(&svg, "count"), 0);
    assert_contains(&text_in(&svg), "Green can swap");
}

#[test]
fn a_sevens_options_number_each_marbles_way() {
    let svg = after_turn_112("options green 7");
    assert_eq!(count(&svg, "way"), 3);
    assert_eq!(sorted(texts(&svg, "count")), numbers(7, 3));
}

#[test]
fn ways_that_overlap_each_keep_all_their_numbers() {
    let svg = in_book("place red B9 B11; figure a; options red 7");
    assert_eq!(sorted(texts(&svg, "count")), numbers(7, 2));
}

#[test]
fn options_mark_captures_and_can_be_limited_to_one_marble() {
    let position = "place red B1 G1; place blue B4 G3 G9; figure a";
    assert_eq!(count(&in_book(&format!("{position}; options red 7")), "capture"), 2);
    for marble in ["B1", "last"] {
        let svg = in_book(&format!("{position}; options red 7 J {marble}"));
        assert_eq!(count(&svg, "capture"), 1);
        assert_eq!(count(&svg, "ringed"), 1 + 3);
        assert_eq!(sorted(texts(&svg, "count")), numbers(11, 1));
    }
    Desk::with("study\nfigure a\noptions red 7 B1")
        .run("check a.tok")
        .fails(1, "red has no marble on B1");
}

#[test]
fn options_draw_no_part_of_a_7_that_would_seem_to_jump_in_the_home() {
    // The marble outside can enter only after the other has moved on.
    let svg = in_book("place red R12 H1; figure a; options red 7 R12");
    let picture = Rendered::new(&svg);
    let home = picture.marbles_where(|_, at| at == "home1")[0];
    let is_in_home = |(x, y): (f32, f32)| (x - home.0).abs() < 5.0 && y < home.1 + 5.0;
    let ghosts = picture.areas("ghost");
    assert_eq!(ghosts.len(), 4);
    assert!(!ghosts.iter().any(|ghost| is_in_home(ghost.centre())));
}

#[test]
fn a_jacks_eleven_steps_are_counted_only_if_it_has_no_swap() {
    assert_eq!(texts(&in_book("place red R2; figure a; options red J"), "count").len(), 11);
    let with_swap = in_book("place red R2; place blue G5; figure a; options red J");
    assert_eq!(texts(&with_swap, "count").len(), 0);
}
