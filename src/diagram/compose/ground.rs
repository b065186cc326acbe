//! The shapes of the board that a view shows.

use super::view::{FADING_HOLES, View};
use crate::diagram::geometry::{BAND_RADIUS, Geometry, PITCH};
use crate::diagram::picture::Lettering;
use crate::diagram::plane::{Point, corners, point};
use crate::diagram::scene::{Extent, Ground, Hole, HoleKind, Stretch, Tray, TrayKind};
use crate::rules::{Colour, Place, Seat, Seats};

/// A stretch reaches a little over halfway to the next hole, so that no seam shows.
const SEAM: f32 = 0.53;
/// The arrows on the rim lie beyond the hops.
const RIM_ARROW_OFFSET: f32 = 1.2 * PITCH;
const RIM_ARROW_HALF_LENGTH: f32 = 30.0;

pub(super) fn ground(view: &View, lettering: &Lettering, players: Seats) -> Ground {
    let geometry = &view.geometry;
    let mut ground = Ground {
        track: track(view),
        fades: fades(view),
        trays: trays(view, players),
        holes: holes(view, lettering),
        ..Ground::default()
    };
    if view.is_whole {
        ground.outline.clone_from(&view.outline);
        ground.picture_area = view.picture_area;
        ground.turn = geometry.turn();
        let seats = geometry.board.seats().iter();
        ground.rim_arrows = seats.map(|seat| rim_arrow(geometry, seat)).collect();
    }
    ground.extents = extents(&ground);
    ground
}

fn section_colour(geometry: &Geometry, hole: u8) -> Colour {
    let (section, _) = geometry.board.locate(hole);
    geometry.board.colour(section)
}

fn seam(geometry: &Geometry, hole: u8, neighbour: u8) -> Point {
    geometry.hole(hole).towards(geometry.hole(neighbour), SEAM).rounded()
}

/// A stretch for each run of holes that are shown and lie in one section.
fn track(view: &View) -> Vec<Stretch> {
    let geometry = &view.geometry;
    let board = &geometry.board;
    let shown: Vec<u8> = (0..board.track_len()).filter(|&hole| view.is_solid(hole)).collect();
    let runs_on = |&hole: &u8, &next: &u8| {
        next == hole + 1 && section_colour(geometry, hole) == section_colour(geometry, next)
    };
    let mut stretches = Vec::new();
    for run in shown.chunk_by(runs_on) {
        let first = run[0];
        let last = run[run.len() - 1];
        let mut points = vec![seam(geometry, first, board.behind(first, 1))];
        points.extend(run.iter().map(|&hole| geometry.hole(hole)));
        points.push(seam(geometry, last, board.ahead(last, 1)));
        stretches.push(Stretch { colour: section_colour(geometry, first), points });
    }
    stretches
}

fn fades(view: &View) -> Vec<Stretch> {
    let geometry = &view.geometry;
    let board = &geometry.board;
    let mut fades = Vec::new();
    for end in (0..board.track_len()).filter(|&hole| view.is_solid(hole)) {
        let ahead = [1, FADING_HOLES].map(|steps| board.ahead(end, steps));
        let behind = [1, FADING_HOLES].map(|steps| board.behind(end, steps));
        for [near, far] in [ahead, behind] {
            if !view.is_solid(near) {
                let [from, through, to] = [end, near, far].map(|hole| geometry.hole(hole));
                // It runs straight on from its last hole, even if the track turns there.
                let beyond = to + (to - through).unit() * (BAND_RADIUS - 2.0);
                let points = vec![from, from.midway_to(through), through, to, beyond];
                fades.push(Stretch { colour: section_colour(geometry, near), points });
            }
        }
    }
    fades
}

fn trays(view: &View, players: Seats) -> Vec<Tray> {
    let geometry = &view.geometry;
    let tray = |kind, seat, slots| Tray {
        kind,
        colour: geometry.board.colour(seat),
        is_played: players.contains(seat),
        slots,
    };
    let homes = view.homes.iter().map(|seat| tray(TrayKind::Home, seat, geometry.home(seat)));
    let benches = view.benches.iter().map(|seat| tray(TrayKind::Bench, seat, geometry.bench(seat)));
    homes.chain(benches).collect()
}

fn holes(view: &View, lettering: &Lettering) -> Vec<Hole> {
    let geometry = &view.geometry;
    let board = &geometry.board;
    let full_name = |place| lettering.hole_name(board, place).unwrap_or_default();
    let mut holes = Vec::new();
    for hole in 0..board.track_len() {
        let opacity = view.track_opacity(hole);
        if opacity == 0.0 {
            continue;
        }
        let (section, number) = board.locate(hole);
        let is_start = hole == board.start(section);
        let kind = if is_start { HoleKind::Start(board.colour(section)) } else { HoleKind::Track };
        // A section's first and last holes say whose it is.
        let is_named = is_start || number == 1;
        let name = if is_named { full_name(Place::Track(hole)) } else { number.to_string() };
        holes.push(Hole { at: geometry.hole(hole), kind, name, opacity });
    }
    for seat in view.homes.iter() {
        for (depth, at) in (1..).zip(geometry.home(seat)) {
            let kind = HoleKind::Home(board.colour(seat));
            holes.push(Hole { at, kind, name: full_name(Place::Home(depth)), opacity: 1.0 });
        }
    }
    holes
}

fn rim_arrow(geometry: &Geometry, seat: Seat) -> [Point; 2] {
    let tail = point(RIM_ARROW_HALF_LENGTH, geometry.arm_length() + RIM_ARROW_OFFSET);
    [tail, tail.mirrored()].map(|end| geometry.on_arm(seat, end).rounded())
}

fn extents(ground: &Ground) -> Vec<Extent> {
    let mut extents = Vec::new();
    let mut add_line = |points: &[Point]| {
        let corners: Vec<Point> = corners(points).collect();
        let straights = corners.windows(2);
        extents.extend(straights.map(|ends| Extent::band(ends[0], ends[1], BAND_RADIUS)));
    };
    for stretch in &ground.track {
        add_line(&stretch.points);
    }
    for Stretch { points, .. } in &ground.fades {
        // Next to nothing is left of a fade beyond its last hole.
        add_line(&points[..points.len() - 1]);
    }
    for tray in &ground.trays {
        add_line(&tray.slots);
    }
    extents
}
