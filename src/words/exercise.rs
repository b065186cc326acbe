//! What is said to a pupil about an exercise.

use super::grammar::{Noun, all_of, capitalised, count, the_card};
use super::said::{Said, said};
use super::{Coach, Voice};
use crate::evaluation::{Choice, Judgement, Reason, Task, Unsolved};
use crate::notation::Lang;
use crate::play::Tap;
use crate::rules::{Aim, Goal, Happening, Move, Play, Rank, Seat, Table};

phrases! { Phrase:
    Goal "Goal" "Reto"
    TapCard "Tap a card, and then a marble." "Toca una carta y luego una canica."
    Hint "Hint" "Pista"
    ShowAnswer "Show the answer" "Ver la respuesta"
    Again "Try it again" "Repetir"
    AnswerShown "Like this." "Así se hace."
    Solved "Well done!" "¡Muy bien!"
    GoOn "Good. Go on." "Vas bien. Sigue."
    NotYet "Not quite." "Casi."
    Forbidden "That is not allowed." "Eso no se vale."
}

pub(crate) fn hint(lang: Lang, rank: Rank) -> String {
    let card = the_card(lang, rank);
    tr!(lang, "Try {card}.", "Prueba con {card}.")
}

pub(crate) fn solution(lang: Lang, number: usize) -> String {
    tr!(lang, "Solution {number}", "Solución {number}")
}

pub(crate) fn more_solutions(lang: Lang, more: u64) -> String {
    match more {
        1 => tr!(lang, "There is one more solution.", "Hay otra solución."),
        _ => tr!(lang, "There are {more} more solutions.", "Hay otras {more} soluciones."),
    }
}

pub(crate) fn puzzle_title(lang: Lang, number: usize) -> String {
    tr!(lang, "Puzzle {number}", "Reto {number}")
}

pub(crate) fn puzzles_heading(lang: Lang) -> &'static str {
    lang.pick("Find the best move", "Encuentra la mejor jugada")
}

/// A comment that says where a puzzle comes from.
pub(crate) fn puzzle_source(lang: Lang, file: &str, game: u64, turn: usize) -> String {
    tr!(lang, "{file}, game {game}, turn {turn}", "{file}, partida {game}, turno {turn}")
}

pub(crate) fn puzzles_found(lang: Lang, found: usize, wanted: usize) -> String {
    tr!(lang, "Puzzles found: {found} of {wanted}.", "Retos encontrados: {found} de {wanted}.")
}

fn order(lang: Lang, aim: Aim) -> &'static str {
    match aim {
        Aim::Takes => lang.pick("capture a marble", "cómete una canica"),
        Aim::Home => lang.pick("take a marble home", "mete una canica a tu casa"),
        Aim::Out => lang.pick("bring a marble out", "saca una canica"),
        Aim::At(_) => {
            lang.pick("leave a marble on the marked hole", "deja una canica en el espacio marcado")
        }
        Aim::Best => lang.pick("find the best move", "encuentra la mejor jugada"),
    }
}

fn miss(lang: Lang, aim: Aim) -> &'static str {
    match aim {
        Aim::Takes => lang.pick("But you capture nothing.", "Pero no te comes ninguna canica."),
        Aim::Home => lang.pick("But no marble goes home.", "Pero ninguna canica entra a tu casa."),
        Aim::Out => lang.pick("But no marble comes out.", "Pero no sacas ninguna canica."),
        Aim::At(_) => lang.pick(
            "But no marble of yours is on the marked hole.",
            "Pero no quedas en el espacio marcado.",
        ),
        Aim::Best => lang.pick("But there is a better move.", "Pero hay una jugada mejor."),
    }
}

fn within(lang: Lang, cards: u8) -> String {
    match cards {
        1 => tr!(lang, "with one card", "con una sola carta"),
        _ => tr!(lang, "with {cards} cards at most", "con {cards} cartas como máximo"),
    }
}

