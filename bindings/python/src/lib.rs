//! `malgwi._native`: the core, with its results as [`answer::Answer`]s. The package
//! in `python/malgwi` puts Python's types on both.

mod answer;
mod batch;
mod client;
mod errors;
mod model;
mod parser;
mod request;
mod spec;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        answer::Answer,
        client::{Client, Task},
        model::Reply,
        parser::{Parser, extract, normalize},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The most bytes that the loader takes of any one file.
    #[pyo3::pyfunction]
    fn file_limit() -> usize {
        let limits = malgwi::Limits::default();
        limits.spec_bytes.max(limits.lexicon_bytes)
    }
}
