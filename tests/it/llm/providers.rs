//! Each provider's wire format and each failure, against a mock server.

use std::time::Duration;

use malgwi::llm::{Llm, Provider, ProviderError};
use malgwi::{LlmFailureCode, Parsed, Status};
use serde_json::{Value, json};
use wiremock::matchers::{any, header, method, path};
use wiremock::{Mock, MockServer, ResponseTemplate};

use super::apps;

pub const MESSAGE: &str = "타겟에 굴착기 추가해 줘";
const ANSWER: &str = r#"{"value": "excavator"}"#;
const KEY: &str = "sk-test-Zq81hhPw0secret";

pub fn openai(content: &str, finish: &str) -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_json(json!({
        "choices": [{"message": {"content": content, "refusal": null}, "finish_reason": finish}],
        "usage": {"prompt_tokens": 70, "completion_tokens": 6},
    }))
}

fn anthropic(stop: &str) -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_json(json!({
        "content": [{"type": "thinking", "thinking": "…"}, {"type": "text", "text": ANSWER}],
        "stop_reason": stop,
        "usage": {"input_tokens": 60, "cache_read_input_tokens": 10, "cache_creation_input_tokens": null, "output_tokens": 6},
    }))
}

/// OpenRouter's error for a prompt that its moderation stops.
fn flagged() -> Value {
    let metadata = json!({"reasons": ["violence"], "flagged_input": "a secret"});
    json!({"error": {"code": 403, "message": "Your input was flagged: a secret", "metadata": metadata}})
}

pub async fn serving(reply: ResponseTemplate) -> MockServer {
    let server = MockServer::builder().start().await;
    Mock::given(any()).respond_with(reply).mount(&server).await;
    server
}

fn provider(service: &str, server: &MockServer) -> Provider {
    Provider::new(&format!("{service}:tiny:1b@{}/v1", server.uri())).unwrap().key(KEY).unwrap()
}

async fn parse(llm: &Llm) -> Parsed {
    llm.parse(&apps::parser("camera"), &apps::request(MESSAGE)).await.unwrap()
}

pub async fn requests(server: &MockServer) -> Vec<Value> {
    server.received_requests().await.unwrap().iter().map(|own| own.body_json().unwrap()).collect()
}

#[tokio::test]
async fn each_provider_gets_its_own_format() {
    let question = apps::parser("camera").parse(&apps::request(MESSAGE)).unwrap().questions()[0].clone();
    let (messages, schema) = (json!([{"role": "user", "content": question.prompt()}]), question.schema());
    let format = json!({"type": "json_schema", "json_schema": {"name": "answer", "strict": true, "schema": schema}});
    for (service, fields) in [
        ("openai", json!({"max_completion_tokens": 1024, "response_format": format})),
        ("ollama", json!({"max_tokens": 1024, "temperature": 0, "response_format": format})),
        ("gemini", json!({"max_tokens": 1024, "response_format": format})),
        (
            "anthropic",
            json!({"max_tokens": 1024, "output_config": {"format": {"type": "json_schema", "schema": schema}}}),
        ),
    ] {
        let server = MockServer::builder().start().await;
        let post = Mock::given(method("POST"));
        let mock = if service == "anthropic" {
            let post = post.and(path("/v1/messages")).and(header("anthropic-version", "2023-06-01"));
            post.and(header("x-api-key", KEY)).respond_with(anthropic("end_turn"))
        } else {
            let post = post.and(path("/v1/chat/completions"));
            post.and(header("authorization", format!("Bearer {KEY}"))).respond_with(openai(ANSWER, "stop"))
        };
        mock.mount(&server).await;
        let parsed = parse(&Llm::builder().model(provider(service, &server)).build()).await;
        assert_eq!(parsed.status(), Status::Confirm, "{service}: {:?}", parsed.llm());
        let usage = json!({"calls": 1, "cached": 0, "prompt_tokens": 70, "completion_tokens": 6, "errors": []});
        assert_eq!(serde_json::to_value(&parsed).unwrap()["llm"], usage);
        let mut expected = fields;
        (expected["model"], expected["messages"]) = (json!("tiny:1b"), messages.clone());
        assert_eq!(requests(&server).await, [expected]);
    }
}

