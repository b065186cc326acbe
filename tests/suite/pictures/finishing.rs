//! The options for a layout program.

use std::io::Cursor;

use super::svg::{Rendered, count, figure, root_attribute};
use crate::support::{Desk, OPENING, assert_contains, marbles_in};

const BOARD_AND_ARM: &str =
    "study\nplace red R15 R16\nfigure board \"Toño ♠\"\nfigure arm\nzoom red\n";

struct Png {
    width: u32,
    pixels_a_metre: Option<u32>,
    first_pixel: Vec<u8>,
    bytes: Vec<u8>,
}

fn read_png(bytes: Vec<u8>) -> Png {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    Png {
        width: frame.width,
        pixels_a_metre: reader.info().pixel_dims.map(|dimensions| dimensions.xppu),
        first_pixel: bytes[..frame.color_type.samples()].to_vec(),
        bytes,
    }
}

fn millimetres(svg: &str) -> f32 {
    root_attribute(svg, "width").strip_suffix("mm").unwrap().parse().unwrap()
}

#[test]
fn with_a_scale_two_holes_are_that_far_apart_in_every_figure_and_format() {
    let desk = Desk::with(BOARD_AND_ARM);
    for format in ["svg", "pdf", "png --dpi 100"] {
        desk.run(&format!("figures a.tok -o . --scale 4.5 --format {format}")).ok();
    }
    for name in ["board", "arm"] {
        let svg = desk.read(&format!("{name}.svg"));
        let [one, other] = Rendered::new(&svg).marbles_where(|_, at| at != "bench")[..] else {
            panic!()
        };
        assert!(((one.0 - other.0).abs() * 25.4 / 96.0 - 4.5).abs() < 0.01);

        let inches = millimetres(&svg) / 25.4;
        assert_eq!(
            read_png(desk.bytes(&format!("{name}.png"))).width,
            (inches * 100.0).round() as u32
        );
        let pdf = String::from_utf8_lossy(&desk.bytes(&format!("{name}.pdf"))).into_owned();
        let (_, page) = pdf.split_once("/MediaBox").unwrap();
        let points: f32 = page.split_whitespace().nth(2).unwrap().parse().unwrap();
        assert!((points - inches * 72.0).abs() < 0.05);
    }
}

#[test]
fn the_resolution_is_written_into_a_png() {
    let desk = Desk::with(OPENING);
    for (options, pixels_a_metre) in [
        ("--width 90", None),
        ("--width 90 --dpi 600", Some(23622)),
        ("--scale 0,5mm", Some(11811)),
    ] {
        desk.run(&format!("show a.tok -o a.png {options}")).ok();
        assert_eq!(read_png(desk.bytes("a.png")).pixels_a_metre, pixels_a_metre);
    }
}

#[test]
fn with_no_background_the_paper_is_see_through() {
    let desk = Desk::new();
    desk.run("rules --figures . --format png --width 60 --background none").ok();
    assert_eq!(read_png(desk.bytes("fig-3.png")).first_pixel, [0, 0, 0, 0]);
    desk.run("rules --figures . --format png --width 60").ok();
    assert_eq!(read_png(desk.bytes("fig-3.png")).first_pixel, [255, 255, 255]);
}

#[test]
fn outlined_text_needs_no_font_and_looks_the_same() {
    let desk = Desk::with(BOARD_AND_ARM);
    desk.run("figures a.tok -o . --outline-text").ok();
    desk.run("figures a.tok -o . --format png --width 500").ok();
    let svg = desk.read("board.svg");
    assert!(!svg.contains("<text"));
    assert_contains(&svg, "<desc>Red: R15, R16");
    assert_eq!(marbles_in(&svg).len(), 24);

    let tree = resvg::usvg::Tree::from_str(&svg, &resvg::usvg::Options::default()).unwrap();
    let with_fonts = read_png(desk.bytes("board.png")).bytes;
    let height = with_fonts.len() as u32 / 3 / 500;
    let mut pixels = resvg::tiny_skia::Pixmap::new(500, height).unwrap();
    let scale = resvg::tiny_skia::Transform::from_scale(
        500.0 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    resvg::render(&tree, scale, &mut pixels.as_mut());
    let pairs = pixels.data().chunks(4).zip(with_fonts.chunks(3));
    assert_eq!(pairs.filter(|(own, other)| own[1].abs_diff(other[1]) > 80).count(), 0);

    desk.run("figures a.tok -o . --outline-text --format pdf").ok();
    assert!(!String::from_utf8_lossy(&desk.bytes("board.pdf")).contains("/FontFile"));
}

#[test]
fn without_captions_only_the_frame_is_left() {
    let lines = "study; figure a \"From R14\"; illegal red 5 out; label R1 \"Kept\"";
    let svg = figure(lines, "--no-captions --theme book");
    assert_eq!(["caption", "label", "hole-name"].map(|class| count(&svg, class)), [0, 1, 1]);
    let desk = Desk::with(OPENING);
    desk.run("show a.tok -o a.svg --no-captions").ok();
    assert_eq!(["caption", "heading"].map(|class| count(&desk.read("a.svg"), class)), [0, 0]);
}

#[test]
fn a_wrong_option_is_named_and_nothing_is_written() {
    let desk = Desk::with(BOARD_AND_ARM);
    for (args, message) in [
        ("figures a.tok -o out --scale 0", "--scale"),
        ("figures a.tok -o out --scale nan", "--scale"),
        ("figures a.tok -o out --scale 4 --width 500", "--width"),
        ("figures a.tok -o out --dpi 0", "--dpi"),
        ("figures a.tok -o out --background red", "none"),
        ("figures a.tok -o out --scale 100 --dpi 4800 --format png", "board.png"),
        ("show a.tok --no-captions", "say where with -o"),
        ("rules -o out.pdf --scale 4", "say where with --figures"),
    ] {
        desk.run(args).fails(2, message);
    }
    assert_eq!(desk.list("."), ["a.tok"]);
}
