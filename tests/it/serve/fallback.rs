//! The LLM behind the gateway, and the log.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use super::harness::{Exchange, Model, PARSE, SLANG, Server, Site};
use super::keys::{KIOSK, keys};

const MODEL_KEY: &str = "sk-test-Zq81hhPw0secret";

#[tokio::test]
async fn the_llm_finishes_what_the_rules_leave_and_each_spec_has_its_cache() {
    let model = Model::answering_after(Duration::ZERO).await;
    let server = Site::new().serve(&format!("cafe.yaml bar.yaml {}", model.flag()));
    assert_eq!(server.say("라떼 주문해줘").result().await["llm"]["calls"], 0);
    // The last is large enough to be parsed on another thread.
    for (spec, id, calls) in [("cafe", 1, 1), ("cafe", 1, 1), ("bar", 5000, 2)] {
        let request = json!({"text": SLANG, "id": "a".repeat(id)});
        let result = server.post(&format!("/v1/specs/{spec}/parse"), &request).result().await;
        assert_eq!([&result["status"], &result["calls"][0]["params"]["drink"]], ["confirm", "americano"]);
        assert_eq!(model.calls().await, calls);
    }
    for (series, count) in [
        (r#"results_total{job="parse",spec="cafe",status="ok",tier="rules"}"#, 1.0),
        (r#"results_total{job="parse",spec="cafe",status="confirm",tier="llm"}"#, 1.0),
        (r#"results_total{job="parse",spec="cafe",status="confirm",tier="cache"}"#, 1.0),
        (r#"llm_calls_total{spec="cafe"}"#, 1.0),
        (r#"llm_cached_total{spec="cafe"}"#, 1.0),
        (r#"llm_tokens_total{kind="prompt",spec="cafe"}"#, 70.0),
        (r#"llm_tokens_total{kind="completion",spec="bar"}"#, 6.0),
    ] {
        assert_eq!(server.metric(series).await, Some(count), "{series}");
    }
}

#[tokio::test]
async fn a_failing_model_is_no_error_and_its_key_stays_here() {
    let complaint = json!({"error": {"message": format!("no credit on {MODEL_KEY}")}});
    let (site, model) = (Site::new(), Model::replying(ResponseTemplate::new(400).set_body_json(complaint)).await);
    let mut command = site.command(&format!("cafe.yaml --log log {}", model.flag()));
    let server = Server::start(command.env("MALGWI_LLM_KEY", MODEL_KEY));
    let result = server.say(SLANG).result().await;
    assert_eq!([&result["status"], &result["llm"]["errors"][0]["code"]], ["unresolved", "bad_request"]);
    assert_eq!(model.0.received_requests().await.unwrap()[0].headers["authorization"], format!("Bearer {MODEL_KEY}"));
    let errors = r#"llm_errors_total{code="bad_request",model="openai:tiny",spec="cafe"}"#;
    assert_eq!(server.metric(errors).await, Some(1.0));
    for shown in [result.to_string(), site.read("log"), server.get("/metrics").reply().await.body, server.greeting] {
        assert!(!shown.contains("Zq81"), "{shown}");
    }
}

#[tokio::test]
async fn a_hung_model_holds_up_only_those_who_need_it_and_only_so_many() {
    let model = Model::hung().await;
    let args =
        format!("cafe.yaml --max-waiting 1 --llm-concurrency 1 --llm-timeout 500 --timeout 500 {}", model.flag());
    let server = Site::new().serve(&args);
    let stuck = tokio::spawn(server.say(SLANG).send());
    model.is_asked().await;

    let settled = server.say("라떼 주문해줘").result().await;
    assert_eq!((&settled["status"], &settled["llm"]["calls"]), (&json!("ok"), &json!(0)));
    let one_too_many = server.say(SLANG).result().await;
    assert_eq!((&one_too_many["status"], &one_too_many["llm"]), (&json!("unresolved"), &Value::Null));
    assert_eq!(server.metric(r#"llm_skipped_total{spec="cafe"}"#).await, Some(1.0));
    assert_eq!(server.metric("llm_waiting").await, Some(1.0));
    assert!(!stuck.is_finished());
}

#[tokio::test]
async fn the_limit_on_time_covers_the_model_and_frees_its_place() {
    let model = Model::hung().await;
    let server = Site::new().serve(&format!("cafe.yaml --timeout 0.3 --max-waiting 1 {}", model.flag()));
    for _ in 0..2 {
        assert_eq!(server.say(SLANG).reply().await.error(), "504 timeout");
    }
}

#[tokio::test]
async fn the_log_is_masked_names_the_caller_and_can_be_learned_from() {
    let (site, model) = (Site::new(), Model::answering_after(Duration::ZERO).await);
    site.write("keys.yaml", keys());
    let server = site.serve(&format!("cafe.yaml bar.yaml --keys keys.yaml --log {{spec}}.jsonl {}", model.flag()));
    let asked = server.say(SLANG).bearer_auth(KIOSK).result().await;
    for (path, request) in [
        (PARSE, json!({"text": "응", "pending": asked["pending"]})),
        (PARSE, json!({"text": "refund 77.25, and write to kim@mail.example"})),
        ("/v1/specs/cafe/validate", json!({"command": "refund", "params": {"amount": 77.25}})),
    ] {
        server.post(path, &request).bearer_auth(KIOSK).result().await;
    }

    let log = site.read("cafe.jsonl");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.iter().map(|line| &line["job"]).collect::<Vec<_>>(), ["parse", "parse", "parse", "validate"]);
    assert_eq!([&lines[1]["caller"], &lines[1]["spec"], &lines[1]["status"]], ["kiosk", "cafe", "ok"]);
    assert!(chrono::DateTime::parse_from_rfc3339(lines[0]["at"].as_str().unwrap()).is_ok());
    assert!(![KIOSK, "77.25", "kim@"].iter().any(|private| log.contains(private)), "{log}");
    assert_eq!(site.read("bar.jsonl"), "");

    let mut learn = Command::new(env!("CARGO_BIN_EXE_malgwi"));
    let learned = learn.current_dir(site.path()).args(["learn", "cafe.yaml", "cafe.jsonl"]).output().unwrap();
    let shown = String::from_utf8(learned.stdout).unwrap();
    assert!(learned.status.success() && shown.contains("is americano (order.drink)  confirmed in"), "{shown}");
}
