//! Sets painted panels on a page, with their heading and captions, as one SVG document.

use std::sync::LazyLock;

use super::captions::{Captions, Heading};
use super::element::{
    el, escaped, group, numbers, picture_document, scaling, translation, view_box,
};
use super::geometry::PITCH;
use super::picture::Picture;
use super::plane::{Point, Rect, point};
use super::stencil::{GAPS, Stencil, transformed};
use super::theme::Theme;

// These measures are multiples of the captions' size.
pub(super) const MARGIN_WITH_TITLE: f32 = 1.2;
const MARGIN_WITHOUT_TITLE: f32 = 0.5;
const BETWEEN_PANELS: f32 = 1.5;

/// A theme's text size is in hundredths of the frame's width. This is a little over 100, so that
/// the captions keep the labels' size unless the frame has grown by more than a twentieth.
const CAPTION_SIZE_DIVISOR: f32 = 105.0;
/// The paper reaches past the page, so that rounding leaves no bare edge.
const PAPER_BLEED: f32 = 1.0;

static DOCUMENT: LazyLock<Stencil> = LazyLock::new(|| {
    let [view_box, width, height, title, description, head, panels] = GAPS;
    let root = picture_document(view_box, title, description);
    Stencil::of(&root.set("width", width).set("height", height).fragments([head, panels]))
});

static PANEL: LazyLock<Stencil> = LazyLock::new(|| {
    let [transform, content, captions, ..] = GAPS;
    Stencil::of(&group("panel").set("transform", transform).fragments([content, captions]))
});

static PAPER: LazyLock<Stencil> = LazyLock::new(|| {
    let [x, y, width, height, colour, ..] = GAPS;
    let paper = el("rect").set("x", x).set("y", y).set("width", width).set("height", height);
    Stencil::of(&paper.set("fill", colour))
});

/// How a picture is made ready for somebody else's page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct PageStyle {
    pub is_transparent: bool,
    /// The millimetres from one hole to the next. With none, a picture has no size on paper.
    pub scale: Option<f32>,
    /// Whether to leave out all the words that lie outside the frame.
    pub omits_captions: bool,
}

/// A finished picture.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub svg: String,
    pub(super) size: Point,
    pub(super) text_size: f32,
}

impl Drawing {
    /// The width at which its labels are as large as the text round it.
    pub(crate) fn width_in_text_sizes(&self) -> f32 {
        self.size.x / self.text_size
    }
}

pub(super) struct Panel<'a> {
    pub picture: &'a Picture,
    /// All that is inside the frame.
    pub content: String,
    pub frame: Rect,
    pub text_size: f32,
}

impl Panel<'_> {
    /// A zoom beside a whole board grows until their labels are equally large.
    fn enlarged_to(self, text_size: f32) -> Self {
        if self.text_size == text_size {
            return self;
        }
        let scale = (text_size / self.text_size * 100.0).round() / 100.0;
        let frame = Rect { min: self.frame.min * scale, max: self.frame.max * scale };
        let content = transformed("enlarged", &scaling(Point::ORIGIN, scale), &self.content);
        Self { content, frame, text_size, ..self }
    }
}

/// How many of a figure's panels stand side by side.
pub(crate) fn panels_a_row(panels: usize) -> usize {
    if panels.is_multiple_of(3) { 3 } else { 2 }
}

/// The letter of the panel at `index`, if its figure has several.
pub(crate) fn panel_letter(index: usize, panels: usize) -> Option<char> {
    ('a'..='z').nth(index).filter(|_| panels > 1)
}

pub(super) struct Page<'a> {
    pub theme: &'a Theme,
    pub style: PageStyle,
}

