//! A moment of a game as somebody sees it: the position, who is next, and what is known of each
//! hand.

use arrayvec::ArrayVec;

use super::choice::{Choice, choices_of};
use crate::rules::{MAX_SEATS, Position, Rank, Rules, Seat, Seats, Table, View};

/// No deal gives a player more cards than this.
pub(crate) const MOST_CARDS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Holding {
    /// The lowest comes first.
    pub known: ArrayVec<Rank, MOST_CARDS>,
    pub unknown: u8,
}

impl Holding {
    pub(crate) fn hidden(cards: usize) -> Self {
        Self { known: ArrayVec::new(), unknown: cards.min(MOST_CARDS) as u8 }
    }

    /// A hand of `cards` cards, among which are these. A study's hand that no deal could give
    /// counts as hidden.
    pub(crate) fn of(ranks: impl IntoIterator<Item = Rank>, cards: usize) -> Self {
        if cards > MOST_CARDS {
            return Self::hidden(cards);
        }
        let mut known: ArrayVec<Rank, MOST_CARDS> = ranks.into_iter().take(cards).collect();
        known.sort_unstable();
        Self { unknown: (cards - known.len()) as u8, known }
    }

    pub(crate) fn len(&self) -> usize {
        self.known.len() + usize::from(self.unknown)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each known rank once, lowest first.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> {
        self.known.chunk_by(Rank::eq).map(|alike| alike[0])
    }

    pub(crate) fn spend(&mut self, rank: Rank) {
        if let Some(index) = self.known.iter().position(|&held| held == rank) {
            self.known.remove(index);
        } else {
            self.unknown = self.unknown.saturating_sub(1);
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Situation {
    pub rules: Rules,
    pub players: Seats,
    pub position: Position,
    pub hands: [Holding; MAX_SEATS],
    /// The search for the next player with cards begins here.
    pub next: Seat,
}

impl Situation {
    /// `hands` goes by seat, and stands in for the table's.
    pub(crate) fn at(table: &Table, mut hands: impl Iterator<Item = Holding>) -> Self {
        let players = table.players();
        let after_last_mover = table.last_mover().map(|last| players.after(last));
        let next = table.whose_turn().or(after_last_mover);
        Self {
            rules: *table.rules(),
            players,
            position: *table.position(),
            hands: std::array::from_fn(|_| hands.next().unwrap_or_default()),
            next: next.unwrap_or_else(|| table.whose_turn_or_first()),
        }
    }

    /// The view's player is to move, and every other hand is hidden.
    pub(crate) fn seen_from(view: &View) -> Self {
        let mut hands = view.cards_held.map(|cards| Holding::hidden(usize::from(cards)));
        if view.hand.is_known() {
            hands[view.seat.index()] = Holding::of(view.hand.each_rank(), view.hand.len());
        }
        Self {
            rules: view.rules,
            players: view.players,
            position: view.position,
            hands,
            next: view.seat,
        }
    }

    pub(crate) fn hand(&self, seat: Seat) -> &Holding {
        &self.hands[seat.index()]
    }

    pub(crate) fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.players.iter().filter(move |&other| other != seat)
    }

    pub(crate) fn with_hand(mut self, seat: Seat, hand: Holding) -> Self {
        self.hands[seat.index()] = hand;
        self
    }

    /// Hides every hand but the viewer's.
    pub(crate) fn known_to(mut self, viewer: Seat) -> Self {
        for seat in Seat::all().filter(|&seat| seat != viewer) {
            self.hands[seat.index()] = Holding::hidden(self.hand(seat).len());
        }
        self
    }

    pub(crate) fn choices(&self, seat: Seat, ranks: impl IntoIterator<Item = Rank>) -> Vec<Choice> {
        choices_of(self.rules.mover(&self.position, seat), ranks)
    }

    pub(crate) fn after_pass(&self, seat: Seat) -> Self {
        Self { next: self.players.after(seat), ..self.clone() }
    }

    /// The situation once one card has been thrown in.
    pub(crate) fn after_discard(&self, seat: Seat, rank: Rank) -> Self {
        let mut after = self.after_pass(seat);
        after.hands[seat.index()].spend(rank);
        after
    }

    pub(crate) fn after(&self, seat: Seat, choice: &Choice) -> Self {
        let mut after = self.after_discard(seat, choice.rank);
        after.position = choice.after;
        after
    }
}
