//! Plays whole games between bots.

use rand_chacha::ChaCha8Rng;

use super::bots::Bot;
use super::dealt::Dealt;
use super::random::{pick, stream};
use crate::evaluation::choice::Decision;
use crate::replay::{Header, MAX_TURNS, Record, Sink};
use crate::rules::{Breach, Play, Rank, Seat, Table};

/// A simulated game, which its driver takes through turn by turn.
pub(crate) struct Simulation {
    dealt: Dealt,
    for_cards: ChaCha8Rng,
    for_bots: ChaCha8Rng,
    turns: u32,
    /// The ranks that everybody has seen in this round.
    shown: Vec<Rank>,
}

impl Simulation {
    /// The cards and the dealer depend on `seed` and `number` alone, so other bots meet the same.
    pub(crate) fn begin(header: Header, seed: u64, number: u64, sink: &mut impl Sink) -> Self {
        let first_stream = number.wrapping_mul(2);
        let mut for_cards = stream(seed, first_stream);
        let seats: Vec<Seat> = header.players.iter().collect();
        let header = Header { dealer: pick(&seats, &mut for_cards), ..header };
        let dealt = Dealt::new(header.table());
        sink.record(Record::Header(&header), &dealt.table);
        Self {
            dealt,
            for_cards,
            for_bots: stream(seed, first_stream + 1),
            turns: 0,
            shown: Vec::new(),
        }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.dealt.table
    }

    pub(crate) fn next_turn_number(&self) -> u32 {
        self.turns + 1
    }

    pub(crate) fn shown(&self) -> &[Rank] {
        &self.shown
    }

    /// Deals if it is time to. Nobody is to move once the game is won, or as long as a log may be.
    pub(crate) fn next_mover(&mut self, sink: &mut impl Sink) -> Result<Option<Seat>, Breach> {
        if self.turns == MAX_TURNS {
            return Ok(None);
        }
        if self.table().needs_round() {
            self.shown.clear();
        }
        self.dealt.next_mover(&mut self.for_cards, sink)
    }

    pub(crate) fn decision_of(&mut self, bot: Bot, seat: Seat) -> Decision {
        bot.decide(&self.dealt.table.view(seat), &mut self.for_bots)
    }

    pub(crate) fn play(
        &mut self,
        seat: Seat,
        decision: Decision,
        sink: &mut impl Sink,
    ) -> Result<Play, Breach> {
        let played = self.dealt.play(seat, decision)?;
        self.turns += 1;
        self.shown.extend(played.play.card().or(played.thrown).map(|card| card.rank));
        played.record(self.turns, seat, self.table(), sink);
        Ok(played.play)
    }
}
