//! Tells from a file's first bytes whether it is text, and in which encoding.

use super::{decode_line, split_line};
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

pub(super) fn foreign(sample: &[u8]) -> Option<Foreign> {
    let begins_with = |signature: &[u8]| {
        sample.get(..signature.len()).is_some_and(|s| s.eq_ignore_ascii_case(signature))
    };
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(signature, _)| begins_with(signature)) {
        return Some(kind);
    }
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    if is_utf16(sample) || sample.iter().filter(is_control).count() * 25 <= sample.len() {
        return None;
    }
    let half_zero = |pair: &[u8]| matches!(pair, [0, 1..=255] | [1..=255, 0]);
    if sample.chunks(2).filter(|pair| half_zero(pair)).count() * 5 > sample.len() * 2 {
        return Some(Foreign::Utf16WithoutBom);
    }
    // A log with control characters in its names is still a log.
    let mut rest = sample;
    while !rest.is_empty() {
        let line;
        (line, rest) = split_line(rest);
        if leading_keyword(&decode_line(line)).is_some() {
            return None;
        }
    }
    Some(Foreign::Binary)
}
