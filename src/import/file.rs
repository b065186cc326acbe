//! From a file's bytes to its notes, and from those to a log.

use std::io::{self, Cursor, Read};

use super::fault::ImportFault;
use super::language::language_of;
use super::log::Imported;
use super::roster::Roster;
use super::senders::{Alias, Senders};
use crate::notation::Lang;
use crate::source::notes::{
    self, Layout, MAX_NOTES, Note, Notes, cut_into_turns, nameless, turn_in,
};
use crate::source::{MAX_GAME_BYTES, decode_text, foreign};

/// So much of a file tells JSON from notes.
const OPENING_BYTES: u64 = 1 << 10;
#[cfg(feature = "workbooks")]
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    Notes,
}

pub(crate) struct Options<'a> {
    /// Such as `red Ana, blue Luis`.
    pub players: Option<&'a str>,
    /// Each is `SENDER=PLAYER`.
    pub same: &'a [String],
    pub keeps_chatter: bool,
    /// The log's, if the notes do not show theirs.
    pub lang: Lang,
}

pub(crate) struct ImportError {
    pub fault: ImportFault,
    /// That of the notes, if they show one.
    pub lang: Option<Lang>,
}

/// It gives the reader back with nothing taken from it.
pub(crate) fn format_of(mut reader: impl Read) -> io::Result<(Format, impl Read)> {
    let mut opening = Vec::new();
    (&mut reader).take(OPENING_BYTES).read_to_end(&mut opening)?;
    // A chat from an iPhone begins with a bracket too, but then with a digit.
    let text = decode_text(&opening);
    let is_json = text.trim_start().trim_start_matches('[').trim_start().starts_with('{');
    Ok((if is_json { Format::Json } else { Format::Notes }, Cursor::new(opening).chain(reader)))
}

/// Reads on until there are more than `most` bytes, or no more.
fn fill(bytes: &mut Vec<u8>, reader: impl Read, most: usize) -> Result<(), ImportFault> {
    let room = (most + 1).saturating_sub(bytes.len());
    reader.take(room as u64).read_to_end(bytes).map(drop).map_err(ImportFault::Unreadable)
}

fn parts(mut reader: impl Read) -> Result<Vec<Notes>, ImportFault> {
    let mut bytes = Vec::new();
    fill(&mut bytes, &mut reader, MAX_GAME_BYTES)?;
    #[cfg(feature = "workbooks")]
    if bytes.starts_with(ZIP_SIGNATURE) {
        fill(&mut bytes, &mut reader, super::fault::MAX_ZIP_BYTES)?;
        return super::archive::parts(&bytes);
    }
    match foreign(&bytes) {
        Some(kind) => Err(ImportFault::NotText(kind)),
        None if bytes.len() > MAX_GAME_BYTES => Err(ImportFault::TooLarge),
        None => Ok(vec![notes::read(&decode_text(&bytes))]),
    }
}

/// A workbook may have sheets of other things, whose numbers are no cards.
fn is_game_sheet(part: &Notes) -> bool {
    let is_told_in_words = |line: &str| {
        let turn = turn_in(line, &[]);
        turn.is_some_and(|turn| {
            line[turn.player.span.range(line).end..].contains(char::is_alphabetic)
        })
    };
    let has_turn = |note: &Note| {
        is_told_in_words(&nameless(&note.text))
            || cut_into_turns(&note.text, &[]).into_iter().any(is_told_in_words)
    };
    part.layout == Layout::Chat || part.notes.iter().any(has_turn)
}

fn log_of(parts: &[Notes], options: &Options<'_>) -> Result<Imported, ImportFault> {
    let listed = |list: &str| {
        let roster = Roster::of_list(&decode_text(list.as_bytes()));
        roster.ok_or_else(|| ImportFault::BadPlayers(list.to_owned()))
    };
    let given = options.players.map(listed).transpose()?;
    if parts.iter().map(|notes| notes.notes.len()).sum::<usize>() > MAX_NOTES {
        return Err(ImportFault::TooManyNotes);
    }
    if matches!(parts, [only] if notes::is_other_chat(only)) {
        return Err(ImportFault::OtherChat);
    }
    let senders: Vec<Senders> = parts.iter().map(Senders::of).collect();
    let aliases = options.same.iter().map(|text| Alias::of(text, &senders));
    let aliases = aliases.collect::<Result<Vec<_>, _>>()?;

    let has_game_sheet = parts.len() > 1 && parts.iter().any(is_game_sheet);
    let mut imported = Imported::new(options.lang, options.keeps_chatter);
    for (notes, senders) in parts.iter().zip(&senders) {
        if has_game_sheet && !is_game_sheet(notes) {
            imported.chatter += notes.notes.len();
            continue;
        }
        match imported.add(notes, senders, &aliases, given.as_ref()) {
            Err(ImportFault::NoTurns) => imported.chatter += notes.notes.len(),
            added => added?,
        }
    }
    if imported.log.is_empty() { Err(ImportFault::NoTurns) } else { Ok(imported) }
}

pub(crate) fn import_notes(
    reader: impl Read,
    options: &Options<'_>,
) -> Result<Imported, ImportError> {
    let parts = parts(reader).map_err(|fault| ImportError { fault, lang: None })?;
    log_of(&parts, options).map_err(|fault| {
        let notes = parts.iter().flat_map(|notes| &notes.notes);
        ImportError { fault, lang: language_of(notes.map(|note| note.text.as_str())) }
    })
}
