//! A chat as WhatsApp exports it, or as it is copied from there.
//!
//! ```text
//! 25/12/26, 18:03 - Ana: K sale              Android
//! [12/25/26, 6:03:12 PM] Ana: K out          iPhone
//! ```

use super::Note;

/// In bytes. `25/12/2026, 12:03:12 de la madrugada` is the longest that a phone writes.
const LONGEST_STAMP: usize = 48;
const EDIT_MARKS: [&str; 2] = ["<This message was edited>", "<Se editó este mensaje.>"];

/// Whether one of the signs stands between two digits.
fn joins_digits(text: &str, signs: &[u8]) -> bool {
    let is_joint = |three: &[u8]| {
        three[0].is_ascii_digit() && signs.contains(&three[1]) && three[2].is_ascii_digit()
    };
    text.as_bytes().windows(3).any(is_joint)
}

/// Each phone has its own order and signs, so any date with any time will do.
fn is_stamp(text: &str) -> bool {
    text.len() <= LONGEST_STAMP
        && text.starts_with(|c: char| c.is_ascii_digit())
        && joins_digits(text, b"/.-")
        && joins_digits(text, b":")
}

fn past_stamp(line: &str) -> Option<&str> {
    let (stamp, rest) = match line.trim_start().strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']')?,
        None => line.trim_start().split_once(" - ")?,
    };
    is_stamp(stamp).then_some(rest.trim_start())
}

/// None if no line has a stamp and a sender. A line with no stamp goes on with the message above.
pub(super) fn messages(text: &str) -> Option<Vec<Note>> {
    text.lines().find(|line| past_stamp(line).is_some_and(|rest| rest.contains(": ")))?;
    let mut notes = Vec::new();
    let mut sender = None;
    for (number, line) in (1..).zip(text.lines()) {
        let mut message = line;
        if let Some(rest) = past_stamp(line) {
            let sent = rest.split_once(": ").or_else(|| Some((rest.strip_suffix(':')?, "")));
            sender =
                sent.map(|(sender, _)| sender.trim_matches([' ', '~', '\u{202a}', '\u{202c}']));
            message = sent.map_or(rest, |(_, message)| message);
        }
        let unmarked = EDIT_MARKS.iter().find_map(|mark| message.trim_end().strip_suffix(mark));
        notes.push(Note::new(number, sender, unmarked.unwrap_or(message)));
    }
    Some(notes)
}
