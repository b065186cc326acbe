//! Sets a document as one long column of strips, before it is cut into pages. All measures are in
//! points.

use super::document::{Figure, Node};
use super::rich_text::{Run, break_lines, runs_width};
use crate::diagram::font::MONO_ADVANCE;
use crate::diagram::page::Drawing;
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;
use crate::diagram::theme::Theme;

pub(super) const BODY_SIZE: f32 = 10.0;
pub(super) const CODE_SIZE: f32 = 9.0;
/// A line is this many times as high as its text's size.
const LEADING: f32 = 1.42;
/// The baseline lies this many text sizes under the top of its line.
const BASELINE: f32 = 1.05;
const TAB_STOP: usize = 4;
const INDENT: f32 = 20.0;
const DEEPEST_INDENT: usize = 8;
const MARKER_GAP: f32 = 6.0;

const ABOVE_PARAGRAPH: f32 = 7.0;
const ABOVE_LIST_ITEM: f32 = 3.5;
const ABOVE_HEADING_RULE: f32 = 1.0;
const ABOVE_FIGURE: f32 = 10.0;
const BELOW_FIGURE: f32 = 3.0;
const ABOVE_TABLE: f32 = 12.0;
const ABOVE_ROW: f32 = 5.0;
const BELOW_TABLE: f32 = 5.0;

const CELL_PADDING: f32 = 6.0;
const LEAST_CELL_ROOM: f32 = BODY_SIZE * 1.5;
/// A cell that is longer than this wins its column no more room.
const LONGEST_CELL: f32 = 600.0;
/// A column's room grows with this power of its longest cell, so that short ones are not squeezed.
const COLUMN_GROWTH: f32 = 0.75;

/// A figure is scaled so that its labels come out this large, within the limits below.
const FIGURE_TEXT_SIZE: f32 = 8.5;
const LEAST_FIGURE_SCALE: f32 = 0.26;
const MOST_FIGURE_SCALE: f32 = 0.46;
/// A figure takes at most this share of a page's height.
const TALLEST_FIGURE: f32 = 0.6;
const CAPTION_SIZE: f32 = BODY_SIZE * 0.9;
/// A lone figure's caption keeps this far from the margins, and those of a row from each other.
const LONE_CAPTION_MARGIN: f32 = 40.0;
const CAPTION_MARGIN: f32 = 8.0;

pub(super) enum Ink {
    Line { runs: Vec<Run>, at: Point, size: f32 },
    Code { text: String, at: Point },
    Fill(Rect, Rgb),
    Figure(String, Rect),
}

impl Ink {
    fn line(runs: Vec<Run>, left: f32, size: f32) -> Self {
        Self::Line { runs, at: point(left, size * BASELINE), size }
    }
}

/// A strip of the page that is never split. Its ink is placed from its top left corner.
#[derive(Default)]
pub(super) struct Strip {
    pub space_above: f32,
    pub height: f32,
    pub ink: Vec<Ink>,
    pub keeps_with_next: bool,
    pub begins_page: bool,
}

impl Strip {
    fn blank(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    fn blank_line(size: f32) -> Self {
        Self::blank(size * LEADING)
    }

    pub(super) fn height_with_space(&self) -> f32 {
        self.space_above + self.height
    }
}

#[derive(Clone, Copy)]
struct TextStyle {
    size: f32,
    space_above: f32,
    indent: f32,
}

/// A line across the page.
struct Rule {
    colour: Rgb,
    thickness: f32,
    space_above: f32,
}

/// `room` is the size of a page inside its margins.
pub(super) fn set(nodes: Vec<Node>, room: Point, theme: &Theme) -> Vec<Strip> {
    let mut galley = Galley { theme, room, strips: Vec::new() };
    for node in nodes {
        galley.add(node);
    }
    galley.strips
}

struct Galley<'a> {
    theme: &'a Theme,
    room: Point,
    strips: Vec<Strip>,
}

