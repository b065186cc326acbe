//! A log's text, made safe to show.

use std::borrow::Cow;

/// False for what could steer a terminal, reorder a line, or make a file ill-formed.
pub(crate) fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn stays(c: char) -> bool {
    is_printable(c) || matches!(c, '\n' | '\t')
}

/// It decodes only the stretches that are not plain ASCII, of which a page of markup has few.
fn all_stays(text: &str) -> bool {
    const STRETCH: usize = 32;
    let is_plain = |bytes: &[u8]| {
        bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n'))
    };
    text.as_bytes().chunks(STRETCH).zip((0..).step_by(STRETCH)).all(|(bytes, start)| {
        let stretch =
            || &text[text.floor_char_boundary(start)..text.ceil_char_boundary(start + bytes.len())];
        is_plain(bytes) || stretch().chars().all(stays)
    })
}

/// For a terminal: line ends and tabs stay, and anything else unprintable shows as `�`.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if all_stays(text) {
        return Cow::Borrowed(text);
    }
    text.chars().map(|c| if stays(c) { c } else { char::REPLACEMENT_CHARACTER }).collect()
}

/// For a picture or a page: line ends and tabs stay, and anything else unprintable is dropped.
pub(crate) fn drawable(text: &str) -> Cow<'_, str> {
    if all_stays(text) { Cow::Borrowed(text) } else { text.chars().filter(|&c| stays(c)).collect() }
}
