//! Knows what room is taken, and searches round an anchor for the best that is free.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use crate::diagram::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS};
use crate::diagram::plane::{Point, Rect, point};
use crate::diagram::scene::{Extent, Head, Item, LabelRequest, Scene, Tie};

const DIRECTION_COUNT: usize = 24;
static DIRECTIONS: LazyLock<[Point; DIRECTION_COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|index| point(1.0, 0.0).turned(TAU * index as f32 / DIRECTION_COUNT as f32))
});
/// Each ring of the search is wider than the last by this much, plus a share of its gap.
const RING_STEP: f32 = 6.0;
const RING_GROWTH: f32 = 0.14;
/// The larger this is, the sooner a box stands wholly to one side as its direction leaves an axis.
const LEAN: f32 = 2.5;
/// A direction is on a side if the cosine of the angle between them is at least this.
const ON_SIDE: f32 = 0.7;

/// An item keeps this far from all else.
const CLEARANCE: f32 = 2.0;
/// The first ring is a hair further out, so that rounding never makes it touch its own band.
const FIRST_RING: f32 = BAND_RADIUS + CLEARANCE + 1.0;
const LINE_CLEARANCE: f32 = 5.0;
const ROOM_TO_ITSELF: f32 = 10.0;
/// A hook is at least this far from its anchor, so that there is a line to see between them.
const SHORTEST_TO_HOOK: f32 = 62.0;
const DEEPEST_HOOK: f32 = 22.0;
/// Less than this is only a rounding error.
const LEAST_GROWTH: f32 = 0.01;

// A place costs as much as its gap from the anchor, plus these.
const LATER_FORM_COST: f32 = 14.0;
const LATER_ANCHOR_COST: f32 = 4.0;
/// This is for lying opposite to its leaning. A smaller angle costs less.
const AGAINST_LEANING_COST: f32 = 18.0;
/// Pictures of the same arms should have one size, so even a far place is better than a new frame.
const NEW_FRAME_COST: f32 = 400.0;
const FRAME_GROWTH_COST: f32 = 2.5;
const OVER_LINE_COST: f32 = 60.0;
const TIE_OVER_ITEM_COST: f32 = 90.0;
const TIE_OVER_MARBLE_COST: f32 = 80.0;
const TIE_OVER_HOP_COST: f32 = 40.0;
const TIE_OVER_HOLE_COST: f32 = 40.0;

/// It would seem to point at that hole, so even a new frame is better.
const LEADER_OVER_HOLE_COST: f32 = 1000.0;

const MOST_COST_WITH_NO_TIE: f32 = 30.0;

const TIE_SAMPLE_SPACING: f32 = 14.0;
const MOST_TIE_SAMPLES: f32 = 40.0;

pub(super) fn needs_leader(anchor: Point, area: Rect, beyond: f32) -> bool {
    area.nearest(anchor).distance(anchor) > BAND_RADIUS + beyond
}

/// A leader ends under its item, so that it reaches a round or a tilted one too.
pub(super) fn leader_end(anchor: Point, area: Rect) -> Point {
    area.grown(-area.size().x.min(area.size().y) / 2.0).nearest(anchor)
}

/// A free place for one of a request's forms.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub form: usize,
    pub anchor: Point,
    pub area: Rect,
}

#[derive(Default)]
pub(crate) struct Crowd {
    /// An item never covers any of these.
    taken: Vec<Extent>,
    /// The rest it avoids as far as it can, and so does its tie.
    items: Vec<Rect>,
    marbles: Vec<Point>,
    holes: Vec<Point>,
    hops: Vec<Point>,
    lines: Vec<Point>,
    frame: Rect,
    /// Neighbouring places are mostly taken by the same thing, so this one is tried first.
    last_in_the_way: usize,
}

impl Crowd {
    pub(crate) fn new(taken: Vec<Extent>, lines: Vec<Point>, frame: Rect) -> Self {
        Self { taken, lines, frame, ..Self::default() }
    }

    pub(super) fn of(scene: &Scene) -> Self {
        let taken = [&scene.kept_clear[..], &scene.ground.extents].concat();
        let mut crowd = Self::new(taken, scene.rather_clear.clone(), scene.frame);
        let shown = scene.marbles.iter().filter(|marble| marble.opacity > 0);
        crowd.marbles = shown.map(|marble| marble.at).collect();
        crowd.holes = scene.ground.holes.iter().map(|hole| hole.at).collect();
        crowd.hops = scene.kept_clear.iter().map(|extent| extent.bounds.centre()).collect();
        for item in &scene.items {
            crowd.admit(item);
        }
        crowd
    }

