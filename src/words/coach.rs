//! Speaks to one player about the moves of one position. To somebody whose log has no hole numbers,
//! it names a marble as they do: "the first", "Luis's last".

use super::Voice;
use super::grammar::{Noun, count};
use crate::notation::Word;
use crate::replay::{Frame, Game};
use crate::rules::{Move, Mover, Place, Rank, Seat, Step, Table};

#[derive(Clone, Copy)]
pub(crate) struct Coach<'a> {
    pub voice: Voice<'a>,
    pub(super) mover: Mover<'a>,
    pub names_holes: bool,
}

impl<'a> Coach<'a> {
    pub(crate) fn new(voice: Voice<'a>, game: &Game, table: &'a Table, seat: Seat) -> Self {
        Self { voice, mover: table.mover(seat), names_holes: game.names_holes }
    }

    pub(crate) fn of_turn(voice: Voice<'a>, game: &Game, frame: &'a Frame) -> Self {
        Self::new(voice, game, &frame.before, frame.turn.seat)
    }

    /// The same coach, naming marbles as people at a table do, whatever the log does.
    pub(crate) fn in_table_words(self) -> Self {
        Self { names_holes: false, ..self }
    }

    /// A card and its move, as this log would have them.
    pub(crate) fn written(self, rank: Rank, legal: Move) -> String {
        if self.names_holes {
            return self.voice.written(rank, &legal.into());
        }
        let voice = self.voice;
        let name = |seat| voice.name(seat).unwrap_or_else(|| voice.colour(seat).to_owned());
        let mut text = format!("{} ", rank.symbol());
        voice.spelling().push_intent_naming(
            &mut text,
            rank,
            &self.mover.briefly(rank, legal),
            name,
        );
        text.trim_end().to_owned()
    }

    /// None for a player's only marble on the track.
    fn ordinal(self, seat: Seat, place: Place) -> Option<&'static str> {
        let ordinal = self.mover.ordinal(seat, place)?;
        let is_one_of_several = self.mover.race_order(seat).len() > 1;
        is_one_of_several.then(|| Word::Ordinal(ordinal).text(self.voice.lang))
    }

    /// One of the player's own marbles.
    pub(super) fn marble(self, place: Place) -> String {
        let lang = self.voice.lang;
        let hole = self.voice.hole(place);
        match (place, self.ordinal(self.mover.seat, place)) {
            (Place::Bench, _) => tr!(lang, "the new marble", "la canica que sale"),
            _ if self.names_holes => tr!(lang, "the marble on {hole}", "la canica de {hole}"),
            (Place::Home(depth), _) => tr!(
                lang,
                "the marble on hole {depth} of the home",
                "la canica del espacio {depth} de la casa"
            ),
            (_, Some(ordinal)) => tr!(lang, "the {ordinal} marble", "la {ordinal} canica"),
            (_, None) => tr!(lang, "the marble on the track", "la canica de la pista"),
        }
    }

    pub(super) fn rivals_marble(self, rival: Seat, place: Place) -> String {
        let lang = self.voice.lang;
        let marble = self.voice.marble_of(rival);
        let whose = self.voice.whose(rival);
        let hole = self.voice.hole(place);
        match self.ordinal(rival, place) {
            _ if self.names_holes => tr!(lang, "{marble} on {hole}", "{marble} en {hole}"),
            Some(ordinal) => tr!(lang, "{whose} {ordinal} marble", "la {ordinal} canica {whose}"),
            None => marble,
        }
    }

    /// A move as advice: "bring a marble out".
    pub(crate) fn advice(self, legal: Move) -> String {
        let lang = self.voice.lang;
        match legal {
            Move::Out(step) => {
                tr!(lang, "bring a marble out", "sacar una canica") + &self.capture(step)
            }
            Move::Forward(step) => self.advance(step, self.marble(step.from)),
            Move::Back(step) => {
                let marble = self.marble(step.from);
                let steps = count(lang, step.count, Noun::Step);
                tr!(lang, "go back {steps} with {marble}", "retroceder {steps} con {marble}")
                    + &self.capture(step)
            }
            Move::Split(first, second) => {
                let same = tr!(lang, "the same marble", "la misma canica");
                let next = if second.from == first.to { same } else { self.marble(second.from) };
                let first = self.advance(first, self.marble(first.from));
                let second = self.advance(second, next);
                tr!(lang, "{first}, then {second}", "{first}, y luego {second}")
            }
            Move::Swap { own, other, with } => {
                let own = self.marble(own);
                let other = self.rivals_marble(with, other);
                tr!(lang, "swap {own} with {other}", "cambiar {own} por {other}")
            }
        }
    }

    fn advance(self, step: Step, marble: String) -> String {
        let lang = self.voice.lang;
        let steps = count(lang, step.count, Noun::Step);
        if step.enters_home() {
            let home = self.home_to(step.to);
            return tr!(lang, "take {marble} {home}", "meter {marble} {home}");
        }
        tr!(lang, "go {steps} with {marble}", "avanzar {steps} con {marble}") + &self.capture(step)
    }

    /// To follow "take a marble".
    pub(super) fn home_to(self, hole: Place) -> String {
        let lang = self.voice.lang;
        if !self.names_holes {
            return tr!(lang, "home", "a la casa");
        }
        let hole = self.voice.hole(hole);
        tr!(lang, "home to {hole}", "a {hole}")
    }

    fn capture(self, step: Step) -> String {
        let Some(victim) = step.captured else { return String::new() };
        let marble = self.rivals_marble(victim, step.to);
        tr!(self.voice.lang, " and capture {marble}", " y comerse {marble}")
    }
}
