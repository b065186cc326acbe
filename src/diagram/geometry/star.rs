//! The usual shape of a board: a star, with an arm for each colour.

use std::f32::consts::PI;

use super::section::{BENCH_OFFSET, BENCH_PITCH, HOME_INSET, PITCH, RIM, Section};
use crate::diagram::plane::{Point, point};
use crate::rules::{Board, HOME_HOLES, MARBLES};

/// These keep the centre free for the card, on boards of few colours or few holes.
const LEAST_CORNER_RADIUS: f32 = 3.4 * PITCH;
const LEAST_ARM_LENGTH: f32 = 7.3 * PITCH;
/// However few holes a tip has, its arm is wide enough for the home to fit inside.
const LEAST_HALF_WIDTH: f32 = 1.5 * PITCH;
/// On a short arm the bench still ends this far out, so that it keeps clear of the corner.
const LEAST_BENCH_REACH: f32 = 3.0 * BENCH_PITCH + 2.4 * PITCH;
/// A board of two colours is a rectangle, which reaches this far to the side of its corners.
const TWO_COLOUR_MARGIN: f32 = 7.8 * PITCH;

/// The arm at the bottom of the board. The others are this one, turned.
///
/// ```text
///              centre
///   o                       o  corner
///   o           o           o
///   o           o home      o  side
///   o           o           o
///   o     o     o     o     o  tip
/// ```
struct Arm {
    /// This is the right end of the tip.
    tip: Point,
    /// This is where the right side meets the next arm.
    corner: Point,
    side_steps: u8,
    tip_steps: u8,
    /// With an odd count of holes between two tips, two holes share the corner.
    has_shared_corner: bool,
    /// This is half the angle from one arm to the next.
    half_angle: f32,
}

impl Arm {
    fn of(board: &Board) -> Self {
        let half_angle = PI / board.colours().len() as f32;
        let (sin, cos) = libm::sincosf(half_angle);
        let half_tip = board.section_holes() - board.gate_number();
        let half_width = (f32::from(half_tip) * PITCH).max(LEAST_HALF_WIDTH);

        // Between two tips the track runs in to a corner and out again.
        let between_tips = board.section_holes() - 2 * half_tip;
        let side_steps = between_tips / 2;
        let has_shared_corner = between_tips % 2 == 1;
        let chamfer = if has_shared_corner { PITCH / 2.0 } else { 0.0 };
        let radius = ((half_width + chamfer * cos) / sin).max(LEAST_CORNER_RADIUS);
        let corner = point(radius * sin - chamfer * cos, radius * cos + chamfer * sin);

        // The side slants if the corner was pushed out to make room for the card.
        let side = f32::from(side_steps) * PITCH;
        let slant = corner.x - half_width;
        let drop = (side * side - slant * slant).max(0.0).sqrt();
        let tip = point(half_width, (corner.y + drop).max(LEAST_ARM_LENGTH));
        Self { tip, corner, side_steps, tip_steps: 2 * half_tip, has_shared_corner, half_angle }
    }

    /// A section runs up the side of the arm before, down this one's side, and along its tip.
    fn track(&self) -> Vec<Point> {
        let Self { tip, corner, side_steps, .. } = *self;
        let inward = tip.mirrored().steps_to(corner.mirrored(), side_steps);
        let mut holes: Vec<Point> =
            inward.map(|hole| hole.turned(-2.0 * self.half_angle)).collect();
        if self.has_shared_corner {
            holes.push(corner);
        }
        holes.extend(corner.steps_to(tip, side_steps));
        holes.extend(tip.steps_to(tip.mirrored(), self.tip_steps));
        holes
    }

    fn home(&self) -> [Point; HOME_HOLES as usize] {
        std::array::from_fn(|depth| point(0.0, self.tip.y - (depth as f32 + HOME_INSET) * PITCH))
    }

    fn bench(&self) -> [Point; MARBLES] {
        let outward = (self.tip - self.corner).mirrored().unit();
        let reach = self.tip.distance(self.corner).max(LEAST_BENCH_REACH);
        let outer_slot = self.corner.mirrored() + outward * reach + outward.right() * BENCH_OFFSET;
        std::array::from_fn(|slot| outer_slot - outward * (slot as f32 * BENCH_PITCH))
    }

    /// The two corners of the board that lie beyond this arm.
    fn edge(&self, colours: usize) -> Vec<Point> {
        let bench_end = self.bench()[0].rounded();
        let reach = (self.tip.y + RIM).max(bench_end.y + PITCH);
        let half_edge = match colours {
            2 => self.corner.x + TWO_COLOUR_MARGIN,
            // A triangle would waste room, so its corners are cut off to make a hexagon.
            3 => (reach * libm::tanf(PI / 6.0)).max(bench_end.x.abs() + PITCH),
            _ => reach * libm::tanf(self.half_angle),
        };
        vec![point(half_edge, reach), point(-half_edge, reach)]
    }
}

pub(super) fn star(board: &Board) -> Section {
    let arm = Arm::of(board);
    Section {
        track: arm.track(),
        home: arm.home(),
        bench: arm.bench(),
        edge: arm.edge(board.colours().len()),
        reach: arm.tip.y,
        holes_in_zoom: board.section_holes() / 2,
    }
}
