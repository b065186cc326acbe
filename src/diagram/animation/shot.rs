//! What happens on one turn, with no word on where or when.

use crate::diagram::picture::{Picture, Plate};
use crate::rules::{Place, RouteKind, Seat};

/// A place, and the slot if that is the bench.
pub(crate) type Stand = (Place, usize);

/// One marble through a turn.
pub(crate) struct Actor {
    pub seat: Seat,
    pub before: Stand,
    /// A correction in the log may put it elsewhere than its journeys do.
    pub after: Stand,
}

pub(crate) struct Journey {
    /// An index into the actors.
    pub actor: usize,
    pub kind: RouteKind,
    pub way: Vec<Stand>,
}

pub(crate) struct Shot {
    /// The turn's still picture, which the shot ends on.
    pub picture: Picture,
    /// The plates while the card is still in the hand.
    pub plates_before: Vec<Plate>,
    pub actors: Vec<Actor>,
    /// In the order that the marbles move.
    pub journeys: Vec<Journey>,
}
