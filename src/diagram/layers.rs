//! A picture in pieces, for a page that changes one board from turn to turn.

use super::element::{el, numbers};
use super::memo::Markup;
use super::picture::{ArrowStyle, Picture, PlateHand};
use super::plane::Rect;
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
    /// Each plate as it is, and with its hand face down.
    pub plates: Vec<[Markup; 2]>,
}

fn view_box(frame: Rect) -> String {
    let frame = frame.grown(MARGIN);
    numbers(&[frame.min.x, frame.min.y, frame.size().x, frame.size().y])
}

impl Stage {
    /// The board and the picture's marbles, with an empty group for each of the other layers.
    pub(crate) fn skeleton(&self, picture: &Picture) -> String {
        let layer = |id: &'static str| el("g").set("id", id);
        self.root(self.lay_out(picture).frame.grown(MARGIN))
            .set("id", "board")
            .child(el("title").content(&picture.name))
            .child(el("desc").content(&picture.description))
            .fragment(&self.ground)
            .children(["under-holes", "others", "better"].map(layer))
            .fragment(&self.holes)
            .children(["under-marbles", "centre", "plates"].map(layer))
            .fragments(self.marbles(picture, None))
            .child(layer("on-top"))
            .to_string()
    }

    pub(crate) fn layers(&self, picture: &Picture) -> Layers {
        let layout = self.lay_out(picture);
        let overlay = self.overlay(picture, &layout);
        let plates = layout.plates.iter().map(|(plate, shape, area)| {
            let mut covered = (*plate).clone();
            if let Some(PlateHand::Known(cards)) = &plate.hand {
                covered.hand = Some(PlateHand::Hidden(cards.len()));
            }
            [*plate, &covered].map(|plate| self.plate(plate, shape, *area))
        });
        Layers {
            view_box: view_box(layout.frame),
            plates: plates.collect(),
            centre: picture.centre.map(|centre| self.centre(centre)).unwrap_or_default(),
            under_holes: overlay.under_holes,
            under_marbles: overlay.under_marbles,
            on_top: overlay.on_top,
        }
    }

    /// A marble's coordinates. `slot` tells where on the bench.
    pub(crate) fn coordinates(&self, seat: Seat, place: Place, slot: usize) -> [i32; 2] {
        let at = if place == Place::Bench {
            self.geometry.slot(seat, slot)
        } else {
            self.geometry.place(seat, place)
        };
        [at.x as i32, at.y as i32]
    }

    /// Path data for a light arrow along a route that was not taken.
    pub(crate) fn light_arrow(&self, route: &Route, position: &Position) -> String {
        let trace = self.trace(route, ArrowStyle::Possible, position, &[]);
        if route.kind == RouteKind::Walk { trace.beside_track() } else { trace }.thin_arrow().0
    }

    pub(crate) fn line_colour(&self, seat: Seat) -> String {
        self.paint(seat).line.hex()
    }
}
