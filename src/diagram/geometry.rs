//! Where the holes, homes and benches of any board lie.

use std::f32::consts::{PI, TAU};

use super::plane::{Point, point};
use crate::rules::{Board, HOME_HOLES, MARBLES, Place, Position, Seat, Seats, Spot};

/// The distance from one hole to the next.
pub(crate) const PITCH: f32 = 40.0;
pub(crate) const HOLE_RADIUS: f32 = 13.0;
pub(crate) const MARBLE_RADIUS: f32 = 16.5;
/// Half the width of the band under the track, a home or a bench.
pub(crate) const BAND_RADIUS: f32 = 20.0;

/// These keep the centre free for the card, on boards of few colours or few holes.
const LEAST_CORNER_RADIUS: f32 = 3.4 * PITCH;
const LEAST_ARM_LENGTH: f32 = 7.3 * PITCH;
/// However few holes a tip has, its arm is wide enough for the home to fit inside.
const LEAST_HALF_WIDTH: f32 = 1.5 * PITCH;
/// The first hole of a home lies this many pitches inside the tip.
const HOME_INSET: f32 = 1.15;

const BENCH_PITCH: f32 = 37.0;
/// A bench runs beside its arm, this far from the track.
const BENCH_OFFSET: f32 = 56.0;
/// On a short arm the bench still ends this far out, so that it keeps clear of the corner.
const LEAST_BENCH_REACH: f32 = 3.0 * BENCH_PITCH + 2.4 * PITCH;

/// The board reaches this far beyond the tips.
const RIM: f32 = 1.55 * PITCH;
/// A board of two colours is a rectangle, which reaches this far to the side of its corners.
const TWO_COLOUR_MARGIN: f32 = 7.8 * PITCH;
/// Corners of the outline that are closer than this are one corner.
const SAME_CORNER: f32 = 1.0;

const DOWN: Point = point(0.0, 1.0);
/// Arms whose directions add up to less than this have no middle.
const BALANCED: f32 = 0.1;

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
    fn section(&self) -> Vec<Point> {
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
}

/// The angle that turns the middle of these arms to the bottom.
fn turn_for(arms: Seats, section_angle: f32) -> f32 {
    let angle_of = |seat: Seat| seat.index() as f32 * section_angle;
    let Some(first) = arms.first() else { return 0.0 };
    let directions = arms.iter().map(|seat| DOWN.turned(angle_of(seat)));
    let sum = directions.fold(Point::ORIGIN, |sum, direction| sum + direction);
    if arms.len() == 1 || sum.length() < BALANCED {
        return -angle_of(first);
    }
    libm::atan2f(sum.x, sum.y)
}

pub(crate) struct Geometry {
    pub board: Board,
    arm: Arm,
    /// The whole board is turned clockwise by this angle.
    turn: f32,
    track: Vec<Point>,
    homes: Vec<[Point; HOME_HOLES as usize]>,
    benches: Vec<[Point; MARBLES]>,
}

impl Geometry {
    /// The board is turned so that the arms of `upright` point down together. With none, or with
    /// arms that balance each other, the first is at the bottom.
    pub(crate) fn new(board: Board, upright: Seats) -> Self {
        let arm = Arm::of(&board);
        let section = arm.section();
        let turn = turn_for(upright, 2.0 * arm.half_angle);
        let mut track = Vec::new();
        let mut homes = Vec::new();
        let mut benches = Vec::new();
        for index in 0..board.colours().len() {
            let angle = turn + index as f32 * 2.0 * arm.half_angle;
            // Whole coordinates make the files a tenth smaller.
            let in_place = |hole: Point| hole.turned(angle).rounded();
            track.extend(section.iter().copied().map(in_place));
            homes.push(arm.home().map(in_place));
            benches.push(arm.bench().map(in_place));
        }
        Self { board, arm, turn, track, homes, benches }
    }

    fn section_angle(&self) -> f32 {
        TAU / self.board.colours().len() as f32
    }

    /// A point of the bottom arm, turned to this seat's.
    pub(crate) fn on_arm(&self, seat: Seat, at: Point) -> Point {
        at.turned(self.turn + seat.index() as f32 * self.section_angle())
    }

