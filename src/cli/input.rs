//! Finds logs, opens them, and picks games out of them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::source::{GameText, Games};
use crate::words::cli::Trouble;

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

pub(super) fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub(super) fn games(path: &Path) -> impl Iterator<Item = Result<GameText, Trouble>> + Send + use<> {
    games_in(name(path), open(path))
}

/// A log's games. After a trouble there are no more.
pub(super) fn games_in<'r>(
    name: String,
    reader: io::Result<impl Read + Send + 'r>,
) -> impl Iterator<Item = Result<GameText, Trouble>> + Send + 'r {
    let (games, failure) = reader
        .and_then(Games::new)
        .map_or_else(|error| (None, Some(Err(error))), |games| (Some(games), None));
    games
        .into_iter()
        .flatten()
        .chain(failure)
        .map(move |game| game.map_err(|error| Trouble::Read(name.clone(), error)))
}

/// Every game, or only the one of that number.
pub(super) fn chosen_games(
    path: &Path,
    wanted: Option<u64>,
) -> impl Iterator<Item = Result<GameText, Trouble>> + Send + use<> {
    let chosen = games(path).filter_map(move |game| match (game, wanted) {
        (Ok(game), Some(wanted)) if game.number != wanted => {
            game.is_last.then_some(Err(Trouble::NoSuchGame { wanted, games: game.number }))
        }
        (game, _) => Some(game),
    });
    chosen.take(if wanted.is_some() { 1 } else { usize::MAX })
}

/// The paths themselves, and for a folder the `.tok` files below it, in the order of their names.
pub(super) fn logs(
    paths: &[PathBuf],
) -> impl Iterator<Item = Result<PathBuf, Trouble>> + Send + '_ {
    paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = _> + Send> {
        if is_stdin(path) || !path.is_dir() {
            return Box::new(std::iter::once(Ok(path.clone())));
        }
        let mut found = below(path).peekable();
        let none = found.peek().is_none().then(|| Err(Trouble::NoLogs(name(path))));
        Box::new(found.chain(none))
    })
}

/// Links to folders are not followed, so no loop of them can trap the search.
fn below(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Trouble>> + Send + use<> {
    let is_log = |path: &Path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tok"))
    };
    WalkDir::new(folder).sort_by_file_name().into_iter().filter_map(move |entry| match entry {
        Ok(entry) => {
            // A link that leads nowhere is kept, to be reported as unreadable.
            let kind = entry.file_type();
            let is_file = kind.is_file()
                || (kind.is_symlink()
                    && entry.path().metadata().map_or(true, |target| target.is_file()));
            (is_log(entry.path()) && is_file).then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let place = error.path().map(name).unwrap_or_default();
            Some(Err(Trouble::Read(
                place,
                error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into()),
            )))
        }
    })
}
