//! Chooses the line that each arrow follows: along the track, or in a curve for what leaps.

use super::cards::centre_area;
use super::geometry::{BAND_RADIUS, Geometry, HOLE_RADIUS, MARBLE_RADIUS, PITCH};
use super::picture::{ArrowStyle, Picture};
use super::plane::{Point, Rect};
use super::trace::Trace;
use crate::rules::{MARBLES, Position, Route, RouteKind, Spot};

const REFUSED_IN_HOME_BOW: f32 = 36.0;
const OUT_BOW: f32 = 14.0;
/// A shorter way out of the bench is drawn straight.
const SHORTEST_BOWED_OUT: f32 = 60.0;
const LEAST_SWAP_BOW: f32 = 34.0;
const LEAST_TO_BENCH_BOW: f32 = 12.0;
const LEAST_FREE_BOW: f32 = 26.0;

/// The gentlest leap bows by this share of its length.
const GENTLE_BOW: f32 = 0.08;
/// These further shares of its length are tried in turn, to each side.
const EXTRA_BOWS: [f32; 4] = [0.0, 0.09, 0.18, 0.3];
const EXTRA_BOW_COST: f32 = 250.0;

// A curve pays these costs for each of its samples that is in the way of something.
const OVER_MARBLE_COST: f32 = 80.0;
const OVER_HOLE_COST: f32 = 22.0;
const OVER_CARD_COST: f32 = 400.0;
const OFF_BOARD_COST: f32 = 60.0;
const MARBLE_CLEARANCE: f32 = MARBLE_RADIUS + 7.0;
const HOLE_CLEARANCE: f32 = HOLE_RADIUS + 5.0;
const CARD_CLEARANCE: f32 = 12.0;

/// The board, and the marbles that a leap should keep off.
pub(super) struct Router<'a> {
    pub geometry: &'a Geometry,
    pub marbles: &'a [Point],
}

impl Router<'_> {
    /// The traces of the picture's arrows, and then of its free arrows.
    pub(super) fn traces(&self, picture: &Picture) -> Vec<Trace> {
        let arrows = picture.arrows.iter();
        let moves = arrows.map(|arrow| self.trace(&arrow.route, arrow.style, &picture.position));
        let free = picture.free_arrows.iter().map(|&(from, to)| self.free_trace(from, to));
        moves.chain(free).collect()
    }

    /// `position` is the one in the picture: after the move if it was played, and before it if not.
    pub(super) fn trace(&self, route: &Route, style: ArrowStyle, position: &Position) -> Trace {
        let at = |place| self.geometry.place(route.seat, place);
        let from = at(route.from());
        let to = at(route.to());

        let benched = MARBLES - position.in_play(route.seat).count();
        let top_marble = self.geometry.slot(route.seat, benched.saturating_sub(1));
        let free_slot = self.geometry.slot(route.seat, benched);
        let is_played = style == ArrowStyle::Played;

        match route.kind {
            // A refused move inside the home arches over the holes, since a legal one often runs
            // through them.
            RouteKind::Walk if style == ArrowStyle::Illegal && passes_holes_inside_home(route) => {
                Trace::curve(from, to, REFUSED_IN_HOME_BOW)
            }
            RouteKind::Walk => Trace::through(route.places.iter().copied().map(at).collect()),
            RouteKind::Out => {
                let slot = if is_played { free_slot } else { top_marble };
                // It bends along the bench, away from the track.
                let bow = if slot.distance(to) < SHORTEST_BOWED_OUT { 0.0 } else { OUT_BOW };
                Trace::curve(slot, to, bow)
            }
            RouteKind::Swap => self.leap(from, to, LEAST_SWAP_BOW),
            RouteKind::ToBench => {
                let slot = if is_played { top_marble } else { free_slot };
                self.leap(from, slot, LEAST_TO_BENCH_BOW)
            }
        }
    }

    /// It is traced from its head, so that of two equal bows it takes the clockwise one, which is
    /// the way that play goes.
    fn free_trace(&self, from: Spot, to: Spot) -> Trace {
        let middle = |spot| {
            let (one_end, other_end) = self.geometry.spot(spot);
            one_end.midway_to(other_end)
        };
        self.leap(middle(to), middle(from), LEAST_FREE_BOW).reversed()
    }

    /// The gentlest curve that keeps off the centre card and, as far as it can, off the marbles and
    /// the holes.
    fn leap(&self, from: Point, to: Point, least_bow: f32) -> Trace {
        let length = from.distance(to);
        let gentle_bow = (length * GENTLE_BOW).max(least_bow);
        let mut best_bow = gentle_bow;
        let mut lowest_cost = f32::INFINITY;
        for extra in EXTRA_BOWS {
            let bow_cost = extra * EXTRA_BOW_COST;
            let depth = gentle_bow + extra * length;
            for bow in [depth, -depth] {
                if bow_cost >= lowest_cost {
                    break;
                }
                let curve = Trace::curve(from, to, bow);
                if let Some(cost) = self.cost(&curve, [from, to], bow_cost, lowest_cost) {
                    best_bow = bow;
                    lowest_cost = cost;
                }
            }
        }
        Trace::curve(from, to, best_bow)
    }

    /// Adds the cost of what a curve crosses to `bow_cost`, and gives up once it reaches `limit`.
    fn cost(&self, curve: &Trace, ends: [Point; 2], bow_cost: f32, limit: f32) -> Option<f32> {
        let bounds = Rect::holding(curve.points.iter().copied());
        let holes = self.geometry.all_holes();
        let near_holes: Vec<Point> =
            holes.filter(|&hole| bounds.touches(hole, BAND_RADIUS)).collect();
        let mut total = bow_cost;
        for &at in &curve.points {
            // Every curve crosses the holes at its own ends.
            if ends.iter().all(|&end| at.distance(end) > BAND_RADIUS) {
                total += self.sample_cost(at, &near_holes);
                if total >= limit {
                    return None;
                }
            }
        }
        Some(total)
    }

    fn sample_cost(&self, at: Point, holes: &[Point]) -> f32 {
        let mut cost = 0.0;
        if at.is_near_any(self.marbles, MARBLE_CLEARANCE) {
            cost += OVER_MARBLE_COST;
        }
        if at.is_near_any(holes, HOLE_CLEARANCE) {
            cost += OVER_HOLE_COST;
        }
        if centre_area().touches(at, CARD_CLEARANCE) {
            cost += OVER_CARD_COST;
        }
        if at.length() > self.geometry.arm_length() + PITCH {
            cost += OFF_BOARD_COST;
        }
        cost
    }
}

fn passes_holes_inside_home(route: &Route) -> bool {
    route.places.len() > 2 && route.places.iter().all(|place| place.is_home())
}
