//! The log: the masked line that `malgwi learn` reads, with when it was and for whom.

use std::sync::Arc;

use chrono::{DateTime, SubsecRound, Utc};
use malgwi::LogEntry;
use serde::Serialize;
use tokio::task::spawn_blocking;

use super::refusal::Refusal;
use super::specs::Served;
use crate::input::json;

#[derive(Serialize)]
struct Line<'a> {
    at: DateTime<Utc>,
    spec: &'a str,
    job: &'a str,
    /// The name of the API key.
    #[serde(skip_serializing_if = "Option::is_none")]
    caller: Option<&'a str>,
    #[serde(flatten)]
    entry: LogEntry,
}

/// Returns once the line is written, so that no result goes out ahead of its record.
pub async fn record(spec: &Arc<Served>, job: &str, caller: Option<&str>, entry: LogEntry) -> Result<(), Refusal> {
    let line = json::line(&Line { at: Utc::now().trunc_subsecs(3), spec: &spec.name, job, caller, entry });
    let spec = spec.clone();
    spawn_blocking(move || spec.fallback.append(&line)).await.map_err(|_| Refusal::Internal)
}
