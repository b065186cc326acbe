//! Settles where everything in a picture goes, and how large its frame is.

use super::arrows::CROSS_RADIUS;
use super::board::RimArrow;
use super::callouts::{PlacedCallout, place_callouts};
use super::cards::centre_area;
use super::crowd::Crowd;
use super::geometry::{BAND_RADIUS, Geometry, MARBLE_RADIUS};
use super::hole_names::{NameInHole, hole_names};
use super::picture::{Arrow, ArrowStyle, Picture};
use super::plane::{Point, Rect, point};
use super::plates::{PlacedPlate, Plates};
use super::routing::Router;
use super::setting::Setting;
use super::trace::Trace;
use crate::rules::{Place, RouteKind};

/// A crop is at least this much wider than high, which leaves room for labels.
const ZOOM_ASPECT: f32 = 1.3;
const LEAST_TEXT_SIZE: f32 = 16.0;
/// With more callouts than this, their text shrinks.
const ROOMY_CALLOUTS: f32 = 10.0;
/// At this text size, plates are drawn unscaled.
const PLATE_TEXT_SIZE: f32 = 23.0;

// The frame leaves this much room round each kind of thing.
const POINT_MARGIN: f32 = BAND_RADIUS + 16.0;
const ARM_MARGIN: f32 = 8.0;
const BOX_MARGIN: f32 = 2.0;
const CROPPED_BOX_MARGIN: f32 = 10.0;
const CALLOUT_MARGIN: f32 = 8.0;
const MARBLE_MARGIN: f32 = MARBLE_RADIUS + 5.0;

pub(super) struct Layout<'a> {
    pub frame: Rect,
    pub text_size: f32,
    pub traces: Vec<Trace>,
    pub plates: Vec<PlacedPlate<'a>>,
    pub callouts: Vec<PlacedCallout>,
    pub names_in_holes: Vec<NameInHole>,
}

/// Places the arrows, then the plates, and then the callouts. The frame grows to hold each.
pub(super) fn lay_out<'a>(setting: &Setting, plates: &Plates, picture: &'a Picture) -> Layout<'a> {
    let geometry = &setting.geometry;
    let marbles: Vec<Point> = all_marbles(geometry, picture).map(|(_, at)| at).collect();
    let traces = Router { geometry, marbles: &marbles }.traces(picture);
    let spots = spot_ends(geometry, picture);

    let mut frame = first_frame(setting, picture, &spots, &traces);
    let text_size = (frame.size().x * setting.theme.text_size / 100.0).max(LEAST_TEXT_SIZE);

    let mut boxes = Vec::new();
    if picture.centre.is_some() {
        boxes.push(centre_area());
    }
    let plates = place_plates(geometry, plates, picture, text_size, &mut boxes);
    let box_margin = if picture.is_cropped() { CROPPED_BOX_MARGIN } else { BOX_MARGIN };
    for area in &boxes {
        frame = frame.union(area.grown(box_margin));
    }

    let callout_size = callout_size(text_size, picture.callouts.len());
    let names = hole_names(setting, picture, &marbles, callout_size, frame);
    let to_place: Vec<_> = picture.callouts.iter().chain(&names.beside).collect();
    let mut callouts = Vec::new();
    if !to_place.is_empty() {
        let mut keep_clear = marbles;
        keep_clear.extend(spots);
        keep_clear.extend(names.inside.iter().map(|name| name.at));
        boxes.extend(picture.arrows.iter().filter_map(|arrow| cross_area(geometry, arrow)));
        let mut crowd = Crowd {
            keep_clear,
            boxes,
            holes: geometry.all_holes().collect(),
            lines: points_on_arrows(setting, &traces),
            frame: frame.grown(-CALLOUT_MARGIN),
        };
        callouts = place_callouts(geometry, to_place, callout_size, &mut crowd);
        frame = crowd.frame.grown(CALLOUT_MARGIN);
    }

    if picture.is_cropped() {
        frame = with_whole_marbles(geometry, picture, frame);
    }
    Layout { frame, text_size, traces, plates, callouts, names_in_holes: names.inside }
}

fn all_marbles(geometry: &Geometry, picture: &Picture) -> impl Iterator<Item = (Place, Point)> {
    picture.players.iter().flat_map(|seat| geometry.marbles(&picture.position, seat))
}

