//! The number of each step of a walk, in its hole or beside it.

use super::builder::SceneBuilder;
use super::hops::Hop;
use crate::diagram::geometry::HOLE_RADIUS;
use crate::diagram::plane::{Point, point};
use crate::diagram::scene::{Item, LabelRequest, Precedence, Shape, Tie, Tone};

const BESIDE_RADIUS: f32 = 10.5;
/// A number that stood further off would seem to belong to another hole.
const MOST_GAP_BESIDE: f32 = 14.0;
const SHARE_SIZE: Point = point(33.0, 23.0);
const SHARE_LEADER_BEYOND: f32 = 10.0;

/// The hops of one walk, of which the first is step number `first_step`.
pub(super) struct Counted<'a> {
    pub hops: &'a [Hop],
    pub first_step: usize,
    pub tone: Tone,
    /// A hole that has a sign beside it, and so needs no number there.
    pub signed: Option<Point>,
}

fn count_in(builder: &SceneBuilder<'_>, hole: Point) -> Option<usize> {
    builder.on_hole(hole).find_map(|shape| match shape {
        Shape::Count { step, .. } => Some(*step),
        _ => None,
    })
}

pub(super) fn add_counts(builder: &mut SceneBuilder<'_>, walk: &Counted<'_>) {
    let tone = walk.tone;
    let steps = (walk.first_step..).zip(walk.hops);
    // Up to the last hole that has another walk's number, this one's stay with its own hops.
    let crossed = steps
        .clone()
        .filter(|(step, hop)| count_in(builder, hop.to).is_some_and(|there| there != *step));
    let last_crossed = crossed.last().map_or(0, |(step, _)| step);
    for (step, hop) in steps {
        let is_crossed = step <= last_crossed;
        if count_in(builder, hop.to) == Some(step) {
            continue;
        }
        if !is_crossed && !builder.has_marble(hop.to) {
            let is_on_ghost = builder.on_hole(hop.to).any(|shape| matches!(shape, Shape::Ghost(_)));
            let count = Shape::Count { step, tone, is_on_ghost };
            builder.fix(Item::round(count, HOLE_RADIUS).at(hop.to));
        } else if walk.signed != Some(hop.to) {
            let leaning = if is_crossed { hop.aside } else { -hop.aside };
            wish_beside(builder, hop.to, Shape::CountBeside { step, tone }, leaning);
        }
    }
}

fn wish_beside(builder: &mut SceneBuilder<'_>, hole: Point, count: Shape, leaning: Point) {
    builder.request(LabelRequest {
        most_gap: Some(MOST_GAP_BESIDE),
        leaning: Some(leaning),
        ..LabelRequest::new(Item::round(count, BESIDE_RADIUS), hole, Precedence::Count)
    });
}

/// Says by the end of one part of a split, or of a move back, how many steps it takes.
pub(super) fn add_share(builder: &mut SceneBuilder<'_>, last: Hop, steps: usize, tone: Tone) {
    let share = Item::sized(Shape::Share { steps, is_forward: last.is_forward, tone }, SHARE_SIZE);
    builder.request(LabelRequest {
        tie: Tie::Leader { tone, beyond: SHARE_LEADER_BEYOND },
        // Inside an arm, it would be as near to the home as to the track.
        leaning: Some(last.outward),
        ..LabelRequest::new(share, last.to, Precedence::Share)
    });
}
