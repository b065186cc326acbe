//! A player's cards, known or only counted, and the cards that a round has shown.

use super::card::{CardSet, RankSet};
use super::{Breach, Card, Rank, Suit};

const OF_EACH_RANK: u8 = Suit::ALL.len() as u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand {
    /// Cards dealt with a suit and not yet played with it. A card played with no suit leaves this
    /// alone, since it may have been any of its rank.
    suited: CardSet,
    of_rank: [u8; Rank::COUNT],
    /// Cards dealt with no suit that no suited play has claimed.
    unsuited: [u8; Rank::COUNT],
    len: u16,
    known: bool,
}

/// What playing a card tells about the round's deck that was not known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    Nothing,
    Suit,
    Card,
}

impl Hand {
    pub(crate) fn hidden(len: usize) -> Self {
        Self { len: len as u16, ..Self::default() }
    }

    pub(crate) fn of(cards: &[Card]) -> Result<Self, Breach> {
        let mut hand = Self { known: !cards.is_empty(), ..Self::hidden(cards.len()) };
        for &card in cards {
            let rank = card.rank.index();
            hand.of_rank[rank] = hand.of_rank[rank].checked_add(1).ok_or(Breach::HandTooLarge)?;
            // A study may list one card twice, and the second then counts as having no suit.
            if card.suit.is_none() || hand.suited.contains(card) {
                hand.unsuited[rank] += 1;
            }
            hand.suited.insert(card);
        }
        Ok(hand)
    }

    /// `of` for cards that a deck has accepted, and so are few and all different. It works in
    /// place. With `of` instead, `check` takes about 2% longer.
    #[inline(always)]
    pub(super) fn fill_from_deck(&mut self, cards: &[Card]) {
        *self = Self { known: true, ..Self::hidden(cards.len()) };
        for &card in cards {
            self.of_rank[card.rank.index()] += 1;
            match card.suit {
                Some(_) => self.suited.insert(card),
                None => self.unsuited[card.rank.index()] += 1,
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        usize::from(self.len)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(crate) fn is_known(&self) -> bool {
        self.known
    }

    pub(crate) fn count(&self, rank: Rank) -> u8 {
        self.of_rank[rank.index()]
    }

    /// Each known rank once, lowest first.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> + Clone + use<> {
        RankSet::of(|rank| self.count(rank) > 0)
    }

    /// The rank of each known card, lowest first.
    pub(crate) fn each_rank(&self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(|rank| std::iter::repeat_n(rank, usize::from(self.count(rank))))
    }

    /// The known cards, lowest first, with the suits that are still certain.
    pub(crate) fn cards(&self) -> Vec<Card> {
        let mut cards = Vec::with_capacity(self.len());
        for rank in self.ranks() {
            let held = usize::from(self.count(rank));
            let unsuited = usize::from(self.unsuited[rank.index()]);
            let all_suits = Suit::ALL.map(|suit| Card { rank, suit: Some(suit) });
            let suited = all_suits.into_iter().filter(|&card| self.suited.contains(card));
            let end = cards.len() + held;
            let suits_are_certain = suited.clone().count() + unsuited == held;
            if suits_are_certain {
                cards.extend(suited);
            }
            cards.resize(end, rank.into());
        }
        cards
    }

    /// Whether the hand can give up this card, and what of it is then news to the deck.
    #[inline(always)]
    pub(super) fn check(&self, card: Card) -> Result<News, Breach> {
        if !self.known {
            Ok(News::Card)
        } else if self.count(card.rank) == 0 {
            Err(Breach::NotInHand(card))
        } else if card.suit.is_none() || self.suited.contains(card) {
            Ok(News::Nothing)
        } else if self.unsuited[card.rank.index()] > 0 {
            Ok(News::Suit)
        } else {
            Err(Breach::NotInHand(card))
        }
    }

    /// `news` is what `check` said.
    #[inline(always)]
    pub(super) fn remove(&mut self, card: Card, news: News) {
        if self.known {
            self.of_rank[card.rank.index()] -= 1;
            self.suited.remove(card);
        }
        if news == News::Suit {
            self.unsuited[card.rank.index()] -= 1;
        }
        self.remove_unseen();
    }

    pub(super) fn remove_unseen(&mut self) {
        self.len = self.len.saturating_sub(1);
        self.known &= self.len > 0;
    }
}

/// What has been seen of one round's deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Deck {
    seen: CardSet,
    of_rank: [u8; Rank::COUNT],
}

impl Deck {
    /// A card that showed with no suit is taken for the first of its rank that has not shown.
    pub(super) fn unseen(&self) -> Vec<Card> {
        let mut unseen = Vec::new();
        for rank in Rank::ALL {
            let suited = Suit::ALL.map(|suit| Card { rank, suit: Some(suit) });
            let left = usize::from(OF_EACH_RANK - self.of_rank[rank.index()]);
            unseen.extend(
                suited.into_iter().rev().filter(|&card| !self.seen.contains(card)).take(left),
            );
        }
        unseen
    }

    /// Takes the cards of a known hand as not shown after all.
    pub(super) fn forget(&mut self, hand: &Hand) {
        for card in Card::deck().filter(|&card| hand.suited.contains(card)) {
            self.seen.remove(card);
        }
        for (shown, held) in self.of_rank.iter_mut().zip(hand.of_rank) {
            *shown = shown.saturating_sub(held);
        }
    }

    #[inline(always)]
    pub(super) fn check(&self, card: Card, news: News) -> Result<(), Breach> {
        if news != News::Nothing && self.seen.contains(card) {
            Err(Breach::CardTwice(card))
        } else if news == News::Card && self.of_rank[card.rank.index()] == OF_EACH_RANK {
            Err(Breach::FifthOfRank(card.rank))
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, card: Card, news: News) {
        if news != News::Nothing {
            self.seen.insert(card);
        }
        if news == News::Card {
            self.of_rank[card.rank.index()] += 1;
        }
    }
}
