//! Sets a table. A cell that holds only icons shows them large.

use std::sync::Arc;

use super::document::{Inline, Run};
use super::rich_text::{icon_size, in_bold, runs_width};
use super::setter::{BODY_SIZE, Setter, TextStyle, rule};
use super::strip::{Block, Ink, Mark, Strip, stacked};
use super::structure::{ElementId, Role};
use crate::diagram::page::Drawing;
use crate::diagram::plane::{Point, Rect, point};

const ABOVE_TABLE: f32 = 8.0;
const BELOW_TABLE: f32 = 5.0;
const ROUND_ROW: f32 = 5.0;
const HEAD_RULE: f32 = 1.0;
const ROW_RULE: f32 = 0.5;

const CELL_PADDING: f32 = 6.0;
const LEAST_CELL_ROOM: f32 = BODY_SIZE * 1.5;
/// A cell that is longer than this wins its column no more room.
const LONGEST_CELL: f32 = 600.0;
/// A column's room grows with this power of its longest cell, so that short ones are not squeezed.
const COLUMN_GROWTH: f32 = 0.75;

/// A large icon takes this share of the page's height, within these limits.
const LARGE_ICON: f32 = 0.085;
const LEAST_LARGE_ICON: f32 = 26.0;
const MOST_LARGE_ICON: f32 = 48.0;
/// Large icons take at most this share of the table's width, and overlap if they must.
const WIDEST_ICONS: f32 = 0.3;
/// A row that is higher than this share of a page may be split.
const HIGHEST_WHOLE_ROW: f32 = 0.3;

type Cell = Vec<Run>;

/// None unless the cell has icons, and nothing else.
fn only_icons(cell: &[Run]) -> Option<Vec<&Arc<Drawing>>> {
    let shown = cell.iter().filter(|run| run.inline.is_some() || !run.text.trim().is_empty());
    let icons = shown.map(|run| match &run.inline {
        Some(Inline::Icon(icon)) => Some(icon),
        _ => None,
    });
    icons.collect::<Option<Vec<_>>>().filter(|icons| !icons.is_empty())
}