/// Both ends of every spot that is marked or has a callout.
fn spot_ends(geometry: &Geometry, picture: &Picture) -> Vec<Point> {
    let labelled = picture.callouts.iter().map(|callout| &callout.spot);
    let mut ends = Vec::new();
    for &spot in picture.marks.iter().chain(labelled) {
        let (from, to) = geometry.spot(spot);
        ends.extend([from, to]);
    }
    ends
}

/// The board or the arms that are shown, with all the spots, arrows and benches that are in use.
fn first_frame(setting: &Setting, picture: &Picture, spots: &[Point], traces: &[Trace]) -> Rect {
    let geometry = &setting.geometry;
    let arms = picture.zoom.iter().map(|seat| geometry.arm(seat)).reduce(Rect::union);
    let mut frame = arms.map_or(setting.board_area, |arms| arms.grown(ARM_MARGIN));
    frame = grown_round(frame, spots);
    for trace in traces {
        frame = grown_round(frame, &trace.points);
    }
    for Arrow { route, .. } in &picture.arrows {
        if route.places.contains(&Place::Bench) {
            frame = grown_round(frame, &geometry.bench(route.seat));
        }
    }
    if picture.is_cropped() { widened(frame) } else { frame }
}

fn grown_round(frame: Rect, points: &[Point]) -> Rect {
    points.iter().map(|&at| Rect::around(at, POINT_MARGIN)).fold(frame, Rect::union)
}

fn widened(frame: Rect) -> Rect {
    let size = frame.size();
    let width = size.x.max(size.y * ZOOM_ASPECT);
    Rect::centred(frame.centre(), point(width, size.y))
}

/// Places the plates of the arms that are shown, and adds the room that they take to `taken`.
fn place_plates<'a>(
    geometry: &Geometry,
    plates: &Plates,
    picture: &'a Picture,
    text_size: f32,
    taken: &mut Vec<Rect>,
) -> Vec<PlacedPlate<'a>> {
    let scale = (text_size / PLATE_TEXT_SIZE).max(1.0);
    let mut all_placed = Vec::new();
    for plate in &picture.plates {
        if !picture.is_cropped() || picture.zoom.contains(plate.seat) {
            let placed = plates.place(geometry, plate, scale, taken);
            taken.push(placed.footprint);
            all_placed.push(placed);
        }
    }
    all_placed
}

/// Many callouts shrink, so that together they take about as much room as a few.
fn callout_size(text_size: f32, callouts: usize) -> f32 {
    let shrinkage = (ROOMY_CALLOUTS / callouts as f32).sqrt();
    (text_size * shrinkage).clamp(LEAST_TEXT_SIZE, text_size)
}

/// The room for the cross that a refused move or a capture has.
fn cross_area(geometry: &Geometry, Arrow { route, style }: &Arrow) -> Option<Rect> {
    let place = match (style, route.kind) {
        (ArrowStyle::Illegal, _) => route.to(),
        (_, RouteKind::ToBench) => route.from(),
        _ => return None,
    };
    let hole = geometry.place(route.seat, place);
    Some(Rect::around(geometry.beside(hole, place), CROSS_RADIUS))
}

/// Points along the arrows of the moves, and along those on the rim.
fn points_on_arrows(setting: &Setting, traces: &[Trace]) -> Vec<Point> {
    let mut points = Vec::new();
    for trace in traces {
        points.extend_from_slice(&trace.points);
    }
    for seat in setting.seats() {
        let RimArrow { tail, tip, .. } = RimArrow::of(&setting.geometry, seat);
        points.extend([tail, tail.midway_to(tip), tip]);
    }
    points
}

/// Grows a crop until its edge cuts no marble on the track or in a home.
fn with_whole_marbles(geometry: &Geometry, picture: &Picture, mut frame: Rect) -> Rect {
    let in_play = all_marbles(geometry, picture).filter(|&(place, _)| place != Place::Bench);
    let areas: Vec<Rect> = in_play.map(|(_, at)| Rect::around(at, MARBLE_MARGIN)).collect();
    while let Some(&cut) = areas.iter().find(|&&area| frame.cuts(area)) {
        frame = frame.union(cut);
    }
    frame
}
