//! Lays a document out on pages, and writes them as PDF.

use krilla::metadata::Metadata;

use super::element::{El, el, rect};
use super::export::{CannotRender, Sheet, pdf};
use super::font::{FAMILY, MONO_ADVANCE, MONO_FAMILY};
use super::plane::{Point, Rect, point};
use super::rich_text::{Run, break_lines, draw_line, runs_width};
use super::stage::Drawing;
use super::theme::{Rgb, Theme};

const MARGIN: Point = point(72.0, 62.0);
const BODY: f32 = 10.0;
const CODE: f32 = 9.0;
const TAB_STOP: usize = 4;
const LEADING: f32 = 1.42;
const INDENT: f32 = 20.0;
const DEEPEST_INDENT: usize = 8;
const CELL_PADDING: f32 = 6.0;
/// A figure is scaled so that its labels come out this large.
const FIGURE_TEXT: f32 = 8.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    Letter,
    A4,
}

pub(crate) enum Node {
    /// Level 1 is the document's title.
    Heading(usize, Vec<Run>),
    Paragraph {
        runs: Vec<Run>,
        depth: usize,
        marker: Option<String>,
    },
    /// Text whose lines and spaces are kept.
    Code {
        text: String,
        depth: usize,
    },
    /// Rows of cells; the first row is the head.
    Table(Vec<Vec<Vec<Run>>>),
    Figure {
        drawing: Drawing,
        caption: Vec<Run>,
    },
    PageBreak,
}

enum Ink {
    Line { runs: Vec<Run>, at: Point, size: f32 },
    Code { text: String, at: Point },
    Fill(Rect, Rgb),
    Figure(String, Rect),
}

/// A strip of the page that is never split. Its ink is placed from its top left corner.
#[derive(Default)]
struct Strip {
    space_above: f32,
    height: f32,
    ink: Vec<Ink>,
    keeps_with_next: bool,
    begins_page: bool,
}

