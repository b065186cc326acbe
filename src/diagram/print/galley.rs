//! Sets a document as one long column of strips, before it is cut into pages.

use super::document::{Figure, Node, Run};
use super::rich_text::{in_bold, runs_width};
use super::setter::{BODY_SIZE, LEADING, Setter, TextStyle, line, rule};
use super::strip::{Block, Ink, Mark, Opening, Strip, stacked};
use super::structure::{ElementId, Role};
use crate::diagram::plane::{Point, point};

/// The size of a heading of each level, and the space above it.
const HEADINGS: [(f32, f32); 4] = [(22.0, 16.0), (14.0, 12.0), (11.5, 9.0), (BODY_SIZE, 8.0)];
const CODE_SIZE: f32 = 9.0;
/// The width of each character of the font for code, in ems.
const MONO_ADVANCE: f32 = 0.6021;
const TAB_STOP: usize = 4;
const INDENT: f32 = 18.0;
/// However deep a list is, its text keeps this share of the width.
const LEAST_TEXT_SHARE: f32 = 0.4;
const MARKER_GAP: f32 = 5.0;

const ABOVE_PARAGRAPH: f32 = 5.0;
const ABOVE_LIST_ITEM: f32 = 3.0;
/// A child's handwriting needs this much.
const WRITING_LINE_HEIGHT: f32 = 23.0;
const WRITING_LINE_THICKNESS: f32 = 0.5;

/// Text that is higher than this share of a page does not stand beside its figure, but above it.
const HIGHEST_BESIDE_FIGURE: f32 = 0.6;
/// Footnotes that are higher than this share follow their line, since its page could not hold them.
const HIGHEST_NOTES: f32 = 0.35;

/// `page` is the size of the paper.
pub(super) fn set(nodes: &[Node], setter: &mut Setter<'_>, page: Point) -> Vec<Strip> {
    let width = setter.room.x;
    let most_for_notes = setter.room.y * HIGHEST_NOTES;
    let mut strips = Vec::new();
    for mut strip in (Galley { setter, page, width, strips: Vec::new(), list: None }).set(nodes) {
        let long_notes =
            (strip.notes.height > most_for_notes).then(|| std::mem::take(&mut strip.notes));
        strips.push(strip);
        strips.extend(long_notes.iter().flat_map(cut_into_lines));
    }
    strips
}

/// A strip for each baseline of a block of text.
fn cut_into_lines(block: &Block) -> Vec<Strip> {
    let foot = |ink: &Ink| match ink.mark {
        Mark::Text { at, .. } | Mark::Code { at, .. } => at.y,
        Mark::Fill(area, _) | Mark::Picture(_, area) => area.max.y,
    };
    let mut strips = Vec::new();
    let mut top = 0.0;
    for line in block.ink.chunk_by(|one, next| foot(next) - foot(one) < BODY_SIZE / 2.0) {
        let bottom = line.iter().map(foot).fold(top, f32::max);
        let ink = line.iter().map(|ink| ink.moved(point(0.0, -top))).collect();
        strips.push(Strip::of(Block { height: bottom - top, ink }, 0.0));
        top = bottom;
    }
    strips
}

struct Galley<'s, 'a> {
    setter: &'s mut Setter<'a>,
    page: Point,
    width: f32,
    strips: Vec<Strip>,
    /// The list that the latest paragraph is in.
    list: Option<ElementId>,
}

impl Galley<'_, '_> {
    fn set(mut self, nodes: &[Node]) -> Vec<Strip> {
        for node in nodes {
            if !matches!(node, Node::Paragraph { depth: 1.., .. }) {
                self.list = None;
            }
            self.add(node);
        }
        self.strips
    }

    fn add(&mut self, node: &Node) {
        match node {
            Node::Heading(level, runs) => self.add_heading(*level, runs),
            Node::Paragraph { runs, depth, marker } => {
                self.add_paragraph(runs, *depth, marker.as_deref())
            }
            Node::Postscript(runs) => {
                self.keep_with_next();
                self.add_paragraph(runs, 0, None);
            }
            Node::Code { text, depth } => self.add_code(text, *depth),
            Node::Table(rows) => {
                let strips = self.setter.table(rows, self.width);
                self.strips.extend(strips);
            }
            Node::Figures { row, share } => self.add_figures(row, *share),
            Node::Aside { text, figure, share } => self.add_aside(text, figure, *share),
            Node::WritingLine => self.add_writing_line(),
            Node::PageBreak => self.open(Opening::Page),
            Node::BackCover => self.open(Opening::BackCover),
            Node::Banner(cover) => {
                let strip = self.setter.banner(cover, self.page);
                self.strips.push(strip);
            }
            Node::Cover(cover) => {
                let strip = self.setter.cover(cover, self.page);
                self.strips.push(strip);
                self.open(Opening::Page);
            }
        }
    }

    fn open(&mut self, opening: Opening) {
        self.strips.push(Strip { opens: Some(opening), ..Strip::default() });
    }

