//! The lines of a scene: hops, leaps, arrows and leaders.

use super::shape::Tone;
use crate::diagram::plane::Point;

/// A cubic Bézier curve: its start, two control points and its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Curve(pub [Point; 4]);

impl Curve {
    pub(crate) fn straight(from: Point, to: Point) -> Self {
        Self([from, from, to, to])
    }

    /// The curve that heads for `apex` from both ends.
    pub(crate) fn arch(from: Point, apex: Point, to: Point) -> Self {
        const PULL: f32 = 2.0 / 3.0;
        Self([from, from.towards(apex, PULL), to.towards(apex, PULL), to])
    }

    pub(crate) fn rounded(self) -> Self {
        Self(self.0.map(Point::rounded))
    }

    /// The point that lies `share` of the way along.
    pub(crate) fn at(self, share: f32) -> Point {
        let [start, first, second, end] = self.0;
        let middle = first.towards(second, share);
        let early = start.towards(first, share).towards(middle, share);
        let late = middle.towards(second.towards(end, share), share);
        early.towards(late, share)
    }

    /// Points along it, about `spacing` apart, without its ends.
    pub(crate) fn samples(self, spacing: f32) -> impl Iterator<Item = Point> {
        let [start, first, second, end] = self.0;
        let length = start.distance(first) + first.distance(second) + second.distance(end);
        let steps = (length / spacing).ceil().max(2.0) as u16;
        (1..steps).map(move |step| self.at(f32::from(step) / f32::from(steps)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Head {
    pub tip: Point,
    /// The way from its tip back to its base, with a length of 1.
    pub back: Point,
}

impl Head {
    const LENGTH: f32 = 12.0;
    const HALF_WIDTH: f32 = 6.0;
    /// A disc of this radius round `centre` holds the whole head.
    pub(crate) const RADIUS: f32 = 7.5;

    pub(crate) fn centre(self) -> Point {
        self.tip + self.back * Self::RADIUS
    }

    /// A line ends here, a little inside the head, so that no gap shows and the tip stays sharp.
    pub(crate) fn neck(self) -> Point {
        self.tip + self.back * (Self::LENGTH - 2.0)
    }

    pub(crate) fn corners(self) -> [Point; 3] {
        let base = self.tip + self.back * Self::LENGTH;
        let wing = self.back.right() * Self::HALF_WIDTH;
        [base + wing, self.tip, base - wing]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pen {
    Hops,
    Leap,
    /// For a move that the picture is not about.
    Faint,
    /// For a refused move, and for a captured marble's way out.
    Dotted,
    /// The two moves of a comparison: one solid, and one in dashes.
    Bold,
    BoldDashes,
    /// A band along the holes of a move, under all else.
    Glow,
    /// For the arrows on the rim, which show which way play goes.
    Rim,
    /// For the line from a label to its spot.
    Leader,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stroke {
    pub pen: Pen,
    pub tone: Tone,
    pub curves: Vec<Curve>,
    pub head: Option<Head>,
}
