//! A picture's frame and all that is in it, as markup.

use std::sync::Arc;

use super::memo::Markup;
use super::paint::Layers;
use super::plane::Rect;
use super::scene::PlateShape;
use crate::rules::{Place, Seat};

pub(super) struct PaintedPlate {
    pub shape: Arc<PlateShape>,
    pub area: Rect,
    pub markup: Markup,
}

pub(super) struct Painted {
    pub ground: Markup,
    pub layers: Layers,
    pub plates: Vec<PaintedPlate>,
    /// A group for each player.
    pub marbles: Vec<Markup>,
    /// The marbles that a zoom leaves out.
    pub left_out: Vec<(Seat, Place)>,
    pub frame: Rect,
    pub text_size: f32,
}

impl Painted {
    /// All of it, from the bottom layer up.
    pub(super) fn markup(&self) -> String {
        let mut pieces = vec![&*self.ground, "\n", &self.layers.under_marbles];
        for markup in self.plates.iter().map(|plate| &plate.markup).chain(&self.marbles) {
            pieces.extend([&**markup, "\n"]);
        }
        pieces.push(&self.layers.on_top);
        pieces.concat()
    }
}