impl Galley<'_> {
    fn add(&mut self, node: Node) {
        match node {
            Node::Heading(level, runs) => self.add_heading(level, &runs),
            Node::Paragraph { runs, depth, marker } => self.add_paragraph(&runs, depth, marker),
            Node::Code { text, depth } => self.add_code(&text, depth),
            Node::Table(rows) => self.add_table(&rows),
            Node::Figures(row) => self.add_figures(row),
            Node::PageBreak => self.strips.push(Strip { begins_page: true, ..Strip::default() }),
        }
    }

    /// Makes a strip for each line. Neither the first nor the last is left alone on a page.
    fn lines(&self, runs: &[Run], style: TextStyle) -> Vec<Strip> {
        let TextStyle { size, space_above, indent } = style;
        let lines = break_lines(runs, size, self.room.x - indent);
        let count = lines.len();
        let mut strips = Vec::new();
        for (index, runs) in lines.into_iter().enumerate() {
            let is_first = index == 0;
            let is_last_but_one = index + 2 == count;
            strips.push(Strip {
                space_above: if is_first { space_above } else { 0.0 },
                ink: vec![Ink::line(runs, indent, size)],
                keeps_with_next: count > 1 && (is_first || is_last_but_one),
                ..Strip::blank_line(size)
            });
        }
        strips
    }

    fn rule(&self, Rule { colour, thickness, space_above }: Rule) -> Strip {
        let area = Rect::from_origin(point(self.room.x, thickness));
        Strip { space_above, ink: vec![Ink::Fill(area, colour)], ..Strip::blank(thickness) }
    }

    fn add_kept_with_next(&mut self, strips: impl IntoIterator<Item = Strip>) {
        for strip in strips {
            self.strips.push(Strip { keeps_with_next: true, ..strip });
        }
    }

    fn add_heading(&mut self, level: usize, runs: &[Run]) {
        let indent = 0.0;
        let (style, rule_thickness) = match level {
            ..=1 => (TextStyle { size: 26.0, space_above: 20.0, indent }, Some(2.0)),
            2 => (TextStyle { size: 15.0, space_above: 20.0, indent }, Some(0.6)),
            _ => (TextStyle { size: 11.5, space_above: 12.0, indent }, None),
        };
        let mut strips = self.lines(&in_bold(runs), style);
        if let Some(thickness) = rule_thickness {
            let colour = self.theme.board_edge;
            strips.push(self.rule(Rule { colour, thickness, space_above: ABOVE_HEADING_RULE }));
        }
        self.add_kept_with_next(strips);
    }

    fn add_paragraph(&mut self, runs: &[Run], depth: usize, marker: Option<String>) {
        let indent = indent_at(depth);
        let space_above = if marker.is_some() { ABOVE_LIST_ITEM } else { ABOVE_PARAGRAPH };
        let style = TextStyle { size: BODY_SIZE, space_above, indent };
        let mut strips = self.lines(runs, style);
        if let Some(marker) = marker {
            // An item with no text still shows its marker.
            if strips.is_empty() {
                strips.push(Strip { space_above, ..Strip::blank_line(BODY_SIZE) });
            }
            let marker = vec![Run::plain(marker)];
            let left = indent - MARKER_GAP - runs_width(&marker, BODY_SIZE);
            strips[0].ink.insert(0, Ink::line(marker, left, BODY_SIZE));
        }
        self.strips.extend(strips);
    }

    fn add_figures(&mut self, row: Vec<Figure>) {
        // The words that lead up to a figure stay with it.
        if let Some(last) = self.strips.last_mut()
            && !last.ink.is_empty()
        {
            last.keeps_with_next = true;
        }
        let cell = self.room.x / row.len() as f32;
        let margin = if row.len() == 1 { LONE_CAPTION_MARGIN } else { CAPTION_MARGIN };
        // The labels of a row are all as large as those of its tightest figure.
        let label_size = |drawing: &Drawing| self.figure_scale(drawing, cell) * drawing.text_size;
        let label_size =
            row.iter().map(|figure| label_size(&figure.drawing)).fold(f32::INFINITY, f32::min);
        let size_of = |drawing: &Drawing| drawing.size * (label_size / drawing.text_size);
        let height = row.iter().map(|figure| size_of(&figure.drawing).y).fold(0.0, f32::max);

        let mut strips = vec![Strip { space_above: ABOVE_FIGURE, ..Strip::blank(height) }];
        for (column, Figure { drawing, caption }) in row.into_iter().enumerate() {
            let middle = (column as f32 + 0.5) * cell;
            let size = size_of(&drawing);
            strips[0]
                .ink
                .push(Ink::Figure(drawing.svg, Rect::centred(point(middle, size.y / 2.0), size)));
            let lines = break_lines(&caption, CAPTION_SIZE, cell - 2.0 * margin);
            while strips.len() <= lines.len() {
                strips.push(Strip::blank_line(CAPTION_SIZE));
            }
            for (strip, runs) in strips[1..].iter_mut().zip(lines) {
                let left = middle - runs_width(&runs, CAPTION_SIZE) / 2.0;
                strip.ink.push(Ink::line(runs, left, CAPTION_SIZE));
            }
        }
        self.add_kept_with_next(strips);
        self.strips.push(Strip::blank(BELOW_FIGURE));
    }

    fn figure_scale(&self, drawing: &Drawing, room: f32) -> f32 {
        let for_labels = FIGURE_TEXT_SIZE / drawing.text_size;
        let wanted = for_labels.clamp(LEAST_FIGURE_SCALE, MOST_FIGURE_SCALE);
        let widest = room / drawing.size.x;
        let tallest = self.room.y * TALLEST_FIGURE / drawing.size.y;
        wanted.min(widest).min(tallest)
    }

    /// A line that is too long for the page goes on in the next.
    fn add_code(&mut self, text: &str, depth: usize) {
        let indent = indent_at(depth);
        let columns = ((self.room.x - indent) / (CODE_SIZE * MONO_ADVANCE)) as usize;
        let at = point(indent, CODE_SIZE * BASELINE);
        self.strips.push(Strip::blank(ABOVE_PARAGRAPH));
        for line in text.lines() {
            let characters = with_tabs_expanded(line);
            if characters.is_empty() {
                self.strips.push(Strip::blank_line(CODE_SIZE));
            }
            for piece in characters.chunks(columns) {
                let ink = vec![Ink::Code { text: piece.iter().collect(), at }];
                self.strips.push(Strip { ink, ..Strip::blank_line(CODE_SIZE) });
            }
        }
    }

    fn add_table(&mut self, rows: &[Vec<Vec<Run>>]) {
        if let Some((head, body)) = rows.split_first() {
            let widths = column_widths(rows, self.room.x);

            let head: Vec<Vec<Run>> = head.iter().map(|cell| in_bold(cell)).collect();
            self.add_kept_with_next(row_strips(&head, &widths, ABOVE_TABLE));
            let rule = Rule { colour: self.theme.ink, thickness: 1.0, space_above: 4.0 };
            self.add_kept_with_next([self.rule(rule)]);

            for row in body {
                self.add_kept_with_next(row_strips(row, &widths, ABOVE_ROW));
                let rule = Rule { colour: self.theme.track_edge, thickness: 0.5, space_above: 5.0 };
                self.strips.push(self.rule(rule));
            }
        }
        if let Some(last) = self.strips.last_mut() {
            last.height += BELOW_TABLE;
        }
    }
}

