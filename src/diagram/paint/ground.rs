//! Paints the empty board: its outline, its bands, its holes and their numbers.

use xxhash_rust::xxh3::xxh3_64;

use crate::diagram::element::{El, Path, circle, el, group, line, path};
use crate::diagram::font::Font;
use crate::diagram::geometry::{BAND_RADIUS, HOLE_RADIUS};
use crate::diagram::image::Image;
use crate::diagram::plane::{Point, corners};
use crate::diagram::rgb::Rgb;
use crate::diagram::scene::{Ground, Hole, HoleKind, Stretch, Tray, TrayKind};
use crate::diagram::text::figure;
use crate::diagram::theme::{HoleNames, Theme};
use crate::rules::Colour;

const CORNER_ROUNDING: f32 = 26.0;
const BOARD_EDGE_WIDTH: f32 = 2.5;
const BAND_WIDTH: f32 = 2.0 * BAND_RADIUS - 1.0;
/// A band's edge is a wider stroke that lies under it.
const BAND_WIDTH_WITH_EDGE: f32 = BAND_WIDTH + 2.4;
const HAIRLINE: f32 = 0.7;
const BENCH_DOT_WIDTH: f32 = 6.0;
/// A home and a bench take this many times the theme's tint if their colour is played.
const PLAYED_TINT: f32 = 2.2;
const UNPLAYED_TINT: f32 = 0.8;
/// However pale the track is, a home and a bench show whose they are.
const LEAST_TRAY_TINT: f32 = 0.18;
const MOST_TINT: f32 = 0.7;
/// A gradient would need an id, and pictures have none so that they can share a page. So a fade is
/// this many see-through bands, each shorter than the last.
const FADE_LAYERS: u8 = 20;

const HOLE_EDGE_WIDTH: f32 = 1.2;
const START_RING_RADIUS: f32 = BAND_RADIUS - 2.0;
const START_RING_WIDTH: f32 = 2.8;
/// The numbers of the holes are small and pale, so that a move is seen before them.
const NUMBER_FONT: Font = Font::regular(12.0);
const NUMBER_ROOM: f32 = 22.0;
const NUMBER_OPACITY: &str = "0.62";

pub(crate) fn ground(theme: &Theme, ground: &Ground) -> El {
    let mut board = group("board").set("fill", "none");
    let picture = theme.picture.as_ref().filter(|_| !ground.outline.is_empty());
    if !ground.outline.is_empty() {
        let outline = path(with_round_corners(&ground.outline));
        board = board.children(picture.map(|picture| clipped(picture, ground, &outline)));
        let outline = if picture.is_some() { outline } else { outline.fill(theme.board) };
        board = board.child(outline.stroke(theme.board_edge, BOARD_EDGE_WIDTH));
    }
    let mut track = group("sections").set("stroke-linecap", "butt");
    track = track.children(ground.fades.iter().map(|stretch| fade(theme, stretch)));
    if theme.track_outline {
        let data = ground
            .track
            .iter()
            .fold(Path::default(), |data, stretch| data.through(&stretch.points));
        track = track.child(path(data).stroke(theme.track_edge, BAND_WIDTH_WITH_EDGE));
    }
    let bands = ground.track.iter().map(|stretch| band(theme, stretch.colour, &stretch.points));
    // A track with no colour of its own would only hide the picture.
    if picture.is_none() || theme.tint > 0.0 {
        board = board.child(track.children(bands));
    }
    let trays = ground.trays.iter().flat_map(|one| tray(theme, one));
    board = board.child(el("g").num("stroke-width", BAND_WIDTH).children(trays));
    board = board.child(holes(theme, &ground.holes));
    if theme.hole_names == HoleNames::All {
        board = board.child(numbers(theme, &ground.holes));
    }
    board
}

/// This is the only id in a picture. It is made from the outline, so two pictures that share a page
/// and an id mean the same by it.
fn clipped(picture: &Image, ground: &Ground, outline: &El) -> El {
    let id = format!("outline-{:x}", xxh3_64(outline.to_string().as_bytes()));
    let turn = format!("rotate({:.1})", ground.turn.to_degrees());
    let clipped = el("g").set("clip-path", format!("url(#{id})"));
    let clipped = clipped.child(picture.filling(ground.picture_area).set("transform", turn));
    group("picture").child(el("clipPath").set("id", id).child(outline.clone())).child(clipped)
}

fn edge(theme: &Theme, points: &[Point]) -> El {
    line(points, theme.track_edge, BAND_WIDTH_WITH_EDGE)
}

/// A track with no colour or edge to show it is a thin line that joins its holes.
fn band(theme: &Theme, colour: Colour, points: &[Point]) -> El {
    if !theme.track_outline && theme.tint == 0.0 && theme.track.is_close_to(theme.paper) {
        return line(points, theme.hole_edge, HOLE_EDGE_WIDTH);
    }
    line(points, theme.track.mixed(theme.paint(colour).fill, theme.tint), BAND_WIDTH)
}

