//! One HTTP exchange. The key goes to one URL, and into no error.

use std::error::Error;
use std::net::IpAddr;
use std::sync::OnceLock;

use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::{Client, Response, StatusCode, Url, redirect};
use serde_json::Value;

use super::ModelError;
use super::rejection::Rejection;
use super::wire::Wire;
use crate::LlmFailureCode;

const MOST_REPLY_BYTES: usize = 256 << 10;
const LONGEST_REASON: usize = 200;
/// A word of a server's message that has this much of the key is taken out.
const KEY_PART: usize = 6;

type Body = Result<Vec<u8>, ModelError>;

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
        let body = self.read(&mut response).await;
        self.reply(response.status(), response.headers(), body)
    }

    pub fn reply(&self, status: StatusCode, headers: &HeaderMap, body: Body) -> Result<Value, ModelError> {
        let not_json = |_| ModelError::new(LlmFailureCode::Unusable, "the reply is not JSON");
        let reply = body.and_then(|bytes| serde_json::from_slice(&bytes).map_err(not_json));
        match Rejection::find(status, headers, reply.as_ref().unwrap_or(&Value::Null)) {
            Some(rejection) => Err(rejection.failure(&self.harmless(rejection.message()))),
            None => reply,
        }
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

    async fn read(&self, response: &mut Response) -> Body {
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|error| self.unreachable(error))? {
            if bytes.len() + chunk.len() > MOST_REPLY_BYTES {
                let message = format!("the reply is larger than {MOST_REPLY_BYTES} bytes");
                return Err(ModelError::new(LlmFailureCode::Oversized, message));
            }
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    fn unreachable(&self, error: reqwest::Error) -> ModelError {
        let error = error.without_url();
        let cause = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
        let reason = self.harmless(&cause.map(ToString::to_string).unwrap_or_default());
        ModelError::new(LlmFailureCode::Unreachable, format!("cannot reach {}: {reason}", self.url.authority()))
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