    pub(super) fn frame(&self) -> Rect {
        self.frame
    }

    pub(crate) fn admit(&mut self, item: &Item) {
        // Whatever touched its words would read as a part of them.
        let margin = if item.hook().is_some() { ROOM_TO_ITSELF } else { 0.0 };
        self.taken.push(item.extent().grown(margin));
        self.frame = self.frame.union(item.area);
        if !item.shape.is_on_hole() {
            self.items.push(item.area);
        }
    }

    /// Whether no item and no line comes near the way between two points.
    pub(super) fn leaves_alone(&self, from: Point, to: Point) -> bool {
        let way = Extent::band(from, to, ROOM_TO_ITSELF);
        let mut specks = self.lines.iter().map(|&at| Rect::around(at, 0.0));
        !self.items.iter().any(|&area| way.touches(area, 0.0))
            && !specks.any(|speck| way.grown(ROOM_TO_ITSELF).touches(speck, 0.0))
    }

    pub(super) fn avoid(&mut self, line: impl IntoIterator<Item = Point>) {
        self.lines.extend(line);
    }

    /// Searches in ever wider rings, so it finds a site for any request that sets no limit.
    pub(crate) fn find(&mut self, request: &LabelRequest) -> Option<Site> {
        let mut best = None;
        let mut lowest_cost = f32::INFINITY;
        let mut gap = request.least_gap;
        // A site costs at least its gap, so no ring that is wider than the best cost can do better.
        while gap < lowest_cost && request.most_gap.is_none_or(|most| gap <= most) {
            for (form, item) in request.forms.iter().enumerate() {
                for (rank, &anchor) in request.anchors.iter().enumerate() {
                    let ring = Ring { request, item, anchor, gap };
                    let ring_cost = form as f32 * LATER_FORM_COST + rank as f32 * LATER_ANCHOR_COST;
                    if let Some((area, cost)) = self.best_in(&ring, lowest_cost - ring_cost) {
                        best = Some(Site { form, anchor, area });
                        lowest_cost = ring_cost + cost;
                    }
                }
            }
            gap += RING_STEP * request.coarseness() as f32 + gap * RING_GROWTH;
        }
        best
    }

    /// The cheapest free area on a ring, if any costs less than `limit`.
    fn best_in(&mut self, ring: &Ring<'_>, mut limit: f32) -> Option<(Rect, f32)> {
        let mut best = None;
        for &direction in DIRECTIONS.iter().step_by(ring.request.coarseness()) {
            let Some(direction_cost) = ring.direction_cost(direction) else { continue };
            if ring.gap + direction_cost >= limit {
                continue;
            }
            let on_ring = ring.area(direction);
            // A place that pokes out of the frame may do as well if it is pushed back in.
            let push = on_ring.way_into(self.frame);
            let pushed = (push != Point::ORIGIN).then(|| on_ring.moved(push));
            for area in pushed.into_iter().chain([on_ring]) {
                if let Some(cost) = self.cost(ring, area, limit - direction_cost) {
                    limit = direction_cost + cost;
                    best = Some((area, limit));
                }
            }
        }
        best
    }

    /// There is no cost if the area is not free, or if it would cost `limit` or more.
    fn cost(&mut self, ring: &Ring<'_>, area: Rect, limit: f32) -> Option<f32> {
        let end = ring.tie_end(area);
        let mut cost = ring.gap.max(end.distance(ring.anchor) - FIRST_RING);
        let growth = self.frame.union(area).size() - self.frame.size();
        if growth.x + growth.y > LEAST_GROWTH {
            cost += NEW_FRAME_COST + (growth.x + growth.y) * FRAME_GROWTH_COST;
        }
        if cost >= limit || !ring.allows(area) || !self.is_free(area, ring.item.corner_radius()) {
            return None;
        }
        let covered = self.lines.iter().filter(|&&at| area.touches(at, LINE_CLEARANCE));
        cost += covered.count() as f32 * OVER_LINE_COST;
        // With no line to draw, it matters only that something lies between, and not how much.
        let most =
            if ring.request.tie == Tie::Nothing { cost + MOST_COST_WITH_NO_TIE } else { limit };
        let steps = (end.distance(ring.anchor) / TIE_SAMPLE_SPACING).clamp(1.0, MOST_TIE_SAMPLES);
        for at in ring.anchor.steps_to(end, steps as u8) {
            if cost >= most.min(limit) {
                break;
            }
            // A tie must cross the edge of its own hole, so its first stretch is free of cost.
            if !at.is_within(ring.anchor, FIRST_RING) {
                cost = (cost + self.tie_cost(at)).min(most);
            }
        }
        if cost < limit && self.has_leader_over_hole(ring.request.tie, ring.anchor, area) {
            cost += LEADER_OVER_HOLE_COST;
        }
        (cost < limit).then_some(cost)
    }

