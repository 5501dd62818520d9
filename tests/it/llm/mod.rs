//! Questions, answers, the client and learning. No test but `real` needs a network or a model.

mod adversary;
mod answers;
mod apps;
#[cfg(feature = "llm")]
mod client;
mod figures;
mod learning;
mod privacy;
#[cfg(all(feature = "cli", feature = "llm"))]
mod program;
#[cfg(feature = "llm")]
mod providers;
#[cfg(feature = "llm")]
mod real;
