//! What `/metrics` shows. Every label is a word of the program or of a spec, never of a request.

use std::time::Duration;

use axum::http::StatusCode;
use malgwi::{LlmUsage, Parsed};
use prometheus::core::Collector;
use prometheus::{HistogramOpts, HistogramVec, IntCounterVec, IntGauge, Opts, Registry, TextEncoder};
use serde::Serialize;
use serde_json::json;

use crate::failure::Failure;

/// From the rules' microseconds to an LLM's seconds.
const BUCKETS: [f64; 15] =
    [0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0];

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    request_seconds: HistogramVec,
    results: IntCounterVec,
    result_seconds: HistogramVec,
    pending: IntCounterVec,
    llm_calls: IntCounterVec,
    llm_cached: IntCounterVec,
    llm_tokens: IntCounterVec,
    llm_errors: IntCounterVec,
    llm_skipped: IntCounterVec,
    llm_waiting: IntGauge,
    faulty_files: IntGauge,
}

impl Metrics {
    pub fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("malgwi".into()), None)?;
        let counter = |name: &str, labels: &[&str], help: &str| {
            register(&registry, IntCounterVec::new(Opts::new(name, help), labels)?)
        };
        let histogram = |name: &str, labels: &[&str], help: &str| {
            register(&registry, HistogramVec::new(HistogramOpts::new(name, help).buckets(BUCKETS.into()), labels)?)
        };
        let gauge = |name: &str, help: &str| register(&registry, IntGauge::new(name, help)?);
        Ok(Self {
            requests: counter("requests_total", &["route", "code"], "HTTP requests")?,
            request_seconds: histogram("request_seconds", &["route"], "From a request's head to its answer")?,
            results: counter("results_total", &["spec", "job", "tier", "status"], "Results")?,
            result_seconds: histogram("result_seconds", &["spec", "tier"], "The time that results took")?,
            pending: counter("pending_total", &["spec", "signature"], "Requests that came with a pending")?,
            llm_calls: counter("llm_calls_total", &["spec"], "Requests sent to models")?,
            llm_cached: counter("llm_cached_total", &["spec"], "Questions that the cache answered")?,
            llm_tokens: counter("llm_tokens_total", &["spec", "kind"], "Tokens, as the providers counted them")?,
            llm_errors: counter("llm_errors_total", &["spec", "model", "code"], "Questions that a model failed")?,
            llm_skipped: counter("llm_skipped_total", &["spec"], "Messages not put to a model, as too many waited")?,
            llm_waiting: gauge("llm_waiting", "Requests that are waiting for a model")?,
            faulty_files: gauge("faulty_files", "Files that failed their last reload")?,
            registry,
        })
    }

    /// Shows a metric that another part of the gateway keeps.
    pub fn add<C: Collector + Clone + 'static>(&self, collector: prometheus::Result<C>) -> Result<C, Failure> {
        collector.and_then(|own| register(&self.registry, own)).map_err(Failure::refused)
    }

    pub fn count_request(&self, route: &str, status: StatusCode, time: Duration) {
        self.requests.with_label_values(&[route, status.as_str()]).inc();
        self.request_seconds.with_label_values(&[route]).observe(time.as_secs_f64());
    }

    pub fn count_result(&self, spec: &str, job: &str, parsed: &Parsed, time: Duration) {
        let usage = parsed.llm().filter(|usage| **usage != LlmUsage::default());
        let tier = match usage {
            None => "rules",
            Some(usage) if usage.calls == 0 && usage.errors.is_empty() => "cache",
            Some(_) => "llm",
        };
        self.results.with_label_values(&[spec, job, tier, parsed.status().as_str()]).inc();
        self.result_seconds.with_label_values(&[spec, tier]).observe(time.as_secs_f64());
        let Some(usage) = usage else { return };
        self.llm_calls.with_label_values(&[spec]).inc_by(usage.calls);
        self.llm_cached.with_label_values(&[spec]).inc_by(usage.cached);
        self.llm_tokens.with_label_values(&[spec, "prompt"]).inc_by(usage.prompt_tokens);
        self.llm_tokens.with_label_values(&[spec, "completion"]).inc_by(usage.completion_tokens);
        for error in &usage.errors {
            self.llm_errors.with_label_values(&[spec, &error.model, &name_in_json(error.code)]).inc();
        }
    }

    pub fn count_pending(&self, spec: &str, signature: &str) {
        self.pending.with_label_values(&[spec, signature]).inc();
    }

    pub fn count_skipped(&self, spec: &str) {
        self.llm_skipped.with_label_values(&[spec]).inc();
    }

    pub fn set_faulty_files(&self, count: usize) {
        self.faulty_files.set(count as i64);
    }

    pub fn text(&self, waiting: usize) -> prometheus::Result<String> {
        self.llm_waiting.set(waiting as i64);
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, collector: C) -> prometheus::Result<C> {
    registry.register(Box::new(collector.clone())).map(|()| collector)
}

fn name_in_json(variant: impl Serialize) -> String {
    json!(variant).as_str().unwrap_or_default().to_owned()
}
