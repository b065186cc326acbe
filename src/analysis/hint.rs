//! The opinion of a turn that has yet to be played.

use super::opinion::{Moment, Opinion};
use super::trials::Rollouts;
use crate::evaluation::choice::Choice;
use crate::evaluation::situation::{Holding, Situation};
use crate::rules::Rank;

/// `cards`, if the player is not known to hold them, stand for the hand.
fn opinion(
    moment: Moment<'_>,
    cards: Option<&[Rank]>,
    rollouts: Option<Rollouts>,
) -> Option<Opinion> {
    let Moment { table, seat, .. } = moment;
    let is_held = |&rank: &Rank| table.hand(seat).count(rank) > 0;
    let (hand, ranks) = match cards.filter(|cards| !cards.iter().all(is_held)) {
        Some(cards) => (Holding::of(cards.iter().copied(), cards.len()), cards.to_vec()),
        None => {
            let seen = Situation::seen_from(&table.view(seat));
            (seen.hand(seat).clone(), table.possible_ranks(seat))
        }
    };
    Opinion::of(moment, hand, &ranks, rollouts)
}

/// None if the player has no move.
pub(crate) fn hint(moment: Moment<'_>) -> Option<Choice> {
    opinion(moment, None, Some(Rollouts::DEFAULT)).map(|opinion| opinion.best())
}

/// The moves with their win chances, best first. With `cards`, only the moves of those.
pub(crate) fn ranked(
    moment: Moment<'_>,
    cards: Option<&[Rank]>,
    rollouts: Option<Rollouts>,
) -> Vec<(Choice, f32)> {
    let Some(mut opinion) = opinion(moment, cards, rollouts) else { return Vec::new() };
    let is_wanted = |choice: &Choice| cards.is_none_or(|cards| cards.contains(&choice.rank));
    let mut choices: Vec<Choice> = opinion.choices().filter(is_wanted).collect();
    // The hint stays above any move that loses nothing.
    choices.sort_by_key(|&choice| choice != opinion.best());

    let with_loss = |choice| (choice, opinion.loss(choice).amount);
    let mut losses: Vec<(Choice, f32)> = choices.into_iter().map(with_loss).collect();
    losses.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    let best_chance = opinion.best_chance();
    losses.into_iter().map(|(choice, loss)| (choice, (best_chance - loss).max(0.0))).collect()
}
