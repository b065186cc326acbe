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

/// Whether the bytes are all printable ASCII or line ends. It never stops early, which lets the
/// compiler test them all at once.
fn is_plain(bytes: &[u8]) -> bool {
    let mut all_plain = true;
    for byte in bytes {
        all_plain &= matches!(byte, b' '..=b'~' | b'\n');
    }
    all_plain
}

/// It decodes only the stretches that are not plain, of which a page of markup has few.
fn all_stays(text: &str) -> bool {
    const STRETCH: usize = 32;
    for (index, bytes) in text.as_bytes().chunks(STRETCH).enumerate() {
        if is_plain(bytes) {
            continue;
        }
        let start = text.floor_char_boundary(index * STRETCH);
        let end = text.ceil_char_boundary(index * STRETCH + bytes.len());
        if !text[start..end].chars().all(stays) {
            return false;
        }
    }
    true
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

/// A file's name for something that will be passed on, which must not tell of the user's folders.
pub(crate) fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unprintable_character_is_found_wherever_the_stretches_fall() {
        for before in 0..70 {
            let text = format!("{}é\u{202e}\t♠", "a".repeat(before));
            assert_eq!(drawable(&text), text.replace('\u{202e}', ""));
            assert!(all_stays(&text.replace('\u{202e}', "")));
        }
    }
}
