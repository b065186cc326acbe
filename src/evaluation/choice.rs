//! What a player can do on a turn.

use crate::rules::{Forfeit, Move, Mover, Position, Rank, View};

/// A card, a move with it, and where that leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub rank: Rank,
    pub legal: Move,
    pub after: Position,
}

impl Choice {
    /// Two moves with one rank that leave the marbles alike are one choice.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.rank == other.rank && self.after == other.after
    }
}

/// What a bot does on its turn.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Decision {
    Move(Choice),
    /// Under `discard-one` this throws in the card dealt last, which is a card at random.
    Fold,
    Discard(Rank),
}

/// All that a player with a known hand can do, which is never nothing.
pub(crate) fn decisions(view: &View) -> Vec<Decision> {
    let moves = choices(view, view.hand.ranks());
    if !moves.is_empty() {
        return moves.into_iter().map(Decision::Move).collect();
    }
    match view.rules.mover(&view.position, view.seat).forfeit() {
        Forfeit::OneCard if view.hand.is_known() => {
            view.hand.ranks().map(Decision::Discard).collect()
        }
        _ => vec![Decision::Fold],
    }
}

/// One choice for each rank and distinct resulting position.
pub(crate) fn choices(view: &View, ranks: impl Iterator<Item = Rank>) -> Vec<Choice> {
    choices_of(view.rules.mover(&view.position, view.seat), ranks)
}

pub(crate) fn choices_of(mover: Mover<'_>, ranks: impl IntoIterator<Item = Rank>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for rank in ranks {
        let moves = mover.legal(rank).into_iter();
        choices.extend(moves.map(|(legal, after)| Choice { rank, legal, after }));
    }
    choices
}
