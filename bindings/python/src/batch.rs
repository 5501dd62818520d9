//! Shares messages among threads. They are not pooled, since a pool does not survive `fork`.

use std::num::NonZeroUsize;
use std::{panic, thread};

/// Fewer messages than this are done sooner than a thread starts.
const LEAST_SHARE: usize = 64;

pub fn in_order<T: Sync, R: Send>(items: &[T], threads: Option<NonZeroUsize>, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let mut shares = items.chunks(items.len().div_ceil(threads).max(LEAST_SHARE));
    let run = |share: &[T]| share.iter().map(&work).collect::<Vec<_>>();
    thread::scope(|scope| {
        let own = shares.next().unwrap_or_default();
        let others: Vec<_> = shares.map(|share| scope.spawn(|| run(share))).collect();
        let mut results = run(own);
        results.extend(others.into_iter().flat_map(|other| other.join().unwrap_or_else(|it| panic::resume_unwind(it))));
        results
    })
}
