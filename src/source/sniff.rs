//! Tells from a file's first bytes whether it is text, and in which encoding.

use super::decode::{decode_line, lines};
use crate::notation::leading_keyword;

/// What a file is, when it is not text that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foreign {
    Pdf,
    Office,
    RichText,
    WebPage,
    Image,
    Compressed,
    Utf16WithoutBom,
    Utf32,
    Binary,
}

pub(super) const SAMPLE_BYTES: u64 = 8 << 10;

const SIGNATURES: &[(&[u8], Foreign)] = &[
    (b"%PDF-", Foreign::Pdf),
    (b"PK\x03\x04", Foreign::Office),
    (b"\xd0\xcf\x11\xe0", Foreign::Office),
    (b"{\\rtf", Foreign::RichText),
    (b"<!doctype html", Foreign::WebPage),
    (b"<html", Foreign::WebPage),
    (b"\x89PNG", Foreign::Image),
    (b"\xff\xd8\xff", Foreign::Image),
    (b"GIF8", Foreign::Image),
    (b"\x1f\x8b", Foreign::Compressed),
    (b"\x28\xb5\x2f\xfd", Foreign::Compressed),
    (b"\xff\xfe\0\0", Foreign::Utf32),
    (b"\0\0\xfe\xff", Foreign::Utf32),
];

pub(super) fn is_utf16(sample: &[u8]) -> bool {
    sample.starts_with(b"\xff\xfe") || sample.starts_with(b"\xfe\xff")
}

pub(crate) fn foreign(bytes: &[u8]) -> Option<Foreign> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES as usize)];
    let begins_with = |signature: &[u8]| {
        sample.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
    };
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(signature, _)| begins_with(signature)) {
        return Some(kind);
    }
    if is_utf16(sample) || has_few_controls(sample) {
        return None;
    }
    if is_mostly_wide_ascii(sample) {
        return Some(Foreign::Utf16WithoutBom);
    }
    // A log with control characters in its names is still a log.
    let has_keyword = lines(sample).any(|line| leading_keyword(&decode_line(line)).is_some());
    if has_keyword { None } else { Some(Foreign::Binary) }
}

/// At most one byte in 25 is a control character that no text has.
fn has_few_controls(sample: &[u8]) -> bool {
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    controls * 25 <= sample.len()
}

/// Over four in five pairs of bytes have just one zero, as Latin text has in UTF-16.
fn is_mostly_wide_ascii(sample: &[u8]) -> bool {
    let has_one_zero = |pair: &&[u8]| matches!(pair, [0, 1..=255] | [1..=255, 0]);
    let wide_bytes = 2 * sample.chunks(2).filter(has_one_zero).count();
    wide_bytes * 5 > sample.len() * 4
}
