//! The routes, and the middleware around them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::error_handling::HandleErrorLayer;
use axum::extract::{DefaultBodyLimit, FromRequest, MatchedPath, Path, Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderMap, HeaderValue, Method};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{BoxError, RequestExt, Router};
use serde_json::json;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::CorsLayer;
use unicode_normalization::UnicodeNormalization;

use super::gateway::{self, Gateway, Job};
use super::grant::Grant;
use super::refusal::{Refusal, json_body};
use super::{Limits, connections, proxy};

type Shared = State<Arc<Gateway>>;

pub fn router(gateway: Arc<Gateway>, limits: &Limits, origins: &[HeaderValue]) -> Router {
    let middleware = ServiceBuilder::new()
        .layer(middleware::from_fn(connections::keep_open))
        .layer(middleware::from_fn_with_state(gateway.clone(), measure))
        .layer(cors(origins))
        .layer(CatchPanicLayer::custom(|_| Refusal::Internal.into_response()));
    let bounds = ServiceBuilder::new()
        .layer(HandleErrorLayer::new(|_: BoxError| async { Refusal::Timeout }))
        .timeout(limits.timeout)
        .layer(DefaultBodyLimit::max(limits.max_body));
    let mut router = Router::new()
        .route("/v1/specs/{name}/parse", post(|gateway, request| with_spec(Job::Parse, gateway, request)))
        .route("/v1/specs/{name}/validate", post(|gateway, request| with_spec(Job::Validate, gateway, request)))
        .route("/v1/extract", post(extract))
        .route("/healthz", get(|| async { json_body(&json!({"status": "ok"})) }))
        .route("/metrics", get(metrics))
        .fallback(|| async { Refusal::UnknownRoute })
        .method_not_allowed_fallback(|| async { Refusal::WrongMethod })
        .layer(bounds);
    if gateway.proxy.is_some() {
        router = router.route("/v1/{*upstream}", any(forward).layer(DefaultBodyLimit::max(proxy::LARGEST_BODY)));
    }
    router.layer(middleware).with_state(gateway)
}

async fn forward(State(gateway): Shared, request: Request) -> Result<Response, Refusal> {
    gateway.proxy.as_ref().ok_or(Refusal::UnknownRoute)?.handle(&gateway, request).await
}

async fn with_spec(job: Job, State(gateway): Shared, mut request: Request) -> Result<Response, Refusal> {
    let grant = admit(&gateway, request.headers())?;
    let Path::<String>(name) = request.extract_parts().await.map_err(|_| Refusal::UnknownSpec)?;
    let name: String = name.nfc().collect();
    // First, so that a key cannot find out which other specs there are.
    if !grant.covers(&name) {
        return Err(Refusal::forbidden("this API key is not for that spec"));
    }
    let spec = gateway.specs.get(&name).ok_or(Refusal::UnknownSpec)?;
    let (body, own) = (Bytes::from_request(request, &()).await?, gateway.clone());
    gateway.lanes.run(body.len(), async move { own.answer(job, &spec, &grant, &body).await }).await
}

async fn extract(State(gateway): Shared, request: Request) -> Result<Response, Refusal> {
    let grant = admit(&gateway, request.headers())?;
    let body = Bytes::from_request(request, &()).await?;
    gateway.lanes.run(body.len(), async move { gateway::extract(&grant, &body) }).await
}

async fn metrics(State(gateway): Shared, request: Request) -> Result<Response, Refusal> {
    if !admit(&gateway, request.headers())?.reads_metrics {
        return Err(Refusal::forbidden("this API key does not have `metrics: true`"));
    }
    let text = gateway.metrics.text(gateway.waiting()).map_err(|_| Refusal::Internal)?;
    Ok(([(CONTENT_TYPE, prometheus::TEXT_FORMAT)], text).into_response())
}

/// Comes before the body is read, so that a stranger costs no memory.
fn admit(gateway: &Gateway, headers: &HeaderMap) -> Result<Arc<Grant>, Refusal> {
    let grant = gateway.access.admit(headers)?;
    grant.spend_one_request().map(|()| grant)
}

async fn measure(State(gateway): Shared, request: Request, next: Next) -> Response {
    let (start, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    let response = next.run(request).await;
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    gateway.metrics.count_request(route, response.status(), start.elapsed());
    response
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(origins.to_vec())
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([AUTHORIZATION, CONTENT_TYPE])
        .expose_headers([RETRY_AFTER])
        .max_age(Duration::from_secs(600))
}
