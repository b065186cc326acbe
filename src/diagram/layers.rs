//! A picture in pieces, for a page that changes one board from turn to turn.

use super::element::{El, el, picture_document, view_box};
use super::memo::Markup;
use super::picture::{ArrowStyle, Picture, PlateHand};
use super::plates::PlacedPlate;
use super::routing::Router;
use super::stage::Stage;
use crate::rules::{Place, Position, Route, RouteKind, Seat};

const MARGIN: f32 = 6.0;

/// The markup that differs from turn to turn, by the id of the group that it goes in.
pub(crate) struct Layers {
    pub view_box: String,
    pub under_holes: String,
    pub under_marbles: String,
    pub centre: Markup,
    pub on_top: String,
    pub plates: Vec<TwoSidedPlate>,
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
    /// The board and the picture's marbles, with an empty group for each of the other layers.
    pub(crate) fn skeleton(&self, picture: &Picture) -> String {
        let page = self.lay_out(picture).frame.grown(MARGIN);
        picture_document(page, &picture.name, &picture.description)
            .set("id", "board")
            .fragment(&self.backdrop.ground)
            .children(["under-holes", "others", "better"].map(empty_layer))
            .fragment(&self.backdrop.holes)
            .children(["under-marbles", "centre", "plates"].map(empty_layer))
            .fragments(self.marbles.draw(&self.setting, picture, None))
            .child(empty_layer("on-top"))
            .to_string()
    }

    pub(crate) fn layers(&self, picture: &Picture) -> Layers {
        let layout = self.lay_out(picture);
        let overlay = self.overlay(picture, &layout);
        Layers {
            view_box: view_box(layout.frame.grown(MARGIN)),
            under_holes: overlay.under_holes,
            under_marbles: overlay.under_marbles,
            centre: self.centre(picture),
            on_top: overlay.on_top,
            plates: layout.plates.iter().map(|placed| self.open_and_covered(placed)).collect(),
        }
    }

    fn open_and_covered(&self, placed: &PlacedPlate<'_>) -> TwoSidedPlate {
        let mut covered = placed.plate.clone();
        if let Some(PlateHand::Known(cards)) = &placed.plate.hand {
            covered.hand = Some(PlateHand::Hidden(cards.len()));
        }
        TwoSidedPlate {
            as_it_is: self.plate(placed.plate, placed),
            face_down: self.plate(&covered, placed),
        }
    }

    /// A marble's coordinates. If it is on the bench, `slot` tells where.
    pub(crate) fn coordinates(&self, seat: Seat, place: Place, slot: usize) -> [i32; 2] {
        let geometry = &self.setting.geometry;
        let at = match place {
            Place::Bench => geometry.slot(seat, slot),
            _ => geometry.place(seat, place),
        };
        [at.x as i32, at.y as i32]
    }

    /// Path data for a light arrow along a route that was not taken.
    pub(crate) fn light_arrow(&self, route: &Route, position: &Position) -> String {
        let router = Router { geometry: &self.setting.geometry, marbles: &[] };
        let mut trace = router.trace(route, ArrowStyle::Possible, position);
        if route.kind == RouteKind::Walk {
            trace = trace.beside_track();
        }
        trace.thin_arrow().into_data()
    }

    pub(crate) fn line_colour(&self, seat: Seat) -> String {
        self.setting.paint(seat).line.hex()
    }
}
