//! Draws moves: their ghosts and rings, their leaps, and the cross on what stops a refused one.

use super::contrast::add_contrasted;
use super::draft::{Draft, RING_RADIUS};
use super::hops::{self, Lanes, TIP_DISTANCE};
use super::leaps::{Bow, Leap};
use super::leaving::add_leaving;
use super::view::View;
use super::walks::add_walks;
use super::way::{Way, ends};
use crate::diagram::geometry::MARBLE_RADIUS;
use crate::diagram::picture::{MoveStyle, ShownMove, Sign};
use crate::diagram::scene::{Item, Pen, Precedence, Shape, Stroke, Tie, Tone, Wish};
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

pub(super) fn add_moves(draft: &mut Draft<'_>) {
    let mut ways = Vec::new();
    for shown in &draft.picture.moves {
        if matches!(shown.style, MoveStyle::Better | MoveStyle::Worse) {
            add_contrasted(draft, shown);
            continue;
        }
        ways.extend(shown.routes.iter().map(|route| Way { shown, route }));
        add_cross(draft, shown);
    }
    // What lies on the holes goes first, since arrows stop short of it.
    for &way in ways.iter().filter(|way| way.is_in_full()) {
        mark_holes(draft, way);
    }
    for &way in &ways {
        match way.route.kind {
            RouteKind::Walk => {}
            RouteKind::Out | RouteKind::Swap => add_leap(draft, way),
            RouteKind::ToBench => add_victim(draft, way),
        }
    }
    ways.retain(|way| way.route.kind == RouteKind::Walk);
    add_walks(draft, ways);
}

fn mark_holes(draft: &mut Draft<'_>, way: Way<'_>) {
    let [from, to] = way.ends(draft);
    let tone = way.tone(draft);
    match way.route.kind {
        RouteKind::ToBench => {
            let captor = draft.tone(way.shown.seat);
            draft.fix(Item::round(Shape::Burst(captor), RING_RADIUS).at(from));
        }
        RouteKind::Swap => {
            let marble = if way.shown.style.is_past() { to } else { from };
            draft.fix(Item::round(Shape::Halo(tone), RING_RADIUS).at(marble));
        }
        RouteKind::Walk | RouteKind::Out => {
            let at = if way.shown.style.is_past() { from } else { to };
            let has_ghost = draft.on_hole(at).any(|shape| matches!(shape, Shape::Ghost(_)));
            if !has_ghost && !draft.has_marble(at) {
                draft.fix(Item::round(Shape::Ghost(tone), MARBLE_RADIUS).at(at));
            }
            // Coming out is a short move, which on a whole board needs help to be seen.
            let has_only_come_out = way.route.kind == RouteKind::Out && way.shown.routes.len() == 1;
            if has_only_come_out && way.shown.style.is_past() && draft.view.is_whole {
                draft.fix(Item::round(Shape::Halo(tone), RING_RADIUS).at(to));
            }
        }
    }
}

fn add_leap(draft: &mut Draft<'_>, way: Way<'_>) {
    let [from, to] = way.ends(draft);
    if from == to {
        return;
    }
    // The two marbles of a swap each keep to their left, so that their ways make a ring.
    let is_one_of_two = way.route.kind == RouteKind::Swap && way.shown.routes.len() > 1;
    let sides: &[Bow] = if is_one_of_two { &[Bow::Left] } else { &Bow::BOTH };
    let leap = Leap::best(draft.view, &draft.marbles(), [from, to], sides, draft.tip_distance(to));
    let curves = leap.curves;
    draft.add_long_stroke(Stroke {
        pen: way.pen(),
        tone: way.tone(draft),
        curves,
        head: Some(leap.head),
    });
}

/// Among options, the burst round the victim says enough.
fn add_victim(draft: &mut Draft<'_>, way: Way<'_>) {
    if !way.is_in_full() || way.shown.style == MoveStyle::Option {
        return;
    }
    let victim = way.route.seat;
    let [hole, bench] = way.ends(draft);
    if draft.view.benches.contains(victim) && hole.is_within(bench, NEAR_BENCH) {
        add_leap(draft, way);
    } else {
        add_leaving(draft, victim, hole, way.shown.style);
    }
}

fn add_cross(draft: &mut Draft<'_>, shown: &ShownMove) {
    let Some(obstacle) = shown.obstacle else { return };
    let at = draft.at(shown.seat, obstacle);
    let cross = Item::round(Shape::Sign(Sign::Cross, Tone::Refused), CROSS_RADIUS);
    let is_same = |wish: &Wish| wish.anchors == [at] && wish.forms[0] == cross;
    if !draft.scene.wishes.iter().any(is_same) {
        let tie = Tie::Leader { tone: Tone::Accent, beyond: CROSS_LEADER_BEYOND };
        draft.wish(Wish { tie, ..Wish::new(cross, at, Precedence::Sign) });
    }
}
