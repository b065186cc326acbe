//! Puts pages side by side on a sheet, with the bleed and the crop marks that a print shop asks for.

use super::layout::Layout;
use super::paper::{POINTS_A_MILLIMETRE, Sheets};
use super::strip::{Ink, Mark};
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::rgb::Rgb;

const MARK_LENGTH: f32 = 5.0 * POINTS_A_MILLIMETRE;
const MARK_WIDTH: f32 = 0.25;
/// However small the bleed is, a mark keeps this far from the cut.
const LEAST_MARK_GAP: f32 = 3.0 * POINTS_A_MILLIMETRE;
/// A ground that comes this near to the cut is meant to reach it.
const AT_EDGE: f32 = 0.5;

/// One side of a sheet.
pub(super) struct Sheet {
    pub size: Point,
    /// What is left of it once it is cut.
    pub trim: Rect,
    pub bleed: f32,
    /// The paper's colour and the crop marks.
    pub ground: Vec<Ink>,
    /// The index of each of its pages, and what is on that.
    pub pages: Vec<(usize, Vec<Ink>)>,
}

fn bled(ink: Ink, trim: Rect, bleed: f32) -> Ink {
    let Mark::Fill(area, colour) = ink.mark else { return ink };
    let outer = trim.grown(bleed);
    let side =
        |own: f32, cut: f32, beyond: f32| if (own - cut).abs() < AT_EDGE { beyond } else { own };
    let corner = |own: Point, cut: Point, beyond: Point| {
        point(side(own.x, cut.x, beyond.x), side(own.y, cut.y, beyond.y))
    };
    let area = Rect {
        min: corner(area.min, trim.min, outer.min),
        max: corner(area.max, trim.max, outer.max),
    };
    Ink::fill(area, colour)
}

/// Two at each corner, and a shorter one at each end of a fold.
fn crop_marks(trim: Rect, gap: f32, is_folded: bool) -> Vec<Ink> {
    let mark = |at: Point, outward: Point, length: f32| {
        let line = Rect::holding([at + outward * gap, at + outward * (gap + length)]);
        Ink::fill(line.grown(MARK_WIDTH / 2.0), Rgb::BLACK)
    };
    let mut marks = Vec::new();
    for corner in trim.corners() {
        let away = corner - trim.centre();
        let directions = [point(away.x.signum(), 0.0), point(0.0, away.y.signum())];
        marks.extend(directions.map(|outward| mark(corner, outward, MARK_LENGTH)));
    }
    if is_folded {
        let ends = [(trim.min.y, -1.0), (trim.max.y, 1.0)];
        marks.extend(
            ends.map(|(y, way)| {
                mark(point(trim.centre().x, y), point(0.0, way), MARK_LENGTH / 2.0)
            }),
        );
    }
    marks
}

impl Layout<'_> {
    /// A booklet's pages are in the order that folding puts right.
    pub(super) fn sheets(&self) -> Vec<Sheet> {
        let last = self.pages.len() - 1;
        let side = |index: usize| {
            if index.is_multiple_of(2) { [last - index, index] } else { [index, last - index] }
        };
        match self.printing.sheets {
            Sheets::OneEach => (0..=last).map(|index| self.sheet(&[index])).collect(),
            Sheets::Booklet => {
                (0..self.pages.len() / 2).map(|index| self.sheet(&side(index))).collect()
            }
        }
    }

    fn sheet(&self, indices: &[usize]) -> Sheet {
        let page = self.printing.page_size();
        let bleed = self.printing.bleed.map(|bleed| bleed.points);
        let gap = bleed.map(|bleed| bleed.max(LEAST_MARK_GAP));
        let margin = gap.map_or(0.0, |gap| gap + MARK_LENGTH);
        let bleed = bleed.unwrap_or(0.0);
        let trim = Rect::from_origin(point(page.x * indices.len() as f32, page.y))
            .moved(point(margin, margin));

        let mut ground = Vec::new();
        if self.theme.paper != Rgb::WHITE {
            ground.push(Ink::fill(trim.grown(bleed), self.theme.paper));
        }
        ground.extend(gap.into_iter().flat_map(|gap| crop_marks(trim, gap, indices.len() > 1)));
        let placed = |(column, &index): (usize, &usize)| {
            let shift = trim.min + point(page.x * column as f32, 0.0);
            (
                index,
                self.pages[index].iter().map(|ink| bled(ink.moved(shift), trim, bleed)).collect(),
            )
        };
        let pages = indices.iter().enumerate().map(placed).collect();
        Sheet { size: trim.grown(margin).size(), trim, bleed, ground, pages }
    }
}
