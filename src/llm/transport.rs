//! One HTTP exchange. The key goes to one URL, and into no error.

use std::error::Error;
use std::net::IpAddr;
use std::sync::OnceLock;
use std::time::Duration;

use chrono::{DateTime, Utc};
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Client, Response, StatusCode, Url, redirect};
use serde_json::Value;

use super::ModelError;
use super::wire::Wire;
use crate::LlmFailureCode;

const MOST_REPLY_BYTES: usize = 256 << 10;
const LONGEST_REASON: usize = 200;
/// A word of a server's message that has this much of the key is taken out.
const KEY_PART: usize = 6;

pub(super) struct Transport {
    url: Url,
    wire: Wire,
    pub key: Option<String>,
    /// Made for the first question, since loading the system's certificates takes a while.
    client: OnceLock<Result<Client, ModelError>>,
}

impl Transport {
    pub fn new(url: Url, wire: Wire) -> Self {
        Self { url, wire, key: None, client: OnceLock::new() }
    }

    pub async fn post(&self, body: &Value) -> Result<Value, ModelError> {
        let client = self.client.get_or_init(|| self.connect()).as_ref().map_err(Clone::clone)?;
        let mut request = client.post(self.url.clone()).header(CONTENT_TYPE, "application/json").body(body.to_string());
        request = match (self.wire, &self.key) {
            (Wire::OpenAi, Some(key)) => request.bearer_auth(key),
            (Wire::OpenAi, None) => request,
            (Wire::Anthropic, key) => {
                let key = key.as_ref().and_then(|key| HeaderValue::from_str(key).ok());
                let request = request.header("anthropic-version", "2023-06-01");
                key.into_iter().fold(request, |request, mut key| {
                    key.set_sensitive(true);
                    request.header("x-api-key", key)
                })
            }
        };
        let mut response = request.send().await.map_err(|error| self.unreachable(error))?;
        let reply = self.read(&mut response).await;
        if !response.status().is_success() {
            return Err(self.refusal(response.status(), response.headers(), &reply.unwrap_or_default()));
        }
        reply
    }

    fn connect(&self) -> Result<Client, ModelError> {
        // It fails if the host has chosen a provider already, and then that one serves.
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster than aws-lc")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let agent = concat!("malgwi/", env!("CARGO_PKG_VERSION"));
        let mut builder = Client::builder().redirect(redirect::Policy::none()).user_agent(agent);
        let host = self.url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        if host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback()) {
            builder = builder.no_proxy();
        }
        // A local model has to work on a machine that has no certificates.
        if self.url.scheme() == "http" {
            builder = builder.tls_certs_only([]);
        }
        builder.build().map_err(|error| ModelError { is_passing: false, ..self.unreachable(error) })
    }

    async fn read(&self, response: &mut Response) -> Result<Value, ModelError> {
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.unreachable(error))? {
            if bytes.len() + chunk.len() > MOST_REPLY_BYTES {
                let message = format!("the reply is larger than {MOST_REPLY_BYTES} bytes");
                return Err(ModelError::new(LlmFailureCode::Oversized, message));
            }
            bytes.extend(chunk);
        }
        serde_json::from_slice(&bytes).map_err(|_| ModelError::new(LlmFailureCode::Unusable, "the reply is not JSON"))
    }

    fn unreachable(&self, error: reqwest::Error) -> ModelError {
        let error = error.without_url();
        let cause = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        let reason = self.harmless(&cause.map(ToString::to_string).unwrap_or_default());
        ModelError::new(LlmFailureCode::Unreachable, format!("cannot reach {}: {reason}", self.url.authority()))
    }

    fn refusal(&self, status: StatusCode, headers: &HeaderMap, reply: &Value) -> ModelError {
        // Gemini wraps its error in an array.
        let error = &reply.get(0).unwrap_or(reply)["error"];
        let said = self.harmless(error["message"].as_str().or(error.as_str()).unwrap_or_default());
        let (code, reason) = match status.as_u16() {
            // Providers quote a part of the key in these.
            401 | 403 => (LlmFailureCode::Unauthorized, "the API key is absent, wrong or not allowed this model"),
            300..=399 => (LlmFailureCode::BadRequest, "redirects are not followed"),
            429 => (LlmFailureCode::RateLimited, &*said),
            408 | 409 | 500.. => (LlmFailureCode::ServerError, &*said),
            _ => (LlmFailureCode::BadRequest, &*said),
        };
        let message = format!("HTTP {}{}{reason}", status.as_u16(), if reason.is_empty() { "" } else { ": " });
        let mut failure = ModelError { retry_after: retry_after(headers), ..ModelError::new(code, message) };
        failure.is_passing = match header(headers, "x-should-retry") {
            Some(advice @ ("true" | "false")) => advice == "true",
            _ => failure.is_passing && error["code"] != "insufficient_quota",
        };
        failure
    }

    /// A server's words on one short line, less any that show the key or a part of it.
    fn harmless(&self, message: &str) -> String {
        let key = self.key.as_deref().unwrap_or_default().as_bytes();
        let shows_key = |word: &str| {
            let mut parts = key.windows(KEY_PART.min(key.len()).max(1));
            parts.any(|part| word.as_bytes().windows(part.len()).any(|own| own == part))
        };
        let words = message.split_whitespace().take(LONGEST_REASON);
        let words: Vec<_> = words.map(|word| if shows_key(word) { "[key]" } else { word }).collect();
        words.join(" ").chars().filter(|c| !c.is_control()).take(LONGEST_REASON).collect()
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok().map(str::trim)
}

fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let scaled = |name, unit: f64| Duration::try_from_secs_f64(header(headers, name)?.parse::<f64>().ok()? * unit).ok();
    let until = || {
        let at = DateTime::parse_from_rfc2822(header(headers, "retry-after")?).ok()?;
        Some((at.to_utc() - Utc::now()).to_std().unwrap_or_default())
    };
    scaled("retry-after-ms", 0.001).or_else(|| scaled("retry-after", 1.0)).or_else(until)
}
