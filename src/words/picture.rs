//! The words in and about a picture.

use super::Voice;
use super::grammar::{Noun, count};
use crate::rules::{Intent, MARBLES, Position, Rank, Refusal, Seat, Table};

impl Voice<'_> {
    /// `count` is the turn's place in the game, from 1.
    pub(crate) fn turn_heading(self, count: u32, table: &Table) -> String {
        let number = self.header.turn_number(count);
        let (lang, round, deal) = (self.lang, table.round(), table.deal_in_round());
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
        let Some((dealer, first)) = table.dealer().zip(table.whose_turn()) else {
            return tr!(
                self.lang,
                "The position before the first turn.",
                "La posición antes del primer turno."
            );
        };
        let (dealer, first) = (self.subject(dealer), self.who(first));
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
        format!("{} — {}.", self.written(rank, intent), self.refusal(seat, refusal).in_one_line())
    }

    /// Tags where one part of a split ends.
    pub(crate) fn part_of(self, steps: u8, rank: Rank) -> String {
        format!("{steps}/{}", rank.symbol())
    }

    pub(crate) fn hand_in_words(self, table: &Table, seat: Seat) -> String {
        match table.hand(seat) {
            hand if hand.is_known() => {
                hand.cards().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
            }
            hand if hand.is_empty() => String::new(),
            hand => count(self.lang, hand.len(), Noun::Card),
        }
    }

    /// `R14, H3; 2 on the bench`.
    pub(crate) fn marbles_in_words(self, position: &Position, seat: Seat) -> String {
        let holes: Vec<String> = position.in_play(seat).map(|place| self.hole(place)).collect();
        let benched = MARBLES - holes.len();
        let bench = (benched > 0)
            .then(|| tr!(self.lang, "{benched} on the bench", "{benched} en la banca"));
        holes.into_iter().chain(bench).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn position_in_words(self, position: &Position) -> String {
        let of =
            |seat| format!("{}: {}.", self.subject(seat), self.marbles_in_words(position, seat));
        self.header.players.iter().map(of).collect::<Vec<_>>().join(" ")
    }
}
