//! Adds a log's drawing lines to a picture.

use super::moves::{refused_move, shown_move};
use super::options::{add_once, add_options};
use crate::diagram::{self, Arrow, Caption, Centre, Label, MoveStyle, Picture, ShownMove, Sign};
use crate::notation::{Hidden, Side};
use crate::replay::{Annotation, Frame, Game, MAX_DRAWINGS, TurnAt};
use crate::rules::{Place, Play, RouteKind, Seat};
use crate::words::Voice;

/// Of a longer trail, the earlier moves are faint and are not counted. Nor is one that a later
/// move runs over.
const MOST_COUNTED_IN_TRAIL: usize = 4;

pub(crate) fn is_hidden(annotations: &[Annotation], what: Hidden) -> bool {
    annotations.iter().any(|annotation| annotation.hides(what))
}

pub(super) fn has_illegal(annotations: &[Annotation]) -> bool {
    annotations.iter().any(|annotation| matches!(annotation, Annotation::Illegal { .. }))
}

/// What drawing lines are drawn with.
#[derive(Clone, Copy)]
pub(super) struct Annotator<'a> {
    pub game: &'a Game,
    /// The picture's own turn, or the last above it.
    pub last_turn: Option<TurnAt>,
    pub voice: Voice<'a>,
    /// The style of a `legal` move, which has a tick if there is an illegal one to compare it with.
    pub legal_style: MoveStyle,
}

impl Annotator<'_> {
    pub(super) fn annotate(self, picture: &mut Picture, annotations: &[Annotation]) {
        let trail = trail_length(annotations);
        if trail > 0 {
            // A turn's picture has its own move already, which the trail draws again with a number.
            picture.moves.clear();
            let mut frames: Vec<&Frame> =
                self.game.turns_back_from(self.last_turn).take(trail).collect();
            frames.reverse();
            self.add_trail(picture, &frames);
        }
        if annotations.iter().any(|annotation| matches!(annotation, Annotation::Options { .. })) {
            let_the_past_recede(picture);
        }
        let gives_reasons = !is_hidden(annotations, Hidden::Reasons);
        for annotation in annotations {
            self.add(picture, annotation);
            if let Annotation::Illegal { seat, refusal, .. } = *annotation
                && gives_reasons
            {
                add_once(
                    &mut picture.captions,
                    Caption::Key(Sign::Cross, self.voice.why_not(seat, refusal)),
                );
            }
        }
    }

    fn add(self, picture: &mut Picture, annotation: &Annotation) {
        let rules = &self.voice.header.rules;
        match annotation {
            Annotation::Mark(spots) => {
                for &spot in spots {
                    add_once(&mut picture.marks, spot);
                }
            }
            Annotation::Arrow(from, to, label) => {
                let arrow = Arrow { ends: [*from, *to], label: label.clone() };
                add_once(&mut picture.free_arrows, arrow);
            }
            Annotation::Label(spot, text, side) => {
                picture.labels.push(Label {
                    spot: *spot,
                    text: text.clone(),
                    side: side.map(drawn_side),
                });
            }
            Annotation::Options { seat, cards, marble, .. } => {
                add_options(picture, *seat, cards, *marble, self.voice);
            }
            &Annotation::Legal { seat, card, legal } => {
                add_once(
                    &mut picture.moves,
                    shown_move(&rules.board, seat, card, legal, self.legal_style),
                );
            }
            Annotation::Illegal { seat, card, intent, refusal } => {
                let routes = rules.mover(&picture.position, *seat).attempt(card.rank, intent);
                let obstacle = refusal.obstacle(&routes);
                add_once(&mut picture.moves, refused_move(*seat, Some(*card), routes, obstacle));
            }
            Annotation::Zoom(seats) => {
                for &seat in seats {
                    picture.zoom.insert(seat);
                }
            }
            // These bear on the whole picture, and are looked for before it is drawn on.
            Annotation::Trail(_) | Annotation::Hide(_) => {}
            // These are for a lesson's page.
            Annotation::Size(_) | Annotation::Beside => {}
        }
    }

    /// Draws the moves of these turns. If there are several, their cards are numbered from 1.
    fn add_trail(self, picture: &mut Picture, frames: &[&Frame]) {
        let board = &self.voice.header.rules.board;
        let mut moves = Vec::new();
        for frame in frames {
            if let Play::Move(card, legal) = frame.turn.play {
                moves.push(shown_move(board, frame.turn.seat, card, legal, MoveStyle::Played));
            }
        }
        let count = moves.len();
        let mut counted = Vec::new();
        for (index, shown) in moves.iter_mut().enumerate().rev() {
            shown.order = (count > 1).then_some(index + 1);
            let holes = holes_counted(shown);
            if count - index > MOST_COUNTED_IN_TRAIL
                || holes.iter().any(|hole| counted.contains(hole))
            {
                shown.style = MoveStyle::Earlier;
            } else {
                counted.extend(holes);
            }
        }
        picture.moves = moves;
    }
}

/// The holes that get a move's numbers, each with its owner if it is in a home.
fn holes_counted(shown: &ShownMove) -> Vec<(Option<Seat>, Place)> {
    let walks = shown.routes.iter().filter(|route| route.kind == RouteKind::Walk);
    let places = walks.flat_map(|route| &route.places[1..]);
    places.map(|&place| (place.is_home().then_some(shown.seat), place)).collect()
}

/// How many turns the longest `trail` line asks for, up to the limit.
fn trail_length(annotations: &[Annotation]) -> usize {
    let lengths = annotations.iter().filter_map(|annotation| match annotation {
        Annotation::Trail(turns) => Some(*turns as usize),
        _ => None,
    });
    lengths.max().unwrap_or(0).min(MAX_DRAWINGS)
}

/// Among options, what has been played must not be taken for one of them.
fn let_the_past_recede(picture: &mut Picture) {
    for shown in &mut picture.moves {
        shown.style = MoveStyle::Earlier;
        if shown.order.is_none() {
            picture.centre = shown.card.take().map(|card| Centre::Card(shown.seat, card));
        }
    }
}

fn drawn_side(side: Side) -> diagram::Side {
    match side {
        Side::Left => diagram::Side::Left,
        Side::Right => diagram::Side::Right,
        Side::Above => diagram::Side::Above,
        Side::Below => diagram::Side::Below,
    }
}
