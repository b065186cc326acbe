//! Text in columns.

use textwrap::core::display_width;

/// The first column is set left, and the others right.
pub(super) fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..count).map(|column| column_width(rows, column)).collect();
    rows.iter().map(|row| line(row, &widths)).collect()
}

fn column_width(rows: &[Vec<String>], column: usize) -> usize {
    let cells = rows.iter().filter_map(|row| row.get(column));
    cells.map(|cell| display_width(cell)).max().unwrap_or(0)
}

fn line(row: &[String], widths: &[usize]) -> String {
    let mut line = String::new();
    for (column, cell) in row.iter().enumerate() {
        let padding = " ".repeat(widths[column] - display_width(cell));
        if column == 0 {
            line += &format!("{cell}{padding}");
        } else {
            line += &format!("  {padding}{cell}");
        }
    }
    line.trim_end().to_owned()
}
