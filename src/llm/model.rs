//! What the client needs of a model.

use std::pin::Pin;
use std::time::Duration;

use crate::{LlmFailureCode, Question};

/// A model's reply, on its way.
pub type ModelFuture<'a> = Pin<Box<dyn Future<Output = Result<Completion, ModelError>> + Send + 'a>>;

/// Anything that answers questions. The client adds the deadline, the retries, the cache and the checks.
///
/// ```
/// use malgwi::Question;
/// use malgwi::llm::{Completion, Model, ModelFuture};
///
/// struct Cautious;
///
/// impl Model for Cautious {
///     fn name(&self) -> &str {
///         "cautious"
///     }
///
///     fn ask<'a>(&'a self, _: &'a Question) -> ModelFuture<'a> {
///         Box::pin(async { Ok(Completion::new(r#"{"command": "none", "value": null}"#)) })
///     }
/// }
/// ```
pub trait Model: Send + Sync {
    /// What errors call it.
    fn name(&self) -> &str;

    /// Sends the question's prompt once, with its schema if the model can be held to one.
    fn ask<'a>(&'a self, question: &'a Question) -> ModelFuture<'a>;
}

/// What a model said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub(super) text: String,
    pub(super) tokens: Tokens,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tokens {
    pub prompt: u64,
    pub completion: u64,
}

impl Completion {
    /// `text` should be the JSON of an answer. A code fence around it does no harm.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), tokens: Tokens::default() }
    }

    /// Says how many tokens it took.
    #[must_use]
    pub fn tokens(self, prompt: u64, completion: u64) -> Self {
        Self { tokens: Tokens { prompt, completion }, ..self }
    }

    pub(super) fn json(&self) -> Option<serde_json::Value> {
        let said = self.text.rsplit_once("</think>").map_or(&*self.text, |(_, said)| said).trim();
        let fenced = said.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
        serde_json::from_str(fenced.map_or(said, |inner| inner.trim_start_matches("json"))).ok()
    }
}

/// Why a model said nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ModelError {
    pub(super) code: LlmFailureCode,
    pub(super) message: String,
    pub(super) is_passing: bool,
    pub(super) blame: Blame,
    pub(super) retry_after: Option<Duration>,
    /// A refusal and a truncated answer are paid for too.
    pub(super) tokens: Tokens,
}

/// Whose fault a failure is, and so what it says of the model's health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blame {
    /// An outage, which counts towards a pause.
    Provider,
    /// The provider is up. Users must not be able to pause a model with messages that it declines.
    Question,
    /// The time went in our own queue or on an earlier round, which says nothing either way.
    Client,
}

impl ModelError {
    /// The call is repeated after [`Unreachable`](LlmFailureCode::Unreachable),
    /// [`RateLimited`](LlmFailureCode::RateLimited) and [`ServerError`](LlmFailureCode::ServerError).
    pub fn new(code: LlmFailureCode, message: impl Into<String>) -> Self {
        use LlmFailureCode::*;
        let is_passing = matches!(code, Unreachable | RateLimited | ServerError);
        let blame =
            if is_passing || matches!(code, Timeout | Unauthorized) { Blame::Provider } else { Blame::Question };
        Self { code, message: message.into(), is_passing, blame, retry_after: None, tokens: Tokens::default() }
    }

    /// Says how long the provider asks to be left alone.
    #[must_use]
    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }
}
