//! What a player can do on a turn.

use crate::rules::{Move, Mover, Position, Rank, View};

/// A card, a move with it, and where that leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub rank: Rank,
    pub legal: Move,
    pub after: Position,
}

/// What a bot does on its turn.
#[derive(Clone, Copy, Debug)]
pub(super) enum Decision {
    Move(Choice),
    /// Under `discard-one` this throws in the card dealt last, which is a card at random.
    Fold,
    Discard(Rank),
}

/// One choice for each rank and distinct resulting position.
pub(crate) fn choices(view: &View, ranks: impl Iterator<Item = Rank>) -> Vec<Choice> {
    choices_of(view.rules.mover(&view.position, view.seat), ranks)
}

pub(super) fn choices_of(mover: Mover<'_>, ranks: impl IntoIterator<Item = Rank>) -> Vec<Choice> {
    let mut choices = Vec::new();
    for rank in ranks {
        let moves = mover.legal(rank).into_iter();
        choices.extend(moves.map(|(legal, after)| Choice { rank, legal, after }));
    }
    choices
}
