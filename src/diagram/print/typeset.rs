//! Cuts a document into pages, and draws each one. All measures are in points.

use std::mem::take;

use super::document::{Node, Paper};
use super::galley::{self, BODY_SIZE, CODE_SIZE, Ink, Strip};
use crate::diagram::element::{El, el, rect, svg_document, view_box};
use crate::diagram::font::MONO_FAMILY;

use super::rich_text::{Run, draw_line, runs_width};
use crate::diagram::export::CannotRender;
use crate::diagram::export::pdf::{Layer, Sheet, book};
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::theme::Theme;

const LETTER: Point = point(612.0, 792.0);
const A4: Point = point(595.28, 841.89);
const MARGIN: Point = point(72.0, 62.0);
const PAGE_NUMBER_SIZE: f32 = BODY_SIZE * 0.85;
/// The page number stands this far above the foot of the page.
const PAGE_NUMBER_RISE: f32 = MARGIN.y * 0.55;

/// A strip, and how far under its page's top margin it stands.
struct PlacedStrip<'a> {
    top: f32,
    strip: &'a Strip,
}

pub(crate) struct Typesetter<'a> {
    theme: &'a Theme,
    page_size: Point,
    /// This is the size of a page inside its margins.
    room: Point,
    strips: Vec<Strip>,
}

impl<'a> Typesetter<'a> {
    pub(crate) fn new(nodes: Vec<Node>, paper: Paper, theme: &'a Theme) -> Self {
        let page_size = match paper {
            Paper::Letter => LETTER,
            Paper::A4 => A4,
        };
        let room = page_size - MARGIN * 2.0;
        Self { theme, page_size, room, strips: galley::set(nodes, room, theme) }
    }

    fn paginate(&self) -> Vec<Vec<PlacedStrip<'_>>> {
        let mut pages = Vec::new();
        let mut page = Vec::new();
        let mut used = 0.0;
        for group in self.strips.split_inclusive(|strip| !strip.keeps_with_next) {
            let group_height: f32 = group.iter().map(Strip::height_with_space).sum();
            // A group that is taller than a page breaks wherever it must.
            let stays_whole = group_height <= self.room.y;
            for (index, strip) in group.iter().enumerate() {
                let speaks_for_group = stays_whole && index == 0;
                let needed =
                    if speaks_for_group { group_height } else { strip.height_with_space() };
                if used > 0.0 && (strip.begins_page || used + needed > self.room.y) {
                    pages.push(take(&mut page));
                    used = 0.0;
                }
                let top = if used > 0.0 { used + strip.space_above } else { 0.0 };
                page.push(PlacedStrip { top, strip });
                used = top + strip.height;
            }
        }
        if used > 0.0 || pages.is_empty() {
            pages.push(page);
        }
        pages
    }

    pub(crate) fn page_count(&self) -> usize {
        self.paginate().len()
    }

    fn page_number(&self, number: usize) -> El {
        let runs = [Run::plain(number.to_string())];
        let left = (self.page_size.x - runs_width(&runs, PAGE_NUMBER_SIZE)) / 2.0;
        let at = point(left, self.page_size.y - PAGE_NUMBER_RISE);
        draw_line(&runs, at, PAGE_NUMBER_SIZE).fill(self.theme.soft_ink)
    }

    /// All the text and rules make one layer, and each figure makes another above it.
    fn sheet(&self, number: usize, strips: &[PlacedStrip<'_>]) -> Sheet {
        let whole = Rect::from_origin(self.page_size);
        let mut marks = vec![rect(whole).fill(self.theme.paper)];
        let mut figures = Vec::new();
        for PlacedStrip { top, strip } in strips {
            let corner = MARGIN + point(0.0, *top);
            for ink in &strip.ink {
                match ink {
                    Ink::Line { runs, at, size } => {
                        marks.push(draw_line(runs, *at + corner, *size))
                    }
                    Ink::Code { text, at } => marks.push(draw_code(text, *at + corner)),
                    Ink::Fill(area, colour) => marks.push(rect(area.moved(corner)).fill(*colour)),
                    Ink::Figure(svg, area) => {
                        figures.push(Layer { svg: svg.clone(), area: area.moved(corner) });
                    }
                }
            }
        }
        marks.push(self.page_number(number));
        let text = svg_document(&view_box(whole)).fill(self.theme.ink).children(marks);
        let mut layers = vec![Layer { svg: text.to_string(), area: whole }];
        layers.extend(figures);
        Sheet { size: self.page_size, layers }
    }

    pub(crate) fn pdf(
        &self,
        title: &str,
        language: &str,
        page_done: &dyn Fn(),
    ) -> Result<Vec<u8>, CannotRender> {
        let pages = self.paginate();
        let sheets = (1..).zip(&pages).map(|(number, strips)| self.sheet(number, strips));
        book(sheets, title, language, page_done)
    }
}

/// `at` is on the baseline.
fn draw_code(text: &str, at: Point) -> El {
    let line = el("text").num("x", at.x).num("y", at.y).num("font-size", CODE_SIZE);
    line.set("font-family", MONO_FAMILY).set("xml:space", "preserve").content(text)
}
