//! A player's cards, known or only counted, and the cards that a round has shown.

use super::{Breach, Card, Rank, Suit};

const OF_EACH_RANK: u64 = Suit::ALL.len() as u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    /// Cards dealt with a suit and not yet played with it. A card played with no suit leaves this alone, since
    /// it may have been any of its rank.
    suited: u64,
    of_rank: [u8; Rank::COUNT],
    /// Cards dealt with no suit that no suited play has claimed.
    unsuited: [u8; Rank::COUNT],
    len: u16,
    known: bool,
}

impl Hand {
    pub(crate) fn hidden(len: usize) -> Self {
        Self { len: len as u16, ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn of(cards: &[Card]) -> Result<Self, Breach> {
        let mut hand = Self { known: !cards.is_empty(), ..Self::hidden(cards.len()) };
        for &card in cards {
            let rank = card.rank.index();
            hand.of_rank[rank] = hand.of_rank[rank].checked_add(1).ok_or(Breach::HandTooLarge)?;
            hand.unsuited[rank] += u8::from(card.bit() & !hand.suited == 0);
            hand.suited |= card.bit();
        }
        Ok(hand)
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
        let mut held = (0..Rank::COUNT)
            .fold(0u16, |held, index| held | u16::from(self.of_rank[index] > 0) << index);
        std::iter::from_fn(move || {
            let lowest = Rank::ALL.get(held.trailing_zeros() as usize)?;
            held &= held - 1;
            Some(*lowest)
        })
    }

    /// The rank of each known card, lowest first.
    pub(crate) fn each_rank(&self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(|rank| std::iter::repeat_n(rank, usize::from(self.count(rank))))
    }

    /// The known cards, lowest first, with the suits that are still certain.
    pub(crate) fn cards(&self) -> Vec<Card> {
        let mut cards = Vec::with_capacity(self.len());
        for rank in self.ranks() {
            let end = cards.len() + usize::from(self.count(rank));
            let suited = Suit::ALL.map(|suit| Card { rank, suit: Some(suit) });
            let suited = suited.into_iter().filter(|card| card.bit() & self.suited != 0);
            if suited.clone().count() + usize::from(self.unsuited[rank.index()])
                == usize::from(self.count(rank))
            {
                cards.extend(suited);
            }
            cards.resize(end, rank.into());
        }
        cards
    }

    /// Whether the hand can give up this card, and what of it is then news to the deck.
    pub(super) fn check(&self, card: Card) -> Result<News, Breach> {
        let rank = card.rank.index();
        if !self.known {
            Ok(News::Card)
        } else if self.of_rank[rank] == 0 {
            Err(Breach::NotInHand(card))
        } else if card.bit() & !self.suited == 0 {
            Ok(News::Nothing)
        } else if self.unsuited[rank] > 0 {
            Ok(News::Suit)
        } else {
            Err(Breach::NotInHand(card))
        }
    }

    /// `news` is what `check` said.
    pub(super) fn remove(&mut self, card: Card, news: News) {
        if self.known {
            self.of_rank[card.rank.index()] -= 1;
            self.unsuited[card.rank.index()] -= u8::from(news == News::Suit);
            self.suited &= !card.bit();
        }
        self.remove_unseen();
    }

    pub(super) fn remove_unseen(&mut self) {
        self.len = self.len.saturating_sub(1);
        self.known &= self.len > 0;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum News {
    Nothing,
    Suit,
    Card,
}

/// What has been seen of one round's deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Deck {
    seen: u64,
    /// A count for each rank, in that rank's four bits of `seen`.
    of_rank: u64,
}

impl Deck {
    pub(super) fn check(&self, card: Card, news: News) -> Result<(), Breach> {
        if news != News::Nothing && self.seen & card.bit() != 0 {
            Err(Breach::CardTwice(card))
        } else if news == News::Card && self.of_rank >> card.rank.first_bit() & 15 == OF_EACH_RANK {
            Err(Breach::FifthOfRank(card.rank))
        } else {
            Ok(())
        }
    }

    pub(super) fn note(&mut self, card: Card, news: News) {
        if news == News::Nothing {
            return;
        }
        self.seen |= card.bit();
        self.of_rank += u64::from(news == News::Card) << card.rank.first_bit();
    }
}
