//! Work on every core, in bounded batches, with the results in the input's order.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use crate::words::error::Result;

/// This bounds the memory that results take while they wait to be consumed.
const QUEUED_PER_THREAD: usize = 2;

/// Each thread takes the next batch itself, so reading overlaps with work. An error from `consume`
/// ends it all.
pub(super) fn in_order<B: Send, R: Send>(
    threads: usize,
    batches: impl Iterator<Item = B> + Send,
    work: impl Fn(B) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let batches = Mutex::new(batches.fuse());
    if cfg!(feature = "threads") && threads > 1 {
        let (queue, promises) = sync_channel(QUEUED_PER_THREAD * threads);
        thread::scope(|scope| {
            for _ in 0..threads {
                let queue = queue.clone();
                let worker = || work_through(&batches, queue, &work);
                // If no thread can be had, the loop at the end does the work.
                let _ = thread::Builder::new().spawn_scoped(scope, worker);
            }
            drop(queue);
            promises
                .into_iter()
                .filter_map(|promise| promise.recv().ok())
                .try_for_each(&mut consume)
        })?;
    }
    batches.into_inner().into_iter().flatten().try_for_each(|batch| consume(work(batch)))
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
