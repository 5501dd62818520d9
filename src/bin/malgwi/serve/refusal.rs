//! Why a request got no result, as a status and as JSON.

use std::time::Duration;

use axum::extract::rejection::BytesRejection;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use malgwi::RequestError;
use serde::Serialize;
use serde_json::json;

use crate::input::json::write_line;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Request(#[from] RequestError),
    #[error("the body is not UTF-8")]
    BadEncoding,
    #[error("the body is larger than the server's --max-body")]
    TooLarge,
    #[error("a valid API key is needed, as `Authorization: Bearer KEY`")]
    Unauthorized,
    #[error("a valid API key of the gateway's is needed, as `X-Malgwi-Key: KEY`")]
    NoGatewayKey,
    #[error("cannot reach the upstream: {0}")]
    Unreachable(String),
    #[error("{0}")]
    Forbidden(String),
    #[error("no spec has this name")]
    UnknownSpec,
    #[error(
        "no such route; there are /v1/specs/NAME/parse, /v1/specs/NAME/validate, /v1/extract, /healthz and /metrics"
    )]
    UnknownRoute,
    #[error("this route takes another method, which the `Allow` header names")]
    WrongMethod,
    #[error("this API key is over its rate limit")]
    RateLimited(Duration),
    #[error("the request took longer than the server's --timeout")]
    Timeout,
    #[error("the server failed on this request")]
    Internal,
}

impl Refusal {
    pub fn forbidden(reason: impl Into<String>) -> Self {
        Self::Forbidden(reason.into())
    }

    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Request(error @ (RequestError::TooLong { .. } | RequestError::TooLarge { .. })) => {
                (StatusCode::PAYLOAD_TOO_LARGE, error.code())
            }
            Self::Request(error) => (StatusCode::BAD_REQUEST, error.code()),
            Self::BadEncoding => (StatusCode::BAD_REQUEST, "bad_encoding"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too_long"),
            Self::Unauthorized | Self::NoGatewayKey => (StatusCode::UNAUTHORIZED, "unauthorized"),
            Self::Unreachable(_) => (StatusCode::BAD_GATEWAY, "unreachable"),
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::UnknownSpec | Self::UnknownRoute => (StatusCode::NOT_FOUND, "not_found"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
            Self::RateLimited(_) => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            Self::Timeout => (StatusCode::GATEWAY_TIMEOUT, "timeout"),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }
}

impl From<BytesRejection> for Refusal {
    fn from(rejection: BytesRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::TooLarge,
            _ => RequestError::Malformed("its body breaks off".into()).into(),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code) = self.status_and_code();
        let advice = match self {
            Self::Unauthorized => Some([(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))]),
            Self::RateLimited(wait) => Some([(RETRY_AFTER, (wait.as_secs() + 1).into())]),
            _ => None,
        };
        (status, advice, json_body(&json!({"error": {"code": code, "message": self.to_string()}}))).into_response()
    }
}

/// The very line that the other subcommands print.
pub fn json_body(value: &impl Serialize) -> Response {
    let mut body = Vec::with_capacity(512);
    write_line(&mut body, value);
    ([(CONTENT_TYPE, HeaderValue::from_static("application/json"))], body).into_response()
}
