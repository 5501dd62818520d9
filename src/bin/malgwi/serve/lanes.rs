//! Keeps long messages off the threads that serve the connections.
//!
//! A usual message is not worth handing to another thread, but a paragraph would hold up every
//! connection of its thread for milliseconds, and a document for a second. Their work is async too,
//! between the LLM's answers, so each size gets a runtime and not a blocking pool.

use std::io;
use std::thread::available_parallelism;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::JoinSet;

use super::refusal::Refusal;

const LONGEST_SHORT_BODY: usize = 512;
const LONGEST_MEDIUM_BODY: usize = 8 << 10;

pub struct Lanes {
    medium: Handle,
    long: Handle,
}

impl Lanes {
    /// They run for as long as their runtimes are kept.
    pub fn start() -> io::Result<(Self, [Runtime; 2])> {
        let cores = available_parallelism()?.get();
        let runtime =
            |name, threads| Builder::new_multi_thread().worker_threads(threads).thread_name(name).enable_all().build();
        // However many long messages come, they leave half of the cores to the others.
        let (medium, long) = (runtime("malgwi-medium", cores)?, runtime("malgwi-long", cores.div_ceil(2))?);
        Ok((Self { medium: medium.handle().clone(), long: long.handle().clone() }, [medium, long]))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        body_bytes: usize,
        work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
    ) -> Result<T, Refusal> {
        if body_bytes <= LONGEST_SHORT_BODY {
            return work.await;
        }
        // Dropping the set takes the work out of the queue, when its time is up or its client has gone.
        let mut task = JoinSet::new();
        task.spawn_on(work, if body_bytes <= LONGEST_MEDIUM_BODY { &self.medium } else { &self.long });
        task.join_next().await.and_then(Result::ok).unwrap_or(Err(Refusal::Internal))
    }
}
