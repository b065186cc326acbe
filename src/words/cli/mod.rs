//! What only the command line says: its help, its files, and wrong usage.

mod error;
mod help;

pub(crate) use error::CliError;
pub(crate) use help::{Help, spanish_placeholder};

use super::grammar::{Noun, any_of, count};
use crate::notation::Lang;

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

pub(crate) fn kept_edited(lang: Lang, file: &str, kept_as: &str) -> String {
    tr!(
        lang,
        "{file} may have been edited since it was written, so it is kept as {kept_as}",
        "puede que {file} se haya editado después de escribirse, así que se conserva como {kept_as}"
    )
}

#[cfg(unix)]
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
    tr!(lang, "{file}: not in the canonical form", "{file}: no está en la forma estándar")
}

/// A mistake on the command line, for the languages that clap does not speak.
pub(crate) enum UsageError<'a> {
    UnknownArgument(&'a str),
    BadValue { argument: &'a str, value: &'a str, allowed: &'a [String] },
    MissingValue(&'a str),
    Missing(&'a [String]),
    Conflict(&'a str, &'a str),
    Other,
}

pub(crate) fn usage_error(lang: Lang, usage_error: UsageError<'_>) -> String {
    match usage_error {
        UsageError::UnknownArgument(argument) => {
            tr!(lang, "`{argument}` was not expected here", "no se esperaba `{argument}` aquí")
        }
        UsageError::BadValue { argument, value, allowed: [] } => {
            tr!(
                lang,
                "`{value}` is no value for `{argument}`",
                "`{value}` no es un valor válido para `{argument}`"
            )
        }
        UsageError::BadValue { argument, value, allowed } => {
            let allowed = any_of(lang, allowed);
            tr!(
                lang,
                "`{argument}` takes {allowed}, not `{value}`",
                "`{argument}` acepta {allowed}, no `{value}`"
            )
        }
        UsageError::MissingValue(argument) => {
            tr!(lang, "`{argument}` needs a value", "a `{argument}` le falta su valor")
        }
        UsageError::Missing(arguments) => {
            let arguments = arguments.join(", ");
            tr!(lang, "this is missing: {arguments}", "falta indicar: {arguments}")
        }
        UsageError::Conflict(one, other) if one == other => {
            tr!(lang, "`{one}` is given twice", "`{one}` aparece dos veces")
        }
        UsageError::Conflict(one, other) => {
            tr!(lang, "`{one}` cannot go with `{other}`", "`{one}` no se puede usar con `{other}`")
        }
        UsageError::Other => tr!(
            lang,
            "the command line cannot be understood",
            "no se entiende la línea de comandos"
        ),
    }
}

pub(crate) fn see_help(lang: Lang) -> &'static str {
    lang.pick("For more, try `--help`.", "Para más información, usa `--help`.")
}

pub(crate) fn serving(lang: Lang) -> &'static str {
    lang.pick(
        "Open that address in a browser. Ctrl-C stops the program, and `tok-replay play FILE` goes on with a game.",
        "Abre esa dirección en un navegador. Ctrl-C cierra el programa, y `tok-replay play ARCHIVO` continúa una partida.",
    )
}

pub(crate) fn who_can_connect(lang: Lang, is_loopback: bool) -> &'static str {
    if is_loopback {
        return lang.pick(
            "Only programs on this computer can connect. For a phone, give --listen this computer's address on the network, or 0.0.0.0.",
            "Solo los programas de esta computadora pueden conectarse. Para un teléfono, usa --listen con la dirección de esta computadora en la red, o con 0.0.0.0.",
        );
    }
    lang.pick(
        "Anybody on this computer's networks can now connect. Whoever has the address or its QR code can see and change the game, and so can whoever listens in, since nothing is encrypted.",
        "Ahora cualquiera que esté en las redes de esta computadora puede conectarse. Quien tenga la dirección o su código QR puede ver y cambiar la partida, y también quien espíe la red, porque nada va cifrado.",
    )
}

pub(crate) fn no_network(lang: Lang) -> &'static str {
    lang.pick(
        "No network was found, so that address works only on this computer. For a phone, connect both to the same network and start the program again. Until you stop it, it also listens on any network that this computer joins.",
        "No se encontró ninguna red, así que esa dirección solo funciona en esta computadora. Para usar un teléfono, conecta ambos a la misma red y vuelve a iniciar el programa. Mientras no lo cierres, también acepta conexiones de cualquier red a la que se una esta computadora.",
    )
}

pub(crate) fn answer_prompt(lang: Lang, choices: usize) -> String {
    if choices == 1 {
        return tr!(
            lang,
            "1 if it is, Enter if it is not or you do not know, or q to stop: ",
            "1 si así fue, Enter si no o si no sabes, o q para terminar: "
        );
    }
    tr!(
        lang,
        "1 to {choices}, Enter if you do not know, or q to stop: ",
        "Del 1 al {choices}, Enter si no sabes, o q para terminar: "
    )
}

pub(crate) fn not_an_answer(lang: Lang) -> &'static str {
    lang.pick("That is not one of the choices.", "Esa no es una de las opciones.")
}

pub(crate) fn nothing_written(lang: Lang) -> &'static str {
    lang.pick(
        "These are proposals, and nothing was written. --write makes the sure ones, and -o OUT makes \
         them in a copy.",
        "Son propuestas y no se escribió nada. --write aplica las seguras, y -o SALIDA las aplica \
         en una copia.",
    )
}

pub(crate) fn address_already_used(lang: Lang) -> &'static str {
    lang.pick(
        "This address works only once, and has been used. Open the one that `tok-replay play` printed. If it was not you who used it, stop the program and start it again with --no-open.",
        "Esta dirección funciona una sola vez y ya se usó. Abre la que mostró `tok-replay play`. Si no fuiste tú quien la usó, cierra el programa y vuelve a iniciarlo con --no-open.",
    )
}

pub(crate) fn open_whole_address(lang: Lang) -> &'static str {
    lang.pick(
        "Open the whole address that `tok-replay play` printed.",
        "Abre la dirección completa que mostró `tok-replay play`.",
    )
}
