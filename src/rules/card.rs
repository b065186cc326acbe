//! Cards, and what each rank may do.

/// A card's rank, which is all that matters to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// Forward 1, or out.
    Ace = 1,
    /// Forward 2.
    Two,
    /// Forward 3.
    Three,
    /// Forward or back 4.
    Four,
    /// Forward 5.
    Five,
    /// Forward 6.
    Six,
    /// Forward 7, which two marbles may share.
    Seven,
    /// Forward 8.
    Eight,
    /// Forward 9.
    Nine,
    /// Forward 10.
    Ten,
    /// Forward 11, or a swap.
    Jack,
    /// Forward 12.
    Queen,
    /// Forward 13, or out.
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

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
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
pub struct Card {
    /// What it can do.
    pub rank: Rank,
    /// None if the log does not say.
    pub suit: Option<Suit>,
}

impl Card {
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        Rank::ALL.into_iter().flat_map(|rank| Suit::ALL.map(|suit| Self { rank, suit: Some(suit) }))
    }
}

impl From<Rank> for Card {
    fn from(rank: Rank) -> Self {
        Self { rank, suit: None }
    }
}

/// A set of the 52 cards, with four bits for each rank from the ace up, one for each suit. A card
/// with no suit is never a member.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct CardSet(u64);

impl CardSet {
    fn bit(card: Card) -> u64 {
        match card.suit {
            Some(suit) => 1 << (card.rank.index() * Suit::ALL.len() + suit as usize),
            None => 0,
        }
    }

    pub(super) fn contains(self, card: Card) -> bool {
        self.0 & Self::bit(card) != 0
    }

    pub(super) fn insert(&mut self, card: Card) {
        self.0 |= Self::bit(card);
    }

    pub(super) fn remove(&mut self, card: Card) {
        self.0 &= !Self::bit(card);
    }
}

/// A set of ranks, with the ace in bit 0 and the king in bit 12. It iterates from the lowest with
/// no test of the absent ones, which would make `check` take 2% longer.
#[derive(Clone, Debug, Default)]
pub(super) struct RankSet(u16);

impl RankSet {
    pub(super) fn of(is_member: impl Fn(Rank) -> bool) -> Self {
        let bits = Rank::ALL.map(|rank| u16::from(is_member(rank)) << rank.index());
        Self(bits.into_iter().sum())
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    fn next(&mut self) -> Option<Rank> {
        let lowest = self.0.trailing_zeros();
        let rank = *Rank::ALL.get(lowest as usize)?;
        self.0 &= !(1 << lowest);
        Some(rank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_set_tells_every_card_from_the_others() {
        for card in Card::deck() {
            let mut set = CardSet::default();
            set.insert(card);
            set.insert(card.rank.into());
            assert!(!set.contains(card.rank.into()));
            assert!(Card::deck().filter(|&other| set.contains(other)).eq([card]));
            set.remove(card);
            assert_eq!(set, CardSet::default());
        }
    }

    #[test]
    fn a_rank_set_gives_its_members_from_the_lowest() {
        let members = [Rank::Ace, Rank::Seven, Rank::Eight, Rank::King];
        assert!(RankSet::of(|rank| members.contains(&rank)).eq(members));
        assert_eq!(RankSet::of(|_| false).next(), None);
    }
}
