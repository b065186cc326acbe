//! Opens logs, and picks games and turns out of them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter::once;
use std::path::Path;

use anyhow::Result;

use super::failure::{IoContext, failure};
use super::identity::is_printed_to;
use super::language::Languages;
use crate::notation::Lang;
use crate::replay::{Game, check};
use crate::source::{GameText, Games};
use crate::words::cause::OWN_OUTPUT;
use crate::words::trouble::Trouble;

/// A log's games. After an error there are no more.
pub(crate) type GameTexts<'r> = Box<dyn Iterator<Item = Result<GameText>> + Send + 'r>;

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The size of an ordinary file, which unlike a pipe can be read twice.
pub(crate) fn file_size(path: &Path) -> Option<u64> {
    if is_stdin(path) {
        return None;
    }
    let metadata = path.metadata().ok()?;
    metadata.is_file().then_some(metadata.len())
}

pub(crate) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_printed_to(path) {
        return Err(OWN_OUTPUT.into());
    }
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path)?))
}

pub(crate) fn games(path: &Path, lang: Lang) -> GameTexts<'static> {
    games_in(open(path), path, lang)
}

/// `path` names the reader in errors.
pub(crate) fn games_in<'r>(
    reader: io::Result<impl Read + Send + 'r>,
    path: &Path,
    lang: Lang,
) -> GameTexts<'r> {
    match reader.and_then(Games::new).reading(path, lang) {
        Ok(games) => {
            let path = path.to_owned();
            Box::new(games.map(move |game| game.reading(&path, lang)))
        }
        Err(error) => Box::new(once(Err(error))),
    }
}

/// Does what must be done before the log is read, and tells a failure in the log's language.
pub(crate) fn before_reading<T>(
    log: &Path,
    languages: Languages,
    prepare: impl Fn(Lang) -> Result<T>,
) -> Result<T> {
    let lang = languages.without_log();
    prepare(lang).map_err(|error| {
        let would_wait = is_stdin(log) && io::stdin().is_terminal();
        let first = if would_wait { None } else { game(log, 1, lang).ok() };
        let of_log = first.and_then(|text| check(&text).lang());
        prepare(languages.choose(of_log)).err().unwrap_or(error)
    })
}

/// Every game, or only the one of that number.
pub(crate) fn chosen_games(path: &Path, wanted: Option<u64>, lang: Lang) -> GameTexts<'static> {
    match wanted {
        Some(wanted) => Box::new(once(game(path, wanted, lang))),
        None => games(path, lang),
    }
}

pub(crate) fn game(path: &Path, wanted: u64, lang: Lang) -> Result<GameText> {
    let mut count = 0;
    for game in games(path, lang) {
        let game = game?;
        if game.number == wanted {
            return Ok(game);
        }
        count = game.number;
    }
    Err(failure(&Trouble::NoSuchGame { wanted, games: count }, lang))
}

/// Whether the replay got as far as that turn. If not, and no error is to blame, the usage is
/// wrong.
pub(crate) fn reaches(game: &Game, turn: Option<usize>, lang: Lang) -> Result<bool> {
    let turns = game.frames.len();
    match turn {
        Some(wanted) if wanted > turns && game.outcome.is_valid() => {
            Err(failure(&Trouble::NoSuchTurn { wanted, turns }, lang))
        }
        Some(wanted) => Ok(wanted <= turns),
        None => Ok(true),
    }
}