fn indent_at(depth: usize) -> f32 {
    depth.min(DEEPEST_INDENT) as f32 * INDENT
}

fn in_bold(runs: &[Run]) -> Vec<Run> {
    runs.iter().map(|run| Run { bold: true, ..run.clone() }).collect()
}

fn column_share(rows: &[Vec<Vec<Run>>], column: usize) -> f32 {
    let cells = rows.iter().filter_map(|row| row.get(column));
    let longest = cells.map(|cell| runs_width(cell, BODY_SIZE)).fold(0.0, f32::max);
    (longest + 2.0 * CELL_PADDING).min(LONGEST_CELL).powf(COLUMN_GROWTH)
}

fn column_widths(rows: &[Vec<Vec<Run>>], table_width: f32) -> Vec<f32> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let shares: Vec<f32> = (0..columns).map(|column| column_share(rows, column)).collect();
    let unit = table_width / shares.iter().sum::<f32>();
    shares.iter().map(|share| share * unit).collect()
}

/// Makes a strip for each line of the row's tallest cell.
fn row_strips(cells: &[Vec<Run>], widths: &[f32], space_above: f32) -> Vec<Strip> {
    let mut strips = Vec::new();
    let mut left = 0.0;
    for (cell, width) in cells.iter().zip(widths) {
        let room = (width - 2.0 * CELL_PADDING).max(LEAST_CELL_ROOM);
        let lines = break_lines(cell, BODY_SIZE, room);
        while strips.len() < lines.len() {
            strips.push(Strip::blank_line(BODY_SIZE));
        }
        for (strip, runs) in strips.iter_mut().zip(lines) {
            strip.ink.push(Ink::line(runs, left + CELL_PADDING, BODY_SIZE));
        }
        left += width;
    }
    if let Some(first) = strips.first_mut() {
        first.space_above = space_above;
    }
    strips
}

fn with_tabs_expanded(line: &str) -> Vec<char> {
    let mut characters = Vec::new();
    for c in line.chars() {
        if c == '\t' {
            let next_stop = (characters.len() + 1).next_multiple_of(TAB_STOP);
            characters.resize(next_stop, ' ');
        } else {
            characters.push(c);
        }
    }
    characters
}
