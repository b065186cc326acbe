//! Draws moves along their traces: shafts, heads, ghosts, crosses and rings.

use std::sync::Arc;

use super::element::{Dashes, El, Path, circle, el, group, path};
use super::geometry::{BAND_RADIUS, HOLE_RADIUS, MARBLE_RADIUS};
use super::memo::Memo;
use super::picture::{Arrow, ArrowStyle, Picture};
use super::plane::{Point, point};
use super::setting::Setting;
use super::theme::{Rgb, Theme};
use super::trace::{Trace, TraceKey};
use crate::rules::{RouteKind, Seat, Spot};

const HEAD_LENGTH: f32 = 17.0;
const HEAD_EDGE_WIDTH: f32 = 1.5;
/// A shaft stops this far from the middle of its last hole, which is a little inside its head.
const GAP_UNDER_HEAD: f32 = HOLE_RADIUS + HEAD_LENGTH - 4.0;
/// A free arrow starts outside the band, and its shaft also ends a little inside its head.
const FREE_GAP_UNDER_HEAD: f32 = BAND_RADIUS + 12.0;
/// A free arrow with ends closer than this points nowhere, and is left out.
const SHORTEST_FREE_ARROW: f32 = 1.0;
/// A shaft lies on a pale stroke that is this much wider, so that it stands out from the board.
const HALO_WIDTH: f32 = 4.0;

/// Each hole that a walk passes lies on a disc of the walk's colour.
const PASSED_DISC_WIDTH: f32 = 2.0 * HOLE_RADIUS + 10.0;
const REFUSED_DISC_PALENESS: f32 = 0.55;

pub(super) const CROSS_RADIUS: f32 = 11.0;
const REFUSAL_CROSS_RADIUS: f32 = 13.0;
const CROSS_EDGE_WIDTH: f32 = 2.0;

const GHOST_RADIUS: f32 = MARBLE_RADIUS + 1.0;
const GHOST_WIDTH: f32 = 3.5;
const GHOST_HALO_WIDTH: f32 = 6.0;
const GHOST_DASHES: Dashes = Dashes { dash: 4.0, gap: 7.3 };

const RING_RADIUS: f32 = BAND_RADIUS + 2.5;
const RING_WIDTH: f32 = 4.5;
const RING_HALO_WIDTH: f32 = 7.5;

/// How a shaft is stroked.
#[derive(Clone, Copy)]
struct Pen {
    width: f32,
    dashes: Option<Dashes>,
}

impl Pen {
    const REFUSED: Self = Self { width: 6.0, dashes: Some(Dashes { dash: 5.0, gap: 10.0 }) };
    const TO_BENCH: Self = Self { width: 5.5, dashes: Some(Dashes { dash: 0.1, gap: 10.0 }) };
    const SWAP: Self = Self { width: 5.0, dashes: None };
    const WALK: Self = Self { width: 8.0, dashes: None };
    const WALK_UNDER_HOLES: Self = Self { width: 15.0, dashes: None };
    const FREE: Self = Self { width: 4.5, dashes: None };

    fn of(arrow: &Arrow, theme: &Theme) -> Self {
        match arrow.route.kind {
            _ if arrow.style == ArrowStyle::Illegal => Self::REFUSED,
            RouteKind::ToBench => Self::TO_BENCH,
            RouteKind::Swap => Self::SWAP,
            RouteKind::Walk if theme.hole_numbers => Self::WALK_UNDER_HOLES,
            RouteKind::Walk | RouteKind::Out => Self::WALK,
        }
    }
}

/// Markup by the layer that it goes in.
#[derive(Clone, Debug, Default)]
pub(super) struct Overlay {
    /// What lies under the holes hides no number.
    pub under_holes: String,
    pub under_marbles: String,
    pub on_top: String,
}

impl Overlay {
    fn add(&mut self, other: &Self) {
        self.under_holes += &other.under_holes;
        self.under_marbles += &other.under_marbles;
        self.on_top += &other.on_top;
    }

