//! One line's bytes to clean text.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// The first line of a text, and what follows its LF, CRLF or CR.
pub(crate) fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    match memchr::memchr2(b'\n', b'\r', text) {
        Some(end) => {
            (&text[..end], &text[end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 }..])
        }
        None => (text, &[]),
    }
}

/// Zero-width spaces, BOMs, soft hyphens, and the direction marks that phones put round pasted text.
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

/// UTF-8, or else Windows-1252; accents composed, odd spaces made plain, invisible characters dropped.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    let text = match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0
        }
    };
    let needs_cleaning =
        |text: &str| text.chars().any(|c| is_invisible(c) || is_odd_space(c)) || !is_nfc(text);
    if text.is_ascii() || text.chars().all(is_plain) || !needs_cleaning(&text) {
        return text;
    }
    text.chars()
        .filter(|&c| !is_invisible(c))
        .map(|c| if is_odd_space(c) { ' ' } else { c })
        .nfc()
        .collect()
}
