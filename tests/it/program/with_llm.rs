//! `--llm` on `repl` and `test`, against a mock server.

use serde_json::json;
use wiremock::matchers::any;
use wiremock::{Mock, MockServer, ResponseTemplate};

use super::{Folder, SPEC};

const CASE: &str = r#"{"text": "얼죽아 주문해줘", "expect": {"status": "ok", "calls": [{"command": "order", "params": {"drink": "americano", "count": 1}}]}}"#;

/// A server that always responds so, and the name of its model.
async fn model(response: ResponseTemplate) -> (MockServer, String) {
    let server = MockServer::builder().start().await;
    Mock::given(any()).respond_with(response).mount(&server).await;
    let name = format!("openai:tiny@{}/v1", server.uri());
    (server, name)
}

fn americano() -> ResponseTemplate {
    ResponseTemplate::new(200).set_body_json(json!({
        "choices": [{"message": {"content": r#"{"value": "americano"}"#}, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 70, "completion_tokens": 6},
    }))
}

#[tokio::test]
async fn repl_asks_and_the_user_confirms() {
    let (_server, name) = model(americano()).await;
    let shown = Folder::new().pipe("얼죽아 주문해줘\n응\n", &["repl", "spec.yaml", "--llm", &name]).clean();
    assert!(shown.starts_with("confirm") && shown.ends_with("ok  order  drink: americano   count: 1\n"), "{shown}");
}

#[tokio::test]
async fn test_pays_for_one_run_and_says_what_it_spent() {
    let (server, name) = model(americano()).await;
    let folder = Folder::new().with("spec.yaml", format!("{SPEC}trust_llm: true"));
    let ran = folder.pipe(CASE, &["test", "spec.yaml", "-", "--json", "--llm", &name]);
    let report = &ran.json()[0];
    assert_eq!((ran.code, json!([report["total"]["right"], report["total"]["needs_llm"]])), (0, json!([1, 1])));
    assert_eq!(
        report["llm"],
        json!({"calls": 1, "cached": 0, "prompt_tokens": 70, "completion_tokens": 6, "errors": 0})
    );
    assert_eq!(report["by_confidence"][0]["total"]["deferred"], 1);
    assert_eq!(server.received_requests().await.unwrap().len(), 1);
}

#[tokio::test]
async fn test_shows_why_a_model_did_not_help() {
    let (_server, name) = model(ResponseTemplate::new(401)).await;
    let ran = Folder::new().pipe(CASE, &["test", "spec.yaml", "-", "--llm", &name]);
    assert!(ran.code == 1 && ran.out.contains("\n  llm  ") && ran.out.contains("1 error\n"), "{ran:#?}");
}
