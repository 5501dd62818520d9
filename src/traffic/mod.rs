//! Learns a spec from an LLM's own traffic, measures it against that LLM, and then stands in front of it.
//!
//! | step | start at |
//! | --- | --- |
//! | mine examples and names from a log | [`Miner`] |
//! | bound how often the rules disagree with the LLM | [`Audit`] |
//! | answer a chat request in the LLM's place | [`answer`] |
//! | compare with the LLM on live traffic, and log it | [`agrees`], [`Observed`] |

mod agreement;
mod audit;
mod drop_in;
mod hold_out;
mod log;
pub(crate) mod mine;
mod redact;
mod statistics;

pub use agreement::{Observed, agrees};
pub use audit::{Audit, AuditReport, CommandReport, Disagreement, Miss, Point};
pub use drop_in::{Forward, answer};
pub use log::{PassedOver, Passes, ToolCall};
pub use mine::{Mined, MinedCommand, Miner};
