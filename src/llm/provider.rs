//! A model behind an HTTP API, named as `PROVIDER:MODEL[@URL]`.

use std::fmt;

use reqwest::Url;
use reqwest::header::HeaderValue;
use serde_json::{Map, Value};

use super::transport::Transport;
use super::wire::Wire;
use super::{Model, ModelFuture};
use crate::Question;

/// The only variable whose key goes to a URL of the user's choosing.
const CUSTOM_KEY: &str = "MALGWI_LLM_KEY";
/// An answer is a few tokens, but a reasoning model's thoughts count too.
const MOST_TOKENS: u32 = 1024;

struct Service {
    name: &'static str,
    wire: Wire,
    base: &'static str,
    key_variables: &'static [&'static str],
    cap_field: &'static str,
}

const SERVICES: [Service; 4] = [
    Service {
        name: "openai",
        wire: Wire::OpenAi,
        base: "https://api.openai.com/v1",
        key_variables: &["OPENAI_API_KEY"],
        cap_field: "max_completion_tokens",
    },
    Service {
        name: "anthropic",
        wire: Wire::Anthropic,
        base: "https://api.anthropic.com/v1",
        key_variables: &["ANTHROPIC_API_KEY"],
        cap_field: "max_tokens",
    },
    Service {
        name: "gemini",
        wire: Wire::OpenAi,
        base: "https://generativelanguage.googleapis.com/v1beta/openai",
        key_variables: &["GEMINI_API_KEY", "GOOGLE_API_KEY"],
        cap_field: "max_tokens",
    },
    Service {
        name: "ollama",
        wire: Wire::OpenAi,
        base: "http://localhost:11434/v1",
        key_variables: &[],
        cap_field: "max_tokens",
    },
];

/// A model of OpenAI, Anthropic, Gemini or Ollama, or of a server that speaks as one of them does.
pub struct Provider {
    name: String,
    service: &'static Service,
    is_custom: bool,
    transport: Transport,
    /// The fields of each request besides the question.
    options: Map<String, Value>,
}

/// Why a model's name or key was refused. It repeats neither, since a URL may hold a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProviderError {
    /// It is not `PROVIDER:MODEL[@URL]`.
    #[error("expected PROVIDER:MODEL[@URL], where PROVIDER is openai, anthropic, gemini or ollama")]
    BadName,
    /// What follows the `@` is no usable URL.
    #[error("expected an http or https URL with no user or password, such as http://localhost:8000/v1")]
    BadUrl,
    /// The variable that should hold the key is not set.
    #[error("set {0} to the provider's API key")]
    NoKey(&'static str),
    /// The key has characters that no HTTP header can hold.
    #[error("the API key has characters that a key cannot have")]
    BadKey,
}

impl Provider {
    /// From `PROVIDER:MODEL[@URL]`, with no key: `openai:qwen3@http://localhost:8000/v1`. Before a URL,
    /// the model's name may hold an `@` of its own.
    pub fn new(name: &str) -> Result<Self, ProviderError> {
        let (service, rest) = name.split_once(':').ok_or(ProviderError::BadName)?;
        let service = SERVICES.iter().find(|own| own.name == service).ok_or(ProviderError::BadName)?;
        // With no scheme any `@` starts a bad URL, or a slip would send a local model's questions to a hosted one.
        let at = rest[..rest.find("://").unwrap_or(rest.len())].rfind('@');
        let (model, base) = at.map_or((rest, None), |at| (&rest[..at], Some(&rest[at + 1..])));
        let url = endpoint(base.unwrap_or(service.base), service.wire).ok_or(ProviderError::BadUrl)?;
        if model.trim().is_empty() || model.contains("://") {
            return Err(ProviderError::BadName);
        }
        let mut options =
            Map::from_iter([("model".into(), model.into()), (service.cap_field.into(), MOST_TOKENS.into())]);
        // Ollama's default is 1. Behind any other URL there may be a reasoning model, which refuses a temperature.
        if service.name == "ollama" {
            options.insert("temperature".into(), 0.into());
        }
        let name = format!("{}:{model}", service.name);
        Ok(Self { name, service, is_custom: base.is_some(), transport: Transport::new(url, service.wire), options })
    }

    /// As [`new`](Self::new), with the key from the provider's usual variable. With a URL, the key
    /// comes only from `MALGWI_LLM_KEY`, and may be absent.
    pub fn from_env(name: &str) -> Result<Self, ProviderError> {
        let provider = Self::new(name)?;
        let variables = if provider.is_custom { &[CUSTOM_KEY] } else { provider.service.key_variables };
        let key =
            variables.iter().find_map(|variable| std::env::var(variable).ok().filter(|key| !key.trim().is_empty()));
        match (key, variables.first()) {
            (Some(key), _) => provider.key(&key),
            (None, Some(variable)) if !provider.is_custom => Err(ProviderError::NoKey(variable)),
            _ => Ok(provider),
        }
    }

    /// Sets the API key.
    pub fn key(mut self, key: &str) -> Result<Self, ProviderError> {
        HeaderValue::from_str(key.trim()).map_err(|_| ProviderError::BadKey)?;
        self.transport.key = Some(key.trim().to_owned()).filter(|key| !key.is_empty());
        Ok(self)
    }

    /// Sets a field of every request, such as `reasoning_effort`. `null` takes one out, such as
    /// `response_format` for a server that cannot hold a model to a schema.
    #[must_use]
    pub fn option(mut self, field: impl Into<String>, value: impl Into<Value>) -> Self {
        self.options.insert(field.into(), value.into());
        self
    }
}

#[cfg(fuzzing)]
impl Provider {
    /// What an HTTP response would come to, for the fuzzer. `None` for one that HTTP cannot carry.
    pub fn read_reply(
        &self,
        status: u16,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Option<Result<super::Completion, super::ModelError>> {
        let headers = headers.iter().map(|(name, value)| Some((name.parse().ok()?, value.parse().ok()?)));
        let reply = self.transport.reply(status.try_into().ok()?, &headers.collect::<Option<_>>()?, Ok(body.into()));
        Some(reply.and_then(|reply| self.service.wire.completion(&reply)))
    }
}

fn endpoint(base: &str, wire: Wire) -> Option<Url> {
    let mut url = Url::parse(base).ok()?;
    if !matches!(url.scheme(), "http" | "https") || !url.username().is_empty() || url.password().is_some() {
        return None;
    }
    let path = Some(url.path().trim_end_matches('/')).filter(|path| !path.is_empty()).unwrap_or("/v1");
    url.set_path(&format!("{path}/{}", wire.path()));
    Some(url)
}

impl Model for Provider {
    fn name(&self) -> &str {
        &self.name
    }

    fn ask<'a>(&'a self, question: &'a Question) -> ModelFuture<'a> {
        let wire = self.service.wire;
        Box::pin(async move { wire.completion(&self.transport.post(&wire.request(question, &self.options)).await?) })
    }
}

impl fmt::Debug for Provider {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Provider").field("name", &self.name).finish_non_exhaustive()
    }
}
