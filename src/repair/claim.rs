//! What a line of play claims: an op, or something that may be one.

use crate::replay::{Op, OwnedAction, OwnedOp};
use crate::rules::{Card, Intent, Place, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Op(OwnedOp),
    /// A turn that is marked as doubtful. The game may go on with it or without it.
    Marked(Box<Claim>),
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
    /// Whether it is a player's, and ends in `anyway`.
    pub is_anyway: bool,
}

impl Claim {
    pub(super) fn moving(seat: Seat, card: Card, intent: Intent) -> Self {
        Self::Op(OwnedOp::Turn(seat, OwnedAction::Move(card, intent)))
    }

    /// The player and what they do, whether or not the line says `anyway`.
    pub(super) fn turn(&self) -> Option<(Seat, &OwnedAction)> {
        match self {
            Self::Op(OwnedOp::Turn(seat, act) | OwnedOp::TurnAnyway(seat, act)) => {
                Some((*seat, act))
            }
            _ => None,
        }
    }

    pub(super) fn is_anyway(&self) -> bool {
        match self {
            Self::Op(op) => matches!(op, OwnedOp::TurnAnyway(..) | OwnedOp::DealAnyway(_)),
            Self::Marked(turn) => turn.is_anyway(),
            Self::Unreadable(opening) | Self::Unresolved(opening) => opening.is_anyway,
        }
    }

    /// The claim as it takes the place of a written one, whose `anyway` a turn keeps.
    pub(super) fn instead_of(self, written: &Self) -> Self {
        match self {
            Self::Op(OwnedOp::Turn(seat, act)) if written.is_anyway() => {
                Self::Op(OwnedOp::TurnAnyway(seat, act))
            }
            other => other,
        }
    }

    /// None for a line that cannot simply be played.
    #[inline(always)]
    pub(super) fn op(&self) -> Option<Op<'_>> {
        match self {
            Self::Op(op) => Some(op.borrowed()),
            Self::Marked(_) | Self::Unreadable(_) | Self::Unresolved(_) => None,
        }
    }

    /// Such a claim means nothing on a board of another size.
    pub(super) fn names_track_hole(&self) -> bool {
        if let Some((_, OwnedAction::Move(_, intent))) = self.turn() {
            let off_track = |&place: &Place| if place.is_track() { Err(()) } else { Ok(place) };
            return intent.resolve(off_track, |&seat| Ok(seat)).is_err();
        }
        match self {
            Self::Op(OwnedOp::Arrange(_)) | Self::Op(OwnedOp::Expect(_)) => true,
            Self::Marked(turn) => turn.names_track_hole(),
            _ => false,
        }
    }

    /// The player whose turn it is, or may be.
    pub(super) fn mover(&self) -> Option<Seat> {
        match self {
            Self::Marked(turn) => turn.mover(),
            _ => self.turn().map(|(seat, _)| seat),
        }
    }

    /// The player whom it names as the winner.
    pub(super) fn winner(&self) -> Option<Seat> {
        match self {
            Self::Op(OwnedOp::Winner(seat) | OwnedOp::Result(seat)) => Some(*seat),
            _ => None,
        }
    }

    pub(super) fn is_turn(&self) -> bool {
        self.turn().is_some()
    }
}
