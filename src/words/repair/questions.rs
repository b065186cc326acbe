//! What `repair --ask` puts to the user.

use crate::notation::Word;
use crate::repair::OpenLine;
use crate::replay::clip_line;
use crate::rules::{Place, Position, Seat};
use crate::words::Voice;
use crate::words::grammar::{Noun, count};

impl Voice<'_> {
    pub(crate) fn board_before(self, open: &OpenLine) -> String {
        let line = open.line;
        if open.is_position_sure {
            return tr!(
                self.lang,
                "The board before line {line}:",
                "El tablero antes de la línea {line}:"
            );
        }
        tr!(
            self.lang,
            "One way that the board may stand before line {line}:",
            "Una de las formas en que puede estar el tablero antes de la línea {line}:"
        )
    }

    /// Which marble is the first, and which the last.
    pub(crate) fn race_order(self, position: &Position, seat: Seat) -> String {
        let lang = self.lang;
        let rules = &self.header.rules;
        let mover = rules.mover(position, seat);
        let marble = |hole: u8| {
            let rank = Word::Ordinal(mover.ordinal(seat, Place::Track(hole))?).text(lang);
            let steps = count(lang, rules.board.steps_to_gate(seat, hole), Noun::Step);
            let hole = self.hole(Place::Track(hole));
            Some(tr!(
                lang,
                "{rank} on {hole}, {steps} from the gate",
                "{rank} en {hole}, a {steps} de la entrada"
            ))
        };
        let marbles: Vec<String> = mover.race_order(seat).into_iter().filter_map(marble).collect();
        if marbles.is_empty() {
            return String::new();
        }
        format!("{}: {}.", self.subject(seat), marbles.join("; "))
    }

    pub(crate) fn which_reading(self, open: &OpenLine) -> String {
        let line = open.line;
        let text = clip_line(&open.text);
        tr!(
            self.lang,
            "Line {line} says `{text}`. Which was it?",
            "La línea {line} dice `{text}`. ¿Cuál fue?"
        )
    }

    pub(crate) fn which_edit(self, choices: usize) -> String {
        if choices == 1 {
            return tr!(
                self.lang,
                "This edit fits the log. Is it what happened?",
                "Este cambio cuadra con el registro. ¿Así fue?"
            );
        }
        tr!(
            self.lang,
            "Each of these edits fits the log. Which is what happened?",
            "Cualquiera de estos cambios cuadra con el registro. ¿Qué fue lo que pasó?"
        )
    }
}
