//! Tells a player's marbles apart, so that a turn can be played again with the same marble after the
//! turns above it have changed.

use std::mem::discriminant;

use crate::rules::{Move, Place, Seat, Step};

/// The entry that brought a marble into play, and which of that entry's marbles it is.
pub(super) type MarbleId = (u64, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Marble {
    pub id: MarbleId,
    pub seat: Seat,
    pub place: Place,
}

/// Those that are off the bench.
#[derive(Clone, Default)]
pub(super) struct Marbles(pub Vec<Marble>);

/// A move, with the marbles that it was made with.
#[derive(Clone, Copy)]
pub(super) struct TappedMove {
    pub legal: Move,
    pub marbles: [Option<MarbleId>; 2],
}

impl TappedMove {
    /// Each marble with its count of steps, whichever went first.
    fn parts(self) -> Vec<(Option<MarbleId>, Option<u8>)> {
        let mut counts = self.legal.steps().map(|step| step.count);
        let mut parts = self.marbles.map(|marble| (marble, counts.next())).to_vec();
        if matches!(self.legal, Move::Split(..)) {
            parts.sort();
        }
        parts
    }

    /// Whether the same marbles do the same, wherever they stand.
    pub(super) fn is_like(self, other: Self) -> bool {
        discriminant(&self.legal) == discriminant(&other.legal) && self.parts() == other.parts()
    }

    /// Of several moves that are like it, the one with the fewest of these is meant.
    pub(super) fn differences(self, other: Self) -> usize {
        let homes = |tapped: Self| tapped.legal.steps().map(Step::enters_home).collect::<Vec<_>>();
        usize::from(self.marbles != other.marbles) + usize::from(homes(self) != homes(other))
    }
}

impl Marbles {
    fn index(&self, seat: Seat, place: Place) -> Option<usize> {
        self.0.iter().position(|marble| marble.seat == seat && marble.place == place)
    }

    fn id(&self, seat: Seat, place: Place) -> Option<MarbleId> {
        self.index(seat, place).map(|index| self.0[index].id)
    }

    pub(super) fn has(&self, id: MarbleId) -> bool {
        self.0.iter().any(|marble| marble.id == id)
    }

    pub(super) fn places(&self, seat: Seat) -> Vec<Place> {
        let own = self.0.iter().filter(|marble| marble.seat == seat);
        let mut places: Vec<Place> = own.map(|marble| marble.place).collect();
        places.sort();
        places
    }

    pub(super) fn tapped(&self, seat: Seat, legal: Move) -> TappedMove {
        let own = |place| self.id(seat, place);
        let marbles = match legal {
            Move::Out(_) => [None, None],
            Move::Forward(step) | Move::Back(step) => [own(step.from), None],
            Move::Split(first, second) if second.from == first.to => [own(first.from); 2],
            Move::Split(first, second) => [own(first.from), own(second.from)],
            Move::Swap { own: from, other, with } => [own(from), self.id(with, other)],
        };
        TappedMove { legal, marbles }
    }

    /// A marble that comes from the bench gets the id `new`.
    pub(super) fn put(&mut self, seat: Seat, from: Place, to: Place, new: MarbleId) {
        let id = self.index(seat, from).map_or(new, |index| self.0.remove(index).id);
        if to != Place::Bench {
            self.0.push(Marble { id, seat, place: to });
        }
    }

    pub(super) fn exchange(&mut self, (seat, place): (Seat, Place), (rival, other): (Seat, Place)) {
        if let Some((one, two)) = self.index(seat, place).zip(self.index(rival, other)) {
            self.0[one].place = other;
            self.0[two].place = place;
        }
    }

    pub(super) fn play(&mut self, seat: Seat, legal: Move, entry: u64) {
        if let Move::Swap { own, other, with } = legal {
            self.exchange((seat, own), (with, other));
        }
        for step in legal.steps() {
            self.0.retain(|marble| step.captured != Some(marble.seat) || marble.place != step.to);
            self.put(seat, step.from, step.to, (entry, 0));
        }
    }

    /// Puts a player's marbles on these places, and moves as few as it can.
    pub(super) fn arrange(&mut self, seat: Seat, places: &[Place], entry: u64) {
        let before = self.places(seat);
        let mut leaving = before.iter().copied().filter(|place| !places.contains(place));
        for &to in places.iter().filter(|place| !before.contains(place)) {
            let from = leaving.next().unwrap_or(Place::Bench);
            let unused = (0..).map(|number| (entry, number)).find(|&id| !self.has(id));
            self.put(seat, from, to, unused.unwrap_or_default());
        }
        leaving.for_each(|from| self.put(seat, from, Place::Bench, (entry, 0)));
    }
}
