//! Keeps long messages off the threads that serve the connections.
//!
//! A usual message takes less time to parse than to hand to another thread. A long one would hold up
//! every connection of its thread. Its work is async too, between the LLM's answers, so it gets a
//! second runtime and not a blocking pool.

use std::io;
use std::thread::available_parallelism;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::JoinSet;

use super::refusal::Refusal;

const LONGEST_QUICK_BODY: usize = 2 << 10;

pub struct Lanes {
    slow: Handle,
}

/// On half of the cores, which leaves the others to short messages however many long ones come.
pub fn slow_runtime() -> io::Result<Runtime> {
    let threads = available_parallelism()?.get().div_ceil(2);
    Builder::new_multi_thread().worker_threads(threads).thread_name("malgwi-slow").enable_all().build()
}

impl Lanes {
    pub fn new(slow: &Runtime) -> Self {
        Self { slow: slow.handle().clone() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        body_bytes: usize,
        work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
    ) -> Result<T, Refusal> {
        if body_bytes <= LONGEST_QUICK_BODY {
            return work.await;
        }
        // Dropping the set takes the work out of the queue, when its time is up or its client has gone.
        let mut task = JoinSet::new();
        task.spawn_on(work, &self.slow);
        task.join_next().await.and_then(Result::ok).unwrap_or(Err(Refusal::Internal))
    }
}
