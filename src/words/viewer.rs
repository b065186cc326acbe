//! The viewer's own words.

use super::grammar::{Noun, capitalised, count};
use super::jobs::warning_label;
use crate::notation::Lang;

#[derive(Clone, Copy)]
pub(crate) enum Label {
    AllGames,
    AllHoles,
    BackToGame,
    Better,
    Blunders,
    ChartKey,
    Controls,
    First,
    Hands,
    Instead,
    Last,
    MoreMoves,
    Next,
    NextCapture,
    NextHome,
    NextMistake,
    NoFault,
    NoOtherMove,
    NoScript,
    OtherMoves,
    Play,
    PlayBetter,
    Players,
    PointsKey,
    PointsLost,
    Previous,
    Replay,
    Report,
    Save,
    Speed,
    Turn,
    Turns,
}

pub(crate) fn label(lang: Lang, label: Label) -> &'static str {
    match label {
        Label::AllGames => lang.pick("All games", "Todas las partidas"),
        Label::AllHoles => lang.pick("Number every hole", "Numerar todos los espacios"),
        Label::BackToGame => lang.pick("Back to the game", "Volver a la partida"),
        Label::Better => lang.pick("See the better move", "Ver la mejor jugada"),
        Label::PlayBetter => lang.pick("Play it", "Jugarla"),
        Label::NextMistake => lang.pick("Next mistake", "Siguiente error"),
        Label::Report => lang.pick("Report", "Informe"),
        Label::Replay => lang.pick("Replay the game", "Ver la partida"),
        Label::Players => lang.pick("Players and their cards", "Los jugadores y sus cartas"),
        Label::MoreMoves => lang.pick("More", "Más"),
        Label::NoFault => {
            lang.pick("No move was found at fault.", "No se encontró ninguna mala jugada.")
        }
        Label::ChartKey => lang.pick(
            "Each line is a player's chance of winning, turn by turn. Its dotted steps are the \
             luck of a new deal. Tap a ? (a mistake) or a ?? (a blunder) to see the better move.",
            "Cada línea es la probabilidad de ganar de un jugador, turno por turno. Sus saltos \
             punteados son la suerte de un nuevo reparto. Toca un ? (error) o un ?? (error grave) \
             para ver la mejor jugada.",
        ),
        Label::PointsKey => lang.pick(
            "A chance of 30% means 30 wins in 100 such games, and a point is one of those wins. \
             A move that loses 2 points is doubtful, 4 a mistake and 8 a blunder; ± is the \
             margin of that estimate. The chart counts every known hand, but a move's two chances \
             count only its player's own. Luck is the points that a player's cards gave or took, \
             over the whole game.",
            "Una probabilidad de 30% son 30 victorias en 100 partidas así, y un punto es una de \
             esas victorias. Una jugada que cuesta 2 puntos es dudosa; 4, un error, y 8, un \
             error grave; ± es el margen de ese cálculo. La gráfica toma en cuenta todas las manos \
             conocidas; las dos probabilidades de una jugada, solo la de quien juega. La suerte \
             son los puntos que las cartas le dieron o le quitaron a cada quien en toda la partida.",
        ),
        Label::PointsLost => lang.pick("points lost", "puntos perdidos"),
        Label::Blunders => lang.pick("blunders", "errores graves"),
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

pub(crate) fn cards_held(lang: Lang, cards: usize) -> String {
    count(lang, cards, Noun::Card)
}

pub(crate) fn best_moves(lang: Lang, best: u32, choices: u32) -> String {
    tr!(
        lang,
        "best move in {best} of {choices} choices",
        "la mejor jugada en {best} de {choices} decisiones"
    )
}
