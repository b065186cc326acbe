//! Plays whole games between bots. Every move goes through the `Table`, as a log's would.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::bots::{Bot, Choice, Decision, pick};
use super::{Holding, Situation};
use crate::replay::{Header, MAX_TURNS, Record, Sink, Turn};
use crate::rules::{Action, Breach, Card, MAX_SEATS, Play, Rank, Rules, Seat, Seats, Table};

#[derive(Clone, Debug)]
pub(crate) struct Simulation {
    pub rules: Rules,
    /// One for each of the board's first seats.
    pub bots: Vec<Bot>,
    pub seed: u64,
}

/// A table, with the real cards that it does not keep: the hands in full, and the rest of the deck.
#[derive(Clone)]
pub(crate) struct Dealt {
    pub table: Table,
    pub hands: [Vec<Card>; MAX_SEATS],
    pub deck: Vec<Card>,
}

/// One of a seed's independent streams of random numbers.
pub(super) fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}

impl Dealt {
    pub(crate) fn new(table: Table) -> Self {
        Self { table, hands: Default::default(), deck: Vec::new() }
    }

    /// With every hand open.
    pub(crate) fn situation(&self) -> Situation {
        let hands = Seat::all()
            .map(|seat| self.table.hand(seat))
            .map(|hand| Holding::of(hand.each_rank(), hand.len()));
        Situation::at(&self.table, hands)
    }

    /// Deals if it is time to, and says who is to move. None once the game is won.
    pub(crate) fn next_mover(
        &mut self,
        cards: &mut ChaCha8Rng,
        sink: &mut impl Sink,
    ) -> Result<Option<Seat>, Breach> {
        let table = &mut self.table;
        if table.winner().is_none() && table.needs_deal() {
            if table.needs_round() {
                self.deck = Card::deck().collect();
                self.deck.shuffle(cards);
                table.begin_round(None)?;
                sink.record(Record::Round, table);
            }
            table.deal(None)?;
            sink.record(Record::Deal, table);
            for seat in table.players().starting_at(table.whose_turn().unwrap_or(Seat::FIRST)) {
                let hand = &mut self.hands[seat.index()];
                *hand = self.deck.split_off(self.deck.len().saturating_sub(table.hand_size()));
                table.show_hand(seat, hand)?;
                sink.record(Record::Hand(seat, hand), table);
            }
        }
        Ok(table.whose_turn())
    }

    /// Also gives the card that a one-card fold threw in.
    pub(crate) fn play(
        &mut self,
        seat: Seat,
        decision: Decision,
    ) -> Result<(Play, Option<Card>), Breach> {
        let hand = &mut self.hands[seat.index()];
        let mut take = |rank: Rank| {
            let held = hand.iter().position(|card| card.rank == rank);
            held.map(|index| hand.remove(index)).ok_or(Breach::NotInHand(rank.into()))
        };
        let thrown = match decision {
            Decision::Move(Choice { rank, legal, .. }) => {
                let play = self.table.play(seat, Action::Move(take(rank)?, &legal.into()))?;
                return Ok((play, None));
            }
            Decision::Discard(rank) => Some(take(rank)?),
            Decision::Fold => hand.pop().filter(|_| self.table.rules().folds_one_card()),
        };
        Ok((self.table.play(seat, Action::Fold(thrown.as_slice()))?, thrown))
    }
}

impl Simulation {
    pub(crate) fn players(&self) -> Seats {
        Seat::all().take(self.bots.len()).collect()
    }

    /// Plays the game of this number, which depends on the seed and on no other game. `header` brings its title
    /// and language.
    pub(crate) fn play(
        &self,
        number: u64,
        header: Header,
        sink: &mut impl Sink,
    ) -> Result<Table, Breach> {
        // The cards have a stream of their own, so that other bots meet the same deals.
        let [mut cards, mut whims] =
            [0, 1].map(|which| stream(self.seed, number.wrapping_mul(2).wrapping_add(which)));
        let players = self.players();
        let dealer = pick(&players.iter().collect::<Vec<_>>(), &mut cards);
        let header = Header { rules: self.rules, players, dealer, ..header };
        let mut dealt = Dealt::new(header.table());
        sink.record(Record::Header(&header), &dealt.table);
        for number in 1..=MAX_TURNS {
            let Some(seat) = dealt.next_mover(&mut cards, sink)? else { break };
            let decision = self.bots[seat.index()].decide(&dealt.table.view(seat), &mut whims);
            let (play, thrown) = dealt.play(seat, decision)?;
            let turn = Turn { number, line: 0, seat, play };
            sink.record(Record::Turn { turn, shown: thrown.as_slice(), note: None }, &dealt.table);
        }
        Ok(dealt.table)
    }
}
