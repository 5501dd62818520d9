//! Loads a spec from what Python has read, so that Python can keep it for a pickle.

use std::io;

use malgwi::internal::load_with;
use malgwi::{Spec, SpecLoader};
use pyo3::prelude::*;

use crate::errors;

/// `open` gives the bytes of a lexicon file by its name, or raises the reason why not.
pub fn load(py: Python, name: &str, source: &[u8], open: &Py<PyAny>, encoding: Option<&str>) -> PyResult<Spec> {
    let open = |name: &str| {
        Python::attach(|py| {
            let bytes = open.call1(py, (name,)).and_then(|bytes| bytes.extract(py));
            bytes.map_err(|error| io::Error::other(error.value(py).to_string()))
        })
    };
    let loader = encoding.into_iter().fold(SpecLoader::new(), SpecLoader::encoding);
    py.detach(|| load_with(&loader, name, source, open)).map_err(|error| errors::of_spec(py, &error))
}