impl Setter<'_> {
    fn large_icon_height(&self) -> f32 {
        (self.room.y * LARGE_ICON).clamp(LEAST_LARGE_ICON, MOST_LARGE_ICON)
    }

    fn icons_width(&self, icons: &[&Arc<Drawing>]) -> f32 {
        icons.iter().map(|icon| icon_size(icon, self.large_icon_height()).x).sum()
    }

    fn column_widths(&self, rows: &[Vec<Cell>], table_width: f32) -> Vec<f32> {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut for_icons = vec![0.0_f32; columns];
        let mut shares = vec![0.0_f32; columns];
        for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
            match only_icons(cell) {
                Some(icons) => for_icons[column] = for_icons[column].max(self.icons_width(&icons)),
                None => shares[column] = shares[column].max(runs_width(cell, self.font(BODY_SIZE))),
            }
        }
        let most_for_icons = (table_width * WIDEST_ICONS).min(table_width / columns as f32);
        for (icons, share) in for_icons.iter_mut().zip(&mut shares) {
            *icons = icons.min(most_for_icons);
            *share = (*share + 2.0 * CELL_PADDING).min(LONGEST_CELL).powf(COLUMN_GROWTH);
        }
        let unit = (table_width - for_icons.iter().sum::<f32>()) / shares.iter().sum::<f32>();
        for_icons.iter().zip(shares).map(|(icons, share)| icons + share * unit).collect()
    }

    fn large_icons(&self, icons: &[&Arc<Drawing>], style: TextStyle, element: ElementId) -> Strip {
        let height = self.large_icon_height();
        let excess = (self.icons_width(icons) - (style.right - style.left)).max(0.0);
        let overlap = excess / (icons.len() - 1).max(1) as f32;
        let mut block = Block { height, ink: Vec::new() };
        let mut left = style.left;
        for &icon in icons {
            let area = Rect::from_origin(icon_size(icon, height)).moved(point(left, 0.0));
            block.ink.push(Ink { mark: Mark::Picture(icon.clone(), area), element: Some(element) });
            left = area.max.x - overlap;
        }
        Strip::of(block, 0.0)
    }

    /// The lines of each cell of a row.
    fn cells(
        &mut self,
        row: &[Cell],
        widths: &[f32],
        table: ElementId,
        is_head: bool,
    ) -> Vec<Vec<Strip>> {
        let row_element = self.structure.add(Role::Row, Some(table));
        let mut left = CELL_PADDING;
        let mut cells = Vec::new();
        for (cell, width) in row.iter().zip(widths) {
            let element = self
                .structure
                .add(if is_head { Role::HeadCell } else { Role::Cell }, Some(row_element));
            let right = left + (width - 2.0 * CELL_PADDING).max(LEAST_CELL_ROOM);
            let style = TextStyle { left, ..self.body(right) };
            cells.push(match only_icons(cell) {
                Some(icons) => vec![self.large_icons(&icons, style, element)],
                None if is_head => self.lines(&in_bold(cell), style, element),
                None => self.lines(cell, style, element),
            });
            left += width;
        }
        cells
    }

    /// One strip, with its cells centred if it has large icons; or one for each line of a long row.
    fn row_strips(&self, cells: &[Vec<Strip>], has_icons: bool) -> Vec<Strip> {
        let wholes: Vec<Strip> = cells.iter().map(|lines| stacked(lines)).collect();
        let height = wholes.iter().map(|cell| cell.block.height).fold(0.0, f32::max);
        if height <= self.room.y * HIGHEST_WHOLE_ROW {
            let drop =
                |cell: &Strip| if has_icons { (height - cell.block.height) / 2.0 } else { 0.0 };
            return vec![side_by_side(wholes.iter().map(|cell| (cell, drop(cell))))];
        }
        let lines = cells.iter().map(Vec::len).max().unwrap_or(0);
        let across = |line: usize| {
            side_by_side(cells.iter().filter_map(|cell| Some((cell.get(line)?, 0.0))))
        };
        (0..lines).map(across).collect()
    }

    /// A head with no words in it is left out.
    pub(super) fn table(&mut self, rows: &[Vec<Cell>], width: f32) -> Vec<Strip> {
        let widths = self.column_widths(rows, width);
        let table = self.structure.add(Role::Table, None);
        let mut strips = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let is_head = index == 0;
            let is_blank = row.iter().all(|cell| Run::text_of(cell).trim().is_empty());
            let mut line = rule(width, ROW_RULE, self.theme.track_edge);
            if !(is_head && is_blank) {
                let cells = self.cells(row, &widths, table, is_head);
                let mut lines =
                    self.row_strips(&cells, row.iter().any(|cell| only_icons(cell).is_some()));
                if let Some(first) = lines.first_mut() {
                    first.space_above = ROUND_ROW;
                }
                if let Some(last) = lines.last_mut() {
                    last.keeps_with_next = true;
                }
                strips.extend(lines);
                if is_head {
                    line = rule(width, HEAD_RULE, self.theme.ink);
                }
            }
            strips.push(Strip { keeps_with_next: is_head, ..Strip::of(line, ROUND_ROW) });
        }
        if let Some(first) = strips.first_mut() {
            first.space_above = ABOVE_TABLE;
        }
        if let Some(last) = strips.last_mut() {
            last.block.height += BELOW_TABLE;
        }
        strips
    }
}

/// Each strip comes with how far down it stands.
fn side_by_side<'a>(cells: impl Iterator<Item = (&'a Strip, f32)>) -> Strip {
    let mut row = Strip::default();
    for (cell, drop) in cells {
        row.block.add(&cell.block, Point { x: 0.0, y: drop });
        row.notes.add_below(&cell.notes, 0.0);
    }
    row
}
