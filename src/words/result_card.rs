//! The words of the card that tells how a game ended.

use super::Voice;
use super::grammar::{Noun, count};
use crate::notation::Lang;
use crate::rules::Seat;

pub(crate) fn columns(lang: Lang) -> [&'static str; 3] {
    lang.pick(["home", "captured", "was captured"], ["en casa", "comió", "le comieron"])
}

pub(crate) fn highlight_heading(lang: Lang) -> &'static str {
    lang.pick("The move of the game", "La jugada de la partida")
}

/// The length of a game that was written down from its first turn to its last.
pub(crate) fn length(lang: Lang, turns: usize) -> String {
    count(lang, turns, Noun::Turn)
}

/// The same for any other game.
pub(crate) fn written_length(lang: Lang, turns: usize) -> String {
    match turns {
        0 => tr!(lang, "The turns were not written down", "No se anotaron los turnos"),
        1 => tr!(lang, "Only 1 turn was written down", "Solo se anotó 1 turno"),
        _ => tr!(lang, "Only {turns} turns were written down", "Solo se anotaron {turns} turnos"),
    }
}

pub(crate) fn comeback(lang: Lang, players: usize) -> &'static str {
    match players {
        2 => lang.pick("came from behind", "remontó"),
        _ => lang.pick("came back from last place", "remontó desde el último lugar"),
    }
}

impl Voice<'_> {
    pub(crate) fn winner_headline(self, winner: Seat) -> String {
        let who = self.who(winner);
        let subject = self.label(winner);
        tr!(self.lang, "{subject} won!", "¡Ganó {who}!")
    }

    pub(crate) fn best_cards(self, seat: Seat) -> String {
        let who = self.who(seat);
        tr!(self.lang, "The best cards: {who}", "Las mejores cartas: {who}")
    }
}
