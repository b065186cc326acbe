//! Which marble goes where on each turn, for the viewer and for animations. It gives each marble an
//! identity, which the rules do not, so that the same one can glide from turn to turn.

use crate::replay::Frame;
use crate::rules::{MARBLES, MAX_SEATS, Place, Position, Route, RouteKind, Seat};

/// Where a marble is drawn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stand {
    pub place: Place,
    /// Its slot on the bench, and 0 anywhere else.
    pub slot: usize,
}

impl Stand {
    fn new(place: Place, slot_if_benched: usize) -> Self {
        let slot = if place == Place::Bench { slot_if_benched } else { 0 };
        Self { place, slot }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Marble {
    pub seat: Seat,
    /// Which of its seat's marbles it is.
    pub index: usize,
}

/// One marble's way, with all its stands from first to last.
pub(super) struct Glide {
    pub marble: Marble,
    pub kind: RouteKind,
    pub way: Vec<Stand>,
}

/// Each seat's marbles, in the order of their elements on the page.
#[derive(Clone)]
pub(super) struct Marbles([[Stand; MARBLES]; MAX_SEATS]);

impl Marbles {
    pub(super) fn new(position: &Position) -> Self {
        let unset = Stand { place: Place::Bench, slot: 0 };
        let mut marbles = Self([[unset; MARBLES]; MAX_SEATS]);
        for seat in Seat::all() {
            marbles.0[seat.index()] = stands(position, seat);
        }
        marbles
    }

    pub(super) fn of(&self, seat: Seat) -> [Stand; MARBLES] {
        self.0[seat.index()]
    }

    fn benched(&self, seat: Seat) -> usize {
        self.of(seat).iter().filter(|stand| stand.place == Place::Bench).count()
    }

    /// Plays a turn, and gives the ways of the marbles that it moves, in their order.
    pub(super) fn play(&mut self, frame: &Frame) -> Vec<Glide> {
        self.settle(frame.before.position());
        let Some(legal) = frame.turn.play.legal_move() else { return Vec::new() };
        let mut glides: Vec<Glide> = Vec::new();
        for route in legal.routes(&frame.before.rules().board, frame.turn.seat) {
            let last_moved = glides.last().map(|glide| glide.marble);
            glides.extend(self.follow(&route, last_moved));
        }
        glides
    }

    /// Moves the marble at the start of a route, and gives it with all its stands on the way.
    fn follow(&mut self, route: &Route, last_moved: Option<Marble>) -> Option<Glide> {
        let seat = route.seat;
        // A marble leaves the bench from its last full slot, and comes back to the first empty one.
        let benched = self.benched(seat);
        let slot = if route.kind == RouteKind::Out { benched.checked_sub(1)? } else { benched };
        let way: Vec<Stand> = route.places.iter().map(|&place| Stand::new(place, slot)).collect();
        let start = *way.first()?;
        let end = *way.last()?;

        // A marble that captures one of its own colour shares its hole for a moment, and it is the
        // other one that goes to the bench.
        let captor = if route.kind == RouteKind::ToBench { last_moved } else { None };
        let own = &mut self.0[seat.index()];
        let mut candidates = (0..MARBLES).map(|index| Marble { seat, index });
        let marble =
            candidates.find(|&marble| own[marble.index] == start && Some(marble) != captor)?;
        own[marble.index] = end;
        Some(Glide { marble, kind: route.kind, way })
    }

    /// Puts them where a position has them, moving as few as it can.
    pub(super) fn settle(&mut self, position: &Position) {
        for seat in Seat::all() {
            let wanted = stands(position, seat);
            let before = self.of(seat);
            let unclaimed = wanted.into_iter().filter(|stand| !before.contains(stand));
            let misplaced = self.0[seat.index()].iter_mut().filter(|stand| !wanted.contains(stand));
            for (stand, free) in misplaced.zip(unclaimed) {
                *stand = free;
            }
        }
    }
}

/// A position lists the benched marbles last, so the very last one takes slot 0.
fn stands(position: &Position, seat: Seat) -> [Stand; MARBLES] {
    let places = position.marbles(seat);
    std::array::from_fn(|index| Stand::new(places[index], MARBLES - 1 - index))
}