    pub(crate) fn arm_length(&self) -> f32 {
        self.arm.tip.y
    }

    /// The track holes of a seat's arm, clockwise from corner to corner.
    pub(crate) fn arm_holes(&self, seat: Seat) -> Vec<u8> {
        let half = self.arm.tip_steps / 2 + self.arm.side_steps;
        let first = self.board.behind(self.board.gate(seat), half);
        (0..=2 * half).map(|step| self.board.ahead(first, step)).collect()
    }

    pub(crate) fn track(&self) -> &[Point] {
        &self.track
    }

    pub(crate) fn hole(&self, hole: u8) -> Point {
        self.track[usize::from(hole)]
    }

    /// The slots of a bench, from its outer end inward.
    pub(crate) fn bench(&self, seat: Seat) -> [Point; MARBLES] {
        self.benches[seat.index()]
    }

    /// The bench's point is its middle.
    pub(crate) fn place(&self, seat: Seat, place: Place) -> Point {
        match place {
            Place::Track(hole) => self.hole(hole),
            Place::Home(depth) => self.homes[seat.index()][usize::from(depth - 1)],
            Place::Bench => self.bench(seat)[0].midway_to(self.bench(seat)[MARBLES - 1]),
        }
    }

    /// The bench slot of the `index`th marble there. The bench fills from its inner end, away from
    /// the start.
    pub(crate) fn slot(&self, seat: Seat, index: usize) -> Point {
        self.bench(seat)[MARBLES - 1 - index.min(MARBLES - 1)]
    }

    pub(crate) fn marbles(
        &self,
        position: &Position,
        seat: Seat,
    ) -> impl Iterator<Item = (Place, Point)> {
        let places = position.marbles(seat).into_iter().enumerate();
        places.map(move |(index, place)| match place {
            Place::Bench => (place, self.slot(seat, MARBLES - 1 - index)),
            _ => (place, self.place(seat, place)),
        })
    }

    /// The two ends of a spot, which are one point for a hole.
    pub(crate) fn spot(&self, spot: Spot) -> (Point, Point) {
        match spot {
            Spot::Place(seat, Place::Bench) => (self.bench(seat)[0], self.bench(seat)[MARBLES - 1]),
            Spot::Place(seat, place) => (self.place(seat, place), self.place(seat, place)),
            Spot::Home(seat) => {
                (self.place(seat, Place::Home(1)), self.place(seat, Place::Home(HOME_HOLES)))
            }
        }
    }

    /// Every hole and bench slot.
    pub(crate) fn all_holes(&self) -> impl Iterator<Item = Point> {
        let homes = self.homes.iter().flatten();
        let benches = self.benches.iter().flatten();
        self.track.iter().chain(homes).chain(benches).copied()
    }

    /// The corners of the board itself, clockwise.
    pub(crate) fn outline(&self) -> Vec<Point> {
        let bench_end = self.arm.bench()[0].rounded();
        let reach = (self.arm.tip.y + RIM).max(bench_end.y + PITCH);
        let half_edge = match self.board.colours().len() {
            2 => self.arm.corner.x + TWO_COLOUR_MARGIN,
            // A triangle would waste room, so its corners are cut off to make a hexagon.
            3 => (reach * libm::tanf(PI / 6.0)).max(bench_end.x.abs() + PITCH),
            _ => reach * libm::tanf(self.section_angle() / 2.0),
        };
        let edge = [point(half_edge, reach), point(-half_edge, reach)];
        let mut corners = Vec::new();
        for seat in self.board.seats().iter() {
            corners.extend(edge.map(|end| self.on_arm(seat, end)));
        }
        corners.dedup_by(|a, b| a.distance(*b) < SAME_CORNER);
        let first = corners[0];
        corners.pop_if(|last| last.distance(first) < SAME_CORNER);
        corners
    }

    pub(crate) fn home(&self, seat: Seat) -> [Point; HOME_HOLES as usize] {
        self.homes[seat.index()]
    }
}
