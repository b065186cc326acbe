//! Does a piece of work on each game of many logs, in bounded shares on several threads.

use std::iter::once;
use std::sync::Arc;

use super::input::Input;
use super::job::Job;
use super::threads::in_order;
use crate::source::GameText;
use crate::words::error::Result;

/// About a millisecond of work, beside which waking another thread costs little.
const BATCH_BYTES: usize = 256 << 10;
const BATCH_PARTS: usize = 128;
/// Room for a game or two.
const SMALL_FILE_BYTES: u64 = 16 << 10;

/// Logs, with an error in the place of each that cannot be found.
pub trait Logs: Iterator<Item = Result<Input>> + Send {}

impl<T: Iterator<Item = Result<Input>> + Send> Logs for T {}

/// A game, and the name of its file.
pub(super) struct Piece {
    pub file: Arc<str>,
    pub text: GameText,
}

enum Part {
    Read(Result<Piece>),
    /// Opening a small file is much of its cost, so that is left to the thread that takes the batch.
    Unread(Input),
}

impl Part {
    fn bytes(&self) -> usize {
        match self {
            Self::Read(piece) => piece.as_ref().map_or(0, |piece| piece.text.bytes.len()),
            Self::Unread(log) => log.size.unwrap_or_default() as usize,
        }
    }
}

fn pieces_of(log: &Input) -> impl Iterator<Item = Result<Piece>> + Send + use<> {
    let file = log.name.clone();
    log.games().map(move |text| Ok(Piece { file: file.clone(), text: text? }))
}

fn parts_of(log: Result<Input>) -> Box<dyn Iterator<Item = Part> + Send> {
    match log {
        Err(error) => Box::new(once(Part::Read(Err(error)))),
        Ok(log) if log.size.is_some_and(|size| size <= SMALL_FILE_BYTES) => {
            Box::new(once(Part::Unread(log)))
        }
        Ok(log) => Box::new(pieces_of(&log).map(Part::Read)),
    }
}

/// Each batch comes with its size in bytes.
fn batches(logs: impl Logs) -> impl Iterator<Item = (Vec<Part>, usize)> + Send {
    let mut all_parts = logs.flat_map(parts_of);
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
        (!parts.is_empty()).then_some((parts, bytes))
    })
}

/// `consume` gets the results in the games' order, and none for a log that cannot be read. Progress
/// is in bytes, which the caller may have told it to expect.
pub(super) fn for_each_game<T: Send>(
    logs: impl Logs,
    job: &mut Job<'_>,
    work: impl Fn(Piece) -> T + Sync,
    mut consume: impl FnMut(Option<T>, &mut Job<'_>) -> Result<()>,
) -> Result<()> {
    let work_on_batch = |(parts, bytes): (Vec<Part>, usize)| {
        let mut results = Vec::with_capacity(parts.len());
        for part in parts {
            match part {
                Part::Read(piece) => results.push(piece.map(&work)),
                Part::Unread(log) => results.extend(pieces_of(&log).map(|piece| piece.map(&work))),
            }
        }
        (results, bytes)
    };
    in_order(job.threads, batches(logs), work_on_batch, |(results, bytes)| {
        for result in results {
            let found = result.map_err(|error| job.output.skip(error)).ok();
            consume(found, job)?;
        }
        job.progress.step(bytes as u64)
    })
}
