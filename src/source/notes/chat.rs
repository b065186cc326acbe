//! A chat as WhatsApp exports it, or as it is copied from there.
//!
//! ```text
//! 25/12/26, 18:03 - Ana: K sale              Android
//! [12/25/26, 6:03:12 PM] Ana: K out          iPhone
//! ```

use super::{MAX_NOTES, Note, Origin};

/// In bytes. `25/12/2026, 12:03:12 de la madrugada` is the longest that a phone writes.
const LONGEST_STAMP: usize = 48;

/// Whether one of the signs stands between two digits.
pub(super) fn joins_digits(text: &str, signs: &[u8]) -> bool {
    let is_joint = |three: &[u8]| {
        three[0].is_ascii_digit() && signs.contains(&three[1]) && three[2].is_ascii_digit()
    };
    text.as_bytes().windows(3).any(is_joint)
}

/// The date of a stamp. Each phone has its own order and signs, so any date with any time will do.
fn date_of_stamp(text: &str) -> Option<&str> {
    if text.len() > LONGEST_STAMP || !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let mut numbers = text.split([' ', ',']).filter(|word| joins_digits(word, b"/.-:"));
    let (first, second) = (numbers.next()?, numbers.next()?);
    let orders = [(first, second), (second, first)].into_iter();
    let fitting =
        orders.filter(|(date, time)| joins_digits(date, b"/.-") && joins_digits(time, b":."));
    // With full stops in both, the date is the longer.
    fitting.map(|(date, _)| date).rev().max_by_key(|date| date.len())
}

/// The stamp's date, and what follows the stamp.
fn past_stamp(line: &str) -> Option<(&str, &str)> {
    let (stamp, rest) = match line.trim_start().strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']')?,
        None => line.trim_start().split_once(" - ")?,
    };
    Some((date_of_stamp(stamp)?, rest.trim_start()))
}

/// Without `<This message was edited>`, which each version of the app words in its own way.
fn without_edit_mark(line: &str) -> &str {
    let mark = line.trim_end().strip_suffix('>').and_then(|rest| rest.rsplit_once('<'));
    match mark {
        Some((said, mark)) if mark.to_lowercase().contains("edit") => said,
        _ => line,
    }
}

/// What follows a stamp. With no sender, it is the app's own notice.
fn message(line: u64, text: &str) -> Note {
    let sent = text.split_once(": ").or_else(|| Some((text.strip_suffix(':')?, "")));
    let Some((sender, said)) = sent else { return Note::new(line, Origin::Remark, text) };
    let sender = sender.trim_matches([' ', '~', '\u{202a}', '\u{202c}']);
    Note { speaker: Some(sender.into()), ..Note::new(line, Origin::Message, said) }
}

/// Whether a line has a stamp and a sender.
pub(super) fn has_message(text: &str) -> bool {
    text.lines().any(|line| past_stamp(line).is_some_and(|(_, rest)| rest.contains(": ")))
}

/// A line with no stamp goes on with the message above.
pub(super) fn messages(text: &str) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    for (number, line) in lines {
        if notes.len() > MAX_NOTES {
            break;
        }
        let line = without_edit_mark(line);
        match (past_stamp(line), notes.last_mut()) {
            (Some((date, rest)), _) => {
                notes.push(Note { date: Some(date.to_owned()), ..message(number, rest) })
            }
            (None, Some(above)) if above.origin != Origin::Line => {
                above.text.extend(["\n", line.trim()]);
            }
            (None, _) => notes.push(Note::new(number, Origin::Line, line)),
        }
    }
    notes
}
