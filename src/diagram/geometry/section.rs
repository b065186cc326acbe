//! One colour's share of a board of any shape, and the measures that all shapes have.

use crate::diagram::plane::Point;
use crate::rules::{HOME_HOLES, MARBLES};

/// The distance from one hole to the next.
pub(crate) const PITCH: f32 = 40.0;
pub(crate) const HOLE_RADIUS: f32 = 13.0;
pub(crate) const MARBLE_RADIUS: f32 = 16.5;
/// Half the width of the band under the track, a home or a bench.
pub(crate) const BAND_RADIUS: f32 = 20.0;

/// The first hole of a home lies this many pitches inside its gate.
pub(super) const HOME_INSET: f32 = 1.15;
pub(super) const BENCH_PITCH: f32 = 37.0;
/// A bench runs beside the track, this far from it.
pub(super) const BENCH_OFFSET: f32 = 56.0;
/// The board reaches this far beyond its holes.
pub(super) const RIM: f32 = 1.55 * PITCH;

/// That of the colour at the bottom of the board. The others' are this one, turned.
#[derive(Clone, Debug)]
pub(super) struct Section {
    /// From its first hole to its start.
    pub track: Vec<Point>,
    pub home: [Point; HOME_HOLES as usize],
    /// From the slot that is emptied first.
    pub bench: [Point; MARBLES],
    /// Its share of the board's corners, clockwise.
    pub edge: Vec<Point>,
    /// How far down its lowest hole is.
    pub reach: f32,
    /// A zoom shows this many holes on each side of the gate.
    pub holes_in_zoom: u8,
}
