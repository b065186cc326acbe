//! What the command line says of its own work: results, and troubles that are not a log's.

use std::io;

use super::grammar::{Noun, any_of, count};
use crate::diagram::{Theme, ThemeFault};
use crate::notation::Lang;

pub(crate) fn severity(lang: Lang, is_error: bool) -> &'static str {
    if is_error { "error" } else { lang.pick("warning", "aviso") }
}

pub(crate) fn help_label(lang: Lang) -> &'static str {
    lang.pick("help", "ayuda")
}

pub(crate) fn note_label(lang: Lang) -> &'static str {
    lang.pick("note", "nota")
}

/// What `check` found in a file.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub games: u64,
    pub invalid: u64,
    pub warned: u64,
    pub turns: u64,
}

pub(crate) fn checked(lang: Lang, Tally { games, invalid, warned, turns }: Tally) -> String {
    let (all, turns) = (count(lang, games, Noun::Game), count(lang, turns, Noun::Turn));
    match (invalid, warned) {
        (0, 0) => tr!(lang, "valid ({all}, {turns})", "válido ({all}, {turns})"),
        (0, _) => tr!(
            lang,
            "valid, with warnings ({all}, {turns})",
            "válido, con avisos ({all}, {turns})"
        ),
        _ if games == 1 => {
            tr!(
                lang,
                "has errors (legal for {turns})",
                "tiene errores (el primero, después de {turns})"
            )
        }
        _ => tr!(lang, "errors in {invalid} of {all}", "errores en {invalid} de {all}"),
    }
}

pub(crate) fn files_checked(lang: Lang, files: u64) -> String {
    let files = count(lang, files, Noun::File);
    tr!(lang, "in all, {files}", "en total, {files}")
}

pub(crate) fn wrote(lang: Lang, files: usize, folder: &str) -> String {
    let files = count(lang, files, Noun::File);
    tr!(lang, "Wrote {files} to {folder}", "Listo: {files} en {folder}")
}

pub(crate) fn wrote_document(lang: Lang, file: &str) -> String {
    tr!(lang, "Wrote {file}", "Listo: {file}")
}

pub(crate) fn watching(lang: Lang, file: &str) -> String {
    tr!(lang, "Watching {file}; Ctrl-C stops.", "Esperando cambios en {file}; Ctrl-C para salir.")
}

pub(crate) fn no_figures(lang: Lang, file: &str) -> String {
    tr!(
        lang,
        "{file} has no `figure` line, so nothing was written",
        "{file} no tiene ninguna línea `figura`, así que no se escribió nada"
    )
}

pub(crate) fn font_lacks(lang: Lang, characters: &[char]) -> String {
    let listed: Vec<String> =
        characters.iter().take(12).map(|&c| format!("{c} (U+{:04X})", u32::from(c))).collect();
    let listed = listed.join(", ") + if characters.len() > 12 { ", …" } else { "" };
    tr!(
        lang,
        "the font lacks {listed}; an empty box is drawn instead",
        "la fuente no tiene {listed}; en su lugar se dibuja un recuadro"
    )
}

pub(crate) fn kept_edited(lang: Lang, file: &str, kept_as: &str) -> String {
    tr!(
        lang,
        "{file} was changed after it was written, so it is kept as {kept_as}",
        "{file} se modificó después de escribirse, así que se conserva como {kept_as}"
    )
}

pub(crate) fn too_many_diagnostics(lang: Lang, file: &str, game: u64) -> String {
    tr!(
        lang,
        "{file}: from game {game} on, errors and warnings are not shown; `tok-replay check --json` lists them all",
        "{file}: desde la partida {game} ya no se muestran errores ni avisos; `tok-replay check --json` los da todos"
    )
}

pub(crate) fn not_canonical(lang: Lang, file: &str) -> String {
    tr!(lang, "{file}: not in the canonical form", "{file}: no está en la forma canónica")
}

pub(crate) fn simulated_title(lang: Lang, number: u64, seed: u64, bots: &str) -> String {
    tr!(
        lang,
        "Simulated game {number}, seed {seed}: {bots}",
        "Partida simulada {number}, semilla {seed}: {bots}"
    )
}

