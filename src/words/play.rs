//! What is said at a table, on the page and in the terminal.

use super::Voice;
use super::analysis::{grade, two_chances};
use super::grammar::{a_card, all_of, capitalised, the_card};
use super::page::Label;
use crate::analysis::{Bot, Mistake};
use crate::notation::{Lang, Word};
use crate::play::{Branch, Tap};
use crate::replay::Frame;
use crate::rules::{Card, Forfeit, Happening, Move, Place, Play, Rank, Seat, Table};

pub(crate) fn bot_strength(lang: Lang, bot: Bot) -> &'static str {
    match bot {
        Bot::Random => lang.pick("Easy bot", "Bot fácil"),
        Bot::Greedy => lang.pick("Medium bot", "Bot intermedio"),
        Bot::Best => lang.pick("Hard bot", "Bot difícil"),
    }
}

pub(crate) fn not_saved(lang: Lang, why: &str) -> String {
    tr!(
        lang,
        "It was not saved, and does not count: {why}",
        "No se guardó, así que no cuenta: {why}"
    )
}

pub(crate) fn broken_line(lang: Lang, file: &str, line: u64, why: &str) -> String {
    tr!(
        lang,
        "{file} has been edited, and now has an error on line {line}: {why}. Correct it, and the game goes on.",
        "Se editó {file} y ahora tiene un error en la línea {line}: {why}. Corrígelo y la partida sigue."
    )
}

pub(crate) fn saved_in(lang: Lang, file: &str) -> String {
    tr!(lang, "Every turn is saved in {file}.", "Cada turno se guarda en {file}.")
}

pub(crate) fn tap_prompt(next: &[Branch], is_after_landing: bool) -> Option<Label> {
    let goes_on = next.iter().any(|branch| !branch.next.is_empty());
    Some(match next.last()?.tap {
        Tap::Marble(_) if is_after_landing => Label::TapRest,
        Tap::Marble(_) => Label::TapMarble,
        Tap::Partner(..) => Label::TapPartner,
        Tap::Discard => Label::TapDiscard,
        Tap::Landing(_) if goes_on => Label::TapFirstPart,
        Tap::Landing(_) => Label::TapLanding,
    })
}

