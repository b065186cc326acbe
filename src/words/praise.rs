//! What a player did well.

use super::grammar::{Noun, count};
use super::{Coach, Voice};
use crate::analysis::{Achievement, PlayerReview};
use crate::evaluation::Choice;
use crate::notation::Lang;
use crate::replay::Frame;
use crate::rules::Seat;

pub(crate) fn heading(lang: Lang) -> &'static str {
    lang.pick("What each player did well", "Lo que hizo bien cada quien")
}

pub(crate) fn best_moves(lang: Lang, totals: &PlayerReview) -> String {
    let PlayerReview { best_moves, choices, .. } = totals;
    if *choices == 1 {
        return tr!(
            lang,
            "Had one choice to make, and chose the best move.",
            "Tuvo una sola decisión, y eligió la mejor jugada."
        );
    }
    tr!(
        lang,
        "Chose the best move in {best_moves} of {choices} choices.",
        "Eligió la mejor jugada en {best_moves} de {choices} decisiones."
    )
}

pub(crate) fn no_mistake(lang: Lang) -> &'static str {
    lang.pick("The analysis finds no mistake.", "El análisis no le encuentra ningún error.")
}

pub(crate) fn took_part(lang: Lang, turns: usize) -> String {
    let turns = count(lang, turns, Noun::Turn);
    tr!(lang, "Played {turns}, which is a start.", "Jugó {turns}: por algo se empieza.")
}

impl Voice<'_> {
    /// `Turn 141: Marta swaps with the jack and saves 62 steps.`
    pub(crate) fn achievement(self, frame: &Frame, achievement: Achievement) -> String {
        let lang = self.lang;
        let what = match achievement {
            Achievement::Stops(rival) => self.stops(rival),
            Achievement::Swaps(steps) => tr!(
                lang,
                "swaps with the jack and saves {steps} steps",
                "cambia con la jota y se ahorra {steps} pasos"
            ),
            Achievement::Captures(victim, steps) => {
                let marble = self.marble_of(victim);
                let steps = count(lang, steps, Noun::Step);
                tr!(
                    lang,
                    "captures {marble}, which loses {steps}",
                    "se come {marble}, que pierde {steps}"
                )
            }
            Achievement::SpecialPlay => tr!(
                lang,
                "makes the special play and saves a lap",
                "hace la jugada especial y se ahorra una vuelta"
            ),
            Achievement::GoesHome => tr!(lang, "takes a marble home", "mete una canica a su casa"),
            Achievement::Wins => {
                tr!(lang, "takes the last marble home and wins", "mete su última canica y gana")
            }
        };
        self.on_turn(frame, &what)
    }

    pub(super) fn stops(self, rival: Seat) -> String {
        let whom = self.whom(rival);
        tr!(
            self.lang,
            "stops {whom}, who was one card from winning",
            "frena {whom}, que estaba a una carta de ganar"
        )
    }

    fn on_turn(self, frame: &Frame, what: &str) -> String {
        let number = self.header.turn_number(frame.turn.number);
        let who = self.who(frame.turn.seat);
        tr!(self.lang, "Turn {number}: {who} {what}.", "Turno {number}: {who} {what}.")
    }
}

impl Coach<'_> {
    pub(crate) fn found_best(self, frame: &Frame, played: Choice) -> String {
        let played = self.card_and_move(played);
        let what = tr!(
            self.voice.lang,
            "finds the best move by playing {played}",
            "encuentra la mejor jugada, que es usar {played}"
        );
        self.voice.on_turn(frame, &what)
    }
}