    fn add_shaft(&mut self, theme: &Theme, data: Path, colour: Rgb, pen: Pen) {
        let layer =
            if theme.hole_numbers { &mut self.under_holes } else { &mut self.under_marbles };
        let mut shaft = path(data);
        if let Some(dashes) = pen.dashes {
            shaft = shaft.dashed(dashes);
        }
        shaft.clone().outline(theme.hole, pen.width + HALO_WIDTH).push_to(layer);
        shaft.outline(colour, pen.width).set("class", "way").push_to(layer);
    }

    fn add_head(&mut self, theme: &Theme, trace: &Trace, gap: f32, colour: Rgb) {
        let triangle = Path::default().through(&trace.head(gap, HEAD_LENGTH)).closed();
        path(triangle).fill(colour).stroke(theme.hole, HEAD_EDGE_WIDTH).push_to(&mut self.on_top);
    }

    fn add_cross(&mut self, theme: &Theme, at: Point, radius: f32, colour: Rgb) {
        let arm = point(1.0, 1.0) * (radius * 0.42);
        let arm_width = radius * 0.28;
        let strokes = Path::default()
            .through(&[at - arm, at + arm])
            .through(&[at - arm.right(), at + arm.right()]);
        let disc = circle(at, radius).fill(colour).stroke(theme.hole, CROSS_EDGE_WIDTH);
        let cross = group("cross").child(disc).child(path(strokes).outline(theme.hole, arm_width));
        cross.push_to(&mut self.on_top);
    }

    fn add_passed_holes(&mut self, trace: &Trace, colour: Rgb) {
        let discs = Path::dots(trace.inner_points().iter().copied());
        path(discs).outline(colour, PASSED_DISC_WIDTH).push_to(&mut self.under_holes);
    }

    fn add_free_arrow(&mut self, theme: &Theme, trace: &Trace) {
        let shaft = trace.shaft(BAND_RADIUS, FREE_GAP_UNDER_HEAD);
        self.add_shaft(theme, shaft, theme.accent, Pen::FREE);
        self.add_head(theme, trace, BAND_RADIUS, theme.accent);
    }
}

pub(super) struct Arrows {
    /// Each seat's ghost is drawn once, round the origin.
    ghost_rings: Vec<String>,
    drawn: Memo<(Arrow, TraceKey), Arc<Overlay>>,
}

impl Arrows {
    pub(super) fn new(setting: &Setting) -> Self {
        let ghost_rings = setting.seats().map(|seat| ghost_ring(setting, seat)).collect();
        Self { ghost_rings, drawn: Memo::default() }
    }

    /// Draws a picture's arrows, its free arrows and its marks. `traces` are in that same order.
    pub(super) fn draw(&self, setting: &Setting, picture: &Picture, traces: &[Trace]) -> Overlay {
        let mut overlay = Overlay::default();
        let (move_traces, free_traces) = traces.split_at(picture.arrows.len());
        for (arrow, trace) in picture.arrows.iter().zip(move_traces) {
            let draw = || Arc::new(self.draw_arrow(setting, arrow, trace));
            overlay.add(&self.drawn.get((arrow.clone(), trace.key()), draw));
        }
        for trace in free_traces {
            if trace.start().distance(trace.end()) > SHORTEST_FREE_ARROW {
                overlay.add_free_arrow(&setting.theme, trace);
            }
        }
        for &spot in &picture.marks {
            ring(setting, spot).push_to(&mut overlay.on_top);
        }
        overlay
    }

