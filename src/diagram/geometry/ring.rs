//! A round board, with the homes inside the track and the benches outside.

use std::f32::consts::TAU;

use super::section::{BENCH_OFFSET, BENCH_PITCH, HOME_INSET, PITCH, RIM, Section};
use crate::diagram::plane::point;
use crate::rules::Board;

/// This keeps the homes apart, and the centre free for the card.
const LEAST_RADIUS: f32 = 7.3 * PITCH;
/// The outline has so many corners that it looks round. Any number of colours divides it.
const CORNERS: usize = 60;
/// A longer stretch would make a zoom wide and flat.
const HOLES_IN_ZOOM: u8 = 4;

pub(super) fn ring(board: &Board) -> Section {
    let holes = f32::from(board.track_len());
    let radius = (holes * PITCH / TAU).max(LEAST_RADIUS);
    let angle_of = |number: u8| (f32::from(number) - f32::from(board.gate_number())) * TAU / holes;
    let reach = radius + BENCH_OFFSET;
    let by_start = point(0.0, reach).turned(angle_of(board.section_holes()));
    let corner = |index: usize| point(0.0, reach + RIM).turned(index as f32 * TAU / CORNERS as f32);
    Section {
        track: (1..=board.section_holes())
            .map(|number| point(0.0, radius).turned(angle_of(number)))
            .collect(),
        home: std::array::from_fn(|depth| point(0.0, radius - (depth as f32 + HOME_INSET) * PITCH)),
        bench: std::array::from_fn(|slot| {
            by_start.turned((slot as f32 + 0.5) * BENCH_PITCH / reach)
        }),
        edge: (0..CORNERS / board.colours().len()).map(corner).collect(),
        reach,
        holes_in_zoom: HOLES_IN_ZOOM,
    }
}
