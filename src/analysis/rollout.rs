//! Plays a move out, with the unseen cards dealt at random.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::dealt::{Dealt, draw};
use super::hindsight::shown;
use super::random::stream;
use crate::evaluation::choice::{Choice, Decision, choices};
use crate::evaluation::network::Network;
use crate::evaluation::situation::Situation;
use crate::replay::Frame;
use crate::rules::{Breach, Card, MAX_SEATS, Play, Rank, Seat, Table};

/// A rollout goes at least this many times round the table.
const LEAST_TURNS_EACH: usize = 2;
/// Each turn has a random stream for every trial that a `u32` can count.
const STREAMS_A_TURN: u64 = u32::MAX as u64 + 1;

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

/// The round's deck, less what the player who is next has seen of it.
fn unseen_cards(earlier: &[Frame], table: &Table, seen: &Situation) -> Vec<Card> {
    let viewer = seen.next;
    let round = table.round();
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

/// The table with a random card in place of each unknown one.
fn deal_unknown_cards(
    table: &Table,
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
    let table = table.with_hands(&hands)?;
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

/// A turn that can be played out.
pub(super) struct Rollout {
    table: Table,
    seen: Situation,
    unseen: Vec<Card>,
    seed: u64,
    first_stream: u64,
}

impl Rollout {
    /// For the player who is next in `seen`. None in a study, which has no deals to play out, and
    /// for a player none of whose cards is known.
    pub(super) fn new(
        earlier: &[Frame],
        table: &Table,
        seen: &Situation,
        seed: u64,
    ) -> Option<Self> {
        if table.is_study() || seen.hand(seen.next).known.is_empty() {
            return None;
        }
        let mut table = *table;
        if table.needs_deal() {
            table.deal(None).ok()?;
        }
        let turn = earlier.len() as u64 + 1;
        Some(Self {
            table,
            seen: seen.clone(),
            unseen: unseen_cards(earlier, &table, seen),
            seed,
            first_stream: turn * STREAMS_A_TURN,
        })
    }

    /// The chance that a move ends with. In the trial of one number every move meets the same
    /// cards, so that most of the luck cancels out of a difference.
    pub(super) fn trial(&self, number: u64, choice: Choice) -> Option<f32> {
        let mut random = stream(self.seed, self.first_stream + number);
        let deck = self.unseen.clone();
        let dealt = deal_unknown_cards(&self.table, &self.seen, deck, &mut random).ok()?;
        play_out(dealt, self.seen.next, choice, random).ok()
    }
}
