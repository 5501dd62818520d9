//! The core's errors as the package's exceptions.

use pyo3::prelude::*;
use pythonize::pythonize;

pyo3::import_exception!(malgwi._errors, RequestError);
pyo3::import_exception!(malgwi._errors, SpecError);

pub fn of_request(error: malgwi::RequestError) -> PyErr {
    RequestError::new_err((error.to_string(), error.code()))
}

pub fn of_spec(py: Python, error: &malgwi::SpecError) -> PyErr {
    match pythonize(py, error.faults()) {
        Ok(faults) => SpecError::new_err((error.to_string(), faults.unbind())),
        Err(error) => error.into(),
    }
}
