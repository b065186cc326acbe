//! Text in columns.

use textwrap::core::display_width;

/// The first column is set left, and the others right.
pub(super) fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| display_width(cell))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let cell = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(cell));
        if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).collect::<String>().trim_end().to_owned())
        .collect()
}
