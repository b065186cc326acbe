//! A theme's own board: its shape, its picture, its colours' names and its font.

use crate::support::{Desk, assert_contains, project_text, text_in};

fn desk_with(theme: &str, log: &str) -> Desk {
    let desk = Desk::with(log);
    desk.write("t.toml", theme);
    desk
}

fn drawn(desk: &Desk) -> String {
    desk.run("show a.tok -o a.svg --theme t.toml").ok();
    desk.read("a.svg")
}

/// Where the marble on each of these places is drawn.
fn points<const N: usize>(svg: &str, places: [&str; N]) -> [[f32; 2]; N] {
    let document = roxmltree::Document::parse(svg).unwrap();
    places.map(|place| {
        let marble =
            document.descendants().find(|node| node.attribute("data-at") == Some(place)).unwrap();
        let numbers = marble
            .attribute("transform")
            .unwrap()
            .trim_start_matches("translate(")
            .trim_end_matches(')');
        let (x, y) = numbers.split_once(' ').unwrap();
        [x, y].map(|number| number.parse().unwrap())
    })
}

const CROSS: &str = "study\nboard red blue green yellow\nholes 16\nplace red R14 B14 R1";

#[test]
fn a_ring_is_round_and_a_traced_section_is_turned_for_the_others() {
    let ring = points(&drawn(&desk_with("shape = \"ring\"", CROSS)), ["red14", "blue14", "red1"]);
    assert!(ring.iter().all(|[x, y]| (x.hypot(*y) - 407.4).abs() < 1.0), "{ring:?}");
    let cross = drawn(&desk_with(&project_text("samples/cross.toml"), CROSS));
    assert_eq!(
        points(&cross, ["red14", "blue14", "red1"]),
        [[0.0, 296.0], [-296.0, 0.0], [259.0, 74.0]]
    );
}

#[test]
fn a_traced_board_draws_only_itself_and_tells_the_rule_book_its_size() {
    let theme = project_text("samples/cross.toml");
    let desk = desk_with(&theme, "study\nred K out\nfigure a");
    for command in [
        "a.tok",
        "show a.tok -o a.svg",
        "figures a.tok -o f",
        "lesson a.tok -o a.html",
        "animate a.tok -o b.svg",
    ] {
        desk.run(&format!("{command} --theme t.toml"))
            .fails(2, "of 4 colours with `holes 16` and `gate 14`");
    }
    assert_contains(&desk.run("rules --theme t.toml").ok().out, "16 marbles");
    for (good, bad) in [
        ("[7, 2], ", "[6, 2], "),
        ("[7, 2]", "[nan, 2]"),
        ("[7, 2]", "[1e30, 2]"),
        (", [0, 4]]", "]"),
    ] {
        desk_with(&theme.replace(good, bad), CROSS)
            .run("show a.tok -o a.svg --theme t.toml")
            .fails(2, "`shape` needs");
    }
}

#[test]
fn a_picture_lies_under_the_holes() {
    let desk = desk_with("picture = \"art.svg\"", CROSS);
    desk.run("show a.tok -o a.svg --theme t.toml").fails(2, "t.toml: cannot read art.svg");
    desk.write("art.svg", project_text("samples/logo.svg"));
    let svg = drawn(&desk);
    assert!(svg.find("<image").unwrap() < svg.find("class=\"holes\"").unwrap());
    desk.write("t.toml", "picture = \"../art.svg\"");
    desk.run("show a.tok -o a.svg --theme t.toml").fails(2, "not in this file's own folder");
}

#[test]
fn a_colour_is_called_by_the_themes_name_for_it() {
    let log = "ejemplo\ncoloca rojo M1\ncoloca morado M3\nrojo 2 come";
    let desk = desk_with("purple = { name = \"dorado\" }\nred.name = \"rosa\"", log);
    let text = text_in(&drawn(&desk));
    assert_contains(&text, "El rosa juega");
    assert_contains(&text, "dorada");
    assert_contains(&desk.run("rules --theme t.toml --lang es").ok().out, "El rosa es el dealer");
    desk.write("t.toml", "red.name = \"<b>\"");
    desk.run("show a.tok -o a.svg --theme t.toml").fails(2, "`red.name` lleva un valor como");
}

#[test]
fn a_font_sets_the_words_of_pictures_and_pages() {
    let desk =
        desk_with("font = \"own.ttf\"", "study Ours\n> Some **words**.\nfigure a \"Caption\"");
    desk.write("own.ttf", "words");
    desk.run("show a.tok -o a.svg --theme t.toml").fails(2, "`own.ttf` is no TrueType");
    desk.write("own.ttf", dejavu::serif::regular());
    assert_contains(&drawn(&desk), "<g aria-label=\"Ours\">");
    desk.run("lesson a.tok -o a.pdf --theme t.toml").ok();
    let pdf = String::from_utf8_lossy(&desk.bytes("a.pdf")).into_owned();
    assert!(pdf.contains("DejaVuSerif") && !pdf.contains("NotoSans-Regular"));
    desk.run("lesson a.tok -o a.html --theme t.toml").ok();
    assert_eq!(desk.read("a.html").matches("@font-face").count(), 1);
}

#[test]
fn with_no_tint_homes_and_benches_keep_their_colours() {
    let svg = drawn(&desk_with("base = \"book\"\ntint = 0", "study"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    for class in ["home", "bench"] {
        let trays = document.descendants().filter(|node| node.attribute("class") == Some(class));
        let colours: std::collections::BTreeSet<_> =
            trays.map(|tray| tray.attribute("stroke")).collect();
        assert_eq!(colours.len(), 6);
    }
}
