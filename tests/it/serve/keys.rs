//! What an API key may do.

use serde_json::{Value, json};

use super::harness::{Exchange, PARSE, Server, Site};

pub const KIOSK: &str = "kiosk-5f0c9a7e41d2b8366c";
pub const BACKEND: &str = "backend-93ab17c0de54f2a8";
const TILL: &str = "till-7d21e6f90b3c48a5d1";
pub const SLOW: &str = "slow-c48e02b7a9f6135d7e";

pub fn keys() -> String {
    format!(
        "\
version: 1
keys:
  kiosk:
    key: {KIOSK}
    specs: [cafe]
  backend:
    key: {BACKEND}
    specs: [cafe, bar]
    may_set: [roles, state, channel, now, answers]
    metrics: true
  till:
    key: {TILL}
    specs: [cafe]
    may_set: [state]
    fixed: {{user: till, channel: counter, roles: [staff], state: {{stock: 0}}}}
  slow:
    key: {SLOW}
    specs: [cafe]
    per_minute: 1
    burst: 2
"
    )
}

fn guarded() -> Server {
    let site = Site::new();
    // As Notepad saves it.
    site.write("keys.yaml", format!("\u{FEFF}{}", keys().replace('\n', "\r\n")));
    site.serve("cafe.yaml bar.yaml --keys keys.yaml")
}

fn with(text: &str, key: &str, value: &Value) -> Value {
    json!({"text": text, key: value})
}

#[tokio::test]
async fn every_route_but_the_health_check_needs_a_key() {
    let (server, hello) = (guarded(), json!({"text": "hello"}));
    for path in [PARSE, "/v1/specs/cafe/validate", "/v1/specs/pub/parse", "/v1/extract"] {
        for credentials in ["", "Bearer", KIOSK, &format!("Basic {KIOSK}"), &format!("Bearer {KIOSK}0")] {
            let reply = server.post(path, &hello).header("authorization", credentials).reply().await;
            assert_eq!(reply.error(), "401 unauthorized");
            assert!(reply.headers["www-authenticate"] == "Bearer" && !reply.body.contains(KIOSK));
        }
    }
    assert_eq!(server.get("/metrics").reply().await.error(), "401 unauthorized");
    assert_eq!(server.get("/healthz").reply().await.status, 200);
    let proxied = server.say("라떼 주문해줘").header("host", "gateway.example");
    assert_eq!(proxied.header("authorization", format!("bearer {KIOSK}")).result().await["status"], "ok");
}

#[tokio::test]
async fn a_key_is_tied_to_its_specs() {
    let (server, hello) = (guarded(), json!({"text": "hello"}));
    for request in [server.post("/v1/specs/bar/parse", &hello), server.post("/v1/specs/pub/parse", &hello)] {
        assert_eq!(request.bearer_auth(KIOSK).reply().await.error(), "403 forbidden");
    }
    server.post("/v1/specs/bar/parse", &hello).bearer_auth(BACKEND).result().await;
    assert_eq!(server.get("/metrics").bearer_auth(KIOSK).reply().await.error(), "403 forbidden");
    assert!(server.get("/metrics").bearer_auth(BACKEND).reply().await.body.contains("malgwi_results_total"));
}

#[tokio::test]
async fn a_device_cannot_claim_its_own_circumstances() {
    let server = guarded();
    for (key, value) in [
        ("roles", json!(["staff"])),
        ("state", json!({"open": true})),
        ("channel", json!("counter")),
        ("now", json!("2027-03-10T10:00:00+09:00")),
        ("answers", json!({"0123": {"value": "latte"}})),
    ] {
        let mut request = with("close the shop", key, &value);
        request["command"] = "close".into();
        for path in [PARSE, "/v1/specs/cafe/validate", "/v1/extract"] {
            let reply = server.post(path, &request).bearer_auth(KIOSK).reply().await;
            assert!(reply.error() == "403 forbidden" && reply.body.contains(&format!("`{key}")), "{reply:?}");
            server.post(path, &request).bearer_auth(BACKEND).result().await;
        }
    }
    let modest = json!({"text": "close the shop", "user": "u1", "roles": [], "state": {}, "now": null, "tz": "UTC"});
    assert_eq!(server.post(PARSE, &modest).bearer_auth(KIOSK).result().await["status"], "denied");
    let claimed = with("close the shop", "roles", &json!(["staff"]));
    assert_eq!(server.post(PARSE, &claimed).bearer_auth(BACKEND).result().await["status"], "ok");
}

