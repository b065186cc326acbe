//! What comes in a ZIP: a chat as a phone exports it, or an .xlsx or .ods workbook.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Range, Reader, Xlsx};
use zip::ZipArchive;

use super::fault::{ImportFault, MAX_SHEET_CELLS, MAX_ZIP_BYTES};
use crate::source::notes::{self, Notes, Row};
use crate::source::{MAX_GAME_BYTES, decode_text};

const XLSX_MEMBER: &str = "xl/workbook.xml";
const ODS_MEMBER: &str = "content.xml";

struct Archive<'b> {
    zip: ZipArchive<Cursor<&'b [u8]>>,
    /// How many more bytes may be unpacked. The sizes that a ZIP states need not be true.
    room: u64,
}

/// The libraries word their errors in English, and a user can act on none of them.
fn damaged<E>(_: E) -> ImportFault {
    ImportFault::NothingInZip
}

impl Archive<'_> {
    fn unpack(&mut self, index: usize) -> Result<Vec<u8>, ImportFault> {
        let mut bytes = Vec::new();
        let member = self.zip.by_index(index).map_err(damaged)?;
        io::copy(&mut member.take(self.room + 1), &mut bytes).map_err(damaged)?;
        self.room =
            self.room.checked_sub(bytes.len() as u64).ok_or(ImportFault::UnpacksTooLarge)?;
        Ok(bytes)
    }

    fn check_unpacked_size(&mut self) -> Result<(), ImportFault> {
        (0..self.zip.len()).try_for_each(|index| self.unpack(index).map(drop))
    }

    fn chats(&mut self) -> Result<Vec<Notes>, ImportFault> {
        let mut chats = Vec::new();
        for index in 0..self.zip.len() {
            let member = self.zip.by_index_raw(index).map_err(damaged)?;
            let is_text = member.name_raw().ends_with(b".txt");
            drop(member);
            if is_text {
                let text = decode_text(&self.unpack(index)?);
                chats.extend(notes::is_chat(&text).then(|| notes::read(&text)));
            }
        }
        Ok(chats)
    }
}

fn text_of(data: &Data) -> String {
    match data {
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(moment) => moment.split('T').next().unwrap_or_default().to_owned(),
        Data::DurationIso(time) => time.replace(char::is_alphabetic, ":"),
        other => other.to_string(),
    }
}

/// `cells` are rows, columns and texts, in reading order.
fn sheet(name: String, cells: &[(u32, u32, String)]) -> Notes {
    let row = |cells: &[(u32, u32, String)]| {
        let texts = cells.iter().map(|(_, column, text)| (*column as usize, text));
        Row::new(u64::from(cells[0].0) + 1, texts)
    };
    let rows: Vec<Row> = cells.chunk_by(|one, other| one.0 == other.0).filter_map(row).collect();
    Notes { name: Some(name), ..notes::read_rows(&rows) }
}

/// It reads cell by cell, since a whole range would take room for every empty one.
fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<Notes>, ImportFault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    // A cell may repeat a long text by its number.
    let mut room = MAX_GAME_BYTES;
    for name in workbook.sheet_names() {
        // A chart's sheet has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = text_of(&cell.get_value().clone().into());
            room = room.checked_sub(text.len()).ok_or(ImportFault::UnpacksTooLarge)?;
            cells.push((row, column, text));
        }
        sheets.push(sheet(name, &cells));
    }
    Ok(sheets)
}

/// In an .ods, a few bytes can repeat a row a million times, and the reader lays all of them out.
fn check_ods_size(content: &[u8]) -> Result<(), ImportFault> {
    let document = roxmltree::Document::parse(str::from_utf8(content).map_err(damaged)?);
    let document = document.map_err(damaged)?;
    let attribute = |node: roxmltree::Node<'_, '_>, name: &str| {
        let found = node.attributes().find(|attribute| attribute.name() == name);
        found.and_then(|attribute| attribute.value().parse::<u64>().ok()).unwrap_or(1)
    };
    let is_value = |name: &str| name.contains("value") || name == "formula";
    let (mut area, mut text_bytes) = (0_u64, 0_u64);
    for table in document.descendants().filter(|node| node.has_tag_name("table")) {
        let (mut rows, mut height, mut width) = (0_u64, 0, 0);
        for row in table.descendants().filter(|node| node.has_tag_name("table-row")) {
            let row_repeats = attribute(row, "number-rows-repeated");
            rows = rows.saturating_add(row_repeats);
            let mut columns = 0_u64;
            for cell in row.children().filter(roxmltree::Node::is_element) {
                let repeats = attribute(cell, "number-columns-repeated");
                columns = columns.saturating_add(repeats);
                if cell.attributes().any(|attribute| is_value(attribute.name())) {
                    (height, width) = (rows, width.max(columns));
                    let copies = repeats.saturating_mul(row_repeats);
                    let size = copies.saturating_mul(cell.range().len() as u64);
                    text_bytes = text_bytes.saturating_add(size);
                }
            }
        }
        area = area.saturating_add(height.saturating_mul(width));
    }
    if area > MAX_SHEET_CELLS {
        return Err(ImportFault::SheetTooLarge);
    }
    if text_bytes > MAX_GAME_BYTES as u64 { Err(ImportFault::UnpacksTooLarge) } else { Ok(()) }
}

fn ods_sheets(bytes: &[u8]) -> Result<Vec<Notes>, ImportFault> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let notes_of = |(name, range): (String, Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        let placed = |(row, column, data)| (top + row as u32, left + column as u32, text_of(data));
        sheet(name, &range.used_cells().map(placed).collect::<Vec<_>>())
    };
    Ok(workbook.worksheets().into_iter().map(notes_of).collect())
}

/// The notes of each chat or sheet.
pub(super) fn parts(bytes: &[u8]) -> Result<Vec<Notes>, ImportFault> {
    if bytes.len() > MAX_ZIP_BYTES {
        return Err(ImportFault::ZipTooLarge);
    }
    let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut archive = Archive { zip, room: MAX_GAME_BYTES as u64 };
    let mut parts = if archive.zip.index_for_name(XLSX_MEMBER).is_some() {
        archive.check_unpacked_size()?;
        xlsx_sheets(bytes)?
    } else if let Some(content) = archive.zip.index_for_name(ODS_MEMBER) {
        check_ods_size(&archive.unpack(content)?)?;
        archive.room = MAX_GAME_BYTES as u64;
        archive.check_unpacked_size()?;
        ods_sheets(bytes)?
    } else {
        archive.chats()?
    };
    parts.retain(|part| !part.notes.is_empty());
    match parts.as_mut_slice() {
        [] => return Err(ImportFault::NothingInZip),
        [only] => only.name = None,
        _ => {}
    }
    Ok(parts)
}
