//! `figures`, and the formats and themes that it shares with other commands.

use crate::support::{Desk, OPENING, assert_contains};

const TWO: &str = "study\nfigure one \"Toño’s ✗\"\nzoom red\n\nstudy\nred K out\nfigure two\n";

fn png_width(bytes: &[u8]) -> u32 {
    png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap().info().width
}

#[test]
fn it_writes_only_the_figures_and_the_main_job_keeps_them_at_the_top() {
    let desk = Desk::with(TWO);
    desk.run("figures a.tok -o out").ok();
    assert_eq!(desk.list("out"), ["one.svg", "two.svg"]);
    desk.run("a.tok").ok();
    assert_eq!(desk.read("a.replay/figures/two.svg"), desk.read("out/two.svg"));
}

#[test]
fn png_and_pdf_are_the_same_on_every_run_and_replace_their_own_kind() {
    let desk = Desk::with(TWO);
    for (format, magic) in [("png", &b"\x89PNG"[..]), ("pdf", b"%PDF")] {
        let args = format!("figures a.tok -o out --format {format} --width 300");
        let file = format!("out/one.{format}");
        assert!(!desk.run(&args).ok().err.contains("warning"));
        let first = desk.bytes(&file);
        desk.run(&args).ok();
        assert!(first.starts_with(magic));
        assert!(first == desk.bytes(&file));
    }
    assert_eq!(png_width(&desk.bytes("out/one.png")), 300);
    let pdf = String::from_utf8_lossy(&desk.bytes("out/one.pdf")).into_owned();
    assert_contains(&pdf, "NotoSans");
    assert_contains(&pdf, "DejaVuSans");
    assert_contains(&pdf, "/FontFile2");
    assert!(!pdf.contains("/Subtype/Image"));
    assert!(!pdf.contains("/Subtype /Image"));
}

#[test]
fn show_and_the_main_job_write_them_too() {
    let desk = Desk::with(OPENING);
    desk.run("show a.tok -o last.png --width 200 --theme dark").ok();
    assert_eq!(png_width(&desk.bytes("last.png")), 200);
    desk.run("a.tok --turns 1").ok();
    desk.run("a.tok --turns 1 --format pdf").ok();
    assert!(desk.path("a.replay/turn-001.pdf").exists());
    assert!(!desk.path("a.replay/turn-001.svg").exists());
}

#[test]
fn a_character_that_the_font_lacks_gets_one_warning() {
    let desk = Desk::with("study\nfigure a \"漢\"\nfigure b \"漢\"");
    let run = desk.run("figures a.tok -o out --format png --width 50").ok();
    assert_eq!(run.err.matches("U+6F22").count(), 1);
}

#[test]
fn a_figure_that_an_error_cuts_short_is_not_written() {
    let desk = Desk::with("study\nfigure whole\nfigure cut\nlegal red 5 out\n");
    desk.run("figures a.tok -o out").fails(1, "not-a-starter");
    assert_eq!(desk.list("out"), ["whole.svg"]);
}

#[test]
fn a_theme_file_changes_its_base_and_its_faults_are_named() {
    let desk = Desk::with(TWO);
    desk.write("mine.toml", "base = \"mono\"\ntint = 0\nred = { fill = \"#a03\" }");
    desk.run("figures a.tok -o out --theme mine.toml").ok();
    assert_contains(&desk.read("out/two.svg"), "#aa0033");
    assert!(!desk.read("out/two.svg").contains("#1f6bd0"));
    for (theme, fault) in [
        ("\npaper = ", "mine.toml:2:"),
        ("papr = \"#fff\"", "has no `papr`; the keys here are accent,"),
        ("red.fill = \"\\\"/><script>\"", "`red.fill` takes a value such as"),
        ("text_size = nan", "`text_size` takes"),
        ("base = \"oak\"", "\"wood\""),
    ] {
        desk.write("mine.toml", theme);
        desk.run("figures a.tok -o out --theme mine.toml").fails(2, fault);
    }
    desk.run("figures a.tok -o out --theme oak").fails(2, "wood, book, mono or dark");
}

#[test]
fn a_theme_is_read_whole_however_it_is_saved() {
    let desk = Desk::with(TWO);
    let theme = "# Diseño\r\nred.fill = \"#a03\"\r\n";
    let utf16 = format!("\u{feff}{theme}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let long = "# a comment\n".repeat(10_000) + theme;
    for saved in [utf16, long.into_bytes(), theme.replace('\n', "").into_bytes()] {
        desk.write("mine.toml", saved);
        desk.run("figures a.tok -o out --theme mine.toml").ok();
        assert_contains(&desk.read("out/two.svg"), "#aa0033");
    }
    desk.write("mine.toml", "# a comment\n".repeat(100_000));
    desk.run("figures a.tok -o out --theme mine.toml").fails(2, "mine.toml: a theme holds 1 MiB");
}

#[test]
fn a_poster_that_is_drawn_in_bands_is_whole() {
    let desk = Desk::with("study\nfigure one");
    desk.run("figures a.tok -o . --format png --width 2600 --theme mono").ok();
    let decoder = png::Decoder::new(std::io::Cursor::new(desk.bytes("one.png")));
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let row_bytes = reader.next_frame(&mut pixels).unwrap().line_size;
    reader.finish().unwrap();
    // The board is the same upside down, so its two halves hold about the same ink.
    let (top, bottom) = pixels.split_at(pixels.len() / row_bytes / 2 * row_bytes);
    let ink = |half: &[u8]| half.iter().filter(|&&channel| channel < 128).count() as f64;
    assert!((0.8..1.25).contains(&(ink(top) / ink(bottom))));
}
