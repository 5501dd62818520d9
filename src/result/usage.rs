//! What the built-in client spent on a message.

use serde::Serialize;

/// The `llm` of a result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LlmUsage {
    /// The requests that were sent to models, retries included.
    pub calls: u64,
    /// The questions that the cache answered, or that shared another message's call.
    pub cached: u64,
    /// As the providers counted them.
    pub prompt_tokens: u64,
    /// As the providers counted them.
    pub completion_tokens: u64,
    /// Why a model gave no answer. A later model of the chain may still have given one.
    pub errors: Vec<LlmFailure>,
}

/// One model's failure to answer one question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LlmFailure {
    /// The model's name.
    pub model: String,
    /// The kind of failure.
    pub code: LlmFailureCode,
    /// For people. It never holds a key.
    pub message: String,
}

/// The kind of an [`LlmFailure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LlmFailureCode {
    /// No answer came within the deadline.
    Timeout,
    /// The server could not be reached, or hung up.
    Unreachable,
    /// HTTP 429.
    RateLimited,
    /// HTTP 5xx.
    ServerError,
    /// The key is wrong or absent.
    Unauthorized,
    /// The server refused the request, or redirected it.
    BadRequest,
    /// The model declined to answer.
    Refused,
    /// The answer was cut off at the cap on tokens.
    Truncated,
    /// The reply was too large to read.
    Oversized,
    /// The reply is not an answer to the question.
    Unusable,
    /// The model was not asked, since it keeps failing.
    Paused,
}
