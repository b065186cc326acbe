//! Whatever ends a command with exit code 2. The command line puts the place before each, and a
//! cause after it.

use super::cli::did_you_mean;
use super::grammar::{Noun, any_of, count};
use crate::notation::Lang;

#[derive(Debug)]
pub(crate) enum Trouble<'a> {
    Read(&'a str),
    Write(&'a str),
    Output,
    /// A file or folder in the replay folder.
    NotOurs(String),
    /// A picture or document that the user named.
    FileNotOurs(String),
    InputIsOutput(&'a str),
    NotAnOrdinaryFile,
    OwnerWouldChange,
    SavedMeanwhile,
    MayBeMisread,
    /// With the error that the canonical form would have.
    NoCanonicalForm(&'a str),
    NoLogs(&'a str),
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
    NoSuchPlayer(&'a str),
    BadCards(&'a str),
    PlaysNoStudy,
    Listen(std::net::SocketAddr),
    BadBot(&'a str),
    BotNameTaken(&'a str),
    NoSuchBot {
        name: &'a str,
        known: &'a [&'a str],
    },
    BadExtension {
        file: &'a str,
        known: &'a [&'a str],
    },
    NoSuchTheme {
        name: &'a str,
        built_in: &'a [&'a str],
    },
    ThemeTooLarge {
        mib: u64,
    },
    ThemeNotToml,
    ThemeKey {
        key: &'a str,
        known: &'a [String],
    },
    ThemeValue {
        key: &'a str,
        example: &'a str,
    },
    CannotRender(&'a str),
    LessonTooLarge {
        pictures: usize,
        kib: usize,
    },
    BotCount {
        bots: usize,
        players: usize,
    },
    TooManyPlayers {
        players: usize,
        colours: usize,
    },
    NoSuchCode {
        typed: &'a str,
        nearest: Option<&'a str>,
    },
    /// With the flag that needs one.
    NeedsFile(&'a str),
    PictureNeedsFile,
    NoSuchPaper,
    /// The lengths that a side may have, in millimetres.
    PaperSize {
        least: f32,
        most: f32,
    },
    BookletNeedsPdf,
    NoAnswers,
    NoSuchFigure {
        written: &'a str,
        nearest: Option<&'a str>,
    },
    /// The flag that names where pictures go.
    FinishingNeeds(&'a str),
    FlagsBeforeCommand,
    BotBrokeRule,
}

impl Trouble<'_> {
    pub(crate) fn message(&self, lang: Lang) -> String {
        match self {
            Self::Read(file) => tr!(lang, "cannot read {file}", "no se puede leer {file}"),
            Self::Write(file) => tr!(lang, "cannot write {file}", "no se puede escribir {file}"),
            Self::Output => tr!(
                lang,
                "cannot write to standard output",
                "no se puede escribir en la salida estándar"
            ),
            Self::NotOurs(file) => tr!(
                lang,
                "{file} is in the way, and tok-replay did not write it; move it, or choose another \
                 folder with -o",
                "{file} ya existe y no lo escribió tok-replay; muévelo o elige otra carpeta con -o"
            ),
            Self::FileNotOurs(file) => tr!(
                lang,
                "{file} is in the way, and tok-replay did not write it; move it, or choose another \
                 name with -o",
                "{file} ya existe y no lo escribió tok-replay; muévelo o elige otro nombre con -o"
            ),
            Self::InputIsOutput(file) => tr!(
                lang,
                "{file} is read by this command, so it cannot be written too; choose another place \
                 with -o",
                "este comando lee {file}, así que no puede escribirlo también; elige otro destino \
                 con -o"
            ),
            Self::NotAnOrdinaryFile => tr!(
                lang,
                "it is a pipe or a device, and --write replaces only ordinary files",
                "es una tubería o un dispositivo, y --write solo reemplaza archivos normales"
            ),
            Self::OwnerWouldChange => tr!(
                lang,
                "it would get another owner or group; have its owner run this, or leave out \
                 --write",
                "cambiaría de dueño o de grupo; pide a su dueño que lo ejecute, o quita --write"
            ),
            Self::SavedMeanwhile => tr!(
                lang,
                "it was saved again while it was being formatted; that save is kept, so run this \
                 again",
                "se volvió a guardar mientras se le daba formato; se conserva lo guardado, así que \
                 repite el comando"
            ),
            Self::MayBeMisread => tr!(
                lang,
                "the file is left as it is, since its accents may be misread here; open it in an \
                 editor, check them, and save it as UTF-8",
                "el archivo se deja como está, porque aquí los acentos podrían leerse mal; ábrelo \
                 en un editor, revísalos y guárdalo como UTF-8"
            ),
            Self::NoCanonicalForm(why) => tr!(
                lang,
                "the log is left as it is, since this line would be an error in the canonical form \
                 ({why})",
                "el registro se deja como está, porque esta línea sería un error en la forma \
                 canónica ({why})"
            ),
            Self::NoLogs(folder) => tr!(
                lang,
                "there is no .tok file below {folder}",
                "no hay ningún archivo .tok dentro de {folder}"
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
            Self::PlaysNoStudy => tr!(
                lang,
                "a study is no game, and cannot be played on",
                "un ejemplo no es una partida, y no se puede continuar"
            ),
            Self::Listen(address) => {
                tr!(lang, "cannot listen on {address}", "no se puede escuchar en {address}")
            }
            Self::BadBot(text) => tr!(
                lang,
                "`{text}` is no bot such as mine='python3 bot.py'; a name has letters, digits, `-` \
                 and `_`",
                "`{text}` no es un bot como mio='python3 bot.py'; el nombre lleva letras, cifras, \
                 `-` y `_`"
            ),
            Self::BotNameTaken(name) => tr!(
                lang,
                "`{name}` is already the name of a bot, a colour or a hole",
                "`{name}` ya es el nombre de un bot, de un color o de un espacio"
            ),
            Self::NoSuchBot { name, known } => {
                let known = any_of(lang, *known);
                tr!(
                    lang,
                    "there is no bot `{name}`; choose {known}, or add it with --bot",
                    "no existe el bot `{name}`; elige {known}, o agrégalo con --bot"
                )
            }
            Self::BadCards(text) => tr!(
                lang,
                "`{text}` is not a list of cards such as \"4 7 J\"",
                "`{text}` no es una lista de cartas como \"4 7 J\""
            ),
            Self::BadExtension { file, known } => {
                let known = any_of(lang, known.iter().map(|extension| format!(".{extension}")));
                tr!(
                    lang,
                    "the name {file} must end in {known}",
                    "el nombre {file} debe terminar en {known}"
                )
            }
            Self::NoSuchTheme { name, built_in } => {
                let known = any_of(lang, *built_in);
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
            Self::FinishingNeeds(flag) => tr!(
                lang,
                "--background, --scale, --dpi, --outline-text and --no-captions are for pictures \
                 in files of their own; say where with {flag}",
                "--background, --scale, --dpi, --outline-text y --no-captions son para imágenes \
                 en archivos aparte; indica dónde con {flag}"
            ),
            Self::NoSuchPaper => tr!(
                lang,
                "there is no such paper; write letter, half-letter, a4, a5, or a size such as 148x210mm",
                "no existe ese papel; escribe carta, media-carta, a4, a5 o una medida como 148x210mm"
            ),
            Self::PaperSize { least, most } => tr!(
                lang,
                "this paper is too small or too large; each side measures from {least} to {most} mm",
                "este papel es demasiado chico o demasiado grande; cada lado mide de {least} a {most} mm"
            ),
            Self::BookletNeedsPdf => tr!(
                lang,
                "--booklet is for a PDF; name a .pdf file with -o",
                "--booklet es para un PDF; indica un archivo .pdf con -o"
            ),
            Self::NoAnswers => tr!(
                lang,
                "--answers only has nothing to print, since the lesson has no `answer`",
                "--answers only no tiene qué imprimir: la lección no tiene ninguna `respuesta`"
            ),
            Self::NoSuchFigure { written, nearest } => {
                let hint = nearest
                    .map(|name| format!("; {}", did_you_mean(lang, name)))
                    .unwrap_or_default();
                tr!(
                    lang,
                    "`{written}` refers to no numbered figure of this lesson{hint}",
                    "`{written}` no se refiere a ninguna figura numerada de esta lección{hint}"
                )
            }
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
