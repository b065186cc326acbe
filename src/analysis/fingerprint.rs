//! A number that is the same for games with the same play, however it is spelt.

use std::hash::{Hash, Hasher};

use crate::replay::{Outcome, Record, Sink, replay};
use crate::rules::Table;
use crate::source::GameText;

struct Fingerprint<'h, H> {
    hasher: &'h mut H,
    open_variations: usize,
}

impl<H: Hasher> Sink for Fingerprint<'_, H> {
    fn record(&mut self, record: Record<'_>, table: &Table) {
        match record {
            Record::Variation { .. } => self.open_variations += 1,
            Record::EndOfVariation => self.open_variations -= 1,
            _ if self.open_variations > 0 => {}
            Record::Header(_) => {
                (table.rules(), table.players(), table.is_study()).hash(self.hasher)
            }
            Record::Arranged { .. } => table.position().hash(self.hasher),
            Record::Result(seat) => seat.hash(self.hasher),
            Record::Turn { turn, .. } => {
                let rank = turn.play.card().map_or(0, |card| card.rank.count());
                self.hasher.write(&[turn.seat.index() as u8, rank]);
                table.position().hash(self.hasher);
            }
            _ => {}
        }
    }
}

/// Feeds the hasher the table, and each turn's player, rank and position. Names, suits, hands,
/// notes and variations make no difference. A game with an error is like only its very copy.
pub(crate) fn fingerprint(text: &GameText, hasher: &mut impl Hasher) -> Outcome {
    let outcome = replay(text, &mut Fingerprint { hasher, open_variations: 0 });
    if !outcome.is_valid() {
        hasher.write(text.bytes.trim_ascii());
    }
    outcome
}