/// Whatever ends a command with exit code 2.
#[derive(Debug)]
pub(crate) enum Trouble {
    Read(String, io::Error),
    Write(String, io::Error),
    Output(io::Error),
    NotOurs(String),
    FileNotOurs(String),
    NoLogs(String),
    NoSuchGame { wanted: u64, games: u64 },
    NoSuchTurn { wanted: usize, turns: usize },
    NoSuchPlayer(String),
    BadCards(String),
    BadExtension(String, Vec<&'static str>),
    NoSuchTheme(String),
    BadTheme(String, ThemeFault),
    CannotRender(String),
    BadBoard(String),
    BotCount { bots: usize, players: usize },
    TooManyPlayers { players: usize, colours: usize },
    NoSuchCode(String, Option<&'static str>),
    NeedsFile(&'static str),
    PictureNeedsFile,
    FlagsBeforeCommand,
    BotBrokeRule,
}

impl Trouble {
    pub(crate) fn message(&self, lang: Lang) -> String {
        match self {
            Self::Read(file, error) => {
                let why = cause(lang, error);
                tr!(lang, "cannot read {file}: {why}", "no se puede leer {file}: {why}")
            }
            Self::Write(file, error) => {
                let why = cause(lang, error);
                tr!(lang, "cannot write {file}: {why}", "no se puede escribir {file}: {why}")
            }
            Self::Output(error) => {
                let why = cause(lang, error);
                tr!(
                    lang,
                    "cannot write to standard output: {why}",
                    "no se puede escribir en la salida estándar: {why}"
                )
            }
            Self::NotOurs(file) => tr!(
                lang,
                "{file} is in the way, and tok-replay did not write it; move it, or choose another folder with -o",
                "{file} ya existe y no lo escribió tok-replay; muévelo o elige otra carpeta con -o"
            ),
            Self::FileNotOurs(file) => tr!(
                lang,
                "{file} is in the way, and tok-replay did not write it; move it, or choose another name with -o",
                "{file} ya existe y no lo escribió tok-replay; muévelo o elige otro nombre con -o"
            ),
            Self::NoLogs(folder) => {
                tr!(
                    lang,
                    "there is no .tok file below {folder}",
                    "no hay ningún archivo .tok dentro de {folder}"
                )
            }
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
            Self::NoSuchPlayer(name) => {
                tr!(
                    lang,
                    "`{name}` is not a player in this game",
                    "`{name}` no juega en esta partida"
                )
            }
            Self::BadCards(text) => {
                tr!(
                    lang,
                    "`{text}` is not a list of cards such as \"4 7 J\"",
                    "`{text}` no es una lista de cartas como \"4 7 J\""
                )
            }
            Self::BadExtension(file, known) => {
                let known = any_of(lang, known.iter().map(|extension| format!(".{extension}")));
                tr!(
                    lang,
                    "the name {file} must end in {known}",
                    "el nombre {file} debe terminar en {known}"
                )
            }
            Self::NoSuchTheme(name) => {
                let known = any_of(lang, Theme::names());
                tr!(
                    lang,
                    "`{name}` is no theme file, nor {known}",
                    "`{name}` no es un archivo de tema, ni {known}"
                )
            }
            Self::BadTheme(file, ThemeFault::NotToml { line }) => {
                tr!(
                    lang,
                    "{file}:{line}: a theme is TOML, and this line is not",
                    "{file}:{line}: un tema se escribe en TOML, y esta línea no es TOML válido"
                )
            }
            Self::BadTheme(file, ThemeFault::UnknownKey(key, known)) => {
                let known = known.join(", ");
                tr!(
                    lang,
                    "{file}: a theme has no `{key}`; the keys here are {known}",
                    "{file}: un tema no tiene `{key}`; aquí las claves son {known}"
                )
            }
            Self::BadTheme(file, ThemeFault::BadValue(key, example)) => {
                tr!(
                    lang,
                    "{file}: `{key}` takes a value such as {example}",
                    "{file}: `{key}` lleva un valor como {example}"
                )
            }
            Self::CannotRender(file) => tr!(
                lang,
                "cannot render {file}; if it is a PNG, try a smaller --width",
                "no se puede generar {file}; si es un PNG, prueba con un --width menor"
            ),
            Self::BadBoard(why) => why.clone(),
            Self::BotCount { bots, players } => tr!(
                lang,
                "--bots names {bots} bots for {players} players; name one for all, or one each",
                "--bots indica {bots} bots para {players} jugadores; indica uno para todos o uno por jugador"
            ),
            Self::TooManyPlayers { players, colours } => tr!(
                lang,
                "this board seats 2 to {colours} players, not {players}",
                "en este tablero caben de 2 a {colours} jugadores, no {players}"
            ),
            Self::NoSuchCode(code, nearest) => {
                let advice = nearest.map(|nearest| did_you_mean(lang, nearest));
                let advice = advice.unwrap_or_else(|| {
                    tr!(
                        lang,
                        "`tok-replay explain` lists them",
                        "`tok-replay explain --lang es` los enumera"
                    )
                });
                tr!(
                    lang,
                    "there is no code `{code}`; {advice}",
                    "no existe el código `{code}`; {advice}"
                )
            }
            Self::NeedsFile(flag) => tr!(
                lang,
                "{flag} needs a file, not standard input",
                "{flag} necesita un archivo, no la entrada estándar"
            ),
            Self::PictureNeedsFile => tr!(
                lang,
                "--format, --width and --theme are for a picture; name its file with -o",
                "--format, --width y --theme son para una imagen; indica su archivo con -o"
            ),
            Self::FlagsBeforeCommand => tr!(
                lang,
                "write the command first, and then its file and options",
                "escribe primero el comando y después su archivo y sus opciones"
            ),
            Self::BotBrokeRule => tr!(
                lang,
                "a bot made a move that the rules refuse; this is a fault in tok-replay",
                "un bot hizo una jugada que las reglas rechazan; es una falla de tok-replay"
            ),
        }
    }
}

impl std::fmt::Display for Trouble {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Trouble {}

fn cause(lang: Lang, error: &io::Error) -> String {
    use io::ErrorKind::*;
    let known = match error.kind() {
        NotFound => lang.pick("no such file or folder", "no existe ese archivo o carpeta"),
        PermissionDenied => lang.pick("permission denied", "no hay permiso"),
        IsADirectory => lang.pick("it is a folder", "es una carpeta"),
        NotADirectory | AlreadyExists => lang.pick(
            "a file stands where a folder should be",
            "hay un archivo donde debería haber una carpeta",
        ),
        StorageFull | QuotaExceeded => {
            lang.pick("no space is left on the disk", "no queda espacio en el disco")
        }
        FileTooLarge => lang.pick(
            "the file is too large for this system",
            "el archivo es demasiado grande para este sistema",
        ),
        ReadOnlyFilesystem => lang.pick("the disk is read-only", "el disco es de solo lectura"),
        InvalidFilename => lang.pick(
            "the name is too long or not allowed",
            "el nombre es demasiado largo o no se permite",
        ),
        _ => return tr!(lang, "{error}", "el sistema responde «{error}»"),
    };
    known.to_owned()
}

/// A mistake on the command line, for the languages that clap does not speak.
pub(crate) enum Misuse<'a> {
    UnknownArgument(&'a str),
    BadValue { argument: &'a str, value: &'a str, allowed: &'a [String] },
    MissingValue(&'a str),
    Missing(&'a [String]),
    Conflict(&'a str, &'a str),
    Other,
}

pub(crate) fn misuse(lang: Lang, misuse: Misuse<'_>) -> String {
    match misuse {
        Misuse::UnknownArgument(argument) => {
            tr!(lang, "`{argument}` was not expected here", "no se esperaba `{argument}` aquí")
        }
        Misuse::BadValue { argument, value, allowed: [] } => {
            tr!(
                lang,
                "`{value}` is no value for `{argument}`",
                "`{value}` no es un valor válido para `{argument}`"
            )
        }
        Misuse::BadValue { argument, value, allowed } => {
            let allowed = any_of(lang, allowed);
            tr!(
                lang,
                "`{argument}` takes {allowed}, not `{value}`",
                "`{argument}` acepta {allowed}, no `{value}`"
            )
        }
        Misuse::MissingValue(argument) => {
            tr!(lang, "`{argument}` needs a value", "a `{argument}` le falta su valor")
        }
        Misuse::Missing(arguments) => {
            let arguments = arguments.join(", ");
            tr!(lang, "this is missing: {arguments}", "falta indicar: {arguments}")
        }
        Misuse::Conflict(one, other) if one == other => {
            tr!(lang, "`{one}` is given twice", "`{one}` aparece dos veces")
        }
        Misuse::Conflict(one, other) => {
            tr!(lang, "`{one}` cannot go with `{other}`", "`{one}` no se puede usar con `{other}`")
        }
        Misuse::Other => tr!(
            lang,
            "the command line cannot be understood",
            "no se entiende la línea de comandos"
        ),
    }
}

pub(crate) fn did_you_mean(lang: Lang, word: &str) -> String {
    tr!(lang, "did you mean `{word}`?", "¿quisiste decir `{word}`?")
}

pub(crate) fn see_help(lang: Lang) -> &'static str {
    lang.pick("For more, try `--help`.", "Para más información, usa `--help`.")
}
