//! A whole board: one section of some shape, turned round for each colour.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::ring::ring;
use super::section::Section;
use super::star::star;
use super::traced::Traced;
use crate::diagram::plane::{Point, Rect, point};
use crate::rules::{Board, HOME_HOLES, MARBLES, Place, Position, Seat, Seats, Spot};

/// Corners of the outline that are closer than this are one corner.
const SAME_CORNER: f32 = 1.0;

const DOWN: Point = point(0.0, 1.0);
/// Arms whose directions add up to less than this have no middle.
const BALANCED: f32 = 0.1;

#[derive(Clone, Debug, Default)]
pub(crate) enum BoardShape {
    #[default]
    Star,
    Ring,
    /// It is for one board only. A job refuses any other before it draws.
    Traced(Arc<Traced>),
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

#[derive(Clone)]
pub(crate) struct Geometry {
    pub board: Board,
    pub shape: BoardShape,
    section: Section,
    /// The whole board is turned clockwise by this angle.
    turn: f32,
    track: Vec<Point>,
    homes: Vec<[Point; HOME_HOLES as usize]>,
    benches: Vec<[Point; MARBLES]>,
}

impl Geometry {
    /// The board is turned so that the arms of `upright` point down together. With none, or with
    /// arms that balance each other, the first is at the bottom.
    pub(crate) fn new(board: Board, shape: &BoardShape, upright: Seats) -> Self {
        let colours = board.colours().len();
        let section = match shape {
            BoardShape::Ring => ring(&board),
            BoardShape::Traced(traced) if traced.holes() == u32::from(board.section_holes()) => {
                traced.section(colours)
            }
            BoardShape::Star | BoardShape::Traced(_) => star(&board),
        };
        let section_angle = TAU / colours as f32;
        let turn = turn_for(upright, section_angle);
        let mut track = Vec::new();
        let mut homes = Vec::new();
        let mut benches = Vec::new();
        for index in 0..colours {
            let angle = turn + index as f32 * section_angle;
            // Whole coordinates make the files a tenth smaller.
            let in_place = |hole: Point| hole.turned(angle).rounded();
            track.extend(section.track.iter().copied().map(in_place));
            homes.push(section.home.map(in_place));
            benches.push(section.bench.map(in_place));
        }
        Self { board, shape: shape.clone(), section, turn, track, homes, benches }
    }

    fn section_angle(&self) -> f32 {
        TAU / self.board.colours().len() as f32
    }

    /// A point of the bottom arm, turned to this seat's.
    pub(crate) fn on_arm(&self, seat: Seat, at: Point) -> Point {
        at.turned(self.turn + seat.index() as f32 * self.section_angle())
    }

    pub(crate) fn arm_length(&self) -> f32 {
        self.section.reach
    }

    /// The track holes of a seat's arm, clockwise from corner to corner.
    pub(crate) fn arm_holes(&self, seat: Seat) -> Vec<u8> {
        let half = self.section.holes_in_zoom;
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
        let mut corners = Vec::new();
        for seat in self.board.seats().iter() {
            corners.extend(self.section.edge.iter().map(|&end| self.on_arm(seat, end)));
        }
        corners.dedup_by(|a, b| a.distance(*b) < SAME_CORNER);
        let first = corners[0];
        corners.pop_if(|last| last.distance(first) < SAME_CORNER);
        corners
    }

    /// Where a picture of this size lies before the board is turned, if the board was traced on it.
    pub(crate) fn traced_area(&self, size: Point) -> Option<Rect> {
        let BoardShape::Traced(traced) = &self.shape else { return None };
        traced.picture_area(size)
    }

    pub(crate) fn turn(&self) -> f32 {
        self.turn
    }

    pub(crate) fn home(&self, seat: Seat) -> [Point; HOME_HOLES as usize] {
        self.homes[seat.index()]
    }
}
