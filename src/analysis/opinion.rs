//! Which move is best on a turn, and what each other one loses. The hint, the coach and the
//! analysis all ask here. It is not told which move was played, or anything after the turn.

use super::rollout::Rollout;
use super::trials::{Effort, Gain, Rollouts, Trials};
use crate::evaluation::choice::Choice;
use crate::evaluation::grade::Grade;
use crate::evaluation::lookahead;
use crate::evaluation::plan::plan;
use crate::evaluation::reasons::is_mere_reordering;
use crate::evaluation::situation::{Holding, Situation};
use crate::replay::Frame;
use crate::rules::{Rank, Seat, Table};

/// A move within this much of the network's favourite may turn out better than it.
const CLOSE: f32 = 0.02;
/// Of so many close moves, so many that are another plan than the favourite are rolled out.
const MOST_CLOSE: usize = 4;
const MOST_ALTERNATIVES: usize = 2;
/// A move that seems to lose this much is a suspect. Many mistakes seem smaller than they are.
const SUSPECT_LOSS: f32 = 0.01;

/// A player who is about to move.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    /// The turns so far, which tell what cards the player has seen.
    pub earlier: &'a [Frame],
    pub table: &'a Table,
    pub seat: Seat,
}

/// A move, with the network's chance after it.
type Rated = (Choice, f32);

/// The win chance that a move gives up against the best.
#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    pub amount: f32,
    /// Half the width of its 95% interval, if it was rolled out.
    pub margin: Option<f32>,
}

pub(super) struct Opinion {
    /// What the player knows.
    pub seen: Situation,
    seat: Seat,
    /// In the network's order, and never empty.
    rated: Vec<Rated>,
    best: Rated,
    trials: Option<Trials>,
}

impl Opinion {
    /// Of the moves with these ranks, for a player who holds `hand`. None if they have no move.
    pub(super) fn of(
        moment: Moment<'_>,
        hand: Holding,
        ranks: &[Rank],
        rollouts: Option<Rollouts>,
    ) -> Option<Self> {
        let Moment { earlier, table, seat } = moment;
        let seen = Situation::seen_from(&table.view(seat)).with_hand(seat, hand);
        let each_rank_once = Rank::ALL.into_iter().filter(|rank| ranks.contains(rank));
        let rated = lookahead::rank(&seen, seat, seen.choices(seat, each_rank_once));
        let favourite = *rated.first()?;
        let trials = rollouts.and_then(|Rollouts { effort, seed }| {
            Some(Trials::new(Rollout::new(earlier, table, &seen, seed)?, effort))
        });
        let mut opinion = Self { seen, seat, rated, best: favourite, trials };
        opinion.best = opinion.better_than_favourite().unwrap_or(favourite);
        Some(opinion)
    }

    pub(super) fn best(&self) -> Choice {
        self.best.0
    }

    /// One for each rank and resulting position, in the network's order.
    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        self.rated.iter().map(|&(choice, _)| choice)
    }

    /// The win chance with the best move.
    pub(super) fn best_chance(&mut self) -> f32 {
        let (best, at_a_glance) = self.best;
        self.trials.as_mut().and_then(|trials| trials.chance(best)).unwrap_or(at_a_glance)
    }

    /// How far the network puts the best move above every other.
    pub(super) fn lead(&self) -> f32 {
        let (best, best_chance) = self.best;
        let runner_up = self.rated.iter().find(|&&(choice, _)| choice != best);
        runner_up.map_or(0.0, |(_, chance)| (best_chance - chance).max(0.0))
    }

    /// What one of `choices` loses.
    pub(super) fn loss(&mut self, choice: Choice) -> Loss {
        let other = self.rated.iter().find(|&&(listed, _)| listed == choice);
        let Some(&other) = other.filter(|_| choice != self.best()) else { return Loss::default() };
        // Once rollouts have overruled the network, its figures say nothing of the best move.
        let is_overruled = self.best != self.rated[0];
        if (is_overruled || self.is_suspect(other))
            && let Some(gain) = self.gain(self.best(), choice)
        {
            return Loss { amount: gain.mean.max(0.0), margin: Some(gain.margin) };
        }
        Loss { amount: self.loss_at_a_glance(other), margin: None }
    }

    /// The moves that are close to the network's favourite, and no mere reordering of its plan.
    fn alternatives(&self) -> Vec<Rated> {
        let (favourite, its_chance) = self.rated[0];
        if self.trials.is_none() || favourite.after.has_won(self.seat) {
            return Vec::new();
        }
        let is_close = |&(_, chance): &Rated| its_chance - chance <= CLOSE;
        let is_another_plan =
            |(choice, _): &Rated| !is_mere_reordering(&self.seen, self.seat, &favourite, choice);
        let close = self.rated.iter().copied().skip(1).take(MOST_CLOSE).take_while(is_close);
        close.filter(is_another_plan).take(MOST_ALTERNATIVES).collect()
    }

    /// The alternative that gains most over the favourite in rollouts, if any is likely to gain.
    fn better_than_favourite(&mut self) -> Option<Rated> {
        let (favourite, _) = self.rated[0];
        let mut better = None;
        let mut greatest_gain = 0.0;
        for alternative in self.alternatives() {
            let gain = self.gain(alternative.0, favourite)?;
            if gain.is_likely() && gain.mean > greatest_gain {
                better = Some(alternative);
                greatest_gain = gain.mean;
            }
        }
        better
    }

    /// Whether a move is to be rolled out against the best. By default it is if it has been
    /// tried already, or the best looks better, at once or when the hand has been played out.
    fn is_suspect(&self, (choice, chance): Rated) -> bool {
        let Some(trials) = &self.trials else { return false };
        let (best, best_chance) = self.best;
        if choice.after.has_won(self.seat) {
            return false;
        }
        if trials.effort != Effort::Suspects || best_chance - chance >= SUSPECT_LOSS {
            return true;
        }
        let at_the_end = |choice| plan(&self.seen, self.seat, choice).chance;
        trials.has_tried(choice) || at_the_end(best) - at_the_end(choice) >= SUSPECT_LOSS
    }

    fn gain(&mut self, choice: Choice, other: Choice) -> Option<Gain> {
        self.trials.as_mut()?.gain(choice, other)
    }

    /// A move that only puts the best plan in another order is no ground for a grade.
    fn loss_at_a_glance(&self, (choice, chance): Rated) -> f32 {
        let (best, best_chance) = self.best;
        let loss = (best_chance - chance).max(0.0);
        let is_excused =
            Grade::of(loss).is_some() && is_mere_reordering(&self.seen, self.seat, &choice, &best);
        if is_excused { 0.0 } else { loss }
    }
}
