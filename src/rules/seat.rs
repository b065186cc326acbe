//! Seats, and sets of them.

pub(crate) const FEWEST_PLAYERS: usize = 2;
pub(crate) const MAX_SEATS: usize = 6;

/// A section of the board, counted clockwise from 0, and so also whoever plays its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Seat(pub(super) u8);

impl Seat {
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..MAX_SEATS as u8).map(Self)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of seats. Seat `n` is a member if bit `n` is set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seats(u8);

impl Seats {
    pub(crate) fn contains(self, seat: Seat) -> bool {
        self.0 & (1 << seat.0) != 0
    }

    pub(crate) fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }

    /// It has no branch, since whether a player still has cards is hard to foresee.
    pub(super) fn set_membership(&mut self, seat: Seat, is_member: bool) {
        self.remove(seat);
        self.0 |= u8::from(is_member) << seat.0;
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all().filter(move |&seat| self.contains(seat))
    }

    /// The member with the lowest number.
    pub(crate) fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// The members with a higher number than this seat's.
    fn above(self, seat: Seat) -> Self {
        let higher_seats = u8::MAX << (seat.0 + 1);
        Self(self.0 & higher_seats)
    }

    /// The next member clockwise, or `seat` itself if there is no other.
    pub(crate) fn after(self, seat: Seat) -> Seat {
        let later = self.above(seat);
        let candidates = if later.is_empty() { self } else { later };
        candidates.first().unwrap_or(seat)
    }

    pub(crate) fn before(self, seat: Seat) -> Seat {
        self.iter().find(|&other| self.after(other) == seat).unwrap_or(seat)
    }

    /// Every member once, clockwise from `first`, which must be one.
    pub(crate) fn starting_at(self, first: Seat) -> impl Iterator<Item = Seat> + Clone {
        std::iter::successors(Some(first), move |&seat| Some(self.after(seat))).take(self.len())
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(members: I) -> Self {
        let mut seats = Self::default();
        for seat in members {
            seats.insert(seat);
        }
        seats
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_is_the_next_member_clockwise_in_every_set() {
        for seats in (0..1 << MAX_SEATS).map(Seats) {
            for seat in Seat::all() {
                let mut clockwise = Seat::all().cycle().skip(seat.index() + 1).take(MAX_SEATS);
                let next = clockwise.find(|&other| seats.contains(other));
                assert_eq!(seats.after(seat), next.unwrap_or(seat));
            }
        }
    }
}
