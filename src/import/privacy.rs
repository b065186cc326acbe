//! Keeps phone numbers, and all but a few words of a doubtful message, out of a log.

use crate::source::notes::is_date;

const FEWEST_PHONE_DIGITS: usize = 7;
/// So many of a number's last digits stay, to tell senders apart.
const SHOWN_DIGITS: usize = 2;
const MOST_SHOWN_WORDS: usize = 8;
const WORDS_BEFORE: usize = 3;

fn is_in_phone_number(c: char) -> bool {
    c.is_ascii_digit() || " +-‐‑.()\u{202a}\u{202c}".contains(c)
}

/// A hand of cards has as many digits, but never three together.
pub(super) fn is_phone_number(text: &str) -> bool {
    let groups = || text.split(|c: char| !c.is_ascii_digit()).map(str::len);
    let has_long_group = groups().any(|length| length > 2);
    let is_in_pairs = groups().filter(|&length| length == 2).count() > 4 && !text.contains("10 10");
    text.chars().all(is_in_phone_number)
        && groups().sum::<usize>() >= FEWEST_PHONE_DIGITS
        && (has_long_group || is_in_pairs)
        && !is_date(text)
}

pub(super) fn without_phone_numbers(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit() || c == '+') {
        let (before, from_start) = rest.split_at(start);
        let length = from_start.find(|c| !is_in_phone_number(c)).unwrap_or(from_start.len());
        let (run, after) = from_start.split_at(length);
        let number = run.trim_end_matches(|c: char| !c.is_ascii_digit());
        kept += before;
        if is_phone_number(number) {
            let shown = number.floor_char_boundary(number.len() - SHOWN_DIGITS);
            kept.extend(["…", &run[shown..]]);
        } else {
            kept += run;
        }
        rest = after;
    }
    kept + rest
}

/// The words round the one at this index.
pub(super) fn excerpt(words: &[&str], index: usize) -> String {
    let latest_start = words.len().saturating_sub(MOST_SHOWN_WORDS);
    let start = index.saturating_sub(WORDS_BEFORE).min(latest_start);
    let end = words.len().min(start + MOST_SHOWN_WORDS);
    let dots = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(start > 0), words[start..end].join(" "), dots(end < words.len()))
}
