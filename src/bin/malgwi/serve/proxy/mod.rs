//! `--upstream`: the gateway in front of an OpenAI-compatible server.
//!
//! A request goes to the `upstream` as it came, and the answer comes back as it is sent. A copy of it is put
//! together (`assembly`) for the `shadow` to compare with the rules. With `--answer`, what the rules settle gets a
//! `reply` of the gateway's own, which it keeps for any request that goes on from it (`stored`).

mod assembly;
mod reply;
mod shadow;
mod stored;
mod upstream;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method};
use axum::response::Response;
use clap::Args;
use malgwi::Parser;
use malgwi::traffic::{self, Forward, ToolCall};
use reqwest::Url;
use serde_json::Value;
use tokio::task::{JoinHandle, spawn_blocking};

use super::gateway::Gateway;
use super::grant::Grant;
use super::metrics::Metrics;
use super::refusal::Refusal;
use super::specs::{Served, Specs};
use crate::failure::Failure;
use crate::test::percent;
use shadow::Shadow;
use stored::Stored;
use upstream::Upstream;

/// Room for a conversation with images in it.
pub const LARGEST_BODY: usize = 64 << 20;
/// `Authorization` is the upstream's, so a key of the gateway's own comes in this header.
const KEY_HEADER: HeaderName = HeaderName::from_static("x-malgwi-key");

#[derive(Args)]
#[command(next_help_heading = "In front of an LLM")]
pub struct ProxyFlags {
    /// Forward OpenAI's API to this base URL, such as https://api.openai.com/v1, and compare the rules with it
    #[arg(long, value_name = "URL", value_parser = upstream::base_url)]
    upstream: Option<Url>,
    /// Answer the requests that the rules settle, and do not forward them
    #[arg(long, requires = "upstream")]
    answer: bool,
    /// With --answer, the share of those that is still forwarded and compared
    #[arg(long, value_name = "PERCENT", default_value = "5", requires = "answer", value_parser = percent)]
    verify: f64,
    /// Append the forwarded messages and the LLM's calls to this file, masked, for `import` and `audit`
    #[arg(long, value_name = "FILE", requires = "upstream")]
    traffic_log: Option<PathBuf>,
}

pub struct Proxy {
    spec: Arc<Served>,
    upstream: Upstream,
    answers: bool,
    verified_share: f64,
    settled: AtomicU64,
    shadow: Arc<Shadow>,
    stored: Stored,
    /// For the body of a request. The upstream may take as long as its caller waits.
    timeout: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Api {
    Chat,
    Responses,
}

/// A chat request, and what the rules make of it.
struct Reading {
    chat: Value,
    parser: Arc<Parser>,
    circumstances: malgwi::Request,
    calls: Result<Vec<ToolCall>, Forward>,
}

/// A reading may still be under way while its request is forwarded.
enum Progress {
    Done(Option<Box<Reading>>),
    Running(JoinHandle<Box<Reading>>),
}

impl Progress {
    /// `None` after a panic, which must not cost the caller its answer.
    async fn finish(self) -> Option<Box<Reading>> {
        match self {
            Self::Done(reading) => reading,
            Self::Running(task) => task.await.ok(),
        }
    }
}

impl ProxyFlags {
    pub fn open(&self, specs: &Specs, metrics: &Metrics, timeout: Duration) -> Result<Option<Proxy>, Failure> {
        let Some(url) = &self.upstream else { return Ok(None) };
        let [spec] = specs.all().collect::<Vec<_>>()[..] else {
            return Err(Failure::refused("--upstream takes one spec, since a chat request names none"));
        };
        Ok(Some(Proxy {
            spec: spec.clone(),
            upstream: Upstream::new(url.clone())?,
            answers: self.answer,
            verified_share: self.verify / 100.0,
            settled: AtomicU64::new(0),
            shadow: Arc::new(Shadow::new(metrics, self.traffic_log.as_deref())?),
            stored: Stored::new(),
            timeout,
        }))
    }
}

impl Proxy {
    pub async fn handle(&self, gateway: &Gateway, request: Request) -> Result<Response, Refusal> {
        let grant = self.admit(gateway, request.headers())?;
        let (head, body) = request.into_parts();
        let body = Bytes::from_request(Request::from_parts(head.clone(), body), &());
        let body = tokio::time::timeout(self.timeout, body).await.map_err(|_| Refusal::Timeout)??;
        match (&head.method, head.uri.path()) {
            (&Method::POST, "/v1/chat/completions") => self.converse(Api::Chat, &grant, head, body).await,
            (&Method::POST, "/v1/responses") => self.converse(Api::Responses, &grant, head, body).await,
            _ => self.upstream.forward(head, body, None).await,
        }
    }

    fn admit(&self, gateway: &Gateway, headers: &HeaderMap) -> Result<Arc<Grant>, Refusal> {
        let mut own = headers.clone();
        own.remove(AUTHORIZATION);
        let key = headers.get(KEY_HEADER).map(|key| [b"Bearer ", key.as_bytes()].concat());
        own.extend(key.and_then(|key| HeaderValue::try_from(key).ok()).map(|key| (AUTHORIZATION, key)));
        let grant = gateway.access.admit(&own).map_err(|refusal| match refusal {
            Refusal::Unauthorized => Refusal::NoGatewayKey,
            other => other,
        })?;
        if !grant.covers(&self.spec.name) {
            return Err(Refusal::forbidden("this API key is not for that spec"));
        }
        grant.spend_one_request().map(|()| grant)
    }

    async fn converse(&self, api: Api, grant: &Grant, head: Parts, body: Bytes) -> Result<Response, Refusal> {
        let body = if api == Api::Responses { self.stored.restore(body) } else { body };
        let (parser, circumstances, json) = (self.spec.parser(), grant.complete(Default::default())?, body.clone());
        let mut progress = Progress::Running(spawn_blocking(move || {
            let chat = serde_json::from_slice(&json).unwrap_or_default();
            let calls = traffic::answer(&parser, &chat, &circumstances);
            Box::new(Reading { chat, parser, circumstances, calls })
        }));
        if self.answers {
            let reading = progress.finish().await;
            if let Some(response) = reading.as_ref().and_then(|reading| self.answer(api, reading)) {
                self.shadow.count("answered");
                return Ok(response);
            }
            progress = Progress::Done(reading);
        }
        let (copy, answer) = tokio::sync::oneshot::channel();
        tokio::spawn(self.shadow.clone().watch(progress, answer));
        self.upstream.forward(head, body, Some(copy)).await
    }

    fn answer(&self, api: Api, reading: &Reading) -> Option<Response> {
        let calls = reading.calls.as_ref().ok()?;
        let due = |settled: u64| (settled as f64 * self.verified_share).floor();
        let before = self.settled.fetch_add(1, Ordering::Relaxed);
        if due(before + 1) > due(before) {
            return None;
        }
        let reply = reply::Reply::new(&reading.chat, calls)?;
        Some(match api {
            Api::Chat => reply.completion(),
            Api::Responses => {
                self.stored.keep(&reading.chat, &reply.response_id(), reply.items());
                reply.response()
            }
        })
    }
}
