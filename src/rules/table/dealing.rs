//! Rounds, deals and the hands that they give.

use super::Table;
use crate::rules::hand::{Deck, News};
use crate::rules::{Breach, Card, DealFault, Hand, Seat, Seats};

impl Table {
    fn check_hands_empty(&self) -> Result<(), Breach> {
        self.check_unfinished()?;
        match self.holding.first() {
            Some(seat) => Err(Breach::DealOrder(DealFault::CardsRemain(seat))),
            None => Ok(()),
        }
    }

    /// The cards of this round's deck that have not shown.
    pub(crate) fn unseen_cards(&self) -> Vec<Card> {
        self.deck.unseen()
    }

    /// Takes the first dealer's name, or checks a later one. A study may name anyone.
    pub(crate) fn name_dealer(&mut self, seat: Seat) -> Result<(), Breach> {
        let due = if self.is_game { self.coming_dealer() } else { None };
        match due {
            Some(dealer) if dealer != seat => return Err(Breach::WrongDealer { dealer }),
            Some(_) => {}
            None => self.dealer = Some(seat),
        }
        Ok(())
    }

    pub(crate) fn begin_round(&mut self, number: Option<u32>) -> Result<(), Breach> {
        self.check_hands_empty()?;
        if !self.needs_round() {
            return Err(Breach::DealOrder(DealFault::RoundUnfinished(self.round)));
        }
        let next_round = self.round + 1;
        if number.is_some_and(|number| number != next_round) {
            return Err(Breach::DealOrder(DealFault::RoundNumber(next_round)));
        }
        self.open_round();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn open_round(&mut self) {
        self.dealer = self.coming_dealer();
        self.round += 1;
        self.deal = 0;
        self.out_of_round = Seats::default();
        self.deck = Deck::default();
    }

    /// Gives hidden hands, in a new round if one is due.
    pub(crate) fn deal(&mut self, dealer: Option<Seat>) -> Result<(), Breach> {
        self.check_hands_empty()?;
        if let Some(seat) = dealer {
            self.name_dealer(seat)?;
        }
        if self.needs_round() {
            self.begin_round(None)?;
        }
        self.give_hidden_hands();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn give_hidden_hands(&mut self) {
        let hidden = Hand::hidden(self.hand_size());
        self.holding = self.players.without(self.out_of_round);
        for seat in self.holding.iter() {
            self.hands[seat.index()] = hidden;
        }
        self.last_mover = None;
        self.deal += 1;
    }

    #[inline(always)]
    pub(crate) fn show_hand(&mut self, seat: Seat, cards: &[Card]) -> Result<(), Breach> {
        if !self.is_game {
            self.hands[seat.index()] = Hand::of(cards)?;
            return Ok(());
        }
        self.check_may_show(seat, cards)?;
        let before = self.deck;
        for &card in cards {
            if let Err(breach) = self.deck.check(card, News::Card) {
                self.deck = before;
                return Err(breach);
            }
            self.deck.note(card, News::Card);
        }
        self.hands[seat.index()].fill_from_deck(cards);
        Ok(())
    }

    #[inline(always)]
    fn check_may_show(&self, seat: Seat, cards: &[Card]) -> Result<(), Breach> {
        self.check_unfinished()?;
        if self.last_mover.is_some() {
            return Err(Breach::DealOrder(DealFault::HandAfterTurn));
        }
        if !self.holding.contains(seat) {
            return Err(Breach::DealOrder(DealFault::NotDealtIn));
        }
        if self.hand(seat).is_known() {
            return Err(Breach::DealOrder(DealFault::HandTwice));
        }
        if cards.len() != self.hand_size() {
            return Err(Breach::DealtSize { wanted: self.hand_size(), written: cards.len() });
        }
        Ok(())
    }
}
