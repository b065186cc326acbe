//! Cuts the games of many logs into bounded shares of work.

use std::iter::once;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::input;
use super::progress::Progress;
use crate::source::GameText;
use crate::words::cli::Trouble;

/// About a millisecond of work, beside which waking another thread costs little.
const BATCH_BYTES: usize = 256 << 10;
const BATCH_PARTS: usize = 128;
/// Room for a game or two.
const SMALL_FILE_BYTES: usize = 16 << 10;

/// A game and the name of its file, or the trouble that stands in its place.
pub(super) type Piece = Result<(Arc<str>, GameText), Trouble>;

enum Part {
    Read(Piece),
    /// A small file and its size. Opening it is much of its cost, so that is left to the thread that takes the batch.
    Unread(PathBuf, usize),
}

pub(super) struct Batch(Vec<Part>);

impl Part {
    fn bytes(&self) -> usize {
        match self {
            Self::Read(piece) => piece.as_ref().map_or(0, |(_, game)| game.bytes.len()),
            Self::Unread(_, size) => *size,
        }
    }
}

impl Batch {
    pub(super) fn pieces(self) -> impl Iterator<Item = Piece> {
        self.0.into_iter().flat_map(|part| -> Box<dyn Iterator<Item = Piece>> {
            match part {
                Part::Read(piece) => Box::new(once(piece)),
                Part::Unread(path, _) => Box::new(pieces_of(&path)),
            }
        })
    }
}

fn pieces_of(path: &Path) -> impl Iterator<Item = Piece> + Send + use<> {
    let name: Arc<str> = input::name(path).into();
    input::games(path).map(move |game| Ok((name.clone(), game?)))
}

/// None for a pipe, or anything else whose size is not known.
fn size(path: &Path) -> Option<u64> {
    path.metadata()
        .ok()
        .filter(|file| file.is_file() && !input::is_stdin(path))
        .map(|file| file.len())
}

fn parts_of(log: Result<PathBuf, Trouble>) -> Box<dyn Iterator<Item = Part> + Send> {
    match log.map(|path| (size(&path), path)) {
        Ok((Some(size), path)) if size <= SMALL_FILE_BYTES as u64 => {
            Box::new(once(Part::Unread(path, size as usize)))
        }
        Ok((_, path)) => Box::new(pieces_of(&path).map(Part::Read)),
        Err(trouble) => Box::new(once(Part::Read(Err(trouble)))),
    }
}

/// The games of every log in or below these paths.
pub(super) fn batches<'a>(
    paths: &'a [PathBuf],
    progress: &'a Progress,
) -> impl Iterator<Item = Batch> + Send + 'a {
    if progress.can_show() {
        progress.expect(input::logs(paths).filter_map(|path| size(&path.ok()?)).sum());
    }
    let mut parts = input::logs(paths).flat_map(parts_of);
    std::iter::from_fn(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && batch.len() < BATCH_PARTS
            && let Some(part) = parts.next()
        {
            bytes += part.bytes();
            batch.push(part);
        }
        progress.advance(bytes as u64);
        (!batch.is_empty()).then_some(Batch(batch))
    })
}
