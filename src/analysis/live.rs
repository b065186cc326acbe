//! A game that goes on from where its log stops. Each change gives the lines that record it.

use super::dealt::{carry_out, deal, first_dealer};
use crate::canonical::Writer;
use crate::evaluation::choice::Decision;
use crate::replay::{Header, Record, Sink};
use crate::rules::{Breach, Card, Rank, Seat, Table};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Live {
    pub table: Table,
    pub turns: u32,
}

impl Live {
    /// Whether somebody holds cards that the log does not give.
    pub(crate) fn has_hidden_hand(&self) -> bool {
        let hands = self.table.players().iter().map(|seat| self.table.hand(seat));
        hands.filter(|hand| !hand.is_empty()).any(|hand| !hand.is_known())
    }

    /// Deals if it is time to, with a first dealer by lot if the log names none.
    pub(crate) fn deal_if_due(&mut self, header: &Header, seed: u64) -> Result<String, Breach> {
        let mut writer = Writer::continuing(header);
        let mut table = self.table;
        if table.winner().is_none() && table.needs_deal() {
            if let (None, Some(dealer)) = (table.dealer(), first_dealer(table.players(), seed)) {
                table.name_dealer(dealer)?;
                writer.record(Record::Dealer(dealer), &table);
            }
            self.table = deal(table, seed, &mut writer)?;
        }
        Ok(writer.into_lines())
    }

    /// The card of this rank in the hand, with its suit if that is known.
    pub(crate) fn card(&self, seat: Seat, rank: Rank) -> Card {
        let mut cards = self.table.hand(seat).cards().into_iter();
        cards.find(|card| card.rank == rank).unwrap_or(rank.into())
    }

    /// A deal that is still due is made with hidden hands, as at a real table.
    pub(crate) fn decide(
        &mut self,
        header: &Header,
        seat: Seat,
        decision: Decision,
    ) -> Result<String, Breach> {
        let mut table = self.table;
        if table.needs_deal() {
            table.deal(None)?;
        }
        let mut hand = table.hand(seat).cards();
        let played = carry_out(&mut table, seat, &mut hand, decision)?;
        *self = Self { table, turns: self.turns + 1 };
        let mut writer = Writer::continuing(header);
        played.record(self.turns, seat, &table, &mut writer);
        if let Some(winner) = table.winner() {
            writer.record(Record::Winner(winner), &table);
        }
        Ok(writer.into_lines())
    }
}
