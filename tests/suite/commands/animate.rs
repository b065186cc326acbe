use crate::support::{Desk, OPENING, assert_contains, project, project_text, text_in};

const CAPTURE: &str = "study\nplayers red blue\nplace red R4\nplace blue R7\nred 3 R4-R7\n";

/// A GIF as a player shows it.
struct Played {
    width: usize,
    height: usize,
    frames: Vec<gif::Frame<'static>>,
}

impl Played {
    fn new(bytes: &[u8]) -> Self {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.check_frame_consistency(true);
        let decoder = options.read_info(bytes).unwrap();
        assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
        let width = decoder.width().into();
        let height = decoder.height().into();
        Self { width, height, frames: decoder.into_iter().map(Result::unwrap).collect() }
    }

    fn of(log: &str, options: &str) -> Self {
        let desk = Desk::with(log);
        desk.run(&format!("animate a.tok -o a.gif {options}")).ok();
        Self::new(&desk.bytes("a.gif"))
    }

    fn last_screen(&self) -> Vec<[u8; 4]> {
        let mut screen = vec![[0; 4]; self.width * self.height];
        for frame in &self.frames {
            for (index, &pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
                let x = usize::from(frame.left) + index % usize::from(frame.width);
                let y = usize::from(frame.top) + index / usize::from(frame.width);
                if pixel[3] > 0 {
                    screen[y * self.width + x] = pixel;
                }
            }
        }
        screen
    }
}

fn area(frame: &gif::Frame<'_>) -> usize {
    usize::from(frame.width) * usize::from(frame.height)
}

fn svg_of(log: &str, options: &str) -> String {
    let desk = Desk::with(log);
    desk.run(&format!("animate a.tok -o a.svg {options}")).ok();
    desk.read("a.svg")
}

#[test]
fn twenty_turns_are_small_and_have_only_the_changed_parts() {
    let desk = Desk::with(project_text("samples/game.tok"));
    desk.run("animate a.tok --turns 40-59 -o a.gif").ok();
    let bytes = desk.bytes("a.gif");
    assert!(bytes.len() < 2_000_000, "{}", bytes.len());
    let played = Played::new(&bytes);
    assert_eq!(played.width, 720);
    let whole = played.width * played.height;
    assert_eq!(area(&played.frames[0]), whole);
    assert!(played.frames.iter().all(|frame| frame.palette.is_none() && frame.delay >= 4));
    let small = played.frames.iter().filter(|frame| area(frame) < whole / 20).count();
    assert!(small > played.frames.len() * 3 / 4, "{small} of {}", played.frames.len());
    let last = played.frames.last().unwrap();
    assert!(last.delay >= 300);
}

#[test]
fn each_step_is_a_hop_of_six_frames() {
    let frames = |turn: &str| {
        Played::of(&format!("study\nplace red R4\nred {turn}"), "--width 300").frames.len()
    };
    assert_eq!(frames("5 R4-R9") - frames("2 R4-R6"), 3 * 6);
}

#[test]
fn a_marble_leaves_nothing_behind() {
    let end = |turns: &str| Played::of(OPENING, &format!("--width 300 --turns {turns}"));
    let [long, short] = ["1-6", "6"].map(end);
    assert_eq!(long.height, short.height);
    let pairs = long.last_screen().into_iter().zip(short.last_screen());
    let differ = pairs.filter(|(one, other)| (0..3).any(|c| one[c].abs_diff(other[c]) > 64));
    assert!(differ.count() < 20);
}

#[test]
fn it_honours_the_theme_and_the_width() {
    let book = Played::of(CAPTURE, "--theme book --width 200");
    assert_eq!(book.width, 200);
    assert_eq!(book.last_screen()[0], [255; 4]);
    let dark = Played::of(CAPTURE, "--theme dark --width 200");
    assert!(dark.last_screen()[0][..3].iter().all(|&channel| channel < 64));
    assert_contains(&svg_of(CAPTURE, "--width 333"), "width=\"333\"");
}

#[test]
fn a_zoom_under_a_turn_or_a_figure_holds_for_the_clip() {
    let page_width = |log: &str| {
        let svg = svg_of(log, "");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let view_box = document.root_element().attribute("viewBox").unwrap();
        view_box.split(' ').nth(2).unwrap().parse::<f32>().unwrap()
    };
    let zoomed = page_width(&format!("{CAPTURE}zoom red\nred 2 R7-R9"));
    assert!(zoomed < page_width(CAPTURE) * 0.7);
    assert_eq!(page_width(&format!("{CAPTURE}red 2 R7-R9\nfigure end\nzoom red")), zoomed);
}

#[test]
fn the_victim_leaves_after_the_marble_lands() {
    let svg = svg_of(CAPTURE, "");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let flights = document.descendants().filter(|node| node.attribute("type") == Some("translate"));
    let times = |flight: roxmltree::Node<'_, '_>| -> Vec<f64> {
        flight.attribute("keyTimes").unwrap().split(';').map(|time| time.parse().unwrap()).collect()
    };
    let flights: Vec<_> = flights.map(times).collect();
    let [captor, victim] = &flights[..] else { panic!("{} flights", flights.len()) };
    assert!(captor[captor.len() - 2] < victim[1]);
}

