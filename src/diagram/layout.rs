//! Settles where everything in a picture goes, and how large its frame is.

use super::arrows::Trace;
use super::callouts::{Crowd, Placed};
use super::cards::CENTRE_AREA;
use super::geometry::{BAND_RADIUS, MARBLE_RADIUS};
use super::picture::{ArrowStyle, Picture, Plate};
use super::plane::{Point, Rect, point};
use super::plates::{PlateShape, footprint};
use super::stage::Stage;
use crate::rules::{Place, RouteKind};

/// A crop is at least this much wider than high, which leaves room for labels.
const ZOOM_ASPECT: f32 = 1.3;
const LEAST_TEXT_SIZE: f32 = 16.0;
/// With more callouts than this, their text shrinks.
const ROOMY_CALLOUTS: f32 = 10.0;
/// The text size at which plates are drawn unscaled.
const PLATE_TEXT_SIZE: f32 = 23.0;

pub(super) struct Layout<'a> {
    pub frame: Rect,
    pub text_size: f32,
    pub traces: Vec<Trace>,
    pub plates: Vec<(&'a Plate, PlateShape, Rect)>,
    pub callouts: Vec<Placed>,
    pub names_in_holes: Vec<(Point, String)>,
}

impl Stage {
    pub(super) fn lay_out<'a>(&self, picture: &'a Picture) -> Layout<'a> {
        let geometry = &self.geometry;
        let marbles = self.marble_points(&picture.position, picture.players);
        let traces = self.traces(picture, &marbles);
        let spots = picture
            .marks
            .iter()
            .copied()
            .chain(picture.callouts.iter().map(|callout| callout.spot));
        let spots: Vec<Point> =
            spots.flat_map(|spot| <[Point; 2]>::from(geometry.spot(spot))).collect();
        let lines: Vec<Point> =
            traces.iter().flat_map(|trace| trace.points.iter().copied()).collect();

        let is_zoomed = !picture.zoom.is_empty();
        let benches =
            picture.arrows.iter().filter(|arrow| arrow.route.places.contains(&Place::Bench));
        let benches = benches.flat_map(|arrow| geometry.bench(arrow.route.seat));
        let drawn = spots
            .iter()
            .chain(&lines)
            .copied()
            .chain(benches)
            .map(|at| Rect::around(at, BAND_RADIUS + 16.0));
        let mut frame = match picture.zoom.iter().map(|seat| geometry.arm(seat)).reduce(Rect::union)
        {
            Some(arms) => widened(drawn.fold(arms.grown(8.0), Rect::union)),
            None => drawn.fold(self.board_area, Rect::union),
        };
        let text_size = (frame.size().x * self.theme.text_size / 100.0).max(LEAST_TEXT_SIZE);

        let centre = Rect::centred(Point::default(), CENTRE_AREA);
        let mut boxes: Vec<Rect> = picture.centre.map(|_| centre).into_iter().collect();
        let scale = (text_size / PLATE_TEXT_SIZE).max(1.0);
        let mut plates = Vec::new();
        for plate in
            picture.plates.iter().filter(|plate| !is_zoomed || picture.zoom.contains(plate.seat))
        {
            let shape = PlateShape::of(plate);
            let area = self.place_plate(plate, &shape, scale, &boxes);
            boxes.push(footprint(area, scale));
            plates.push((plate, shape, area));
        }
        frame = boxes
            .iter()
            .fold(frame, |frame, area| frame.union(area.grown(if is_zoomed { 10.0 } else { 2.0 })));

        let callout_size = (text_size * (ROOMY_CALLOUTS / picture.callouts.len() as f32).sqrt())
            .clamp(LEAST_TEXT_SIZE, text_size);
        let names = self.hole_names(picture, &marbles, callout_size, |at| frame.touches(at, 1.0));
        let mut callouts = Vec::new();
        if !picture.callouts.is_empty() || !names.beside.is_empty() {
            let crosses =
                picture.arrows.iter().filter_map(|arrow| match (arrow.style, arrow.route.kind) {
                    (ArrowStyle::Illegal, _) => Some((arrow.route.seat, arrow.route.to())),
                    (_, RouteKind::ToBench) => Some((arrow.route.seat, arrow.route.from())),
                    _ => None,
                });
            boxes.extend(crosses.map(|(seat, place)| {
                Rect::around(self.beside(geometry.place(seat, place), place), 11.0)
            }));
            let ways = geometry.board.seats().iter().map(|seat| self.way_of_play(seat));
            let ways = ways.flat_map(|[tail, _, tip, _]| [tail, tail.towards(tip, 0.5), tip]);
            let mut crowd = Crowd {
                keep_clear: marbles
                    .iter()
                    .chain(&spots)
                    .chain(names.inside.iter().map(|(at, _)| at))
                    .copied()
                    .collect(),
                boxes,
                holes: geometry.all_holes().collect(),
                lines: lines.into_iter().chain(ways).collect(),
                frame: frame.grown(-8.0),
            };
            callouts = self.place_callouts(
                picture.callouts.iter().chain(&names.beside).collect(),
                callout_size,
                &mut crowd,
            );
            frame = crowd.frame.grown(8.0);
        }
        if is_zoomed {
            frame = self.with_whole_marbles(frame, picture);
        }
        Layout { frame, text_size, traces, plates, callouts, names_in_holes: names.inside }
    }

    /// Grows a crop until its edge cuts no marble on the track or in a home.
    fn with_whole_marbles(&self, mut frame: Rect, picture: &Picture) -> Rect {
        let marbles =
            picture.players.iter().flat_map(|seat| self.geometry.marbles(&picture.position, seat));
        let areas: Vec<Rect> = marbles
            .filter(|&(place, _)| place != Place::Bench)
            .map(|(_, at)| Rect::around(at, MARBLE_RADIUS + 5.0))
            .collect();
        while let Some(cut) =
            areas.iter().find(|area| frame.overlaps(**area) && !frame.contains(**area))
        {
            frame = frame.union(*cut);
        }
        frame
    }
}

fn widened(frame: Rect) -> Rect {
    let size = frame.size();
    Rect::centred(frame.centre(), point(size.x.max(size.y * ZOOM_ASPECT), size.y))
}
