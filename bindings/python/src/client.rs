//! The core's LLM client, on a thread of its own so that Python may wait, await or cancel.

use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;
use std::{io, process};

use malgwi::llm::{Llm, Provider};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pythonize::depythonize;
use serde_json::{Map, Value};
use tokio::runtime::{Builder, Runtime};
use tokio::task::AbortHandle;

use crate::answer::{Answer, Content};
use crate::errors;
use crate::model::{ASK, Callable};
use crate::parser::Parser;
use crate::request::Given;

#[pyclass(frozen, module = "malgwi._native")]
pub struct Client(Llm);

#[pymethods]
impl Client {
    /// Each model is a name and its options. A Python callable has `None` for them.
    #[new]
    fn new(
        models: Vec<(String, Option<Bound<PyAny>>)>,
        timeout: Duration,
        retries: usize,
        concurrency: usize,
        cache: usize,
    ) -> PyResult<Self> {
        let mut builder = Llm::builder().timeout(timeout).retries(retries).concurrency(concurrency).cache(cache);
        for (index, (name, options)) in models.into_iter().enumerate() {
            builder = if let Some(options) = options {
                let options: Map<String, Value> = depythonize(&options)?;
                let provider = Provider::from_env(&name).map_err(|error| PyValueError::new_err(error.to_string()))?;
                builder.model(options.into_iter().fold(provider, |own, (field, value)| own.option(field, value)))
            } else {
                builder.model(Callable { name, index })
            };
        }
        Ok(Self(builder.build()))
    }

    /// The answer, if the rules or the cache settle the message. Else a task, which will call `done`
    /// with the answer or an exception.
    fn start(
        &self,
        py: Python,
        parser: &Parser,
        request: Given,
        ask: Py<PyAny>,
        done: Py<PyAny>,
    ) -> PyResult<Py<PyAny>> {
        let (llm, parser, request) = (self.0.clone(), parser.0.clone(), request.0.map_err(errors::of_request)?);
        let mut parsing = Box::pin(ASK.scope(ask, async move { llm.parse(&parser, &request).await }));
        let runtime = runtime()?;
        let _inside = runtime.enter();
        if let Poll::Ready(outcome) = py.detach(|| parsing.as_mut().poll(&mut Context::from_waker(Waker::noop()))) {
            return Answer::of(outcome.map(Content::Parsed))?.into_py_any(py);
        }
        let task = runtime.spawn(async move {
            let outcome = parsing.await;
            Python::try_attach(|py| {
                if let Err(error) = Answer::or_exception(py, outcome).and_then(|answer| done.call1(py, (answer,))) {
                    error.write_unraisable(py, None);
                }
            });
        });
        Task(task.abort_handle()).into_py_any(py)
    }
}

#[pyclass(frozen, module = "malgwi._native")]
pub struct Task(AbortHandle);

#[pymethods]
impl Task {
    fn cancel(&self) {
        self.0.abort();
    }
}

/// One for each process, since a child of `fork` has not got its parent's threads.
fn runtime() -> io::Result<&'static Runtime> {
    static RUNTIME: Mutex<Option<(u32, &Runtime)>> = Mutex::new(None);
    let mut latest = RUNTIME.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, runtime)) = latest.filter(|(owner, _)| *owner == process::id()) {
        return Ok(runtime);
    }
    let runtime = Builder::new_multi_thread().worker_threads(1).thread_name("malgwi-llm").enable_all().build()?;
    Ok(latest.insert((process::id(), Box::leak(Box::new(runtime)))).1)
}
