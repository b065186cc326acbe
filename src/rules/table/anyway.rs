//! Turns and deals that a table let stand, although they were against its rules.

use super::{Action, Forfeit, Play, Table};
use crate::rules::hand::News;
use crate::rules::{Breach, Card, Hand, Seat};

impl Table {
    /// `play`, which waives whatever can stand. It also gives the first rule that was broken.
    pub(crate) fn play_anyway(
        &mut self,
        seat: Seat,
        action: Action<'_>,
    ) -> Result<(Play, Option<Breach>), Breach> {
        match self.play(seat, action) {
            Ok(play) => Ok((play, None)),
            Err(breach) if breach.can_stand() => Ok((self.force_turn(seat, action)?, Some(breach))),
            Err(breach) => Err(breach),
        }
    }

    /// `deal`, which waives whatever can stand. It also gives the first rule that was broken.
    pub(crate) fn deal_anyway(&mut self, dealer: Option<Seat>) -> Result<Option<Breach>, Breach> {
        match self.deal(dealer) {
            Ok(()) => Ok(None),
            Err(breach) if breach.can_stand() => {
                self.force_deal(dealer);
                Ok(Some(breach))
            }
            Err(breach) => Err(breach),
        }
    }

    fn force_deal(&mut self, dealer: Option<Seat>) {
        self.throw_in_hands();
        let changes_dealer = dealer.zip(self.dealer).is_some_and(|(new, old)| new != old);
        // A round that has had no deal yet is still new.
        if self.needs_round() || (changes_dealer && self.deal > 0) {
            self.open_round();
        }
        self.dealer = dealer.or(self.dealer);
        self.give_hidden_hands();
    }

    fn force_turn(&mut self, seat: Seat, action: Action<'_>) -> Result<Play, Breach> {
        let play = match action {
            Action::Move(card, intent) => {
                let legal = self.move_marbles(seat, card.rank, intent).map_err(Breach::Move)?;
                self.force_card(seat, Some(card));
                self.winner = self.position.has_won(seat).then_some(seat);
                Play::Move(card, legal)
            }
            Action::Fold(shown) => {
                self.force_fold(seat, shown);
                Play::Fold
            }
            Action::Unseen(card) => {
                self.force_card(seat, card);
                Play::Unseen(card)
            }
        };
        self.end_turn(seat, play);
        Ok(play)
    }

    fn force_fold(&mut self, seat: Seat, shown: &[Card]) {
        let forfeit = self.forfeit(seat);
        if forfeit == Forfeit::Nothing {
            return self.force_pass(seat, shown);
        }
        for &card in shown {
            self.force_card(seat, Some(card));
        }
        if forfeit == Forfeit::WholeHand {
            self.hands[seat.index()] = Hand::default();
        } else if shown.is_empty() {
            self.force_card(seat, None);
        }
    }

    /// The player keeps as many cards as they had. Those shown are the hand only if they can be.
    fn force_pass(&mut self, seat: Seat, shown: &[Card]) {
        match self.after_spending(seat, shown) {
            Ok(spent) if shown.len() == self.hand(seat).len() && !shown.is_empty() => {
                self.reveal_hand(seat, shown, &spent);
            }
            Ok(_) => {}
            Err(_) => self.hide_hand(seat),
        }
    }

    /// Takes a card from the hand, if it has any. One that the deck cannot have is not counted.
    fn force_card(&mut self, seat: Seat, card: Option<Card>) {
        let Some(card) = card else {
            self.hide_hand(seat);
            return self.hands[seat.index()].remove_unseen();
        };
        let news = self.hand(seat).check(card).unwrap_or_else(|_| {
            self.hide_hand(seat);
            News::Card
        });
        if self.deck.check(card, news).is_ok() {
            self.spend(seat, card, news);
        } else {
            self.hands[seat.index()].remove(card, news);
        }
    }

    /// The deck forgets the hand's cards, since it will count each again as it is played.
    fn hide_hand(&mut self, seat: Seat) {
        let hand = *self.hand(seat);
        if hand.is_known() {
            self.deck.forget(&hand);
            self.hands[seat.index()] = Hand::hidden(hand.len());
        }
    }
}
