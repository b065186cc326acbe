//! A sheet with a column for each player, under a row of their names.

use super::{Note, turn_in};
use crate::notation::{Keyword, Word, folded, leading_keyword};

const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// A title and a header may stand above the names.
const MOST_ROWS_ABOVE: usize = 12;
/// So many rows show what a column holds.
const SAMPLE_ROWS: usize = 40;
/// A spreadsheet turns some turns into dates, so a player's column may have many that are none.
const MOST_CELLS_TO_A_TURN: usize = 3;

/// The headings of columns that count rows or hold remarks, and whose numbers are no cards.
const OTHER_HEADINGS: [&str; 23] = [
    "n",
    "no",
    "num",
    "numero",
    "number",
    "turn",
    "turno",
    "move",
    "jugada",
    "vuelta",
    "lap",
    "row",
    "fila",
    "renglon",
    "note",
    "notes",
    "nota",
    "notas",
    "comment",
    "comments",
    "comentario",
    "comentarios",
    "observaciones",
];
/// A row that begins with one of these adds up the game.
const TOTALS: [&str; 6] = ["total", "totals", "totales", "suma", "score", "puntos"];

struct Row {
    line: u64,
    cells: Vec<String>,
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let mut rows = Vec::new();
    for record in builder.from_reader(text.as_bytes()).into_records().flatten() {
        let Some(start) = record.position() else { continue };
        // A record's position is that of any blank lines above it.
        let rest = text.get(start.byte() as usize..).unwrap_or_default();
        let blank_lines = rest.bytes().take_while(|&byte| byte == b'\n').count() as u64;
        let cells = record.iter().map(str::to_owned).collect();
        rows.push(Row { line: start.line() + blank_lines, cells });
    }
    rows
}

fn is_turn(cell: &str) -> bool {
    turn_in(&format!("\"\" {cell}"), &[]).is_some()
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| matches!(c, '-' | '–' | '—' | ':' | ' '))
}

fn letters_of(cell: &str) -> String {
    folded(cell).filter(char::is_ascii_alphabetic).collect()
}

fn may_name_player(heading: &str) -> bool {
    let letters = letters_of(heading);
    let is_keyword = matches!(Word::of(&letters), Some(Word::Keyword(_)));
    let is_counter = OTHER_HEADINGS.contains(&letters.as_str()) && heading != "N";
    // A player may be called Rey or Dama, but not K.
    let is_card = is_turn(heading) && (letters.len() < 3 || heading.contains(' '));
    let is_statement = leading_keyword(heading).is_some() || turn_in(heading, &[]).is_some();
    heading.contains(char::is_alphabetic) && !(is_keyword || is_counter || is_card || is_statement)
}

/// The columns that have a name in the first row, and turns below.
fn player_columns(rows: &[Row]) -> Vec<usize> {
    let Some((headings, below)) = rows.split_first() else { return Vec::new() };
    let is_players_line =
        |first: &String| matches!(leading_keyword(first), Some((Keyword::Players, _)));
    if headings.cells.first().is_some_and(is_players_line) {
        return Vec::new();
    }
    let holds_turns = |column: usize| {
        let cells = below.iter().take(SAMPLE_ROWS).filter_map(|row| row.cells.get(column));
        let filled: Vec<&String> = cells.filter(|cell| !is_blank(cell)).collect();
        let turns = filled.iter().filter(|cell| is_turn(cell)).count();
        turns > 0 && MOST_CELLS_TO_A_TURN * turns >= filled.len()
    };
    let columns = 0..headings.cells.len();
    columns
        .filter(|&column| may_name_player(&headings.cells[column]) && holds_turns(column))
        .collect()
}

fn notes_of(rows: &[Row], names_row: usize, columns: &[usize]) -> Vec<Note> {
    let whole =
        |row: &Row| Note::new(row.line, None, row.cells.join(", ").trim_matches([',', ' ']));
    let mut notes: Vec<Note> = rows[..names_row].iter().map(whole).collect();
    let headings = &rows[names_row];
    for row in &rows[names_row + 1..] {
        if row.cells.first().is_some_and(|first| TOTALS.contains(&letters_of(first).as_str())) {
            notes.push(Note { text: format!("# {}", whole(row).text), ..whole(row) });
            continue;
        }
        for (column, cell) in row.cells.iter().enumerate() {
            let speaker = columns.contains(&column).then(|| headings.cells[column].as_str());
            let counts_rows = speaker.is_none() && !cell.contains(char::is_alphabetic);
            if !is_blank(cell) && !counts_rows {
                let note = |text| Note { column, ..Note::new(row.line, speaker, text) };
                notes.extend(cell.lines().map(note));
            }
        }
    }
    notes
}

/// The cells row by row, from left to right. None if the text is no such sheet.
pub(super) fn cells(text: &str) -> Option<Vec<Note>> {
    let mut best: Option<(usize, Vec<Note>)> = None;
    for separator in SEPARATORS.into_iter().filter(|separator| text.as_bytes().contains(separator))
    {
        let rows = rows(text, separator);
        let mut headings =
            (0..rows.len().min(MOST_ROWS_ABOVE)).map(|row| (row, player_columns(&rows[row..])));
        if let Some((names_row, columns)) = headings.find(|(_, columns)| columns.len() > 1)
            && best.as_ref().is_none_or(|&(most, _)| columns.len() > most)
        {
            best = Some((columns.len(), notes_of(&rows, names_row, &columns)));
        }
    }
    best.map(|(_, notes)| notes)
}
