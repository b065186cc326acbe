//! Settles a close call by playing it out many times, with the unseen cards dealt at random.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::choice::{Choice, Decision, choices};
use super::dealt::{Dealt, draw};
use super::hindsight::shown;
use super::network::Network;
use super::random::stream;
use super::situation::Situation;
use crate::replay::Frame;
use crate::rules::{Breach, Card, MAX_SEATS, Play, Rank, Seat};

/// A move within this much of the best is a candidate.
const CLOSE: f32 = 0.02;
const MOST_CANDIDATES: usize = 3;
/// A rollout goes at least this many times round the table.
const LEAST_TURNS_EACH: usize = 2;
/// A 95% interval reaches this many standard errors to each side.
const Z_95: f64 = 1.96;
/// One trial shows no spread, so it is given the greatest variance that a chance can have.
const GREATEST_VARIANCE: f64 = 0.25;
/// Each turn has a random stream for every trial that a `u32` can count.
const STREAMS_A_TURN: u64 = u32::MAX as u64 + 1;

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

/// Another move than the one played, and what it has gained over that one in the trials.
struct Alternative {
    choice: Choice,
    gains: f64,
    squared_gains: f64,
}

impl Alternative {
    fn new(choice: Choice) -> Self {
        Self { choice, gains: 0.0, squared_gains: 0.0 }
    }

    fn add(&mut self, gain: f64) {
        self.gains += gain;
        self.squared_gains += gain * gain;
    }

    /// Half the width of the mean gain's 95% interval.
    fn margin(&self, trials: f64) -> f64 {
        let variance = if trials > 1.0 {
            let spread = self.squared_gains - self.gains * self.gains / trials;
            spread.max(0.0) / (trials - 1.0)
        } else {
            GREATEST_VARIANCE
        };
        Z_95 * (variance / trials).sqrt()
    }
}

/// The ranks that `viewer` saw leave a hand on this turn.
fn ranks_seen(frame: &Frame, viewer: Seat) -> Vec<Rank> {
    let is_unshown_fold = frame.turn.play == Play::Fold && frame.shown.is_empty();
    if frame.turn.seat != viewer && frame.ends_deal_by_passing() {
        shown(frame).chain(frame.before.hand(viewer).each_rank()).collect()
    } else if frame.is_pass() && !frame.ends_deal_by_passing() {
        Vec::new()
    } else if is_unshown_fold && frame.turn.seat == viewer {
        frame.before.hand(viewer).each_rank().collect()
    } else {
        shown(frame).collect()
    }
}

/// The round's deck, less what the player who moves `now` has seen of it.
fn unseen_cards(now: &Frame, earlier: &[Frame], seen: &Situation) -> Vec<Card> {
    let viewer = now.turn.seat;
    let round = now.before.round();
    let this_round = earlier.iter().rev().take_while(|frame| frame.before.round() == round);
    let gone = this_round.flat_map(|frame| ranks_seen(frame, viewer));
    let held = seen.hand(viewer).known.iter().copied();

    let mut deck: Vec<Card> = Card::deck().map(|card| card.rank.into()).collect();
    for rank in gone.chain(held) {
        if let Some(index) = deck.iter().position(|card| card.rank == rank) {
            deck.remove(index);
        }
    }
    deck
}

/// The table before this turn, with a random card in place of each unknown one.
fn deal_unknown_cards(
    frame: &Frame,
    seen: &Situation,
    mut deck: Vec<Card>,
    random: &mut ChaCha8Rng,
) -> Result<Dealt, Breach> {
    deck.shuffle(random);
    let mut hands: [Vec<Card>; MAX_SEATS] = Default::default();
    for seat in seen.players.iter() {
        let holding = seen.hand(seat);
        let known = holding.known.iter().map(|&rank| Card::from(rank));
        let drawn = draw(&mut deck, usize::from(holding.unknown));
        hands[seat.index()] = known.chain(drawn).collect();
    }
    let table = frame.before.with_hands(&hands)?;
    Ok(Dealt { table, hands, deck })
}

/// Plays to the end of a deal, but at least twice round the table, and lets the network judge from
/// there.
fn play_out(
    mut dealt: Dealt,
    seat: Seat,
    choice: Choice,
    mut random: ChaCha8Rng,
) -> Result<f32, Breach> {
    let network = Network::fitted();
    let least_turns = LEAST_TURNS_EACH * dealt.table.players().len();
    dealt.play(seat, Decision::Move(choice))?;
    let mut turns = 0;
    while turns < least_turns || !dealt.table.needs_deal() {
        let Some(mover) = dealt.next_mover(&mut random, &mut ())? else { break };
        let view = dealt.table.view(mover);
        let decision = match network.favourite(&view, choices(&view, view.hand.ranks())) {
            Some(favourite) => Decision::Move(favourite),
            None => network.fold(&view),
        };
        dealt.play(mover, decision)?;
        turns += 1;
    }
    Ok(network.chance(&dealt.situation(), seat))
}

/// The leading moves that are close to the best, without the one played.
fn close_alternatives(ranked: &[(Choice, f32)], played: Choice) -> Vec<Alternative> {
    let Some(&(_, best_chance)) = ranked.first() else { return Vec::new() };
    let leading = ranked.iter().take(MOST_CANDIDATES);
    let close =
        leading.filter(|&&(choice, chance)| choice != played && best_chance - chance <= CLOSE);
    close.map(|&(choice, _)| Alternative::new(choice)).collect()
}

/// Judges the last frame's move. It gives nothing if that is no close call, or if there are no
/// deals to play out.
pub(super) fn refine(
    frames: &[Frame],
    seen: &Situation,
    ranked: &[(Choice, f32)],
    played: Choice,
    rollouts: Rollouts,
) -> Option<Refined> {
    let (frame, earlier) = frames.split_last()?;
    let seat = frame.turn.seat;
    let mut alternatives = close_alternatives(ranked, played);
    if frame.before.is_study() || alternatives.is_empty() || played.after.has_won(seat) {
        return None;
    }

    let deck = unseen_cards(frame, earlier, seen);
    let first_stream = u64::from(frame.turn.number) * STREAMS_A_TURN;
    for trial in 0..rollouts.count {
        let mut random = stream(rollouts.seed, first_stream + u64::from(trial));
        let dealt = deal_unknown_cards(frame, seen, deck.clone(), &mut random).ok()?;
        // Every move meets the same cards, so that most of the luck cancels out.
        let chance_after = |choice| play_out(dealt.clone(), seat, choice, random.clone()).ok();
        let as_played = chance_after(played)?;
        for alternative in &mut alternatives {
            let gain = chance_after(alternative.choice)? - as_played;
            alternative.add(f64::from(gain));
        }
    }

    // `max_by` takes the last of equals, and the one that the network ranked first is wanted.
    let strongest =
        alternatives.iter().rev().max_by(|one, other| one.gains.total_cmp(&other.gains))?;
    let trials = f64::from(rollouts.count);
    Some(Refined {
        best: if strongest.gains > 0.0 { strongest.choice } else { played },
        loss: (strongest.gains / trials).max(0.0) as f32,
        margin: strongest.margin(trials) as f32,
    })
}
