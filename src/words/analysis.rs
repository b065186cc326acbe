//! The words of an analysis and of statistics.

use super::Voice;
use super::grammar::{Noun, count, the_card};
use crate::analysis::{Approach, Event, Grade, Reason, Stats, Threat, Verdict};
use crate::notation::Lang;
use crate::rules::{Place, Seat};

pub(crate) fn grade(lang: Lang, grade: Grade) -> &'static str {
    match grade {
        Grade::Doubtful => lang.pick("doubtful", "dudosa"),
        Grade::Mistake => lang.pick("mistake", "error"),
        Grade::Blunder => lang.pick("blunder", "error grave"),
    }
}

/// The signs that are usual in notes to a game.
pub(crate) fn grade_sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Doubtful => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

pub(crate) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

/// A point is one hundredth of a win.
fn points(share: f32) -> String {
    format!("{:.1}", share * 100.0)
}

impl Voice<'_> {
    /// What a move does wrong, to follow "it".
    pub(crate) fn reason(self, reason: Reason) -> String {
        let lang = self.lang;
        match reason {
            Reason::MissesWin => tr!(
                lang,
                "misses a move that wins at once",
                "deja pasar una jugada que gana de inmediato"
            ),
            Reason::PassesHome(from) => {
                let from = self.hole(from);
                tr!(
                    lang,
                    "sends the marble on {from} past its home, for another lap",
                    "manda la canica de {from} a dar otra vuelta"
                )
            }
            Reason::MissesHome(hole) => {
                let hole = self.hole(hole);
                tr!(
                    lang,
                    "misses taking a marble home, to {hole}",
                    "deja pasar la oportunidad de meter una canica a {hole}"
                )
            }
            Reason::MissesSpecialPlay => tr!(
                lang,
                "misses the special play, which saves a lap",
                "deja pasar la jugada especial, que ahorra una vuelta"
            ),
            Reason::MissesCapture(victim, hole) => {
                let marble = self.marble_of(victim);
                let hole = self.hole(hole);
                tr!(
                    lang,
                    "misses capturing {marble} on {hole}",
                    "deja pasar la oportunidad de comerse {marble} en {hole}"
                )
            }
            Reason::BlocksHome(hole) => {
                let hole = self.hole(hole);
                tr!(
                    lang,
                    "stops on {hole}, in the way of the marbles still to come",
                    "se queda en {hole} y les estorba a las canicas que faltan"
                )
            }
            Reason::MissesSetUp(rank) => {
                let card = the_card(lang, rank);
                tr!(
                    lang,
                    "gives up going home next turn with {card}",
                    "pierde la opción de entrar a la casa en el próximo turno con {card}"
                )
            }
            Reason::MissesWayHome => tr!(
                lang,
                "gives up a way home with the cards in hand",
                "pierde la oportunidad de llegar a la casa con las cartas que tiene"
            ),
            Reason::KeepsHighCards => tr!(
                lang,
                "keeps cards that will push a marble past its home",
                "se queda con cartas que harán que una canica se pase de su casa"
            ),
            Reason::Exposes(threat) => self.threat(threat),
            Reason::StaysOnBench => tr!(
                lang,
                "spends an ace or king without bringing a marble out",
                "gasta un as o un rey sin sacar canica"
            ),
            Reason::LeavesHomeUntidy => tr!(
                lang,
                "misses making room in the home",
                "no aprovecha para hacer lugar en la casa"
            ),
            Reason::HelpsRival(rival) => {
                let marble = self.marble_of(rival);
                tr!(
                    lang,
                    "puts {marble} nearer its home than it need be",
                    "deja {marble} más cerca de su casa de lo necesario"
                )
            }
            Reason::GainsLess(steps) => {
                tr!(lang, "gains about {steps} steps less", "gana unos {steps} pasos menos")
            }
            Reason::SpendsCard(rank) => {
                let card = the_card(lang, rank);
                tr!(
                    lang,
                    "spends {card}, which was better kept",
                    "gasta {card}, que convenía guardar"
                )
            }
            Reason::WeakerPosition => tr!(
                lang,
                "leaves the marbles worse placed for the cards to come",
                "deja las canicas peor colocadas para las cartas que vienen"
            ),
        }
    }

    fn threat(self, threat: Threat) -> String {
        let lang = self.lang;
        let hole = self.hole(Place::Track(threat.hole));
        let who = self.who(threat.by);
        let whose = self.whose(threat.by);
        match threat.approach {
            Approach::Out => tr!(
                lang,
                "leaves a marble on {hole}, {whose} start",
                "deja una canica en {hole}, el arranque {whose}"
            ),
            Approach::Forward { steps } => {
                let distance = count(lang, steps, Noun::Step);
                tr!(
                    lang,
                    "leaves {hole} {distance} in front of {who}",
                    "deja una canica en {hole}, {distance} por delante {whose}"
                )
            }
            Approach::Back { steps } => {
                let distance = count(lang, steps, Noun::Step);
                tr!(
                    lang,
                    "leaves {hole} {distance} behind {who}",
                    "deja una canica en {hole}, {distance} por detrás {whose}"
                )
            }
        }
    }

    /// A move with no grade gets no sentence.
    pub(crate) fn verdict(self, verdict: &Verdict) -> Option<String> {
        let (how_bad, reason) = verdict.grade?;
        let how_bad = super::capitalised(grade(self.lang, how_bad));
        let reason = self.reason(reason);
        let best = self.written(verdict.best.rank, &verdict.best.legal.into());
        let loss = match verdict.margin {
            Some(margin) => format!("{} ± {}", points(verdict.loss), points(margin)),
            None => points(verdict.loss),
        };
        Some(tr!(
            self.lang,
            "{how_bad}, {loss} points lost: it {reason}. Better was {best}.",
            "{how_bad} (cuesta {loss} puntos): {reason}. Era mejor {best}."
        ))
    }

    pub(crate) fn swing(self, seat: Seat, before: f32, after: f32) -> String {
        let whose = self.whose(seat);
        let before = percent(before);
        let after = percent(after);
        super::capitalised(&tr!(
            self.lang,
            "{whose} chance goes from {before} to {after}.",
            "la probabilidad {whose} pasa de {before} a {after}."
        ))
    }

    pub(crate) fn blunder_key(self) -> &'static str {
        self.lang.pick(
            "The card with the tick is the better move; the one with the cross was played.",
            "La carta con palomita es la mejor jugada; la tachada es la que se hizo.",
        )
    }
}

