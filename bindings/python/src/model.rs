//! A Python callable as one model of the core's chain, which adds the deadline, the cache and the checks.

use std::sync::{Mutex, PoisonError};

use malgwi::llm::{Completion, Model, ModelError, ModelFuture};
use malgwi::{LlmFailureCode, Question};
use pyo3::prelude::*;
use pythonize::pythonize;
use tokio::sync::oneshot;

type Outcome = Result<Completion, ModelError>;

tokio::task_local! {
    /// `ask(index, question, reply)` starts a callable where this message's caller wants it to run, and
    /// gives its future.
    pub static ASK: Py<PyAny>;
}

pub struct Callable {
    pub name: String,
    /// Its place in the chain.
    pub index: usize,
}

impl Model for Callable {
    fn name(&self) -> &str {
        &self.name
    }

    fn ask<'a>(&'a self, question: &'a Question) -> ModelFuture<'a> {
        Box::pin(async move {
            let (sender, receiver) = oneshot::channel();
            let reply = Reply(Mutex::new(Some(sender)));
            let start = |py: Python| ASK.with(|ask| ask.call1(py, (self.index, pythonize(py, question)?, reply)));
            let _running = Python::try_attach(start).and_then(Result::ok).map(Running);
            receiver.await.unwrap_or_else(|_| Err(ModelError::new(LlmFailureCode::Unusable, "the call was dropped")))
        })
    }
}

/// Cancels a call that nobody waits for any more.
struct Running(Py<PyAny>);

impl Drop for Running {
    fn drop(&mut self) {
        Python::try_attach(|py| self.0.call_method0(py, "cancel").map(drop).is_ok());
    }
}

/// The way back from a callable.
#[pyclass(frozen, module = "malgwi._native")]
pub struct Reply(Mutex<Option<oneshot::Sender<Outcome>>>);

#[pymethods]
impl Reply {
    fn say(&self, text: String) {
        self.send(Ok(Completion::new(text)));
    }

    /// `code` is `timeout`, `unreachable` or `unusable`.
    fn fail(&self, code: &str, message: String) {
        let code = match code {
            "timeout" => LlmFailureCode::Timeout,
            "unreachable" => LlmFailureCode::Unreachable,
            _ => LlmFailureCode::Unusable,
        };
        self.send(Err(ModelError::new(code, message)));
    }
}

impl Reply {
    fn send(&self, outcome: Outcome) {
        if let Some(sender) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            // The deadline may have passed.
            let _ = sender.send(outcome);
        }
    }
}
