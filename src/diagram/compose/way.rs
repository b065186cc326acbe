//! One route of a move, with what its drawing depends on.

use super::builder::SceneBuilder;
use crate::diagram::geometry::Geometry;
use crate::diagram::picture::{MoveStyle, ShownMove};
use crate::diagram::plane::Point;
use crate::diagram::scene::{Pen, Tone};
use crate::rules::{MARBLES, Position, Route, RouteKind};

#[derive(Clone, Copy)]
pub(super) struct Way<'a> {
    pub shown: &'a ShownMove,
    pub route: &'a Route,
}

impl Way<'_> {
    pub(super) fn pen(self) -> Pen {
        match self.shown.style {
            MoveStyle::Earlier => Pen::Faint,
            MoveStyle::Refused => Pen::Dotted,
            _ if self.route.kind == RouteKind::ToBench => Pen::Dotted,
            _ if self.route.kind == RouteKind::Walk => Pen::Hops,
            _ => Pen::Leap,
        }
    }

    pub(super) fn tone(self, builder: &SceneBuilder<'_>) -> Tone {
        match self.shown.style {
            MoveStyle::Refused => Tone::Refused,
            // Two colours keep the two counts of a split apart.
            _ if self.is_second_walk() => Tone::Accent,
            _ => builder.tone(self.route.seat),
        }
    }

    fn is_second_walk(self) -> bool {
        let mut walks = self.shown.routes.iter().filter(|route| route.kind == RouteKind::Walk);
        walks.nth(1).is_some_and(|second| std::ptr::eq(second, self.route))
    }

    /// Whether it is what the picture is about, and may be made.
    pub(super) fn is_in_full(self) -> bool {
        !matches!(self.shown.style, MoveStyle::Earlier | MoveStyle::Refused)
    }

    pub(super) fn ends(self, builder: &SceneBuilder<'_>) -> [Point; 2] {
        ends(builder.geometry(), &builder.picture.position, self.route, self.shown.style)
    }
}

/// Where a route begins and ends. `position` is the picture's: after the move if it is past.
pub(super) fn ends(
    geometry: &Geometry,
    position: &Position,
    route: &Route,
    style: MoveStyle,
) -> [Point; 2] {
    let [from, to] = [route.from(), route.to()].map(|place| geometry.place(route.seat, place));
    let benched = MARBLES - position.in_play(route.seat).count();
    let top_marble = geometry.slot(route.seat, benched.saturating_sub(1));
    let free_slot = geometry.slot(route.seat, benched);
    match route.kind {
        RouteKind::Out => [if style.is_past() { free_slot } else { top_marble }, to],
        RouteKind::ToBench => [from, if style.is_past() { top_marble } else { free_slot }],
        RouteKind::Walk | RouteKind::Swap => [from, to],
    }
}
