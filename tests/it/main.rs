//! Tests through the public API and the program, in one binary so that they link once.

mod conversation;
#[cfg(all(feature = "cli", unix))]
mod docs;
mod limits;
mod llm;
#[cfg(feature = "cli")]
mod program;
mod regressions;
#[cfg(feature = "serve")]
mod serve;
mod spec;
mod stored;
mod understanding;
mod values;