#[tokio::test]
async fn fixed_values_are_put_in_and_can_only_be_repeated() {
    let server = guarded();
    let order = |key, value| server.post(PARSE, &with("라떼 주문해줘", key, &value)).bearer_auth(TILL);
    assert_eq!(server.say("close the shop").bearer_auth(TILL).result().await["status"], "ok");
    let pending = &server.say("refund 30").bearer_auth(TILL).result().await["pending"];
    assert_eq!([&pending["user"], &pending["channel"]], ["till", "counter"]);

    for (key, value) in [("id", json!(1)), ("roles", json!(["staff"])), ("state", json!({"stock": 0}))] {
        assert_eq!(order(key, value).result().await["calls"][0]["problems"][0]["message"], "sold out");
    }
    assert_eq!(order("state", json!({"open": false})).result().await["calls"][0]["problems"][0]["message"], "closed");
    for (key, value) in [
        ("roles", json!(["staff", "owner"])),
        ("channel", json!("kiosk")),
        ("user", json!("boss")),
        ("state", json!({"stock": 9})),
        ("state", json!({"stock": null})),
    ] {
        assert_eq!(order(key, value).reply().await.error(), "403 forbidden");
    }
}

#[tokio::test]
async fn each_key_has_its_own_rate_limit() {
    let server = guarded();
    for _ in 0..2 {
        server.say("hello").bearer_auth(SLOW).result().await;
    }
    let reply = server.say("hello").bearer_auth(SLOW).reply().await;
    assert_eq!(reply.error(), "429 rate_limited");
    assert!((1..=60).contains(&reply.headers["retry-after"].to_str().unwrap().parse().unwrap()));
    server.say("hello").bearer_auth(KIOSK).result().await;
}

#[test]
fn a_fault_in_the_file_is_named_and_no_key_is_shown() {
    let site = Site::new();
    for (entries, cause) in [
        ("a: KEY", "line 3"),
        ("KEY: {specs: [cafe]}", "missing field `key`"),
        ("a: {key:KEY, specs: [cafe]}", "unknown field"),
        ("a: {key: KEY, specs: [cafe}", "line 3"),
        ("a: {key: KEY, spec: [cafe]}", "unknown field `spec`"),
        ("a: {key: KEY, may_set: [KEY]}", "roles"),
        ("a: {key: KEY, per_minute: KEY}", "line 3"),
        ("a: {key: KEY, per_minute: 0}", "nonzero"),
        ("a: {key: KEY, burst: 5}", "needs `per_minute`"),
        ("a: {key: KEY, fixed: {tz: Mars}}", "IANA"),
        ("a: {key: KEY, fixed: {roles: []}, may_set: [roles]}", "in both"),
        ("a: {key: Bearer KEY}", "20 or more"),
        ("a: {key: 5f0c9a7e}", "20 or more"),
        ("a: {key: KEY}\n  b: {key: KEY}", "a and b have the same key"),
        ("a: {key: KEY}\n  a: {key: KEY0}", "duplicate"),
    ] {
        site.write("keys.yaml", format!("version: 1\nkeys:\n  {}\n", entries.replace("KEY", KIOSK)));
        let refusal = site.refusal("cafe.yaml --keys keys.yaml");
        assert!(refusal.contains(cause) && !refusal.contains("5f0c9a7e"), "{entries}: {refusal}");
    }
    site.write("keys.yaml", keys().replace("version: 1", "version: 2"));
    assert!(site.refusal("cafe.yaml --keys keys.yaml").contains("`version` must be 1"));
    site.write("keys.yaml", keys());
    assert!(site.serve("cafe.yaml --keys keys.yaml").greeting.contains("backend: no spec is named bar"));
}
