//! What the jobs say of their own work.

use super::grammar::{Noun, count};
use crate::notation::Lang;
use crate::replay::Code;

const MOST_LISTED_CHARACTERS: usize = 12;

pub(crate) fn severity(lang: Lang, code: Code) -> &'static str {
    if code.is_error() { "error" } else { warning_label(lang) }
}

pub(crate) fn warning_label(lang: Lang) -> &'static str {
    lang.pick("warning", "aviso")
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
    /// How many of the games are studies.
    pub studies: u64,
    pub invalid: u64,
    pub warned: u64,
    pub turns: u64,
}

pub(crate) fn checked(lang: Lang, tally: Tally) -> String {
    let Tally { games, studies, invalid, warned, turns } = tally;
    let noun = if studies > 0 && studies == games { Noun::Study } else { Noun::Game };
    let all = count(lang, games, noun);
    let turns = count(lang, turns, Noun::Turn);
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

pub(crate) fn no_figures(lang: Lang, file: &str) -> String {
    tr!(
        lang,
        "{file} has no `figure` line, so nothing was written",
        "{file} no tiene ninguna línea `figura`, así que no se escribió nada"
    )
}

pub(crate) fn font_lacks(lang: Lang, characters: &[char]) -> String {
    let with_code = |&c: &char| format!("{c} (U+{:04X})", u32::from(c));
    let first_few = characters.iter().take(MOST_LISTED_CHARACTERS);
    let mut listed = first_few.map(with_code).collect::<Vec<_>>().join(", ");
    if characters.len() > MOST_LISTED_CHARACTERS {
        listed += ", …";
    }
    tr!(
        lang,
        "the font lacks {listed}; an empty box is drawn instead",
        "la fuente no tiene {listed}; en su lugar se dibuja un recuadro"
    )
}

pub(crate) fn simulated_title(lang: Lang, number: u64, seed: u64, bots: &str) -> String {
    tr!(
        lang,
        "Simulated game {number}, seed {seed}: {bots}",
        "Partida simulada {number}, semilla {seed}: {bots}"
    )
}

pub(crate) fn did_you_mean(lang: Lang, word: &str) -> String {
    tr!(lang, "did you mean `{word}`?", "¿quisiste decir `{word}`?")
}

pub(crate) fn selected(lang: Lang, kept: u64, games: u64) -> String {
    let games = count(lang, games, Noun::Game);
    tr!(lang, "Selected {kept} of {games}", "Selección: {kept} de {games}")
}

pub(crate) fn cannot_read(lang: Lang, file: &str) -> String {
    tr!(lang, "cannot read {file}", "no se puede leer {file}")
}
