//! Draws the routes that go hole by hole, together, so that they keep out of each other's way.

use std::cmp::Reverse;

use super::builder::SceneBuilder;
use super::counts::{Counted, add_counts, add_share};
use super::hops::{self, Hop, Lanes};
use super::way::Way;
use crate::diagram::picture::MoveStyle;
use crate::diagram::plane::{Point, corners};
use crate::diagram::scene::{Curve, Extent, Pen, Stroke, Tone};
use crate::rules::RouteKind;

/// Nothing floats within this distance of a hop's top.
const HOP_ROOM: f32 = 4.0;

pub(super) fn add_walks(builder: &mut SceneBuilder<'_>, mut walks: Vec<Way<'_>>) {
    // The first walk gets the better side, and the holes for its numbers. The longest goes before
    // those that are a part of it.
    walks.sort_by_key(|way| {
        let importance = match way.shown.style {
            MoveStyle::Earlier => 2,
            MoveStyle::Refused => 1,
            _ => 0,
        };
        (importance, Reverse(way.shown.order), Reverse(way.route.places.len()))
    });
    let mut lanes = Lanes::new(builder.geometry(), &builder.view.all_holes);
    for (index, &way) in walks.iter().enumerate() {
        let shared = walks[..index].iter().map(|&earlier| places_shared(way, earlier)).max();
        let first_step = shared.unwrap_or(0).max(1);
        let [_, end] = way.ends(builder);
        let places = &way.route.places[first_step - 1..];
        let hops = lanes.lay(way.route.seat, places, builder.tip_distance(end));
        let (curves, head) = hops::curves(&hops);
        if head.is_some() {
            builder.add_stroke(Stroke { pen: way.pen(), tone: way.tone(builder), curves, head });
        }
        if is_counted(builder, way) {
            count(builder, way, &hops, first_step);
        }
        if way.shown.style == MoveStyle::Played && builder.has_numbers && builder.view.is_whole {
            add_glow(builder, way);
        }
    }
}

/// The numbers of a jack's eleven steps would bury the rings of its swaps.
fn is_counted(builder: &SceneBuilder<'_>, way: Way<'_>) -> bool {
    let options = builder.picture.moves.iter().filter(|shown| shown.style == MoveStyle::Option);
    let is_only_card = |card| options.clone().all(|option| option.card == Some(card));
    let is_about_swaps = builder.picture.swaps.iter().any(|swaps| is_only_card(swaps.card));
    match way.shown.style {
        MoveStyle::Earlier => false,
        MoveStyle::Option => !is_about_swaps,
        _ => true,
    }
}

/// How many places a way shares with an earlier one, whose hops then serve for both.
fn places_shared(way: Way<'_>, earlier: Way<'_>) -> usize {
    let is_alike = way.route.seat == earlier.route.seat && way.pen() == earlier.pen();
    if !is_alike || way.shown.style.is_past() || earlier.shown.style.is_past() {
        return 0;
    }
    let pairs = way.route.places.iter().zip(&earlier.route.places);
    pairs.take_while(|(own, other)| own == other).count()
}

fn count(builder: &mut SceneBuilder<'_>, way: Way<'_>, hops: &[Hop], first_step: usize) {
    let Some(&last) = hops.last() else { return };
    for hop in hops {
        builder.keep_clear(Extent::disc(hop.top(), HOP_ROOM));
    }
    let tone = way.tone(builder);
    let mut signed = way.shown.obstacle.map(|place| builder.at(way.shown.seat, place));
    let walks = way.shown.routes.iter().filter(|route| route.kind == RouteKind::Walk);
    let is_part_of_split = walks.count() > 1;
    let goes_back = !last.is_forward && way.shown.style != MoveStyle::Option;
    if tone != Tone::Refused && (is_part_of_split || goes_back) {
        add_share(builder, last, way.route.places.len() - 1, tone);
        signed = Some(last.to);
    }
    add_counts(builder, &Counted { hops, first_step, tone, signed });
}

/// Among a whole board of numbers, the eye must find the move at once.
fn add_glow(builder: &mut SceneBuilder<'_>, way: Way<'_>) {
    let places = way.route.places.iter();
    let holes: Vec<Point> = places.map(|&place| builder.at(way.route.seat, place)).collect();
    let corners: Vec<Point> = corners(&holes).collect();
    let curves = corners.windows(2).map(|ends| Curve::straight(ends[0], ends[1])).collect();
    builder.add_stroke(Stroke { pen: Pen::Glow, tone: way.tone(builder), curves, head: None });
}
