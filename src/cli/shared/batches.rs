//! Cuts the games of many logs into bounded shares of work.

use std::iter::once;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::failure::name;
use super::progress::Progress;
use super::search::IsOutput;
use super::{input, search};
use crate::notation::Lang;
use crate::source::GameText;

/// About a millisecond of work, beside which waking another thread costs little.
const BATCH_BYTES: usize = 256 << 10;
const BATCH_PARTS: usize = 128;
/// Room for a game or two.
const SMALL_FILE_BYTES: u64 = 16 << 10;

/// A game, and the name of its file.
pub(crate) struct Piece {
    pub file: Arc<str>,
    pub text: GameText,
}

enum Part {
    Read(Result<Piece>),
    /// Opening a small file is much of its cost, so that is left to the thread that takes the
    /// batch.
    Unread {
        path: PathBuf,
        bytes: usize,
    },
}

pub(crate) struct Batch {
    parts: Vec<Part>,
    /// The language in which to say that a file cannot be read.
    lang: Lang,
}

impl Part {
    fn bytes(&self) -> usize {
        match self {
            Self::Read(Ok(piece)) => piece.text.bytes.len(),
            Self::Read(Err(_)) => 0,
            Self::Unread { bytes, .. } => *bytes,
        }
    }
}

impl Batch {
    /// Does the work on each game. An error stands in the place of what could not be read.
    pub(crate) fn map<T>(self, mut work: impl FnMut(Piece) -> T) -> Vec<Result<T>> {
        let mut results = Vec::with_capacity(self.parts.len());
        for part in self.parts {
            match part {
                Part::Read(piece) => results.push(piece.map(&mut work)),
                Part::Unread { path, .. } => {
                    results.extend(pieces_of(&path, self.lang).map(|piece| piece.map(&mut work)));
                }
            }
        }
        results
    }
}

fn pieces_of(path: &Path, lang: Lang) -> impl Iterator<Item = Result<Piece>> + Send + use<> {
    let file: Arc<str> = name(path).into();
    input::games(path, lang).map(move |text| Ok(Piece { file: file.clone(), text: text? }))
}

fn parts_of(log: Result<PathBuf>, lang: Lang) -> Box<dyn Iterator<Item = Part> + Send> {
    let path = match log {
        Ok(path) => path,
        Err(error) => return Box::new(once(Part::Read(Err(error)))),
    };
    match input::file_size(&path) {
        Some(size) if size <= SMALL_FILE_BYTES => {
            Box::new(once(Part::Unread { path, bytes: size as usize }))
        }
        _ => Box::new(pieces_of(&path, lang).map(Part::Read)),
    }
}

/// The games of every log in or below these paths.
pub(crate) fn batches<'a>(
    paths: &'a [PathBuf],
    progress: &'a Progress,
    lang: Lang,
) -> impl Iterator<Item = Batch> + Send + 'a {
    batches_but(paths, &|_| false, progress, lang)
}

/// The same, for a run that writes files of its own.
pub(crate) fn batches_but<'a>(
    paths: &'a [PathBuf],
    is_output: IsOutput<'a>,
    progress: &'a Progress,
    lang: Lang,
) -> impl Iterator<Item = Batch> + Send + 'a {
    if progress.can_show() {
        let logs = search::logs(paths, is_output, lang).flatten();
        progress.expect(logs.filter_map(|path| input::file_size(&path)).sum());
    }
    let mut all_parts =
        search::logs(paths, is_output, lang).flat_map(move |log| parts_of(log, lang));
    std::iter::from_fn(move || {
        let mut parts = Vec::new();
        let mut bytes = 0;
        while bytes < BATCH_BYTES
            && parts.len() < BATCH_PARTS
            && let Some(part) = all_parts.next()
        {
            bytes += part.bytes();
            parts.push(part);
        }
        progress.advance(bytes as u64);
        (!parts.is_empty()).then_some(Batch { parts, lang })
    })
}
