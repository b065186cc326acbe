//! The turns that could be played in a state. They name marbles by their rank in the race, which
//! still holds after an edit further up has shifted a marble.

use super::claim::{Claim, Opening};
use crate::replay::{OwnedAction, OwnedOp, State};
use crate::rules::{Card, Forfeit, Rank, Seat};

/// The players whose turn it may be.
pub(super) fn players_to_move(state: &State) -> impl Iterator<Item = Seat> {
    let to_move = state.whose_turn();
    let is_over = state.winner().is_some();
    state.players().iter().filter(move |&seat| !is_over && to_move.is_none_or(|due| due == seat))
}

pub(super) fn cards_to_play(state: &State, seat: Seat) -> Vec<Card> {
    let hand = state.hand(seat);
    if !hand.is_known() {
        return Rank::ALL.map(Card::from).to_vec();
    }
    let mut cards = hand.cards();
    cards.dedup();
    cards
}

pub(super) fn moves_with(state: &State, seat: Seat, card: Card) -> impl Iterator<Item = Claim> {
    let mover = state.mover(seat);
    let moves = mover.legal(card.rank).into_iter();
    moves.map(move |(legal, _)| Claim::moving(seat, card, mover.by_marbles(card.rank, legal)))
}

/// The folds come first.
pub(super) fn turns_of(state: &State, seat: Seat) -> Vec<Claim> {
    let fold = |shown| Claim::Op(OwnedOp::Turn(seat, OwnedAction::Fold(shown)));
    let mut turns = vec![fold(Vec::new())];
    if state.forfeit(seat) == Forfeit::OneCard {
        turns.extend(state.hand(seat).cards().into_iter().map(|card| fold(vec![card])));
    }
    for card in cards_to_play(state, seat) {
        turns.extend(moves_with(state, seat, card));
    }
    turns
}

/// The turns that a line which begins like this could have been.
pub(super) fn turns_with(state: &State, opening: Opening) -> Vec<Claim> {
    let may_move = |seat| opening.is_anyway || players_to_move(state).any(|due| due == seat);
    let is_own = |seat| opening.seat.is_none_or(|own| own == seat);
    let seats = state.players().iter().filter(|&seat| is_own(seat) && may_move(seat));
    match opening.card {
        Some(card) => seats.flat_map(|seat| moves_with(state, seat, card)).collect(),
        None => seats.flat_map(|seat| turns_of(state, seat)).collect(),
    }
}
