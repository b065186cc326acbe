//! Work on every core, in bounded batches, with the results in the input's order.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use anyhow::Result;

use super::args::say;
use crate::words::help::Help;

/// Beyond this, reading is the bottleneck and more threads only take memory.
const MOST_JOBS: usize = 64;

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(super) struct Jobs {
    #[arg(short, long, value_name = "N", help = say(Help::Jobs))]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(super) fn count(self) -> usize {
        self.jobs
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(MOST_JOBS)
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
