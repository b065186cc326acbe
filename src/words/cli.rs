//! What the command line says of its own work: results, warnings and wrong usage.

use super::grammar::{Noun, any_of, count};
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
    pub invalid: u64,
    pub warned: u64,
    pub turns: u64,
}

pub(crate) fn checked(lang: Lang, Tally { games, invalid, warned, turns }: Tally) -> String {
    let all = count(lang, games, Noun::Game);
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

pub(crate) fn kept_edited(lang: Lang, file: &str, kept_as: &str) -> String {
    tr!(
        lang,
        "{file} may have been edited since it was written, so it is kept as {kept_as}",
        "puede que {file} se haya editado después de escribirse, así que se conserva como {kept_as}"
    )
}

pub(crate) fn split_hard_link(lang: Lang, file: &str) -> String {
    tr!(
        lang,
        "{file} was a hard link; the file's other names keep the old text",
        "{file} era un enlace duro; los otros nombres del archivo conservan el texto anterior"
    )
}

pub(crate) fn waiting_for_folder(lang: Lang, folder: &str) -> String {
    tr!(
        lang,
        "Waiting for another tok-replay, which is writing in {folder}.",
        "Esperando a otro tok-replay que está escribiendo en {folder}."
    )
}

pub(crate) fn too_many_diagnostics(lang: Lang, file: &str, game: u64) -> String {
    tr!(
        lang,
        "{file}: from game {game} on, errors and warnings are not shown; `tok-replay check --json` \
         lists them all",
        "{file}: desde la partida {game} ya no se muestran errores ni avisos; `tok-replay check \
         --json` los da todos"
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

pub(crate) fn selected(lang: Lang, kept: u64, games: u64) -> String {
    let games = count(lang, games, Noun::Game);
    tr!(lang, "Selected {kept} of {games}", "Selección: {kept} de {games}")
}

pub(crate) fn holds_other_text(lang: Lang, file: &str) -> String {
    tr!(
        lang,
        "{file} is there already, with something else in it; move it, or choose another name with -o",
        "{file} ya existe y contiene otra cosa; muévelo o elige otro nombre con -o"
    )
}

pub(crate) fn split_folder_is_read(lang: Lang, folder: &str) -> String {
    tr!(
        lang,
        "the games in {folder} are read by this command, so they cannot be replaced too; choose \
         another folder with --split",
        "este comando lee las partidas de {folder}, así que no puede reemplazarlas; elige otra \
         carpeta con --split"
    )
}
