//! An op that owns its parts, so that it can be kept and changed.

use crate::replay::Op;
use crate::rules::{Action, Card, Intent, Place, Placement, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Move(Card, Intent),
    Fold(Vec<Card>),
    Unseen(Option<Card>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Turn(Seat, Act),
    Hand(Seat, Vec<Card>),
    Arrange(Vec<Placement>),
    Expect(Placement),
    /// An op that borrows nothing.
    Plain(Op<'static>),
    /// A turn that is marked as doubtful. The game may go on with it or without it.
    Marked(Box<Deed>),
    /// A line that cannot be read, or is no player's. The game goes on without it.
    Unreadable(Opening),
    /// A statement with a hole, a suit or a name that the header does not allow. No state accepts it.
    Unresolved(Opening),
}

/// The player and the card that a line begins with, as far as it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Opening {
    pub seat: Option<Seat>,
    pub card: Option<Card>,
}

impl Act {
    fn of(action: Action<'_>) -> Self {
        match action {
            Action::Move(card, intent) => Self::Move(card, intent.clone()),
            Action::Fold(shown) => Self::Fold(shown.to_vec()),
            Action::Unseen(card) => Self::Unseen(card),
        }
    }

    fn action(&self) -> Action<'_> {
        match self {
            Self::Move(card, intent) => Action::Move(*card, intent),
            Self::Fold(shown) => Action::Fold(shown),
            Self::Unseen(card) => Action::Unseen(*card),
        }
    }
}

impl Deed {
    pub(super) fn of(op: Op<'_>) -> Self {
        match op {
            Op::Turn(seat, action) => Self::Turn(seat, Act::of(action)),
            Op::Hand(seat, cards) => Self::Hand(seat, cards.to_vec()),
            Op::Arrange(placements) => Self::Arrange(placements.to_vec()),
            Op::Expect(expected) => Self::Expect(expected.clone()),
            Op::Round(number) => Self::Plain(Op::Round(number)),
            Op::Deal(dealer) => Self::Plain(Op::Deal(dealer)),
            Op::Dealer(seat) => Self::Plain(Op::Dealer(seat)),
            Op::Winner(seat) => Self::Plain(Op::Winner(seat)),
            Op::Result(seat) => Self::Plain(Op::Result(seat)),
        }
    }

    pub(super) fn moving(seat: Seat, card: Card, intent: Intent) -> Self {
        Self::Turn(seat, Act::Move(card, intent))
    }

    /// None for a line that cannot simply be played.
    #[inline(always)]
    pub(super) fn op(&self) -> Option<Op<'_>> {
        Some(match self {
            Self::Turn(seat, act) => Op::Turn(*seat, act.action()),
            Self::Hand(seat, cards) => Op::Hand(*seat, cards),
            Self::Arrange(placements) => Op::Arrange(placements),
            Self::Expect(expected) => Op::Expect(expected),
            Self::Plain(op) => *op,
            Self::Marked(_) | Self::Unreadable(_) | Self::Unresolved(_) => return None,
        })
    }

    /// Such a deed means nothing on a board of another size.
    pub(super) fn names_track_hole(&self) -> bool {
        match self {
            Self::Turn(_, Act::Move(_, intent)) => {
                let off_track = |&place: &Place| if place.is_track() { Err(()) } else { Ok(place) };
                intent.resolve(off_track, |&seat| Ok(seat)).is_err()
            }
            Self::Arrange(_) | Self::Expect(_) => true,
            Self::Marked(turn) => turn.names_track_hole(),
            _ => false,
        }
    }

    /// The player whose turn it is, or may be.
    pub(super) fn mover(&self) -> Option<Seat> {
        match self {
            Self::Turn(seat, _) => Some(*seat),
            Self::Marked(turn) => turn.mover(),
            _ => None,
        }
    }

    /// The player whom it names as the winner.
    pub(super) fn winner(&self) -> Option<Seat> {
        match self {
            Self::Plain(Op::Winner(seat) | Op::Result(seat)) => Some(*seat),
            _ => None,
        }
    }

    pub(super) fn is_turn(&self) -> bool {
        matches!(self, Self::Turn(..))
    }
}
