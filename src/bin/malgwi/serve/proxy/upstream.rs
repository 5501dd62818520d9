//! Passes a request on, and its answer back as it arrives. The caller's key goes to this one server only.

use std::error::Error;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header::{ACCEPT_ENCODING, CONNECTION, CONTENT_LENGTH, EXPECT, HOST};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use reqwest::{Client, Url, redirect};
use tokio::sync::oneshot::Sender;

use super::KEY_HEADER;
use crate::failure::Failure;
use crate::serve::address;
use crate::serve::connections::{Busy, Connection};
use crate::serve::refusal::Refusal;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A longer answer is passed on, and not compared.
const LARGEST_COPY: usize = 1 << 20;
/// Headers that are about one connection, by RFC 9110.
const HOP_BY_HOP: [&str; 8] = [
    "connection",
    "keep-alive",
    "proxy-authenticate",
    "proxy-authorization",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
];

pub struct Upstream {
    base: Url,
    client: Client,
}

/// The value of `--upstream`. A bare host gets OpenAI's `/v1`.
pub fn base_url(text: &str) -> Result<Url, &'static str> {
    let is_base =
        |url: &Url| matches!(url.scheme(), "http" | "https") && !url.authority().contains('@') && url.query().is_none();
    let mut url =
        Url::parse(text).ok().filter(is_base).ok_or("expected an http or https URL with no login or query")?;
    let path = url.path().trim_end_matches('/').to_owned();
    url.set_path(&format!("{}/", if path.is_empty() { "/v1" } else { &path }));
    Ok(url)
}

impl Upstream {
    pub fn new(base: Url) -> Result<Self, Failure> {
        #[allow(deprecated, reason = "it is the provider that the library uses")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut builder = Client::builder().redirect(redirect::Policy::none()).connect_timeout(CONNECT_TIMEOUT);
        if HeaderValue::from_str(base.authority()).is_ok_and(|host| address::is_loopback(&host)) {
            builder = builder.no_proxy();
        }
        if base.scheme() == "http" {
            builder = builder.tls_certs_only([]);
        }
        Ok(Self { base, client: builder.build().map_err(Failure::refused)? })
    }

    /// `copy` gets the body of an answer that is a success, or as much of it as the caller stayed for.
    pub async fn forward(&self, head: Parts, body: Bytes, copy: Option<Sender<Vec<u8>>>) -> Result<Response, Refusal> {
        let mut url = self.base.clone();
        url.set_path(&format!("{}{}", self.base.path(), head.uri.path().trim_start_matches("/v1/")));
        url.set_query(head.uri.query());
        // `..` must not lead to the rest of the upstream's server.
        if !url.path().starts_with(self.base.path()) {
            return Err(Refusal::UnknownRoute);
        }
        let mut headers = end_to_end(head.headers);
        // A compressed answer could not be compared.
        for own in [HOST, CONTENT_LENGTH, EXPECT, ACCEPT_ENCODING, KEY_HEADER] {
            headers.remove(own);
        }
        let sent = self.client.request(head.method, url).headers(headers).body(body).send().await;
        let answer = sent.map_err(|error| {
            let error = error.without_url();
            let cause = std::iter::successors(Some(&error as &dyn Error), |&error| error.source()).last();
            Refusal::Unreachable(cause.map(ToString::to_string).unwrap_or_default())
        })?;
        let (status, headers) = (answer.status(), end_to_end(answer.headers().clone()));
        let (copy, connection) = (copy.filter(|_| status.is_success()), head.extensions.get().cloned());
        let relay = Relay { answer, copy, copied: Vec::new(), connection, busy: None };
        Ok((status, headers, Body::from_stream(stream::try_unfold(relay, Relay::next))).into_response())
    }
}

fn end_to_end(mut headers: HeaderMap) -> HeaderMap {
    let named: Vec<_> =
        headers.get_all(CONNECTION).iter().filter_map(|own| own.to_str().ok()).map(str::to_owned).collect();
    for name in named.iter().flat_map(|names| names.split(',')).map(str::trim).chain(HOP_BY_HOP) {
        headers.remove(name);
    }
    headers
}

struct Relay {
    answer: reqwest::Response,
    copy: Option<Sender<Vec<u8>>>,
    copied: Vec<u8>,
    connection: Option<Connection>,
    busy: Option<Busy>,
}

impl Relay {
    async fn next(mut self) -> reqwest::Result<Option<(Bytes, Self)>> {
        // Only now, since a connection counts as idle once the head of its answer is made.
        self.busy = self.busy.take().or_else(|| self.connection.take().map(Connection::busy));
        let Some(chunk) = self.answer.chunk().await? else { return Ok(None) };
        self.copy.take_if(|_| self.copied.len() + chunk.len() > LARGEST_COPY);
        if self.copy.is_some() {
            self.copied.extend_from_slice(&chunk);
        }
        Ok(Some((chunk, self)))
    }
}

/// A body of known length is dropped after its last chunk, and is never asked for its end.
impl Drop for Relay {
    fn drop(&mut self) {
        if let Some(copy) = self.copy.take() {
            let _ = copy.send(std::mem::take(&mut self.copied));
        }
    }
}
