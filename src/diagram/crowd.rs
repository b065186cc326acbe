//! Finds a place for a callout: over no marble, plate or other callout, and near what it is about.

use std::f32::consts::TAU;

use super::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS};
use super::plane::{Point, Rect, point};

const DIRECTIONS: u8 = 24;
/// With no gap, a box stands this far from its anchor.
const LEAST_DISTANCE: f32 = BAND_RADIUS + 6.0;
/// Each ring of the search is wider than the last by this much, plus a share of its gap.
const RING_STEP: f32 = 10.0;
const RING_GROWTH: f32 = 0.12;
/// The larger this is, the sooner a box stands wholly to one side as its direction leaves an axis.
const LEAN: f32 = 2.5;

const BOX_CLEARANCE: f32 = 4.0;
const MARBLE_CLEARANCE: f32 = MARBLE_RADIUS + 7.0;
const HOLE_CLEARANCE: f32 = HOLE_RADIUS + 3.0;
const LINE_CLEARANCE: f32 = 8.0;

// A place costs as much as its gap from the anchor, plus these.
const FRAME_GROWTH_COST: f32 = 2.5;
const OVER_HOLE_COST: f32 = 110.0;
const OVER_LINE_COST: f32 = 70.0;
const LEADER_OVER_BOX_COST: f32 = 90.0;
const LEADER_OVER_MARBLE_COST: f32 = 80.0;
const LEADER_OVER_HOLE_COST: f32 = 22.0;

const LEADER_SAMPLE_SPACING: f32 = 18.0;
const MOST_LEADER_SAMPLES: f32 = 40.0;
/// A leader must cross the edge of its own hole, so its first stretch is free of cost.
const LEADER_FREE_LENGTH: f32 = BAND_RADIUS + 4.0;
const LEADER_BOX_CLEARANCE: f32 = 3.0;
const LEADER_MARBLE_CLEARANCE: f32 = MARBLE_RADIUS + 2.0;

/// A callout's box, and the point that its leader line comes from.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub anchor: Point,
    pub area: Rect,
}

impl Site {
    pub(super) fn leader_end(self) -> Point {
        self.area.nearest(self.anchor)
    }

    fn leader_samples(self) -> impl Iterator<Item = Point> {
        let anchor = self.anchor;
        let end = self.leader_end();
        let steps = anchor.distance(end) / LEADER_SAMPLE_SPACING;
        let steps = steps.clamp(1.0, MOST_LEADER_SAMPLES) as u8;
        anchor.steps_to(end, steps).filter(move |at| at.distance(anchor) > LEADER_FREE_LENGTH)
    }
}

/// What is in the picture already. A box never covers `keep_clear` or `boxes`, and it avoids the
/// rest as far as it can.
pub(super) struct Crowd {
    /// These are the marbles, and the spots that the picture is about.
    pub keep_clear: Vec<Point>,
    pub boxes: Vec<Rect>,
    pub holes: Vec<Point>,
    /// These are points along arrows and leader lines.
    pub lines: Vec<Point>,
    pub frame: Rect,
}

impl Crowd {
    /// Finds the best site for a box by any of `anchors`, and makes it part of the crowd.
    pub(super) fn admit(&mut self, anchors: &[Point], size: Point, least_gap: f32) -> Site {
        let site = self.find(anchors, size, least_gap);
        self.boxes.push(site.area);
        self.lines.extend(site.leader_samples());
        self.frame = self.frame.union(site.area);
        site
    }

    /// Searches in ever wider rings, so there is always a site; the frame grows to hold it.
    fn find(&self, anchors: &[Point], size: Point, mut gap: f32) -> Site {
        let mut best = None;
        let mut lowest_cost = f32::INFINITY;
        loop {
            // A site costs at least its gap, so no wider ring can do better.
            if let Some(site) = best
                && gap >= lowest_cost
            {
                return site;
            }
            for &anchor in anchors {
                for direction in 0..DIRECTIONS {
                    let site = site_in_ring(anchor, size, gap, direction);
                    if let Some(cost) = self.cost(site, gap, lowest_cost) {
                        best = Some(site);
                        lowest_cost = cost;
                    }
                }
            }
            gap += RING_STEP + gap * RING_GROWTH;
        }
    }

    /// There is no cost if the site is not free, or if it would cost `limit` or more.
    fn cost(&self, site: Site, gap: f32, limit: f32) -> Option<f32> {
        let area = site.area;
        let growth = self.frame.union(area).size() - self.frame.size();
        let mut cost = gap + (growth.x + growth.y) * FRAME_GROWTH_COST;
        if cost >= limit || !self.is_free(area) {
            return None;
        }
        let holes = count_touched(area, &self.holes, HOLE_CLEARANCE);
        let lines = count_touched(area, &self.lines, LINE_CLEARANCE);
        cost += holes as f32 * OVER_HOLE_COST + lines as f32 * OVER_LINE_COST;
        for at in site.leader_samples() {
            if cost >= limit {
                return None;
            }
            cost += self.leader_cost(at);
        }
        (cost < limit).then_some(cost)
    }

    fn is_free(&self, area: Rect) -> bool {
        let with_clearance = area.grown(BOX_CLEARANCE);
        !self.boxes.iter().any(|other| other.overlaps(with_clearance))
            && !self.keep_clear.iter().any(|&at| area.touches(at, MARBLE_CLEARANCE))
    }

    fn leader_cost(&self, at: Point) -> f32 {
        let mut cost = 0.0;
        if self.boxes.iter().any(|other| other.touches(at, LEADER_BOX_CLEARANCE)) {
            cost += LEADER_OVER_BOX_COST;
        }
        if at.is_near_any(&self.keep_clear, LEADER_MARBLE_CLEARANCE) {
            cost += LEADER_OVER_MARBLE_COST;
        }
        if at.is_near_any(&self.holes, HOLE_RADIUS) {
            cost += LEADER_OVER_HOLE_COST;
        }
        cost
    }
}

fn count_touched(area: Rect, points: &[Point], radius: f32) -> usize {
    points.iter().filter(|&&at| area.touches(at, radius)).count()
}

/// The box leans away from the anchor, so that its edge and not its middle lies on the ring.
fn site_in_ring(anchor: Point, size: Point, gap: f32, direction: u8) -> Site {
    let angle = TAU * f32::from(direction) / f32::from(DIRECTIONS);
    let way = point(1.0, 0.0).turned(angle);
    let on_ring = anchor + way * (LEAST_DISTANCE + gap);
    let lean = |part: f32| (part * LEAN).clamp(-1.0, 1.0) / 2.0;
    let centre = on_ring + point(lean(way.x) * size.x, lean(way.y) * size.y);
    Site { anchor, area: Rect::centred(centre, size) }
}
