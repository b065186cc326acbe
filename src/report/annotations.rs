//! Adds a log's drawing lines to a picture.

use super::arrows::{add_move, arrows, arrows_without_captures};
use crate::diagram::{ArrowStyle, Callout, CalloutStyle, Caption, Picture};
use crate::replay::{Annotation, Frame, MAX_DRAWINGS};
use crate::rules::{Card, Intent, Move, Rank, Refusal, RouteKind, Seat, Spot};
use crate::words::Voice;

/// `history` is the turns up to the picture's own.
pub(super) fn annotate(
    picture: &mut Picture,
    annotations: &[Annotation],
    history: &[Frame],
    voice: Voice<'_>,
) {
    let trail = trail_length(annotations);
    if trail > 0 {
        // A turn's picture has its own move already, which the trail draws again with a number.
        picture.arrows.clear();
        picture.callouts.clear();
        let first = history.len().saturating_sub(trail);
        add_trail(picture, &history[first..], voice);
    }
    for annotation in annotations {
        add_annotation(picture, annotation, voice);
    }
}

/// How many turns the longest `trail` line asks for, up to the limit.
fn trail_length(annotations: &[Annotation]) -> usize {
    let lengths = annotations.iter().filter_map(|annotation| match annotation {
        Annotation::Trail(turns) => Some(*turns as usize),
        _ => None,
    });
    lengths.max().unwrap_or(0).min(MAX_DRAWINGS)
}

fn add_annotation(picture: &mut Picture, annotation: &Annotation, voice: Voice<'_>) {
    match annotation {
        Annotation::Mark(spots) => {
            for &spot in spots {
                add_once(&mut picture.marks, spot);
            }
        }
        Annotation::Arrow(from, to) => add_once(&mut picture.free_arrows, (*from, *to)),
        Annotation::Label(spot, text) => {
            let label = Callout { spot: *spot, text: text.clone(), style: CalloutStyle::Label };
            picture.callouts.push(label);
        }
        Annotation::Options { seat, cards, .. } => add_options(picture, *seat, cards, voice),
        Annotation::Legal { seat, card, legal } => {
            add_move(picture, &voice.header.rules.board, *seat, *legal, ArrowStyle::Possible);
            tag_destinations(picture, *seat, card.rank, *legal, voice);
        }
        Annotation::Illegal { seat, card, intent, refusal } => {
            add_illegal(picture, *seat, card.rank, intent, *refusal, voice);
        }
        Annotation::Zoom(seats) => {
            for &seat in seats {
                picture.zoom.insert(seat);
            }
        }
        // The trail is drawn before all the rest.
        Annotation::Trail(_) => {}
    }
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

/// Adds `text` to the spot's tag of this style, so that a spot has only one such tag.
fn tag(picture: &mut Picture, spot: Spot, text: &str, style: CalloutStyle) {
    let mut callouts = picture.callouts.iter_mut();
    let Some(callout) = callouts.find(|callout| callout.spot == spot && callout.style == style)
    else {
        picture.callouts.push(Callout { spot, text: text.to_owned(), style });
        return;
    };
    let is_listed = callout.text.split(", ").any(|listed| listed == text);
    if !is_listed {
        callout.text.extend([", ", text]);
    }
}

fn tag_destinations(picture: &mut Picture, seat: Seat, rank: Rank, legal: Move, voice: Voice<'_>) {
    let style = CalloutStyle::Cards(seat);
    match legal {
        Move::Swap { other, .. } => tag(picture, Spot::Place(seat, other), rank.symbol(), style),
        Move::Split(first, second) => {
            for step in [first, second] {
                tag(picture, Spot::Place(seat, step.to), &voice.part_of(step.count, rank), style);
            }
        }
        Move::Out(step) | Move::Forward(step) | Move::Back(step) => {
            tag(picture, Spot::Place(seat, step.to), rank.symbol(), style);
        }
    }
}

fn add_options(picture: &mut Picture, seat: Seat, cards: &[Card], voice: Voice<'_>) {
    let rules = &voice.header.rules;
    let position = picture.position;
    let is_held = |rank: &Rank| cards.iter().any(|card| card.rank == *rank);
    for rank in Rank::ALL.into_iter().filter(is_held) {
        for (legal, _) in rules.mover(&position, seat).legal(rank) {
            let routes = legal.routes(&rules.board, seat);
            for arrow in arrows_without_captures(routes, ArrowStyle::Possible) {
                add_once(&mut picture.arrows, arrow);
            }
            tag_destinations(picture, seat, rank, legal, voice);
        }
    }
}

fn add_illegal(
    picture: &mut Picture,
    seat: Seat,
    rank: Rank,
    intent: &Intent,
    refusal: Refusal,
    voice: Voice<'_>,
) {
    let routes = voice.header.rules.mover(&picture.position, seat).attempt(rank, intent);
    if let Some(last) = routes.last() {
        tag(picture, Spot::Place(seat, last.to()), rank.symbol(), CalloutStyle::Refused);
    }
    picture.arrows.extend(arrows(routes, ArrowStyle::Illegal));
    let reason = voice.crossed_out(seat, rank, intent, refusal);
    add_once(&mut picture.captions, Caption::Reason(reason));
}

/// Draws the moves of these turns, numbered from 1. A split's parts are `1a` and `1b`.
fn add_trail(picture: &mut Picture, frames: &[Frame], voice: Voice<'_>) {
    let mut number = 0;
    for frame in frames {
        let Some(legal) = frame.turn.play.legal_move() else { continue };
        number += 1;
        let seat = frame.turn.seat;
        let routes = legal.routes(&voice.header.rules.board, seat);
        let own_routes =
            routes.iter().filter(|route| route.seat == seat && route.kind != RouteKind::ToBench);
        let parts = if matches!(legal, Move::Split(..)) { ["a", "b"] } else { ["", ""] };
        for (route, part) in own_routes.zip(parts) {
            let start = Spot::Place(seat, route.from());
            tag(picture, start, &format!("{number}{part}"), CalloutStyle::Number(seat));
        }
        for arrow in arrows(routes, ArrowStyle::Played) {
            add_once(&mut picture.arrows, arrow);
        }
    }
}
