//! The move that the evaluation prefers, and how far ahead of the others it is.

use super::choice::Choice;
use super::grade::Grade;
use super::lookahead;
use super::reasons::{Reason, is_mere_reordering, reason};
use super::situation::Situation;
use crate::rules::{Rank, Seat};

#[derive(Clone, Debug)]
pub(crate) struct Preference {
    pub seen: Situation,
    pub seat: Seat,
    pub best: Choice,
    /// The best, and the moves that count as well.
    pub accepted: Vec<Choice>,
    /// Every other move with the win chance that it loses. The first is the one to compare the best with.
    pub others: Vec<(Choice, f32)>,
}

impl Preference {
    /// A move counts as the best if it wins as well, or puts the same plan in another order. None
    /// if the player has no move.
    pub(crate) fn of(seen: Situation, seat: Seat, ranks: &[Rank]) -> Option<Self> {
        let rated = Self::rated(&seen, seat, ranks);
        let &(best, best_chance) = rated.first()?;
        let (mut accepted, mut others) = (vec![best], Vec::new());
        for &(choice, chance) in &rated[1..] {
            let loss = best_chance - chance;
            // Comparing plans is slow, and one rival that is as good settles that nothing is clear.
            let is_settled = others.first().is_some_and(|&(_, loss)| Grade::of(loss).is_none());
            let is_close = !is_settled && Grade::of(loss) < Some(Grade::Mistake);
            if choice.after.has_won(seat)
                || (is_close && is_mere_reordering(&seen, seat, &choice, &best))
            {
                accepted.push(choice);
            } else {
                others.push((choice, loss));
            }
        }
        Some(Self { seen, seat, best, accepted, others })
    }

    /// For a turn on which rollouts have found `best` to be better than `played`. Any move counts
    /// that looks better than the one played, and no ground for a grade beside the best.
    pub(crate) fn instead_of(seen: Situation, seat: Seat, played: Choice, best: Choice) -> Self {
        let ranks: Vec<Rank> = seen.hand(seat).ranks().collect();
        let rated = Self::rated(&seen, seat, &ranks);
        let chance_of = |wanted: Choice| {
            let found = rated.iter().find(|(choice, _)| choice.is_like(&wanted));
            found.map_or(0.0, |&(_, chance)| chance)
        };
        let (best_chance, played_chance) = (chance_of(best), chance_of(played));
        let (mut accepted, mut others) = (vec![best], Vec::new());
        for &(choice, chance) in rated.iter().filter(|(choice, _)| !choice.is_like(&best)) {
            let loss = best_chance - chance;
            let is_better =
                !choice.is_like(&played) && chance > best_chance.midpoint(played_chance);
            if is_better && Grade::of(loss).is_none() {
                accepted.push(choice);
            } else {
                others.push((choice, loss));
            }
        }
        others.sort_by_key(|(choice, _)| !choice.is_like(&played));
        Self { seen, seat, best, accepted, others }
    }

    /// Whether there are other moves, and each would get a grade. It is far quicker than `of`.
    pub(crate) fn is_sharp(seen: &Situation, seat: Seat) -> bool {
        let rated = Self::rated(seen, seat, &Vec::from_iter(seen.hand(seat).ranks()));
        matches!(rated[..], [(_, best), (_, next), ..] if Grade::of(best - next).is_some())
    }

    fn rated(seen: &Situation, seat: Seat, ranks: &[Rank]) -> Vec<(Choice, f32)> {
        let each_rank_once = Rank::ALL.into_iter().filter(|rank| ranks.contains(rank));
        lookahead::rank(seen, seat, seen.choices(seat, each_rank_once))
    }

    /// Whether any other move would get a grade. A win at once is always clear.
    pub(crate) fn is_clear(&self) -> bool {
        self.best.after.has_won(self.seat)
            || self.others.iter().all(|&(_, loss)| Grade::of(loss).is_some())
    }

    pub(crate) fn accepts(&self, choice: &Choice) -> bool {
        self.accepted.iter().any(|accepted| accepted.is_like(choice))
    }

    /// What is wrong with another move.
    pub(crate) fn fault_of(&self, choice: &Choice) -> Reason {
        reason(&self.seen, self.seat, choice, &self.best)
    }
}
