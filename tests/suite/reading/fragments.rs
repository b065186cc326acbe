//! A study that begins in the middle of a game.

use tok_replay::{Game, Lang, canonical};

use crate::support::{Desk, assert_contains, codes, text_in};

const FRAGMENT: &str = "study\n44. red K out\n45. red 2\n";

#[test]
fn its_numbers_are_shown() {
    let desk = Desk::with(FRAGMENT);
    assert_contains(&desk.run("a.tok").ok().out, "  44. Red plays a king");
    assert_contains(&text_in(&desk.read("a.replay/turn-002.svg")), "Turn 45");
    assert_contains(&desk.read("a.replay/index.html"), "href=\"#turn-1\"><b>44</b>");
    assert_contains(&desk.run("show a.tok --turn 1").ok().out, "Turn 44");
    assert_contains(&desk.run("analyze a.tok").ok().out, "45. Red 2");
    desk.run("lesson a.tok -o a.html").ok();
    assert_contains(&desk.read("a.html"), "<b>44.</b>");
}

#[test]
fn json_still_counts_from_one() {
    let game = Desk::with(FRAGMENT).run("a.tok --json").ok().only_json();
    assert_eq!(game["replay"][0]["turn"], 1);
}

#[test]
fn formatting_keeps_them_and_fills_in_the_rest() {
    let tidy = "study\n44. red K out\n45. red 2 R18-B2\n46. red 3 B2-B5\n";
    for log in [tidy, "study\n44 red K out\nred 2\n46) red 3", "study\nred K out\n45. red 2\nred 3"]
    {
        assert_eq!(canonical(log, None).unwrap(), tidy);
        assert_eq!(codes(log), []);
    }
}

#[test]
fn a_number_out_of_step_is_told_the_fragments_own() {
    let warning =
        Game::parse(&format!("{FRAGMENT}3. red 3 B2-B5\n")).diagnostics(Lang::En).remove(0);
    assert!(warning.message.ends_with("this is turn 46, not 3"));
}
