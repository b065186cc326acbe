//! Settles a close call by playing it out many times, with the unseen cards dealt at random.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::bots::Decision;
use super::hindsight::shown;
use super::simulate::{Dealt, stream};
use super::{Choice, Network, Situation, choices};
use crate::replay::Frame;
use crate::rules::{Breach, Card, MAX_SEATS, Play, Rank, Seat};

/// A move within this much of the best is a candidate.
const CLOSE: f32 = 0.02;
const MOST_CANDIDATES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rollouts {
    pub count: u32,
    pub seed: u64,
}

pub(super) struct Refined {
    pub best: Choice,
    pub loss: f32,
    pub margin: f32,
}

/// The round's deck, less what the last frame's player has seen of it.
fn unseen_cards(frames: &[Frame], seen: &Situation) -> Vec<Card> {
    let mut deck: Vec<Card> = Card::deck().map(|card| card.rank.into()).collect();
    let Some((now, earlier)) = frames.split_last() else { return deck };
    let this_round =
        earlier.iter().rev().take_while(|frame| frame.before.round() == now.before.round());
    let seen_earlier = this_round.flat_map(|frame| -> Vec<Rank> {
        let folded_own = frame.turn.seat == now.turn.seat
            && frame.turn.play == Play::Fold
            && frame.shown.is_empty();
        if folded_own {
            frame.before.hand(frame.turn.seat).each_rank().collect()
        } else {
            shown(frame).collect()
        }
    });
    for rank in seen_earlier.chain(seen.hand(now.turn.seat).known.iter().copied()) {
        deck.iter().position(|card| card.rank == rank).map(|index| deck.remove(index));
    }
    deck
}

fn imagine(
    frame: &Frame,
    seen: &Situation,
    mut deck: Vec<Card>,
    random: &mut ChaCha8Rng,
) -> Result<Dealt, Breach> {
    deck.shuffle(random);
    let mut hands: [Vec<Card>; MAX_SEATS] = Default::default();
    for seat in seen.players.iter() {
        let drawn = deck.split_off(deck.len().saturating_sub(usize::from(seen.hand(seat).unknown)));
        hands[seat.index()] =
            seen.hand(seat).known.iter().map(|&rank| rank.into()).chain(drawn).collect();
    }
    Ok(Dealt { table: frame.before.with_hands(&hands)?, hands, deck })
}

/// Plays to the end of a deal, but at least twice round the table, and lets the network judge from there.
fn play_out(
    mut dealt: Dealt,
    seat: Seat,
    choice: Choice,
    mut random: ChaCha8Rng,
) -> Result<f32, Breach> {
    dealt.play(seat, Decision::Move(choice))?;
    for turns in 0.. {
        if dealt.table.needs_deal() && turns >= 2 * dealt.table.players().len() {
            break;
        }
        let Some(mover) = dealt.next_mover(&mut random, &mut ())? else { break };
        let view = dealt.table.view(mover);
        let network = Network::fitted();
        let favourite = network.favourite(&view, choices(&view, view.hand.ranks()));
        dealt.play(mover, favourite.map_or_else(|| network.fold(&view), Decision::Move))?;
    }
    Ok(Network::fitted().chances(&dealt.situation())[seat.index()])
}

/// None if it is no close call, or there are no deals to play out.
pub(super) fn refine(
    frames: &[Frame],
    seen: &Situation,
    ranked: &[(Choice, f32)],
    played: Choice,
    rollouts: Rollouts,
) -> Option<Refined> {
    let frame = frames.last().filter(|frame| !frame.before.is_study())?;
    let close = ranked
        .iter()
        .take(MOST_CANDIDATES)
        .filter(|(choice, chance)| *choice != played && ranked[0].1 - chance <= CLOSE);
    let candidates: Vec<Choice> =
        [played].into_iter().chain(close.map(|&(choice, _)| choice)).collect();
    if candidates.len() < 2 || played.after.has_won(frame.turn.seat) {
        return None;
    }
    let deck = unseen_cards(frames, seen);
    // For each candidate, the sum of its gains over the move played, and of their squares. All meet the same cards.
    let mut sums = vec![(0.0f64, 0.0f64); candidates.len()];
    for trial in 0..rollouts.count {
        let mut random =
            stream(rollouts.seed, u64::from(frame.turn.number) << 32 | u64::from(trial));
        let dealt = imagine(frame, seen, deck.clone(), &mut random).ok()?;
        let results = candidates
            .iter()
            .map(|&choice| play_out(dealt.clone(), frame.turn.seat, choice, random.clone()));
        let results: Vec<f32> = results.collect::<Result<_, _>>().ok()?;
        for ((sum, squares), gain) in
            sums.iter_mut().zip(results.iter().map(|result| f64::from(result - results[0])))
        {
            (*sum, *squares) = (*sum + gain, *squares + gain * gain);
        }
    }
    let rival = (1..sums.len()).rev().max_by(|&a, &b| sums[a].0.total_cmp(&sums[b].0))?;
    let (count, (sum, squares)) = (f64::from(rollouts.count), sums[rival]);
    let variance =
        if count > 1.0 { (squares - sum * sum / count).max(0.0) / (count - 1.0) } else { 0.25 };
    let best = if sum > 0.0 { candidates[rival] } else { played };
    Some(Refined {
        best,
        loss: (sum / count).max(0.0) as f32,
        margin: (1.96 * (variance / count).sqrt()) as f32,
    })
}
