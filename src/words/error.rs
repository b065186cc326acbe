//! Why a job cannot be done. What is wrong in a log is no such error, but a `Problem`.

use std::io;

use super::Voice;
use super::bots::{BotError, bot_failed};
use super::cause::cause;
use super::document::DocumentError;
use super::grammar::{Noun, any_of, count};
use super::import::cannot_import;
use super::jobs::{cannot_read, did_you_mean};
use crate::import::ImportFault;
use crate::notation::Lang;
use crate::replay::{Header, Problem};

#[doc(hidden)]
pub type Result<T> = std::result::Result<T, Error>;

/// What is wrong with an option or a whole file, as it would be in a log.
#[derive(Debug)]
pub struct WholeProblem(Problem);

#[derive(Debug)]
#[doc(hidden)]
pub enum Error {
    /// The job was asked to stop.
    Stopped,
    /// It comes from whoever runs the job, and is in words already.
    Host(String),
    /// With its place, such as a file and a line.
    At(String, Box<Self>),
    Unreadable(String, io::Error),
    Problem(WholeProblem),
    CannotImport(String, ImportFault),
    /// With the error that the canonical form would have.
    NoCanonicalForm(String),
    NoSuchGame {
        wanted: u64,
        games: u64,
    },
    NoSuchTurn {
        wanted: usize,
        turns: usize,
    },
    NoGameHasTurn {
        wanted: usize,
        longest: usize,
    },
    NoTurnsToAnimate {
        game: u64,
    },
    NoTurnZero,
    NoSuchPlayer(String),
    BadCards(String),
    PlaysNoStudy,
    NoSuchCode {
        typed: String,
        nearest: Option<&'static str>,
    },
    NoSuchTheme {
        name: String,
        built_in: Vec<&'static str>,
    },
    ThemeTooLarge {
        mib: u64,
    },
    ThemeNotToml,
    ThemeKey {
        key: String,
        known: Vec<String>,
    },
    ThemeValue {
        key: String,
        example: String,
    },
    ThemeShape,
    /// The colours, holes and gate of the board that a theme traces, which is not the one to draw.
    OtherBoard([u32; 3]),
    Document(DocumentError),
    CannotRender(String),
    LessonTooLarge {
        pictures: usize,
        kib: usize,
    },
    BadDate(String),
    NoAnswers,
    NoPuzzles,
    NoSuchFigure {
        written: String,
        nearest: Option<String>,
    },
    BotNameTaken(String),
    NoSuchBot {
        name: String,
        known: Vec<String>,
    },
    BotCount {
        bots: usize,
        players: usize,
    },
    TooManyPlayers {
        players: usize,
        colours: usize,
    },
    Bot {
        name: String,
        game: u64,
        turn: u32,
        error: BotError,
    },
    BotBrokeRule,
}

impl From<DocumentError> for Error {
    fn from(error: DocumentError) -> Self {
        Self::Document(error)
    }
}

impl Error {
    pub(crate) fn of_problem(problem: Problem) -> Self {
        Self::Problem(WholeProblem(problem))
    }

