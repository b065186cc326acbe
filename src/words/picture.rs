//! The words in and about a picture.

use super::Voice;
use super::grammar::{Noun, count};
use crate::rules::{Intent, MARBLES, Position, Rank, Refusal, Seat, Table};

impl Voice<'_> {
    /// `count` is the turn's place in the game, from 1.
    pub(crate) fn turn_heading(self, count: u32, table: &Table) -> String {
        let number = self.header.turn_number(count);
        let lang = self.lang;
        let round = table.round();
        let deal = table.deal_in_round();
        match deal {
            0 => tr!(lang, "Turn {number}", "Turno {number}"),
            _ => tr!(
                lang,
                "Turn {number} · round {round}, deal {deal}",
                "Turno {number} · ronda {round}, reparto {deal}"
            ),
        }
    }

    pub(crate) fn opening_heading(self) -> &'static str {
        self.lang.pick("Opening position", "Posición inicial")
    }

    pub(crate) fn final_heading(self) -> &'static str {
        self.lang.pick("Last position", "Última posición")
    }

    pub(crate) fn error_heading(self, line: u64) -> String {
        tr!(self.lang, "Error on line {line}", "Error en la línea {line}")
    }

    pub(crate) fn opening_caption(self, table: &Table) -> String {
        let (Some(dealer), Some(first)) = (table.dealer(), table.whose_turn()) else {
            return tr!(
                self.lang,
                "The position before the first turn.",
                "La posición antes del primer turno."
            );
        };
        let dealer = self.subject(dealer);
        let first = self.who(first);
        tr!(
            self.lang,
            "{dealer} deals, and {first} plays first.",
            "{dealer} reparte; empieza {first}."
        )
    }

    pub(crate) fn dealer_badge(self) -> &'static str {
        "dealer"
    }

    pub(crate) fn winner_badge(self) -> &'static str {
        self.lang.pick("wins", "gana")
    }

    pub(crate) fn fold_badge(self) -> &'static str {
        self.lang.pick("folds", "descarta")
    }

    /// A move that is drawn crossed out, and why.
    pub(crate) fn crossed_out(
        self,
        seat: Seat,
        rank: Rank,
        intent: &Intent,
        refusal: Refusal,
    ) -> String {
        let written = self.written(rank, intent);
        let why = self.refusal(seat, refusal).in_one_line();
        format!("{written} — {why}.")
    }

    /// Tags where one part of a split ends.
    pub(crate) fn part_of(self, steps: u8, rank: Rank) -> String {
        format!("{steps}/{}", rank.symbol())
    }

    pub(crate) fn hand_in_words(self, table: &Table, seat: Seat) -> String {
        let hand = table.hand(seat);
        if hand.is_known() {
            let cards: Vec<String> = hand.cards().iter().map(ToString::to_string).collect();
            cards.join(" ")
        } else if hand.is_empty() {
            String::new()
        } else {
            count(self.lang, hand.len(), Noun::Card)
        }
    }

    /// `R14, H3, 2 on the bench`.
    pub(crate) fn marbles_in_words(self, position: &Position, seat: Seat) -> String {
        let mut parts: Vec<String> = position.in_play(seat).map(|place| self.hole(place)).collect();
        let benched = MARBLES - parts.len();
        if benched > 0 {
            parts.push(tr!(self.lang, "{benched} on the bench", "{benched} en la banca"));
        }
        parts.join(", ")
    }

    pub(crate) fn position_in_words(self, position: &Position) -> String {
        let sentence =
            |seat| format!("{}: {}.", self.subject(seat), self.marbles_in_words(position, seat));
        let sentences: Vec<String> = self.header.players.iter().map(sentence).collect();
        sentences.join(" ")
    }
}
