//! Files as people save them give the clean file's result, or name the cause.

use tok_replay::{Game, Lang};
use unicode_normalization::UnicodeNormalization;

use crate::support::{Desk, assert_contains, codes, project_text, run_on};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

#[test]
fn every_sample_reads_the_same_however_it_is_saved() {
    for (name, code) in [("game", 0), ("mesa", 0), ("house-rules", 0), ("broken/canica-comida", 1)]
    {
        let clean = project_text(&format!("samples/{name}.tok"));
        let result = |bytes: &[u8]| run_on("- --json --turns 0", bytes).exits(code).out;
        let expected = result(clean.as_bytes());
        assert_contains(&expected, "\"replay\":");
        let with_bom = format!("\u{feff}{clean}");
        let mut variants = vec![
            ("a BOM", with_bom.clone().into_bytes()),
            ("CRLF", clean.replace('\n', "\r\n").into_bytes()),
            ("CR", clean.replace('\n', "\r").into_bytes()),
            ("no final newline", clean.trim_end().into()),
            ("UTF-16 LE", utf16(&with_bom.replace('\n', "\r\n"), u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&with_bom, u16::to_be_bytes)),
            ("decomposed accents", clean.nfd().collect::<String>().into_bytes()),
            ("no-break spaces", clean.replace(' ', "\u{a0}").into_bytes()),
            (
                "invisible characters",
                clean.replace('a', "\u{200b}a\u{feff}").replace('\n', "\u{200e}\n").into_bytes(),
            ),
            ("emoji suits", clean.replace('♥', "♥\u{fe0f}").replace('♠', "♤").into_bytes()),
            ("curly quotes", clean.replace(" \"", " “").replace('"', "”").into_bytes()),
        ];
        // Windows-1252 has no suit symbols.
        if !clean.contains('♠') {
            let mixed = clean.split_inclusive('\n').enumerate().flat_map(|(index, line)| {
                if index % 2 == 0 { line.into() } else { windows_1252(line) }
            });
            variants.extend([
                ("Windows-1252", windows_1252(&clean)),
                ("two encodings", mixed.collect()),
            ]);
        }
        for (how, bytes) in variants {
            assert!(result(&bytes) == expected, "{name} with {how}");
        }
    }
}

#[test]
fn a_crlf_across_two_reads_is_one_line_end() {
    for padding in 65_500..65_540 {
        let log = format!("players red blue\r\n#{}\r\nred 5 out\r\n", "x".repeat(padding - 20));
        assert_eq!(codes(&log), [(3, "not-a-starter")]);
    }
}

#[test]
fn a_title_above_the_header_is_one_warning() {
    assert_eq!(
        codes("# fine\n\nSunday at Ana's\n25/12\nplayers red blue\nred K out"),
        [(3, "skipped-line")]
    );
}

#[test]
fn what_cannot_be_read_is_named() {
    let log = "players red blue\nred K out\n";
    let noise: Vec<u8> =
        (0..2_000_000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for (bytes, cause) in [
        (b"%PDF-1.7\nplayers red blue".to_vec(), "a PDF"),
        (b"PK\x03\x04word/document.xml".to_vec(), "a Word or other office document"),
        (b"{\\rtf1\\ansi\nplayers red blue}".to_vec(), "rich text"),
        (utf16(log, u16::to_le_bytes), "UTF-16 with no BOM"),
        (noise, "a binary file"),
        ("study One\u{2028}red 5 out".into(), "Unicode line separator"),
        ("players red blue\nred K? out".into(), "saving as ANSI"),
        ("players red blue\nred 4 atrÃ¡s".into(), "change of encoding"),
        ("players red blue\nred K out «bien»".into(), "text goes between"),
    ] {
        Desk::with(bytes).run("check a.tok").fails(1, cause);
    }
}

fn read(bytes: &[u8]) -> Game {
    tok_replay::read(bytes).unwrap().next().unwrap().unwrap()
}

#[test]
fn a_short_log_in_windows_1252_is_never_taken_for_another_encoding() {
    let words = "María Toño Ramón José Raúl Iñaki Ángel Óscar ÁNGELA JOSÉ Agüero Begoña João François \
        Zoë Noël Søren Müller Renée SÃO atrás día aquí jugó ¡Sí! ¿qué? 1º 2ª Ana’s don’t ‘this’ “that” \
        R14–H3 —dijo £5 €5 cœur … 25° ½ «bien»";
    let words: Vec<&str> = words.split_whitespace().collect();
    let pairs =
        words.iter().flat_map(|one| words.iter().map(move |other| format!("{one} y {other}")));
    for title in words.iter().map(|word| format!("Con {word}")).chain(pairs) {
        let log = format!("study {title}\nplayers red blue\n");
        assert_eq!(read(&windows_1252(&log)).title(), Game::parse(&log).title());
    }
}

#[test]
fn windows_1252_punctuation_is_read_as_such() {
    let prose = "Ana’s, don’t, O’Hara, ‘this’, the players’ – R14–H3, well—almost, \
        —dijo Ana— ¡Sí! £5 cœur SÃO";
    for title in [prose, "El “JOSÉ”"] {
        let game = read(&windows_1252(&format!("study {title}")));
        assert_eq!(game.title(), Some(title));
        assert_eq!(game.diagnostics(Lang::En), []);
    }
}

#[test]
fn another_encoding_is_recognised() {
    let title = "Воскресная партия у бабушки";
    let log = format!("study {title}\n");
    assert_eq!(read(&encoding_rs::WINDOWS_1251.encode(&log).0).title(), Some(title));
}
