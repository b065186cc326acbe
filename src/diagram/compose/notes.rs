//! What an author adds to a picture: rings, arrows and labels, and the holes that the words name.

use super::builder::SceneBuilder;
use super::hops::TIP_DISTANCE;
use super::leaps::{Bow, Leap};
use crate::diagram::font::Font;
use crate::diagram::geometry::{BAND_RADIUS, HOLE_RADIUS};
use crate::diagram::line_break::wrap;
use crate::diagram::picture::{Arrow, Label, Side};
use crate::diagram::plane::{Point, corners, point};
use crate::diagram::scene::{
    Item, LabelRequest, Pen, Precedence, Shape, Stroke, TextBlock, Tie, Tone,
};
use crate::rules::{Place, Spot};

const MARK_RADIUS: f32 = BAND_RADIUS + 4.0;

/// An arrow's label stands by the point that is one of these shares of the way along it.
const ALONG_ARROW: [f32; 3] = [0.5, 0.3, 0.7];

const LEAST_LABEL_SIZE: f32 = 15.0;
/// With more labels than this, their text shrinks.
const ROOMY_LABELS: f32 = 10.0;
// These measures are in ems.
/// A label's lines are as long as one of these, whichever lets it stand nearest.
const LINE_ROOMS: [f32; 3] = [11.5, 7.0, 4.8];
const LABEL_PADDING: Point = point(0.5, 0.2);
/// A wide label is near many holes, so its leader must be long enough to see.
const LEAST_LABEL_GAP: f32 = 0.5;
const NAME_PADDING: Point = point(0.3, 0.0);

/// Beyond this text size the picture is so wide that a name inside a hole is too small to read.
const LARGEST_TEXT_FOR_INSIDE: f32 = 27.0;
const NAME_SIZE: f32 = 0.82;
const NAME_LEADER_BEYOND: f32 = 8.0;

pub(super) fn add_notes(builder: &mut SceneBuilder<'_>) {
    let picture = builder.picture;
    for &spot in &picture.marks {
        let (from, to) = builder.geometry().spot(spot);
        let reach = (to - from) * 0.5;
        let size = point(reach.x.abs() + MARK_RADIUS, reach.y.abs() + MARK_RADIUS) * 2.0;
        builder.fix(Item::sized(Shape::Mark { reach }, size).at(from.midway_to(to)));
    }
    for (step, &hole) in (1..).zip(&picture.counted) {
        let count = Shape::Count { step, tone: Tone::Accent, is_on_ghost: false };
        builder.fix(Item::round(count, HOLE_RADIUS).at(builder.geometry().hole(hole)));
    }
    // Many labels shrink, so that together they take about as much room as a few.
    let text_size = builder.scene.text_size;
    let shrinkage = (ROOMY_LABELS / picture.labels.len() as f32).sqrt().min(1.0);
    let font =
        Font::bold((text_size * shrinkage).max(LEAST_LABEL_SIZE).round()).of(builder.typeface);
    for arrow in &picture.free_arrows {
        add_arrow(builder, arrow, font);
    }
    for label in &picture.labels {
        add_label(builder, label, font);
    }
}

/// Along a straight stretch of track an arrow runs beside the holes, where a curve would look like
/// a jump.
fn add_arrow(builder: &mut SceneBuilder<'_>, arrow: &Arrow, font: Font) {
    let [from, to] = arrow.ends;
    let [start, end] = [from, to].map(|spot| {
        let (one_end, other_end) = builder.geometry().spot(spot);
        one_end.midway_to(other_end)
    });
    if start == end {
        return;
    }
    let straight = is_straight(builder, from, to).then(|| Leap::beside(builder.view, start, end));
    let leap = straight.flatten().unwrap_or_else(|| {
        Leap::best(builder.view, &builder.marbles(), [start, end], &Bow::BOTH, TIP_DISTANCE)
    });
    let curves = leap.curves;
    if let Some(text) = &arrow.label {
        let along =
            ALONG_ARROW.iter().flat_map(|&share| curves.iter().map(move |curve| curve.at(share)));
        builder.request(LabelRequest {
            tie: Tie::Leader { tone: Tone::Accent, beyond: 0.0 },
            ..LabelRequest::of_forms(label_forms(text, font), along.collect(), Precedence::Label)
        });
    }
    builder.add_long_stroke(Stroke {
        pen: Pen::Leap,
        tone: Tone::Accent,
        curves,
        head: Some(leap.head),
    });
}

