//! A picture in pieces, for a page that changes one board from turn to turn.

use std::sync::Arc;

use super::element::{El, el, picture_document, view_box};
use super::geometry::MARBLE_RADIUS;
use super::memo::Markup;
use super::paint::{Painter, colour_of, small_marble, thin_arrow};
use super::painted::PaintedPlate;
use super::picture::{Picture, PlateHand};
use super::plane::{Point, Rect};
use super::scene::{Ball, PlateShape};
use super::stage::Stage;
use super::theme::Marks;
use crate::rules::{MARBLES, Place, Position, Route, Seat, Seats};

const MARGIN: f32 = 6.0;

/// The markup that differs from turn to turn, by the id of the group that it goes in.
pub(crate) struct Layers {
    pub view_box: String,
    pub ground: Markup,
    pub under_marbles: String,
    pub on_top: String,
    pub plates: Vec<TwoSidedPlate>,
    /// The marbles that a zoom leaves out.
    pub left_out: Vec<(Seat, Place)>,
}

pub(crate) struct TwoSidedPlate {
    pub seat: Seat,
    pub as_it_is: Markup,
    /// With its hand hidden.
    pub face_down: Markup,
}

fn empty_layer(id: &'static str) -> El {
    el("g").set("id", id)
}

impl Stage {
    /// The picture's marbles, with an empty group for each of the other layers.
    pub(crate) fn skeleton(&self, picture: &Picture) -> String {
        let marbles = self.marbles(&self.shape_painter(), &self.composer.compose(picture));
        picture_document(&view_box(self.painted(picture).frame.grown(MARGIN)), "", "")
            .set("id", "board")
            .children(["ground", "others", "under-marbles", "plates"].map(empty_layer))
            .child(empty_layer("marbles").fragments(marbles))
            .children(["on-top", "tags", "targets"].map(empty_layer))
            .to_string()
    }

    /// A picture of the whole board, for a page with several. The first has the ground, and the
    /// others point at it.
    pub(crate) fn still(&self, picture: &Picture, is_first: bool) -> String {
        let painted = self.painted(picture);
        let ground = if is_first {
            empty_layer("still-ground").fragment(&painted.ground)
        } else {
            el("use").set("href", "#still-ground")
        };
        picture_document(&view_box(painted.frame.grown(MARGIN)), &picture.name, "")
            .child(ground)
            .fragment(&painted.layers.under_marbles)
            .fragments(self.marbles(&self.shape_painter(), &self.composer.compose(picture)))
            .fragment(&painted.layers.on_top)
            .to_string()
    }

    /// A page may be small, where a shape on a marble can be made out and a letter cannot.
    fn shape_painter(&self) -> Painter {
        let mut theme = self.theme().clone();
        if theme.marks == Marks::Letters {
            theme.marks = Marks::Shapes;
        }
        Painter::new(theme)
    }

    /// A marble alone, as the page's board has it.
    pub(crate) fn token(&self, seat: Seat) -> String {
        let area = Rect::around(Point::ORIGIN, MARBLE_RADIUS);
        let ball = Ball { colour: self.composer.board().colour(seat), initial: "" };
        let marble = small_marble(&self.shape_painter().theme, ball, area);
        let token = el("svg").set("viewBox", view_box(area)).set("aria-hidden", "true");
        token.child(marble).to_string().replace('\n', "")
    }

    pub(crate) fn layers(&self, picture: &Picture) -> Layers {
        let painted = self.painted(picture);
        Layers {
            view_box: view_box(painted.frame.grown(MARGIN)),
            ground: painted.ground.clone(),
            under_marbles: painted.layers.under_marbles.clone(),
            on_top: painted.layers.on_top.clone(),
            plates: painted.plates.iter().map(|plate| self.open_and_covered(plate)).collect(),
            left_out: painted.left_out.clone(),
        }
    }

    fn open_and_covered(
        &self,
        PaintedPlate { shape, area, markup }: &PaintedPlate,
    ) -> TwoSidedPlate {
        let face_down = match &shape.hand {
            PlateHand::Known(faces) => {
                let hand = PlateHand::Hidden(faces.len());
                self.painter
                    .plate(&Arc::new(PlateShape { hand, ..PlateShape::clone(shape) }), *area)
            }
            PlateHand::Hidden(_) | PlateHand::Folded(_) => markup.clone(),
        };
        TwoSidedPlate {
            seat: self.composer.board().seat(shape.ball.colour).unwrap_or(Seat::FIRST),
            as_it_is: markup.clone(),
            face_down,
        }
    }

    /// A marble's coordinates in a picture of these arms. If it is on the bench, `slot` tells where.
    pub(crate) fn coordinates(
        &self,
        zoom: Seats,
        seat: Seat,
        place: Place,
        slot: usize,
    ) -> [i32; 2] {
        let at = self.composer.with_geometry(zoom, |geometry| match place {
            Place::Bench => geometry.slot(seat, slot),
            _ => geometry.place(seat, place),
        });
        [at.x as i32, at.y as i32]
    }

    /// Where a place can be tapped. A bench has a point for each slot, and that of the marble which
    /// would come out is the first.
    pub(crate) fn tap_points(
        &self,
        zoom: Seats,
        position: &Position,
        (seat, place): (Seat, Place),
    ) -> Vec<[i32; 2]> {
        let point = |slot| self.coordinates(zoom, seat, place, slot);
        if place != Place::Bench {
            return vec![point(0)];
        }
        let benched = MARBLES - position.in_play(seat).count();
        (0..benched).rev().chain(benched..MARBLES).map(point).collect()
    }

    /// The same for several places. One that the picture does not show has none.
    pub(crate) fn points_shown(
        &self,
        picture: &Picture,
        places: &[(Seat, Place)],
    ) -> Vec<Vec<[i32; 2]>> {
        let points = |(&place, is_shown): (&(Seat, Place), bool)| {
            if is_shown {
                self.tap_points(picture.zoom, &picture.position, place)
            } else {
                Vec::new()
            }
        };
        places.iter().zip(self.composer.shown(picture, places)).map(points).collect()
    }

    /// Path data and a colour, for a light arrow along a route that was not taken.
    pub(crate) fn light_arrow(
        &self,
        zoom: Seats,
        route: &Route,
        position: &Position,
    ) -> (String, String) {
        let stroke = self.composer.stroke(zoom, position, route);
        (thin_arrow(&stroke), colour_of(self.theme(), stroke.tone).hex())
    }
}
