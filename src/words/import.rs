//! What is said about rough notes, and about making a log of them.

use super::cause::cause;
use super::grammar::all_of;
use super::voice::Voice;
use crate::import::{
    Doubt, ImportFault, Imported, KeyFault, MAX_SHEET_CELLS, MAX_ZIP_BYTES, Suggestion,
};
use crate::notation::Lang;
use crate::replay::{Header, Limit, Problem};
use crate::rules::Colour;
use crate::source::MAX_GAME_BYTES;
use crate::source::notes::{Layout, MAX_NOTES};

const MOST_LISTED: usize = 12;

pub(super) fn see_import(lang: Lang, layout: Layout) -> String {
    let what = match layout {
        Layout::Chat => {
            lang.pick("this looks like a WhatsApp chat", "esto parece un chat de WhatsApp")
        }
        Layout::Sheet => {
            lang.pick("this looks like a sheet of turns", "esto parece una hoja de turnos")
        }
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

fn same_options(suggestions: &[Suggestion]) -> String {
    let option =
        |Suggestion { label, player, .. }: &Suggestion| format!(" --same \"{label}={player}\"");
    suggestions.iter().filter(|suggestion| suggestion.needs_same).map(option).collect()
}

fn no_colours(lang: Lang, suggestions: &[Suggestion]) -> String {
    let is_free = |colour: &Colour| suggestions.iter().all(|who| who.colour != Some(*colour));
    let mut free = Colour::ALL.into_iter().filter(is_free);
    let entry = |who: &Suggestion| {
        Some(format!("{} {}", who.colour.or_else(|| free.next())?.name(lang), who.player))
    };
    let players = suggestions.iter().filter_map(entry).collect::<Vec<_>>().join(", ");
    let same = same_options(suggestions);
    tr!(
        lang,
        "the notes do not say who has which colour; tell it with something like --players \"{players}\"{same}",
        "las notas no dicen qué color tiene cada quien; indícalo con algo como --players \"{players}\"{same}"
    )
}

fn unknown_senders(lang: Lang, suggestions: &[Suggestion]) -> String {
    let who = all_of(lang, suggestions.iter().map(|suggestion| format!("`{}`", suggestion.label)));
    let same = same_options(suggestions);
    tr!(
        lang,
        "there are turns by {who}, and no player has that name; say who is who with something like{same}",
        "hay turnos de {who}, y ningún jugador se llama así; indica quién es quién con algo como{same}"
    )
}

fn bad_key(lang: Lang, game: u64, key: &str, fault: KeyFault) -> String {
    let wrong = match fault {
        KeyFault::Missing => tr!(lang, "`{key}` is missing", "falta `{key}`"),
        KeyFault::Unknown => {
            tr!(lang, "the key `{key}` is unknown", "no se conoce la clave `{key}`")
        }
        KeyFault::WrongValue => {
            tr!(
                lang,
                "`{key}` has a value that it cannot have",
                "`{key}` tiene un valor que no admite"
            )
        }
    };
    tr!(
        lang,
        "in game {game}, {wrong}; a game has `players` and `turns`, and may have `title`, `date`, \
         `dealer`, `rules` and `board` (with `colours`, `holes` and `gate`); a turn has `player`, \
         `card` and `move`",
        "en la partida {game}, {wrong}; una partida lleva `players` y `turns`, y puede llevar \
         `title`, `date`, `dealer`, `rules` y `board` (con `colours`, `holes` y `gate`); un turno \
         lleva `player`, `card` y `move`"
    )
}

fn why_not(lang: Lang, fault: &ImportFault) -> String {
    let quoted = |texts: &[String]| all_of(lang, texts.iter().map(|text| format!("`{text}`")));
    let in_words = |problem| Voice::new(&Header::default(), lang).problem(&problem).in_one_line();
    let (zip, unpacked) = (MAX_ZIP_BYTES >> 20, MAX_GAME_BYTES >> 20);
    match fault {
        ImportFault::Unreadable(error) => cause(lang, error).to_string(),
        ImportFault::NotText(kind) => in_words(Problem::NotText(*kind)),
        ImportFault::TooLarge => in_words(Problem::Limit(Limit::Game)),
        ImportFault::ZipTooLarge => tr!(
            lang,
            "the ZIP is over the limit of {zip} MiB; export the chat without its media",
            "el ZIP pasa del límite de {zip} MiB; exporta el chat sin archivos"
        ),
        ImportFault::UnpacksTooLarge => tr!(
            lang,
            "unpacked, it is over the limit of {unpacked} MiB; copy the game into a file of its own",
            "ya descomprimido, pasa del límite de {unpacked} MiB; copia la partida a un archivo aparte"
        ),
        ImportFault::SheetTooLarge => tr!(
            lang,
            "its sheets reach over more than {MAX_SHEET_CELLS} cells; copy the game into a file of its own",
            "sus hojas abarcan más de {MAX_SHEET_CELLS} celdas; copia la partida a un archivo aparte"
        ),
        ImportFault::TooManyNotes => tr!(
            lang,
            "it has more than {MAX_NOTES} lines, messages or cells; copy the game into a file of its own",
            "tiene más de {MAX_NOTES} líneas, mensajes o celdas; copia la partida a un archivo aparte"
        ),
        ImportFault::NothingInZip => tr!(
            lang,
            "this is a ZIP or an office document, but no WhatsApp chat or sheet (.xlsx, .ods) can be read from it",
            "es un ZIP o un documento de oficina, pero no se puede leer en él ningún chat de WhatsApp ni una hoja (.xlsx, .ods)"
        ),
        ImportFault::OtherChat => tr!(
            lang,
            "this looks like a chat from another app, and only WhatsApp's can be read; copy its turns \
             into a file, one on each line, such as `Ana K out`",
            "esto parece un chat de otra aplicación, y solo se leen los de WhatsApp; copia sus turnos \
             a un archivo, uno por línea, por ejemplo `Ana K sale`"
        ),
        ImportFault::NoTurns => tr!(
            lang,
            "no line reads as a turn, such as `Ana K out`",
            "ninguna línea se lee como un turno, por ejemplo `Ana K sale`"
        ),
        ImportFault::BadPlayers(text) => tr!(
            lang,
            "`{text}` is not a list of 2 to 6 players such as \"red Ana, blue Luis\"",
            "`{text}` no es una lista de 2 a 6 jugadores como \"rojo Ana, azul Luis\""
        ),
        ImportFault::BadSame(text) => tr!(
            lang,
            "`{text}` needs an `=` between the sender and the player",
            "a `{text}` le falta un `=` entre el remitente y el jugador"
        ),
        ImportFault::NoSuchSender { sender, senders } if senders.is_empty() => tr!(
            lang,
            "`{sender}` cannot be found, since these notes have no senders or headings",
            "no se encuentra a `{sender}`, porque estas notas no tienen remitentes ni encabezados"
        ),
        ImportFault::NoSuchSender { sender, senders } => {
            let senders = quoted(senders);
            tr!(
                lang,
                "no sender or heading is `{sender}`; the notes have {senders}",
                "ningún remitente ni encabezado es `{sender}`; en las notas están {senders}"
            )
        }
        ImportFault::NoSuchPlayer { player, players } => {
            let players = quoted(players);
            tr!(
                lang,
                "`{player}` is no player; the players are {players}",
                "`{player}` no juega; los jugadores son {players}"
            )
        }
        ImportFault::NoColours(suggestions) => no_colours(lang, suggestions),
        ImportFault::UnknownSenders(suggestions, _) => unknown_senders(lang, suggestions),
        ImportFault::NotJson { .. } => tr!(
            lang,
            "the JSON cannot be read from here on",
            "a partir de aquí, el JSON no se puede leer"
        ),
        ImportFault::BadKey { game, key, fault } => bad_key(lang, *game, key, *fault),
    }
}

pub(crate) fn cannot_import(lang: Lang, file: &str, fault: &ImportFault) -> String {
    let why = why_not(lang, fault);
    match fault {
        ImportFault::NotJson { line, column } => format!("{file}:{line}:{column}: {why}"),
        _ => format!("{file}: {why}"),
    }
}

/// A column as a spreadsheet names it: A to Z, and then AA.
fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// `12`, `C5` or `Sunday!C5`.
fn place(doubt: &Doubt) -> String {
    let sheet = doubt.sheet.as_ref().map(|name| format!("{name}!")).unwrap_or_default();
    let column = doubt.position.column.map(column_letters).unwrap_or_default();
    format!("{sheet}{column}{}", doubt.position.line)
}

fn may_be_turns(lang: Lang, doubts: &[Doubt]) -> String {
    let mut places: Vec<String> = doubts.iter().map(place).collect();
    places.dedup();
    let is_one = places.len() == 1;
    if let more @ 1.. = places.len().saturating_sub(MOST_LISTED) {
        places.truncate(MOST_LISTED);
        places.push(tr!(lang, "{more} more", "{more} más"));
    }
    let places = all_of(lang, places);
    let has_cells = doubts.iter().any(|doubt| doubt.position.column.is_some());
    let noun = if has_cells { lang.pick("cell", "celda") } else { lang.pick("line", "línea") };
    if is_one {
        return tr!(
            lang,
            "{noun} {places} may be a turn, and is marked `# ?` in the log: if it is one, take the mark off, and if not, delete the line",
            "la {noun} {places} podría ser un turno y va marcada con `# ?` en el registro: si lo es, quítale la marca; si no, borra la línea"
        );
    }
    tr!(
        lang,
        "{noun}s {places} may be turns, and are marked `# ?` in the log: take the mark off each turn, and delete the others",
        "las {noun}s {places} podrían ser turnos y van marcadas con `# ?` en el registro: quítales la marca a los turnos y borra las demás"
    )
}

fn turned_into_date(lang: Lang, doubt: &Doubt) -> Option<String> {
    let (date, cell) = (doubt.date.as_ref()?, place(doubt));
    Some(tr!(
        lang,
        "cell {cell} holds a date, `{date}`: a spreadsheet makes one of a split such as `5-2`; write it as `7: 5 and 2`",
        "la celda {cell} tiene una fecha, `{date}`: la hoja de cálculo convierte en fecha un 7 dividido como `5-2`; escríbelo como `7: 5 y 2`"
    ))
}

fn chatter(lang: Lang, imported: &Imported) -> String {
    let count = imported.chatter;
    match (count, imported.keeps_chatter) {
        (1, false) => tr!(
            lang,
            "1 remark is no turn, and is left out",
            "se omitió 1 texto que no es un turno"
        ),
        (_, false) => tr!(
            lang,
            "{count} remarks are no turns, and are left out",
            "se omitieron {count} textos que no son turnos"
        ),
        (1, true) => tr!(
            lang,
            "1 remark is no turn, and is kept as a comment",
            "1 texto no es un turno y queda como comentario"
        ),
        (_, true) => tr!(
            lang,
            "{count} remarks are no turns, and are kept as comments",
            "{count} textos no son turnos y quedan como comentarios"
        ),
    }
}

/// What a user must know of a log that was made of notes.
pub(crate) fn warnings(lang: Lang, imported: &Imported) -> Vec<String> {
    let doubts = &imported.doubts;
    let mut told = Vec::from_iter((imported.chatter > 0).then(|| chatter(lang, imported)));
    told.extend(doubts.iter().filter_map(|doubt| turned_into_date(lang, doubt)).take(MOST_LISTED));
    told.extend((!doubts.is_empty()).then(|| may_be_turns(lang, doubts)));
    told
}

pub(crate) fn exported_with_error(lang: Lang, file: &str, game: u64) -> String {
    tr!(
        lang,
        "{file}: game {game} was exported from a log with an error, and stops there",
        "{file}: la partida {game} se exportó de un registro con un error, y termina ahí"
    )
}
