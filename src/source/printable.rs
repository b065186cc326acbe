//! A log's text, made safe to show.

use std::borrow::Cow;

/// False for what could steer a terminal, reorder a line, or make a file ill-formed.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn stays(c: char) -> bool {
    is_printable(c) || matches!(c, '\n' | '\t')
}

/// For a terminal: line ends and tabs stay, and anything else unprintable shows as `�`.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().all(stays) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| if stays(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}

/// For a picture or a page: line ends and tabs stay, and anything else unprintable is dropped.
pub(crate) fn drawable(text: &str) -> Cow<'_, str> {
    if text.chars().all(stays) { Cow::Borrowed(text) } else { text.chars().filter(|&c| stays(c)).collect() }
}