#[test]
fn an_svg_has_each_turn_and_a_logs_text_stays_text() {
    let svg = svg_of(&OPENING.replace("Four back", "<script>&"), "--turns 2-4 --lang es");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let turns = document.descendants().filter(|node| node.attribute("class") == Some("turn"));
    assert_eq!(turns.count(), 3);
    assert!(document.descendants().all(|node| !node.has_tag_name("script")));
    assert!(document.descendants().all(|node| !node.has_attribute("id")));
    assert_contains(&text_in(&svg), "<script>&");
    assert_contains(&text_in(&svg), "Turno 4");
}

#[test]
fn bad_input_leaves_the_old_clip() {
    let desk = Desk::with(CAPTURE);
    desk.run("animate a.tok -o a.gif --width 100").ok();
    let old = desk.bytes("a.gif");
    desk.run("animate a.tok -o a.gif --turns 1-2").fails(2, "a.tok: there is no turn 2");
    desk.run("animate a.tok -o a.gif --turns 2- --lang es").fails(2, "no existe el turno 2");
    desk.run("animate a.tok -o a.gif --turns 0").fails(2, "the first turn is 1");
    desk.run("animate a.tok -o a.gif --game 2").fails(2, "there is no game 2");
    desk.run("animate a.tok -o a.gif --width 90000").fails(2, "--width");
    desk.run("animate a.tok -o a.png").fails(2, "must end in .gif or .svg");
    desk.write("a.tok", "study\nplace red R4");
    desk.run("animate a.tok -o a.gif").fails(2, "no turns to animate");
    desk.write("a.tok", format!("{CAPTURE}red 2 R7-R10"));
    desk.run("animate a.tok -o a.gif --turns 1").fails(1, "a.tok:6");
    assert_eq!(desk.bytes("a.gif"), old);
    assert_eq!(desk.list("."), ["a.gif", "a.tok"]);
}

#[test]
fn it_replaces_only_its_own_clip() {
    for name in ["a.gif", "a.svg"] {
        let desk = Desk::with(CAPTURE);
        let command = format!("animate a.tok --width 100 -o {name}");
        desk.run(&command).ok();
        let first = desk.bytes(name);
        assert_eq!(desk.run(&command).ok().err, "");
        assert_eq!(desk.bytes(name), first);

        let mut edited = first;
        let middle = edited.len() / 2;
        edited[middle] ^= 1;
        desk.write(name, &edited);
        desk.run(&command).ok();
        assert_eq!(desk.bytes(&name.replace('.', ".edited-1.")), edited);

        desk.write(name, "GIF89a;");
        desk.run(&command).fails(2, "did not write it");
        assert_eq!(desk.read(name), "GIF89a;");
    }
}

#[test]
fn the_manuals_clip_is_what_the_tool_draws() {
    // Soft edges may differ by a shade from one processor to another, so this goes by size and time.
    let outline = |clip: Played| {
        let length: u32 = clip.frames.iter().map(|frame| u32::from(frame.delay)).sum();
        (clip.width, clip.height, length)
    };
    let drawn = Played::of(&project_text("samples/special-play.tok"), "--theme book --width 420");
    let kept = Played::new(&std::fs::read(project("docs/images/special-play.gif")).unwrap());
    assert_eq!(outline(drawn), outline(kept), "see docs/en/architecture.md");
}

#[test]
fn a_clip_can_be_square_and_have_the_authors_captions_or_none() {
    let log =
        "study Ours\nplace red R14\nfigure a \"Two on.\"\nlegal red 2\nred 2\nred 3 \"Into H3.\"";
    let clip = |options: &str| {
        let desk = Desk::with(log);
        desk.run(&format!("animate a.tok -o a.svg {options}")).ok();
        desk.read("a.svg")
    };
    let words = |options: &str| {
        crate::support::text_in(
            clip(options)
                .split_once("</desc>")
                .map(|(_, rest)| format!("<svg>{rest}"))
                .unwrap()
                .as_str(),
        )
    };
    let authors = words("--captions author");
    assert!(
        authors.contains("Two on.") && authors.contains("Into H3.") && !authors.contains("played")
    );
    let none = words("--captions none");
    assert!(!none.contains("Ours") && !none.contains("Into") && !none.contains("played"));
    for theme in ["wood", "book"] {
        assert!(!words(&format!("--theme {theme}")).contains("R14"));
        assert_eq!(
            clip(&format!("--theme {theme}")).matches("class=\"hole-name").count(),
            1,
            "H3 is labelled"
        );
    }
    let square = clip("--square");
    assert!(square.contains("height=\"720\"") && square.contains("width=\"720\""));
}
