//! `rules --text`: a maker's own words, with the figures put in.

use std::io::{Cursor, Write};

use super::lesson::pages;
use crate::support::{Desk, assert_contains, project, project_text};

/// The page's headings, paragraphs, items and figures' labels, in order and without their tags.
fn outline(page: &str) -> Vec<String> {
    let (_, body) = page.split_once("<main>").unwrap();
    let mut parts = Vec::new();
    for piece in body.split('<') {
        let (tag, text) = piece.split_once('>').unwrap_or_default();
        match tag {
            "h1" | "h2" | "h3" | "li" | "figcaption" | "td" | "th" => parts.push(format!("{tag} ")),
            "p" if parts.last().is_none_or(|last| last != "li ") => parts.push("p ".to_owned()),
            _ => {}
        }
        let is_words =
            ["h1", "h2", "h3", "li", "p", "td", "th", "b", "strong", "/strong"].contains(&tag);
        if let Some(last) = parts.last_mut().filter(|_| is_words) {
            *last += if tag == "strong" || tag == "/strong" { "*" } else { "" };
            *last += text.trim_matches('\n');
        }
    }
    parts
}

fn set(name: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let desk = Desk::new();
    desk.write(name, text);
    desk.run(&format!("rules --text {name} -o a.html")).ok();
    outline(&desk.read("a.html"))
}

#[test]
fn a_figure_goes_on_its_own_line_or_else_after_its_first_mention() {
    let text = "Our game\n\nThe start:\nSee Fig. 2 and Figure 5.\n\n• Fig. 2 again.\n• More.\n\n**Figure 5**\n";
    assert_eq!(
        set("a.txt", text),
        [
            "h1 Our game",
            "h2 The start:",
            "p See Fig. 2 and Figure 5.",
            "figcaption Fig. 2",
            "li Fig. 2 again.",
            "li More.",
            "figcaption Figure 5 (a)",
            "figcaption Figure 5 (b)"
        ]
    );
    assert_eq!(
        set("a.txt", "Mira las figuras 2 y 7.")[1..],
        ["figcaption figura 2", "figcaption figura 7"]
    );
}

#[test]
fn a_number_that_no_figure_has_names_its_line_and_nothing_is_written() {
    for (text, message) in
        [("Reglas\n\nFig-12\n", "a.txt:3: "), ("One line, and\nthen figure 0.", "a.txt:2: ")]
    {
        let desk = Desk::new();
        desk.write("a.txt", text);
        desk.run("rules --text a.txt -o a.pdf --figures out").fails(2, message);
        assert_eq!(desk.list(""), ["a.txt"]);
    }
}

#[test]
fn every_word_is_kept_and_no_ruling_is_added() {
    let sample = project("samples/mis-reglas.txt");
    let set = Desk::new().pipe(&["rules", "--text", &sample, "--lang", "en"], "").ok().out;
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    };
    let mut printed = words(&set).into_iter();
    for word in words(
        &project_text("samples/mis-reglas.txt").replace("![Logotipo de ejemplo](logo.svg)", ""),
    ) {
        assert!(printed.any(|other| other == word), "{word}");
    }
    assert!(!set.contains("Criterio"));
    assert_contains(&set, "El rojo es el dealer");
}

#[test]
fn it_is_the_same_however_it_was_typed_or_saved() {
    let long = "A sentence that is long enough for an editor to wrap it goes on and on to its end.";
    let clean = format!("Title\n\nAim:\n\n{long}\n\nAñother one.\n\n- one\n- two\n");
    let expected = set("a.txt", &clean);
    assert_eq!(expected.len(), 6);
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows: Vec<u8> = clean.replace('\n', "\r\n").chars().map(|c| c as u8).collect();
    let variants = [
        clean.replace("\n\n", "\n"),
        clean.replace("wrap it ", "wrap it\n"),
        clean.replace("\nA", "\n\tA").replace("- ", "\t•\t"),
        clean.replace("Title\n", "Title\n=====\n"),
    ];
    for variant in variants.map(String::into_bytes).into_iter().chain([utf16, windows]) {
        assert_eq!(set("a.txt", &variant), expected, "{}", String::from_utf8_lossy(&variant));
    }
    assert_eq!(
        set("a.md", clean.replace("Title", "# Title").replace("that is ", "that is\n")),
        expected
    );
}

