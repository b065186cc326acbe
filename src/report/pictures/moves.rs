//! A move and its card, as a picture has them.

use crate::diagram::{Face, MoveStyle, ShownMove};
use crate::rules::{Board, Card, Move, Seat};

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
