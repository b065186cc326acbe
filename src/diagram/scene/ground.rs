//! The empty board, or as much of it as a picture shows.

use super::extent::Extent;
use crate::diagram::plane::{Point, Rect};
use crate::rules::Colour;

/// A stretch of the band under the track.
pub(crate) struct Stretch {
    pub colour: Colour,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TrayKind {
    Home,
    Bench,
}

/// The band under a home or a bench.
pub(crate) struct Tray {
    pub kind: TrayKind,
    pub colour: Colour,
    pub is_played: bool,
    pub slots: [Point; 4],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HoleKind {
    Track,
    Start(Colour),
    Home(Colour),
}

pub(crate) struct Hole {
    pub at: Point,
    pub kind: HoleKind,
    /// What it shows in a theme that names every hole: a number, or a whole name.
    pub name: String,
    /// This is under 1 where the track fades out.
    pub opacity: f32,
}

#[derive(Default)]
pub(crate) struct Ground {
    /// The corners of the board itself. A zoom has none.
    pub outline: Vec<Point>,
    /// What a theme's picture fills, and the angle by which that is then turned.
    pub picture_area: Rect,
    pub turn: f32,
    /// The tails and tips of the arrows that show which way play goes. Placing draws those
    /// that nothing else is in the way of.
    pub rim_arrows: Vec<[Point; 2]>,
    pub track: Vec<Stretch>,
    /// Each begins under the track's last hole, and fades from its second point to its end.
    pub fades: Vec<Stretch>,
    pub trays: Vec<Tray>,
    pub holes: Vec<Hole>,
    /// The room of the track and the trays, and so of every hole and marble.
    pub extents: Vec<Extent>,
}
