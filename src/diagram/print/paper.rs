//! The size of a page, and how pages go on sheets.

use std::ops::RangeInclusive;

use crate::diagram::plane::{Point, point};

const POINTS_AN_INCH: f32 = 72.0;
const POINTS_A_MILLIMETRE: f32 = POINTS_AN_INCH / 25.4;
const UNITS: [(&str, f32); 3] =
    [("mm", POINTS_A_MILLIMETRE), ("cm", 10.0 * POINTS_A_MILLIMETRE), ("in", POINTS_AN_INCH)];

const LETTER: Point = point(612.0, 792.0);
const HALF_LETTER: Point = point(396.0, 612.0);
const NAMED: [(&str, Point); 6] = [
    ("letter", LETTER),
    ("carta", LETTER),
    ("half-letter", HALF_LETTER),
    ("media-carta", HALF_LETTER),
    ("a4", point(210.0 * POINTS_A_MILLIMETRE, 297.0 * POINTS_A_MILLIMETRE)),
    ("a5", point(148.0 * POINTS_A_MILLIMETRE, 210.0 * POINTS_A_MILLIMETRE)),
];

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
        let name = name.to_lowercase().replace(' ', "").replace(',', ".");
        if let Some(&(_, size)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Some(Self { size });
        }
        let (sides, unit) =
            UNITS.iter().find_map(|&(sign, unit)| Some((name.strip_suffix(sign)?, unit)))?;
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
