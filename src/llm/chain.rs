//! Gets one question answered: from the cache, or from the first model that can.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use quick_cache::sync::Cache;
use serde_json::Value;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use super::model::{Blame, Tokens};
use super::{Completion, LlmBuilder, Model, ModelError};
use crate::{LlmFailure, LlmFailureCode, LlmUsage, Question};

const FAILURES_BEFORE_PAUSE: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_millis(200);
/// A provider that asks for more is tried again after this.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub(super) struct Chain {
    links: Vec<Link>,
    /// By the question's id. An answer is the LLM's words, so a date in it is resolved anew each time.
    cache: Cache<String, Value>,
}

/// A model, and how it has been doing.
struct Link {
    model: Box<dyn Model>,
    permits: Semaphore,
    retries: usize,
    pause: Duration,
    /// A silence shorter than this is no outage.
    patience: Duration,
    health: Mutex<Health>,
}

/// The requests that were sent for one question.
#[derive(Default)]
struct Calls {
    count: AtomicU64,
    first_at: OnceLock<Instant>,
}

#[derive(Default)]
struct Health {
    failures: u32,
    paused_until: Option<Instant>,
}

impl Chain {
    pub fn new(settings: LlmBuilder) -> Self {
        // Nearly all of the share that a model gets when nothing holds its question up.
        let patience = settings.timeout.mul_f64(0.9 / settings.models.len().max(1) as f64);
        let link = |model| Link {
            model,
            permits: Semaphore::new(settings.concurrency.clamp(1, Semaphore::MAX_PERMITS)),
            retries: settings.retries,
            pause: settings.pause,
            patience,
            health: Mutex::default(),
        };
        Self { links: settings.models.into_iter().map(link).collect(), cache: Cache::new(settings.cache.min(1 << 24)) }
    }

    pub fn names(&self) -> Vec<&str> {
        self.links.iter().map(|link| link.model.name()).collect()
    }

    pub async fn answer(&self, question: &Question, deadline: Instant) -> (Option<Value>, LlmUsage) {
        let mut usage = LlmUsage::default();
        // While one message holds the guard, others with the same question wait here for its answer.
        let answer = match timeout_at(deadline, self.cache.get_value_or_guard_async(question.id())).await {
            Ok(Ok(answer)) => {
                usage.cached = 1;
                Some(answer)
            }
            Ok(Err(guard)) => {
                let answer = self.ask(question, deadline, &mut usage).await;
                // It fails only if the entry has been evicted meanwhile.
                let _ = answer.clone().map(|answer| guard.insert(answer));
                answer
            }
            Err(_) => {
                usage.errors.extend(self.links.first().map(|link| link.failure(timeout())));
                None
            }
        };
        (answer, usage)
    }

    async fn ask(&self, question: &Question, deadline: Instant, usage: &mut LlmUsage) -> Option<Value> {
        for (index, link) in self.links.iter().enumerate() {
            // A model that hangs must leave time for those after it.
            let sharers = 1 + self.links[index + 1..].iter().filter(|later| !later.is_paused()).count();
            let now = Instant::now();
            let share = deadline.saturating_duration_since(now) / sharers as u32;
            match link.ask(question, now + share, usage).await {
                Ok(answer) => return Some(answer),
                Err(error) => usage.errors.push(link.failure(error)),
            }
        }
        None
    }
}

impl Link {
    async fn ask(&self, question: &Question, deadline: Instant, usage: &mut LlmUsage) -> Result<Value, ModelError> {
        let calls = Calls::default();
        let reply = timeout_at(deadline, self.call(question, deadline, &calls)).await;
        let reply = reply.unwrap_or_else(|_| Err(self.lateness(&calls, deadline)));
        let calls = calls.count.into_inner();
        if calls > 0 {
            self.record(reply.as_ref().err());
        }
        let Tokens { prompt, completion } = reply.as_ref().map_or_else(|error| error.tokens, |reply| reply.tokens);
        usage.calls += calls;
        usage.prompt_tokens = usage.prompt_tokens.saturating_add(prompt);
        usage.completion_tokens = usage.completion_tokens.saturating_add(completion);
        let answer = reply?.json().and_then(|answer| question.usable(&answer));
        answer.ok_or_else(|| ModelError::new(LlmFailureCode::Unusable, "the reply is no answer to the question"))
    }

    async fn call(&self, question: &Question, deadline: Instant, calls: &Calls) -> Result<Completion, ModelError> {
        let attempt = || async {
            let _permit = self.permits.acquire().await;
            if self.is_paused() && calls.first_at.get().is_none() {
                return Err(ModelError::new(LlmFailureCode::Paused, "not asked, since it has been failing"));
            }
            if Instant::now() >= deadline {
                return Err(self.lateness(calls, deadline));
            }
            calls.first_at.get_or_init(Instant::now);
            calls.count.fetch_add(1, Ordering::Relaxed);
            self.model.ask(question).await
        };
        let backoff =
            ExponentialBuilder::new().with_min_delay(FIRST_BACKOFF).with_max_times(self.retries).with_jitter();
        let wait = |error: &ModelError, planned: Option<Duration>| {
            let wait = planned.map(|planned| error.retry_after.unwrap_or(planned));
            wait.filter(|wait| *wait < deadline.saturating_duration_since(Instant::now()))
        };
        attempt.retry(backoff).when(|error| error.is_passing).adjust(wait).await
    }

    /// A timeout, which is the provider's fault only if it had its time.
    fn lateness(&self, calls: &Calls, deadline: Instant) -> ModelError {
        if calls.first_at.get().is_some_and(|&start| deadline.saturating_duration_since(start) >= self.patience) {
            return timeout();
        }
        let message = "no answer within the deadline, part of which went on other questions";
        ModelError { blame: Blame::Client, ..ModelError::new(LlmFailureCode::Timeout, message) }
    }

    fn is_paused(&self) -> bool {
        let health = self.health.lock().unwrap_or_else(PoisonError::into_inner);
        health.paused_until.is_some_and(|until| Instant::now() < until)
    }

    /// After a pause, one more failure starts the next.
    fn record(&self, error: Option<&ModelError>) {
        let mut health = self.health.lock().unwrap_or_else(PoisonError::into_inner);
        let error = match error.map(|error| (error, error.blame)) {
            Some((error, Blame::Provider)) => error,
            Some((_, Blame::Client)) => return,
            Some((_, Blame::Question)) | None => return *health = Health::default(),
        };
        health.failures = health.failures.saturating_add(1);
        let earned = (health.failures >= FAILURES_BEFORE_PAUSE).then_some(self.pause);
        let pause = earned.max(error.retry_after.map(|asked| asked.min(LONGEST_WAIT)));
        health.paused_until = health.paused_until.max(pause.map(|pause| Instant::now() + pause));
    }

    fn failure(&self, error: ModelError) -> LlmFailure {
        LlmFailure { model: self.model.name().to_owned(), code: error.code, message: error.message }
    }
}

fn timeout() -> ModelError {
    ModelError::new(LlmFailureCode::Timeout, "no answer within the deadline")
}
