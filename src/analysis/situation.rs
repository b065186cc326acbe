//! A moment of a game as somebody sees it: the position, who is next, and what is known of each hand.

use arrayvec::ArrayVec;

use super::Choice;
use super::bots::choices_of;
use crate::rules::{MAX_SEATS, Position, Rank, Rules, Seat, Seats, Table, View};

pub(crate) const MOST_CARDS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding {
    /// Lowest first.
    pub known: ArrayVec<Rank, MOST_CARDS>,
    pub unknown: u8,
}

impl Holding {
    pub(crate) fn hidden(cards: usize) -> Self {
        Self { known: ArrayVec::new(), unknown: cards.min(MOST_CARDS) as u8 }
    }

    /// A hand of `cards` cards, among which are these. A study's hand that no deal could give counts as hidden.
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

    fn spend(&mut self, rank: Rank) {
        match self.known.iter().position(|&held| held == rank) {
            Some(index) => _ = self.known.remove(index),
            None => self.unknown = self.unknown.saturating_sub(1),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Situation {
    pub rules: Rules,
    pub players: Seats,
    pub position: Position,
    pub hands: [Holding; MAX_SEATS],
    /// Where the search for the next player with cards begins.
    pub next: Seat,
}

impl Situation {
    /// `hands` goes by seat, and stands in for the table's.
    pub(crate) fn at(table: &Table, mut hands: impl Iterator<Item = Holding>) -> Self {
        let (players, hands) =
            (table.players(), std::array::from_fn(|_| hands.next().unwrap_or_default()));
        let next = table
            .whose_turn()
            .or(table.last_mover().map(|last| players.after(last)))
            .unwrap_or_else(|| table.whose_turn_or_first());
        Self { rules: *table.rules(), players, position: *table.position(), hands, next }
    }

    /// With that player to move, and every other hand hidden.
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

    pub(crate) fn with_hand(mut self, seat: Seat, hand: Holding) -> Self {
        self.hands[seat.index()] = hand;
        self
    }

    /// With every other hand hidden.
    pub(crate) fn known_to(self, viewer: Seat) -> Self {
        let hands = std::array::from_fn(|index| match &self.hands[index] {
            hand if index == viewer.index() => hand.clone(),
            hand => Holding::hidden(hand.len()),
        });
        Self { hands, ..self }
    }

    pub(super) fn choices(&self, seat: Seat, ranks: impl IntoIterator<Item = Rank>) -> Vec<Choice> {
        choices_of(self.rules.mover(&self.position, seat), ranks.into_iter())
    }

    /// The situation once a card has been thrown in under `discard-one`.
    pub(super) fn after_discard(&self, seat: Seat, rank: Rank) -> Self {
        let mut after = Self { next: self.players.after(seat), ..self.clone() };
        after.hands[seat.index()].spend(rank);
        after
    }

    pub(crate) fn after(&self, seat: Seat, choice: &Choice) -> Self {
        let mut after =
            Self { position: choice.after, next: self.players.after(seat), ..self.clone() };
        after.hands[seat.index()].spend(choice.rank);
        after
    }
}
