//! The small hops of a walk, from hole to hole beside the track.

use crate::diagram::geometry::{Geometry, MARBLE_RADIUS};
use crate::diagram::plane::{Point, Rect};
use crate::diagram::scene::{Curve, Head};
use crate::rules::{Place, Seat};

/// A hop begins and ends this far to the side of its holes' middles, and this far towards the other
/// hole.
const FOOT_ASIDE: f32 = 16.0;
const FOOT_ALONG: f32 = 4.5;
/// The top of a hop is this far to the side.
const HEIGHT: f32 = 27.0;
/// Its control points lie this share of its length inside its feet.
const SHOULDER: f32 = 0.2;
/// A hop that runs over another one is higher by this much, for up to two others.
const EXTRA_HEIGHT: f32 = 5.0;
const MOST_LEVELS: usize = 2;
/// The last hop's tip is mostly this far from its hole's middle, outside any marble there.
pub(super) const TIP_DISTANCE: f32 = MARBLE_RADIUS + 3.0;
/// The way from that middle to the tip goes this far back for each unit to the side.
const TIP_SLANT: f32 = 0.36;
/// And the head points back this far for each unit to the side.
const HEAD_SLANT: f32 = 1.15;

/// A hop's top is over a hole at the first distance from its middle, and close by at the second.
const OVER_HOLE: f32 = 21.0;
const CLOSE_TO_HOLE: f32 = 31.0;
/// No hop or head comes near a hole that is further than this from its walk.
const REACH: f32 = 60.0;

// Each hop takes the side that makes the whole walk cheapest.
const INNER_SIDE_COST: f32 = 0.4;
const CHANGE_OF_SIDE_COST: f32 = 4.0;
const CLOSE_TO_HOLE_COST: f32 = 4.0;
const BY_BENCH_COST: f32 = 6.0;
const OVER_OTHER_HOP_COST: f32 = 12.0;
const OVER_HOLE_COST: f32 = 100.0;
const HEAD_OVER_HOLE_COST: f32 = 1000.0;

#[derive(Clone, Copy)]
pub(super) struct Hop {
    from: Point,
    pub to: Point,
    /// The way to its side of the track, with a length of 1.
    pub aside: Point,
    /// The way to the outer side, whichever the hop is on.
    pub outward: Point,
    pub is_forward: bool,
    height: f32,
    tip_distance: f32,
}

impl Hop {
    fn along(self) -> Point {
        (self.to - self.from).unit()
    }

    pub(super) fn top(self) -> Point {
        self.from.midway_to(self.to) + self.aside * self.height
    }

    fn head(self) -> Head {
        let slanted = |slant: f32| (self.aside - self.along() * slant).unit();
        Head { tip: self.to + slanted(TIP_SLANT) * self.tip_distance, back: slanted(HEAD_SLANT) }
    }

    fn start(self) -> Point {
        self.from + self.aside * FOOT_ASIDE + self.along() * FOOT_ALONG
    }

    fn curve(self) -> Curve {
        let start = self.start();
        let end = self.to + self.aside * FOOT_ASIDE - self.along() * FOOT_ALONG;
        // A cubic curve rises three quarters as high as its control points.
        let rise = self.aside * ((self.height - FOOT_ASIDE) * 4.0 / 3.0);
        let shoulder = (end - start) * SHOULDER;
        Curve([start, start + shoulder + rise, end - shoulder + rise, end])
    }

    /// It comes down along the line of its head.
    fn curve_into_head(self) -> Curve {
        let Curve([start, first, ..]) = self.curve();
        let head = self.head();
        let run_in = self.from.distance(self.to) / 7.0;
        Curve([start, first, head.neck() + head.back * run_in, head.neck()])
    }
}

/// The curves of a walk's hops, and the head of the last.
pub(super) fn curves(hops: &[Hop]) -> (Vec<Curve>, Option<Head>) {
    let Some((last, others)) = hops.split_last() else { return (Vec::new(), None) };
    let mut curves: Vec<Curve> = others.iter().map(|hop| hop.curve()).collect();
    curves.push(last.curve_into_head());
    (curves, Some(last.head()))
}

