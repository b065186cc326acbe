//! The filled cells of a sheet, row by row.

use std::collections::BTreeMap;

use super::{MAX_NOTES, Note, Origin, Position};
use crate::source::decode_text;

/// So many rows and columns show how a sheet is laid out.
pub(super) const SAMPLE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Cell {
    /// Its place in its row. In a sheet that has been turned, that is not its column in the file.
    pub index: usize,
    pub position: Position,
    pub text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(super) line: u64,
    pub(super) cells: Vec<Cell>,
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| c.is_whitespace() || matches!(c, '-' | '–' | '—' | ':'))
}

/// `8.0` is how some programs save an 8.
fn without_decimals(cell: &str) -> &str {
    let is_number = |whole: &str| whole.parse::<u32>().is_ok();
    match cell.split_once(['.', ',']) {
        Some((whole, zeros)) if is_number(whole) && zeros.bytes().all(|byte| byte == b'0') => whole,
        _ => cell,
    }
}

impl Cell {
    pub(super) fn note(&self, origin: Origin) -> Note {
        Note { position: self.position, ..Note::new(self.position.line, origin, &self.text) }
    }
}

impl Row {
    /// `cells` are columns with their texts, from left to right. None if all are blank.
    pub(crate) fn new<T: AsRef<str>>(
        line: u64,
        cells: impl Iterator<Item = (usize, T)>,
    ) -> Option<Self> {
        let cell = |(index, text): (usize, T)| Cell {
            index,
            position: Position { line, column: Some(index) },
            text: without_decimals(decode_text(text.as_ref().as_bytes()).trim()).to_owned(),
        };
        let filled = cells.filter(|(_, text)| !is_blank(text.as_ref()));
        let cells: Vec<Cell> = filled.take(MAX_NOTES + 1).map(cell).collect();
        (!cells.is_empty()).then_some(Self { line, cells })
    }

    pub(super) fn text_at(&self, index: usize) -> Option<&str> {
        let found = self.cells.binary_search_by_key(&index, |cell| cell.index).ok()?;
        Some(&self.cells[found].text)
    }

    pub(super) fn whole(&self, origin: Origin) -> Note {
        let texts: Vec<&str> = self.cells.iter().map(|cell| cell.text.as_str()).collect();
        Note::new(self.line, origin, &texts.join(", ").replace('\n', " "))
    }
}

/// The filled cells of a column, as far as the sample goes.
pub(super) fn column(rows: &[Row], index: usize) -> Vec<&str> {
    rows.iter().take(SAMPLE).filter_map(|row| row.text_at(index)).collect()
}

/// The columns as rows.
pub(super) fn turned(rows: &[Row]) -> Vec<Row> {
    let mut columns: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for (index, row) in rows.iter().enumerate() {
        for cell in &row.cells {
            columns.entry(cell.index).or_default().push(Cell { index, ..cell.clone() });
        }
    }
    columns.into_values().map(|cells| Row { line: cells[0].position.line, cells }).collect()
}

/// It stops once there are too many cells.
pub(super) fn csv_rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut count = 0;
    std::iter::from_fn(move || {
        while count <= MAX_NOTES && reader.read_record(&mut record).ok()? {
            let start = record.position()?;
            // A record's position is that of any blank lines above it.
            let rest = text.get(start.byte() as usize..).unwrap_or_default();
            let blank_lines = rest.bytes().take_while(|&byte| byte == b'\n').count() as u64;
            if let Some(row) = Row::new(start.line() + blank_lines, record.iter().enumerate()) {
                count += row.cells.len();
                return Some(row);
            }
        }
        None
    })
}
