//! Tells how notes are laid out.

use super::chat::{self, joins_digits};
use super::table::{Row, SAMPLE, csv_rows};
use super::{Layout, MAX_NOTES, Note, Notes, Origin, cut_into_turns, form, sheet, turn_in};
use crate::notation::{leading_keyword, parse_line};
use crate::source::decode_text;

/// So much of a file shows its layout.
const SAMPLE_BYTES: usize = 8 << 10;
const SEPARATORS: [u8; 4] = [b'|', b'\t', b';', b','];

/// The notes of a sheet, with a score of how well its layout fits.
fn sheet_of(rows: &[Row]) -> Option<(usize, Notes)> {
    // A log may have commas between its words, and is then no sheet.
    let is_log = |row: &Row| {
        let text = row.whole(Origin::Line).text;
        row.cells.len() == 1 || parse_line(&text).is_ok()
    };
    let by_columns = sheet::by_columns(rows);
    if rows.iter().take(SAMPLE).all(is_log) {
        return by_columns;
    }
    // Of two that fit as well, the later is the more usual.
    [form::by_turns(rows), sheet::by_rows(rows), by_columns]
        .into_iter()
        .flatten()
        .max_by_key(|fit| fit.0)
}

fn lines(notes: impl Iterator<Item = Note>) -> Notes {
    let notes = notes.take(MAX_NOTES + 1).collect();
    Notes::new(Layout::Lines, notes, Vec::new())
}

/// The notes of one sheet of a workbook.
#[cfg(feature = "workbooks")]
pub(crate) fn read_rows(rows: &[Row]) -> Notes {
    let as_lines = || lines(rows.iter().map(|row| row.whole(Origin::Line)));
    sheet_of(rows).map_or_else(as_lines, |(_, notes)| notes)
}

pub(crate) fn is_chat(text: &str) -> bool {
    chat::has_message(text)
}

fn csv_sheet(text: &str) -> Option<Notes> {
    let sample = &text[..text.floor_char_boundary(SAMPLE * SAMPLE_BYTES)];
    let fit = |separator: u8| {
        let rows: Vec<Row> = csv_rows(sample, separator).take(SAMPLE).collect();
        Some((sheet_of(&rows)?.0, separator))
    };
    let used = SEPARATORS.into_iter().filter(|separator| sample.as_bytes().contains(separator));
    let (_, separator) = used.filter_map(fit).max_by_key(|&(score, _)| score)?;
    let (_, notes) = sheet_of(&csv_rows(text, separator).collect::<Vec<_>>())?;
    Some(notes)
}

pub(crate) fn read(text: &str) -> Notes {
    if is_chat(text) {
        return Notes::new(Layout::Chat, chat::messages(text), Vec::new());
    }
    csv_sheet(text).unwrap_or_else(|| {
        // Of several blank lines, one is enough.
        let mut was_blank = true;
        let kept = (1..).zip(text.lines()).filter(|(_, line)| {
            let is_blank = line.trim().is_empty();
            !(std::mem::replace(&mut was_blank, is_blank) && is_blank)
        });
        lines(kept.map(|(number, line)| Note::new(number, Origin::Line, line)))
    })
}

/// Whether more lines have a time of day than are statements, as in a chat from another app.
pub(crate) fn is_other_chat(notes: &Notes) -> bool {
    let texts = notes.notes.iter().map(|note| note.text.as_str()).filter(|text| !text.is_empty());
    let (statements, others): (Vec<&str>, Vec<&str>) =
        texts.take(SAMPLE).partition(|text| parse_line(text).is_ok());
    let timed = others.iter().filter(|text| joins_digits(text, b":")).count();
    notes.layout == Layout::Lines && timed > statements.len().max(1)
}

/// The layout of a file that is no log, if `import` could make one of it.
pub(crate) fn layout_to_import(bytes: &[u8], names: &[String]) -> Option<Layout> {
    let Notes { layout, notes, .. } = read(&decode_text(&bytes[..bytes.len().min(SAMPLE_BYTES)]));
    let has_several_turns = |note: &Note| {
        let pieces = cut_into_turns(&note.text, names);
        let turns = pieces.into_iter().filter(|piece| turn_in(piece, names).is_some());
        leading_keyword(&note.text).is_none() && turns.count() > 1
    };
    (layout != Layout::Lines || notes.iter().any(has_several_turns)).then_some(layout)
}
