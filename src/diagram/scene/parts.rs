//! All that a scene holds.

use std::sync::Arc;

use super::extent::Extent;
use super::ground::Ground;
use super::shape::{Ball, Item, Tone};
use super::stroke::Stroke;
use crate::diagram::plane::{Point, Rect};
use crate::rules::{Place, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marble {
    pub seat: Seat,
    pub ball: Ball,
    pub place: Place,
    pub at: Point,
    /// In hundredths. A marble that a zoom leaves out has none, and is there only for scripts.
    pub opacity: u8,
}

/// What is placed first gets the best places. Small things lead, since they must be near.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    Sign,
    Count,
    Leaving,
    Share,
    SmallCard,
    Plate,
    LabelOnItsSide,
    Card,
    HoleName,
    Label,
}

/// What joins a floating item to its anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tie {
    Nothing,
    /// A thin line, if the gap is wider than this.
    Leader {
        tone: Tone,
        beyond: f32,
    },
    /// A dotted curve.
    Trail(Tone),
}

/// Something that needs a place near one of its anchors.
#[derive(Clone, Debug)]
pub(crate) struct LabelRequest {
    /// The forms that it can take, the best first.
    pub forms: Vec<Item>,
    /// The middles of holes, the best first.
    pub anchors: Vec<Point>,
    pub precedence: Precedence,
    pub tie: Tie,
    /// It stands at least this far outside the band round its anchor.
    pub least_gap: f32,
    /// It is left out if it cannot stand this near.
    pub most_gap: Option<f32>,
    /// The direction that it would rather lie in.
    pub leaning: Option<Point>,
    /// The direction that it must lie in.
    pub side: Option<Point>,
}

impl LabelRequest {
    pub(crate) fn new(item: Item, anchor: Point, precedence: Precedence) -> Self {
        Self::of_forms(vec![item], vec![anchor], precedence)
    }

    /// A large card has no need of a fine search, and every turn has one.
    pub(crate) fn coarseness(&self) -> usize {
        if self.precedence == Precedence::Card { 2 } else { 1 }
    }

    pub(crate) fn of_forms(forms: Vec<Item>, anchors: Vec<Point>, precedence: Precedence) -> Self {
        Self {
            forms,
            anchors,
            precedence,
            tie: Tie::Nothing,
            least_gap: 0.0,
            most_gap: None,
            leaning: None,
            side: None,
        }
    }
}

pub(crate) struct Scene {
    pub ground: Arc<Ground>,
    /// Four for each player, in the order of the seats.
    pub marbles: Vec<Marble>,
    pub strokes: Vec<Stroke>,
    pub items: Vec<Item>,
    /// Placing turns these into items, and leaves none.
    pub requests: Vec<LabelRequest>,
    /// Room that the strokes need: nothing floats over it.
    pub kept_clear: Vec<Extent>,
    /// Points on long lines, which a floating item covers only if it must.
    pub rather_clear: Vec<Point>,
    pub frame: Rect,
    /// The size of labels and captions.
    pub text_size: f32,
}
