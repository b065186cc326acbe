//! Help that finds the real mistake.

use tok_replay::{Game, Lang};

/// The help for a log that has an error. Its lines are parted by `; `.
#[track_caller]
fn help(lines: &str) -> Vec<String> {
    let game = Game::parse(&lines.replace("; ", "\n"));
    assert!(!game.is_valid(), "{lines}");
    game.diagnostics(Lang::En).into_iter().flat_map(|found| found.help).collect()
}

/// The texts between backticks, of which there must be some.
#[track_caller]
fn quoted(help: &str) -> Vec<&str> {
    let texts: Vec<&str> = help.split('`').skip(1).step_by(2).collect();
    assert!(!texts.is_empty(), "{help}");
    texts
}

#[track_caller]
fn assert_helps(lines: &str, wanted: &str) {
    let help = help(lines);
    assert!(help.iter().any(|line| line.contains(wanted)), "{lines}: {help:#?}");
}

#[track_caller]
fn assert_never_says(lines: &str, unwanted: &str) {
    let help = help(lines);
    assert!(!help.iter().any(|line| line.contains(unwanted)), "{lines}: {help:#?}");
}

#[test]
fn a_missing_marble_is_traced_to_the_line_that_last_moved_it() {
    let miscounted = "study; place red G9; red K out; red 5 R18; red 2 G9; red 3 B6-B9";
    assert_helps(miscounted, "red has marbles on B5 and G11");
    assert_helps(miscounted, "on line 4, red's marble went from R18 to B5");
    assert_helps(
        "study; place red B5; place blue B1; blue 4 B1-B5; blue 2; red 3 B5",
        "on line 4, blue captured red's marble on B5",
    );
    assert_helps(
        "study; place red B5; place blue Y1; blue J Y1<>B5; red 3 B5",
        "on line 4, blue swapped red's marble from B5 to Y1",
    );
    assert_helps(
        "study; place red B5 G1; place blue B1; blue 4 takes; red 3 second",
        "on line 4, blue captured",
    );
    assert_helps(
        "study; place red B5; place blue B1; blue 4 takes; red 3",
        "on line 4, blue captured",
    );
}

#[test]
fn each_reading_of_an_ambiguous_move_can_be_pasted() {
    let study = "study\nplace red B1 G1 H1\nplace blue Y1 Y9\n";
    for (card, readings) in [("9", 2), ("4", 4), ("7 +5 +2", 4), ("J swap blue", 4), ("K", 3)] {
        let help = help(&format!("{study}red {card}"));
        assert_eq!(help.len(), readings, "{help:#?}");
        for line in help {
            let paste = |written: &str| Game::parse(&format!("{study}red {written}"));
            let games: Vec<Game> = quoted(&line).into_iter().map(paste).collect();
            for game in &games {
                assert!(game.is_valid(), "{line}");
                assert_eq!(game.position(), games[0].position(), "{line}");
            }
        }
    }
    assert_helps("study; place red B1 G1; red 9", "write `9 G1-G10`, or `9 first`");
}

#[test]
fn a_turn_out_of_order_gets_the_fixes_that_would_fit() {
    let skipped = "players red blue green; dealer red; blue K out; red K out";
    assert_helps(skipped, "blue had the last turn, and green is the next");
    assert_helps(skipped, "add `green fold`");
    assert_helps("players red blue; dealer red; red K out", "`dealer blue`");
    assert_helps(
        "players red green blue; red K out; green K out",
        "`board red green blue yellow orange purple`",
    );
    assert_helps("players red blue; blue fold; red K out; blue K out", "blue has folded");
    let cannot_fold = "players red blue; dealer red; hand blue K 2 3 4 5; red K out";
    assert_never_says(cannot_fold, "blue fold");
}

#[test]
fn a_house_rule_that_would_allow_the_move_is_named() {
    assert_helps("study; place red R14; red 5 R14-B1", "`rule optional-entry`");
    assert_helps("study; place red B1 B6; red 5 B1-B6", "`rule capture-own`");
    assert_helps("study; place red B1; red 7 B1-B6 B6-B8", "`rule seven-same-marble`");
    assert_helps("players red blue; blue discard 2", "`rule discard-one`");
    assert_helps(
        "study; place red B17; place blue B18; hand red 5; red fold",
        "`rule guarded-start`",
    );
}

#[test]
fn a_mistyped_word_gets_the_nearest() {
    for (lines, word) in [
        ("players red Ana blue; Anna K out", "Ana"),
        ("players red blue; bleu K out", "blue"),
        ("players red blue; rond 1", "round"),
        ("players red blue; hnad red 2 3 4 5 6", "hand"),
        ("plyers red blue", "players"),
        ("players red Ana gren Luis", "green"),
        ("jugadores rojo azul; rojo descrata", "descarta"),
        ("study; rule guarded-strat", "guarded-start"),
        ("study; place red gren4", "green4"),
    ] {
        assert_helps(lines, &format!("did you mean `{word}`?"));
    }
    assert_helps("players red bleu green; blue K out", "has `bleu` as a name");
}

#[test]
fn a_move_that_cannot_be_read_gets_the_forms_of_its_card() {
    for (turn, form) in [
        ("5 first homeward", "`5 home`"),
        ("10 destroys Luis", "`10 takes`"),
        ("4 retreats last", "`4 last back`"),
        ("4 straight", "`4 +4`"),
        ("J flips Luis", "`J swap blue`"),
        ("7 shared", "`7 first+5 last+2`"),
        ("K finally", "`K out`"),
    ] {
        assert_helps(&format!("players red Ana, blue Luis; Ana {turn}"), form);
    }
}

#[test]
fn every_form_that_is_offered_plays_in_some_position() {
    let positions = ["R16 G1", "R14 G1", "R12 G1", "R8 G1", "R7 G1", "R5 G1", "G1"];
    for (study, lang) in [("study", Lang::En), ("ejemplo", Lang::Es)] {
        for (count, card) in (1..).zip("A 2 3 4 5 6 7 8 9 10 J Q K".split(' ')) {
            let found = Game::parse(&format!("{study}\nred {card} %")).diagnostics(lang).remove(0);
            for form in quoted(&found.help[0]) {
                let log = |own| {
                    format!("{study}\nplace red {own}\nplace blue G{}\nred {form}", count + 1)
                };
                assert!(positions.iter().any(|own| Game::parse(&log(own)).is_valid()), "{form}");
            }
        }
    }
}

#[test]
fn a_forgotten_turn_is_blamed_until_its_marbles_are_placed() {
    let forgotten = "players red blue; red ?; blue K out";
    assert_helps(&format!("{forgotten}; red 5"), "the `?` on line 2 moved nothing");
    assert_helps(&format!("{forgotten}; expect red R18"), "the `?` on line 2 moved nothing");
    assert_never_says(&format!("{forgotten}; place red B1; red 5 B2"), "?");
}

#[test]
fn a_line_with_no_word_to_mend_is_shown_what_would_fit() {
    assert_helps("players pink Ana, blue Luis", "the colours are red, blue");
    assert_helps("study; This marble goes home.", "begin the line with `>`");
    assert_helps(
        "study; place red B1; place green G1; red J swap blue",
        "blue has every marble on the bench",
    );
    assert_eq!(help("Ana K out; Luis fold"), [""; 0]);
}