/// Lays one walk after another, each on the side where there is most room.
pub(super) struct Lanes<'a> {
    geometry: &'a Geometry,
    holes: &'a [Point],
    /// Those that the walk in hand could come near.
    near_holes: Vec<Point>,
    /// The top that each hop so far would have if it were alone.
    taken: Vec<Point>,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(geometry: &'a Geometry, holes: &'a [Point]) -> Self {
        Self { geometry, holes, near_holes: Vec::new(), taken: Vec::new() }
    }

    /// The last hop stops `tip_distance` from the middle of its hole.
    pub(super) fn lay(&mut self, seat: Seat, places: &[Place], tip_distance: f32) -> Vec<Hop> {
        let sides = |step: &[Place]| {
            self.sides(seat, step[0], step[1]).map(|hop| Hop { tip_distance, ..hop })
        };
        let choices: Vec<[Hop; 2]> = places.windows(2).map(sides).collect();
        let ends = choices.iter().flat_map(|[hop, _]| [hop.from, hop.to]);
        let around = Rect::holding(ends).grown(REACH);
        self.near_holes.clear();
        self.near_holes.reserve(self.holes.len());
        self.near_holes.extend(self.holes.iter().filter(|&&hole| around.touches(hole, 1.0)));
        let mut hops = self.cheapest(&choices);
        for hop in &mut hops {
            let level = self.hops_under(*hop).min(MOST_LEVELS);
            self.taken.push(hop.top());
            hop.height += level as f32 * EXTRA_HEIGHT;
        }
        hops
    }

    /// The hop on the outer side of the track, and the one on the inner side.
    fn sides(&self, seat: Seat, from: Place, to: Place) -> [Hop; 2] {
        let is_forward = self.geometry.board.forward_steps(seat, from, to) == Some(1);
        let [from, to] = [from, to].map(|place| self.geometry.place(seat, place));
        let clockwise = if is_forward { to - from } else { from - to };
        let inward = clockwise.unit().right();
        [-inward, inward].map(|aside| Hop {
            from,
            to,
            aside,
            outward: -inward,
            is_forward,
            height: HEIGHT,
            tip_distance: TIP_DISTANCE,
        })
    }

    fn hops_under(&self, hop: Hop) -> usize {
        self.taken.iter().filter(|top| top.is_within(hop.top(), EXTRA_HEIGHT)).count()
    }

    fn is_by_bench(&self, at: Point) -> bool {
        self.geometry.board.seats().iter().any(|seat| {
            let [outer, .., inner] = self.geometry.bench(seat);
            let is_in_reach = at.is_within(outer.midway_to(inner), 2.0 * REACH);
            is_in_reach && at.nearest_between(outer, inner).is_within(at, CLOSE_TO_HOLE)
        })
    }

    fn cost(&self, hop: Hop, is_last: bool) -> f32 {
        let mut cost = self.hops_under(hop) as f32 * OVER_OTHER_HOP_COST;
        if hop.top().is_near_any(&self.near_holes, CLOSE_TO_HOLE) {
            let is_over = hop.top().is_near_any(&self.near_holes, OVER_HOLE);
            cost += if is_over { OVER_HOLE_COST } else { CLOSE_TO_HOLE_COST };
        } else if self.is_by_bench(hop.top()) {
            cost += BY_BENCH_COST;
        }
        if is_last && !is_clear(hop.head(), &self.near_holes) {
            cost += HEAD_OVER_HOLE_COST;
        }
        cost
    }

    /// Goes hop by hop, keeping the cheapest way to end on each of the two sides.
    fn cheapest(&self, choices: &[[Hop; 2]]) -> Vec<Hop> {
        let mut totals = [0.0; 2];
        let mut came_from = Vec::with_capacity(choices.len());
        for (index, hops) in choices.iter().enumerate() {
            let is_last = index + 1 == choices.len();
            let pays_to_change =
                |side: usize| totals[1 - side] + CHANGE_OF_SIDE_COST < totals[side];
            let before = [0, 1].map(|side| if pays_to_change(side) { 1 - side } else { side });
            totals = [0, 1].map(|side| {
                let change = if before[side] == side { 0.0 } else { CHANGE_OF_SIDE_COST };
                let inner = side as f32 * INNER_SIDE_COST;
                totals[before[side]] + change + inner + self.cost(hops[side], is_last)
            });
            came_from.push(before);
        }
        let mut side = usize::from(totals[1] < totals[0]);
        let mut chosen = Vec::with_capacity(choices.len());
        for (hops, before) in choices.iter().zip(came_from).rev() {
            chosen.push(hops[side]);
            side = before[side];
        }
        chosen.reverse();
        chosen
    }
}

/// Whether a head would cover no marble, whichever holes have one.
pub(super) fn is_clear(head: Head, holes: &[Point]) -> bool {
    !head.centre().is_near_any(holes, MARBLE_RADIUS + Head::RADIUS)
}
