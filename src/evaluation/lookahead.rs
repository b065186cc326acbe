//! Looks a little beyond the moves that the network likes best: at the next player's reply, and at
//! the rest of one's own hand.

use super::choice::Choice;
use super::network::{Chances, Network, sort_best_first};
use super::progress::lead;
use super::situation::{Holding, Situation};
use crate::rules::{Forfeit, Rank, Seat};

const MOST_CANDIDATES: usize = 4;
/// A candidate has at least this share of the best move's chance.
const LEAST_SHARE: f32 = 0.9;
/// How much one's own next move counts, against whatever is known without it.
const PLAN_WEIGHT: f32 = 0.4;

/// Each choice with the win chance that it leaves, best first. The best chance is the network's,
/// which is calibrated: looking ahead only settles how the leading moves stand to each other.
pub(crate) fn rank(situation: &Situation, seat: Seat, choices: Vec<Choice>) -> Vec<(Choice, f32)> {
    let mut ranked = Network::fitted().rank(situation, seat, choices);
    let Some(&(best, best_chance)) = ranked.first() else { return ranked };
    let is_close = |&&(_, chance): &&(Choice, f32)| chance >= best_chance * LEAST_SHARE;
    let close = ranked.iter().take(MOST_CANDIDATES).take_while(is_close).count();
    if close <= 1 || best.after.has_won(seat) {
        return ranked;
    }
    let candidates = &mut ranked[..close];
    let mut highest = f32::MIN_POSITIVE;
    for (choice, chance) in candidates.iter_mut() {
        let after = situation.after(seat, choice);
        let replied = chance_after_reply(&after, seat).unwrap_or(*chance);
        *chance = blend_with_plan(&after, seat, replied);
        highest = highest.max(*chance);
    }
    for (_, chance) in candidates {
        *chance = *chance / highest * best_chance;
    }
    sort_best_first(&mut ranked);
    ranked
}

/// The chances once `folder` has found no move.
fn chances_after_fold(situation: &Situation, folder: Seat) -> Chances {
    let network = Network::fitted();
    let cards_left = match situation.rules.mover(&situation.position, folder).forfeit() {
        Forfeit::Nothing => return network.chances(&situation.after_pass(folder)),
        Forfeit::OneCard => match network.best_discard(situation, folder) {
            Some((_, chances)) => return chances,
            None => situation.hand(folder).len().saturating_sub(1),
        },
        Forfeit::WholeHand => 0,
    };
    let folded = situation.clone().with_hand(folder, Holding::hidden(cards_left));
    network.chances(&folded)
}

/// Blends `chance` with what the known cards lead to, each played for the best while nobody else
/// moves.
fn blend_with_plan(situation: &Situation, seat: Seat, chance: f32) -> f32 {
    let hand = situation.hand(seat);
    if hand.known.is_empty() || situation.position.has_won(seat) {
        return chance;
    }
    let choices = situation.choices(seat, hand.ranks());
    let ranked = Network::fitted().rank(situation, seat, choices);
    let ahead = match ranked.first() {
        Some((next, chance)) => blend_with_plan(&situation.after(seat, next), seat, *chance),
        None => chances_after_fold(situation, seat)[seat.index()],
    };
    chance + PLAN_WEIGHT * (ahead - chance)
}

/// The chance to expect once the next rival with cards has played the best of a random hand. There
/// is none if no rival has cards.
fn chance_after_reply(situation: &Situation, seat: Seat) -> Option<f32> {
    let mut in_turn = situation.players.starting_at(situation.next);
    let rival = in_turn.find(|&other| other != seat && !situation.hand(other).is_empty())?;
    let cards = situation.hand(rival).len();

    let reply_with = |rank| greediest_reply(situation, rival, rank);
    let mut replies: Vec<Chances> = Rank::ALL.into_iter().filter_map(reply_with).collect();
    replies.sort_by(|one, other| other[rival.index()].total_cmp(&one[rival.index()]));

    let mut expected = 0.0;
    for (better, chances) in replies.iter().enumerate() {
        // A reply is made if the hand has its rank, and none of the better ones.
        let is_made = odds_of_lacking(better, cards) - odds_of_lacking(better + 1, cards);
        expected += chances[seat.index()] * is_made;
    }
    let has_no_reply = odds_of_lacking(replies.len(), cards);
    Some(expected + has_no_reply * chances_after_fold(situation, rival)[seat.index()])
}

/// The chances after the move with this rank that gives the rival the greatest lead.
fn greediest_reply(situation: &Situation, rival: Seat, rank: Rank) -> Option<Chances> {
    let board = &situation.rules.board;
    let lead_after = |choice: &&Choice| lead(board, situation.players, rival, &choice.after);
    let choices = situation.choices(rival, [rank]);
    let greediest = choices.iter().max_by_key(lead_after)?;
    Some(Network::fitted().chances(&situation.after(rival, greediest)))
}

/// The probability that a random hand of so many cards has none of so many ranks.
fn odds_of_lacking(ranks: usize, cards: usize) -> f32 {
    let of_one_card = 1.0 - ranks as f32 / Rank::COUNT as f32;
    // `powi` may round differently from one platform to the next.
    std::iter::repeat_n(of_one_card, cards).product()
}
