//! What can be wrong with a maker's text, with the files that a document or a theme names, and
//! with its pages. They name no option, since the app says them too.

use super::grammar::any_of;
use crate::notation::Lang;
use crate::rules::{Colour, MARBLES};

#[derive(Debug)]
#[doc(hidden)]
pub enum DocumentError {
    OutsideFolder(String),
    FileTooLarge {
        file: String,
        mib: u64,
    },
    NoImage(String),
    TooManyPixels {
        file: String,
        millions: usize,
    },
    TooManyImages {
        mib: usize,
    },
    NoFont(String),
    NoText,
    EmptyText,
    TextTooLong {
        kib: usize,
    },
    NoSuchFigure {
        written: String,
        last: u32,
    },
    /// With the numbers of pages that can be had.
    PageCount {
        wanted: usize,
        possible: Vec<usize>,
    },
    NoWholeSheets,
}

impl DocumentError {
    pub(super) fn message(&self, lang: Lang) -> String {
        match self {
            Self::OutsideFolder(file) => tr!(
                lang,
                "`{file}` is not read, since it is not in this file's own folder or below it",
                "`{file}` no se lee, porque no está en la carpeta de este archivo ni dentro de ella"
            ),
            Self::FileTooLarge { file, mib } => tr!(
                lang,
                "`{file}` is too large: it may have {mib} MiB",
                "`{file}` es demasiado grande: puede pesar hasta {mib} MiB"
            ),
            Self::NoImage(file) => tr!(
                lang,
                "`{file}` is no PNG, JPEG or SVG, or it is damaged or blank",
                "`{file}` no es un PNG, JPEG ni SVG, o está dañado o vacío"
            ),
            Self::TooManyPixels { file, millions } => tr!(
                lang,
                "`{file}` is too large: it may have {millions} megapixels",
                "`{file}` es demasiado grande: puede tener hasta {millions} megapixeles"
            ),
            Self::TooManyImages { mib } => tr!(
                lang,
                "a document's images may have {mib} MiB in all",
                "las imágenes de un documento pueden pesar hasta {mib} MiB en total"
            ),
            Self::NoFont(file) => tr!(
                lang,
                "`{file}` is no TrueType or OpenType font with Latin letters",
                "`{file}` no es una fuente TrueType u OpenType con letras latinas"
            ),
            Self::NoText => tr!(
                lang,
                "this cannot be read; save it as a Word document (.docx) or as plain text",
                "esto no se puede leer; guárdalo como documento de Word (.docx) o como texto simple"
            ),
            Self::EmptyText => tr!(lang, "there is no text in it", "no trae ningún texto"),
            Self::TextTooLong { kib } => tr!(
                lang,
                "the text is too long: it may have {kib} KiB",
                "el texto es demasiado largo: puede tener hasta {kib} KiB"
            ),
            Self::NoSuchFigure { written, last } => tr!(
                lang,
                "there is no `{written}`; the figures go from 1 to {last}",
                "no existe `{written}`; las figuras van de la 1 a la {last}"
            ),
            Self::PageCount { wanted, possible } => {
                let possible = match possible[..] {
                    [least, _, _, .., most] => {
                        tr!(lang, "from {least} to {most}", "de {least} a {most}")
                    }
                    _ => any_of(lang, possible.iter().map(ToString::to_string)),
                };
                tr!(
                    lang,
                    "at a legible size the number of pages cannot be {wanted}; on this paper it can be {possible}",
                    "con letra legible, el número de páginas no puede ser {wanted}; en este papel puede ser {possible}"
                )
            }
            Self::NoWholeSheets => tr!(
                lang,
                "a folded sheet has four pages, so a booklet has 4, 8, 12 and so on",
                "una hoja doblada tiene cuatro páginas, así que un cuadernillo lleva 4, 8, 12, etc."
            ),
        }
    }
}

pub(crate) fn names_no_figure(lang: Lang) -> String {
    tr!(
        lang,
        "the text names no figure, so it has none; write Fig-1 to Fig-5, each on its own line, where they go",
        "el texto no menciona ninguna figura, así que no lleva; escribe de Fig-1 a Fig-5, cada una en su renglón, donde deban ir"
    )
}

pub(crate) fn names_absent_colour(lang: Lang, absent: Colour, stand_in: &str) -> String {
    let absent = absent.name(lang);
    tr!(
        lang,
        "the text speaks of {absent}, which this board lacks; the figures have {stand_in} in its place",
        "el texto habla del {absent}, que este tablero no tiene; en las figuras va el {stand_in} en su lugar"
    )
}

pub(crate) fn counts_other_marbles(lang: Lang, written: usize, colours: usize) -> String {
    let marbles = colours * MARBLES;
    tr!(
        lang,
        "the text says {written}, but this board has {colours} colours and {marbles} marbles",
        "el texto dice {written}, pero este tablero tiene {colours} colores y {marbles} canicas"
    )
}