impl Voice<'_> {
    /// Who the pupil is, and what they must do.
    pub(crate) fn task(self, task: &Task) -> String {
        let lang = self.lang;
        let mut goals = task.goals.clone();
        goals.sort_by_key(|goal| goal.cards);
        goals.dedup();
        let is_plain = goals.len() == 1 && goals[0].cards == 1;
        let group = |alike: &[Goal]| {
            let orders = all_of(lang, alike.iter().map(|goal| order(lang, goal.aim)));
            if is_plain { orders } else { format!("{orders}, {}", within(lang, alike[0].cards)) }
        };
        let groups: Vec<String> =
            goals.chunk_by(|one, other| one.cards == other.cards).map(group).collect();
        let orders = capitalised(&groups.join("; "));
        let colour = self.colour(task.seat);
        tr!(lang, "You play {colour}. {orders}.", "Juegas con el {colour}. {orders}.")
    }

    /// A tap's badge and its button, which do not give away a capture.
    pub(crate) fn plain_tap(self, table: &Table, seat: Seat, tap: Tap) -> (String, String) {
        let lang = self.lang;
        let Tap::Landing(legal) = tap else {
            return (String::new(), self.tap_button(table, seat, tap));
        };
        let count = legal.steps().map(|step| step.count).sum::<u8>();
        match legal {
            Move::Back(_) => (format!("−{count}"), tr!(lang, "back", "atrás")),
            Move::Forward(step) if step.to.is_home() => {
                (count.to_string(), tr!(lang, "home", "a casa"))
            }
            _ => (count.to_string(), tr!(lang, "forward", "adelante")),
        }
    }

    pub(super) fn no_solution(
        self,
        seat: Seat,
        goal: Goal,
        why: Unsolved,
        has_others: bool,
    ) -> Said {
        let lang = self.lang;
        let who = self.who(seat);
        let cards = within(lang, goal.cards);
        let facts = match why {
            Unsolved::NoHand => tr!(
                lang,
                "{who} has no cards; put a `hand` line above it",
                "{who} no tiene cartas; pon antes una línea `mano`"
            ),
            Unsolved::NoClearBest => tr!(
                lang,
                "no move is clearly better than all the others",
                "ninguna jugada es claramente mejor que todas las demás"
            ),
            _ if has_others => tr!(
                lang,
                "with this hand, {who} cannot meet this goal as well as those above it",
                "con esta mano, {who} no puede cumplir este reto junto con los anteriores"
            ),
            _ if goal.aim == Aim::Best => tr!(lang, "{who} has no move", "{who} no tiene jugada"),
            _ => tr!(
                lang,
                "with this hand, {who} cannot do it {cards}",
                "con esta mano, {who} no puede lograrlo {cards}"
            ),
        };
        said(lang.pick("this exercise has no solution", "este ejercicio no tiene solución"), facts)
    }
}

impl Coach<'_> {
    fn your_deed(self, happening: Happening) -> Option<String> {
        let lang = self.voice.lang;
        Some(match happening {
            Happening::Out { .. } => tr!(lang, "bring a marble out", "sacas una canica"),
            Happening::Move { steps, .. } => {
                let length = count(lang, steps.unsigned_abs(), Noun::Step);
                if steps < 0 {
                    tr!(lang, "go back {length}", "retrocedes {length}")
                } else {
                    tr!(lang, "go {length}", "avanzas {length}")
                }
            }
            Happening::Home { .. } => tr!(lang, "enter your home", "entras a tu casa"),
            Happening::Swap { with, .. } => {
                let marble = self.voice.marble_of(with);
                tr!(lang, "swap with {marble}", "cambias tu canica por {marble}")
            }
            Happening::Capture { victim, .. } => {
                let marble = self.voice.marble_of(victim);
                tr!(lang, "capture {marble}", "te comes {marble}")
            }
            Happening::Fold | Happening::Win(_) => return None,
        })
    }

    /// What a pupil's move does, and how that falls short.
    pub(crate) fn attempt(self, choice: Choice, judgement: Judgement) -> String {
        let lang = self.voice.lang;
        let happenings = Play::Move(choice.rank.into(), choice.legal).happenings(None);
        let mut deeds: Vec<String> =
            happenings.into_iter().filter_map(|done| self.your_deed(done)).collect();
        let rules = &self.voice.header.rules;
        if choice.legal.steps().any(|step| rules.passes_gate(self.mover.seat, step)) {
            deeds.push(tr!(lang, "pass your home", "te pasas de tu casa"));
        }
        let (card, deeds) = (the_card(lang, choice.rank), all_of(lang, deeds));
        let told = tr!(lang, "With {card} you {deeds}.", "Con {card} {deeds}.");
        let shortfall = match judgement {
            Judgement::Solves | Judgement::LeadsOn(_) => return told,
            Judgement::Misses(aim) => miss(lang, aim),
            Judgement::LeadsNowhere => lang.pick(
                "From there, your other cards cannot do it.",
                "Desde ahí ya no lo logras con tus otras cartas.",
            ),
        };
        format!("{told} {shortfall}")
    }

    pub(crate) fn not_best(self, reason: &Reason) -> String {
        let fault = self.in_table_words().reason(reason);
        tr!(self.voice.lang, "That move {fault}.", "Esa jugada {fault}.")
    }

    pub(crate) fn runner_up(self, choice: Choice, reason: &Reason) -> String {
        let other = self.card_and_move(choice);
        let fault = self.in_table_words().reason(reason);
        tr!(
            self.voice.lang,
            "By contrast, playing {other}, {fault}.",
            "En cambio, jugar {other} {fault}."
        )
    }

    pub(crate) fn solution_step(self, choice: Choice, is_first: bool) -> String {
        let lang = self.voice.lang;
        let play = self.card_and_move(choice);
        if is_first {
            tr!(lang, "Play {play}.", "Juega {play}.")
        } else {
            tr!(lang, "Then {play}.", "Luego, {play}.")
        }
    }
}