#[tokio::test]
async fn a_failure_leaves_the_result_of_the_rules() {
    use LlmFailureCode::*;
    let error = |status, error: Value| ResponseTemplate::new(status).set_body_json(error);
    let echo = json!({"error": {"message": format!("bad key {KEY} or …{}", &KEY[10..]), "code": 400}});
    let refusal = json!({"choices": [{"message": {"content": null, "refusal": "no"}, "finish_reason": "stop"}]});
    let google =
        |status, message, detail| json!([{"error": {"status": status, "message": message, "details": [detail]}}]);
    let broken_off =
        json!({"choices": [{"message": {"content": ANSWER}, "finish_reason": "error", "error": {"code": 502}}]});
    let by_rules = serde_json::to_value(apps::parser("camera").parse(&apps::request(MESSAGE)).unwrap()).unwrap();
    for (service, reply, code, calls) in [
        ("openai", error(429, json!({})).insert_header("retry-after", "0"), RateLimited, 3),
        ("openai", error(429, json!({})).insert_header("retry-after", "3600"), RateLimited, 1),
        ("openai", error(429, json!({})).insert_header("retry-after", "Fri, 31 Dec 2100 23:59:59 GMT"), RateLimited, 1),
        ("openai", error(429, json!({"error": {"code": "insufficient_quota"}})), RateLimited, 1),
        ("openai", error(429, json!({"error": {"type": "insufficient_quota", "code": "a_new_code"}})), RateLimited, 1),
        ("openai", error(429, json!({"error": {"code": "credit_balance_exhausted"}})), RateLimited, 1),
        ("openai", error(402, json!({"error": {"code": 402, "message": "Insufficient credits"}})), RateLimited, 1),
        ("gemini", error(429, google("RESOURCE_EXHAUSTED", "", json!({"retryDelay": "3600s"}))), RateLimited, 1),
        ("gemini", error(429, google("RESOURCE_EXHAUSTED", "", json!({"retryDelay": "0.001s"}))), RateLimited, 3),
        ("gemini", error(400, google("INVALID_ARGUMENT", "", json!({"reason": "API_KEY_INVALID"}))), Unauthorized, 1),
        ("gemini", error(400, google("INVALID_ARGUMENT", "Pass a valid API key", json!({}))), Unauthorized, 1),
        ("gemini", openai("", "content_filter: PROHIBITED_CONTENT"), Refused, 1),
        ("openai", error(403, flagged()), Refused, 1),
        ("openai", error(200, flagged()), Refused, 1),
        ("openai", error(400, json!({"error": {"code": "content_filter"}})), Refused, 1),
        ("openai", error(200, json!({"error": {"code": 429}})).insert_header("retry-after", "0"), RateLimited, 3),
        ("openai", error(200, echo.clone()), BadRequest, 1),
        ("openai", error(200, broken_off).insert_header("retry-after", "0"), ServerError, 3),
        ("openai", error(500, echo.clone()).insert_header("retry-after-ms", "1"), ServerError, 3),
        ("anthropic", error(529, json!({})).insert_header("x-should-retry", "false"), ServerError, 1),
        ("gemini", error(400, json!([echo])), BadRequest, 1),
        ("openai", error(401, echo.clone()), Unauthorized, 1),
        ("openai", error(200, refusal), Refused, 1),
        ("anthropic", anthropic("refusal"), Refused, 1),
        ("openai", openai(ANSWER, "length"), Truncated, 1),
        ("anthropic", anthropic("max_tokens"), Truncated, 1),
        ("openai", openai(&" ".repeat(1 << 20), "stop"), Oversized, 1),
        ("openai", openai("Sure! An excavator.", "stop"), Unusable, 1),
        ("openai", openai(r#"{"value": "굴착기; DROP"}"#, "stop"), Unusable, 1),
        ("openai", ResponseTemplate::new(200).set_body_string("<html>"), Unusable, 1),
        ("openai", error(200, json!([1])), Unusable, 1),
    ] {
        let server = serving(reply).await;
        let llm = Llm::builder().model(provider(service, &server)).timeout(Duration::from_secs(600)).build();
        let parsed = parse(&llm).await;
        let usage = parsed.llm().unwrap();
        assert_eq!((usage.errors[0].code, usage.calls), (code, calls), "{usage:?}");
        assert!(!format!("{parsed:?}{llm:?}").contains("secret"), "{usage:?}");
        let mut result = serde_json::to_value(&parsed).unwrap();
        result.as_object_mut().unwrap().remove("llm");
        assert_eq!(result, by_rules);
    }
}

#[tokio::test]
async fn a_bad_key_pauses_a_model_and_a_forbidden_question_does_not() {
    for (reply, calls) in [
        (ResponseTemplate::new(401), 3),
        (ResponseTemplate::new(403).set_body_json(flagged()), 5),
        (ResponseTemplate::new(403).set_body_string("<html>Blocked"), 5),
    ] {
        let server = serving(reply).await;
        let llm = Llm::builder().model(provider("openai", &server)).build();
        for _ in 0..5 {
            parse(&llm).await;
        }
        assert_eq!(requests(&server).await.len(), calls);
    }
}

#[tokio::test]
async fn eos_ends_a_good_answer() {
    let server = serving(openai(ANSWER, "eos")).await;
    assert_eq!(parse(&Llm::builder().model(provider("openai", &server)).build()).await.status(), Status::Confirm);
}

#[tokio::test]
async fn null_takes_the_schema_out() {
    for (service, field, option, sent) in [
        ("openai", "response_format", Value::Null, None),
        ("anthropic", "output_config", Value::Null, None),
        ("anthropic", "output_config", json!({"effort": "low", "format": null}), Some(json!({"effort": "low"}))),
    ] {
        let server = serving(ResponseTemplate::new(400)).await;
        parse(&Llm::builder().model(provider(service, &server).option(field, option)).build()).await;
        assert_eq!(requests(&server).await[0].get(field), sent.as_ref());
    }
}

#[tokio::test]
async fn a_name_may_hold_an_at_sign() {
    for model in ["@cf/meta/tiny", "tiny@20270101"] {
        let server = serving(openai(ANSWER, "stop")).await;
        let provider = Provider::new(&format!("openai:{model}@{}/a@b/v1", server.uri())).unwrap();
        parse(&Llm::builder().model(provider).build()).await;
        assert_eq!(requests(&server).await[0]["model"], model);
    }
}

#[tokio::test]
async fn a_silent_server_is_a_timeout() {
    let server = serving(openai(ANSWER, "stop").set_delay(Duration::from_secs(3600))).await;
    let llm = Llm::builder().model(provider("openai", &server)).timeout(Duration::from_millis(50)).build();
    let parsed = parse(&llm).await;
    assert_eq!((parsed.status(), parsed.llm().unwrap().errors[0].code), (Status::Unresolved, LlmFailureCode::Timeout));
}

#[tokio::test]
async fn a_passing_failure_is_tried_again() {
    let server = MockServer::builder().start().await;
    let busy = ResponseTemplate::new(503).insert_header("retry-after", "0.001");
    Mock::given(any()).respond_with(busy).up_to_n_times(1).mount(&server).await;
    Mock::given(any()).respond_with(openai(&format!("```json\n{ANSWER}\n```"), "stop")).mount(&server).await;
    let parsed = parse(&Llm::builder().model(provider("openai", &server)).build()).await;
    assert_eq!((parsed.status(), parsed.llm().unwrap().calls), (Status::Confirm, 2));
}

#[tokio::test]
async fn a_key_follows_no_redirect() {
    let elsewhere = serving(anthropic("end_turn")).await;
    let server = serving(ResponseTemplate::new(307).insert_header("location", elsewhere.uri())).await;
    let parsed = parse(&Llm::builder().model(provider("anthropic", &server)).build()).await;
    assert_eq!(parsed.llm().unwrap().errors[0].code, LlmFailureCode::BadRequest);
    assert!(requests(&elsewhere).await.is_empty());
}

#[tokio::test]
async fn the_blocking_form_works_inside_a_runtime() {
    let server = serving(openai(ANSWER, "stop")).await;
    let llm = Llm::builder().model(provider("ollama", &server).option("temperature", Value::Null)).build();
    let parsed = llm.parse_blocking(&apps::parser("camera"), &apps::request(MESSAGE)).unwrap();
    assert_eq!(parsed.status(), Status::Confirm);
    assert!(requests(&server).await[0].get("temperature").is_none());
}

#[test]
fn bad_names_are_refused_without_being_repeated() {
    for name in ["", "gpt", "openai:", "acme:model", "openai:http://localhost"] {
        assert_eq!(Provider::new(name).unwrap_err(), ProviderError::BadName, "{name}");
    }
    for name in ["openai:m@", "openai:m@localhost:80", "openai:m@ftp://localhost", "openai:m@http://u:p@localhost"] {
        assert_eq!(Provider::new(name).unwrap_err(), ProviderError::BadUrl, "{name}");
    }
    assert_eq!(Provider::new("openai:m").unwrap().key("a\nb").unwrap_err(), ProviderError::BadKey);
    assert!(!format!("{:?}", Provider::new("openai:m").unwrap().key(KEY)).contains("secret"));
}
