//! Labels, rings, hole names, and what `hide` leaves out.

use tok_replay::Game;

use super::svg::{Rendered, count, figure, sorted, texts};
use crate::support::{Desk, assert_contains, codes, run_on, text_in};

#[test]
fn lines_under_a_turn_draw_on_that_turn() {
    let desk =
        Desk::with("players red blue\nred K out\nlabel R18 \"Here\"\nmark red home\nblue fold");
    desk.run("a.tok").ok();
    let first = desk.read("a.replay/turn-001.svg");
    assert_eq!(texts(&first, "label"), ["Here"]);
    assert_eq!(count(&first, "mark"), 1);
    assert_eq!(count(&desk.read("a.replay/turn-002.svg"), "label"), 0);
}

#[test]
fn a_book_names_only_the_holes_that_its_words_name() {
    let drawn = "zoom red; legal red 5; mark R9; label R11 \"Not R10, nor A4\"";
    for theme in ["--theme book", "--theme mono"] {
        let svg = figure(&format!("study; place red R14; figure a \"R14-H3\"; {drawn}"), theme);
        assert_eq!(sorted(texts(&svg, "hole-name")), ["H3", "R10", "R14"]);
        assert_eq!(count(&svg, "numbers"), 0);
        let svg = figure("study; place red R14; figure a \"Home\"; legal red 5; mark R9", theme);
        assert_eq!(count(&svg, "hole-name"), 0);
    }
}

#[test]
fn a_label_stands_on_the_side_that_it_is_given() {
    for (side, spanish) in
        [("left", "izquierda"), ("right", "derecha"), ("above", "arriba"), ("below", "abajo")]
    {
        for hole in ["R11", "R16", "Y3"] {
            let lines =
                |side| format!("study; place red {hole}; figure a; label {hole} \"Here\" {side}");
            let svg = figure(&lines(side), "");
            assert!(svg == figure(&lines(spanish), ""));
            let picture = Rendered::new(&svg);
            let (x, y) = picture.marbles_where(|_, at| at != "bench")[0];
            let label = picture.areas("label")[0];
            let is_on_side = match side {
                "left" => label.right < x,
                "right" => label.left > x,
                "above" => label.bottom < y,
                _ => label.top > y,
            };
            assert!(is_on_side, "{side} of {hole}");
        }
    }
}

#[test]
fn hands_and_names_can_be_hidden() {
    let plates = |hide: &str| {
        let lines =
            format!("study; players red Ana blue; hand red 3 K; hand blue 5; figure a; {hide}");
        texts(&figure(&lines, "--theme book"), "plate")
    };
    assert_eq!(plates(""), ["Ana 3 K", "Blue 5"]);
    assert_eq!(plates("hide hands"), ["Ana"]);
    assert_eq!(plates("oculta nombres"), ["3 K", "5"]);
    assert_eq!(plates("hide hands names"), [""; 0]);
}

#[test]
fn a_folded_players_plate_says_so_until_the_next_deal() {
    let game = Game::parse("players red blue\nred fold\nblue fold\nred K out");
    let plates = |turn| texts(&game.svg(turn, tok_replay::Lang::En).unwrap(), "plate").join(" ");
    assert_eq!([0, 1, 2, 3].map(|turn| plates(turn).matches("folded").count()), [0, 1, 2, 0]);
    let one_card = Game::parse("players red blue\nrule discard-one\nred fold");
    assert!(!text_in(&one_card.svg(1, tok_replay::Lang::En).unwrap()).contains("folded"));
}

#[test]
fn the_new_lines_are_formatted_and_translated() {
    let english = "study\nplace red R14\nfigure a\nlabel R14 \"x\" left\noptions red 7 R14\n\
        panel \"b\"\nhide hands reasons\npanel\n";
    let spanish = run_on("fmt - --lang es", english).ok().out;
    assert_contains(
        &spanish,
        "\"x\" izquierda\nopciones rojo 7 R14\ncuadro \"b\"\noculta manos motivos\n",
    );
    assert_eq!(run_on("fmt - --lang en", spanish).ok().out, english);
}

