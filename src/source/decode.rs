//! Bytes to clean text.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The first line of a text, and what follows its LF, CRLF or CR.
pub(crate) fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text) else { return (text, &[]) };
    let (line, rest) = text.split_at(end);
    (line, rest.strip_prefix(b"\r\n").unwrap_or(&rest[1..]))
}

/// The lines of a text, without their ends.
pub(crate) fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = split_line(text);
        text = rest;
        Some(line)
    })
}

/// Zero-width spaces, BOMs, soft hyphens, and the direction marks that phones put round pasted
/// text.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_odd_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// Latin letters and suits need no work, and are most of what is not ASCII.
fn is_plain(c: char) -> bool {
    matches!(c, '\0'..='\u{9f}' | '\u{ae}'..='\u{2ff}' | '♠'..='♧')
}

fn needs_cleaning(text: &str) -> bool {
    if text.is_ascii() || text.chars().all(is_plain) {
        return false;
    }
    text.chars().any(|c| is_invisible(c) || is_odd_space(c)) || !is_nfc(text)
}

fn windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    WINDOWS_1252.decode_without_bom_handling(bytes).0
}

/// In Windows-1252, an accented letter with a closing sign after it can be valid UTF-8 by chance:
/// the end of `“JOSÉ”` is the UTF-8 of `ɔ`.
fn is_utf8_by_chance(c: char) -> bool {
    let mut buffer = [0; 4];
    let reading = windows_1252(c.encode_utf8(&mut buffer).as_bytes());
    let mut parts = reading.chars();
    let begins_with_letter =
        parts.next().is_some_and(|first| "ÇÈÉÊÍÑÓÖÚÜßàáçèéêíñó".contains(first));
    begins_with_letter && parts.all(|sign| "”’»›…–—·°®™´\u{a0}“‘«¡¿".contains(sign))
}

/// For a line that is not all UTF-8. If some of it surely is, only the other bytes are
/// Windows-1252.
fn decode_mixed(bytes: &[u8]) -> Cow<'_, str> {
    let mut decodable = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    if decodable.all(|c| c.is_ascii() || is_utf8_by_chance(c)) {
        return windows_1252(bytes);
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &windows_1252(chunk.invalid());
    }
    Cow::Owned(text)
}

/// UTF-8, or else Windows-1252. Accents are composed, odd spaces made plain, and invisible
/// characters dropped.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => decode_mixed(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    };
    if !needs_cleaning(&text) {
        return text;
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(|c| if is_odd_space(c) { ' ' } else { c }).nfc().collect()
}

/// A small file in any form that a log may have, with its line ends as LF.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => encoding.decode(bytes).0,
        _ => decode_line(bytes),
    };
    decode_line(text.as_bytes()).replace("\r\n", "\n").replace('\r', "\n")
}
