//! Paints hops, leaps, arrows and leaders.

use std::sync::Arc;

use crate::diagram::element::{Dashes, El, Path, el, group};
use crate::diagram::geometry::BAND_RADIUS;
use crate::diagram::memo::Memo;
use crate::diagram::plane::{Point, corners};
use crate::diagram::rgb::Rgb;
use crate::diagram::scene::{Curve, Pen, Stroke, Tone};
use crate::diagram::stencil::{GAPS, Stencil};
use crate::diagram::theme::Theme;

const MOVE_WIDTH: f32 = 2.7;
const FAINT_WIDTH: f32 = 2.0;
const FAINT_OPACITY: f32 = 0.45;
const DOT_WIDTH: f32 = 3.0;
const DOTS: Dashes = Dashes { dash: 0.5, gap: 5.5 };
const BOLD_WIDTH: f32 = 10.0;
const BOLD_DASH_WIDTH: f32 = 8.0;
const BOLD_DASHES: Dashes = Dashes { dash: 8.0, gap: 16.0 };
const LEADER_WIDTH: f32 = 1.4;
/// A leap lies on a pale stroke that is this much wider, so that it is seen to pass over the holes.
const HALO_WIDTH: f32 = 3.5;
const HALO_OPACITY: f32 = 0.8;
const GLOW_EDGE_TINT: f32 = 0.6;
const RIM_ARROW_WIDTH: f32 = 2.0;
const RIM_BARB: f32 = 8.0;

pub(crate) fn colour_of(theme: &Theme, tone: Tone) -> Rgb {
    match tone {
        Tone::Of(colour) => theme.paint(colour).line,
        Tone::Refused => theme.refused,
        Tone::Approved => theme.approved,
        Tone::Neutral => theme.hole_edge.mixed(theme.soft_ink, 0.5),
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

/// All that the look of a stroke depends on, apart from its course.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Look {
    pen: Pen,
    tone: Tone,
    has_head: bool,
    /// In hundredths: 100, or more in a picture that will be seen small.
    weight: u8,
}

#[derive(Default)]
pub(super) struct Strokes(Memo<Look, Arc<Stencil>>);

impl Strokes {
    pub(super) fn paint(&self, out: &mut String, theme: &Theme, stroke: &Stroke, weight: f32) {
        let &Stroke { pen, tone, head, .. } = stroke;
        let look = Look { pen, tone, has_head: head.is_some(), weight: (weight * 100.0) as u8 };
        let stencil = self.0.get(&look, || Arc::new(Stencil::of(&element(theme, look))));
        let line = if pen == Pen::Rim { open_arrows(&stroke.curves) } else { data(&stroke.curves) };
        let head = head.map(|head| Path::default().polyline(head.corners()).closed().into_data());
        stencil.fill(out, &[&line.into_data(), &head.unwrap_or_default()]);
    }
}

/// A stroke with gaps for the path data of its line and of its head.
fn element(theme: &Theme, look: Look) -> El {
    let [line, head, ..] = GAPS;
    let line = el("path").set("d", line);
    let colour = colour_of(theme, look.tone);
    let weight = f32::from(look.weight) / 100.0;
    let way = group("way");
    let painted = match look.pen {
        Pen::Hops => way.child(line.outline(colour, MOVE_WIDTH * weight)),
        Pen::Leap => {
            let halo = line.clone().outline(theme.hole, MOVE_WIDTH * weight + HALO_WIDTH);
            way.child(halo.faded(HALO_OPACITY)).child(line.outline(colour, MOVE_WIDTH * weight))
        }
        Pen::Faint => way.child(line.outline(colour, FAINT_WIDTH * weight)).faded(FAINT_OPACITY),
        Pen::Dotted => {
            let dots = Dashes { gap: DOTS.gap * weight, ..DOTS };
            way.child(line.outline(colour, DOT_WIDTH * weight).dashed(dots))
        }
        Pen::Bold | Pen::BoldDashes => return bold(theme, look, line, el("path").set("d", head)),
        Pen::Leader => line.outline(colour, LEADER_WIDTH * weight).set("class", "leader"),
        Pen::Rim => line.outline(theme.board_edge, RIM_ARROW_WIDTH).set("class", "clockwise"),
        Pen::Glow => {
            let edge = theme.track.mixed(colour, GLOW_EDGE_TINT);
            let parts = [(edge, 2.0 * BAND_RADIUS + 1.0), (theme.hole, 2.0 * BAND_RADIUS - 2.0)];
            let band = |(colour, width)| el("g").stroke(colour, width).child(line.clone());
            group("glow").children(parts.map(band))
        }
    };
    painted.children(
        look.has_head.then(|| el("path").set("class", "head").set("d", head).fill(colour)),
    )
}

/// Its head grows with its outline, so that it is seen on a small screen.
fn bold(theme: &Theme, look: Look, line: El, head: El) -> El {
    let colour = colour_of(theme, look.tone);
    let halo = line.clone().outline(theme.hole, BOLD_WIDTH + 2.0 * HALO_WIDTH);
    let head_halo = head.clone().outline(theme.hole, BOLD_WIDTH + 2.0 * HALO_WIDTH);
    let (class, line) = match look.pen {
        Pen::BoldDashes => ("way worse", line.outline(colour, BOLD_DASH_WIDTH).dashed(BOLD_DASHES)),
        _ => ("way better", line.outline(colour, BOLD_WIDTH)),
    };
    let head = head.set("class", "head").fill(colour).stroke(colour, BOLD_WIDTH);
    group(class).children([halo, head_halo, line, head])
}

fn open_arrows(arrows: &[Curve]) -> Path {
    let mut data = Path::default();
    for &Curve([tail, .., tip]) in arrows {
        let back = (tail - tip).unit() * RIM_BARB;
        let barbs = [-0.6, 0.6].map(|spread| tip + back + back.right() * spread);
        data = data.polyline([tail, tip]).polyline([barbs[0], tip, barbs[1]]);
    }
    data
}

/// Path data for a stroke and its head, for a page that styles them itself. A page has many of
/// these at once, so hops are drawn as one line over their tops.
pub(crate) fn thin_arrow(stroke: &Stroke) -> String {
    let mut arrow = match stroke.curves[..] {
        [first, .., last] if stroke.pen == Pen::Hops => {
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
