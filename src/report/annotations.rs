//! Adds a log's drawing lines to a picture.

use super::pictures::{add_move, arrows};
use crate::diagram::{ArrowStyle, Callout, CalloutStyle, Caption, Picture};
use crate::replay::{Annotation, Frame, MAX_DRAWINGS};
use crate::rules::{Card, Intent, Move, Rank, Refusal, RouteKind, Seat, Spot};
use crate::words::Voice;

/// `history` is the turns up to the picture's own, and `shows_last` whether the picture has that one's move already.
pub(super) fn annotate(
    picture: &mut Picture,
    annotations: &[Annotation],
    history: &[Frame],
    shows_last: bool,
    voice: Voice<'_>,
) {
    let trail = annotations
        .iter()
        .filter_map(|line| if let Annotation::Trail(turns) = line { Some(*turns) } else { None })
        .max();
    if let Some(turns) = trail.filter(|&turns| turns > 0) {
        if shows_last {
            picture.arrows.clear();
            picture.callouts.clear();
        }
        add_trail(
            picture,
            &history[history.len().saturating_sub((turns as usize).min(MAX_DRAWINGS))..],
            voice,
        );
    }
    for annotation in annotations {
        match annotation {
            Annotation::Mark(spots) => {
                spots.iter().for_each(|&spot| add_once(&mut picture.marks, spot))
            }
            Annotation::Arrow(from, to) => add_once(&mut picture.free_arrows, (*from, *to)),
            Annotation::Label(spot, text) => picture.callouts.push(Callout {
                spot: *spot,
                text: text.clone(),
                style: CalloutStyle::Label,
            }),
            Annotation::Options { seat, cards, .. } => add_options(picture, *seat, cards, voice),
            Annotation::Legal { seat, card, legal } => {
                add_move(picture, &voice.header.rules.board, *seat, *legal, ArrowStyle::Possible);
                tag_destinations(picture, *seat, card.rank, *legal, voice);
            }
            Annotation::Illegal { seat, card, intent, refusal } => {
                add_illegal(picture, *seat, card.rank, intent, *refusal, voice)
            }
            Annotation::Zoom(seats) => seats.iter().for_each(|&seat| picture.zoom.insert(seat)),
            Annotation::Trail(_) => {}
        }
    }
}

fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

/// One tag lists all that a spot has to say in one style.
fn tag(picture: &mut Picture, spot: Spot, text: &str, style: CalloutStyle) {
    match picture.callouts.iter_mut().find(|callout| callout.spot == spot && callout.style == style)
    {
        Some(callout) if callout.text.split(", ").any(|listed| listed == text) => {}
        Some(callout) => callout.text.extend([", ", text]),
        None => picture.callouts.push(Callout { spot, text: text.to_owned(), style }),
    }
}

fn tag_destinations(picture: &mut Picture, seat: Seat, rank: Rank, legal: Move, voice: Voice<'_>) {
    let style = CalloutStyle::Cards(seat);
    match legal {
        Move::Swap { other, .. } => tag(picture, Spot::Place(seat, other), rank.symbol(), style),
        Move::Split(..) => legal.steps().for_each(|step| {
            tag(picture, Spot::Place(seat, step.to), &voice.part_of(step.count, rank), style)
        }),
        _ => legal
            .steps()
            .for_each(|step| tag(picture, Spot::Place(seat, step.to), rank.symbol(), style)),
    }
}

fn add_options(picture: &mut Picture, seat: Seat, cards: &[Card], voice: Voice<'_>) {
    let (rules, position) = (&voice.header.rules, picture.position);
    for rank in Rank::ALL.into_iter().filter(|&rank| cards.iter().any(|card| card.rank == rank)) {
        for (legal, _) in rules.mover(&position, seat).legal(rank) {
            let ways = arrows(legal.routes(&rules.board, seat), ArrowStyle::Possible);
            ways.filter(|arrow| arrow.route.kind != RouteKind::ToBench)
                .for_each(|arrow| add_once(&mut picture.arrows, arrow));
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
    add_once(
        &mut picture.captions,
        Caption::Reason(voice.crossed_out(seat, rank, intent, refusal)),
    );
}

fn add_trail(picture: &mut Picture, frames: &[Frame], voice: Voice<'_>) {
    let moves =
        frames.iter().filter_map(|frame| Some((frame.turn.seat, frame.turn.play.legal_move()?)));
    for (index, (seat, legal)) in moves.enumerate() {
        let routes = legal.routes(&voice.header.rules.board, seat);
        let own =
            routes.iter().filter(|route| route.seat == seat && route.kind != RouteKind::ToBench);
        for (route, part) in
            own.zip(if matches!(legal, Move::Split(..)) { ["a", "b"] } else { ["", ""] })
        {
            tag(
                picture,
                Spot::Place(seat, route.from()),
                &format!("{}{part}", index + 1),
                CalloutStyle::Number(seat),
            );
        }
        arrows(routes, ArrowStyle::Played).for_each(|arrow| add_once(&mut picture.arrows, arrow));
    }
}
