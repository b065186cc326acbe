//! Draws a move against a better one. Each keeps to its own side of the way, so that two moves of
//! one marble do not merge.

use super::builder::{RING_RADIUS, SceneBuilder};
use super::leaps::{Bow, Leap};
use super::way::Way;
use crate::diagram::geometry::MARBLE_RADIUS;
use crate::diagram::picture::{MoveStyle, ShownMove};
use crate::diagram::plane::{Point, corners};
use crate::diagram::scene::{Curve, Head, Item, Pen, Shape, Stroke, Tone};
use crate::rules::RouteKind;

/// A line runs this far from the middles of its holes.
const ASIDE: f32 = 13.0;
/// A bold head reaches this far beyond its tip.
const HEAD_OVERHANG: f32 = 8.0;
/// At a sharp corner, a line stands at most this many times `ASIDE` from its hole.
const MOST_MITRE: f32 = 2.0;

pub(super) fn add_contrasted(builder: &mut SceneBuilder<'_>, shown: &ShownMove) {
    let (pen, tone, bow) = match shown.style {
        MoveStyle::Better => (Pen::Bold, Tone::Approved, Bow::Left),
        _ => (Pen::BoldDashes, Tone::Refused, Bow::Right),
    };
    // An arrow that began at a rival's marble would seem to be the rival's move.
    let own = shown.routes.iter().filter(|route| route.seat == shown.seat);
    for route in own.filter(|route| route.kind != RouteKind::ToBench) {
        let [from, to] = Way { shown, route }.ends(builder);
        let landing = if builder.has_marble(to) {
            Item::round(Shape::Halo(tone), RING_RADIUS + HEAD_OVERHANG / 2.0)
        } else {
            Item::round(Shape::Halo(tone), MARBLE_RADIUS)
        };
        builder.fix(landing.at(to));
        let (curves, head) = if route.kind == RouteKind::Walk {
            let holes: Vec<Point> =
                route.places.iter().map(|&place| builder.at(route.seat, place)).collect();
            beside(&corners(&holes).collect::<Vec<_>>(), ASIDE * bow.sign())
        } else {
            let leap = Leap::best(
                builder.view,
                &builder.marbles(),
                [from, to],
                &[bow],
                RING_RADIUS + HEAD_OVERHANG,
            );
            (leap.curves, Some(leap.head))
        };
        builder.add_long_stroke(Stroke { pen, tone, curves, head });
    }
}

/// An arrow along straight stretches, `aside` to their right. It stops short of the last hole.
fn beside(corners: &[Point], aside: f32) -> (Vec<Curve>, Option<Head>) {
    let directions: Vec<Point> =
        corners.windows(2).map(|ends| (ends[1] - ends[0]).unit()).collect();
    let Some(&last) = directions.last() else { return (Vec::new(), None) };
    let mut line = Vec::new();
    for (index, &corner) in corners.iter().enumerate() {
        let arriving = directions[index.saturating_sub(1)];
        let leaving = directions.get(index).copied().unwrap_or(last);
        let mean = (arriving + leaving) * 0.5;
        let mitre = (1.0 / mean.length()).min(MOST_MITRE);
        line.push(corner + mean.unit().right() * (aside * mitre));
    }
    let Some(end) = line.last_mut() else { return (Vec::new(), None) };
    let head = Head { tip: *end - last * MARBLE_RADIUS, back: -last };
    *end = head.neck();
    (line.windows(2).map(|ends| Curve::straight(ends[0], ends[1])).collect(), Some(head))
}
