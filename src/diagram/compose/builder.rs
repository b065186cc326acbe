//! A scene while it is being composed, with what every part of the composing asks.

use super::hops::TIP_DISTANCE;
use super::view::View;
use crate::diagram::geometry::{BAND_RADIUS, Geometry};
use crate::diagram::picture::{Lettering, Picture};
use crate::diagram::plane::Point;
use crate::diagram::scene::{Ball, Extent, Head, Item, LabelRequest, Scene, Shape, Stroke, Tone};
use crate::diagram::typeface::Typeface;
use crate::rules::{Place, Seat};

/// A long line is sampled this often, for what should keep off it.
const SAMPLE_SPACING: f32 = 14.0;
/// The size of a ring or a burst round a marble.
pub(super) const RING_RADIUS: f32 = BAND_RADIUS + 3.0;

pub(super) struct SceneBuilder<'a> {
    pub view: &'a View,
    pub lettering: &'a Lettering,
    pub picture: &'a Picture,
    /// Whether every hole shows its number.
    pub has_numbers: bool,
    pub typeface: Option<&'static Typeface>,
    pub scene: Scene,
}

impl<'a> SceneBuilder<'a> {
    pub(super) fn geometry(&self) -> &'a Geometry {
        &self.view.geometry
    }

    pub(super) fn at(&self, seat: Seat, place: Place) -> Point {
        self.geometry().place(seat, place)
    }

    pub(super) fn tone(&self, seat: Seat) -> Tone {
        Tone::Of(self.geometry().board.colour(seat))
    }

    pub(super) fn ball(&self, seat: Seat) -> Ball {
        let colour = self.geometry().board.colour(seat);
        Ball { colour, initial: self.lettering.initials[seat.index()] }
    }

    pub(super) fn marbles(&self) -> Vec<Point> {
        self.scene.marbles.iter().map(|marble| marble.at).collect()
    }

    /// How far from the middle of a hole an arrow stops, so that it touches no ring round it.
    pub(super) fn tip_distance(&self, at: Point) -> f32 {
        let is_ringed =
            self.on_hole(at).any(|shape| matches!(shape, Shape::Burst(_) | Shape::Halo(_)));
        if is_ringed { RING_RADIUS } else { TIP_DISTANCE }
    }

    pub(super) fn has_marble(&self, at: Point) -> bool {
        self.scene.marbles.iter().any(|marble| marble.at == at)
    }

    /// The shapes that lie on a hole.
    pub(super) fn on_hole(&self, at: Point) -> impl Iterator<Item = &Shape> {
        let items = self.scene.items.iter();
        items.filter(move |item| item.area.centre().is_within(at, 1.0)).map(|item| &item.shape)
    }

    /// Puts an item in its place, unless the same one is there.
    pub(super) fn fix(&mut self, item: Item) {
        if !self.scene.items.contains(&item) {
            self.scene.frame = self.scene.frame.union(item.area);
            self.scene.items.push(item);
        }
    }

    pub(super) fn request(&mut self, request: LabelRequest) {
        self.scene.requests.push(request);
    }

    pub(super) fn keep_clear(&mut self, extent: Extent) {
        self.scene.frame = self.scene.frame.union(extent.bounds);
        self.scene.kept_clear.push(extent);
    }

    pub(super) fn add_stroke(&mut self, mut stroke: Stroke) {
        // A game has hundreds of these pictures, in which a tenth of a unit cannot be seen.
        if self.view.is_whole {
            stroke.curves = stroke.curves.iter().map(|curve| curve.rounded()).collect();
        }
        if self.scene.strokes.contains(&stroke) {
            return;
        }
        if let Some(head) = stroke.head {
            self.keep_clear(Extent::disc(head.centre(), Head::RADIUS));
        }
        self.scene.strokes.push(stroke);
    }

    /// Adds a stroke that may cross the board, so that things cannot always keep off it.
    pub(super) fn add_long_stroke(&mut self, stroke: Stroke) {
        for at in stroke.curves.iter().flat_map(|curve| curve.samples(SAMPLE_SPACING)) {
            self.scene.frame = self.scene.frame.union(Extent::disc(at, Head::RADIUS).bounds);
            self.scene.rather_clear.push(at);
        }
        self.add_stroke(stroke);
    }
}
