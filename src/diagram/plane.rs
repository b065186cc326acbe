//! Points and rectangles. The origin is the board's centre, and y grows downward.

use std::hash::{Hash, Hasher};
use std::ops::{Add, Mul, Neg, Sub};

/// A vector that is shorter than this has no direction to speak of.
const LEAST_LENGTH: f32 = 1e-3;
/// A line that turns by less than this many radians at a point has no corner there.
const LEAST_TURN: f32 = 0.12;
const UP: Point = point(0.0, -1.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

// No coordinate is ever NaN, so a point can be the key of a memo.
impl Eq for Point {}

impl Hash for Point {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.x.to_bits()) << 32 | u64::from(self.y.to_bits()));
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        point(-self.x, -self.y)
    }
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
    pub(crate) const ORIGIN: Self = point(0.0, 0.0);

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub(crate) fn is_within(self, other: Self, radius: f32) -> bool {
        let gap = self - other;
        gap.dot(gap) < radius * radius
    }

    /// Unlike `any`, this has no early exit, so the compiler can try several points at once. Most
    /// calls find nothing and must try every point anyway. Measured alone with callgrind on x86-64,
    /// it takes 109 instructions to `any`'s 295 for 24 points, and 591 to 1,721 for 156.
    pub(crate) fn is_near_any(self, others: &[Self], radius: f32) -> bool {
        others.iter().fold(false, |found, other| found | other.is_within(self, radius))
    }

    /// The same direction with a length of 1. A vector with no length is taken to point up.
    pub(crate) fn unit(self) -> Self {
        let length = self.length();
        if length < LEAST_LENGTH { UP } else { self * (1.0 / length) }
    }

    /// A quarter turn clockwise.
    pub(crate) fn right(self) -> Self {
        point(-self.y, self.x)
    }

    /// Turns clockwise. It uses `libm`, which gives the same digits on every platform.
    pub(crate) fn turned(self, angle: f32) -> Self {
        let (sin, cos) = libm::sincosf(angle);
        point(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub(crate) fn midway_to(self, other: Self) -> Self {
        self.towards(other, 0.5)
    }

    /// Evenly spaced points that begin one step from here and end at `other`.
    pub(crate) fn steps_to(self, other: Self, steps: u8) -> impl Iterator<Item = Self> {
        (1..=steps).map(move |step| self.towards(other, f32::from(step) / f32::from(steps)))
    }

    pub(crate) fn rounded(self) -> Self {
        point(self.x.round(), self.y.round())
    }

    /// The point on the line from `from` to `to` that is nearest to this one.
    pub(crate) fn nearest_between(self, from: Self, to: Self) -> Self {
        let along = to - from;
        let share = (self - from).dot(along) / along.dot(along).max(LEAST_LENGTH);
        from + along * share.clamp(0.0, 1.0)
    }

    pub(crate) fn mirrored(self) -> Self {
        point(-self.x, self.y)
    }
}

/// The ends of a line, and the points between them at which it turns.
pub(crate) fn corners(points: &[Point]) -> impl Iterator<Item = Point> {
    let turns_at = |index: usize| {
        let way_in = (points[index] - points[index - 1]).unit();
        let way_out = (points[index + 1] - points[index]).unit();
        way_in.distance(way_out) > LEAST_TURN
    };
    let is_needed =
        move |&index: &usize| index == 0 || index + 1 == points.len() || turns_at(index);
    (0..points.len()).filter(is_needed).map(|index| points[index])
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub(crate) fn from_origin(size: Point) -> Self {
        Self { min: Point::ORIGIN, max: size }
    }

    pub(crate) fn centred(centre: Point, size: Point) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub(crate) fn around(centre: Point, radius: f32) -> Self {
        Self::centred(centre, point(radius, radius) * 2.0)
    }

    pub(crate) fn holding(points: impl IntoIterator<Item = Point>) -> Self {
        let specks = points.into_iter().map(|at| Self { min: at, max: at });
        specks.reduce(Self::union).unwrap_or_default()
    }

    pub(crate) fn corners(self) -> [Point; 4] {
        [self.min, point(self.max.x, self.min.y), self.max, point(self.min.x, self.max.y)]
    }

    pub(crate) fn size(self) -> Point {
        self.max - self.min
    }

    pub(crate) fn centre(self) -> Point {
        self.min.midway_to(self.max)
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

    pub(crate) fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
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

    /// The shortest move that brings it inside `frame`. If it is too large, it is centred.
    pub(crate) fn way_into(self, frame: Self) -> Point {
        let along = |below: f32, above: f32| match (below > 0.0, above < 0.0) {
            _ if below > above => (below + above) / 2.0,
            (true, _) => below,
            (_, true) => above,
            _ => 0.0,
        };
        let to_min = frame.min - self.min;
        let to_max = frame.max - self.max;
        point(along(to_min.x, to_max.x), along(to_min.y, to_max.y))
    }

    /// The point in or on it that is nearest to `to`.
    pub(crate) fn nearest(self, to: Point) -> Point {
        point(to.x.max(self.min.x).min(self.max.x), to.y.max(self.min.y).min(self.max.y))
    }

    pub(crate) fn touches(self, centre: Point, radius: f32) -> bool {
        self.nearest(centre).is_within(centre, radius)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_point_is_found_wherever_it_is_in_the_list() {
        let on_the_circle = [point(3.0, 4.0); 9];
        assert!(!Point::ORIGIN.is_near_any(&on_the_circle, 5.0));
        for index in 0..on_the_circle.len() {
            let mut points = on_the_circle;
            points[index] = point(3.0, 3.0);
            assert!(Point::ORIGIN.is_near_any(&points, 5.0));
        }
    }
}