#[test]
fn players_may_still_be_called_by_the_new_words() {
    let log = "players red Panel blue Hide green Left\nPanel K out\nHide A out\nhide hands\n\
        Left fold\nPanel J swap Hide";
    assert_eq!(codes(log), []);
    assert_eq!(codes(&format!("hide hands\n{log}")), [(1, "skipped-line")]);
}

#[test]
fn a_slip_in_a_new_line_is_named() {
    for (line, message) in [
        ("hide hnads", "did you mean `hands`"),
        ("hide", "expected `hands`, `names`, `reasons` or `turns`"),
        ("label R1 \"x\" lefft", "did you mean `left`"),
        ("options red Q7", "expected a card"),
        ("panel two", "expected a text in quotes"),
        ("pannel \"x\"", "did you mean `panel`"),
    ] {
        run_on("check -", format!("study\nfigure a\n{line}")).fails(1, message);
    }
}

#[test]
fn a_hole_can_be_named_from_a_gate_or_a_start() {
    let lines = "place red gate-2 start+1\nplace blue R gate, azul arranque\nfigure a\narrow red gate red start \"This way\"\nred 7 red gate-2-H1 red start+1 +4";
    let canonical =
        |board: &str| crate::support::run_on("fmt -", format!("study\n{board}\n{lines}")).ok().out;
    for wanted in
        ["place red R14 B1", "place blue R16 B18", "arrow R16 R18 \"This way\"", "R14-H1 B1-B5"]
    {
        crate::support::assert_contains(&canonical(""), wanted);
    }
    crate::support::assert_contains(&canonical("holes 12\ngate 9"), "arrow R9 R12");
    for bad in ["place red gate-200", "place red white gate", "red 5 gate"] {
        crate::support::run_on("check -", format!("study\nplace red gate\n\n{bad}")).exits(1);
    }
}

#[test]
fn a_leader_touches_its_hole_and_crosses_no_other() {
    // A side that an author gives is always kept, and from some holes it leaves no clear way.
    let free = ["red H1", "red H2", "red H4", "R16", "R12", "B3"].map(|spot| (spot, ""));
    for (spot, side) in free.into_iter().chain([("red H4", "above"), ("R16", "below")]) {
        let desk = crate::support::Desk::with(format!(
            "study\nfigure a\nzoom red\nlabel {spot} \"A long label\" {side}"
        ));
        desk.run("figures a.tok -o . --theme book").ok();
        let svg = desk.read("a.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let of_class = |class| {
            document.descendants().find(|node| node.attribute("class") == Some(class)).unwrap()
        };
        let numbers = |text: &str| -> Vec<f32> {
            text.replace('-', " -")
                .split(|c: char| c.is_alphabetic() || c == ' ')
                .filter_map(|number| number.parse().ok())
                .collect()
        };
        let [x0, y0, x1, y1] = numbers(of_class("leader").attribute("d").unwrap())[..] else {
            panic!()
        };
        let circles = of_class("holes").children().find(|node| node.has_tag_name("path")).unwrap();
        let nearest = |circle: &str| {
            let [x, top] = numbers(circle)[..2] else { panic!() };
            let away = |step: u8| {
                (x0 + (x1 - x0) * f32::from(step) / 200.0 - x)
                    .hypot(y0 + (y1 - y0) * f32::from(step) / 200.0 - top - 13.0)
            };
            (0..=200).map(away).fold(f32::INFINITY, f32::min)
        };
        let gaps: Vec<f32> =
            circles.attribute("d").unwrap().split('M').skip(1).map(nearest).collect();
        assert_eq!(gaps.iter().filter(|&&gap| gap < 13.5).count(), 1, "{spot} {side}");
    }
}
