//! The curve of what does not go hole by hole: coming out, a swap, or an author's arrow.

use super::hops::{TIP_DISTANCE, is_clear};
use super::view::View;
use crate::diagram::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS};
use crate::diagram::plane::{Point, Rect};
use crate::diagram::scene::{Curve, Head};

/// A leap leaves its straight line by one of these angles. A short one needs more, to be
/// seen between its two marbles.
const LONG_LEAP_DEGREES: [f32; 4] = [16.0, 27.0, 38.0, 50.0];
const SHORT_LEAP_DEGREES: f32 = 62.0;
const SHORT_LEAP: f32 = 90.0;
/// If a neighbour is in the way, it turns further by steps of this many degrees.
const TURN_DEGREES: f32 = 12.0;
const MOST_TURNS: u8 = 30;

/// A control point lies this share of the leap's length from its end, or further.
const PULL: f32 = 0.3;
const LEAST_PULL: f32 = 14.0;
const LONG_LEAP: f32 = 200.0;

const SAMPLE_SPACING: f32 = 16.0;
// A curve pays these for each of its samples that is in the way of something.
const OVER_HOLE_COST: f32 = 1.0;
const OVER_MARBLE_COST: f32 = 8.0;
const OUT_OF_FRAME_COST: f32 = 6.0;
/// And this for each unit of its length, as the count of its samples tells it.
const SAMPLE_COST: f32 = 0.2;
const DEGREE_COST: f32 = 0.12;

/// A straight arrow runs this far from the middles of the holes.
const BESIDE_TRACK: f32 = BAND_RADIUS + 11.0;

/// The side of its straight line that a leap bows to.
#[derive(Clone, Copy)]
pub(super) enum Bow {
    Left,
    Right,
}

impl Bow {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone)]
pub(super) struct Leap {
    pub curves: Vec<Curve>,
    pub head: Head,
}

impl Leap {
    /// It bows to one of `sides`, as little as it can to keep off the marbles and the holes. Its
    /// head stops `tip_distance` from the middle of its hole.
    pub(super) fn best(
        view: &View,
        marbles: &[Point],
        ends: [Point; 2],
        sides: &[Bow],
        tip_distance: f32,
    ) -> Self {
        let is_short = ends[0].is_within(ends[1], SHORT_LEAP);
        let angles: &[f32] = if is_short { &[SHORT_LEAP_DEGREES] } else { &LONG_LEAP_DEGREES };
        let others: Vec<Point> = marbles.iter().copied().filter(|at| !ends.contains(at)).collect();
        let mut best = Self::bowed(view, ends, angles[0] * sides[0].sign(), tip_distance);
        let mut lowest_cost = f32::INFINITY;
        for degrees in angles {
            for side in sides {
                let leap = Self::bowed(view, ends, degrees * side.sign(), tip_distance);
                let cost = leap.cost(view, &others) + degrees * DEGREE_COST;
                if cost < lowest_cost {
                    best = leap;
                    lowest_cost = cost;
                }
            }
        }
        best
    }

    /// A leap that keeps off nothing but the holes at its ends.
    pub(super) fn gentle(view: &View, ends: [Point; 2]) -> Self {
        let is_short = ends[0].is_within(ends[1], SHORT_LEAP);
        let degrees = if is_short { SHORT_LEAP_DEGREES } else { LONG_LEAP_DEGREES[0] };
        Self::bowed(view, ends, degrees, TIP_DISTANCE)
    }

    /// It leaves its straight line by `degrees` to the right, or by more if a neighbour is there.
    fn bowed(view: &View, [from, to]: [Point; 2], degrees: f32, tip_distance: f32) -> Self {
        let line = (to - from).unit();
        let leaving = clear_head(view, from, line, degrees, TIP_DISTANCE);
        let head = clear_head(view, to, -line, -degrees, tip_distance);

        let start = from + leaving.back * (MARBLE_RADIUS - 1.0);
        let end = head.neck();
        // An end that has had to turn away from its course makes a hook, which should stay small.
        let control = |end: Point, way: Point, course: Point, pull: f32| {
            let on_course = way.dot(course).max(0.0);
            end + way * (pull * on_course * on_course).max(LEAST_PULL)
        };
        let angle = degrees.to_radians();
        let controls = |pull: f32| {
            [
                control(start, leaving.back, line.turned(angle), pull),
                control(end, head.back, (-line).turned(-angle), pull),
            ]
        };
        let length = start.distance(end);
        if length < LONG_LEAP {
            let [first, second] = controls(length * PULL);
            return Self { curves: vec![Curve([start, first, second, end])], head };
        }
        // A long leap goes by way of its own middle, so that its ends do not decide its whole course.
        let middle = from.midway_to(to) + line.right() * (length * libm::tanf(angle) / 4.0);
        let pull = length * PULL / 2.0;
        let [first, second] = controls(pull);
        let there = Curve([start, first, middle - line * pull, middle]);
        let onward = Curve([middle, middle + line * pull, second, end]);
        Self { curves: vec![there, onward], head }
    }

    fn samples(&self) -> impl Iterator<Item = Point> {
        self.curves.iter().flat_map(|curve| curve.samples(SAMPLE_SPACING))
    }

    /// A straight arrow beside the holes from `from` to `to`, if either side has room for one.
    pub(super) fn beside(view: &View, from: Point, to: Point) -> Option<Self> {
        let line = (to - from).unit();
        let arrows = Bow::BOTH.map(|bow| {
            let aside = line.right() * (bow.sign() * BESIDE_TRACK);
            let head = Head { tip: to + aside, back: -line };
            Self { curves: vec![Curve::straight(from + aside, head.neck())], head }
        });
        arrows.into_iter().find(|arrow| {
            let mut samples = arrow.samples();
            is_clear(arrow.head, &view.all_holes)
                && !samples.any(|at| at.is_near_any(&view.all_holes, BESIDE_TRACK - 2.0))
        })
    }

    fn cost(&self, view: &View, marbles: &[Point]) -> f32 {
        let mut cost = 0.0;
        for at in self.samples() {
            cost += SAMPLE_COST;
            if at.is_near_any(&view.all_holes, HOLE_RADIUS + Head::RADIUS) {
                cost += OVER_HOLE_COST;
            }
            if at.is_near_any(marbles, BAND_RADIUS) {
                cost += OVER_MARBLE_COST;
            }
            if !view.frame.contains(Rect::around(at, Head::RADIUS)) {
                cost += OUT_OF_FRAME_COST;
            }
        }
        cost
    }
}

/// The head that points at a hole from the first free direction. The search begins `degrees` from
/// `line`, and turns on the same way.
fn clear_head(view: &View, hole: Point, line: Point, degrees: f32, tip_distance: f32) -> Head {
    let head_after = |turns: u8| {
        let angle = degrees + degrees.signum() * f32::from(turns) * TURN_DEGREES;
        let back = line.turned(angle.to_radians());
        Head { tip: hole + back * tip_distance, back }
    };
    let clear = (0..MOST_TURNS).map(head_after).find(|&head| is_clear(head, &view.all_holes));
    clear.unwrap_or_else(|| head_after(0))
}
