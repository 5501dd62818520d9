//! A result that stays in Rust until Python reads it.

use malgwi::{Explanation, Extracted, Normalized, Parsed, RequestError};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pythonize::{depythonize, pythonize};
use serde::Serialize;
use serde_json::Value;

use crate::errors;

#[pyclass(frozen, module = "malgwi._native")]
pub struct Answer(Content);

#[derive(Serialize)]
#[serde(untagged)]
pub enum Content {
    Parsed(Parsed),
    Explanation(Explanation),
    Extracted(Extracted),
    Normalized(Normalized),
    Unpickled(Value),
}

impl Answer {
    pub fn of(outcome: Result<Content, RequestError>) -> PyResult<Self> {
        outcome.map(Self).map_err(errors::of_request)
    }

    /// For where an error is handed over, and not raised.
    pub fn or_exception(py: Python, outcome: Result<Parsed, RequestError>) -> PyResult<Py<PyAny>> {
        Ok(match Self::of(outcome.map(Content::Parsed)) {
            Ok(answer) => Py::new(py, answer)?.into_any(),
            Err(error) => error.into_value(py).into_any(),
        })
    }
}

#[pymethods]
impl Answer {
    #[new]
    fn new(data: &Bound<PyAny>) -> PyResult<Self> {
        Ok(Self(Content::Unpickled(depythonize(data)?)))
    }

    /// The status, where it can be had without building the rest.
    fn status(&self) -> Option<&'static str> {
        if let Content::Parsed(parsed) = &self.0 { Some(parsed.status().as_str()) } else { None }
    }

    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.0)?)
    }

    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(|error| PyValueError::new_err(error.to_string()))
    }
}
