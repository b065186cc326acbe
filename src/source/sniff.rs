//! Tells from a file's first bytes whether it is text.

use infer::MatcherType;

use super::decode::{SAMPLE_BYTES, decode_text};
use crate::notation::leading_keyword;

/// An export may leave a control character here and there in a text.
const BYTES_TO_A_STRAY_CONTROL: usize = 25;

/// What a file is, when it is not text that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    Pdf,
    Office,
    RichText,
    WebPage,
    Image,
    Compressed,
    Binary,
}

pub(crate) fn foreign(bytes: &[u8]) -> Option<Foreign> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let known = infer::get(sample);
    let kind = match known.map(|known| (known.extension(), known.matcher_type())) {
        Some(("pdf", _)) => return Some(Foreign::Pdf),
        Some(("rtf", _)) => return Some(Foreign::RichText),
        Some(("html", _)) if sample.starts_with(b"<") => return Some(Foreign::WebPage),
        Some(("zip" | "msi" | "epub", _) | (_, MatcherType::Doc)) => return Some(Foreign::Office),
        Some((_, MatcherType::Image)) => Foreign::Image,
        Some((_, MatcherType::Archive)) => Foreign::Compressed,
        _ => Foreign::Binary,
    };
    // The other signatures are so short that a title could begin with one, and text has no zeros.
    if !sample.contains(&0) {
        return None;
    }
    let text = decode_text(sample);
    let has_keyword = || text.lines().any(|line| leading_keyword(line).is_some());
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    (controls * BYTES_TO_A_STRAY_CONTROL > sample.len() && !has_keyword()).then_some(kind)
}
