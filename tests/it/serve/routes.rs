//! The routes give what the library gives, and errors have one form.

use std::fs;
use std::path::Path;

use malgwi::{Case, Parser, Request};
use reqwest::Method;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::harness::{CAFE, Exchange, PARSE, Server, Site, rest_of};

/// Takes the signature off a result's `pending` and `context`, and gives the `pending` as it was.
fn take_signed(result: &mut Value) -> Value {
    let signed = result["pending"].clone();
    for key in ["pending", "context"] {
        if let Some(Value::Object(kept)) = result.get_mut(key) {
            assert!(kept.shift_remove("signature").is_some());
        }
    }
    signed
}

#[tokio::test]
async fn the_example_cases_give_the_json_of_the_library() {
    let apps = ["assistant", "booking", "camera", "infra"];
    let folder = |app| Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").join(app);
    let site = Site::new();
    let server = Server::start(site.command("cafe.yaml").args(apps.map(|app| folder(app).join("spec.yaml"))));
    let (mut compared, mut continued) = (0, 0);
    for app in apps {
        let parser = Parser::from_path(folder(app).join("spec.yaml")).unwrap();
        for line in fs::read_to_string(folder(app).join("cases.jsonl")).unwrap().lines() {
            let mut turns = Vec::new();
            Case::from_json(line).unwrap().run(|request| {
                let (job, parsed) = match request.command {
                    Some(_) => ("validate", parser.validate(request).unwrap()),
                    None => ("parse", parser.parse(request).unwrap()),
                };
                turns.push((job, json!(request), serde_json::to_string(&parsed).unwrap()));
                Ok(parsed)
            });
            let mut pending = Value::Null;
            for (job, mut request, expected) in turns {
                continued += usize::from(!pending.is_null());
                request["pending"] = pending;
                let mut result = server.post(&format!("/v1/specs/{app}/{job}"), &request).result().await;
                pending = take_signed(&mut result);
                assert_eq!(result.to_string(), expected);
                compared += 1;
            }
        }
    }
    assert!(compared >= 150 && continued >= 3, "{compared} requests, of which {continued} had a pending");
}

#[tokio::test]
async fn validate_extract_and_long_messages_give_it_too() {
    let site = Site::new();
    let (server, parser) = (site.serve("cafe.yaml"), Parser::from_path(site.path().join("cafe.yaml")).unwrap());
    let now = chrono::DateTime::parse_from_rfc3339("2027-03-10T10:00:00+09:00").unwrap();
    for amount in [json!("삼십"), json!(500)] {
        let call = Request::tool_call("refund").param("amount", amount).now(now);
        let mut result = server.post("/v1/specs/cafe/validate", &json!(call)).result().await;
        take_signed(&mut result);
        assert_eq!(result, json!(parser.validate(&call).unwrap()));
    }
    for repeats in [1, 30, 300] {
        let request = Request::new("내일 3시에 라떼 주문해줘. ".repeat(repeats)).now(now).id(7);
        let extracted = server.post("/v1/extract", &json!(request)).result().await;
        assert_eq!(extracted["values"].as_array().unwrap().len(), repeats);
        assert_eq!(extracted, json!(malgwi::extract(&request).unwrap()));
        assert_eq!(server.post(PARSE, &json!(request)).result().await, json!(parser.parse(&request).unwrap()));
    }
    assert_eq!(server.get("/healthz").result().await, json!({"status": "ok"}));
}

#[tokio::test]
async fn a_spec_is_named_after_its_file_or_its_folder() {
    let (site, spec) = (Site::new(), "{version: 1, commands: {stop: {patterns: [stop]}}}");
    let decomposed: String = "매장.json".nfd().collect();
    for name in ["shop/spec.yaml", "shop/inner/cafe.yml", &decomposed] {
        site.write(name, spec);
    }
    let mut command = site.command(&format!("spec.yaml ../{decomposed} inner/cafe.yml"));
    let server = Server::start(command.current_dir(site.path().join("shop")));
    for name in ["shop", "cafe", "매장"] {
        let result = server.post(&format!("/v1/specs/{name}/parse"), &json!({"text": "stop"})).result().await;
        assert_eq!(result["status"], "ok");
    }
    assert!(site.serve("shop/inner/../spec.yaml").greeting.contains("serving shop at"));
    assert!(site.refusal("cafe.yaml shop/inner/cafe.yml").contains("is named cafe too"));
}

#[tokio::test]
async fn a_body_saved_with_a_byte_order_mark_is_read() {
    let server = Site::new().serve("cafe.yaml");
    let body = "\u{FEFF}{\"text\": \"라떼 주문해줘\"}\r\n";
    for bytes in [body.into(), body.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        assert_eq!(server.request(Method::POST, PARSE).body(bytes).result().await["status"], "ok");
    }
}

