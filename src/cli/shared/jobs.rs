//! Work on every core, in bounded batches, with the results in the input's order.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use anyhow::Result;

use super::options::say;
use crate::words::help::Help;

/// Beyond this, reading is the bottleneck and more threads only take memory.
const MOST_JOBS: usize = 64;
/// This bounds the memory that results take while they wait to be consumed.
const QUEUED_PER_THREAD: usize = 2;

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub(crate) struct Jobs {
    #[arg(short, long, value_name = "N", help = say(Help::Jobs))]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub(crate) fn count(self) -> usize {
        let wanted = self.jobs.or_else(|| thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(MOST_JOBS)
    }

    pub(crate) fn at_most(self, threads: usize) -> Self {
        let count = self.count().min(threads).max(1);
        Self { jobs: NonZeroUsize::new(count) }
    }

    /// Each thread takes the next batch itself, so reading overlaps with work. An error from
    /// `consume` ends it all.
    pub(crate) fn in_order<B: Send, R: Send>(
        self,
        batches: impl Iterator<Item = B> + Send,
        work: impl Fn(B) -> R + Sync,
        mut consume: impl FnMut(R) -> Result<()>,
    ) -> Result<()> {
        let threads = self.count();
        let batches = Mutex::new(batches.fuse());
        if threads > 1 {
            let (queue, promises) = sync_channel(QUEUED_PER_THREAD * threads);
            thread::scope(|scope| {
                for _ in 0..threads {
                    let queue = queue.clone();
                    let worker = || work_through(&batches, queue, &work);
                    // If no thread can be had, the loop at the end does the work.
                    let _ = thread::Builder::new().spawn_scoped(scope, worker);
                }
                drop(queue);
                for promise in promises {
                    if let Ok(result) = promise.recv() {
                        consume(result)?;
                    }
                }
                anyhow::Ok(())
            })?;
        }
        if let Ok(remaining) = batches.into_inner() {
            for batch in remaining {
                consume(work(batch))?;
            }
        }
        Ok(())
    }
}

/// A result's place in the queue is taken while the batches are locked, which keeps the order.
fn work_through<B, R>(
    batches: &Mutex<impl Iterator<Item = B>>,
    queue: SyncSender<Receiver<R>>,
    work: &impl Fn(B) -> R,
) {
    while let Ok(mut batches) = batches.lock() {
        let Some(batch) = batches.next() else { return };
        let (sender, promise) = sync_channel(1);
        if queue.send(promise).is_err() {
            return;
        }
        drop(batches);
        let _ = sender.send(work(batch));
    }
}