    pub(super) fn is_hole(&self, at: Point) -> bool {
        self.holes.contains(&at)
    }

    fn has_leader_over_hole(&self, tie: Tie, anchor: Point, area: Rect) -> bool {
        let Tie::Leader { beyond, .. } = tie else { return false };
        let end = leader_end(anchor, area);
        let crosses = |others: &[Point], radius: f32| {
            let mut others = others.iter().filter(|other| !other.is_within(anchor, radius));
            others.any(|other| other.nearest_between(anchor, end).is_within(*other, radius))
        };
        needs_leader(anchor, area, beyond)
            && (crosses(&self.holes, HOLE_RADIUS + CLEARANCE)
                || crosses(&self.marbles, MARBLE_RADIUS))
    }

    fn is_free(&mut self, area: Rect, corner_radius: f32) -> bool {
        let area = area.grown(CLEARANCE);
        let is_in_the_way = |extent: &Extent| extent.touches(area, corner_radius + CLEARANCE);
        if self.taken.get(self.last_in_the_way).is_some_and(is_in_the_way) {
            return false;
        }
        let Some(index) = self.taken.iter().position(is_in_the_way) else { return true };
        self.last_in_the_way = index;
        false
    }

    /// What lies between an item and its anchor hides which belongs to which, with a line or
    /// without one.
    pub(super) fn tie_cost(&self, at: Point) -> f32 {
        let mut cost = 0.0;
        if self.items.iter().any(|other| other.touches(at, CLEARANCE)) {
            cost += TIE_OVER_ITEM_COST;
        }
        if at.is_near_any(&self.hops, 2.0 * Head::RADIUS) {
            cost += TIE_OVER_HOP_COST;
        }
        if at.is_near_any(&self.marbles, MARBLE_RADIUS) {
            cost += TIE_OVER_MARBLE_COST;
        }
        if at.is_near_any(&self.holes, HOLE_RADIUS) {
            cost += TIE_OVER_HOLE_COST;
        }
        cost
    }
}

/// The places for one form at one distance from one anchor.
struct Ring<'a> {
    request: &'a LabelRequest,
    item: &'a Item,
    anchor: Point,
    gap: f32,
}

impl Ring<'_> {
    /// None for a direction that the request rules out.
    fn direction_cost(&self, direction: Point) -> Option<f32> {
        if self.request.side.is_some_and(|side| side.dot(direction) < ON_SIDE) {
            return None;
        }
        let Some(leaning) = self.request.side.or(self.request.leaning) else { return Some(0.0) };
        Some(leaning.distance(direction) / 2.0 * AGAINST_LEANING_COST)
    }

    /// The item leans away from the anchor, so that its edge and not its middle lies on the ring.
    fn area(&self, direction: Point) -> Rect {
        let corner_radius = self.item.corner_radius();
        let on_ring = self.anchor + direction * (FIRST_RING + self.gap + corner_radius);
        let core = self.item.area.grown(-corner_radius).size();
        let lean = |part: f32| (part * LEAN).clamp(-1.0, 1.0) / 2.0;
        let centre = on_ring + point(lean(direction.x) * core.x, lean(direction.y) * core.y);
        Rect::centred(centre, self.item.area.size())
    }

    /// An area that has been pushed may have left its side, or come too near.
    fn allows(&self, area: Rect) -> bool {
        let way = area.nearest(self.anchor) - self.anchor;
        let is_on_side = self.request.side.is_none_or(|side| side.dot(way) >= BAND_RADIUS / 2.0);
        let keeps_gap =
            self.request.least_gap == 0.0 || way.length() >= BAND_RADIUS + self.request.least_gap;
        is_on_side && keeps_gap && (self.item.hook().is_none() || self.has_open_hook(area))
    }

    /// Whether there is a line to see up to the hook, and none across the rest of the item.
    fn has_open_hook(&self, area: Rect) -> bool {
        let hook = self.tie_end(area);
        let before_hook = hook + (self.anchor - hook).unit() * DEEPEST_HOOK;
        !hook.is_within(self.anchor, SHORTEST_TO_HOOK) && !area.touches(before_hook, CLEARANCE)
    }

    fn tie_end(&self, area: Rect) -> Point {
        match self.item.hook() {
            Some(hook) => area.centre() + hook,
            None => area.nearest(self.anchor),
        }
    }
}
