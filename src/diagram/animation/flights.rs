//! When and along which lines a turn's marbles move.

use std::f32::consts::PI;

use super::shot::{Journey, Shot, Stand};
use super::sprite::{Pose, Tick};
use crate::diagram::compose::Setting;
use crate::diagram::geometry::{MARBLE_RADIUS, PITCH};
use crate::diagram::plane::{Point, point};
use crate::diagram::scene::{Curve, Pen, Scene, Shape, Stroke, Tone};
use crate::rules::{Board, RouteKind, Seat};

/// A class can count along at this pace.
const HOP_TICKS: Tick = 6;
const LEAP_TICKS: Tick = 16;
const BETWEEN_FLIGHTS: Tick = 5;
/// At the top of its arc a marble is this much further up, and larger by this share.
const LIFT: f32 = 11.0;
const SWELL: f32 = 0.2;
/// A line of the still picture begins and ends this near to its holes.
const NEAR: f32 = PITCH * 0.8;

/// One journey, on the clock and on the page.
pub(super) struct Flight {
    pub actor: usize,
    pub kind: RouteKind,
    pub tone: Tone,
    pub start: Tick,
    /// The marble at rest on each stand of its way.
    pub stops: Vec<Pose>,
}

pub(super) fn at_rest(setting: &Setting, seat: Seat, (place, slot): Stand) -> Pose {
    Pose { at: setting.at(seat, place, slot), scale: 1.0, opacity: setting.opacity(seat, place) }
}

/// The flights follow each other from `start`, but the two of a swap go together.
pub(super) fn flights(shot: &Shot, setting: &Setting, board: &Board, start: Tick) -> Vec<Flight> {
    let mut flights: Vec<Flight> = Vec::new();
    for &Journey { actor, kind, ref way } in &shot.journeys {
        let start = match (flights.last(), kind) {
            (None, _) => start,
            (Some(last), RouteKind::Swap) => last.start,
            (Some(last), RouteKind::ToBench) => last.end(),
            (Some(last), _) => last.end() + BETWEEN_FLIGHTS,
        };
        let seat = shot.actors[actor].seat;
        let stops = way.iter().map(|&stand| at_rest(setting, seat, stand)).collect();
        flights.push(Flight { actor, kind, tone: Tone::Of(board.colour(seat)), start, stops });
    }
    flights
}

impl Flight {
    fn ticks_a_step(&self) -> Tick {
        if self.kind == RouteKind::Walk { HOP_TICKS } else { LEAP_TICKS }
    }

    pub(super) fn steps(&self) -> usize {
        self.stops.len().saturating_sub(1)
    }

    /// When it has taken this many steps.
    pub(super) fn landing(&self, step: usize) -> Tick {
        self.start + self.ticks_a_step() * step as Tick
    }

    pub(super) fn end(&self) -> Tick {
        self.landing(self.steps())
    }

    pub(super) fn stop_is_within(&self, step: usize, at: Point, radius: f32) -> bool {
        self.stops.get(step).is_some_and(|stop| stop.at.is_within(at, radius))
    }

    pub(super) fn ends_in_sight(&self) -> bool {
        self.stops.last().is_some_and(|stop| stop.opacity > 0.0)
    }

    /// Whether this stroke of the still picture stands for it.
    pub(super) fn is_drawn_by(&self, stroke: &Stroke) -> bool {
        let (Some(first), Some(head)) = (stroke.curves.first(), stroke.head) else { return false };
        let is_alike = match self.kind {
            RouteKind::Walk => stroke.pen == Pen::Hops && stroke.curves.len() == self.steps(),
            _ => stroke.pen != Pen::Hops,
        };
        is_alike
            && (stroke.tone == self.tone || stroke.pen == Pen::Hops)
            && self.stop_is_within(0, first.0[0], NEAR)
            && self.stop_is_within(self.steps(), head.tip, NEAR)
    }

    /// A pose for each tick from its start to its end.
    pub(super) fn poses(&self, scene: &Scene) -> Vec<Pose> {
        let ticks = self.ticks_a_step();
        let mut poses = Vec::new();
        for (&from, &to) in self.stops.iter().zip(self.stops.iter().skip(1)) {
            let to = if self.ends_in_sight() { to } else { self.way_out(scene, from) };
            let line = self.line(scene, from.at, to.at);
            for tick in 0..ticks {
                let share = tick as f32 / ticks as f32;
                let height = libm::sinf(share * PI);
                let mut pose = from.towards(to, share * share);
                pose.at = line.at(share) - point(0.0, LIFT * height);
                pose.scale += SWELL * height;
                poses.push(pose);
            }
        }
        poses
    }

    /// A victim whose bench is out of sight goes to where the still picture shows it leaving.
    fn way_out(&self, scene: &Scene, from: Pose) -> Pose {
        let likenesses = scene.items.iter().filter_map(|item| match &item.shape {
            Shape::Leaving(leaving) if Tone::Of(leaving.ball.colour) == self.tone => {
                Some(leaving.ball_area.moved(item.area.centre()))
            }
            _ => None,
        });
        let poses = likenesses.map(|area| Pose {
            at: area.centre(),
            scale: area.size().x / (2.0 * MARBLE_RADIUS),
            opacity: 1.0,
        });
        let distance = |pose: &Pose| pose.at.distance(from.at);
        let nearest = poses.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.unwrap_or(Pose { opacity: 0.0, ..from })
    }

    /// A leap follows its arrow, so that the two marbles of a swap pass each other.
    fn line(&self, scene: &Scene, from: Point, to: Point) -> Curve {
        let arrow = scene.strokes.iter().find(|stroke| self.is_drawn_by(stroke));
        match arrow.map(|arrow| arrow.curves.as_slice()) {
            Some(&[Curve([_, first, second, _])]) if self.kind != RouteKind::Walk => {
                Curve([from, first, second, to])
            }
            _ => Curve::straight(from, to),
        }
    }
}
