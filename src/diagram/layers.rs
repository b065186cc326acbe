//! A picture in pieces, for a page that changes one board from turn to turn.

use std::sync::Arc;

use super::element::{El, el, picture_document, view_box};
use super::memo::Markup;
use super::paint::{colour_of, thin_arrow};
use super::picture::{Picture, PlateHand};
use super::scene::{Item, PlateShape, Shape};
use super::stage::{Stage, plates};
use crate::rules::{Place, Position, Route, Seat, Seats};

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
    pub as_it_is: Markup,
    /// With its hand hidden.
    pub face_down: Markup,
}

fn empty_layer(id: &'static str) -> El {
    el("g").set("id", id)
}

impl Stage {
    /// The whole board and the picture's marbles, with an empty group for each of the other layers.
    pub(crate) fn skeleton(&self, picture: &Picture) -> String {
        let scene = self.scene(picture);
        picture_document(scene.frame.grown(MARGIN), &picture.name, &picture.description)
            .set("id", "board")
            .child(empty_layer("ground").fragment(&self.ground(&scene)))
            .children(["others", "better", "under-marbles", "plates"].map(empty_layer))
            .fragments(self.marbles(&scene))
            .child(empty_layer("on-top"))
            .to_string()
    }

    pub(crate) fn layers(&self, picture: &Picture) -> Layers {
        let scene = self.scene(picture);
        let painted = self.painter.layers(&scene);
        let left_out = scene.marbles.iter().filter(|marble| marble.opacity == 0);
        Layers {
            view_box: view_box(scene.frame.grown(MARGIN)),
            ground: self.ground(&scene),
            under_marbles: painted.under_marbles,
            on_top: painted.on_top,
            plates: plates(&scene).map(|plate| self.open_and_covered(plate)).collect(),
            left_out: left_out.map(|marble| (marble.seat, marble.place)).collect(),
        }
    }

    fn open_and_covered(&self, item: &Item) -> TwoSidedPlate {
        let as_it_is = self.painter.item(item);
        let face_down = match &item.shape {
            Shape::Plate(plate) if matches!(plate.hand, PlateHand::Known(_)) => {
                let hand = PlateHand::Hidden(plate.hand.len());
                let covered = Arc::new(PlateShape { hand, ..PlateShape::clone(plate) });
                self.painter.item(&Item { shape: Shape::Plate(covered), area: item.area })
            }
            _ => as_it_is.clone(),
        };
        TwoSidedPlate { as_it_is, face_down }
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
