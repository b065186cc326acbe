//! Bytes to clean text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// So much of a file tells its encoding, and whether it is text.
pub(super) const SAMPLE_BYTES: usize = 8 << 10;
/// It makes the detector prefer Windows-1252, where a few accents could be of several encodings.
const LIKELY_COUNTRY: &[u8] = b"mx";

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

/// A file's encoding, by its beginning. With UTF-8 and Windows-1252, `decode_line` reads each line
/// as the one or the other, since a log that has been edited on two computers may have both.
pub(super) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    if let Some((encoding, _)) = Encoding::for_bom(sample) {
        return encoding;
    }
    if str::from_utf8(sample).is_ok() {
        return UTF_8;
    }
    // The sample's last line may end in the middle of a character.
    let whole_lines = lines(sample).count() - usize::from(sample.len() == SAMPLE_BYTES);
    // The detector is slow, so it gets only lines with accents, and none if one of them is UTF-8.
    let accented: Vec<&[u8]> =
        lines(sample).take(whole_lines).filter(|line| !line.is_ascii()).collect();
    if accented.is_empty() || accented.iter().any(|line| str::from_utf8(line).is_ok()) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in accented {
        detector.feed(line, false);
        detector.feed(b"\n", false);
    }
    detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Deny)
}

/// Whether `decode_line` reads a file of this encoding as it stands.
pub(super) fn is_read_by_line(encoding: &'static Encoding) -> bool {
    [UTF_8, WINDOWS_1252].contains(&encoding)
}

/// UTF-8, or else Windows-1252. Accents are composed, odd spaces made plain, and invisible
/// characters dropped.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => {
            let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            WINDOWS_1252.decode_without_bom_handling(unmarked).0
        }
    };
    if !needs_cleaning(&text) {
        return text;
    }
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible.map(|c| if is_odd_space(c) { ' ' } else { c }).nfc().collect()
}

/// A small file in any form that a log may have, with its line ends as LF.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let encoding = encoding_of(bytes);
    let converted = (!is_read_by_line(encoding)).then(|| encoding.decode(bytes).0);
    let bytes = converted.as_ref().map_or(bytes, |text| text.as_bytes());
    let mut text = String::with_capacity(bytes.len());
    text.extend(lines(bytes).flat_map(|line| [decode_line(line), "\n".into()]));
    if !bytes.ends_with(b"\n") && !bytes.ends_with(b"\r") {
        text.pop();
    }
    text
}