    pub(crate) fn at(self, place: impl ToString) -> Self {
        Self::At(place.to_string(), Box::new(self))
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Stopped => tr!(lang, "the job was stopped", "se detuvo el trabajo"),
            Self::Host(words) => words.clone(),
            Self::At(place, error) => format!("{place}: {}", error.message(lang)),
            Self::Unreadable(file, error) => {
                format!("{}: {}", cannot_read(lang, file), cause(lang, error))
            }
            Self::Problem(WholeProblem(problem)) => {
                Voice::new(&Header::default(), lang).problem(problem).in_one_line()
            }
            Self::CannotImport(file, fault) => cannot_import(lang, file, fault),
            Self::Bot { name, game, turn, error } => bot_failed(lang, name, *game, *turn, error),
            Self::NoTurnsToAnimate { game } => tr!(
                lang,
                "game {game} has no turns to animate; choose another with --game, or draw it with `show`",
                "la partida {game} no tiene turnos que animar; elige otra con --game o dibújala con `show`"
            ),
            Self::NoTurnZero => tr!(
                lang,
                "turn 0 has no move to animate; the first turn is 1",
                "el turno 0 no tiene ninguna jugada que animar; el primer turno es el 1",
            ),
            Self::NoCanonicalForm(why) => tr!(
                lang,
                "the log is left as it is, since this line would be an error in the canonical form \
                 ({why})",
                "el registro se deja como está, porque esta línea sería un error en la forma \
                 estándar ({why})"
            ),
            Self::NoSuchGame { wanted, games } => {
                let games = count(lang, *games, Noun::Game);
                tr!(
                    lang,
                    "there is no game {wanted}: the file has {games}",
                    "no existe la partida {wanted}: el archivo tiene {games}"
                )
            }
            Self::NoSuchTurn { wanted, turns } => {
                let turns = count(lang, *turns, Noun::Turn);
                tr!(
                    lang,
                    "there is no turn {wanted}: the game has {turns}",
                    "no existe el turno {wanted}: la partida tiene {turns}"
                )
            }
            Self::NoGameHasTurn { wanted, longest } => {
                let turns = count(lang, *longest, Noun::Turn);
                tr!(
                    lang,
                    "there is no turn {wanted}: the longest game has {turns}",
                    "no existe el turno {wanted}: la partida más larga tiene {turns}"
                )
            }
            Self::NoSuchPlayer(name) => tr!(
                lang,
                "`{name}` is not a player in this game",
                "`{name}` no juega en esta partida"
            ),
            Self::BadCards(text) => tr!(
                lang,
                "`{text}` is not a list of cards such as \"4 7 J\"",
                "`{text}` no es una lista de cartas como \"4 7 J\""
            ),
            Self::PlaysNoStudy => tr!(
                lang,
                "a study is no game, and cannot be played on",
                "un ejemplo no es una partida, y no se puede continuar"
            ),
            Self::BotNameTaken(name) => tr!(
                lang,
                "`{name}` is already the name of a bot, a colour or a hole",
                "`{name}` ya es el nombre de un bot, de un color o de un espacio"
            ),
            Self::NoSuchBot { name, known } => {
                let known = any_of(lang, known);
                tr!(
                    lang,
                    "there is no bot `{name}`; choose {known}, or add it with --bot",
                    "no existe el bot `{name}`; elige {known}, o agrégalo con --bot"
                )
            }
            Self::NoSuchTheme { name, built_in } => {
                let known = any_of(lang, built_in);
                tr!(
                    lang,
                    "`{name}` is no theme file, nor {known}",
                    "`{name}` no es un archivo de tema, ni {known}"
                )
            }
            Self::ThemeTooLarge { mib } => {
                tr!(lang, "a theme holds {mib} MiB at most", "un tema mide {mib} MiB como máximo")
            }
            Self::ThemeNotToml => tr!(
                lang,
                "a theme is TOML, and this line is not",
                "un tema se escribe en TOML, y esta línea no es TOML válido"
            ),
            Self::ThemeKey { key, known } => {
                let known = known.join(", ");
                tr!(
                    lang,
                    "a theme has no `{key}`; the keys here are {known}",
                    "un tema no tiene `{key}`; aquí las claves son {known}"
                )
            }
            Self::ThemeValue { key, example } => tr!(
                lang,
                "`{key}` takes a value such as {example}",
                "`{key}` lleva un valor como {example}"
            ),
            Self::ThemeShape => tr!(
                lang,
                "`shape` needs 12 to 24 points in `section`, clockwise and ending on the start, 4 in \
                 `home` and 4 in `bench`. Turned round `centre`, each section must lead into the next",
                "`shape` lleva de 12 a 24 puntos en `section`, en el sentido del reloj y terminando en \
                 el arranque, 4 en `home` y 4 en `bench`. Al girarlo alrededor de `centre`, cada tramo \
                 debe llevar al siguiente"
            ),
            Self::OtherBoard([colours, holes, gate]) => tr!(
                lang,
                "the theme traces another board, of {colours} colours with `holes {holes}` and `gate {gate}`",
                "el tema traza otro tablero, de {colours} colores con `espacios {holes}` y `entrada {gate}`"
            ),
            Self::Document(error) => error.message(lang),
            Self::CannotRender(file) => tr!(
                lang,
                "cannot render {file}; if it is a PNG, try a smaller --width",
                "no se puede generar {file}; si es un PNG, prueba con un --width menor"
            ),
            Self::LessonTooLarge { pictures, kib } => tr!(
                lang,
                "a lesson holds {pictures} pictures and {kib} KiB of text at most; divide the log \
                 into several",
                "una lección admite como máximo {pictures} imágenes y {kib} KiB de texto; divide \
                 el registro en varios"
            ),
            Self::BotCount { bots, players } => tr!(
                lang,
                "--bots names {bots} bots for {players} players; name one for all, or one each",
                "--bots indica {bots} bots para {players} jugadores; indica uno para todos o uno \
                 por jugador"
            ),
            Self::TooManyPlayers { players, colours } => tr!(
                lang,
                "this board seats 2 to {colours} players, not {players}",
                "en este tablero caben de 2 a {colours} jugadores, no {players}"
            ),
            Self::NoSuchCode { typed, nearest } => {
                let advice = match nearest {
                    Some(nearest) => did_you_mean(lang, nearest),
                    None => tr!(
                        lang,
                        "`tok-replay explain` lists them",
                        "`tok-replay explain --lang es` los enumera"
                    ),
                };
                tr!(
                    lang,
                    "there is no code `{typed}`; {advice}",
                    "no existe el código `{typed}`; {advice}"
                )
            }
            Self::NoPuzzles => tr!(
                lang,
                "no turn of these games has one clearly best move; puzzles need valid games in which a player's whole hand is written or played",
                "en ningún turno de estas partidas hay una jugada claramente mejor; hacen falta partidas válidas en las que se anote o se juegue la mano completa"
            ),
            Self::BadDate(text) => tr!(
                lang,
                "`{text}` is not a date with its year; write one such as `2027-03-14`, `March 2027` or `2027`",
                "`{text}` no es una fecha con su año; escribe algo como `14/3/2027`, `marzo de 2027` o `2027`"
            ),
            Self::NoAnswers => tr!(
                lang,
                "--answers only has nothing to print, since the lesson has no `answer`",
                "--answers only no tiene qué imprimir: la lección no tiene ninguna `respuesta`"
            ),
            Self::NoSuchFigure { written, nearest } => {
                let hint = nearest
                    .as_ref()
                    .map(|name| format!("; {}", did_you_mean(lang, name)))
                    .unwrap_or_default();
                tr!(
                    lang,
                    "`{written}` refers to no numbered figure of this lesson{hint}",
                    "`{written}` no se refiere a ninguna figura numerada de esta lección{hint}"
                )
            }
            Self::BotBrokeRule => tr!(
                lang,
                "a bot made a move that the rules refuse; this is a fault in tok-replay",
                "un bot hizo una jugada que las reglas rechazan; es una falla de tok-replay"
            ),
        }
    }
}
