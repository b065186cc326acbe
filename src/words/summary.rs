//! A turn, and a game's result, as a player would tell them.

use super::Voice;
use super::grammar::{MOST_LISTED_CARDS, Noun, a_card, all_of, count};
use crate::notation::Kind;
use crate::replay::{Frame, Outcome};
use crate::rules::{Breach, Card, Forfeit, Move, Place, Play, Rank, Seat, Step, Table};

impl Voice<'_> {
    pub(crate) fn turn(self, frame: &Frame) -> String {
        let lang = self.lang;
        let seat = frame.turn.seat;
        let subject = self.subject(seat);
        let deed = match frame.turn.play {
            Play::Move(card, legal) => self.deed(seat, card.rank, legal),
            Play::Fold => self.fold(frame),
            Play::Unseen(card) => self.unseen_play(card),
        };
        let mut text = format!("{subject} {deed}.");
        if let Some(fault) = frame.waived().and_then(|breach| self.irregularity(breach)) {
            text += &tr!(
                lang,
                " {fault}, but the table lets it stand.",
                " {fault}, pero la mesa lo da por bueno."
            );
        }
        if frame.ends_deal_by_passing() {
            text += lang.pick(
                " Nobody with cards can move, so the deal ends.",
                " Como nadie puede mover, termina el reparto.",
            );
        }
        if frame.corrected {
            text +=
                lang.pick(" The position is then corrected.", " Después se corrige la posición.");
        }
        if let Some(who) = frame.after.winner().map(|winner| self.who(winner)) {
            text += &tr!(
                lang,
                " With all four marbles home, {who} wins!",
                " ¡Con las cuatro canicas en casa, gana {who}!"
            );
        }
        text
    }

    /// It names no card, since it is also told to those who may not see the hand.
    fn irregularity(self, breach: Breach) -> Option<String> {
        let lang = self.lang;
        Some(match breach {
            Breach::OutOfTurn { to_move } => {
                let whose = self.whose(to_move);
                tr!(lang, "It was {whose} turn", "Era el turno {whose}")
            }
            Breach::NotInHand(_) => {
                tr!(lang, "The hand had no such card", "Esa carta no estaba en la mano")
            }
            Breach::FifthOfRank(_) | Breach::CardTwice(_) => {
                tr!(lang, "The deck had no such card left", "Esa carta ya no estaba en la baraja")
            }
            Breach::FoldSize { .. } | Breach::DiscardSize { written: 1.. } => {
                tr!(lang, "That is the wrong number of cards", "No es el número correcto de cartas")
            }
            Breach::MustMove(_) => tr!(lang, "There was a legal move", "Sí tenía jugada"),
            // A card that went unnamed is a gap in the log, and nothing that the table did.
            _ => return None,
        })
    }

    fn unseen_play(self, card: Option<Card>) -> String {
        let lang = self.lang;
        let card = match card {
            Some(card) => a_card(lang, card.rank),
            None => tr!(lang, "a card", "una carta"),
        };
        tr!(
            lang,
            "plays {card}, but nobody wrote down the move",
            "juega {card}, pero nadie anotó la jugada"
        )
    }

    fn fold(self, frame: &Frame) -> String {
        let lang = self.lang;
        let seat = frame.turn.seat;
        let hand = frame.before.hand(seat);
        let forfeit = frame.before.forfeit(seat);
        let is_whole_hand = frame.shown.is_empty() && forfeit != Forfeit::OneCard;
        let cards = if is_whole_hand { hand.cards() } else { frame.shown.clone() };
        let thrown = match cards.len() {
            1..=MOST_LISTED_CARDS => all_of(lang, cards.iter().map(ToString::to_string)),
            0 if forfeit == Forfeit::OneCard => count(lang, 1, Noun::Card),
            0 if hand.is_empty() => tr!(lang, "the hand", "la mano"),
            0 => count(lang, hand.len(), Noun::Card),
            many => count(lang, many, Noun::Card),
        };
        let why = match frame.before.position().in_play(seat).next() {
            None => {
                lang.pick("has no ace or king to come out with", "no tiene as ni rey para salir")
            }
            Some(_) => lang.pick("has no legal move", "no tiene jugada"),
        };
        let wait = if frame.after.waits_for_round(seat) && frame.after.hand(seat).is_empty() {
            lang.pick("; the next cards come with the next round", "; espera a la siguiente ronda")
        } else {
            ""
        };
        // The player of an irregular fold may well have had a move.
        let is_irregular = frame.waived().is_some();
        match forfeit {
            Forfeit::Nothing if is_irregular => tr!(lang, "passes", "pasa"),
            _ if is_irregular && hand.is_empty() && cards.is_empty() => {
                tr!(lang, "folds", "descarta")
            }
            _ if is_irregular => tr!(lang, "throws in {thrown}{wait}", "descarta {thrown}{wait}"),
            Forfeit::WholeHand => {
                tr!(lang, "{why}, and folds {thrown}{wait}", "{why} y descarta {thrown}{wait}")
            }
            Forfeit::OneCard => {
                tr!(lang, "{why}, and throws in {thrown}{wait}", "{why} y descarta {thrown}{wait}")
            }
            Forfeit::Nothing if frame.ends_deal_by_passing() => {
                tr!(lang, "{why}, and passes", "{why} y pasa")
            }
            Forfeit::Nothing => {
                tr!(lang, "{why}, and passes, keeping {thrown}", "{why}, pasa y conserva {thrown}")
            }
        }
    }

    pub(crate) fn deed(self, seat: Seat, rank: Rank, legal: Move) -> String {
        let lang = self.lang;
        let card = a_card(lang, rank);
        match legal {
            Move::Out(step) => {
                let start = self.hole(step.to);
                let capture = self.capture(seat, step);
                tr!(
                    lang,
                    "plays {card} and brings a marble out onto {start}{capture}",
                    "juega {card} y saca una canica a {start}{capture}"
                )
            }
            Move::Forward(step) => {
                let way = self.way(seat, step);
                let capture = self.capture(seat, step);
                tr!(
                    lang,
                    "plays {card} and moves {way}{capture}",
                    "juega {card} y avanza {way}{capture}"
                )
            }
            Move::Back(step) => {
                let from = self.hole(step.from);
                let to = self.hole(step.to);
                let capture = self.capture(seat, step);
                if self.header.rules.is_special_play(seat, legal) {
                    tr!(
                        lang,
                        "makes the special play: back 4 from the start, {from}, to {to}{capture}",
                        "hace la jugada especial: retrocede 4 desde el arranque, {from}, hasta \
                         {to}{capture}"
                    )
                } else {
                    tr!(
                        lang,
                        "plays {card} and goes back from {from} to {to}{capture}",
                        "juega {card} y retrocede de {from} a {to}{capture}"
                    )
                }
            }
            Move::Split(first, second) => {
                let first = self.split_part(seat, first);
                let second = self.split_part(seat, second);
                tr!(
                    lang,
                    "splits {card}: {first}; then {second}",
                    "divide {card}: avanza {first}; luego, {second}"
                )
            }
            Move::Swap { own, other, with } => {
                let own = self.hole(own);
                let other = self.hole(other);
                let theirs = self.marble_of(with);
                tr!(
                    lang,
                    "plays {card} and swaps the marble on {own} with {theirs} on {other}",
                    "juega {card} y cambia su canica de {own} por {theirs} en {other}"
                )
            }
        }
    }

    fn split_part(self, seat: Seat, step: Step) -> String {
        let steps = count(self.lang, step.count, Noun::Step);
        let way = self.way(seat, step);
        let capture = self.capture(seat, step);
        format!("{steps} {way}{capture}")
    }

    fn way(self, seat: Seat, step: Step) -> String {
        let lang = self.lang;
        let from = self.hole(step.from);
        let to = self.hole(step.to);
        match (step.from, step.to) {
            (Place::Home(_), _) => {
                tr!(
                    lang,
                    "from {from} to {to} inside the home",
                    "de {from} a {to} dentro de la casa"
                )
            }
            (_, Place::Home(_)) => {
                tr!(lang, "from {from} into the home, to {to}", "de {from} hasta su casa, a {to}")
            }
            _ if self.header.rules.passes_gate(seat, step) => {
                tr!(
                    lang,
                    "from {from} to {to}, past the home for another lap",
                    "de {from} a {to}, pasando de largo por su casa"
                )
            }
            _ => tr!(lang, "from {from} to {to}", "de {from} a {to}"),
        }
    }

    fn capture(self, seat: Seat, step: Step) -> String {
        match step.captured {
            None => String::new(),
            Some(victim) if victim == seat => {
                tr!(
                    self.lang,
                    ", which sends one of their own marbles back to the bench",
                    ", donde se come una canica propia"
                )
            }
            Some(victim) => {
                let marble = self.marble_of(victim);
                tr!(
                    self.lang,
                    ", which sends {marble} back to the bench",
                    ", donde se come {marble}"
                )
            }
        }
    }

    pub(crate) fn title(self, number: u64) -> String {
        self.header.title.clone().unwrap_or_else(|| match self.header.kind {
            Kind::Game => tr!(self.lang, "Game {number}", "Partida {number}"),
            Kind::Study => tr!(self.lang, "Study {number}", "Ejemplo {number}"),
        })
    }

    /// The players, the date and the house rules, a line each.
    pub(crate) fn introduction(self) -> Vec<String> {
        let lang = self.lang;
        let header = self.header;
        let player = |seat| match header.name(seat) {
            Some(_) => self.subject(seat),
            None => self.colour(seat).to_owned(),
        };
        let players = all_of(lang, header.players.iter().map(player));
        let rules = all_of(lang, header.rules.house.iter().map(|rule| rule.name(lang)));
        let mut lines = vec![tr!(lang, "Players: {players}", "Juegan: {players}")];
        if let Some(date) = &header.date {
            lines.push(tr!(lang, "Date: {date}", "Fecha: {date}"));
        }
        if !rules.is_empty() {
            lines.push(tr!(lang, "House rules: {rules}", "Variantes de las reglas: {rules}"));
        }
        lines
    }

    pub(crate) fn moves_heading(self, seat: Seat, moves: usize) -> String {
        let lang = self.lang;
        let subject = self.subject(seat);
        match moves {
            0 => tr!(
                lang,
                "{subject} has no legal move with these cards.",
                "{subject} no tiene jugada con estas cartas."
            ),
            1 => tr!(lang, "{subject} has one legal move.", "{subject} tiene una sola jugada."),
            _ => tr!(
                lang,
                "{subject} has {moves} legal moves.",
                "{subject} tiene {moves} jugadas posibles."
            ),
        }
    }

    pub(crate) fn deal_heading(self, table: &Table) -> String {
        let round = table.round();
        let deal = table.deal_in_round();
        let dealer = table.dealer().map(|dealer| self.who(dealer)).unwrap_or_default();
        tr!(
            self.lang,
            "Round {round}, deal {deal}: {dealer} deals",
            "Ronda {round}, reparto {deal}: reparte {dealer}"
        )
    }

    pub(crate) fn result(self, outcome: &Outcome) -> String {
        let lang = self.lang;
        let turns = count(lang, outcome.turns, Noun::Turn);
        if let Some(line) = outcome.first_error_line {
            return tr!(
                lang,
                "The replay stops after {turns}: line {line} has an error.",
                "La repetición se detiene después de {turns}: hay un error en la línea {line}."
            );
        }
        let to_move = outcome.table.as_ref().and_then(Table::whose_turn);
        match (outcome.winner(), to_move) {
            (Some(winner), _) if outcome.is_winner_declared() => {
                let winner = self.subject(winner);
                match outcome.turns {
                    0 => tr!(
                        lang,
                        "{winner} wins. The turns were not written down.",
                        "{winner} gana. No se anotaron los turnos."
                    ),
                    _ => tr!(
                        lang,
                        "{winner} wins. The log stops after {turns}, before the end.",
                        "{winner} gana. El registro se corta después de {turns}, antes del final."
                    ),
                }
            }
            (Some(winner), _) => {
                let winner = self.subject(winner);
                tr!(lang, "{winner} wins after {turns}.", "{winner} gana después de {turns}.")
            }
            (None, Some(to_move)) => {
                let whose = self.whose(to_move);
                tr!(
                    lang,
                    "Unfinished after {turns}: it is {whose} turn.",
                    "Sin terminar después de {turns}: es el turno {whose}."
                )
            }
            (None, None) if self.header.kind == Kind::Study => {
                tr!(lang, "The study is valid: {turns}.", "El ejemplo es válido: {turns}.")
            }
            (None, None) => {
                tr!(lang, "Unfinished after {turns}.", "Sin terminar después de {turns}.")
            }
        }
    }
}
