//! Shows all that a player could do with some cards.

use std::ops::ControlFlow;

use super::moves::face;
use crate::diagram::{Caption, MoveStyle, Picture, ShownMove, Sign, Swaps};
use crate::rules::{Card, Move, Mover, Place, Seat, Step};
use crate::words::Voice;

pub(super) fn add_once<T: PartialEq>(items: &mut Vec<T>, item: T) {
    if !items.contains(&item) {
        items.push(item);
    }
}

/// The moves of one card, with each marble's part in them told apart from the others'.
#[derive(Default)]
struct Choices {
    whole: Vec<Move>,
    /// The parts of splits. Pairing them up would be a tangle.
    parts: Vec<Step>,
    own_to_swap: Vec<Place>,
    others_to_swap: Vec<Place>,
}

impl Choices {
    fn of(mover: Mover<'_>, card: Card, only: Option<Place>) -> Self {
        let is_wanted = |from: Place| only.is_none_or(|only| only == from);
        let mut choices = Self::default();
        let _ = mover.visit(card.rank, &mut |legal| {
            match legal {
                Move::Swap { own, other, .. } if is_wanted(own) => {
                    add_once(&mut choices.own_to_swap, own);
                    add_once(&mut choices.others_to_swap, other);
                }
                Move::Split(first, second) => {
                    // A second part by the same marble ends where the whole card does.
                    let is_on_board = |step: &Step| mover.position.has(mover.seat, step.from);
                    for step in [first, second].into_iter().filter(is_on_board) {
                        if is_wanted(step.from) && !seems_to_jump(mover, step) {
                            add_once(&mut choices.parts, as_it_stands(mover, step));
                        }
                    }
                }
                Move::Out(step) | Move::Forward(step) | Move::Back(step)
                    if is_wanted(step.from) =>
                {
                    choices.whole.push(legal);
                }
                _ => {}
            }
            ControlFlow::Continue(())
        });
        choices
    }

    fn captures(&self) -> bool {
        let mut steps = self.whole.iter().flat_map(|legal| legal.steps()).chain(self.parts.clone());
        steps.any(|step| step.captured.is_some())
    }
}

/// A second part may go where the first has made room, which in one picture looks like a jump.
fn seems_to_jump(mover: Mover<'_>, step: Step) -> bool {
    let alone = mover.forward(step.from, step.count);
    step.to.is_home() && !alone.is_ok_and(|alone| alone.to == step.to)
}

/// A second part may capture the marble that the first has moved, which the picture cannot show.
fn as_it_stands(mover: Mover<'_>, step: Step) -> Step {
    let captured = step.captured.filter(|&victim| mover.position.has(victim, step.to));
    Step { captured, ..step }
}

/// With `only`, the moves are those of the marble on that place.
pub(super) fn add_options(
    picture: &mut Picture,
    seat: Seat,
    cards: &[Card],
    only: Option<Place>,
    voice: Voice<'_>,
) {
    let rules = &voice.header.rules;
    let position = picture.position;
    let mut ranks = Vec::new();
    for &card in cards {
        if ranks.contains(&card.rank) {
            continue;
        }
        ranks.push(card.rank);
        let choices = Choices::of(rules.mover(&position, seat), card, only);
        if choices.captures() {
            add_once(
                &mut picture.captions,
                Caption::Key(Sign::Capture, voice.capture_key().into()),
            );
        }
        let option = |legal: Move, card: Option<Card>| {
            ShownMove::new(
                seat,
                MoveStyle::Option,
                legal.routes(&rules.board, seat),
                card.map(face),
            )
        };
        for &legal in &choices.whole {
            add_once(&mut picture.moves, option(legal, Some(card)));
        }
        // If the card can only be split, it stands by its longest part.
        let longest = choices.parts.iter().max_by_key(|step| step.count);
        for step in &choices.parts {
            let has_card = choices.whole.is_empty() && Some(step) == longest;
            add_once(&mut picture.moves, option(Move::Forward(*step), has_card.then_some(card)));
        }
        if !choices.own_to_swap.is_empty() {
            let Choices { own_to_swap: own, others_to_swap: others, .. } = choices;
            add_once(&mut picture.swaps, Swaps { seat, card: face(card), own, others });
            add_once(&mut picture.captions, Caption::Key(Sign::Swap, voice.swap_key(seat)));
        }
    }
}
