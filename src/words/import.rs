//! What is said about rough notes, and about making a log of them.

use super::grammar::{Noun, all_of, count};
use crate::notation::Lang;
use crate::rules::Colour;
use crate::source::notes::Layout;

const MOST_LISTED_LINES: usize = 12;

pub(super) fn see_import(lang: Lang, layout: Layout) -> String {
    let what = match layout {
        Layout::Chat => {
            lang.pick("this looks like a WhatsApp chat", "esto parece un chat de WhatsApp")
        }
        Layout::Sheet => lang.pick(
            "this looks like a sheet with a column for each player",
            "esto parece una hoja con una columna por jugador",
        ),
        Layout::Lines => lang.pick(
            "this file has several turns on a line",
            "este archivo tiene varios turnos en una línea",
        ),
    };
    tr!(
        lang,
        "{what}; `tok-replay import` makes a log of it",
        "{what}; con `tok-replay import` puedes convertirlo en un registro"
    )
}

/// `names` are those of whoever seems to play.
pub(super) fn no_colours(lang: Lang, names: &[String]) -> String {
    let stand_ins = ["Ana".to_owned(), "Luis".to_owned()];
    let names = if names.len() < stand_ins.len() { &stand_ins } else { names };
    let entries =
        Colour::ALL.iter().zip(names).map(|(colour, name)| format!("{} {name}", colour.name(lang)));
    let example = entries.collect::<Vec<_>>().join(", ");
    tr!(
        lang,
        "the notes do not say who has which colour; tell it with something like --players \"{example}\"",
        "las notas no dicen qué color tiene cada quien; indícalo con algo como --players \"{example}\""
    )
}

pub(crate) fn chatter_kept(lang: Lang, file: &str, lines: usize) -> String {
    let counted = count(lang, lines, Noun::Line);
    if lines == 1 {
        return tr!(
            lang,
            "{file}: {counted} was not read as a turn, and is kept as a comment",
            "{file}: {counted} no se leyó como turno y queda como comentario"
        );
    }
    tr!(
        lang,
        "{file}: {counted} were not read as turns, and are kept as comments",
        "{file}: {counted} no se leyeron como turnos y quedan como comentarios"
    )
}

pub(crate) fn may_be_turns(lang: Lang, file: &str, lines: &[u64]) -> String {
    let mut listed: Vec<String> =
        lines.iter().take(MOST_LISTED_LINES).map(u64::to_string).collect();
    if let more @ 1.. = lines.len() - listed.len() {
        listed.push(tr!(lang, "{more} more", "{more} más"));
    }
    let listed = all_of(lang, listed);
    if lines.len() == 1 {
        return tr!(
            lang,
            "{file}: line {listed} may be a turn, but cannot be read; it is marked `# ?`",
            "{file}: la línea {listed} podría ser un turno, pero no se entiende; va marcada con `# ?`"
        );
    }
    tr!(
        lang,
        "{file}: lines {listed} may be turns, but cannot be read; they are marked `# ?`",
        "{file}: las líneas {listed} podrían ser turnos, pero no se entienden; van marcadas con `# ?`"
    )
}

pub(crate) fn exported_with_error(lang: Lang, file: &str, game: u64) -> String {
    tr!(
        lang,
        "{file}: game {game} was exported from a log with an error, and stops there",
        "{file}: la partida {game} se exportó de un registro con un error, y termina ahí"
    )
}
