//! Which subsets of a hand add up to a number of steps. The network asks this of every known hand
//! in every position that it scores, so the sets are kept as bits.
//!
//! ```text
//! A subset has a bit for each card. For the hand 3 4 9:
//!
//!     card     9 4 3
//!     bit      2 1 0      0b011 is the 3 and the 4
//!
//! `CardSets` has a bit for each subset:
//!
//!     subset   111 110 101 100 011 010 001 000
//!     bit       7   6   5   4   3   2   1   0      0b0001_1000 is "the 9, or the 3 and the 4"
//!
//! `Totals` has a bit for each number of steps, so that playing a card is a shift:
//!
//!     steps    103 …  7 …  0 -1 … -24
//!     bit      127 … 31 … 24 23 …   0      the 3 and the 4 give bits 31 and 23
//! ```
//!
//! On random hands, finding four marbles' ways home takes about 270 ns so, against 920 ns with
//! arrays of `bool`.

use std::ops::RangeInclusive;

use crate::evaluation::situation::MOST_CARDS;
use crate::rules::Rank;

const MOST_SUBSETS: usize = 1 << MOST_CARDS;

/// A set of subsets of one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CardSets(u32);

impl CardSets {
    pub(super) const NONE: Self = Self(0);

    /// The subsets of so many cards that pass a test.
    fn matching(cards: usize, passes: impl Fn(usize) -> bool) -> Self {
        let mut bits = 0;
        for subset in 1..1 << cards {
            bits |= u32::from(passes(subset)) << subset;
        }
        Self(bits)
    }

    /// The subsets that hold a card which goes back.
    pub(super) fn with_a_four(cards: &[Rank]) -> Self {
        let mut fours = 0;
        for (index, rank) in cards.iter().enumerate() {
            fours |= usize::from(rank.goes_back()) << index;
        }
        Self::matching(cards.len(), |subset| subset & fours != 0)
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    fn subsets(self) -> impl Iterator<Item = u32> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let lowest = left.trailing_zeros();
            left ^= 1 << lowest;
            Some(lowest)
        })
    }

    /// The size of the smallest subset, or 0 if there is none.
    pub(super) fn fewest_cards(self) -> usize {
        self.subsets().map(u32::count_ones).min().unwrap_or_default() as usize
    }

    /// Adds the card of this index to each subset, and drops those that needed it already.
    pub(super) fn also_spending(self, index: usize) -> Self {
        let card = 1 << index;
        let mut bits = 0;
        for subset in self.subsets().filter(|subset| subset & card == 0) {
            bits |= 1 << (subset | card);
        }
        Self(bits)
    }

    /// Whether one of these subsets and one of the others have no card in common.
    pub(super) fn can_be_played_with(self, others: Self) -> bool {
        self.subsets().any(|one| others.subsets().any(|other| one & other == 0))
    }
}

/// A set of step totals. They begin below zero, since a 4 may go back.
#[derive(Clone, Copy)]
struct Totals(u128);

impl Totals {
    const BIT_OF_ZERO: i32 = 24;
    const NONE: Self = Self(0);
    const ONLY_ZERO: Self = Self(1 << Self::BIT_OF_ZERO);

    /// A range that does not fit is far from anything that five cards add up to, and gives none.
    fn within(steps: RangeInclusive<i32>) -> Self {
        let lowest_bit = steps.start() + Self::BIT_OF_ZERO;
        let end_bit = steps.end() + Self::BIT_OF_ZERO + 1;
        if steps.is_empty() || lowest_bit < 0 || end_bit >= u128::BITS as i32 {
            return Self::NONE;
        }
        Self((1 << end_bit) - (1 << lowest_bit))
    }

    /// The totals once this card has been played too.
    fn after(self, rank: Rank, sevens: Sevens) -> Self {
        let may_give_part = rank.splits() && sevens == Sevens::MaySplit;
        let least = if may_give_part { 1 } else { rank.count() };
        let mut bits = if rank.goes_back() { self.0 >> rank.count() } else { 0 };
        for steps in least..=rank.count() {
            bits |= self.0 << steps;
        }
        Self(bits)
    }

    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sevens {
    Whole,
    /// Another marble can take the rest, so a 7 gives from 1 to 7 steps.
    MaySplit,
}

/// For each subset of a hand, the steps that it can give one marble.
pub(super) struct Sums {
    by_subset: [Totals; MOST_SUBSETS],
    cards: usize,
}

impl Sums {
    /// There are at most `MOST_CARDS` cards.
    pub(super) fn of(cards: &[Rank], sevens: Sevens) -> Self {
        let mut by_subset = [Totals::NONE; MOST_SUBSETS];
        by_subset[0] = Totals::ONLY_ZERO;
        for (index, &rank) in cards.iter().enumerate() {
            let card = 1 << index;
            for earlier_cards in 0..card {
                by_subset[earlier_cards | card] = by_subset[earlier_cards].after(rank, sevens);
            }
        }
        Self { by_subset, cards: cards.len() }
    }

    /// The subsets that can add up to one of these numbers of steps.
    pub(super) fn reaching(&self, steps: RangeInclusive<i32>) -> CardSets {
        let wanted = Totals::within(steps);
        if wanted.0 == 0 {
            return CardSets::NONE;
        }
        CardSets::matching(self.cards, |subset| self.by_subset[subset].meets(wanted))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Rank::{Four, King, Nine, Seven, Three};

    const HAND: [Rank; 3] = [Three, Four, Nine];

    fn listed(sets: CardSets) -> Vec<u32> {
        sets.subsets().collect()
    }

    #[test]
    fn subsets_add_up_forward_and_back() {
        let sums = Sums::of(&HAND, Sevens::Whole);
        assert_eq!(listed(sums.reaching(7..=7)), [0b011]);
        assert_eq!(listed(sums.reaching(-1..=-1)), [0b011]);
        assert_eq!(listed(sums.reaching(8..=9)), [0b100, 0b111]);
        assert!(sums.reaching(0..=2).is_empty());
    }

    #[test]
    fn a_seven_gives_fewer_steps_only_if_it_may_split() {
        assert!(Sums::of(&[Seven], Sevens::Whole).reaching(1..=6).is_empty());
        assert_eq!(listed(Sums::of(&[Seven], Sevens::MaySplit).reaching(1..=1)), [0b1]);
    }

    #[test]
    fn the_highest_and_lowest_totals_fit() {
        let kings = Sums::of(&[King; MOST_CARDS], Sevens::Whole);
        assert_eq!(listed(kings.reaching(65..=68)), [0b11111]);
        assert!(kings.reaching(144..=147).is_empty());
        let fours = Sums::of(&[Four; MOST_CARDS], Sevens::Whole);
        assert_eq!(listed(fours.reaching(-20..=-20)), [0b11111]);
    }

    #[test]
    fn sets_are_counted_and_combined_by_their_cards() {
        let sums = Sums::of(&HAND, Sevens::Whole);
        let seven_steps = sums.reaching(7..=7);
        assert_eq!(listed(CardSets::with_a_four(&HAND)), [0b010, 0b011, 0b110, 0b111]);
        assert_eq!(seven_steps.fewest_cards(), 2);
        assert_eq!(CardSets::NONE.fewest_cards(), 0);
        assert_eq!(listed(seven_steps.also_spending(2)), [0b111]);
        assert!(seven_steps.also_spending(0).is_empty());
        assert!(seven_steps.can_be_played_with(sums.reaching(9..=9)));
        assert!(!seven_steps.can_be_played_with(sums.reaching(12..=12)));
    }
}
