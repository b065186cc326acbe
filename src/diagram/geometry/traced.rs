//! A real board, from the points of one colour's section, home and bench.

use std::f32::consts::TAU;

use serde::Deserialize;

use super::section::{BENCH_PITCH, PITCH, RIM, Section};
use crate::diagram::plane::{Point, Rect, point};
use crate::rules::{Board, HOME_HOLES, MARBLES};

/// No hole lies further from the centre than this.
const MOST_RADIUS: f32 = 60.0 * PITCH;
/// One section leads into the next if the step between them is at most this many times the longest
/// of its own.
const LONGEST_JOIN: f32 = 1.6;
/// Traced points are a little off, so two of different sections may come this near.
const LEAST_APART: f32 = 0.7 * PITCH;

/// As a theme has them: in any unit, with y downward.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Points {
    #[serde(alias = "center")]
    centre: Option<[f32; 2]>,
    section: Vec<[f32; 2]>,
    home: [[f32; 2]; HOME_HOLES as usize],
    bench: [[f32; 2]; MARBLES],
}

#[derive(Clone, Debug)]
pub(crate) struct Traced {
    section: Section,
    /// Our units to each of the theme's.
    scale: f32,
    centre: Option<Point>,
}

fn least_distance(points: &[Point]) -> f32 {
    let to_later = |(index, one): (usize, &Point)| {
        points[index + 1..].iter().map(|other| one.distance(*other)).fold(f32::INFINITY, f32::min)
    };
    points.iter().enumerate().map(to_later).fold(f32::INFINITY, f32::min)
}

fn all_points(section: &Section) -> impl Iterator<Item = Point> {
    section.track.iter().chain(&section.home).chain(&section.bench).copied()
}

impl Traced {
    /// It is scaled so that the two nearest holes have room for their marbles. None if no board
    /// could have these points.
    pub(crate) fn of(points: &Points) -> Option<Self> {
        if !Board::HOLES.contains(&u32::try_from(points.section.len()).ok()?) {
            return None;
        }
        let centre = points.centre.map(|[x, y]| point(x, y));
        let from_centre = |[x, y]: [f32; 2]| point(x, y) - centre.unwrap_or_default();
        let all = points.section.iter().chain(&points.home).chain(&points.bench);
        let scale = BENCH_PITCH / least_distance(&Vec::from_iter(all.copied().map(from_centre)));
        let placed = |given| from_centre(given) * scale;
        let mut section = Section {
            track: points.section.iter().copied().map(placed).collect(),
            home: points.home.map(placed),
            bench: points.bench.map(placed),
            edge: Vec::new(),
            reach: 0.0,
            holes_in_zoom: points.section.len() as u8 / 2,
        };
        section.reach = Rect::holding(all_points(&section)).max.y;
        let is_in_bounds = all_points(&section).all(|at| at.length() < MOST_RADIUS);
        let traced = Self { section, scale, centre };
        (scale > 0.0 && is_in_bounds && traced.colours().is_some()).then_some(traced)
    }

    fn turned_round(&self, colours: usize) -> Vec<Point> {
        let turned = |seat| {
            all_points(&self.section).map(move |at| at.turned(seat as f32 * TAU / colours as f32))
        };
        (0..colours).flat_map(turned).collect()
    }

    /// The number of colours with which each section leads best into the next.
    pub(crate) fn colours(&self) -> Option<usize> {
        let track = &self.section.track;
        let longest = track.windows(2).map(|ends| ends[0].distance(ends[1])).fold(0.0, f32::max);
        let join = |&colours: &usize| {
            track[0].turned(TAU / colours as f32).distance(track[track.len() - 1])
        };
        let has_room =
            |&colours: &usize| least_distance(&self.turned_round(colours)) >= LEAST_APART;
        let best = (2..=6).filter(has_room).min_by(|one, other| join(one).total_cmp(&join(other)));
        best.filter(|colours| join(colours) <= longest * LONGEST_JOIN)
    }

    pub(crate) fn holes(&self) -> u32 {
        self.section.track.len() as u32
    }

    /// The number of the hole that is nearest to the home.
    pub(crate) fn gate(&self) -> u32 {
        let away = |hole: &Point| hole.distance(self.section.home[0]);
        let numbered = (1..).zip(&self.section.track);
        numbered
            .min_by(|one, other| away(one.1).total_cmp(&away(other.1)))
            .map_or(0, |(number, _)| number)
    }

    pub(crate) fn fits(&self, board: &Board) -> bool {
        self.holes() == u32::from(board.section_holes())
            && self.gate() == u32::from(board.gate_number())
            && self.colours() == Some(board.colours().len())
    }

    /// Where a picture of this size lies, if the points are its pixels.
    pub(super) fn picture_area(&self, size: Point) -> Option<Rect> {
        Some(Rect::from_origin(size * self.scale).moved(-self.centre? * self.scale))
    }

    /// Its board has straight sides, each just clear of the holes.
    pub(super) fn section(&self, colours: usize) -> Section {
        let sides = if colours < 4 { 2 * colours } else { colours };
        let angle = TAU / sides as f32;
        let all = self.turned_round(colours);
        let distance = |side: usize| {
            let outward = point(0.0, 1.0).turned(side as f32 * angle);
            all.iter().map(|at| at.dot(outward)).fold(0.0, f32::max) + RIM
        };
        let corner = |side: usize| {
            let (sin, cos) = libm::sincosf(angle);
            let along = (distance(side + 1) - distance(side) * cos) / sin;
            point(-along, distance(side)).turned(side as f32 * angle)
        };
        Section { edge: (0..sides / colours).map(corner).collect(), ..self.section.clone() }
    }
}
