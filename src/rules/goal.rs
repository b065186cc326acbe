//! What an exercise asks of a player.

use super::{Move, Place, Position, Seat};

/// No deal gives a player more cards.
pub(crate) const MAX_GOAL_CARDS: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim<H = Place> {
    Takes,
    Home,
    Out,
    At(H),
    /// The rules alone cannot tell this one.
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal<H = Place> {
    pub aim: Aim<H>,
    /// How many cards in a row it may take.
    pub cards: u8,
}

impl<H> Aim<H> {
    pub(crate) fn resolve<T, E>(self, hole: impl FnOnce(H) -> Result<T, E>) -> Result<Aim<T>, E> {
        Ok(match self {
            Self::Takes => Aim::Takes,
            Self::Home => Aim::Home,
            Self::Out => Aim::Out,
            Self::At(name) => Aim::At(hole(name)?),
            Self::Best => Aim::Best,
        })
    }
}

impl Aim {
    /// Whether it holds after this move. A deed stays done, but a marble can leave its hole again.
    pub(crate) fn holds(self, held: bool, seat: Seat, legal: Move, after: &Position) -> bool {
        match self {
            Self::Takes => {
                held || legal.steps().any(|step| step.captured.is_some_and(|owner| owner != seat))
            }
            Self::Home => held || legal.steps().any(|step| step.enters_home()),
            Self::Out => held || matches!(legal, Move::Out(_)),
            Self::At(place) => after.has(seat, place),
            Self::Best => held,
        }
    }
}
