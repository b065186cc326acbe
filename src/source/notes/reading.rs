//! Tells how notes are laid out.

use super::{Layout, Note, chat, cut_into_turns, sheet, turn_in};
use crate::notation::leading_keyword;
use crate::source::decode_text;

/// So much of a file shows its layout.
const SAMPLE_BYTES: usize = 8 << 10;

pub(crate) fn read(text: &str) -> (Layout, Vec<Note>) {
    if let Some(messages) = chat::messages(text) {
        return (Layout::Chat, messages);
    }
    if let Some(cells) = sheet::cells(text) {
        return (Layout::Sheet, cells);
    }
    let lines = (1..).zip(text.lines()).map(|(number, line)| Note::new(number, None, line));
    (Layout::Lines, lines.collect())
}

/// The layout of a file that is no log, if `import` could make one of it.
pub(crate) fn layout_to_import(bytes: &[u8], names: &[String]) -> Option<Layout> {
    let (layout, notes) = read(&decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]));
    let has_several_turns = |note: &Note| {
        let pieces = cut_into_turns(&note.text, names);
        let turns = pieces.into_iter().filter(|piece| turn_in(piece, names).is_some());
        leading_keyword(&note.text).is_none() && turns.count() > 1
    };
    (layout != Layout::Lines || notes.iter().any(has_several_turns)).then_some(layout)
}
