//! The room that something takes, and whether two things touch.

use crate::diagram::plane::{Point, Rect};

#[derive(Clone, Copy, Debug)]
enum Core {
    Box(Rect),
    Line(Point, Point),
}

/// All that is within a radius of a rectangle or of a line: a disc, a rounded box or a band.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    core: Core,
    radius: f32,
    pub bounds: Rect,
}

impl Extent {
    pub(crate) fn disc(centre: Point, radius: f32) -> Self {
        Self::rounded(Rect::around(centre, radius), radius)
    }

    pub(crate) fn rounded(bounds: Rect, corner_radius: f32) -> Self {
        Self { core: Core::Box(bounds.grown(-corner_radius)), radius: corner_radius, bounds }
    }

    pub(crate) fn band(from: Point, to: Point, radius: f32) -> Self {
        Self { core: Core::Line(from, to), radius, bounds: Rect::holding([from, to]).grown(radius) }
    }

    pub(crate) fn grown(self, margin: f32) -> Self {
        Self { radius: self.radius + margin, bounds: self.bounds.grown(margin), ..self }
    }

    /// Whether it touches a box with corners of this radius.
    pub(crate) fn touches(&self, area: Rect, corner_radius: f32) -> bool {
        if !self.bounds.overlaps(area) {
            return false;
        }
        let other = area.grown(-corner_radius);
        let reach = self.radius + corner_radius;
        match self.core {
            Core::Box(own) => {
                let nearest = own.nearest(other.centre());
                // Boxes with square corners have no reach, and their bounds have told already.
                reach == 0.0 || other.touches(nearest, reach)
            }
            Core::Line(from, to) => is_line_near(from, to, other, reach),
        }
    }
}

/// A line that misses a box is nearest to it at an end of its own, or at a corner of the box.
fn is_line_near(from: Point, to: Point, area: Rect, reach: f32) -> bool {
    let is_near = |corner: Point| corner.nearest_between(from, to).is_within(corner, reach);
    area.touches(from, reach)
        || area.touches(to, reach)
        || area.corners().into_iter().any(is_near)
        || crosses(from, to, area)
}

fn crosses(from: Point, to: Point, area: Rect) -> bool {
    let across = (to - from).right();
    let sides = area.corners().map(|corner| (corner - from).dot(across) > 0.0);
    let parts_the_corners = sides.contains(&true) && sides.contains(&false);
    parts_the_corners && Rect::holding([from, to]).grown(f32::EPSILON).overlaps(area)
}
