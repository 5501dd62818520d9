//! The built-in LLM client, and the only part of the library that uses the network.
//!
//! ```no_run
//! use malgwi::llm::{Llm, Provider};
//! use malgwi::{Parser, Request};
//!
//! let parser = Parser::from_path("camera.yaml")?;
//! let llm = Llm::builder().model(Provider::from_env("ollama:qwen3:4b-instruct")?).build();
//! let parsed = llm.parse_blocking(&parser, &Request::new("타겟에 굴착기 추가해줘"))?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blocking;
mod chain;
mod model;
mod provider;
mod rejection;
mod transport;
mod wire;

pub use model::{Completion, Model, ModelError, ModelFuture};
pub use provider::{Provider, ProviderError};

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Map, Value};
use tokio::time::Instant;

use crate::{LlmUsage, Parsed, Parser, Question, Request, RequestError};
use chain::Chain;

/// A route or a call, the values of its command, and one repair.
const ROUNDS: usize = 3;
/// A longer one is as good as none, and could overflow the clock.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// Parses messages, and has a chain of models answer the questions. Clones share the cache and the
/// cap on calls.
///
/// A model's failure is no error: the result stays as the rules left it, with the cause in
/// [`Parsed::llm`].
#[derive(Clone)]
pub struct Llm {
    chain: Arc<Chain>,
    timeout: Duration,
}

/// The settings of an [`Llm`].
#[must_use]
pub struct LlmBuilder {
    models: Vec<Box<dyn Model>>,
    timeout: Duration,
    retries: usize,
    concurrency: usize,
    cache: usize,
    pause: Duration,
}

impl LlmBuilder {
    /// Adds a model, which is asked when those before it fail or give an unusable answer.
    pub fn model(mut self, model: impl Model + 'static) -> Self {
        self.models.push(Box::new(model));
        self
    }

    /// The time for all the questions of one message: 10 seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: timeout.min(LONGEST_WAIT), ..self }
    }

    /// How often a call is repeated after a passing failure, such as a 429 or a 500: twice.
    pub fn retries(self, retries: usize) -> Self {
        Self { retries, ..self }
    }

    /// The most calls at once to each model: 8.
    pub fn concurrency(self, calls: usize) -> Self {
        Self { concurrency: calls, ..self }
    }

    /// How many answers are kept: 10,000.
    pub fn cache(self, answers: usize) -> Self {
        Self { cache: answers, ..self }
    }

    /// How long a model is left alone after it has failed three questions in a row: 30 seconds.
    pub fn pause(self, pause: Duration) -> Self {
        Self { pause: pause.min(LONGEST_WAIT), ..self }
    }

    /// The client. It connects when it first has a question.
    pub fn build(self) -> Llm {
        Llm { timeout: self.timeout, chain: Arc::new(Chain::new(self)) }
    }
}

impl Llm {
    /// The default settings, and no model yet.
    pub fn builder() -> LlmBuilder {
        let (timeout, pause) = (Duration::from_secs(10), Duration::from_secs(30));
        LlmBuilder { models: Vec::new(), timeout, retries: 2, concurrency: 8, cache: 10_000, pause }
    }

    /// As [`Parser::parse`], with the questions answered. It needs a Tokio runtime with time and I/O.
    pub async fn parse(&self, parser: &Parser, request: &Request) -> Result<Parsed, RequestError> {
        self.settle(parser, request, parser.parse(request)?).await.map(|(parsed, _)| parsed)
    }

    /// As [`parse`](Self::parse), for code that is not async.
    pub fn parse_blocking(&self, parser: &Parser, request: &Request) -> Result<Parsed, RequestError> {
        self.settle_blocking(parser, request).map(|(parsed, _)| parsed)
    }

    /// Gives the result, and the request with its answers if there are any.
    async fn settle(
        &self,
        parser: &Parser,
        request: &Request,
        by_rules: Parsed,
    ) -> Result<(Parsed, Option<Request>), RequestError> {
        let deadline = Instant::now() + self.timeout;
        let mut usage = LlmUsage::default();
        let mut latest: Option<(Parsed, Request)> = None;
        for _ in 0..ROUNDS {
            let (parsed, request) = latest.as_ref().map_or((&by_rules, request), |(parsed, request)| (parsed, request));
            if parsed.questions().is_empty() {
                break;
            }
            let Some(answers) = self.round(parsed.questions(), deadline, &mut usage).await else {
                latest = None;
                break;
            };
            let mut request = request.clone();
            request.answers.extend(answers);
            latest = Some((parser.parse(&request)?, request));
        }
        let (parsed, answered) = latest.unzip();
        Ok((Parsed { llm: Some(usage), ..parsed.unwrap_or(by_rules) }, answered))
    }

    /// All the answers, or none: half of them would give the user a reply about half of a message.
    async fn round(
        &self,
        questions: &[Question],
        deadline: Instant,
        usage: &mut LlmUsage,
    ) -> Option<Map<String, Value>> {
        let replies = join_all(questions.iter().map(|question| self.chain.answer(question, deadline))).await;
        let (answers, spent): (Vec<_>, Vec<_>) = replies.into_iter().unzip();
        spent.into_iter().for_each(|spent| add(usage, spent));
        questions.iter().zip(answers).map(|(question, answer)| Some((question.id().to_owned(), answer?))).collect()
    }
}

fn add(total: &mut LlmUsage, spent: LlmUsage) {
    total.calls += spent.calls;
    total.cached += spent.cached;
    total.prompt_tokens = total.prompt_tokens.saturating_add(spent.prompt_tokens);
    total.completion_tokens = total.completion_tokens.saturating_add(spent.completion_tokens);
    total.errors.extend(spent.errors);
}

impl fmt::Debug for Llm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Llm").field("models", &self.chain.names()).field("timeout", &self.timeout).finish()
    }
}

impl fmt::Debug for LlmBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let models: Vec<_> = self.models.iter().map(|model| model.name()).collect();
        f.debug_struct("LlmBuilder").field("models", &models).finish_non_exhaustive()
    }
}
