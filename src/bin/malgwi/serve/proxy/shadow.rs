//! Compares the rules with the LLM once its answer has gone out, so that no caller waits for it.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use chrono::{DateTime, SubsecRound, Utc};
use malgwi::traffic::{self, Observed};
use prometheus::{Gauge, IntCounterVec, Opts};
use tokio::sync::oneshot::Receiver;
use tokio::task::spawn_blocking;

use super::{Progress, Reading, assembly};
use crate::failure::{Failure, warn};
use crate::input::json;
use crate::llm::log::Log;
use crate::serve::metrics::Metrics;
use crate::serve::tell;

pub struct Shadow {
    requests: IntCounterVec,
    comparisons: IntCounterVec,
    agreement: Gauge,
    compared: AtomicU64,
    agreed: AtomicU64,
    log: Mutex<Option<Log>>,
}

impl Shadow {
    pub fn new(metrics: &Metrics, log: Option<&Path>) -> Result<Self, Failure> {
        let counter =
            |name: &str, labels: &[&str], help: &str| metrics.add(IntCounterVec::new(Opts::new(name, help), labels));
        Ok(Self {
            requests: counter("chat_total", &["outcome"], "Chat requests, by what the rules made of them")?,
            comparisons: counter(
                "chat_compared_total",
                &["tool", "agreed"],
                "Settled requests that the LLM answered too",
            )?,
            agreement: metrics
                .add(Gauge::new("chat_agreement", "The share of those in which both made the same calls"))?,
            compared: AtomicU64::new(0),
            agreed: AtomicU64::new(0),
            log: Mutex::new(log.map(Log::open).transpose()?),
        })
        .inspect(|shadow| shadow.agreement.set(f64::NAN))
    }

    pub fn count(&self, outcome: &str) {
        self.requests.with_label_values(&[outcome]).inc();
    }

    pub async fn watch(self: Arc<Self>, reading: Progress, answer: Receiver<Vec<u8>>) {
        let at = Utc::now().trunc_subsecs(3);
        let Some(reading) = reading.finish().await else { return self.count("fault") };
        self.count(reading.calls.as_ref().map_or_else(|why| why.as_str(), |_| "settled"));
        if let Ok(answer) = answer.await {
            spawn_blocking(move || self.compare(*reading, &answer, at));
        }
    }

    fn compare(&self, Reading { chat, parser, circumstances, calls }: Reading, answer: &[u8], at: DateTime<Utc>) {
        let Some(observed) = assembly::whole(answer).and_then(|answer| Observed::of(chat, answer)) else { return };
        let ours = calls.unwrap_or_default();
        let line = observed.log_line(at.fixed_offset(), &ours);
        let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(Err(error)) = log.as_mut().map(|log| log.append(&json::line(&line))) {
            warn(format!("cannot write the traffic log, so it ends here: {error}"));
            *log = None;
        }
        let Some(first) = ours.first() else { return };
        let agrees = traffic::agrees(&parser, &ours, observed.calls(), &circumstances);
        let agreed = self.agreed.fetch_add(agrees.into(), Relaxed) + u64::from(agrees);
        self.agreement.set(agreed as f64 / (self.compared.fetch_add(1, Relaxed) + 1) as f64);
        self.comparisons.with_label_values(&[&*first.name, if agrees { "true" } else { "false" }]).inc();
        if !agrees {
            let names: Vec<_> = observed.calls().iter().map(|call| &*call.name).collect();
            tell(format_args!(
                "the rules called {}, and the LLM disagreed: it called [{}]",
                first.name,
                names.join(", ")
            ));
        }
    }
}
