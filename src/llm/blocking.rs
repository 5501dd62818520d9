//! The client for code that is not async.

use std::sync::LazyLock;
use std::{io, panic, thread};

use tokio::runtime::{Builder, Handle, Runtime};

use super::Llm;
use crate::{LlmFailure, LlmFailureCode, LlmUsage, Parsed, Parser, Request, RequestError};

/// It has a thread of its own, so that pooled connections stay alive between messages.
static RUNTIME: LazyLock<io::Result<Runtime>> =
    LazyLock::new(|| Builder::new_multi_thread().worker_threads(1).thread_name("malgwi-llm").enable_all().build());

impl Llm {
    pub(crate) fn settle_blocking(
        &self,
        parser: &Parser,
        request: &Request,
    ) -> Result<(Parsed, Option<Request>), RequestError> {
        let mut parsed = parser.parse(request)?;
        let mut usage = LlmUsage::default();
        if !parsed.questions().is_empty() {
            match &*RUNTIME {
                Ok(runtime) => return block_on(runtime, self.settle(parser, request, parsed)),
                Err(error) => usage.errors.push(LlmFailure {
                    model: self.chain.names().join(", "),
                    code: LlmFailureCode::Unreachable,
                    message: format!("cannot start the client: {error}"),
                }),
            }
        }
        parsed.llm = Some(usage);
        Ok((parsed, None))
    }
}

/// Tokio refuses to block a thread that is inside a runtime, so such a caller waits for another thread.
fn block_on<T: Send>(runtime: &Runtime, future: impl Future<Output = T> + Send) -> T {
    if Handle::try_current().is_err() {
        return runtime.block_on(future);
    }
    thread::scope(|scope| scope.spawn(|| runtime.block_on(future)).join())
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}
