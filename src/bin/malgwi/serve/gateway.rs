//! From the body of an admitted request to the body of its answer.

use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use axum::response::Response;
use futures_util::future::poll_immediate;
use malgwi::{Parsed, Parser, Pending, Request, RequestError};
use serde_json::json;
use tokio::sync::Semaphore;

use super::access::Access;
use super::audit;
use super::grant::Grant;
use super::lanes::Lanes;
use super::metrics::Metrics;
use super::proxy::Proxy;
use super::refusal::{Refusal, json_body};
use super::signature::{Audience, Signer, Unsound};
use super::specs::{Served, Specs};

pub struct Gateway {
    pub specs: Specs,
    pub access: Access,
    pub signer: Signer,
    pub lanes: Lanes,
    /// A place for each request that waits for an LLM. Each holds a connection, and if a hung model
    /// could gather them without end, there would be none left for what the rules settle.
    pub places: Semaphore,
    pub max_waiting: usize,
    pub metrics: Metrics,
    pub proxy: Option<Proxy>,
}

#[derive(Clone, Copy)]
pub enum Job {
    Parse,
    Validate,
}

impl Job {
    fn name(self) -> &'static str {
        match self {
            Self::Parse => "parse",
            Self::Validate => "validate",
        }
    }
}

impl Gateway {
    pub async fn answer(&self, job: Job, spec: &Arc<Served>, grant: &Grant, body: &[u8]) -> Result<Response, Refusal> {
        let (start, parser) = (Instant::now(), spec.parser());
        let audience = Audience { spec: &spec.name, key: grant.name.as_deref() };
        let mut request = read(grant, body)?;
        request.pending = request.pending.and_then(|pending| self.verified(&pending, audience));
        request.context = request.context.and_then(|context| self.signer.verify(&context, audience).ok());

        let parsed = match job {
            Job::Parse => self.parse(spec, &parser, &request).await?,
            Job::Validate => parser.validate(&request)?,
        };
        self.metrics.count_result(&spec.name, job.name(), &parsed, start.elapsed());
        if spec.fallback.keeps_log() {
            audit::record(spec, job.name(), audience.key, parser.log_entry(&request, &parsed)).await?;
        }

        if parsed.pending().is_none() && parsed.context().is_none() {
            return Ok(json_body(&parsed));
        }
        let mut result = json!(parsed);
        for key in ["pending", "context"] {
            result.get_mut(key).into_iter().for_each(|kept| self.signer.sign(kept, audience));
        }
        Ok(json_body(&result))
    }

    pub fn waiting(&self) -> usize {
        self.max_waiting - self.places.available_permits()
    }

    /// One that is not ours is passed over, as the parser passes over one that is somebody else's. A
    /// device sends on only what did not answer its own `pending`, so the message stands by itself.
    fn verified(&self, pending: &Pending, audience: Audience) -> Option<Pending> {
        let verified = self.signer.verify(pending, audience);
        let signature = match verified {
            Ok(_) => "valid",
            Err(Unsound::Unsigned) => "absent",
            Err(Unsound::Forged) => "wrong",
        };
        self.metrics.count_pending(audience.spec, signature);
        verified.ok()
    }

    async fn parse(&self, spec: &Served, parser: &Parser, request: &Request) -> Result<Parsed, RequestError> {
        let Some(llm) = &spec.fallback.llm else { return parser.parse(request) };
        let mut parsing = pin!(llm.parse(parser, request));
        // What the rules or the cache settle never waits, so it needs no place.
        if let Some(parsed) = poll_immediate(&mut parsing).await {
            return parsed;
        }
        let Ok(_place) = self.places.try_acquire() else {
            self.metrics.count_skipped(&spec.name);
            return parser.parse(request);
        };
        parsing.await
    }
}

pub fn extract(grant: &Grant, body: &[u8]) -> Result<Response, Refusal> {
    Ok(json_body(&malgwi::extract_within(&read(grant, body)?, crate::limits::current())?))
}

fn read(grant: &Grant, body: &[u8]) -> Result<Request, Refusal> {
    let text = malgwi::internal::decode(body, None).map_err(|_| Refusal::BadEncoding)?;
    grant.complete(Request::from_json_within(&text, crate::limits::current())?)
}
