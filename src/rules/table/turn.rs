//! Playing one turn.

use super::Table;
use crate::rules::hand::News;
use crate::rules::{Breach, Card, Intent, Move, Rank, Refusal, Seat, Seats};

/// What a player says they do on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action<'a> {
    Move(Card, &'a Intent),
    /// With the cards shown, if any.
    Fold(&'a [Card]),
    /// A turn whose move nobody wrote down.
    Unseen(Option<Card>),
}

impl<'a> Action<'a> {
    /// The cards that a fold shows.
    #[inline(always)]
    pub(crate) fn shown(self) -> &'a [Card] {
        match self {
            Self::Fold(shown) => shown,
            Self::Move(..) | Self::Unseen(_) => &[],
        }
    }
}

/// An action that the table has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Move(Card, Move),
    Fold,
    Unseen(Option<Card>),
}

impl Play {
    pub(crate) fn card(self) -> Option<Card> {
        match self {
            Self::Move(card, _) => Some(card),
            Self::Fold => None,
            Self::Unseen(card) => card,
        }
    }

    pub(crate) fn legal_move(self) -> Option<Move> {
        match self {
            Self::Move(_, legal) => Some(legal),
            Self::Fold | Self::Unseen(_) => None,
        }
    }
}

impl Table {
    /// Plays a turn of the present deal.
    #[inline(always)]
    pub(crate) fn play(&mut self, seat: Seat, action: Action<'_>) -> Result<Play, Breach> {
        self.check_unfinished()?;
        if let Some(to_move) = self.whose_turn()
            && to_move != seat
        {
            return Err(Breach::OutOfTurn { to_move });
        }
        let play = match action {
            Action::Move(card, intent) => {
                let news = self.check_card(seat, card)?;
                let legal = self.move_marbles(seat, card.rank, intent).map_err(Breach::Move)?;
                self.spend(seat, card, news);
                self.winner = self.position.has_won(seat).then_some(seat);
                Play::Move(card, legal)
            }
            Action::Fold(shown) => {
                self.fold(seat, shown)?;
                Play::Fold
            }
            Action::Unseen(Some(card)) => {
                let news = self.check_card(seat, card)?;
                self.spend(seat, card, news);
                Play::Unseen(Some(card))
            }
            Action::Unseen(None) if self.hand(seat).is_known() => return Err(Breach::HandIsKnown),
            Action::Unseen(None) => {
                self.hands[seat.index()].remove_unseen();
                Play::Unseen(None)
            }
        };
        self.end_turn(seat, play);
        Ok(play)
    }

    #[inline(always)]
    pub(super) fn move_marbles(
        &mut self,
        seat: Seat,
        rank: Rank,
        intent: &Intent,
    ) -> Result<Move, Refusal> {
        let legal = self.mover(seat).judge(rank, intent)?;
        self.position.play(seat, legal);
        Ok(legal)
    }

    #[inline(always)]
    pub(super) fn end_turn(&mut self, seat: Seat, play: Play) {
        // With no dealer known, the first turn makes the player before it the dealer.
        if self.is_game && self.dealer.is_none() {
            self.dealer = Some(self.players.before(seat));
        }
        let has_cards = !self.hand(seat).is_empty();
        self.holding.set_membership(seat, has_cards);
        self.last_mover = Some(seat);
        if matches!(play, Play::Fold) {
            self.end_fold(seat);
        } else {
            self.just_folded.set_membership(seat, false);
            self.passed = Seats::default();
        }
    }

    #[inline(always)]
    pub(super) fn check_card(&self, seat: Seat, card: Card) -> Result<News, Breach> {
        let news = self.hand(seat).check(card)?;
        if self.is_game {
            self.deck.check(card, news)?;
        }
        Ok(news)
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, seat: Seat, card: Card, news: News) {
        self.hands[seat.index()].remove(card, news);
        if self.is_game {
            self.deck.note(card, news);
        }
    }
}
