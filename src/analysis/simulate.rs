//! Plays whole games between bots.

use super::bots::Bot;
use super::dealt::{Dealt, Played};
use super::random::{pick, stream};
use crate::replay::{Header, MAX_TURNS, Record, Sink, Turn};
use crate::rules::{Breach, Rules, Seat, Seats, Table};

#[derive(Clone, Debug)]
pub(crate) struct Simulation {
    pub rules: Rules,
    /// They take the board's first seats.
    pub bots: Vec<Bot>,
    pub seed: u64,
}

impl Simulation {
    pub(crate) fn players(&self) -> Seats {
        Seat::all().take(self.bots.len()).collect()
    }

    /// Plays the game of this number, which depends on the seed and on no other game. `header`
    /// brings its title and language.
    pub(crate) fn play(
        &self,
        number: u64,
        header: Header,
        sink: &mut impl Sink,
    ) -> Result<Table, Breach> {
        // The cards have a stream of their own, so that other bots meet the same deals.
        let first_stream = number.wrapping_mul(2);
        let mut for_cards = stream(self.seed, first_stream);
        let mut for_bots = stream(self.seed, first_stream + 1);

        let players = self.players();
        let seats: Vec<Seat> = players.iter().collect();
        let dealer = pick(&seats, &mut for_cards);
        let header = Header { rules: self.rules, players, dealer, ..header };
        let mut dealt = Dealt::new(header.table());
        sink.record(Record::Header(&header), &dealt.table);

        for number in 1..=MAX_TURNS {
            let Some(seat) = dealt.next_mover(&mut for_cards, sink)? else { break };
            let view = dealt.table.view(seat);
            let decision = self.bots[seat.index()].decide(&view, &mut for_bots);
            let Played { play, thrown } = dealt.play(seat, decision)?;
            let turn = Turn { number, line: 0, seat, play };
            sink.record(Record::Turn { turn, shown: thrown.as_slice(), note: None }, &dealt.table);
        }
        Ok(dealt.table)
    }
}
