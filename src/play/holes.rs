//! The places that can be tapped. The page knows each by its index.

use crate::rules::{HOME_HOLES, Place, Seat, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hole {
    /// None on the track, which is everybody's.
    pub owner: Option<Seat>,
    pub place: Place,
}

impl Hole {
    pub(crate) fn new(seat: Seat, place: Place) -> Self {
        Self { owner: (!place.is_track()).then_some(seat), place }
    }

    /// Whose marble stands here.
    pub(crate) fn occupant(self, table: &Table) -> Option<Seat> {
        match self.place {
            Place::Track(hole) => table.position().owner(hole),
            place => self.owner.filter(|&seat| table.position().marbles(seat).contains(&place)),
        }
    }

    pub(crate) fn admits(self, seat: Seat) -> bool {
        self.owner.is_none_or(|owner| owner == seat)
    }
}

/// The track, and then each player's home and bench.
pub(crate) fn holes(table: &Table) -> Vec<Hole> {
    let track = (0..table.rules().board.track_len()).map(Place::Track);
    let mut holes: Vec<Hole> = track.map(|place| Hole { owner: None, place }).collect();
    for seat in table.players().iter() {
        let own = (1..=HOME_HOLES).map(Place::Home).chain([Place::Bench]);
        holes.extend(own.map(|place| Hole::new(seat, place)));
    }
    holes
}
