//! Where the holes, homes and benches of any board lie.

use std::f32::consts::{PI, TAU};

use super::plane::{Point, Rect, point};
use crate::rules::{Board, HOME_HOLES, MARBLES, Place, Position, Seat, Spot};

/// From one hole to the next.
pub(crate) const PITCH: f32 = 40.0;
pub(crate) const HOLE_RADIUS: f32 = 14.0;
pub(crate) const MARBLE_RADIUS: f32 = 17.0;
/// Half the width of the band under the track, a home or a bench.
pub(crate) const BAND_RADIUS: f32 = 21.0;
pub(crate) const CENTRE_CARD: Point = point(88.0, 124.0);

/// These keep the centre free for the card, on boards of few colours or few holes.
const LEAST_CORNER_RADIUS: f32 = 3.4 * PITCH;
const LEAST_ARM_LENGTH: f32 = 7.3 * PITCH;
const RIM: f32 = 1.55 * PITCH;
const BENCH_PITCH: f32 = 37.0;

pub(crate) struct Geometry {
    pub board: Board,
    track: Vec<Point>,
    /// These are the bottom arm's, and are turned for the others.
    tip: Point,
    corner: Point,
    homes: Vec<[Point; HOME_HOLES as usize]>,
    benches: Vec<[Point; MARBLES]>,
}

impl Geometry {
    pub(crate) fn new(board: Board) -> Self {
        let sections = board.colours().len();
        let half_angle = PI / sections as f32;
        let (sin, cos) = libm::sincosf(half_angle);
        let half_tip = board.section_holes() - board.gate_number();
        let half_width = f32::from(half_tip).max(1.5) * PITCH;

        // Between two tips the track runs in to a corner and out again. With an odd count, two holes share the corner.
        let between_tips = board.section_holes() - 2 * half_tip;
        let (side_steps, chamfer) = (between_tips / 2, f32::from(between_tips % 2) * PITCH / 2.0);
        let radius = ((half_width + chamfer * cos) / sin).max(LEAST_CORNER_RADIUS);
        let corner = point(radius * sin - chamfer * cos, radius * cos + chamfer * sin);
        let (side, slant) = (f32::from(side_steps) * PITCH, corner.x - half_width);
        let tip = point(
            half_width,
            (corner.y + (side * side - slant * slant).max(0.0).sqrt()).max(LEAST_ARM_LENGTH),
        );

        let line = |from: Point, to: Point, steps: u8| {
            (1..=steps).map(move |step| from.towards(to, f32::from(step) / f32::from(steps)))
        };
        let section: Vec<Point> = line(tip.mirrored(), corner.mirrored(), side_steps)
            .map(|hole| hole.turned(-2.0 * half_angle))
            .chain((chamfer > 0.0).then_some(corner))
            .chain(line(corner, tip, side_steps))
            .chain(line(tip, tip.mirrored(), 2 * half_tip))
            .collect();

        let home = std::array::from_fn(|depth| point(0.0, tip.y - (depth as f32 + 1.15) * PITCH));
        let outward = (tip - corner).mirrored().unit();
        let side_length = tip.distance(corner);
        let outer_slot = corner.mirrored()
            + outward * side_length.max(3.0 * BENCH_PITCH + 2.4 * PITCH)
            + outward.right() * 56.0;
        let bench = std::array::from_fn(|slot| outer_slot - outward * (slot as f32 * BENCH_PITCH));

        // Whole coordinates make the files a tenth smaller.
        let angles = (0..sections).map(|index| index as f32 * 2.0 * half_angle);
        Self {
            board,
            track: angles
                .clone()
                .flat_map(|angle| section.iter().map(move |hole| hole.turned(angle).rounded()))
                .collect(),
            tip,
            corner,
            homes: angles
                .clone()
                .map(|angle| home.map(|hole: Point| hole.turned(angle).rounded()))
                .collect(),
            benches: angles
                .map(|angle| bench.map(|slot: Point| slot.turned(angle).rounded()))
                .collect(),
        }
    }

    fn section_angle(&self) -> f32 {
        TAU / self.board.colours().len() as f32
    }

    /// A point of the bottom arm, turned to this seat's.
    pub(crate) fn on_arm(&self, seat: Seat, at: Point) -> Point {
        at.turned(seat.index() as f32 * self.section_angle())
    }

    pub(crate) fn arm_length(&self) -> f32 {
        self.tip.y
    }

    /// Away from the centre, between this seat's arm and the next.
    pub(crate) fn wedge_direction(&self, seat: Seat) -> Point {
        self.on_arm(seat, point(0.0, 1.0).turned(self.section_angle() / 2.0))
    }

    pub(crate) fn hole(&self, hole: u8) -> Point {
        self.track[usize::from(hole)]
    }

    /// From the outer end inward.
    pub(crate) fn bench(&self, seat: Seat) -> [Point; MARBLES] {
        self.benches[seat.index()]
    }

    /// The bench's point is its middle.
    pub(crate) fn place(&self, seat: Seat, place: Place) -> Point {
        match place {
            Place::Track(hole) => self.hole(hole),
            Place::Home(depth) => self.homes[seat.index()][usize::from(depth - 1)],
            Place::Bench => self.bench(seat)[0].towards(self.bench(seat)[MARBLES - 1], 0.5),
        }
    }

    /// The bench slot of the `index`th marble there. The bench fills from its inner end, away from the start.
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
        self.track
            .iter()
            .chain(self.homes.iter().flatten())
            .chain(self.benches.iter().flatten())
            .copied()
    }

    /// The corners of the board itself, clockwise.
    pub(crate) fn outline(&self) -> Vec<Point> {
        let bench_end = self.benches[0][0];
        let reach = (self.tip.y + RIM).max(bench_end.y + PITCH);
        let half_edge = match self.board.colours().len() {
            2 => self.corner.x + 7.8 * PITCH,
            3 => (reach * libm::tanf(PI / 6.0)).max(bench_end.x.abs() + PITCH),
            _ => reach * libm::tanf(self.section_angle() / 2.0),
        };
        let ends = |seat| {
            [point(half_edge, reach), point(-half_edge, reach)].map(|end| self.on_arm(seat, end))
        };
        let mut corners: Vec<Point> = self.board.seats().iter().flat_map(ends).collect();
        corners.dedup_by(|a, b| a.distance(*b) < 1.0);
        let first = corners[0];
        corners.pop_if(|last| last.distance(first) < 1.0);
        corners
    }

    /// A seat's arm and bench.
    pub(crate) fn arm(&self, seat: Seat) -> Rect {
        let rim = self.tip + point(0.0, 0.55 * PITCH);
        let corners = [rim, rim.mirrored(), self.corner, self.corner.mirrored()]
            .map(|at| self.on_arm(seat, at));
        let home_end = self.place(seat, Place::Home(HOME_HOLES));
        Rect::holding(corners.into_iter().chain(self.bench(seat)).chain([home_end]))
            .grown(BAND_RADIUS)
    }
}
