//! Paints hops, leaps, arrows and leaders.

use crate::diagram::element::{Dashes, El, Path, group, path};
use crate::diagram::geometry::BAND_RADIUS;
use crate::diagram::plane::{Point, corners};
use crate::diagram::rgb::Rgb;
use crate::diagram::scene::{Curve, Pen, Stroke, Tone};
use crate::diagram::theme::Theme;

const MOVE_WIDTH: f32 = 2.7;
const FAINT_WIDTH: f32 = 2.0;
const FAINT_OPACITY: f32 = 0.45;
const DOT_WIDTH: f32 = 3.0;
const DOTS: Dashes = Dashes { dash: 0.5, gap: 5.5 };
const LEADER_WIDTH: f32 = 1.4;
/// A leap lies on a pale stroke that is this much wider, so that it is seen to pass over the holes.
const HALO_WIDTH: f32 = 3.5;
const GLOW_EDGE_TINT: f32 = 0.6;
const RIM_ARROW_WIDTH: f32 = 2.0;
const RIM_BARB: f32 = 8.0;

pub(crate) fn colour_of(theme: &Theme, tone: Tone) -> Rgb {
    match tone {
        Tone::Of(colour) => theme.paint(colour).line,
        Tone::Refused => theme.refused,
        Tone::Accent => theme.accent,
    }
}

fn data(curves: &[Curve]) -> Path {
    let mut data = Path::default();
    for &Curve([start, first, second, end]) in curves {
        data = data.to('M', &[start]);
        data = if first == start && second == end {
            data.to('L', &[end])
        } else {
            data.to('c', &[first - start, second - start, end - start])
        };
    }
    data
}

/// `weight` is 1, or more in a picture that will be seen small.
pub(super) fn stroke(theme: &Theme, stroke: &Stroke, weight: f32) -> El {
    let colour = colour_of(theme, stroke.tone);
    let (class, width) = match stroke.pen {
        Pen::Move => ("way", MOVE_WIDTH),
        Pen::Faint => ("way", FAINT_WIDTH),
        Pen::Dotted => ("way", DOT_WIDTH),
        Pen::Leader => ("leader", LEADER_WIDTH),
        Pen::Glow => return glow(theme, stroke),
        Pen::Rim => return rim_arrows(theme, &stroke.curves),
    };
    let width = width * weight;
    let line = path(data(&stroke.curves));
    let mut painted = group(class);
    if stroke.curves.len() == 1 && stroke.pen == Pen::Move {
        painted = painted.child(line.clone().outline(theme.hole, width + HALO_WIDTH).faded(0.8));
    }
    let mut line = line.outline(colour, width);
    if stroke.pen == Pen::Dotted {
        line = line.dashed(Dashes { gap: DOTS.gap * weight, ..DOTS });
    }
    painted = painted.child(line);
    if let Some(head) = stroke.head {
        let triangle = Path::default().polyline(head.corners()).closed();
        painted = painted.child(path(triangle).set("class", "head").fill(colour));
    }
    painted.faded(if stroke.pen == Pen::Faint { FAINT_OPACITY } else { 1.0 })
}

fn glow(theme: &Theme, stroke: &Stroke) -> El {
    let band = path(data(&stroke.curves));
    let edge = theme.track.mixed(colour_of(theme, stroke.tone), GLOW_EDGE_TINT);
    let parts = [(edge, 2.0 * BAND_RADIUS + 1.0), (theme.hole, 2.0 * BAND_RADIUS - 2.0)];
    group("glow").children(parts.map(|(colour, width)| band.clone().stroke(colour, width)))
}

fn rim_arrows(theme: &Theme, arrows: &[Curve]) -> El {
    let mut data = Path::default();
    for &Curve([tail, .., tip]) in arrows {
        let back = (tail - tip).unit() * RIM_BARB;
        let barbs = [-0.6, 0.6].map(|spread| tip + back + back.right() * spread);
        data = data.polyline([tail, tip]).polyline([barbs[0], tip, barbs[1]]);
    }
    path(data).outline(theme.board_edge, RIM_ARROW_WIDTH).set("class", "clockwise")
}

/// Path data for a stroke and its head, for a page that styles them itself. A page has many of
/// these at once, so hops are drawn as one line over their tops.
pub(crate) fn thin_arrow(stroke: &Stroke) -> String {
    let mut arrow = match stroke.curves[..] {
        [first, .., last] => {
            let tops = stroke.curves.iter().map(|hop| hop.at(0.5));
            let line: Vec<Point> =
                [first.0[0]].into_iter().chain(tops).chain([last.0[3]]).collect();
            Path::default().polyline(corners(&line).map(Point::rounded))
        }
        _ => data(&stroke.curves.iter().map(|curve| curve.rounded()).collect::<Vec<_>>()),
    };
    if let Some(head) = stroke.head {
        arrow = arrow.polyline(head.corners().map(Point::rounded)).closed();
    }
    arrow.into_data()
}