fn fade(theme: &Theme, Stretch { colour, points }: &Stretch) -> El {
    let length_from = |first: usize| -> f32 {
        points[first..].windows(2).map(|ends| ends[0].distance(ends[1])).sum()
    };
    let mut fade = group("fade");
    for layer in 0..FADE_LAYERS {
        let cut_off = length_from(1) * f32::from(layer) / f32::from(FADE_LAYERS);
        let shortened = beginning(points, length_from(0) - cut_off);
        // These opacities add up to even steps.
        let opacity = 1.0 / f32::from(FADE_LAYERS - layer + 1);
        let mut painted = band(theme, *colour, &shortened);
        if theme.track_outline {
            painted = el("g").child(edge(theme, &shortened)).child(painted);
        }
        fade = fade.child(painted.faded(opacity));
    }
    fade
}

/// The part of a line that lies within `length` of its start.
fn beginning(points: &[Point], mut length: f32) -> Vec<Point> {
    let mut kept = vec![points[0]];
    for ends in points.windows(2) {
        let piece = ends[0].distance(ends[1]);
        kept.push(ends[0].towards(ends[1], (length / piece).min(1.0)));
        length -= piece;
        if length <= 1.0 {
            break;
        }
    }
    kept
}

fn tray(theme: &Theme, tray: &Tray) -> Vec<El> {
    let paint = theme.paint(tray.colour);
    let strength = if tray.is_played { PLAYED_TINT } else { UNPLAYED_TINT };
    let least = if theme.is_in_one_ink() { 0.0 } else { LEAST_TRAY_TINT };
    let tint = (theme.tint.max(least) * strength).min(MOST_TINT);
    let fill = theme.track.mixed(paint.fill, tint);
    let edge = theme.track_edge.mixed(paint.line, tint);
    let ends: Vec<Point> = corners(&tray.slots).collect();
    let mut parts = Vec::new();
    // With no colour of its own, a tray needs its edge to be seen at all.
    if theme.track_outline {
        parts.push(line(&ends, edge, BAND_WIDTH_WITH_EDGE));
    } else if fill.is_close_to(theme.paper) {
        parts.push(line(&ends, edge, BAND_WIDTH + 2.0 * HAIRLINE));
    }
    let class = match tray.kind {
        TrayKind::Home => "home",
        TrayKind::Bench => "bench",
    };
    parts.push(path(Path::default().polyline(ends)).set("stroke", fill.hex()).set("class", class));
    if tray.kind == TrayKind::Bench && theme.track_outline {
        parts.push(path(Path::dots(tray.slots)).stroke(edge, BENCH_DOT_WIDTH));
    }
    parts
}

fn holes(theme: &Theme, holes: &[Hole]) -> El {
    let mut painted = group("holes").fill(theme.hole).stroke(theme.hole_edge, HOLE_EDGE_WIDTH);
    let mut starts = group("starts").set("fill", "none").num("stroke-width", START_RING_WIDTH);
    let mut solid = Path::default();
    for hole in holes {
        if hole.opacity < 1.0 {
            painted =
                painted.child(circle(hole.at, HOLE_RADIUS).set("stroke-opacity", hole.opacity));
        } else {
            solid = solid.circle(hole.at, HOLE_RADIUS);
        }
        if let HoleKind::Start(colour) = hole.kind {
            let ring =
                circle(hole.at, START_RING_RADIUS).set("stroke", start_colour(theme, colour).hex());
            starts = starts.child(ring.faded(hole.opacity));
        }
    }
    painted.child(path(solid)).child(starts)
}

/// A ring of a pale colour, or of the board's own, would not show.
fn start_colour(theme: &Theme, colour: Colour) -> Rgb {
    let paint = theme.paint(colour);
    paint.fill.mixed(paint.line, if paint.fill.is_close_to(theme.hole) { 1.0 } else { 0.3 })
}

fn numbers(theme: &Theme, holes: &[Hole]) -> El {
    let mut numbers = group("numbers").fill(theme.hole_ink).set("fill-opacity", NUMBER_OPACITY);
    for Hole { at, name, opacity, .. } in holes {
        let font = NUMBER_FONT.fitted(name, NUMBER_ROOM);
        let number = figure(*at, font.size, name).faded(*opacity);
        numbers = numbers.child(if font == NUMBER_FONT { number } else { number.font(font) });
    }
    numbers.font(NUMBER_FONT)
}

fn with_round_corners(corners: &[Point]) -> Path {
    let count = corners.len();
    let mut data = Path::default();
    for (index, &corner) in corners.iter().enumerate() {
        let rounding = |other: Point| CORNER_ROUNDING.min(corner.distance(other) / 2.0);
        let toward = |other: Point| (corner + (other - corner).unit() * rounding(other)).rounded();
        let before = toward(corners[(index + count - 1) % count]);
        let after = toward(corners[(index + 1) % count]);
        let command = if index == 0 { 'M' } else { 'L' };
        data = data.to(command, &[before]).to('Q', &[corner, after]);
    }
    data.closed()
}
