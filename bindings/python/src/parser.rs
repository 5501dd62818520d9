//! The jobs that need no LLM.

use std::num::NonZeroUsize;

use malgwi::{Request, RequestError};
use pyo3::prelude::*;

use crate::answer::{Answer, Content};
use crate::request::Given;
use crate::{batch, errors, spec};

/// A shorter text keeps the GIL: getting it back from a busy thread takes far longer than the job.
const LONG_TEXT_BYTES: usize = 2048;

#[pyclass(frozen, module = "malgwi._native")]
pub struct Parser(pub malgwi::Parser);

#[pymethods]
impl Parser {
    #[new]
    fn new(py: Python, name: &str, source: &[u8], open: Py<PyAny>, encoding: Option<&str>) -> PyResult<Self> {
        let spec = spec::load(py, name, source, &open, encoding)?;
        Ok(Self(py.detach(|| malgwi::Parser::new(spec))))
    }

    fn param_types(&self) -> Vec<(&str, String, &str)> {
        malgwi::internal::param_types(self.0.spec()).collect()
    }

    fn parse(&self, py: Python, request: Given) -> PyResult<Answer> {
        run(py, request, |request| self.0.parse(request).map(Content::Parsed))
    }

    fn explain(&self, py: Python, request: Given) -> PyResult<Answer> {
        run(py, request, |request| self.0.explain(request).map(Content::Explanation))
    }

    fn validate(&self, py: Python, request: Given) -> PyResult<Answer> {
        run(py, request, |request| self.0.validate(request).map(Content::Parsed))
    }

    fn normalize(&self, py: Python, request: Given) -> PyResult<Answer> {
        run(py, request, |request| self.0.normalize(request).map(Content::Normalized))
    }

    /// The JSON of the calls for the JSON of a chat request, or `None` if it is the model's to answer.
    fn tool_calls(&self, py: Python, chat: &str, request: Given) -> PyResult<Option<String>> {
        let circumstances = request.0.map_err(errors::of_request)?;
        let answer = || malgwi::traffic::answer(&self.0, &serde_json::from_str(chat).ok()?, &circumstances).ok();
        Ok(py.detach(answer).map(|calls| serde_json::json!(calls).to_string()))
    }

    /// An answer or an exception for each request.
    fn parse_many(&self, py: Python, requests: Vec<Given>, threads: Option<NonZeroUsize>) -> PyResult<Vec<Py<PyAny>>> {
        let outcomes = py
            .detach(|| batch::in_order(&requests, threads, |own| self.0.parse(own.0.as_ref().map_err(Clone::clone)?)));
        outcomes.into_iter().map(|outcome| Answer::or_exception(py, outcome)).collect()
    }
}

#[pyfunction]
pub fn extract(py: Python, request: Given) -> PyResult<Answer> {
    run(py, request, |request| malgwi::extract(request).map(Content::Extracted))
}

#[pyfunction]
pub fn normalize(py: Python, request: Given) -> PyResult<Answer> {
    run(py, request, |request| malgwi::normalize(request).map(Content::Normalized))
}

fn run(py: Python, request: Given, job: impl Fn(&Request) -> Result<Content, RequestError> + Sync) -> PyResult<Answer> {
    let request = request.0.map_err(errors::of_request)?;
    let is_long = request.text.as_ref().is_some_and(|text| text.len() > LONG_TEXT_BYTES);
    Answer::of(if is_long { py.detach(|| job(&request)) } else { job(&request) })
}
