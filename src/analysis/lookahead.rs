//! Looks a little beyond the moves that the network likes best: at the next player's reply, and at the rest of one's
//! own hand.

use super::bots::lead;
use super::{Choice, Holding, Network, Situation};
use crate::rules::{Rank, Seat};

const MOST_CANDIDATES: usize = 4;
/// A candidate has at least this share of the best move's chance.
const LEAST_SHARE: f32 = 0.9;
/// How much one's own next move counts, against whatever is known without it.
const PLAN_WEIGHT: f32 = 0.4;

/// Each choice with the win chance that it leaves, best first. The best chance is the network's, which is calibrated:
/// looking ahead only settles how the leading moves stand to each other.
pub(super) fn rank(situation: &Situation, seat: Seat, choices: Vec<Choice>) -> Vec<(Choice, f32)> {
    let mut ranked = Network::fitted().rank(situation, seat, choices);
    let Some(&(_, best)) = ranked.first().filter(|(choice, _)| !choice.after.has_won(seat)) else {
        return ranked;
    };
    let close = ranked
        .iter()
        .take(MOST_CANDIDATES)
        .take_while(|&&(_, chance)| chance >= best * LEAST_SHARE)
        .count();
    if close > 1 {
        for (choice, chance) in &mut ranked[..close] {
            let after = situation.after(seat, choice);
            *chance = planned(&after, seat, after_reply(&after, seat).unwrap_or(*chance));
        }
        let highest =
            ranked[..close].iter().map(|&(_, chance)| chance).fold(f32::MIN_POSITIVE, f32::max);
        ranked[..close].iter_mut().for_each(|(_, chance)| *chance = *chance / highest * best);
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    ranked
}

/// The chance of `seat` once `folder` has found no move.
fn chance_after_fold(situation: &Situation, folder: Seat, seat: Seat) -> f32 {
    let network = Network::fitted();
    let mut cards_left = 0;
    if situation.rules.folds_one_card() {
        if let Some((_, chances)) = network.best_discard(situation, folder) {
            return chances[seat.index()];
        }
        cards_left = situation.hand(folder).len().saturating_sub(1);
    }
    network.chances(&situation.clone().with_hand(folder, Holding::hidden(cards_left)))[seat.index()]
}

/// Blends `chance` with what the known cards lead to, each played for the best while nobody else moves.
fn planned(situation: &Situation, seat: Seat, chance: f32) -> f32 {
    let mut ranks = situation.hand(seat).known.to_vec();
    ranks.dedup();
    if ranks.is_empty() || situation.position.has_won(seat) {
        return chance;
    }
    let ahead =
        match Network::fitted().rank(situation, seat, situation.choices(seat, ranks)).first() {
            Some((next, chance)) => planned(&situation.after(seat, next), seat, *chance),
            None => chance_after_fold(situation, seat, seat),
        };
    chance + PLAN_WEIGHT * (ahead - chance)
}

/// The chance to expect once the next rival with cards has played the best of a random hand. None if no rival has any.
fn after_reply(situation: &Situation, seat: Seat) -> Option<f32> {
    let Situation { rules, players, .. } = situation;
    let rival = players
        .starting_at(situation.next)
        .find(|&other| other != seat && situation.hand(other).len() > 0)?;
    let reply_with = |rank: Rank| {
        let choices = situation.choices(rival, [rank]);
        let greediest = choices
            .iter()
            .max_by_key(|choice| lead(&rules.board, *players, rival, &choice.after))?;
        Some(Network::fitted().chances(&situation.after(rival, greediest)))
    };
    let mut replies: Vec<_> = Rank::ALL.into_iter().filter_map(reply_with).collect();
    replies.sort_by(|a, b| b[rival.index()].total_cmp(&a[rival.index()]));
    // A reply is made if the hand has its rank, and none of the better ones.
    let lacks_best = |ranks: usize| -> f32 {
        std::iter::repeat_n(1.0 - ranks as f32 / Rank::COUNT as f32, situation.hand(rival).len())
            .product()
    };
    let made = replies
        .iter()
        .zip(0..)
        .map(|(chances, nth)| chances[seat.index()] * (lacks_best(nth) - lacks_best(nth + 1)));
    Some(made.sum::<f32>() + lacks_best(replies.len()) * chance_after_fold(situation, rival, seat))
}
