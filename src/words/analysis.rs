//! The words of an analysis and of statistics.

use super::Voice;
use super::grammar::{Noun, count};
use crate::analysis::{Deal, Event, Mistake, Stats, TurnReview};
use crate::evaluation::Grade;
use crate::notation::Lang;
use crate::replay::Frame;
use crate::rules::Seat;

pub(crate) fn grade(lang: Lang, grade: Grade) -> &'static str {
    match grade {
        Grade::Doubtful => lang.pick("doubtful", "jugada dudosa"),
        Grade::Mistake => lang.pick("mistake", "error"),
        Grade::Blunder => lang.pick("blunder", "error grave"),
    }
}

/// What stands beside a count of moves with this grade, and agrees with it.
pub(crate) fn counted_grade(lang: Lang, grade: Grade, moves: u32) -> &'static str {
    let [singular, plural] = match grade {
        Grade::Doubtful => lang.pick(["doubtful", "doubtful"], ["dudosa", "dudosas"]),
        Grade::Mistake => lang.pick(["mistake", "mistakes"], ["error", "errores"]),
        Grade::Blunder => lang.pick(["blunder", "blunders"], ["error grave", "errores graves"]),
    };
    if moves == 1 { singular } else { plural }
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
pub(crate) fn points(share: f32) -> String {
    format!("{:.1}", share * 100.0)
}

/// To a tenth of a point, as a graded move's figures are shown.
fn as_shown(share: f32) -> f32 {
    (share * 1000.0).round() / 1000.0
}

/// The difference of the two chances as they are shown, so that a reader's subtraction comes out.
pub(super) fn points_lost(mistake: &Mistake) -> String {
    points(as_shown(mistake.best_chance) - as_shown(mistake.played_chance))
}

/// The chance with the move played, and with the better one.
pub(super) fn two_chances(lang: Lang, mistake: &Mistake) -> String {
    let played = points(as_shown(mistake.played_chance));
    let best = points(as_shown(mistake.best_chance));
    tr!(
        lang,
        "{played}% to win, instead of {best}%",
        "{played}% de probabilidad de ganar, en vez de {best}%"
    )
}

impl Voice<'_> {
    /// What a deal did to each player's chance. A name stays on the line of its figures.
    pub(crate) fn deal_step(self, deal: &Deal) -> String {
        let of_player = |seat: Seat| {
            let before = percent(deal.before[seat.index()]);
            let after = percent(deal.after[seat.index()]);
            format!("{}\u{a0}{before}→{after}", self.label(seat))
        };
        let steps: Vec<String> = self.header.players.iter().map(of_player).collect();
        let new_cards = super::capitalised(review_headings(self.lang).new_cards);
        format!("{new_cards}: {}.", steps.join(", "))
    }

    /// A turn, and what it did to the chance that changed most.
    pub(crate) fn turning_point(self, frame: &Frame, review: &TurnReview) -> String {
        let seat = review.most_affected();
        let whose = self.whose(seat);
        let before = percent(review.before[seat.index()]);
        let after = percent(review.after[seat.index()]);
        let swing = tr!(
            self.lang,
            "{whose} chance goes from {before} to {after}.",
            "la probabilidad {whose} pasa de {before} a {after}."
        );
        format!("{} {}", self.turn(frame), super::capitalised(&swing))
    }
}

pub(crate) struct ReviewHeadings {
    pub chances: &'static str,
    pub turn: &'static str,
    pub luck: &'static str,
    pub new_cards: &'static str,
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
        new_cards: lang.pick("new cards", "cartas nuevas"),
        players: lang.pick("Players", "Jugadores"),
        columns: lang.pick(
            ["choices", "best", "doubtful", "mistakes", "blunders", "lost", "luck", "chance"],
            ["decisiones", "mejores", "dudosas", "errores", "graves", "pérdida", "suerte", "prob."],
        ),
        turning_points: lang.pick("Turning points", "Momentos decisivos"),
        key: lang.pick(
            "Losses and luck are in points of win chance, added up over the game.\n\
             The chances in the columns count every known hand. A graded move's two chances, and \
             luck, count only the player's own.",
            "La pérdida y la suerte se miden en puntos de probabilidad de ganar, \
             sumados en toda la partida.\n\
             Las probabilidades de las columnas toman en cuenta todas las manos conocidas. Las dos \
             de una mala jugada y la suerte solo toman en cuenta la mano de quien juega.",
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
        ["Victorias por jugador", "ganadas", "partidas", "porcentaje", "intervalo del 95%"],
    )
}

pub(crate) fn by_seat_heading(lang: Lang) -> &'static str {
    lang.pick("Wins by seat (1 moves first)", "Victorias por orden de juego (empieza el 1)")
}

pub(crate) fn seat_of(lang: Lang, place: usize, players: usize) -> String {
    tr!(lang, "{place} of {players}", "{place} de {players}")
}

pub(crate) fn event_columns(lang: Lang) -> [&'static str; 3] {
    lang.pick(["Events", "in all", "a game"], ["Lo que pasó", "en total", "por partida"])
}
