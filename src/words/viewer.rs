//! The viewer's own words.

use super::cli::warning_label;
use super::grammar::capitalised;
use crate::notation::Lang;

#[derive(Clone, Copy)]
pub(crate) enum Label {
    AllGames,
    Controls,
    First,
    Hands,
    Instead,
    Last,
    Next,
    NextCapture,
    NextHome,
    NoOtherMove,
    NoScript,
    OtherMoves,
    Play,
    Previous,
    Save,
    Speed,
    Turn,
    Turns,
}

pub(crate) fn label(lang: Lang, label: Label) -> &'static str {
    match label {
        Label::AllGames => lang.pick("All games", "Todas las partidas"),
        Label::Controls => lang.pick("Replay controls", "Controles de la repetición"),
        Label::First => lang.pick("First position (Home)", "Posición inicial (Inicio)"),
        Label::Hands => lang.pick("Show hands", "Mostrar las manos"),
        Label::Instead => lang.pick("Instead:", "En su lugar:"),
        Label::Last => lang.pick("Last turn (End)", "Último turno (Fin)"),
        Label::Next => lang.pick("Next turn (→)", "Turno siguiente (→)"),
        Label::NextCapture => lang.pick("Next capture", "Próxima canica comida"),
        Label::NextHome => lang.pick("Next marble home", "Próxima canica a casa"),
        Label::NoOtherMove => lang.pick("no other move is known.", "no se conoce otra jugada."),
        Label::NoScript => lang.pick(
            "To step through the game, open this file in a browser with JavaScript.",
            "Para recorrer la partida, abre este archivo en un navegador con JavaScript.",
        ),
        Label::OtherMoves => lang.pick("Show other moves", "Mostrar otras jugadas"),
        Label::Play => {
            lang.pick("Play or pause (space)", "Reproducir o pausar (barra espaciadora)")
        }
        Label::Previous => lang.pick("Previous turn (←)", "Turno anterior (←)"),
        Label::Save => lang.pick("Save as SVG", "Guardar como SVG"),
        Label::Speed => lang.pick("Speed", "Velocidad"),
        Label::Turn => lang.pick("Turn", "Turno"),
        Label::Turns => lang.pick("Turns", "Turnos"),
    }
}

pub(crate) fn warning(lang: Lang, line: u64, message: &str) -> String {
    let warning = capitalised(warning_label(lang));
    tr!(lang, "{warning}, line {line}: {message}", "{warning}, línea {line}: {message}")
}

pub(crate) fn plain_from(lang: Lang, turn: u32) -> String {
    tr!(
        lang,
        "To keep this page small, it leaves out drawing lines and other moves from turn {turn} on.",
        "Para que esta página no pese tanto, a partir del turno {turn} no incluye dibujos ni otras \
         jugadas."
    )
}