pub(crate) struct ReviewHeadings {
    pub chances: &'static str,
    pub turn: &'static str,
    pub luck: &'static str,
    pub players: &'static str,
    pub columns: [&'static str; 8],
    pub turning_points: &'static str,
    pub key: &'static str,
}

pub(crate) fn review_headings(lang: Lang) -> ReviewHeadings {
    ReviewHeadings {
        chances: lang.pick("Win chances", "Probabilidad de ganar"),
        turn: lang.pick("turn", "turno"),
        luck: lang.pick("luck of the cards", "suerte con las cartas"),
        players: lang.pick("Players", "Jugadores"),
        columns: lang.pick(
            ["choices", "best", "doubtful", "mistakes", "blunders", "lost", "luck", "chance"],
            ["decisiones", "óptimas", "dudosas", "errores", "graves", "pérdida", "suerte", "prob."],
        ),
        turning_points: lang.pick("Turning points", "Momentos decisivos"),
        key: lang.pick(
            "Losses and luck are in points of win chance, added up over the game.",
            "La pérdida y la suerte son puntos de probabilidad de ganar, \
             sumados en toda la partida.",
        ),
    }
}

pub(crate) fn event(lang: Lang, event: Event) -> &'static str {
    match event {
        Event::Capture => lang.pick("captures", "canicas comidas"),
        Event::Fold => lang.pick("folds", "descartes"),
        Event::MissedHome => lang.pick("missed homes", "vueltas de más"),
        Event::SpecialPlay => lang.pick("special plays", "jugadas especiales"),
        Event::Split => lang.pick("split 7s", "sietes divididos"),
        Event::Swap => lang.pick("swaps", "cambios"),
    }
}

pub(crate) fn stats_overview(lang: Lang, stats: &Stats) -> Vec<String> {
    let games = count(lang, stats.games, Noun::Game);
    let turns = count(lang, stats.turns, Noun::Turn);
    let finished = stats.finished();
    let mut lines = vec![tr!(
        lang,
        "{games}, {turns}; finished: {finished}",
        "{games}, {turns}; terminadas: {finished}"
    )];
    let Stats { invalid, studies, .. } = stats;
    if invalid + studies > 0 {
        lines.push(tr!(
            lang,
            "Left out: with errors, {invalid}; studies, {studies}",
            "Sin contar: con errores, {invalid}; ejemplos, {studies}"
        ));
    }
    if let Some(lengths) = game_lengths(lang, stats) {
        lines.push(lengths);
    }
    lines
}

/// There are no lengths to tell until a game is finished.
fn game_lengths(lang: Lang, stats: &Stats) -> Option<String> {
    const SHORTEST: u64 = 0;
    const MEDIAN: u64 = 50;
    const LONGEST: u64 = 100;
    let mean = stats.mean_length()?;
    let least = stats.length_at(SHORTEST)?;
    let median = stats.length_at(MEDIAN)?;
    let most = stats.length_at(LONGEST)?;
    Some(tr!(
        lang,
        "Length in turns: mean {mean:.1}, median {median}, from {least} to {most}",
        "Duración en turnos: promedio {mean:.1}, mediana {median}, de {least} a {most}"
    ))
}

pub(crate) fn by_player_columns(lang: Lang) -> [&'static str; 5] {
    lang.pick(
        ["Wins by player", "wins", "games", "rate", "95% interval"],
        ["Victorias por jugador", "ganadas", "partidas", "tasa", "intervalo del 95%"],
    )
}

pub(crate) fn by_seat_heading(lang: Lang) -> &'static str {
    lang.pick("Wins by seat (1 moves first)", "Victorias por orden de juego (empieza el 1)")
}

pub(crate) fn seat_of(lang: Lang, place: usize, players: usize) -> String {
    tr!(lang, "{place} of {players}", "{place} de {players}")
}

pub(crate) fn event_columns(lang: Lang) -> [&'static str; 3] {
    lang.pick(["Events", "in all", "a game"], ["Sucesos", "en total", "por partida"])
}
