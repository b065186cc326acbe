//! The file of the game. It is read for every request, so an edit from outside is never missed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xxhash_rust::xxh3::xxh3_128;

use crate::cli::shared::console::Console;
use crate::cli::shared::failure::{IoContext, failure, name};
use crate::cli::shared::files::{Outputs, Rewriter};
use crate::cli::shared::input::is_stdin;
use crate::notation::Lang;
use crate::words::trouble::Trouble;

pub(super) struct LogFile {
    /// None until a game begins, if the user gave no name.
    path: Option<PathBuf>,
    /// From then on, a missing file is a fault, and no invitation to begin.
    has_held_game: bool,
    rewriter: Rewriter,
}

/// What the page sends back with each change, to show which log it means.
pub(super) fn revision(file: &[u8]) -> String {
    format!("{:032x}", xxh3_128(file))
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

impl LogFile {
    pub(super) fn new(path: Option<PathBuf>) -> Self {
        Self { path, has_held_game: false, rewriter: Rewriter::default() }
    }

    pub(super) fn name(&self) -> String {
        self.path.as_deref().map(name).unwrap_or_default()
    }

    /// None if no game has begun.
    pub(super) fn read(&mut self, lang: Lang) -> Result<Option<Vec<u8>>> {
        let Some(path) = &self.path else { return Ok(None) };
        let found = path.metadata();
        if is_stdin(path) || found.as_ref().is_ok_and(|found| !found.is_file()) {
            return Err(failure(&Trouble::NotAnOrdinaryFile, lang).context(name(path)));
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

    pub(super) fn create(&mut self, log: Vec<u8>, date: &str, console: &mut Console) -> Result<()> {
        let path = self.path.clone().unwrap_or_else(|| dated_name(date));
        Outputs::sparing([]).write_log(&path, log, console)?;
        self.path = Some(path);
        Ok(())
    }

    /// It fails, and changes nothing, unless the file is still `old`.
    pub(super) fn replace(
        &mut self,
        old: &[u8],
        new: &[u8],
        lang: Lang,
        console: &mut Console,
    ) -> Result<()> {
        let path = self.path.as_deref().unwrap_or(Path::new(""));
        let mut rewrite = self.rewriter.begin(path, lang)?;
        rewrite.write(new, lang)?;
        rewrite.finish(xxh3_128(old), console)
    }
}