    fn draw_arrow(&self, setting: &Setting, arrow: &Arrow, trace: &Trace) -> Overlay {
        let Setting { geometry, theme, .. } = setting;
        let route = &arrow.route;
        let is_refused = arrow.style == ArrowStyle::Illegal;
        let has_two_heads = route.kind == RouteKind::Swap && !is_refused;
        let colour = arrow_colour(setting, arrow);
        let mut overlay = Overlay::default();

        // A move that goes nowhere has no shaft to draw.
        if trace.points.len() < 2 {
            overlay.add_cross(theme, trace.end(), CROSS_RADIUS, colour);
            return overlay;
        }

        let start_gap = if has_two_heads { GAP_UNDER_HEAD } else { HOLE_RADIUS };
        let shaft = trace.shaft(start_gap, GAP_UNDER_HEAD);
        overlay.add_shaft(theme, shaft, colour, Pen::of(arrow, theme));
        if theme.hole_numbers && !trace.is_curve() {
            let pale = || colour.mixed(theme.hole, REFUSED_DISC_PALENESS);
            overlay.add_passed_holes(trace, if is_refused { pale() } else { colour });
        }
        overlay.add_head(theme, trace, HOLE_RADIUS, colour);

        match (route.kind, arrow.style) {
            (_, ArrowStyle::Illegal) => {
                let at = geometry.beside(trace.end(), route.to());
                overlay.add_cross(theme, at, REFUSAL_CROSS_RADIUS, colour);
            }
            (RouteKind::ToBench, _) => {
                let at = geometry.beside(trace.start(), route.from());
                overlay.add_cross(theme, at, CROSS_RADIUS, colour);
            }
            (RouteKind::Swap, _) => overlay.add_head(theme, &trace.reversed(), HOLE_RADIUS, colour),
            (_, ArrowStyle::Played) => self.add_ghost(&mut overlay, route.seat, trace.start()),
            (_, ArrowStyle::Possible) => self.add_ghost(&mut overlay, route.seat, trace.end()),
        }
        overlay
    }

    fn add_ghost(&self, overlay: &mut Overlay, seat: Seat, at: Point) {
        let ghost = group("ghost").moved(at).fragment(&self.ghost_rings[seat.index()]);
        ghost.push_to(&mut overlay.under_marbles);
    }
}

fn arrow_colour(setting: &Setting, arrow: &Arrow) -> Rgb {
    if arrow.style == ArrowStyle::Illegal {
        setting.theme.alert
    } else if arrow.route.kind == RouteKind::Swap {
        setting.theme.accent
    } else {
        setting.paint(arrow.route.seat).line
    }
}

/// The dashed ring of a marble that is not there, round the origin.
fn ghost_ring(setting: &Setting, seat: Seat) -> String {
    let ring = el("circle").num("r", GHOST_RADIUS);
    let halo = ring.clone().outline(setting.theme.hole, GHOST_HALO_WIDTH);
    let dashes = ring.outline(setting.paint(seat).line, GHOST_WIDTH).dashed(GHOST_DASHES);
    format!("{halo}\n{dashes}")
}

/// The ring that marks a hole, a home or a bench.
fn ring(setting: &Setting, spot: Spot) -> El {
    let theme = &setting.theme;
    let (from, to) = setting.geometry.spot(spot);
    let shape = if from == to { circle(from, RING_RADIUS) } else { capsule(from, to, RING_RADIUS) };
    group("mark")
        .child(shape.clone().outline(theme.hole, RING_HALO_WIDTH))
        .child(shape.outline(theme.accent, RING_WIDTH))
}

/// Two straight sides, with a round end beyond each of the points.
fn capsule(from: Point, to: Point, radius: f32) -> El {
    let direction = (to - from).unit();
    let across = direction.right() * radius;
    // A cubic curve whose control points stand out 4/3 of the radius is nearly a half circle.
    let along = direction * (radius * 4.0 / 3.0);
    let data = Path::default()
        .to('M', &[from + across])
        .to('L', &[to + across])
        .to('C', &[to + across + along, to - across + along, to - across])
        .to('L', &[from - across])
        .to('C', &[from - across - along, from + across - along, from + across]);
    path(data.closed())
}
