//! The turn of a player who has no move, and what it costs them.

use super::Table;
use crate::rules::{Breach, Card, Hand, HouseRule, MAX_SEATS, Mover, Rank, Seat, Seats};

/// The cards that a player with no move gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Forfeit {
    WholeHand,
    OneCard,
    /// The player only passes.
    Nothing,
}

impl Mover<'_> {
    pub(crate) fn forfeit(self) -> Forfeit {
        if self.allows(HouseRule::DiscardOne) {
            Forfeit::OneCard
        } else if self.allows(HouseRule::KeepHand) && !self.is_all_on_bench() {
            Forfeit::Nothing
        } else {
            Forfeit::WholeHand
        }
    }

    fn is_all_on_bench(self) -> bool {
        self.position.in_play(self.seat).next().is_none()
    }
}

impl Table {
    pub(crate) fn forfeit(&self, seat: Seat) -> Forfeit {
        self.mover(seat).forfeit()
    }

    pub(crate) fn has_just_folded(&self, seat: Seat) -> bool {
        self.just_folded.contains(seat)
    }

    /// Whether the player has thrown in the whole hand, and waits for new cards.
    pub(crate) fn has_folded_hand(&self, seat: Seat) -> bool {
        let waits = self.forfeit(seat) != Forfeit::OneCard || self.waits_for_round(seat);
        self.has_just_folded(seat) && self.hand(seat).is_empty() && waits
    }

    /// Whether the player gets no new cards in this round.
    pub(crate) fn waits_for_round(&self, seat: Seat) -> bool {
        self.out_of_round.contains(seat)
    }

    /// Whether a bare fold by this player is only a reminder that they are sitting out.
    pub(crate) fn is_sitting_out(&self, seat: Seat) -> bool {
        self.just_folded.contains(seat) && self.whose_turn().is_some_and(|to_move| to_move != seat)
    }

    /// The table if it had played one more house rule all along. That is a guess, fit only for a
    /// hint: it looks back no further than each player's latest turn.
    pub(crate) fn as_if_under(mut self, rule: HouseRule) -> Self {
        let dealt_in = self.dealt_in().iter();
        let folded_hands: Seats = dealt_in.filter(|&seat| self.has_folded_hand(seat)).collect();
        self.rules.house = self.rules.house.with(rule);
        for seat in self.just_folded.iter() {
            if folded_hands.contains(seat) {
                if self.forfeit(seat) != Forfeit::WholeHand {
                    self.give_hand(seat, Hand::hidden(1));
                }
            } else if !self.is_first_deal() && self.fold_costs_round(seat) {
                self.give_hand(seat, Hand::default());
            }
        }
        self
    }

    fn give_hand(&mut self, seat: Seat, hand: Hand) {
        self.hands[seat.index()] = hand;
        self.holding.set_membership(seat, !hand.is_empty());
    }

    /// Whether a fold would, if it came in a round's first deal.
    fn fold_costs_round(&self, seat: Seat) -> bool {
        self.rules.house.has(HouseRule::SitOutRound) && self.mover(seat).is_all_on_bench()
    }

    pub(super) fn fold(&mut self, seat: Seat, shown: &[Card]) -> Result<(), Breach> {
        self.check_fold_size(seat, shown.len())?;
        if shown.is_empty() {
            self.check_cannot_move(seat, shown)?;
        } else {
            let spent = self.after_spending(seat, shown)?;
            self.check_cannot_move(seat, shown)?;
            match self.forfeit(seat) {
                Forfeit::Nothing => self.reveal_hand(seat, shown, &spent),
                Forfeit::WholeHand | Forfeit::OneCard => *self = spent,
            }
        }
        match self.forfeit(seat) {
            Forfeit::WholeHand => self.hands[seat.index()] = Hand::default(),
            Forfeit::OneCard if shown.is_empty() => self.hands[seat.index()].remove_unseen(),
            Forfeit::OneCard | Forfeit::Nothing => {}
        }
        Ok(())
    }

    /// A hidden hand that is shown and kept is known from then on.
    pub(super) fn reveal_hand(&mut self, seat: Seat, shown: &[Card], spent: &Self) {
        if self.is_game && !self.hand(seat).is_known() {
            self.deck = spent.deck;
            self.hands[seat.index()].fill_from_deck(shown);
        }
    }

    pub(super) fn end_fold(&mut self, seat: Seat) {
        if self.forfeit(seat) == Forfeit::Nothing {
            self.end_pass(seat);
        } else {
            self.just_folded.insert(seat);
            if self.is_first_deal() && self.fold_costs_round(seat) {
                self.out_of_round.insert(seat);
            }
        }
        let all_have_passed = self.holding.without(self.passed).is_empty();
        if all_have_passed && !self.passed.is_empty() {
            self.throw_in_hands();
        }
    }

    pub(super) fn throw_in_hands(&mut self) {
        self.hands = [Hand::default(); MAX_SEATS];
        self.holding = Seats::default();
        self.passed = Seats::default();
    }

    fn end_pass(&mut self, seat: Seat) {
        self.just_folded.set_membership(seat, false);
        // A study has no deal to end.
        if self.is_game {
            self.passed.insert(seat);
        }
    }

    fn check_fold_size(&self, seat: Seat, written: usize) -> Result<(), Breach> {
        let hand = self.hand(seat);
        // A study that gives no hand does not say how many cards there are.
        if !self.is_game && !hand.is_known() {
            return Ok(());
        }
        if self.forfeit(seat) == Forfeit::OneCard {
            let hides_known_card = written == 0 && hand.is_known();
            if written > 1 || hides_known_card {
                return Err(Breach::DiscardSize { written });
            }
        } else if written != 0 && written != hand.len() {
            return Err(Breach::FoldSize { wanted: hand.len(), written });
        }
        Ok(())
    }

    fn check_cannot_move(&self, seat: Seat, shown: &[Card]) -> Result<(), Breach> {
        let hand = self.hand(seat);
        let mover = self.mover(seat);
        for rank in hand.ranks().chain(shown.iter().map(|card| card.rank)) {
            if mover.can_play(rank) {
                return Err(Breach::MustMove(Some(rank)));
            }
        }
        let is_all_hidden = !hand.is_known() && shown.is_empty();
        if is_all_hidden && Rank::ALL.into_iter().all(|rank| mover.can_play(rank)) {
            return Err(Breach::MustMove(None));
        }
        Ok(())
    }

    pub(super) fn after_spending(mut self, seat: Seat, cards: &[Card]) -> Result<Self, Breach> {
        for &card in cards {
            let news = self.check_card(seat, card)?;
            self.spend(seat, card, news);
        }
        Ok(self)
    }
}
