//! Draws what lies under the holes: the wood, the coloured bands and the benches.

use super::element::{El, Path, group, line, path};
use super::geometry::{BAND_RADIUS, Geometry, PITCH};
use super::plane::{Point, Rect, point};
use super::setting::Setting;
use super::theme::Rgb;
use crate::rules::{Place, Seat, Seats, Spot};

const CORNER_ROUNDING: f32 = 26.0;
const BOARD_EDGE_WIDTH: f32 = 3.0;
const BAND_WIDTH: f32 = 2.0 * BAND_RADIUS;
/// A band's edge is a wider stroke that lies under it.
const BAND_WIDTH_WITH_EDGE: f32 = BAND_WIDTH + 3.0;
const BENCH_DOT_WIDTH: f32 = 8.0;
/// A home and a bench take this many times the theme's tint if their colour is played.
const PLAYED_TINT: f32 = 1.6;
const UNPLAYED_TINT: f32 = 0.6;
/// A section reaches a little over halfway to its neighbour's first hole, so that no seam shows.
const SECTION_REACH: f32 = 0.54;

/// An arrow on the rim, beyond the tip of an arm, that shows which way play goes.
pub(super) struct RimArrow {
    pub tail: Point,
    pub tip: Point,
    barbs: [Point; 2],
}

impl RimArrow {
    const BEYOND_ARM: f32 = 0.98 * PITCH;
    const HALF_LENGTH: f32 = 44.0;
    const BARB_LENGTH: f32 = 11.0;
    const BARB_SPREAD: f32 = 7.0;
    const WIDTH: f32 = 3.0;

    pub(super) fn of(geometry: &Geometry, seat: Seat) -> Self {
        let rim = geometry.arm_length() + Self::BEYOND_ARM;
        let on_arm = |x, y| geometry.on_arm(seat, point(x, y)).rounded();
        let barb_x = Self::BARB_LENGTH - Self::HALF_LENGTH;
        Self {
            tail: on_arm(Self::HALF_LENGTH, rim),
            tip: on_arm(-Self::HALF_LENGTH, rim),
            barbs: [rim - Self::BARB_SPREAD, rim + Self::BARB_SPREAD].map(|y| on_arm(barb_x, y)),
        }
    }

    fn head(&self) -> [Point; 3] {
        [self.barbs[0], self.tip, self.barbs[1]]
    }

    fn bounds(&self) -> Rect {
        Rect::holding([self.tail, self.tip, self.barbs[0], self.barbs[1]])
    }
}

/// The colours of a home's or a bench's band.
struct Band {
    fill: Rgb,
    edge: Rgb,
}

impl Band {
    fn of(setting: &Setting, seat: Seat, players: Seats) -> Self {
        let theme = &setting.theme;
        let paint = setting.paint(seat);
        let strength = if players.contains(seat) { PLAYED_TINT } else { UNPLAYED_TINT };
        let tint = theme.tint * strength;
        Self {
            fill: theme.track.mixed(paint.fill, tint),
            edge: theme.track_edge.mixed(paint.line, tint),
        }
    }

    fn between(&self, from: Point, to: Point) -> [El; 2] {
        let ends = [from, to];
        [line(&ends, self.edge, BAND_WIDTH_WITH_EDGE), line(&ends, self.fill, BAND_WIDTH)]
    }
}

/// A `window` leaves out the benches and the rim arrows that it would cut.
pub(super) fn ground(setting: &Setting, players: Seats, window: Option<Rect>) -> String {
    let Setting { geometry, theme, .. } = setting;
    let outline = path(with_round_corners(&geometry.outline()));
    let wood = outline.fill(theme.board).stroke(theme.board_edge, BOARD_EDGE_WIDTH);
    let mut ground = group("board").set("fill", "none").child(wood);
    for seat in setting.seats() {
        let band = Band::of(setting, seat, players);
        let gate = geometry.hole(geometry.board.gate(seat));
        let (_, home_end) = geometry.spot(Spot::Home(seat));
        ground = ground.children(band.between(gate, home_end));
        if shows_bench(geometry, seat, window) {
            let (outer, inner) = geometry.spot(Spot::Place(seat, Place::Bench));
            let slots = path(Path::dots(geometry.bench(seat))).stroke(band.edge, BENCH_DOT_WIDTH);
            ground = ground.children(band.between(outer, inner)).child(slots);
        }
    }
    let track = path(Path::default().through(geometry.track()).closed());
    let track_edge = track.outline(theme.track_edge, BAND_WIDTH_WITH_EDGE);
    let sections = group("sections")
        .set("stroke-linecap", "butt")
        .children(setting.seats().map(|seat| section(setting, seat)));
    ground.child(track_edge).child(sections).child(rim_arrows(setting, window)).to_string()
}

pub(super) fn shows_bench(geometry: &Geometry, seat: Seat, window: Option<Rect>) -> bool {
    let Some(window) = window else { return true };
    let bench = Rect::holding(geometry.bench(seat)).grown(BAND_RADIUS);
    window.contains(bench)
}

/// The tinted band under one colour's stretch of the track.
fn section(setting: &Setting, seat: Seat) -> El {
    let Setting { geometry, theme, .. } = setting;
    let board = &geometry.board;
    let last = board.start(seat);
    let first = last + 1 - board.section_holes();
    let seam =
        |from: u8, to: u8| geometry.hole(from).towards(geometry.hole(to), SECTION_REACH).rounded();
    let mut points = Vec::with_capacity(usize::from(board.section_holes()) + 2);
    points.push(seam(board.behind(first, 1), first));
    points.extend((first..=last).map(|hole| geometry.hole(hole)));
    points.push(seam(last, board.ahead(last, 1)));
    let colour = theme.track.mixed(setting.paint(seat).fill, theme.tint);
    line(&points, colour, BAND_WIDTH)
}

fn rim_arrows(setting: &Setting, window: Option<Rect>) -> El {
    let mut data = Path::default();
    for seat in setting.seats() {
        let arrow = RimArrow::of(&setting.geometry, seat);
        if window.is_none_or(|window| window.contains(arrow.bounds())) {
            data = data.through(&[arrow.tail, arrow.tip]).through(&arrow.head());
        }
    }
    path(data).outline(setting.theme.board_edge, RimArrow::WIDTH).set("class", "clockwise")
}

fn with_round_corners(corners: &[Point]) -> Path {
    let count = corners.len();
    let mut data = Path::default();
    for (index, &corner) in corners.iter().enumerate() {
        let toward = |other: Point| (corner + (other - corner).unit() * CORNER_ROUNDING).rounded();
        let before = toward(corners[(index + count - 1) % count]);
        let after = toward(corners[(index + 1) % count]);
        let command = if index == 0 { 'M' } else { 'L' };
        data = data.to(command, &[before]).to('Q', &[corner, after]);
    }
    data.closed()
}
