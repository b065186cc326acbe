//! Points and rectangles. The origin is the board's centre, and y grows downward.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub(crate) fn is_within(self, other: Self, radius: f32) -> bool {
        let gap = self - other;
        gap.x * gap.x + gap.y * gap.y < radius * radius
    }

    /// It has no early exit, so that several points are tried at once.
    pub(crate) fn is_near_any(self, others: &[Self], radius: f32) -> bool {
        others.iter().fold(false, |found, other| found | other.is_within(self, radius))
    }

    /// Straight up if it has no length.
    pub(crate) fn unit(self) -> Self {
        let length = self.length();
        if length < 1e-3 { point(0.0, -1.0) } else { self * (1.0 / length) }
    }

    /// A quarter turn clockwise.
    pub(crate) fn right(self) -> Self {
        point(-self.y, self.x)
    }

    /// Clockwise. `libm` gives the same digits on every platform.
    pub(crate) fn turned(self, angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        point(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn rounded(self) -> Self {
        point(self.x.round(), self.y.round())
    }

    /// For a key, which a float cannot be.
    pub(crate) fn bits(self) -> [u32; 2] {
        [self.x.to_bits(), self.y.to_bits()]
    }

    pub(crate) fn mirrored(self) -> Self {
        point(-self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub(crate) fn centred(centre: Point, size: Point) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub(crate) fn around(centre: Point, radius: f32) -> Self {
        Self::centred(centre, point(radius, radius) * 2.0)
    }

    pub(crate) fn holding(points: impl IntoIterator<Item = Point>) -> Self {
        points
            .into_iter()
            .map(|at| Self { min: at, max: at })
            .reduce(Self::union)
            .unwrap_or_default()
    }

    pub(crate) fn bits(self) -> [[u32; 2]; 2] {
        [self.min.bits(), self.max.bits()]
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: point(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: point(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub(crate) fn grown(self, margin: f32) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The point in or on it that is nearest to `to`.
    pub(crate) fn nearest(self, to: Point) -> Point {
        point(to.x.max(self.min.x).min(self.max.x), to.y.max(self.min.y).min(self.max.y))
    }

    pub(crate) fn touches(self, centre: Point, radius: f32) -> bool {
        self.nearest(centre).is_within(centre, radius)
    }
}
