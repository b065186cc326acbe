//! The centre line of an arrow, and the shaft and the head that follow it.

use super::element::Path;
use super::geometry::{BAND_RADIUS, MARBLE_RADIUS};
use super::plane::{Point, PointKey};

const CURVE_SAMPLES: u8 = 24;
/// This many halvings find a point on a curve to within about a tenth of a unit.
const BISECTIONS: usize = 14;
/// Each wing of an arrowhead is this share of the head's length.
const WING_SPREAD: f32 = 0.78;
const THIN_HEAD_LENGTH: f32 = 9.0;
/// An arrow beside the track runs this far from the middles of the holes.
const BESIDE_TRACK: f32 = BAND_RADIUS + 7.0;
/// A single step passes no hole to run beside, so it bows out to the same side instead.
const SINGLE_STEP_BOW: f32 = -30.0;

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
struct Curve {
    from: Point,
    control: Point,
    to: Point,
}

impl Curve {
    fn reversed(self) -> Self {
        Self { from: self.to, control: self.control, to: self.from }
    }

    /// The point that lies `share` of the way along.
    fn at(self, share: f32) -> Point {
        self.control_between(share, share)
    }

    /// The control point of the piece that lies between two shares of the way.
    fn control_between(self, first: f32, last: f32) -> Point {
        let on_first_leg = self.from.towards(self.control, first);
        let on_second_leg = self.control.towards(self.to, first);
        on_first_leg.towards(on_second_leg, last)
    }

    /// How far along the point lies that is `gap` from the end.
    fn share_before_end(self, gap: f32) -> f32 {
        let mut far = 0.0;
        let mut near = 1.0;
        for _ in 0..BISECTIONS {
            let middle = (far + near) / 2.0;
            if self.at(middle).distance(self.to) > gap {
                far = middle;
            } else {
                near = middle;
            }
        }
        far
    }

    fn shaft(self, start_gap: f32, end_gap: f32) -> Path {
        let backward = self.reversed();
        let first_from_end = backward.share_before_end(start_gap);
        let last = self.share_before_end(end_gap);
        let control = self.control_between(1.0 - first_from_end, last);
        Path::default().to('M', &[backward.at(first_from_end)]).to('Q', &[control, self.at(last)])
    }
}

/// Together with its route, this tells a trace from any other.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct TraceKey {
    start: PointKey,
    control: Option<PointKey>,
    end: PointKey,
}

/// A shaft's centre line, from the middle of one hole to the middle of another.
#[derive(Clone, Debug)]
pub(super) struct Trace {
    /// These are the holes of a walk, or samples of a curve. There is at least one.
    pub points: Vec<Point>,
    /// Only a curve has a control point.
    control: Option<Point>,
}

impl Trace {
    pub(super) fn through(points: Vec<Point>) -> Self {
        Self { points, control: None }
    }

    /// The middle of the curve lies `bow` to the right of the straight line.
    pub(super) fn curve(from: Point, to: Point, bow: f32) -> Self {
        let control = from.midway_to(to) + (to - from).unit().right() * (2.0 * bow);
        let curve = Curve { from, control, to };
        let sample = |step: u8| curve.at(f32::from(step) / f32::from(CURVE_SAMPLES));
        Self { points: (0..=CURVE_SAMPLES).map(sample).collect(), control: Some(control) }
    }

    pub(super) fn start(&self) -> Point {
        self.points[0]
    }

    pub(super) fn end(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// The points between the start and the end.
    pub(super) fn inner_points(&self) -> &[Point] {
        match self.points.as_slice() {
            [_, inner @ .., _] => inner,
            _ => &[],
        }
    }

    pub(super) fn is_curve(&self) -> bool {
        self.control.is_some()
    }

    fn as_curve(&self) -> Option<Curve> {
        Some(Curve { from: self.start(), control: self.control?, to: self.end() })
    }

    pub(super) fn key(&self) -> TraceKey {
        let control = self.control.map(Point::key);
        TraceKey { start: self.start().key(), control, end: self.end().key() }
    }

    pub(super) fn reversed(&self) -> Self {
        Self { points: self.points.iter().rev().copied().collect(), control: self.control }
    }

    fn before_end(&self, gap: f32) -> Point {
        if let Some(curve) = self.as_curve() {
            return curve.at(curve.share_before_end(gap));
        }
        let last_but_one = self.points[self.points.len().saturating_sub(2)];
        self.end() + (last_but_one - self.end()).unit() * gap
    }

    /// The line, stopping short of each end.
    pub(super) fn shaft(&self, start_gap: f32, end_gap: f32) -> Path {
        if let Some(curve) = self.as_curve() {
            return curve.shaft(start_gap, end_gap);
        }
        let from = self.reversed().before_end(start_gap);
        let to = self.before_end(end_gap);
        Path::default().through(&[&[from], self.inner_points(), &[to]].concat())
    }

    /// The corners of an arrowhead that points at the end from `gap` away.
    pub(super) fn head(&self, gap: f32, length: f32) -> [Point; 3] {
        let tip = self.before_end(gap);
        let base = self.before_end(gap + length);
        let wing = (tip - base).unit().right() * (length * WING_SPREAD);
        [base + wing, tip, base - wing]
    }

    /// A walk moved aside, so that it runs along the holes and turns in only at its ends.
    pub(super) fn beside_track(&self) -> Self {
        if self.inner_points().is_empty() {
            return Self::curve(self.start(), self.end(), SINGLE_STEP_BOW);
        }
        let mut points = self.points.clone();
        for (aside, three) in points[1..].iter_mut().zip(self.points.windows(3)) {
            *aside = moved_aside(three[0], three[1], three[2]);
        }
        Self::through(points)
    }

    /// The shaft and an open head, as one stroke.
    pub(super) fn thin_arrow(&self) -> Path {
        let head = self.head(MARBLE_RADIUS, THIN_HEAD_LENGTH);
        self.shaft(MARBLE_RADIUS, MARBLE_RADIUS).through(&head)
    }
}

/// The point to the left of `hole`, for a walk that goes from `previous` to `next`.
fn moved_aside(previous: Point, hole: Point, next: Point) -> Point {
    let right_before = (hole - previous).unit().right();
    let right_after = (next - hole).unit().right();
    (hole - (right_before + right_after).unit() * BESIDE_TRACK).rounded()
}
