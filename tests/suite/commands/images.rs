//! Images in a lesson, and what a print shop asks for.

use crate::support::{Desk, assert_contains, project_text};

const LESSON: &str = "study\n> Ours:\n>\n> ![A \"logo\" <b>](art/our logo.png \"40%\")\n";

/// A desk with a PNG at `art/our logo.png`.
fn desk_with(log: &str) -> Desk {
    let desk = Desk::with("study\nfigure a");
    desk.run("figures a.tok -o art --format png --width 64").ok();
    desk.write("art/our logo.png", desk.bytes("art/a.png"));
    desk.write("a.tok", log);
    desk
}

#[test]
fn an_image_is_inside_the_page_and_the_pdf() {
    let desk = desk_with(LESSON);
    desk.run("lesson a.tok -o a.html").ok();
    let page = desk.read("a.html");
    assert_contains(&page, "<img src=\"data:image/png;base64,");
    assert_contains(&page, "alt=\"A &#34;logo&#34; &#60;b&#62;\" style=\"width: 40%\">");
    desk.run("lesson a.tok -o a.pdf").ok();
    assert_contains(&String::from_utf8_lossy(&desk.bytes("a.pdf")), "/Subtype/Image");
}

#[test]
fn an_svg_stays_an_image_and_reads_no_other_file() {
    let desk = desk_with("study\n> ![](logo.svg)");
    let more = format!(
        "<script>alert(1)</script><image width=\"9\" height=\"9\" href=\"{}\"/></svg>",
        desk.path("art/a.png").display()
    );
    desk.write("logo.svg", project_text("samples/logo.svg").replace("</svg>", &more));
    desk.run("lesson a.tok -o a.html").ok();
    assert!(!desk.read("a.html").contains("<script"));
    desk.run("lesson a.tok -o a.pdf").ok();
    assert!(!String::from_utf8_lossy(&desk.bytes("a.pdf")).contains("/Subtype/Image"));
}

#[test]
fn a_missing_damaged_large_or_outside_image_is_an_error_at_its_line() {
    let desk = desk_with("");
    let png = desk.bytes("art/a.png");
    desk.write("outside.png", &png);
    desk.write("art/cut.png", &png[..png.len() / 2]);
    desk.write("art/words.png", "words");
    desk.write("art/large.png", vec![0; 9 << 20]);
    let absolute = desk.path("outside.png").display().to_string();
    let mut cases = vec![
        ("none.png", "cannot read none.png"),
        ("cut.png", "`cut.png` is no PNG"),
        ("words.png", "`words.png` is no PNG"),
        ("large.png", "it may have 8 MiB"),
        ("../outside.png", "is not in this file's own folder"),
        (&absolute, "is not in this file's own folder"),
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&absolute, desk.path("art/link.png")).unwrap();
        cases.push(("link.png", "is not in this file's own folder"));
    }
    for (file, message) in cases {
        desk.write("art/b.tok", format!("study\n\n> ![]({file})"));
        desk.run("lesson art/b.tok -o a.html").fails(2, message).fails(2, "b.tok:3: ");
    }
    assert!(!desk.path("a.html").exists());
}

#[test]
fn a_photo_is_turned_upright_and_loses_the_cameras_notes() {
    use base64::Engine;
    use img_parts::ImageEXIF;

    let desk = desk_with(LESSON);
    let mut png = img_parts::png::Png::from_bytes(desk.bytes("art/a.png").into()).unwrap();
    let on_its_side =
        b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0taken at home";
    png.set_exif(Some(on_its_side[..].into()));
    desk.write("art/our logo.png", png.encoder().bytes());
    desk.run("lesson a.tok -o a.html").ok();
    let inside = |text: &str| {
        let data = text.split(";base64,").nth(1).unwrap().split('"').next().unwrap();
        String::from_utf8_lossy(&base64::engine::general_purpose::STANDARD.decode(data).unwrap())
            .into_owned()
    };
    let turned = inside(&desk.read("a.html"));
    assert_contains(&turned, "matrix(0 1 -1 0");
    assert!(!inside(&turned).contains("taken at home"));
}

#[test]
fn a_bleed_lies_round_the_trim_box() {
    let desk = Desk::new();
    desk.run("rules -o a.pdf --bleed 3mm --booklet").ok();
    let text = String::from_utf8_lossy(&desk.bytes("a.pdf")).into_owned();
    let millimetres = |name: &str| {
        let numbers = text.split(&format!("/{name}[")).nth(1).unwrap().split(']').next().unwrap();
        let points: Vec<f32> = numbers.split(' ').map(|number| number.parse().unwrap()).collect();
        [points[2] - points[0], points[3] - points[1]]
            .map(|side| (side * 254.0 / 72.0).round() / 10.0)
    };
    assert_eq!(
        ["TrimBox", "BleedBox", "MediaBox"].map(millimetres),
        [[297.0, 210.0], [303.0, 216.0], [313.0, 226.0]]
    );
    desk.run("rules -o a.pdf --bleed wide").fails(2, "a bleed is a length of up to 20 mm");
    desk.run("rules -o a.html --bleed 3").fails(2, "--bleed is for a PDF");
}
