//! Cards, and what each rank may do.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Rank {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
}

impl Rank {
    pub(crate) const COUNT: usize = 13;
    pub(crate) const ALL: [Self; Self::COUNT] = {
        use Rank::*;
        [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
    };

    pub(crate) fn index(self) -> usize {
        self as usize - 1
    }

    /// Where its four bits begin in a set of the 52 cards.
    pub(super) fn first_bit(self) -> usize {
        self.index() * Suit::ALL.len()
    }

    /// The steps that it moves forward.
    pub(crate) fn count(self) -> u8 {
        self as u8
    }

    pub(crate) fn is_starter(self) -> bool {
        matches!(self, Self::Ace | Self::King)
    }

    pub(crate) fn goes_back(self) -> bool {
        self == Self::Four
    }

    pub(crate) fn splits(self) -> bool {
        self == Self::Seven
    }

    pub(crate) fn swaps(self) -> bool {
        self == Self::Jack
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub(crate) fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }
}

/// A card, whose suit a log may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Card {
    pub rank: Rank,
    pub suit: Option<Suit>,
}

impl Card {
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit: Some(suit) }))
    }

    /// Its bit in a set of the 52 cards; none without a suit.
    pub(super) fn bit(self) -> u64 {
        (1 << self.suit.map_or(4, |suit| suit as u8) & 15) << self.rank.first_bit()
    }
}

impl From<Rank> for Card {
    fn from(rank: Rank) -> Self {
        Self { rank, suit: None }
    }
}
