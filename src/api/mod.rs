//! The library's public surface. All of it is a promise, so it is small and hides the engine's
//! types, but for colours and cards.

mod events;
mod game;
mod playing;
mod values;

use std::io::{self, Read};

pub use events::{Event, Hole};
pub use game::{Game, Turn};
pub use playing::{Error, Match, Move};
pub use values::{Diagnostic, LegalMove, Position};

use crate::{Lang, source};

/// Reads a log one game at a time, in any encoding that the notation allows.
///
/// A game that breaks a rule is no error here: see [`Game::diagnostics`].
///
/// ```
/// let log = "game One\nplayers red blue\n\ngame Two\nplayers red blue\nred 5 out\n";
/// let games = tok_replay::read(log.as_bytes())?.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(games[0].title(), Some("One"));
/// assert!(games[0].is_valid() && !games[1].is_valid());
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
///
/// Only those of `reader`.
pub fn read<'r>(reader: impl Read + Send + 'r) -> io::Result<Games<'r>> {
    source::Games::new(reader).map(Games)
}

/// The games of a log, each replayed as it is reached. See [`read`].
pub struct Games<'r>(source::Games<'r>);

impl Iterator for Games<'_> {
    type Item = io::Result<Game>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.0.next()?;
        Some(text.map(Game::of))
    }
}

/// A log in the canonical form, and in `lang` if that is given. None if the log has an error, or
/// if a line or a game would outgrow its size limit in that form.
///
/// ```
/// use tok_replay::{Lang, canonical};
///
/// let log = canonical("jugadores rojo azul\nazul Rey sale", Some(Lang::En)).unwrap();
/// assert_eq!(log, "game\nplayers red blue\ndealer red\n\nround 1\ndeal\n1. blue K out\n");
/// ```
pub fn canonical(text: &str, lang: Option<Lang>) -> Option<String> {
    let mut log = String::new();
    for game in source::Games::new(text.as_bytes()).ok()? {
        let (_, formatted) = crate::canonical::format(&game.ok()?, lang);
        log += &formatted.ok()?;
    }
    Some(log)
}