fn is_straight(builder: &SceneBuilder<'_>, from: Spot, to: Spot) -> bool {
    let (Spot::Place(_, Place::Track(from)), Spot::Place(_, Place::Track(to))) = (from, to) else {
        return false;
    };
    let geometry = builder.geometry();
    let board = &geometry.board;
    [(from, to), (to, from)].into_iter().any(|(first, last)| {
        let steps = 0..=board.distance(first, last);
        let holes: Vec<Point> = steps.map(|step| geometry.hole(board.ahead(first, step))).collect();
        corners(&holes).count() == 2
    })
}

fn direction(side: Side) -> Point {
    match side {
        Side::Left => point(-1.0, 0.0),
        Side::Right => point(1.0, 0.0),
        Side::Above => point(0.0, -1.0),
        Side::Below => point(0.0, 1.0),
    }
}

fn add_label(builder: &mut SceneBuilder<'_>, label: &Label, font: Font) {
    let (from, to) = builder.geometry().spot(label.spot);
    let side = label.side.map(direction);
    let mut anchors = if from == to { vec![from] } else { vec![from.midway_to(to), from, to] };
    if let Some(side) = side {
        // A label above a home must clear the whole of it, so it starts from the end on that side.
        let furthest = from.dot(side).max(to.dot(side));
        anchors.retain(|anchor| anchor.dot(side) > furthest - 1.0);
    }
    let precedence = if side.is_some() { Precedence::LabelOnItsSide } else { Precedence::Label };
    builder.request(LabelRequest {
        tie: Tie::Leader { tone: Tone::Accent, beyond: 0.0 },
        least_gap: font.size * LEAST_LABEL_GAP,
        side,
        ..LabelRequest::of_forms(label_forms(&label.text, font), anchors, precedence)
    });
}

fn label_forms(text: &str, font: Font) -> Vec<Item> {
    // A long text gets longer lines, so that it is never a tall strip.
    let least_room = (text.chars().count() as f32 / 2.0).sqrt() * font.size;
    let longest_word = text.split_whitespace().map(|word| font.width(word)).fold(0.0, f32::max);
    let least_room = least_room.max(longest_word.min(LINE_ROOMS[0] * font.size));
    let form = |ems: f32| {
        let block = TextBlock { lines: wrap(text, font, (ems * font.size).max(least_room)), font };
        let size = block.size() + LABEL_PADDING * font.size;
        Item::sized(Shape::Label(block), size)
    };
    let mut forms: Vec<Item> = LINE_ROOMS.map(form).into();
    forms.dedup();
    forms
}

/// Names each hole that the words name and the picture shows: inside it, if it is free.
pub(super) fn add_hole_names(builder: &mut SceneBuilder<'_>) {
    let text_size = builder.scene.text_size;
    for &(seat, place) in &builder.picture.mentioned {
        let Some(name) = builder.lettering.hole_name(&builder.geometry().board, place) else {
            continue;
        };
        if builder.view.opacity(seat, place) == 0.0 {
            continue;
        }
        let at = builder.at(seat, place);
        let has_count = builder.on_hole(at).any(|shape| matches!(shape, Shape::Count { .. }));
        let is_free = !builder.has_numbers && !has_count && !builder.has_marble(at);
        if text_size <= LARGEST_TEXT_FOR_INSIDE && is_free {
            builder.fix(Item::round(Shape::NameInHole(name), HOLE_RADIUS).at(at));
            continue;
        }
        let font = Font::regular((text_size * NAME_SIZE).min(LARGEST_TEXT_FOR_INSIDE).round());
        let block = TextBlock { lines: vec![name], font };
        let size = block.size() + NAME_PADDING * font.size;
        builder.request(LabelRequest {
            tie: Tie::Leader { tone: Tone::Neutral, beyond: NAME_LEADER_BEYOND },
            ..LabelRequest::new(
                Item::sized(Shape::NameBeside(block), size),
                at,
                Precedence::HoleName,
            )
        });
    }
}
