//! Sets figures with their captions: in a row, or beside their text.

use super::document::Figure;
use super::setter::{BODY_SIZE, Setter, TextStyle};
use super::strip::{Block, Ink, Mark, Strip, stacked};
use super::structure::{ElementId, Role};
use crate::diagram::page::Drawing;
use crate::diagram::plane::{Point, Rect, point};

const ABOVE_FIGURE: f32 = 5.0;
const BELOW_CAPTION: f32 = 3.0;
const CAPTION_SIZE: f32 = BODY_SIZE * 0.86;
/// A caption keeps this far from the sides of its column.
const CAPTION_MARGIN: f32 = 5.0;
const WIDEST_CAPTION: f32 = 380.0;

/// A figure is scaled so that its labels come out this large, within the limits below.
const LABEL_SIZE: f32 = 8.0;
const LEAST_SCALE: f32 = 0.26;
const MOST_SCALE: f32 = 0.46;
/// A figure takes at most this share of a page's height.
const TALLEST: f32 = 0.55;
/// One that has been given a size may take this share.
const TALLEST_SIZED: f32 = 0.8;
/// Rather than leave much of a page empty, figures shrink to these shares of their size.
const TIGHTER: [f32; 3] = [0.88, 0.76, 0.62];

/// A figure beside its text is this high, so that a page of letter paper holds three.
const ASIDE_HEIGHT: f32 = 170.0;
/// Its column takes this share of the width.
const ASIDE_SHARE: f32 = 0.47;
const ASIDE_GUTTER: f32 = 10.0;
const TIGHTER_ASIDE: [f32; 2] = [0.92, 0.84];

/// A figure whose caption has been set in a column, and which has yet to get its size.
struct Captioned<'a> {
    figure: &'a Figure,
    element: ElementId,
    caption: Strip,
    /// The middle of its column.
    middle: f32,
}

impl Captioned<'_> {
    /// The picture stands in the middle of `height`, and the caption under that.
    fn block(&self, size: Point, height: f32) -> Block {
        let area = Rect::centred(point(self.middle, height / 2.0), size);
        let picture = Ink {
            mark: Mark::Picture(self.figure.drawing.clone(), area),
            element: Some(self.element),
        };
        let mut block = Block { height, ink: vec![picture] };
        block.add_below(&self.caption.block, 0.0);
        block.height += BELOW_CAPTION;
        block
    }
}

impl Setter<'_> {
    fn captioned<'a>(&mut self, figure: &'a Figure, middle: f32, width: f32) -> Captioned<'a> {
        let element =
            self.structure.add(Role::Figure { description: figure.description.clone() }, None);
        let reach = (width.min(WIDEST_CAPTION) / 2.0 - CAPTION_MARGIN).max(CAPTION_SIZE);
        let style = TextStyle {
            font: self.font(CAPTION_SIZE),
            left: middle - reach,
            is_centred: true,
            ..self.body(middle + reach)
        };
        let caption_element = self.structure.add(Role::Caption, None);
        let caption = stacked(&self.lines(&figure.caption, style, caption_element));
        Captioned { figure, element, caption, middle }
    }

    /// How large a figure's labels come out in a column, with or without the author's word on it.
    fn label_size(&self, drawing: &Drawing, column: f32, is_sized: bool) -> f32 {
        let natural = (LABEL_SIZE / drawing.text_size).clamp(LEAST_SCALE, MOST_SCALE);
        let (wanted, tallest) =
            if is_sized { (f32::INFINITY, TALLEST_SIZED) } else { (natural, TALLEST) };
        let scale = wanted.min(column / drawing.size.x).min(self.room.y * tallest / drawing.size.y);
        scale * drawing.text_size
    }

    pub(super) fn figures(&mut self, row: &[Figure], share: Option<f32>, width: f32) -> Strip {
        let column = width / row.len() as f32;
        let picture_room = column * share.unwrap_or(1.0);
        // The labels of a row are all as large as those of its tightest figure.
        let label_sizes = row
            .iter()
            .map(|figure| self.label_size(&figure.drawing, picture_room, share.is_some()));
        let label_size = label_sizes.fold(f32::INFINITY, f32::min);
        let mut captioned = Vec::new();
        for (index, figure) in row.iter().enumerate() {
            captioned.push(self.captioned(figure, (index as f32 + 0.5) * column, column));
        }
        let block = |scale: f32| {
            let size_of =
                |drawing: &Drawing| drawing.size * (scale * label_size / drawing.text_size);
            let height = row.iter().map(|figure| size_of(&figure.drawing).y).fold(0.0, f32::max);
            let mut block = Block::default();
            for one in &captioned {
                block.add(&one.block(size_of(&one.figure.drawing), height), Point::ORIGIN);
            }
            block
        };
        let tighter = if share.is_some() { Vec::new() } else { TIGHTER.map(block).into() };
        Strip { tighter, ..Strip::of(block(1.0), ABOVE_FIGURE) }
    }

    /// The width that is left for the text beside a figure.
    pub(super) fn beside_figure(&self, share: Option<f32>) -> f32 {
        self.room.x * (1.0 - share.unwrap_or(ASIDE_SHARE)) - ASIDE_GUTTER
    }

    pub(super) fn aside(&mut self, text: Strip, figure: &Figure, share: Option<f32>) -> Strip {
        let column = self.room.x * share.unwrap_or(ASIDE_SHARE);
        let captioned = self.captioned(figure, self.room.x - column / 2.0, column);
        let natural = figure.drawing.size;
        let tallest = if share.is_some() { self.room.y * TALLEST_SIZED } else { ASIDE_HEIGHT };
        let size = natural * (column / natural.x).min(tallest / natural.y);
        let block = |scale: f32| {
            let mut block = text.block.clone();
            block.add(&captioned.block(size * scale, size.y * scale), Point::ORIGIN);
            block
        };
        let tighter = if share.is_some() { Vec::new() } else { TIGHTER_ASIDE.map(block).into() };
        Strip { block: block(1.0), tighter, ..text }
    }
}
