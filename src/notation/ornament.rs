//! The marks that people put round a line, and that say nothing of the game.

use unicode_properties::UnicodeEmoji;

use super::is_separator;

/// Playing cards and the swap sign are emoji too, but they mean something.
pub(super) fn is_emoji(c: char) -> bool {
    let means_something = matches!(c, '↔' | '\u{1f0a0}'..='\u{1f0ff}');
    !c.is_ascii() && !means_something && c.is_emoji_char_or_emoji_component()
}

/// A suit's symbol is none, since it may be the card's.
fn is_closer(c: char) -> bool {
    let is_suit = matches!(c, '♠'..='♧');
    matches!(c, '.' | '!' | '?' | '…' | ')' | ']' | '*' | '_') || (is_emoji(c) && !is_suit)
}

fn is_bullet(c: char) -> bool {
    "•·◦‣▪●○-–—*_¡¿(".contains(c) || is_emoji(c)
}

/// The text after any closing punctuation and emoji that it begins with.
#[inline(always)]
pub(super) fn past_closers(input: &str) -> &str {
    // Nearly always a word or nothing comes next.
    if input.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric) {
        return input;
    }
    input.trim_start_matches(|c| is_separator(c) || is_closer(c))
}

/// The text after any bullets, dashes and emoji that it begins with.
pub(super) fn past_bullets(input: &str) -> &str {
    input.trim_start_matches(|c| is_separator(c) || is_bullet(c))
}
