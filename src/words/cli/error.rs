//! Why a command cannot be done, where that is no error of its job's.

use crate::notation::Lang;
use crate::words::grammar::any_of;

#[derive(Debug)]
pub(crate) enum CliError<'a> {
    Write(&'a str),
    Output,
    /// A file or folder in a folder of ours.
    NotOurs(String),
    /// A picture or document that the user named.
    FileNotOurs(String),
    /// A file of text that the user named.
    HoldsOtherText(&'a str),
    InputIsOutput(&'a str),
    SplitFolderIsRead(&'a str),
    NotAnOrdinaryFile,
    OwnerWouldChange,
    SavedMeanwhile,
    NoLogs(&'a str),
    Listen(std::net::SocketAddr),
    BadBot(&'a str),
    BadExtension {
        file: &'a str,
        known: &'a [&'a str],
    },
    /// With the flag that needs one.
    NeedsFile(&'a str),
    PictureNeedsFile,
    /// The flag that names where pictures go.
    FinishingNeeds(&'a str),
    NoSuchPaper,
    /// The lengths that a side may have, in millimetres.
    PaperSize {
        least: f32,
        most: f32,
    },
    NeedsPdf(&'a str),
    NoSuchBleed {
        most: f32,
    },
    FlagsBeforeCommand,
}

impl CliError<'_> {
    pub(crate) fn message(&self, lang: Lang) -> String {
        match self {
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
                "it was saved again while it was being worked on; that save is kept, so run this \
                 again",
                "se volvió a guardar mientras se trabajaba en él; se conserva lo guardado, así que \
                 repite el comando"
            ),
            Self::NoLogs(folder) => tr!(
                lang,
                "there is no .tok file below {folder}",
                "no hay ningún archivo .tok dentro de {folder}"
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
            Self::BadExtension { file, known } => {
                let known = any_of(lang, known.iter().map(|extension| format!(".{extension}")));
                tr!(
                    lang,
                    "the name {file} must end in {known}",
                    "el nombre {file} debe terminar en {known}"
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
            Self::NoSuchBleed { most } => tr!(
                lang,
                "a bleed is a length of up to {most} mm, such as 3mm or 0.125in",
                "el rebase es una medida de hasta {most} mm, como 3mm o 0.125in"
            ),
            Self::NeedsPdf(flag) => tr!(
                lang,
                "{flag} is for a PDF; name a .pdf file with -o",
                "{flag} es para un PDF; indica un archivo .pdf con -o"
            ),
            Self::FlagsBeforeCommand => tr!(
                lang,
                "write the command first, and then its file and options",
                "escribe primero el comando y después su archivo y sus opciones"
            ),
            Self::HoldsOtherText(file) => tr!(
                lang,
                "{file} is there already, with something else in it; move it, or choose another name with -o",
                "{file} ya existe y contiene otra cosa; muévelo o elige otro nombre con -o"
            ),
            Self::SplitFolderIsRead(folder) => tr!(
                lang,
                "the games in {folder} are read by this command, so they cannot be replaced too; choose \
         another folder with --split",
                "este comando lee las partidas de {folder}, así que no puede reemplazarlas; elige otra \
         carpeta con --split"
            ),
        }
    }
}