#[tokio::test]
async fn every_error_has_a_status_a_code_and_a_message() {
    let server = Site::new().serve("cafe.yaml --max-body 50000");
    let raw = |body: &[u8]| server.request(Method::POST, PARSE).body(body.to_vec());
    let hello = json!({"text": "hello"});
    for (request, expected) in [
        (raw(b""), "400 bad_request"),
        (raw(b"[1]"), "400 bad_request"),
        (raw(b"{\"text\": "), "400 bad_request"),
        (raw(format!("{{\"id\": {}", "[".repeat(40_000)).as_bytes()), "400 bad_request"),
        (raw(b"{\"text\": \"\xB8\xBB\xB1\xCD\"}"), "400 bad_encoding"),
        (server.post(PARSE, &json!({})), "400 bad_request"),
        (server.post("/v1/extract", &json!({"text": "3", "tz": "Mars"})), "400 bad_request"),
        (server.post("/v1/specs/cafe/validate", &json!({"command": "dance"})), "400 unknown_command"),
        (server.say(&"a".repeat(40_001)), "413 too_long"),
        (server.post(PARSE, &json!({"text": "hi", "id": "a".repeat(50_000)})), "413 too_long"),
        (server.post("/v1/specs/pub/parse", &hello), "404 not_found"),
        (server.post("/v1/specs/%FF/parse", &hello), "404 not_found"),
        (server.post("/v2/extract", &hello), "404 not_found"),
        (server.get(PARSE), "405 method_not_allowed"),
    ] {
        assert_eq!(request.reply().await.error(), expected);
    }
    assert_eq!(server.get(PARSE).reply().await.headers["allow"], "POST");
}

#[test]
fn a_request_that_never_ends_is_cut_off() {
    let server = Site::new().serve("cafe.yaml --timeout 0.2 --idle-timeout 1");
    let head = format!("POST {PARSE} HTTP/1.1\r\nHost: localhost\r\n");
    let [silent, headless, bodiless] =
        ["", &head, &format!("{head}Content-Length: 50\r\n\r\n{{")].map(|bytes| server.open(bytes));
    let answer = rest_of(bodiless);
    assert!(answer.starts_with("HTTP/1.1 504") && answer.contains(r#""code":"timeout""#), "{answer}");
    assert_eq!([rest_of(silent), rest_of(headless)], ["", ""]);
}

#[tokio::test]
async fn metrics_count_results_and_take_no_label_from_a_request() {
    let server = Site::new().serve("cafe.yaml");
    for text in ["라떼 주문해줘", "아메리카노 주문해줘", "refund 500"] {
        server.say(text).result().await;
    }
    for path in ["/v1/specs/zzz1/parse", "/v1/specs/zzz2/parse", "/zzz3", "/v1/extract?zzz4"] {
        server.post(path, &json!({"text": "zzz5", "user": "zzz6"})).reply().await;
    }
    server.request(Method::from_bytes(b"zzz7").unwrap(), PARSE).reply().await;
    for (series, count) in [
        (r#"results_total{job="parse",spec="cafe",status="ok",tier="rules"}"#, 2.0),
        (r#"results_total{job="parse",spec="cafe",status="invalid",tier="rules"}"#, 1.0),
        (r#"result_seconds_count{spec="cafe",tier="rules"}"#, 3.0),
        (r#"requests_total{code="404",route="/v1/specs/{name}/parse"}"#, 2.0),
        (r#"requests_total{code="404",route="other"}"#, 1.0),
        (r#"request_seconds_count{route="/v1/extract"}"#, 1.0),
    ] {
        assert_eq!(server.metric(series).await, Some(count), "{series}");
    }
    assert!(!server.get("/metrics").reply().await.body.contains("zzz"));
}

#[test]
fn a_wrong_call_is_refused_at_the_start() {
    let site = Site::new();
    site.write("faulty.yaml", CAFE.replace("confirm:", "confrim:"));
    let running = site.serve("cafe.yaml --listen localhost:0");
    for (args, cause) in [
        ("cafe.yaml faulty.yaml", "confrim"),
        ("absent.yaml", "cannot read the spec"),
        ("cafe.yaml --listen somewhere", "an IP address and a port"),
        ("cafe.yaml --timeout 1e18", "at most 86400"),
        ("cafe.yaml --cors *", "one origin"),
        ("cafe.yaml --cors https://app.example/chat", "one origin"),
        (&format!("cafe.yaml --listen {}", running.address), "cannot listen on"),
    ] {
        let refusal = site.refusal(args);
        assert!(refusal.contains(cause), "{refusal}");
    }
}
