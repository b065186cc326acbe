//! A table with real cards, at which bots can play. Every move goes through the `Table`, as a log's
//! would.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::random::{pick, stream};
use crate::evaluation::choice::{Choice, Decision};
use crate::evaluation::situation::{Holding, Situation};
use crate::replay::{Record, Sink, Turn};
use crate::rules::{Action, Breach, Card, Forfeit, MAX_SEATS, Play, Rank, Seat, Seats, Table};

/// A table, with the cards that it does not keep: the hands in full, and the rest of the deck.
#[derive(Clone)]
pub(super) struct Dealt {
    pub table: Table,
    pub hands: [Vec<Card>; MAX_SEATS],
    pub deck: Vec<Card>,
}

pub(super) struct Played {
    pub play: Play,
    /// The card that a one-card fold threw in.
    pub thrown: Option<Card>,
}

/// Takes cards from the end of the deck, or as many as it has.
pub(super) fn draw(deck: &mut Vec<Card>, cards: usize) -> Vec<Card> {
    deck.split_off(deck.len().saturating_sub(cards))
}

pub(super) fn first_dealer(players: Seats, seed: u64) -> Option<Seat> {
    pick(&players.iter().collect::<Vec<_>>(), &mut stream(seed, 0))
}

/// The table with its next deal made. The cards depend only on the seed and on the table, so a game
/// that is taken up again, or taken back, gets the same.
pub(super) fn deal(table: Table, seed: u64, sink: &mut impl Sink) -> Result<Table, Breach> {
    let deals_so_far = u64::from(table.round()) * 2 + u64::from(table.deal_in_round());
    let mut shuffler = stream(seed, 1 + deals_so_far);
    let mut deck = table.unseen_cards();
    deck.shuffle(&mut shuffler);
    let mut dealt = Dealt { deck, ..Dealt::new(table) };
    dealt.deal(&mut shuffler, sink)?;
    Ok(dealt.table)
}

impl Dealt {
    pub(super) fn new(table: Table) -> Self {
        Self { table, hands: Default::default(), deck: Vec::new() }
    }

    /// The situation with every hand open.
    pub(super) fn situation(&self) -> Situation {
        let hands = Seat::all().map(|seat| self.table.hand(seat));
        let holdings = hands.map(|hand| Holding::of(hand.each_rank(), hand.len()));
        Situation::at(&self.table, holdings)
    }

    /// Deals if it is time to, and says who is to move. Nobody is once the game is won.
    pub(super) fn next_mover(
        &mut self,
        shuffler: &mut ChaCha8Rng,
        sink: &mut impl Sink,
    ) -> Result<Option<Seat>, Breach> {
        if self.table.winner().is_none() && self.table.needs_deal() {
            self.deal(shuffler, sink)?;
        }
        Ok(self.table.whose_turn())
    }

    fn deal(&mut self, shuffler: &mut ChaCha8Rng, sink: &mut impl Sink) -> Result<(), Breach> {
        let table = &mut self.table;
        if table.needs_round() {
            self.deck = Card::deck().collect();
            self.deck.shuffle(shuffler);
            table.begin_round(None)?;
            sink.record(Record::Round, table);
        }
        table.deal(None)?;
        sink.record(Record::Deal, table);
        let first = table.whose_turn().unwrap_or(Seat::FIRST);
        for seat in table.dealt_in().starting_at(first) {
            let hand = &mut self.hands[seat.index()];
            *hand = draw(&mut self.deck, table.hand_size());
            table.show_hand(seat, hand)?;
            sink.record(Record::Hand(seat, hand), table);
        }
        Ok(())
    }

    pub(super) fn play(&mut self, seat: Seat, decision: Decision) -> Result<Played, Breach> {
        carry_out(&mut self.table, seat, &mut self.hands[seat.index()], decision)
    }
}

/// Plays a decision, and takes its card out of `hand`, which holds those of the player's cards that
/// are known. Where one card must be thrown in and none is chosen, it is the hand's last.
pub(super) fn carry_out(
    table: &mut Table,
    seat: Seat,
    hand: &mut Vec<Card>,
    decision: Decision,
) -> Result<Played, Breach> {
    // The table refuses a card that a known hand lacks.
    let mut take = |rank: Rank| match hand.iter().position(|card| card.rank == rank) {
        Some(index) => hand.remove(index),
        None => rank.into(),
    };
    let thrown = match decision {
        Decision::Move(Choice { rank, legal, .. }) => {
            let play = table.play(seat, Action::Move(take(rank), &legal.into()))?;
            return Ok(Played { play, thrown: None });
        }
        Decision::Discard(rank) => Some(take(rank)),
        Decision::Fold if table.forfeit(seat) == Forfeit::OneCard => hand.pop(),
        Decision::Fold => None,
    };
    let play = table.play(seat, Action::Fold(thrown.as_slice()))?;
    Ok(Played { play, thrown })
}

impl Played {
    /// `table` is as the turn of this number has left it.
    pub(super) fn record(&self, number: u32, seat: Seat, table: &Table, sink: &mut impl Sink) {
        let turn = Turn { number, line: 0, seat, play: self.play, is_anyway: false };
        sink.record(Record::Turn { turn, shown: self.thrown.as_slice(), note: None }, table);
    }
}
