//! The words in and about a picture.

use super::Voice;
use super::grammar::{Noun, capitalised, count};
use crate::notation::Lang;
use crate::rules::{Intent, MARBLES, Position, Rank, Refusal, Seat, SplitFault, SwapFault, Table};

/// What is written by a captured marble.
pub(crate) fn to_bench(lang: Lang) -> &'static str {
    lang.pick("to its bench", "a su banca")
}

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

    pub(crate) fn to_move(self, seat: Seat) -> String {
        let who = self.subject(seat);
        tr!(self.lang, "{who} is to move.", "{who} tiene el turno.")
    }

    /// `replaces` is the count of the turn that it is played instead of.
    pub(crate) fn variation_heading(self, replaces: u32) -> String {
        let number = self.header.turn_number(replaces);
        tr!(
            self.lang,
            "Variation, instead of turn {number}",
            "Variante, en lugar del turno {number}"
        )
    }

    /// The heading of a turn in a variation.
    pub(crate) fn in_variation(self, heading: &str) -> String {
        tr!(self.lang, "Variation · {heading}", "Variante · {heading}")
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

    pub(crate) fn pass_badge(self) -> &'static str {
        self.lang.pick("passes", "pasa")
    }

    pub(crate) fn folded_plate(self) -> &'static str {
        self.lang.pick("folded", "descartó")
    }

    /// An illegal move as a log has it, and why it is illegal.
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

    /// Why a move is crossed out, as a sentence that needs no hole's name.
    pub(crate) fn why_not(self, seat: Seat, refusal: Refusal) -> String {
        let said = self.refusal(seat, refusal);
        let reason = match refusal {
            // For these the rule is too general to teach anything, and the facts name no hole.
            Refusal::NoMove(_) | Refusal::BadSwap(SwapFault::InHome) => said.facts,
            Refusal::BadSplit(SplitFault::Total(..)) => said.in_one_line(),
            _ => said.rule,
        };
        capitalised(&reason) + "."
    }

    pub(crate) fn swap_key(self, seat: Seat) -> String {
        let who = self.subject(seat);
        tr!(
            self.lang,
            "{who} can swap any marble that has the jack with any other ringed one.",
            "{who} puede cambiar cualquier canica que tenga la jota por otra de las marcadas."
        )
    }

    pub(crate) fn capture_key(self) -> &'static str {
        self.lang.pick("Landing here captures.", "Si cae aquí, come.")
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
