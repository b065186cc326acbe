//! One view of the board for several pictures, so that the ground keeps still between them.

use std::sync::Arc;

use super::composer::Composer;
use super::ground::ground;
use super::view::{View, places_drawn_on};
use crate::diagram::picture::Picture;
use crate::diagram::plane::Point;
use crate::diagram::scene::{Ground, Scene};
use crate::rules::{Place, Seat, Spot};

pub(crate) struct Setting {
    view: View,
    pub ground: Arc<Ground>,
}

impl Setting {
    /// It has the first picture's zoom, and shows all that any of the pictures draws on or names.
    pub(crate) fn new(composer: &Composer, mut pictures: impl Iterator<Item = Picture>) -> Self {
        let mut all = pictures.next().unwrap_or_default();
        if all.zoom.is_empty() {
            return Self { view: composer.whole.clone(), ground: composer.whole_ground.clone() };
        }
        let shown = |picture: Picture| [places_drawn_on(&picture), picture.mentioned].concat();
        for (seat, place) in all.mentioned.clone().into_iter().chain(pictures.flat_map(shown)) {
            let spot = Spot::Place(seat, place);
            if !all.marks.contains(&spot) {
                all.marks.push(spot);
            }
        }
        let view = composer.whole.zoomed(&all);
        let ground = Arc::new(ground(&view, &composer.lettering, all.players));
        Self { view, ground }
    }

    pub(crate) fn compose(&self, composer: &Composer, picture: &Picture) -> Scene {
        composer.compose_in(&self.view, self.ground.clone(), picture)
    }

    /// Where a marble stands. If it is on the bench, `slot` tells where.
    pub(crate) fn at(&self, seat: Seat, place: Place, slot: usize) -> Point {
        match place {
            Place::Bench => self.view.geometry.slot(seat, slot),
            _ => self.view.geometry.place(seat, place),
        }
    }

    pub(crate) fn opacity(&self, seat: Seat, place: Place) -> f32 {
        self.view.opacity(seat, place)
    }
}