    fn keep_with_next(&mut self) {
        if let Some(last) = self.strips.last_mut() {
            last.keeps_with_next = true;
        }
    }

    fn indent_at(&self, depth: usize) -> f32 {
        (depth as f32 * INDENT).min(self.width * (1.0 - LEAST_TEXT_SHARE))
    }

    fn add_heading(&mut self, level: usize, runs: &[Run]) {
        let (size, space_above) = HEADINGS[level.clamp(1, HEADINGS.len()) - 1];
        let style = TextStyle {
            font: self.setter.font(size),
            space_above,
            colour: self.setter.theme.heading,
            ..self.setter.body(self.width)
        };
        let element =
            self.setter.structure.add(Role::Heading { level, text: Run::text_of(runs) }, None);
        for strip in self.setter.lines(&in_bold(runs), style, element) {
            self.strips.push(Strip { keeps_with_next: true, ..strip });
        }
    }

    fn add_paragraph(&mut self, runs: &[Run], depth: usize, marker: Option<&str>) {
        let style = TextStyle {
            space_above: ABOVE_PARAGRAPH,
            left: self.indent_at(depth),
            ..self.setter.body(self.width)
        };
        let Some(marker) = marker else {
            let element = self.setter.structure.add(Role::Paragraph, None);
            self.list = None;
            let lines = self.setter.lines(runs, style, element);
            return self.strips.extend(lines);
        };
        let structure = &mut self.setter.structure;
        let list = *self.list.get_or_insert_with(|| structure.add(Role::List, None));
        let item = Some(structure.add(Role::Item, Some(list)));
        let [marker_element, body] =
            [Role::Marker, Role::ItemBody].map(|role| structure.add(role, item));

        let mut strips =
            self.setter.lines(runs, TextStyle { space_above: ABOVE_LIST_ITEM, ..style }, body);
        // An item with no text still shows its marker.
        if strips.is_empty() {
            strips.push(Strip::of(Block::default(), ABOVE_LIST_ITEM));
        }
        let marker = [Run::plain(marker)];
        let left = style.left - MARKER_GAP - runs_width(&marker, style.font);
        let marker = line(&marker, TextStyle { left, ..style }, Some(marker_element));
        let first = &mut strips[0].block;
        first.add(&marker, point(0.0, (first.height - marker.height).max(0.0) / 2.0));
        self.strips.extend(strips);
    }

    fn add_figures(&mut self, row: &[Figure], share: Option<f32>) {
        // The words that lead up to a figure stay with it.
        if self.strips.last().is_some_and(|last| last.block.height < 2.0 * BODY_SIZE * LEADING) {
            self.keep_with_next();
        }
        let strip = self.setter.figures(row, share, self.width);
        self.strips.push(strip);
    }

    fn add_aside(&mut self, text: &[Node], figure: &Figure, share: Option<f32>) {
        let page = self.page;
        let width = self.setter.beside_figure(share);
        let elements_before = self.setter.structure.len();
        let column =
            Galley { setter: self.setter, page, width, strips: Vec::new(), list: None }.set(text);
        let beside = stacked(&column);
        if beside.block.height <= self.setter.room.y * HIGHEST_BESIDE_FIGURE {
            let strip = self.setter.aside(beside, figure, share);
            return self.strips.push(strip);
        }
        self.setter.structure.truncate(elements_before);
        for node in text {
            self.add(node);
        }
        self.add_figures(std::slice::from_ref(figure), share);
    }

    /// It stays with its question.
    fn add_writing_line(&mut self) {
        self.keep_with_next();
        let mut strip = Strip::blank(WRITING_LINE_HEIGHT);
        strip
            .block
            .add_below(&rule(self.width, WRITING_LINE_THICKNESS, self.setter.theme.soft_ink), 0.0);
        self.strips.push(strip);
    }

    /// A line that is too long for the page goes on in the next.
    fn add_code(&mut self, text: &str, depth: usize) {
        let indent = self.indent_at(depth);
        let columns = ((self.width - indent) / (CODE_SIZE * MONO_ADVANCE)).max(1.0) as usize;
        let element = Some(self.setter.structure.add(Role::Code, None));
        let colour = self.setter.theme.ink;
        self.strips.push(Strip::blank(ABOVE_PARAGRAPH));
        for line in text.lines() {
            let characters = with_tabs_expanded(line);
            if characters.is_empty() {
                self.strips.push(Strip::blank(CODE_SIZE * LEADING));
            }
            for piece in characters.chunks(columns) {
                let mark = Mark::Code {
                    text: piece.iter().collect(),
                    size: CODE_SIZE,
                    colour,
                    at: point(indent, CODE_SIZE),
                };
                let block = Block { height: CODE_SIZE * LEADING, ink: vec![Ink { mark, element }] };
                self.strips.push(Strip::of(block, 0.0));
            }
        }
    }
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
