//! Gives each marble an identity, which the rules do not, so that the same one can glide from turn to turn.

use crate::rules::{MARBLES, MAX_SEATS, Place, Position, Route, RouteKind, Seat};

/// A place, and on the bench the slot.
pub(super) type Stand = (Place, usize);

/// Each seat's marbles, in the order of their elements on the page.
pub(super) struct Marbles(pub [[Stand; MARBLES]; MAX_SEATS]);

impl Marbles {
    pub(super) fn new(position: &Position) -> Self {
        let mut marbles = Self([[(Place::Bench, 0); MARBLES]; MAX_SEATS]);
        for seat in Seat::all() {
            marbles.0[seat.index()] = stands(position, seat);
        }
        marbles
    }

    fn benched(&self, seat: Seat) -> usize {
        self.0[seat.index()].iter().filter(|(place, _)| *place == Place::Bench).count()
    }

    /// Moves the marble at the start of a route, and gives its index and all its stands on the way.
    pub(super) fn follow(
        &mut self,
        route: &Route,
        last_moved: Option<(Seat, usize)>,
    ) -> Option<(usize, Vec<Stand>)> {
        let benched = self.benched(route.seat);
        let slot = if route.kind == RouteKind::Out { benched.checked_sub(1)? } else { benched };
        let way: Vec<Stand> = route
            .places
            .iter()
            .map(|&place| (place, if place == Place::Bench { slot } else { 0 }))
            .collect();
        let own = &mut self.0[route.seat.index()];
        // A marble that captures one of its own colour shares its hole for a moment.
        let is_captor = |index: usize| {
            route.kind == RouteKind::ToBench && last_moved == Some((route.seat, index))
        };
        let index =
            (0..MARBLES).find(|&index| Some(&own[index]) == way.first() && !is_captor(index))?;
        own[index] = *way.last()?;
        Some((index, way))
    }

    /// Puts them where a position has them, moving as few as it can.
    pub(super) fn settle(&mut self, position: &Position) {
        for seat in Seat::all() {
            let (wanted, before) = (stands(position, seat), self.0[seat.index()]);
            let mut unclaimed = wanted.into_iter().filter(|stand| !before.contains(stand));
            for stand in self.0[seat.index()].iter_mut().filter(|stand| !wanted.contains(stand)) {
                *stand = unclaimed.next().unwrap_or(*stand);
            }
        }
    }
}

fn stands(position: &Position, seat: Seat) -> [Stand; MARBLES] {
    let places = position.marbles(seat);
    std::array::from_fn(|index| {
        (places[index], if places[index] == Place::Bench { MARBLES - 1 - index } else { 0 })
    })
}
