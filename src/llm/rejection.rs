//! What a provider means when it turns a request down. The status alone often misleads.

use std::time::Duration;

use chrono::{DateTime, Utc};
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::ModelError;
use super::model::Blame;
use crate::LlmFailureCode;

/// What OpenAI writes as `type` or `code` when waiting will not help.
const SPENT_QUOTA: [&str; 3] = ["insufficient_quota", "credit_balance_exhausted", "billing_hard_limit_reached"];
/// What Azure and LiteLLM write as `code` when their filter stops a prompt.
const FILTERED: [&str; 2] = ["content_filter", "content_policy_violation"];

pub(super) struct Rejection<'r> {
    status: u16,
    headers: &'r HeaderMap,
    error: &'r Value,
}

impl<'r> Rejection<'r> {
    /// `None` for a reply that reports no error.
    pub fn find(status: StatusCode, headers: &'r HeaderMap, reply: &'r Value) -> Option<Self> {
        // Gemini wraps its error in an array. OpenRouter puts one that came up mid-answer in the choice.
        let places = [reply, &reply[0], &reply["choices"][0]];
        let is_error = |error: &&Value| error.is_object() || error.as_str().is_some_and(|text| !text.is_empty());
        let error = places.into_iter().map(|place| &place["error"]).find(is_error);
        if !status.is_success() {
            return Some(Self { status: status.as_u16(), headers, error: error.unwrap_or(&Value::Null) });
        }
        // OpenRouter has sent its 200 before the model fails, and gives the real status as `code`.
        let error = error?;
        let code = error["code"].as_u64().or_else(|| error["code"].as_str()?.parse().ok());
        Some(Self { status: code.filter(|code| (400..600).contains(code)).unwrap_or(502) as u16, headers, error })
    }

    /// The server's own words, which may quote the key.
    pub fn message(&self) -> &'r str {
        self.error["message"].as_str().or(self.error.as_str()).unwrap_or_default()
    }

    /// `said` is the [message](Self::message), made safe to show.
    pub fn failure(&self, said: &str) -> ModelError {
        // Providers quote a part of the key in these, and a filter may quote the user.
        const BAD_KEY: &str = "the API key is absent, wrong or not allowed this model";
        let (code, reason) = match self.status {
            400..=499 if self.is_filtered() => (LlmFailureCode::Refused, "the provider's filter stopped the question"),
            401 | 403 => (LlmFailureCode::Unauthorized, BAD_KEY),
            400 if self.is_about_key() => (LlmFailureCode::Unauthorized, BAD_KEY),
            300..=399 => (LlmFailureCode::BadRequest, "redirects are not followed"),
            _ if self.is_spent() => (LlmFailureCode::RateLimited, said),
            429 => (LlmFailureCode::RateLimited, said),
            408 | 409 | 500.. => (LlmFailureCode::ServerError, said),
            _ => (LlmFailureCode::BadRequest, said),
        };
        let message = format!("HTTP {}{}{reason}", self.status, if reason.is_empty() { "" } else { ": " });
        let mut failure = ModelError { retry_after: self.wait(), ..ModelError::new(code, message) };
        failure.is_passing = match self.header("x-should-retry") {
            Some(advice @ ("true" | "false")) => advice == "true",
            _ => failure.is_passing && !self.is_spent(),
        };
        // Guardrails and firewalls answer 403 to what one user wrote, each in words of its own.
        if self.status == 403 {
            failure.blame = Blame::Question;
        }
        failure
    }

    fn is_marked(&self, marks: &[&str]) -> bool {
        ["type", "code"].iter().filter_map(|key| self.error[key].as_str()).any(|mark| marks.contains(&mark))
    }

    fn is_spent(&self) -> bool {
        self.status == 402 || self.is_marked(&SPENT_QUOTA)
    }

    fn is_filtered(&self) -> bool {
        let is_flagged = ["reasons", "flagged_input"].iter().any(|key| !self.error["metadata"][key].is_null());
        self.is_marked(&FILTERED) || self.status == 403 && (is_flagged || self.message().contains("moderation"))
    }

    /// Gemini's compatible endpoint leaves out the `details` that its own has.
    fn is_about_key(&self) -> bool {
        self.details("reason").any(|reason| reason.starts_with("API_KEY_"))
            || self.error["status"] == "INVALID_ARGUMENT" && self.message().contains("API key")
    }

    /// A field of each of Google's `details`.
    fn details(&self, key: &'r str) -> impl Iterator<Item = &'r str> {
        self.error["details"].as_array().into_iter().flatten().filter_map(move |detail| detail[key].as_str())
    }

    fn header(&self, name: &str) -> Option<&'r str> {
        self.headers.get(name)?.to_str().ok().map(str::trim)
    }

    fn wait(&self) -> Option<Duration> {
        let scaled = |count: &str, unit: f64| Duration::try_from_secs_f64(count.parse::<f64>().ok()? * unit).ok();
        let until = |date: &str| {
            let at = DateTime::parse_from_rfc2822(date).ok()?;
            Some((at.to_utc() - Utc::now()).to_std().unwrap_or_default())
        };
        (self.header("retry-after-ms").and_then(|count| scaled(count, 0.001)))
            .or_else(|| self.header("retry-after").and_then(|wait| scaled(wait, 1.0).or_else(|| until(wait))))
            .or_else(|| self.details("retryDelay").find_map(|delay| scaled(delay.strip_suffix('s')?, 1.0)))
    }
}
