//! The size of a page, and how pages go on sheets.

use std::ops::RangeInclusive;

use crate::diagram::plane::{Point, point};

const POINTS_AN_INCH: f32 = 72.0;
pub(super) const POINTS_A_MILLIMETRE: f32 = POINTS_AN_INCH / 25.4;
const UNITS: [(&str, f32); 3] =
    [("mm", POINTS_A_MILLIMETRE), ("cm", 10.0 * POINTS_A_MILLIMETRE), ("in", POINTS_AN_INCH)];

const LETTER: Point = point(612.0, 792.0);
const HALF_LETTER: Point = point(396.0, 612.0);
const A4: Point = point(210.0 * POINTS_A_MILLIMETRE, 297.0 * POINTS_A_MILLIMETRE);
const A5: Point = point(148.0 * POINTS_A_MILLIMETRE, 210.0 * POINTS_A_MILLIMETRE);
const NAMED: [(&str, Point); 6] = [
    ("letter", LETTER),
    ("carta", LETTER),
    ("half-letter", HALF_LETTER),
    ("media-carta", HALF_LETTER),
    ("a4", A4),
    ("a5", A5),
];

fn tidied(text: &str) -> String {
    text.to_lowercase().replace(' ', "").replace(',', ".")
}

/// What stands before a unit, and that unit in points.
fn without_unit(text: &str) -> Option<(&str, f32)> {
    UNITS.iter().find_map(|&(sign, unit)| Some((text.strip_suffix(sign)?, unit)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Paper {
    pub(super) size: Point,
}

impl Paper {
    /// The lengths that a side may have, in millimetres. A smaller page has no room for a figure.
    pub const SIDES: RangeInclusive<f32> = 90.0..=1000.0;

    /// Reads a name such as `a5`, or a size such as `148x210mm`.
    pub fn named(name: &str) -> Option<Self> {
        let name = tidied(name);
        if let Some(&(_, size)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Some(Self { size });
        }
        let (sides, unit) = without_unit(&name)?;
        let (width, height) = sides.split_once(['x', '×'])?;
        Some(Self { size: point(width.parse().ok()?, height.parse().ok()?) * unit })
    }

    pub fn is_usable(self) -> bool {
        let millimetres = (self.size * (1.0 / POINTS_A_MILLIMETRE)).rounded();
        Self::SIDES.contains(&millimetres.x) && Self::SIDES.contains(&millimetres.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Sheets {
    OneEach,
    /// Two pages to each side of a sheet, in the order that folding puts right.
    Booklet,
}

impl Sheets {
    pub const PAGES_WHEN_FOLDED: usize = 4;
}

/// How far the colours reach beyond where a sheet is cut.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Bleed {
    pub(super) points: f32,
}

impl Bleed {
    pub const MOST_MILLIMETRES: f32 = 20.0;

    /// Reads such as `3mm` or `0.125in`. A bare number is millimetres.
    pub fn named(text: &str) -> Option<Self> {
        let text = tidied(text);
        let (number, unit) = without_unit(&text).unwrap_or((&text, POINTS_A_MILLIMETRE));
        let points = number.parse::<f32>().ok()? * unit;
        (0.0..=Self::MOST_MILLIMETRES * POINTS_A_MILLIMETRE)
            .contains(&points)
            .then_some(Self { points })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Printing {
    pub paper: Paper,
    pub sheets: Sheets,
    /// With one, each sheet also has crop marks.
    pub bleed: Option<Bleed>,
    /// The text is set larger or smaller, so as to fill just so many.
    pub pages: Option<usize>,
}

impl Printing {
    /// A5 is half a millimetre narrower than half of the A4 sheet that a booklet is folded from.
    #[cfg(feature = "pdf")]
    pub(super) fn page_size(self) -> Point {
        let is_folded_a4 = self.sheets == Sheets::Booklet && self.paper.size == A5;
        if is_folded_a4 { point(A4.y / 2.0, A4.x) } else { self.paper.size }
    }
}
