//! The file of the game.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_128;

use crate::app::{self, table::Store};
use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, host_error, name};
use crate::cli::shared::files::{Destination, Rewrite};
use crate::cli::shared::input::is_stdin;
use crate::notation::Lang;
use crate::words::cli::CliError;

pub(super) struct LogFile<'a> {
    /// None until a game begins, if the user gave no name.
    pub path: Option<PathBuf>,
    /// From then on, a missing file is a fault, and no invitation to begin.
    has_held_game: bool,
    /// For a new game, if the user chose one.
    seed: Option<u64>,
    pub console: &'a mut Console,
}

fn dated_name(date: &str) -> PathBuf {
    let mut path = PathBuf::from(format!("tok-{date}.tok"));
    let mut number = 1_u64;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = format!("tok-{date}-{number}.tok").into();
    }
    path
}

impl<'a> LogFile<'a> {
    pub(super) fn new(path: Option<PathBuf>, seed: Option<u64>, console: &'a mut Console) -> Self {
        Self { path, has_held_game: false, seed, console }
    }

    /// None if no game has begun.
    pub(super) fn bytes(&mut self, lang: Lang) -> Result<Option<Vec<u8>>> {
        let Some(path) = &self.path else { return Ok(None) };
        let found = path.metadata();
        if is_stdin(path) || found.as_ref().is_ok_and(|found| !found.is_file()) {
            return Err(failure(&CliError::NotAnOrdinaryFile, lang).context(name(path)));
        }
        let is_blank = found.map_or_else(
            |error| error.kind() == std::io::ErrorKind::NotFound,
            |found| found.len() == 0,
        );
        if is_blank && !self.has_held_game {
            return Ok(None);
        }
        self.has_held_game = true;
        fs::read(path).map(Some).reading(path, lang)
    }

    fn write_new(&mut self, log: &[u8], date: &str) -> Result<()> {
        let path = self.path.clone().unwrap_or_else(|| dated_name(date));
        let mut file = Destination::text(Some(&path), &[] as &[&Path], self.console)?;
        file.write(log, self.console)?;
        file.finish(self.console)?;
        self.path = Some(path);
        Ok(())
    }

    fn rewrite(&mut self, old: &[u8], new: &[u8], lang: Lang) -> Result<()> {
        let mut rewrite = Rewrite::begin(self.path.as_deref().unwrap_or(Path::new("")), lang)?;
        rewrite.write(new)?;
        rewrite.finish(xxh3_128(old), self.console)
    }
}

impl Store for LogFile<'_> {
    fn name(&self) -> String {
        self.path.as_deref().map(name).unwrap_or_default()
    }

    fn read(&mut self, lang: Lang) -> app::Result<Option<Vec<u8>>> {
        self.bytes(lang).map_err(host_error)
    }

    fn create(&mut self, log: &[u8], date: &str, lang: Lang) -> app::Result<()> {
        self.console.begin_game(1, Some(lang));
        self.write_new(log, date).map_err(host_error)
    }

    fn replace(&mut self, old: &[u8], new: &[u8], lang: Lang) -> app::Result<()> {
        self.console.begin_game(1, Some(lang));
        self.rewrite(old, new, lang).map_err(host_error)
    }

    fn seed(&mut self) -> app::Result<u64> {
        self.seed
            .map_or_else(getrandom::u64, Ok)
            .map_err(|error| app::Error::Host(error.to_string()))
    }
}