impl Page<'_> {
    /// The first panel's picture gives the page its name and its heading.
    pub(super) fn draw(&self, panels: Vec<Panel<'_>>) -> Drawing {
        let text_size = panels.iter().map(|panel| panel.text_size).fold(0.0, f32::max);
        let panels: Vec<Panel<'_>> =
            panels.into_iter().map(|panel| panel.enlarged_to(text_size)).collect();
        let sizes = panels.iter().map(|panel| self.caption_size(panel.frame, panel.text_size));
        let size = sizes.fold(0.0, f32::max);
        let blank = Picture::default();
        let first = panels.first().map_or(&blank, |panel| panel.picture);
        let descriptions = panels.iter().map(|panel| panel.picture.description.as_str());
        let description = descriptions.collect::<Vec<_>>().join("\n");

        let (panels, mut content) = self.in_rows(panels, size);
        let heading = Heading::draw(self.theme, first, content, size);
        let heading = heading.filter(|_| !self.style.omits_captions);
        let mut margin = MARGIN_WITHOUT_TITLE;
        if let Some(heading) = &heading {
            content.min.y = heading.top;
            margin = MARGIN_WITH_TITLE;
        }
        let page = content.grown(size * margin);

        let heading = heading.as_ref().map_or("", |heading| &heading.markup);
        let head = self.paper(page) + heading;
        let [width, height] = [page.size().x, page.size().y].map(|length| self.length(length));
        let [title, description] = [&first.name, &description].map(|text| escaped(text));
        let svg = DOCUMENT.filled(&[
            &view_box(page),
            &width,
            &height,
            &title,
            &description,
            &head,
            &panels,
        ]);
        Drawing { svg, size: page.size(), text_size }
    }

    pub(super) fn paper(&self, page: Rect) -> String {
        if self.style.is_transparent {
            return String::new();
        }
        let paper = page.grown(PAPER_BLEED);
        let measures = [paper.min.x, paper.min.y, paper.size().x, paper.size().y];
        let [x, y, width, height] = measures.map(|measure| numbers(&[measure]));
        PAPER.filled(&[&x, &y, &width, &height, &self.theme.paper.hex()])
    }

    pub(super) fn caption_size(&self, frame: Rect, text_size: f32) -> f32 {
        if self.style.scale.is_some() {
            return text_size;
        }
        text_size.max(frame.size().x * self.theme.text_size / CAPTION_SIZE_DIVISOR)
    }

    fn length(&self, length: f32) -> String {
        match self.style.scale {
            Some(scale) => format!("{:.3}mm", length * scale / PITCH),
            None => numbers(&[length]),
        }
    }

    /// The panels with their captions, and the room that they take. The first keeps its own
    /// coordinates, and the frames of a row stand on one line.
    fn in_rows(&self, mut panels: Vec<Panel<'_>>, size: f32) -> (String, Rect) {
        let count = panels.len();
        let per_row = panels_a_row(count);
        let gap = size * BETWEEN_PANELS;
        let mut whole = panels.first().map_or(Rect::default(), |panel| panel.frame);
        let mut markup = String::new();
        let mut index = 0;
        while !panels.is_empty() {
            let row: Vec<Panel<'_>> = panels.drain(..per_row.min(panels.len())).collect();
            let height = row.iter().map(|panel| panel.frame.size().y).fold(0.0, f32::max);
            let below = if index == 0 { 0.0 } else { gap + height };
            let mut foot = point(whole.min.x, whole.max.y + below);
            for panel in row {
                let frame = panel.frame;
                let shift = foot - point(frame.min.x, frame.max.y);
                let letter = panel_letter(index, count);
                let Captions { markup: captions, bottom } = self.captions(&panel, letter, size);
                PANEL.fill(&mut markup, &[&translation(shift), &panel.content, &captions]);
                index += 1;
                whole = whole.union(Rect { max: point(frame.max.x, bottom), ..frame }.moved(shift));
                foot.x += frame.size().x + gap;
            }
        }
        (markup, whole)
    }

    fn captions(&self, panel: &Panel<'_>, letter: Option<char>, size: f32) -> Captions {
        if self.style.omits_captions {
            return Captions::draw(self.theme, &[], None, panel.frame, size);
        }
        Captions::draw(self.theme, &panel.picture.captions, letter, panel.frame, size)
    }
}
