//! Shares a batch of lines among threads.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::{panic, thread};

/// Fewer lines than this are done sooner than a thread starts.
const LEAST_SHARE: usize = 64;

static CORES: LazyLock<NonZeroUsize> = LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));

/// Applies `work` to consecutive shares of `items`, and gives the results in that order.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    threads: Option<NonZeroUsize>,
    work: impl Fn(&[T]) -> R + Sync,
) -> Vec<R> {
    if items.len() <= LEAST_SHARE {
        return vec![work(items)];
    }
    let share = items.len().div_ceil(threads.unwrap_or_else(|| *CORES).get()).max(LEAST_SHARE);
    let (own, rest) = items.split_at(share);
    thread::scope(|scope| {
        let others: Vec<_> = rest.chunks(share).map(|share| scope.spawn(|| work(share))).collect();
        let mut results = vec![work(own)];
        results
            .extend(others.into_iter().map(|other| other.join().unwrap_or_else(|cause| panic::resume_unwind(cause))));
        results
    })
}
