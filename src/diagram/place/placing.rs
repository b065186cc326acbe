//! Grants a scene's requests one by one, and ties each item to its anchor.

use super::crowd::{Crowd, Site, leader_end, needs_leader};
use crate::diagram::geometry::{HOLE_RADIUS, MARBLE_RADIUS};
use crate::diagram::plane::Point;
use crate::diagram::scene::{Curve, Item, Pen, Scene, Shape, Stroke, Tie, Tone};

/// A trail bows by this share of its length.
const TRAIL_BOW: f32 = 0.3;
/// A trail's dots stop this far short of the marbles at its ends.
const TRAIL_GAP: f32 = 4.5;
const SAMPLE_SPACING: f32 = 12.0;

/// Nothing that is placed covers the board, a stroke's head or another item. The frame grows only
/// if there is no such place inside it.
pub(crate) fn place(mut scene: Scene) -> Scene {
    let mut requests = std::mem::take(&mut scene.requests);

    requests.sort_by_key(|request| request.precedence);
    let mut crowd = Crowd::of(&scene);
    for mut request in requests {
        let Some(site) = crowd.find(&request) else { continue };
        let item = request.forms.swap_remove(site.form).at(site.area.centre());
        crowd.admit(&item);
        if let Some(stroke) = tie(request.tie, &site, &item, &crowd) {
            crowd.avoid(stroke.curves[0].samples(SAMPLE_SPACING));
            scene.strokes.push(stroke);
        }
        scene.items.push(item);
    }
    scene.frame = crowd.frame();
    let arrows =
        scene.ground.rim_arrows.iter().filter(|&&[tail, tip]| crowd.leaves_alone(tail, tip));
    let curves: Vec<Curve> = arrows.map(|&[tail, tip]| Curve::straight(tail, tip)).collect();
    if !curves.is_empty() {
        scene.strokes.push(Stroke { pen: Pen::Rim, tone: Tone::Accent, curves, head: None });
    }
    scene
}

fn tie(tie: Tie, site: &Site, item: &Item, crowd: &Crowd) -> Option<Stroke> {
    let anchor = site.anchor;
    let (pen, tone, curve) = match (tie, &item.shape) {
        (Tie::Trail(tone), Shape::Leaving(leaving)) => {
            let ball = leaving.ball_area.moved(item.area.centre());
            let [one, other] =
                [1.0, -1.0].map(|side| trail(anchor, ball.centre(), ball.size().x / 2.0, side));
            let cost = |curve: Curve| {
                curve.samples(SAMPLE_SPACING / 2.0).map(|at| crowd.tie_cost(at)).sum::<f32>()
            };
            (Pen::Dotted, tone, if cost(other) < cost(one) { other } else { one })
        }
        (Tie::Leader { tone, beyond }, _) => {
            if !needs_leader(anchor, item.area, beyond) {
                return None;
            }
            let end = leader_end(anchor, item.area);
            // A marble is painted over it, so it touches whatever it points at.
            let inset = if crowd.is_hole(anchor) { HOLE_RADIUS } else { 0.0 };
            let start = anchor + (end - anchor).unit() * inset;
            (Pen::Leader, tone, Curve::straight(start, end))
        }
        _ => return None,
    };
    Some(Stroke { pen, tone, curves: vec![curve], head: None })
}

/// With a `side` of 1 it sags, as a thing that falls would, and with -1 it arches.
fn trail(from: Point, to: Point, end_radius: f32, side: f32) -> Curve {
    let across = (to - from).right() * TRAIL_BOW;
    let apex = from.midway_to(to) + across * (side * across.y.signum());
    let start = from + (apex - from).unit() * (MARBLE_RADIUS + TRAIL_GAP);
    let end = to + (apex - to).unit() * (end_radius + TRAIL_GAP);
    Curve::arch(start, apex, end)
}
