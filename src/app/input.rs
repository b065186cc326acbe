//! What a job reads, and the games and turns that it picks out of that.

use std::io::{self, Cursor, Read};
use std::iter::once;
use std::sync::Arc;

use crate::notation::Lang;
use crate::replay::{Game, check};
use crate::source::{GameText, Games};
use crate::words::document::DocumentError;
use crate::words::error::{Error, Result};

type Reader = Box<dyn Read + Send>;
type Neighbours = Box<dyn Fn(&str) -> Result<Input> + Send + Sync>;
/// A log's games. After an error there are no more.
pub(super) type GameTexts<'r> = Box<dyn Iterator<Item = Result<GameText>> + Send + 'r>;

/// Named bytes. They are opened only when they are needed, and read as a stream.
pub struct Input {
    /// As messages and JSON show it.
    pub name: Arc<str>,
    /// None for what can be read only once, such as a pipe.
    pub size: Option<u64>,
    pub open: Box<dyn Fn() -> io::Result<Reader> + Send + Sync>,
    /// Gives a file that it names, such as an image, from its own folder or below.
    pub neighbour: Neighbours,
}

impl Input {
    pub fn of(name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let bytes: Arc<[u8]> = bytes.as_ref().into();
        let size = Some(bytes.len() as u64);
        let open = move || Ok(Box::new(Cursor::new(bytes.clone())) as Reader);
        let neighbour =
            |file: &str| Err(Error::Unreadable(file.to_owned(), io::ErrorKind::NotFound.into()));
        Self { name: name.into(), size, open: Box::new(open), neighbour: Box::new(neighbour) }
    }

    pub(super) fn unreadable(&self, error: io::Error) -> Error {
        Error::Unreadable(self.name.to_string(), error)
    }

    /// All of it, or else one byte more than `most`.
    pub(super) fn bytes(&self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = |reader: Reader| reader.take(most.saturating_add(1)).read_to_end(&mut bytes);
        (self.open)().and_then(read).map_err(|error| self.unreadable(error))?;
        Ok(bytes)
    }

    /// `file` is what to call it if it is larger than that.
    pub(super) fn at_most(&self, mib: u64, file: &str) -> Result<Vec<u8>> {
        let bytes = self.bytes(mib << 20)?;
        if bytes.len() as u64 > mib << 20 {
            return Err(DocumentError::FileTooLarge { file: file.to_owned(), mib }.into());
        }
        Ok(bytes)
    }

    pub(super) fn games(&self) -> GameTexts<'static> {
        games_in((self.open)(), self.name.clone())
    }

    /// Every game, or only the one of that number.
    pub(super) fn chosen_games(&self, wanted: Option<u64>) -> GameTexts<'static> {
        match wanted {
            Some(wanted) => Box::new(once(self.game(wanted))),
            None => self.games(),
        }
    }

    pub(super) fn game(&self, wanted: u64) -> Result<GameText> {
        let mut count = 0;
        for game in self.games() {
            let game = game?;
            if game.number == wanted {
                return Ok(game);
            }
            count = game.number;
        }
        Err(Error::NoSuchGame { wanted, games: count })
    }

    /// That of its first game.
    pub fn language(&self) -> Option<Lang> {
        check(&self.game(1).ok()?).lang()
    }
}

pub(super) fn games_in<'r>(
    reader: io::Result<impl Read + Send + 'r>,
    name: Arc<str>,
) -> GameTexts<'r> {
    let unreadable = move |error| Error::Unreadable(name.to_string(), error);
    match reader.and_then(Games::new) {
        Ok(games) => Box::new(games.map(move |game| game.map_err(&unreadable))),
        Err(error) => Box::new(once(Err(unreadable(error)))),
    }
}

/// Whether the replay got as far as that turn. If not, and no error is to blame, there is no such turn.
pub(super) fn reaches(game: &Game, turn: Option<usize>) -> Result<bool> {
    let turns = game.frames.len();
    match turn {
        Some(wanted) if wanted > turns && game.outcome.is_valid() => {
            Err(Error::NoSuchTurn { wanted, turns })
        }
        Some(wanted) => Ok(wanted <= turns),
        None => Ok(true),
    }
}