fn docx(body: &str) -> Vec<u8> {
    let part =
        |root: &str, inside: &str| format!("<w:{root} xmlns:w=\"urn:w\">{inside}</w:{root}>");
    let styles = r#"<w:style w:styleId="Ttulo1"><w:name w:val="heading 1"/></w:style>
        <w:style w:styleId="Ttulo"><w:name w:val="Title"/></w:style>"#;
    let numbering = r#"<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/></w:lvl></w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"#;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, inside) in [("document", body), ("styles", styles), ("numbering", numbering)] {
        zip.start_file(format!("word/{name}.xml"), zip::write::SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(part(name, inside).as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_word_document_keeps_its_headings_bold_lists_and_signs() {
    let body = r#"<w:p><w:pPr><w:pStyle w:val="Ttulo"/></w:pPr><w:r><w:t>Mi juego</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="Ttulo1"/></w:pPr><w:r><w:t>Salir</w:t></w:r></w:p>
        <w:p><w:r><w:rPr><w:b/></w:rPr><w:t>Ojo:</w:t></w:r><w:r><w:t>con el </w:t></w:r><w:r><w:rPr><w:b/></w:rPr><w:t>as </w:t></w:r>
        <w:del><w:r><w:delText>no</w:delText></w:r></w:del><w:r><w:t>sales, 2*3*4 (Fi</w:t></w:r><w:r><w:t>g-2).</w:t></w:r></w:p>
        <w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>uno</w:t></w:r></w:p>"#;
    assert_eq!(
        set("a.docx", docx(body)),
        [
            "h1 Mi juego",
            "h2 Salir",
            "p *Ojo*:con el *as* sales, 2*3*4 (Fig-2).",
            "figcaption Fig-2",
            "li uno"
        ]
    );
}

#[test]
fn what_is_no_text_is_refused() {
    let nested = docx(&("<w:p>".repeat(100_000) + &"</w:p>".repeat(100_000)));
    let cases: [(&[u8], &str); 5] = [
        (b"%PDF-1.7\n", "save it as a Word document"),
        (&docx("<w:p>"), "save it as a Word document"),
        (&nested, "save it as a Word document"),
        (b" \n\n", "there is no text in it"),
        (&[b'a'; 300_000], "it may have 200 KiB"),
    ];
    for (bytes, message) in cases {
        let desk = Desk::new();
        desk.write("a.txt", bytes);
        desk.run("rules --text a.txt -o a.pdf").fails(2, message);
    }
}

#[test]
fn the_maker_is_told_what_the_board_makes_untrue() {
    let desk = Desk::new();
    desk.write("a.txt", "The box has 24 marbles.\n\nIn Fig-2 red deals.\n");
    let run = desk.run("rules --text a.txt --board white,blue,green").ok();
    assert_contains(
        &run.err,
        "a.txt:1: the text says 24, but this board has 3 colours and 12 marbles",
    );
    assert_contains(&run.err, "a.txt:3: the text speaks of red");
    assert_contains(&run.out, "The dealer is white");
    assert_eq!(desk.run("rules --text a.txt").ok().err, "");
}

#[test]
fn four_pages_are_one_sheet_of_a4_and_five_figures_go_with_them() {
    let desk = Desk::new();
    let sample = project("samples/mis-reglas.txt");
    let run = |more: &str| {
        desk.pipe(
            &[&["rules", "--text", &sample, "-o", "a.pdf"], &Vec::from_iter(more.split(' '))[..]]
                .concat(),
            "",
        )
    };
    run("--pages 4 --booklet --figures out").ok();
    assert_eq!(pages(&desk.bytes("a.pdf")), (2, 841));
    assert_eq!(desk.list("out").len(), 5);
    run("--pages 3").ok();
    assert_eq!(pages(&desk.bytes("a.pdf")).0, 3);
    run("--pages 1").fails(2, "no puede ser 1; en este papel puede ser 3 o 4");
    run("--pages 3 --booklet").fails(2, "una hoja doblada tiene cuatro páginas");
}