pub(crate) struct Typesetter<'a> {
    theme: &'a Theme,
    page: Point,
    strips: Vec<Strip>,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(nodes: Vec<Node>, paper: Paper, theme: &'a Theme) -> Self {
        let page = if paper == Paper::A4 { point(595.28, 841.89) } else { point(612.0, 792.0) };
        let mut typesetter = Self { theme, page, strips: Vec::new() };
        nodes.into_iter().for_each(|node| typesetter.add(node));
        typesetter
    }

    fn room(&self) -> Point {
        self.page - MARGIN * 2.0
    }

    /// A strip for each line; neither the first nor the last is left alone on a page.
    fn lines(
        &self,
        runs: &[Run],
        size: f32,
        left: f32,
        space_above: f32,
        is_centred: bool,
    ) -> Vec<Strip> {
        let room = self.room().x - if is_centred { 2.0 * left } else { left };
        let lines = break_lines(runs, size, room);
        let count = lines.len();
        let strips = lines.into_iter().enumerate().map(|(index, runs)| {
            let x = left + if is_centred { (room - runs_width(&runs, size)) / 2.0 } else { 0.0 };
            Strip {
                space_above: if index == 0 { space_above } else { 0.0 },
                height: size * LEADING,
                ink: vec![Ink::Line { runs, at: point(x, size * 1.05), size }],
                keeps_with_next: count > 1 && (index == 0 || index + 2 == count),
                begins_page: false,
            }
        });
        strips.collect()
    }

    fn rule(&self, colour: Rgb, thickness: f32, space_above: f32) -> Strip {
        let ink = vec![Ink::Fill(
            Rect { min: Point::default(), max: point(self.room().x, thickness) },
            colour,
        )];
        Strip { space_above, height: thickness, ink, ..Strip::default() }
    }

    fn keep_together(&mut self, strips: impl IntoIterator<Item = Strip>) {
        self.strips
            .extend(strips.into_iter().map(|strip| Strip { keeps_with_next: true, ..strip }));
    }

    fn add(&mut self, node: Node) {
        match node {
            Node::Heading(level, runs) => {
                let (size, above) =
                    [(26.0, 20.0), (15.0, 20.0), (11.5, 12.0)][level.clamp(1, 3) - 1];
                let runs: Vec<Run> =
                    runs.into_iter().map(|run| Run { bold: true, ..run }).collect();
                self.keep_together(self.lines(&runs, size, 0.0, above, false));
                if level <= 2 {
                    self.keep_together([self.rule(
                        self.theme.board_edge,
                        if level == 1 { 2.0 } else { 0.6 },
                        1.0,
                    )]);
                }
            }
            Node::Paragraph { runs, depth, marker } => {
                let left = depth.min(DEEPEST_INDENT) as f32 * INDENT;
                let mut strips =
                    self.lines(&runs, BODY, left, if marker.is_some() { 3.5 } else { 7.0 }, false);
                if strips.is_empty() && marker.is_some() {
                    strips.push(Strip {
                        space_above: 3.5,
                        height: BODY * LEADING,
                        ..Strip::default()
                    });
                }
                if let Some((first, marker)) = strips.first_mut().zip(marker) {
                    let runs = vec![Run::plain(marker)];
                    first.ink.insert(
                        0,
                        Ink::Line {
                            at: point(left - 6.0 - runs_width(&runs, BODY), BODY * 1.05),
                            runs,
                            size: BODY,
                        },
                    );
                }
                self.strips.extend(strips);
            }
            Node::Code { text, depth } => self.add_code(&text, depth),
            Node::Table(rows) => self.add_table(&rows),
            Node::Figure { drawing, caption } => {
                let natural = drawing.size;
                let scale = (FIGURE_TEXT / drawing.text_size)
                    .clamp(0.26, 0.46)
                    .min(self.room().x / natural.x)
                    .min(self.room().y * 0.6 / natural.y);
                let area = Rect::centred(
                    point(self.room().x / 2.0, natural.y * scale / 2.0),
                    natural * scale,
                );
                let caption = self.lines(&caption, BODY * 0.9, 40.0, 2.0, true);
                let ink = vec![Ink::Figure(drawing.svg, area)];
                // The words that lead up to a figure stay with it.
                self.strips
                    .last_mut()
                    .into_iter()
                    .filter(|last| !last.ink.is_empty())
                    .for_each(|last| last.keeps_with_next = true);
                self.strips.push(Strip {
                    space_above: 10.0,
                    height: area.size().y,
                    ink,
                    keeps_with_next: true,
                    begins_page: false,
                });
                self.keep_together(caption);
                self.strips.push(Strip { height: 3.0, ..Strip::default() });
            }
            Node::PageBreak => self.strips.push(Strip { begins_page: true, ..Strip::default() }),
        }
    }

    /// A line that is too long for the page goes on in the next.
    fn add_code(&mut self, text: &str, depth: usize) {
        let left = depth.min(DEEPEST_INDENT) as f32 * INDENT;
        let columns = ((self.room().x - left) / (CODE * MONO_ADVANCE)) as usize;
        self.strips.push(Strip { height: 7.0, ..Strip::default() });
        for line in text.lines() {
            let characters = with_tabs_expanded(line);
            if characters.is_empty() {
                self.strips.push(Strip { height: CODE * LEADING, ..Strip::default() });
            }
            for piece in characters.chunks(columns) {
                let at = point(left, CODE * 1.05);
                let ink = vec![Ink::Code { text: piece.iter().collect(), at }];
                self.strips.push(Strip { height: CODE * LEADING, ink, ..Strip::default() });
            }
        }
    }

    /// A column gets room in step with the root of its longest cell, so that short ones are not squeezed.
    fn add_table(&mut self, rows: &[Vec<Vec<Run>>]) {
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let longest = |column: usize| {
            rows.iter()
                .filter_map(|row| row.get(column))
                .map(|cell| runs_width(cell, BODY))
                .fold(0.0, f32::max)
        };
        let shares: Vec<f32> = (0..columns)
            .map(|column| (longest(column) + 2.0 * CELL_PADDING).min(600.0).powf(0.75))
            .collect();
        let unit = self.room().x / shares.iter().sum::<f32>();
        for (index, row) in rows.iter().enumerate() {
            let mut lines: Vec<Strip> = Vec::new();
            let mut left = 0.0;
            for (cell, share) in row.iter().zip(&shares) {
                let cell: Vec<Run> = cell
                    .iter()
                    .map(|run| Run { bold: run.bold || index == 0, ..run.clone() })
                    .collect();
                for (line, runs) in
                    break_lines(&cell, BODY, (share * unit - 2.0 * CELL_PADDING).max(BODY * 1.5))
                        .into_iter()
                        .enumerate()
                {
                    lines.resize_with(lines.len().max(line + 1), || Strip {
                        height: BODY * LEADING,
                        ..Strip::default()
                    });
                    lines[line].ink.push(Ink::Line {
                        runs,
                        at: point(left + CELL_PADDING, BODY * 1.05),
                        size: BODY,
                    });
                }
                left += share * unit;
            }
            lines
                .first_mut()
                .into_iter()
                .for_each(|first| first.space_above = if index == 0 { 12.0 } else { 5.0 });
            self.keep_together(lines);
            let rule = if index == 0 {
                self.rule(self.theme.ink, 1.0, 4.0)
            } else {
                self.rule(self.theme.track_edge, 0.5, 5.0)
            };
            self.strips.push(Strip { keeps_with_next: index == 0, ..rule });
        }
        self.strips.last_mut().into_iter().for_each(|last| last.height += 5.0);
    }

    /// Each page's strips, with how far down they stand.
    fn paginate(&self) -> Vec<Vec<(f32, &Strip)>> {
        let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0.0);
        for group in self.strips.split_inclusive(|strip| !strip.keeps_with_next) {
            let whole: f32 = group.iter().map(|strip| strip.space_above + strip.height).sum();
            for (index, strip) in group.iter().enumerate() {
                // A group that is taller than a page breaks wherever it must.
                let needed = if index == 0 && whole <= self.room().y {
                    whole
                } else {
                    strip.space_above + strip.height
                };
                if used > 0.0 && (strip.begins_page || used + needed > self.room().y) {
                    pages.push(std::mem::take(&mut page));
                    used = 0.0;
                }
                let top = if used > 0.0 { used + strip.space_above } else { 0.0 };
                page.push((top, strip));
                used = top + strip.height;
            }
        }
        pages.extend((used > 0.0 || pages.is_empty()).then_some(page));
        pages
    }

    pub(crate) fn page_count(&self) -> usize {
        self.paginate().len()
    }

    fn sheet(&self, number: usize, strips: &[(f32, &Strip)]) -> Sheet {
        let whole = Rect { min: Point::default(), max: self.page };
        let (mut marks, mut figures): (Vec<El>, _) =
            (vec![rect(whole, 0.0).fill(self.theme.paper)], Vec::new());
        for (corner, ink) in strips.iter().flat_map(|(top, strip)| {
            strip.ink.iter().map(move |ink| (MARGIN + point(0.0, *top), ink))
        }) {
            let placed = |area: &Rect| Rect { min: area.min + corner, max: area.max + corner };
            match ink {
                Ink::Line { runs, at, size } => marks.push(draw_line(runs, *at + corner, *size)),
                Ink::Code { text, at } => marks.push(draw_code(text, *at + corner)),
                Ink::Fill(area, colour) => marks.push(rect(placed(area), 0.0).fill(*colour)),
                Ink::Figure(svg, area) => figures.push((svg.clone(), placed(area))),
            }
        }
        let folio = draw_line(
            &[Run::plain(number.to_string())],
            point(self.page.x / 2.0, self.page.y - MARGIN.y * 0.55),
            BODY * 0.85,
        );
        let text = el("svg")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .view_box(whole)
            .set("font-family", FAMILY)
            .fill(self.theme.ink);
        let text = text
            .children(marks)
            .child(folio.set("text-anchor", "middle").fill(self.theme.soft_ink));
        Sheet {
            size: self.page,
            layers: [(text.to_string(), whole)].into_iter().chain(figures).collect(),
        }
    }

    pub(crate) fn pdf(
        &self,
        title: &str,
        language: &str,
        page_done: &dyn Fn(),
    ) -> Result<Vec<u8>, CannotRender> {
        let pages = self.paginate();
        let sheets = pages.iter().enumerate().map(|(index, strips)| self.sheet(index + 1, strips));
        pdf(
            sheets,
            Metadata::new().title(title.to_owned()).language(language.to_owned()),
            page_done,
        )
    }
}

fn with_tabs_expanded(line: &str) -> Vec<char> {
    let mut characters = Vec::new();
    for c in line.chars() {
        if c == '\t' {
            characters.resize((characters.len() + 1).next_multiple_of(TAB_STOP), ' ');
        } else {
            characters.push(c);
        }
    }
    characters
}

/// `at` is on the baseline.
fn draw_code(text: &str, at: Point) -> El {
    let line = el("text").num("x", at.x).num("y", at.y).num("font-size", CODE);
    line.set("font-family", MONO_FAMILY).set("xml:space", "preserve").content(text)
}
