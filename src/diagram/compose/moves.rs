//! Draws moves: their ghosts and rings, their leaps, and the cross on what stops a refused one.

use super::builder::{RING_RADIUS, SceneBuilder};
use super::contrast::add_contrasted;
use super::hops::{self, Lanes, TIP_DISTANCE};
use super::leaps::{Bow, Leap};
use super::leaving::add_leaving;
use super::view::View;
use super::walks::add_walks;
use super::way::{Way, ends};
use crate::diagram::geometry::MARBLE_RADIUS;
use crate::diagram::picture::{MoveStyle, ShownMove, Sign};
use crate::diagram::scene::{Item, LabelRequest, Pen, Precedence, Shape, Stroke, Tie, Tone};
use crate::rules::{Position, Route, RouteKind};

const CROSS_RADIUS: f32 = 13.0;
const CROSS_LEADER_BEYOND: f32 = 9.0;
/// A captured marble is shown going all the way to its bench if that is no further than this.
const NEAR_BENCH: f32 = 150.0;

/// The stroke of a route that is alone on the board.
pub(super) fn lone_stroke(view: &View, position: &Position, route: &Route) -> Stroke {
    let is_walk = route.kind == RouteKind::Walk;
    let (curves, head) = if is_walk {
        let mut lanes = Lanes::new(&view.geometry, &view.all_holes);
        hops::curves(&lanes.lay(route.seat, &route.places, TIP_DISTANCE))
    } else {
        let ends = ends(&view.geometry, position, route, MoveStyle::Possible);
        let leap = Leap::gentle(view, ends);
        (leap.curves, Some(leap.head))
    };
    let tone = Tone::Of(view.geometry.board.colour(route.seat));
    Stroke { pen: if is_walk { Pen::Hops } else { Pen::Leap }, tone, curves, head }
}

pub(super) fn add_moves(builder: &mut SceneBuilder<'_>) {
    let mut ways = Vec::new();
    for shown in &builder.picture.moves {
        if matches!(shown.style, MoveStyle::Better | MoveStyle::Worse) {
            add_contrasted(builder, shown);
            continue;
        }
        ways.extend(shown.routes.iter().map(|route| Way { shown, route }));
        add_cross(builder, shown);
    }
    // What lies on the holes goes first, since arrows stop short of it.
    for &way in ways.iter().filter(|way| way.is_in_full()) {
        mark_holes(builder, way);
    }
    for &way in &ways {
        match way.route.kind {
            RouteKind::Walk => {}
            RouteKind::Out | RouteKind::Swap => add_leap(builder, way),
            RouteKind::ToBench => add_victim(builder, way),
        }
    }
    ways.retain(|way| way.route.kind == RouteKind::Walk);
    add_walks(builder, ways);
}

fn mark_holes(builder: &mut SceneBuilder<'_>, way: Way<'_>) {
    let [from, to] = way.ends(builder);
    let tone = way.tone(builder);
    match way.route.kind {
        RouteKind::ToBench => {
            let captor = builder.tone(way.shown.seat);
            builder.fix(Item::round(Shape::Burst(captor), RING_RADIUS).at(from));
        }
        RouteKind::Swap => {
            let marble = if way.shown.style.is_past() { to } else { from };
            builder.fix(Item::round(Shape::Halo(tone), RING_RADIUS).at(marble));
        }
        RouteKind::Walk | RouteKind::Out => {
            let at = if way.shown.style.is_past() { from } else { to };
            let has_ghost = builder.on_hole(at).any(|shape| matches!(shape, Shape::Ghost(_)));
            if !has_ghost && !builder.has_marble(at) {
                builder.fix(Item::round(Shape::Ghost(tone), MARBLE_RADIUS).at(at));
            }
            // Coming out is a short move, which on a whole board needs help to be seen.
            let has_only_come_out = way.route.kind == RouteKind::Out && way.shown.routes.len() == 1;
            if has_only_come_out && way.shown.style.is_past() && builder.view.is_whole {
                builder.fix(Item::round(Shape::Halo(tone), RING_RADIUS).at(to));
            }
        }
    }
}

fn add_leap(builder: &mut SceneBuilder<'_>, way: Way<'_>) {
    let [from, to] = way.ends(builder);
    if from == to {
        return;
    }
    // The two marbles of a swap each keep to their left, so that their ways make a ring.
    let is_one_of_two = way.route.kind == RouteKind::Swap && way.shown.routes.len() > 1;
    let sides: &[Bow] = if is_one_of_two { &[Bow::Left] } else { &Bow::BOTH };
    let leap =
        Leap::best(builder.view, &builder.marbles(), [from, to], sides, builder.tip_distance(to));
    let curves = leap.curves;
    builder.add_long_stroke(Stroke {
        pen: way.pen(),
        tone: way.tone(builder),
        curves,
        head: Some(leap.head),
    });
}

/// Among options, the burst round the victim says enough.
fn add_victim(builder: &mut SceneBuilder<'_>, way: Way<'_>) {
    if !way.is_in_full() || way.shown.style == MoveStyle::Option {
        return;
    }
    let victim = way.route.seat;
    let [hole, bench] = way.ends(builder);
    if builder.view.benches.contains(victim) && hole.is_within(bench, NEAR_BENCH) {
        add_leap(builder, way);
    } else {
        add_leaving(builder, victim, hole, way.shown.style);
    }
}

fn add_cross(builder: &mut SceneBuilder<'_>, shown: &ShownMove) {
    let Some(obstacle) = shown.obstacle else { return };
    let at = builder.at(shown.seat, obstacle);
    let cross = Item::round(Shape::Sign(Sign::Cross, Tone::Refused), CROSS_RADIUS);
    let is_same = |request: &LabelRequest| request.anchors == [at] && request.forms[0] == cross;
    if !builder.scene.requests.iter().any(is_same) {
        let tie = Tie::Leader { tone: Tone::Accent, beyond: CROSS_LEADER_BEYOND };
        builder.request(LabelRequest { tie, ..LabelRequest::new(cross, at, Precedence::Sign) });
    }
}
