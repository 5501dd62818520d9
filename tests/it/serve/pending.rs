//! A conversation goes on only from a `pending` that a gateway made.

use malgwi::{Parser, Request, Status};
use serde_json::{Value, json};

use super::harness::{Exchange, PARSE, Program, Server, Site};
use super::keys::{BACKEND, KIOSK, keys};
use crate::stored;

const SECRET: &str = "6b1f0e8a2c9d47e3b5a0f7c41d8e2a96";

fn yes(pending: &Value) -> Value {
    json!({"text": "yes", "pending": pending})
}

fn replica(site: &Site, secret: &str) -> Server {
    Server::start(site.command("cafe.yaml").env("MALGWI_SIGNING_SECRET", secret))
}

/// As a host in another language might store it.
fn rewritten(value: &Value) -> Value {
    match value {
        Value::Object(keys) => keys.iter().rev().map(|(key, value)| (key.clone(), rewritten(value))).collect(),
        Value::Array(items) => items.iter().map(rewritten).collect(),
        _ if value.is_i64() => value.as_f64().filter(|number| *number > 1.0).map_or(value.clone(), Value::from),
        _ => value.as_f64().filter(|number| number.fract() == 0.0).map_or(value.clone(), |whole| (whole as i64).into()),
    }
}

#[tokio::test]
async fn replicas_with_one_secret_carry_on_from_each_other() {
    let site = Site::new();
    let [first, second, stranger] =
        [SECRET, &format!("{SECRET}\n"), &SECRET.replace('6', "7")].map(|secret| replica(&site, secret));
    for amount in ["30", "0.1", "21.518058988978538"] {
        let asked = first.say(&format!("refund {amount}")).result().await;
        assert_eq!(asked["status"], "confirm");
        for pending in [asked["pending"].clone(), rewritten(&asked["pending"])] {
            let done = second.post(PARSE, &yes(&pending)).result().await;
            assert_eq!(done["status"], "ok");
            assert_eq!(done["calls"][0]["params"], asked["calls"][0]["params"]);
        }
        assert_eq!(stranger.post(PARSE, &yes(&asked["pending"])).result().await["calls"], json!([]));
    }
    assert_eq!(stranger.metric(r#"pending_total{signature="wrong",spec="cafe"}"#).await, Some(3.0));
}

#[tokio::test]
async fn without_a_secret_each_start_has_its_own() {
    let site = Site::new();
    let (first, second) = (site.serve("cafe.yaml"), site.serve("cafe.yaml"));
    let answer = yes(&first.say("refund 30").result().await["pending"]);
    assert_eq!(first.post(PARSE, &answer).result().await["status"], "ok");
    assert_eq!(second.post(PARSE, &answer).result().await["calls"], json!([]));

    let refusal = Program::spawn(site.command("cafe.yaml").env("MALGWI_SIGNING_SECRET", "hunter2")).refusal();
    assert!(refusal.contains("32 bytes") && !refusal.contains("hunter2"), "{refusal}");
}

#[tokio::test]
async fn one_that_was_altered_is_passed_over() {
    let server = Site::new().serve("cafe.yaml");
    let signed = server.say("refund 30").result().await["pending"].take();
    for (place, value) in [
        ("/calls/0/args/0/value", json!(99)),
        ("/signature", json!("")),
        ("/signature", json!(signed["signature"].as_str().unwrap()[..4])),
        ("/signature", json!(null)),
        ("", json!("pending")),
        ("", json!([])),
    ] {
        let mut altered = signed.clone();
        *altered.pointer_mut(place).unwrap() = value;
        assert_eq!(server.post(PARSE, &yes(&altered)).result().await["calls"], json!([]), "{altered}");
    }
}

#[tokio::test]
async fn a_context_counts_only_with_its_signature() {
    let server = Site::new().serve("cafe.yaml");
    let asked = server.say("refund 30").result().await;
    let signed = server.post(PARSE, &yes(&asked["pending"])).result().await["context"].take();
    let again = |context: &Value| json!({"text": "do it again", "context": context});
    assert_eq!(server.post(PARSE, &again(&rewritten(&signed))).result().await["calls"][0]["by"], "context");
    for (place, value) in [("/done/0/args/0/value", json!(99)), ("/signature", json!(null))] {
        let mut altered = signed.clone();
        *altered.pointer_mut(place).unwrap() = value;
        assert_eq!(server.post(PARSE, &again(&altered)).result().await["calls"], json!([]), "{altered}");
    }
}

#[tokio::test]
async fn it_counts_only_for_its_own_key_and_spec() {
    let site = Site::new();
    site.write("keys.yaml", keys());
    let server = site.serve("cafe.yaml bar.yaml --keys keys.yaml");
    assert!(server.greeting.contains("without MALGWI_SIGNING_SECRET"));
    let answer = yes(&server.say("refund 30").bearer_auth(BACKEND).result().await["pending"]);
    for (path, key, calls) in [(PARSE, BACKEND, 1), (PARSE, KIOSK, 0), ("/v1/specs/bar/parse", BACKEND, 0)] {
        let result = server.post(path, &answer).bearer_auth(key).result().await;
        assert_eq!(result["calls"].as_array().unwrap().len(), calls);
    }
}

#[tokio::test]
async fn a_device_carries_on_from_the_gateway_but_not_the_gateway_from_a_device() {
    let site = Site::new();
    let (server, device) = (site.serve("cafe.yaml"), Parser::from_path(site.path().join("cafe.yaml")).unwrap());
    let answer = yes(&server.say("refund 30").result().await["pending"]);
    assert_eq!(device.parse(&Request::from_json(&answer.to_string()).unwrap()).unwrap().status(), Status::Ok);

    let unsigned = json!(device.parse(&Request::new("refund 30")).unwrap().pending().unwrap());
    assert_eq!(server.post(PARSE, &yes(&unsigned)).result().await["calls"], json!([]));
    let other_subject = json!({"text": "라떼 주문해줘", "pending": unsigned});
    assert_eq!(server.post(PARSE, &other_subject).result().await["status"], "ok");
    assert_eq!(server.metric(r#"pending_total{signature="absent",spec="cafe"}"#).await, Some(2.0));
}

#[tokio::test]
async fn the_keys_and_a_signature_of_the_first_release_still_count() {
    let site = Site::new();
    site.write("keys.yaml", stored::sample("keys.yaml"));
    let mut command = site.command("--keys keys.yaml");
    command.arg(std::path::absolute(stored::SPEC).unwrap());
    let server = Server::start(command.env("MALGWI_SIGNING_SECRET", "a sample secret that signs nothing real"));
    let answer = serde_json::from_str(&stored::sample("signed.json")).unwrap();
    let request = server.post("/v1/specs/v1/parse", &answer).bearer_auth("a-sample-key-that-opens-nothing");
    assert_eq!(request.result().await["status"], "ok");
}
