//! Reads games in JSON one at a time, whether they stand in a list or one after another.

use std::fmt;
use std::io::{BufReader, Read};
use std::ops::ControlFlow;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_path_to_error::{Path, Track};

use super::fault::{ImportFault, KeyFault};
use super::json_game::JsonGame;
use crate::canonical::format;
use crate::replay::Outcome;
use crate::source::GameText;

pub(crate) struct ImportedGame {
    /// In the canonical form or, if it has an error, as it stands.
    pub log: String,
    pub outcome: Outcome,
    pub is_canonical: bool,
    /// Whether it was exported from a log with an error, and so stops there.
    pub stops_early: bool,
}

struct Stream<F> {
    each: F,
    games: u64,
    lines: u64,
    /// Why the reading was ended from here, and not by the parser.
    end: Option<Result<(), ImportFault>>,
}

impl<F: FnMut(ImportedGame) -> ControlFlow<()>> Stream<F> {
    fn take<E: Error>(&mut self, game: &JsonGame) -> Result<(), E> {
        self.games += 1;
        self.end = match game.check_keys() {
            Err(_) if game.is_chat() => Some(Err(ImportFault::OtherChat)),
            Err((key, fault)) => Some(Err(ImportFault::BadKey { game: self.games, key, fault })),
            Ok(()) => {
                let imported = self.imported(game);
                (self.each)(imported).break_value().map(Ok)
            }
        };
        if self.end.is_some() { Err(E::custom("ended")) } else { Ok(()) }
    }

    fn imported(&mut self, game: &JsonGame) -> ImportedGame {
        let written = game.log();
        let text = GameText {
            number: self.games,
            first_line: self.lines + 1,
            ..GameText::alone(&written)
        };
        let (outcome, canonical) = format(&text, None);
        let is_canonical = canonical.is_ok();
        let log = canonical.unwrap_or(written);
        self.lines += log.lines().count() as u64;
        ImportedGame { log, outcome, is_canonical, stops_early: game.valid == Some(false) }
    }

    fn fault(&self, error: serde_json::Error, path: &Path) -> ImportFault {
        match error.classify() {
            Category::Io => ImportFault::Unreadable(error.into()),
            Category::Syntax | Category::Eof => {
                ImportFault::NotJson { line: error.line(), column: error.column() }
            }
            Category::Data => {
                // The place in a list of games is told as the game's number.
                let path = path.to_string();
                let in_list = path.strip_prefix('[').and_then(|rest| rest.split_once(']'));
                let key = in_list.map_or(path.as_str(), |(_, key)| key).trim_matches('.');
                let (key, fault) = match key {
                    "" => ("players", KeyFault::Missing),
                    key => (key, KeyFault::WrongValue),
                };
                ImportFault::BadKey { game: self.games + 1, key: key.to_owned(), fault }
            }
        }
    }
}

impl<'de, F: FnMut(ImportedGame) -> ControlFlow<()>> Visitor<'de> for &mut Stream<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a game, or a list of games")
    }

    fn visit_map<A: MapAccess<'de>>(self, game: A) -> Result<(), A::Error> {
        self.take(&JsonGame::deserialize(MapAccessDeserializer::new(game))?)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut games: A) -> Result<(), A::Error> {
        while let Some(game) = games.next_element()? {
            self.take(&game)?;
        }
        Ok(())
    }
}

/// `each` hears of a game as soon as it is read, and may end the reading.
pub(crate) fn import_json(
    reader: impl Read,
    each: impl FnMut(ImportedGame) -> ControlFlow<()>,
) -> Result<(), ImportFault> {
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(reader);
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(decoded));
    let mut stream = Stream { each, games: 0, lines: 0, end: None };
    // `end` fails while there is more than white space left.
    while json.end().is_err() {
        let mut track = Track::new();
        let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
        if let Err(error) = tracked.deserialize_any(&mut stream) {
            return stream.end.take().unwrap_or_else(|| Err(stream.fault(error, &track.path())));
        }
    }
    Ok(())
}
