//! Work on every core, in bounded batches, with the results in the input's order.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::Result;

use super::args::say;
use super::input;
use super::progress::Progress;
use crate::source::GameText;
use crate::words::cli::Trouble;
use crate::words::help::Help;

const BATCH_BYTES: usize = 96 << 10;
const BATCH_GAMES: usize = 128;
/// Beyond this, reading is the bottleneck and more threads only take memory.
const MOST_JOBS: usize = 64;

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Jobs {
    #[arg(short, long, value_name = "N", help = say(Help::Jobs))]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(super) fn count(self) -> usize {
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST_JOBS)
    }

    /// Each thread takes the next batch itself, so reading overlaps with work. An error from `consume` ends it all.
    pub(super) fn in_order<B: Send, R: Send>(
        self,
        batches: impl Iterator<Item = B> + Send,
        work: impl Fn(B) -> R + Sync,
        mut consume: impl FnMut(R) -> Result<()>,
    ) -> Result<()> {
        let batches = Mutex::new(batches.fuse());
        let (queue, results) = sync_channel(2 * self.count());
        let next = |queue: &SyncSender<_>| {
            let mut batches = batches.lock().ok()?;
            let (batch, (sender, receiver)) = (batches.next()?, sync_channel(1));
            queue.send(receiver).ok().map(|()| (batch, sender))
        };
        thread::scope(|scope| {
            for _ in (0..self.count()).filter(|_| self.count() > 1) {
                let (queue, next, work) = (queue.clone(), &next, &work);
                // If no thread can be had, the loop below does the work.
                let _ = thread::Builder::new().spawn_scoped(scope, move || {
                    while let Some((batch, sender)) = next(&queue) {
                        let _ = sender.send(work(batch));
                    }
                });
            }
            drop(queue);
            results.into_iter().filter_map(|result| result.recv().ok()).try_for_each(&mut consume)
        })?;
        batches.into_inner().into_iter().flatten().try_for_each(|batch| consume(work(batch)))
    }
}

/// A game and the name of its file, or the trouble that stands in its place.
pub(super) type Piece = Result<(Arc<str>, GameText), Trouble>;

fn batched(
    mut pieces: impl Iterator<Item = Piece> + Send,
    progress: &Progress,
) -> impl Iterator<Item = Vec<Piece>> + Send {
    std::iter::from_fn(move || {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && batch.len() < BATCH_GAMES
            && let Some(piece) = pieces.next()
        {
            bytes += piece.as_ref().map_or(0, |(_, game)| game.bytes.len());
            batch.push(piece);
        }
        progress.advance(bytes as u64);
        (!batch.is_empty()).then_some(batch)
    })
}

/// The games of every log in or below these paths.
pub(super) fn batches<'a>(
    paths: &'a [PathBuf],
    progress: &'a Progress,
) -> impl Iterator<Item = Vec<Piece>> + Send + 'a {
    if progress.can_show() {
        progress.expect(input::logs(paths).filter_map(|path| path.ok()?.metadata().ok()).map(|file| file.len()).sum());
    }
    let pieces = input::logs(paths).flat_map(|path| {
        let (path, trouble) = path.map_or_else(|trouble| (None, Some(Err(trouble))), |path| (Some(path), None));
        let games = path.map(|path| {
            let name: Arc<str> = input::name(&path).into();
            input::games(&path).map(move |game| Ok((name.clone(), game?)))
        });
        games.into_iter().flatten().chain(trouble)
    });
    batched(pieces, progress)
}
