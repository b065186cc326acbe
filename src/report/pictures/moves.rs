//! A move and its card, as a picture has them.

use crate::diagram::{Face, MoveStyle, ShownMove};
use crate::rules::{Board, Card, Move, Place, Route, Seat};

pub(crate) fn face(card: Card) -> Face {
    Face { rank: card.rank.symbol(), suit: card.suit.map(|suit| (suit, suit.symbol())) }
}

pub(crate) fn shown_move(
    board: &Board,
    seat: Seat,
    card: Card,
    legal: Move,
    style: MoveStyle,
) -> ShownMove {
    ShownMove::new(seat, style, legal.routes(board, seat), Some(face(card)))
}

/// A move that is crossed out, with what stops it.
pub(crate) fn refused_move(
    seat: Seat,
    card: Option<Card>,
    routes: Vec<Route>,
    obstacle: Option<Place>,
) -> ShownMove {
    ShownMove { obstacle, ..ShownMove::new(seat, MoveStyle::Refused, routes, card.map(face)) }
}
