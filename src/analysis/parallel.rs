//! Spreads pieces of work of very different sizes over threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The results of `work` for each index below `count`, in order. None if any is none.
pub(super) fn map_on_threads<T: Send + Sync>(
    count: usize,
    threads: usize,
    work: impl Fn(usize) -> Option<T> + Sync,
) -> Option<Vec<T>> {
    let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let worker = || -> Option<()> {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            results.get(index)?.set(work(index)?).ok()?;
        }
    };
    thread::scope(|scope| {
        for _ in (1..threads.min(count)).filter(|_| cfg!(feature = "threads")) {
            // This thread works too, so the others need not start.
            let _ = thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
    results.into_iter().map(OnceLock::into_inner).collect()
}