impl Voice<'_> {
    pub(crate) fn ask_card_played(self, seat: Seat) -> String {
        let who = self.who(seat);
        tr!(self.lang, "What did {who} play?", "¿Qué jugó {who}?")
    }

    pub(crate) fn turn_of(self, seat: Seat) -> String {
        let whose = self.whose(seat);
        tr!(self.lang, "It is {whose} turn.", "Es el turno {whose}.")
    }

    /// At a real table, a new deal is the best moment to notice that the page has drifted.
    pub(crate) fn new_deal(self, dealer: Seat, asks_to_check: bool) -> String {
        let who = self.who(dealer);
        let check = self.lang.pick(" Does the table agree?", " ¿Coincide con la mesa?");
        let check = if asks_to_check { check } else { "" };
        tr!(self.lang, "New cards: {who} deals.{check}", "Cartas nuevas: reparte {who}.{check}")
    }

    fn outcome_briefly(self, happening: Happening) -> Option<String> {
        let lang = self.lang;
        Some(match happening {
            Happening::Out { .. } => tr!(lang, "brought a marble out", "sacó una canica"),
            Happening::Move { steps: ..0, .. } => tr!(lang, "went back", "retrocedió"),
            Happening::Home { .. } => tr!(lang, "took a marble home", "metió una canica a su casa"),
            Happening::Swap { with, .. } => {
                let marble = self.marble_of(with);
                tr!(lang, "swapped with {marble}", "cambió su canica por {marble}")
            }
            Happening::Capture { victim, .. } => {
                let marble = self.marble_of(victim);
                tr!(lang, "captured {marble}", "se comió {marble}")
            }
            Happening::Move { .. } | Happening::Fold | Happening::Win(_) => return None,
        })
    }

    /// A turn in a few words, with no hole's name and no card that was thrown in.
    pub(crate) fn turn_briefly(self, frame: &Frame) -> String {
        let lang = self.lang;
        let play = frame.turn.play;
        let card =
            play.card().map_or(tr!(lang, "a card", "una carta"), |card| a_card(lang, card.rank));
        let first = match play {
            Play::Fold if frame.is_pass() => tr!(lang, "passed", "pasó"),
            Play::Fold => tr!(lang, "folded", "descartó"),
            Play::Move(_, Move::Split(..)) => tr!(lang, "split {card}", "dividió {card}"),
            Play::Move(..) | Play::Unseen(_) => tr!(lang, "played {card}", "jugó {card}"),
        };
        let rest = play.happenings(None).into_iter().filter_map(|done| self.outcome_briefly(done));
        let deeds = all_of(lang, [first].into_iter().chain(rest));
        format!("{} {deeds}.", capitalised(&self.who(frame.turn.seat)))
    }

    /// Each is a capture or a swap, with who made it.
    pub(crate) fn since_your_turn(self, harms: &[(Seat, Happening)]) -> String {
        let lang = self.lang;
        let told = harms.iter().map(|&(seat, harm)| {
            let who = self.who(seat);
            match harm {
                Happening::Swap { .. } => {
                    tr!(lang, "{who} swapped a marble of yours", "{who} te cambió una canica")
                }
                _ => tr!(lang, "{who} captured a marble of yours", "{who} te comió una canica"),
            }
        });
        let told = all_of(lang, told);
        tr!(lang, "Since your turn, {told}.", "Desde tu último turno, {told}.")
    }

    /// `count` is the turn's place in the game, from 1.
    pub(crate) fn turn_in_question(self, count: u32, seat: Seat, card: Option<Card>) -> String {
        let (lang, who) = (self.lang, self.who(seat));
        match card.map(|card| a_card(lang, card.rank)) {
            Some(card) => {
                tr!(lang, "Turn {count}: {who} played {card}.", "Turno {count}: {who} jugó {card}.")
            }
            None => {
                let whose = self.whose(seat);
                tr!(lang, "Turn {count}, {whose}.", "Turno {count}, {whose}.")
            }
        }
    }

    pub(crate) fn line_in_question(self, turns: u32) -> String {
        tr!(
            self.lang,
            "What was noted after turn {turns} does not fit.",
            "Lo que se anotó después del turno {turns} no cuadra."
        )
    }

    pub(crate) fn was_played_by(self, seat: Seat) -> String {
        let who = self.who(seat);
        tr!(self.lang, "It was {who}", "Fue {who}")
    }

    pub(crate) fn turn_is_missing(self, seat: Seat) -> String {
        let whose = self.whose(seat);
        capitalised(&tr!(self.lang, "{whose} turn is missing", "Falta el turno {whose}"))
    }

    /// `forfeit` is what the person must give up, if no card has a move.
    pub(crate) fn invitation(self, seat: Seat, forfeit: Option<Forfeit>) -> String {
        let who = self.label(seat);
        match forfeit {
            None => tr!(
                self.lang,
                "{who}, it is your turn. Tap a card.",
                "{who}, te toca. Elige una carta."
            ),
            Some(Forfeit::OneCard) => tr!(
                self.lang,
                "{who}, you have no move. Tap the card to throw in.",
                "{who}, no tienes jugada. Toca la carta que vas a descartar."
            ),
            Some(_) => tr!(
                self.lang,
                "{who}, none of your cards has a move.",
                "{who}, no tienes jugada con ninguna carta."
            ),
        }
    }

    pub(crate) fn uncover(self, seat: Seat) -> String {
        let who = self.label(seat);
        tr!(self.lang, "{who}: tap to see your cards", "{who}: toca para ver tus cartas")
    }

    pub(crate) fn uncover_advice(self, seat: Seat) -> String {
        let who = self.label(seat);
        tr!(
            self.lang,
            "{who}: tap to see the coach's advice, which names your cards",
            "{who}: toca para ver el consejo del entrenador, que menciona tus cartas"
        )
    }

    pub(crate) fn reproach(self, mistake: &Mistake, reason: &str) -> String {
        let how_bad = capitalised(grade(self.lang, mistake.grade));
        let chances = two_chances(self.lang, mistake);
        tr!(
            self.lang,
            "{how_bad}: it {reason}. You have {chances}.",
            "{how_bad}: {reason}. Te quedas con {chances}."
        )
    }

    pub(crate) fn fold_button(self, forfeit: Forfeit) -> &'static str {
        match forfeit {
            Forfeit::Nothing => self.lang.pick("Pass", "Pasar"),
            Forfeit::WholeHand | Forfeit::OneCard => self.lang.pick("Fold", "Descartar"),
        }
    }

    /// A marble in a word: which in the race, or where off the track.
    fn marble_button(self, table: &Table, seat: Seat, place: Place) -> String {
        let lang = self.lang;
        let mover = table.mover(seat);
        let is_alone = mover.race_order(seat).len() == 1;
        match (place, mover.ordinal(seat, place)) {
            (Place::Bench, _) => Label::Bench.text(lang).to_owned(),
            _ if !table.position().has(seat, place) => tr!(lang, "the same", "la misma"),
            (Place::Track(_), Some(ordinal)) if !is_alone => {
                Word::Ordinal(ordinal).text(lang).to_owned()
            }
            (Place::Track(_), _) => tr!(lang, "on the track", "en la pista"),
            (Place::Home(_), _) => tr!(lang, "at home", "en casa"),
        }
    }

    pub(crate) fn tap_button(self, table: &Table, seat: Seat, tap: Tap) -> String {
        let lang = self.lang;
        let word = match tap {
            Tap::Marble(place) => return self.marble_button(table, seat, place),
            Tap::Partner(rival, place) => {
                return format!(
                    "{}, {}",
                    self.label(rival),
                    self.marble_button(table, rival, place)
                );
            }
            Tap::Discard => self.fold_button(Forfeit::OneCard),
            Tap::Landing(Move::Out(_)) => lang.pick("come out", "salir"),
            Tap::Landing(Move::Back(_)) => lang.pick("back", "atrás"),
            Tap::Landing(Move::Forward(step)) if step.captured.is_some() => {
                lang.pick("capture", "comer")
            }
            Tap::Landing(Move::Forward(step)) if step.enters_home() => lang.pick("home", "a casa"),
            Tap::Landing(_) => lang.pick("forward", "avanzar"),
        };
        word.to_owned()
    }

    pub(crate) fn advised(self, rank: Rank, advice: &str) -> String {
        let card = the_card(self.lang, rank);
        tr!(
            self.lang,
            "The coach would play {card}: {advice}.",
            "El entrenador jugaría {card}: {advice}."
        )
    }
}
