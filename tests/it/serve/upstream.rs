//! `--upstream`, in front of a mock of OpenAI's API.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use wiremock::ResponseTemplate;

use super::harness::{Exchange, Model, PATIENCE, Server, Site, rest_of};

const CHAT: &str = "/v1/chat/completions";
const RESPONSES: &str = "/v1/responses";
const LATTE: &str = "라떼 주문해줘";

fn tool() -> Value {
    json!({"type": "function", "name": "order", "parameters": {"properties": {"drink": {"type": "string"}}}})
}

fn chat(text: &str, stream: bool) -> Value {
    let tools = json!([{"type": "function", "function": tool()}]);
    json!({"model": "m", "stream": stream, "tools": tools, "messages": [{"role": "user", "content": text}]})
}

fn ordering(drink: &str) -> Value {
    let call = json!({"id": "c", "function": {"name": "order", "arguments": json!({"drink": drink}).to_string()}});
    json!({"choices": [{"message": {"role": "assistant", "tool_calls": [call]}, "finish_reason": "tool_calls"}]})
}

async fn in_front_of(reply: ResponseTemplate, flags: &str) -> (Site, Model, Server) {
    let (site, model) = (Site::new(), Model::replying(reply).await);
    site.write("keys.yaml", "{version: 1, keys: {bot: {key: gateway-key-0123456789, specs: [cafe]}}}");
    let server = site.serve(format!("cafe.yaml --upstream {} {flags}", model.0.uri()).trim());
    (site, model, server)
}

fn events(stream: &str) -> Vec<Value> {
    stream.lines().filter_map(|line| serde_json::from_str(line.strip_prefix("data: ")?).ok()).collect()
}

/// A comparison is made after its answer has gone out.
async fn reaches(server: &Server, series: &str, value: f64) {
    let start = Instant::now();
    while server.metric(series).await != Some(value) {
        assert!(start.elapsed() < PATIENCE, "{series} is {:?}", server.metric(series).await);
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

#[tokio::test]
async fn a_shadow_forwards_everything_and_logs_no_secret() {
    let reply = ResponseTemplate::new(200).set_body_json(ordering("americano"));
    let (site, model, server) = in_front_of(reply, "--traffic-log log.jsonl").await;
    for text in ["my number is 010-4821-7730", "아메리카노 주문해줘", LATTE] {
        assert_eq!(
            server.post(CHAT, &chat(text, false)).bearer_auth("sk-caller").result().await,
            ordering("americano")
        );
    }
    let sent = &model.0.received_requests().await.unwrap()[2];
    assert_eq!((sent.url.path(), &sent.body), (CHAT, &chat(LATTE, false).to_string().into_bytes()));
    assert_eq!(sent.headers["authorization"], "Bearer sk-caller");

    reaches(&server, "chat_agreement", 0.5).await;
    let (said, log) = (server.program.says("disagreed"), site.read("log.jsonl"));
    assert!(log.contains(LATTE) && !log.contains("4821") && !(said + &log).contains("sk-caller"), "{log}");
    let mut audit = malgwi::traffic::Audit::new(malgwi::Spec::from_path(site.path().join("cafe.yaml")).unwrap(), "");
    log.lines().for_each(|line| audit.read(line));
    let order = audit.finish(0.02).commands.remove(0).current;
    assert_eq!((order.settled, order.disagreed), (2, 1));
}

#[tokio::test]
async fn what_the_rules_settle_is_answered_but_for_a_share() {
    let (_site, model, server) =
        in_front_of(ResponseTemplate::new(200).set_body_json(ordering("latte")), "--answer --verify 25").await;
    let plain = server.post(CHAT, &chat(LATTE, false)).result().await;
    let call = json!({"name": "order", "arguments": r#"{"drink":"latte"}"#});
    assert_eq!((&plain["model"], &plain["choices"][0]["message"]["tool_calls"][0]["function"]), (&json!("m"), &call));

    let streamed = server.post(CHAT, &chat(LATTE, true)).reply().await;
    let chunks = events(&streamed.body);
    assert_eq!(chunks[0]["choices"][0]["delta"]["tool_calls"][0]["function"], call);
    assert!(chunks[1]["choices"][0]["finish_reason"] == "tool_calls" && streamed.body.ends_with("data: [DONE]\n\n"));

    let response = server.post(RESPONSES, &json!({"input": LATTE, "tools": [tool()], "stream": true})).reply().await;
    let last = events(&response.body).pop().unwrap();
    assert_eq!(
        (&last["type"], &last["response"]["output"][0]["arguments"]),
        (&json!("response.completed"), &call["arguments"])
    );
    assert_eq!(model.calls().await, 0);

    for request in [chat(LATTE, false), chat("농담 하나 해줘", false), json!("no chat")] {
        assert_eq!(server.post(CHAT, &request).result().await, ordering("latte"));
    }
    reaches(&server, r#"chat_compared_total{agreed="true",tool="order"}"#, 1.0).await;
    assert_eq!(server.metric(r#"chat_total{outcome="answered"}"#).await, Some(3.0));
}

#[tokio::test]
async fn the_upstream_is_told_what_an_id_of_the_gateway_stands_for() {
    let (_site, model, server) = in_front_of(ResponseTemplate::new(200).set_body_json(json!({})), "--answer").await;
    let first = server.post(RESPONSES, &json!({"input": LATTE, "tools": [tool()]})).result().await;
    let mut call = first["output"][0].clone();
    let result = json!({"type": "function_call_output", "call_id": call["call_id"], "output": "done"});
    let user = json!({"role": "user", "content": LATTE});
    for request in [
        json!({"previous_response_id": first["id"], "input": [result]}),
        json!({"input": [user, {"type": "item_reference", "id": call["id"]}, result]}),
        json!({"input": [user, call, result]}),
    ] {
        server.post(RESPONSES, &request).result().await;
    }
    call.as_object_mut().unwrap().remove("id");
    let sent: Vec<Value> =
        model.0.received_requests().await.unwrap().iter().map(|own| own.body_json().unwrap()).collect();
    assert_eq!(sent, vec![json!({"input": [user, call, result]}); 3]);
}

#[tokio::test]
async fn errors_and_other_routes_pass_through_under_the_gateways_own_key() {
    let reply = ResponseTemplate::new(429).insert_header("retry-after", "7").set_body_string("slow down");
    let (_site, model, server) = in_front_of(reply, "--keys keys.yaml").await;
    let unkeyed = server.post(CHAT, &chat(LATTE, false)).bearer_auth("gateway-key-0123456789").reply().await;
    assert_eq!((unkeyed.error(), model.calls().await), ("401 unauthorized".into(), 0));

    let reply = server.get("/v1/models?limit=1").header("x-malgwi-key", "gateway-key-0123456789").reply().await;
    assert_eq!((reply.status, &*reply.body, reply.headers["retry-after"].to_str().unwrap()), (429, "slow down", "7"));
    let sent = model.0.received_requests().await.unwrap().remove(0);
    assert!(sent.url.query() == Some("limit=1") && !format!("{:?}", sent.headers).contains("gateway-key"));

    let head = "GET /v1/%2e%2e/admin HTTP/1.1\r\nx-malgwi-key: gateway-key-0123456789\r\nconnection: close\r\n\r\n";
    assert!(rest_of(server.open(head)).starts_with("HTTP/1.1 404") && model.calls().await == 1);
}

#[tokio::test]
async fn a_stream_is_passed_on_as_it_comes() {
    let (site, upstream) = (Site::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let server = site.serve(&format!("cafe.yaml --upstream http://{}/v1", upstream.local_addr().unwrap()));
    let part = |function: Value, finish: Value| {
        let delta = json!({"tool_calls": [{"index": 0, "function": function}]});
        format!("data: {}\n\n", json!({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}))
    };
    let first = part(json!({"name": "order", "arguments": "{\"drink\": "}), Value::Null);
    let rest = part(json!({"arguments": "\"latte\"}"}), json!("tool_calls")) + "data: [DONE]\n\n";
    let (go_on, wait) = std::sync::mpsc::channel();
    let parts = (first.clone(), rest.clone());
    std::thread::spawn(move || {
        let (mut socket, _) = upstream.accept().unwrap();
        assert!(socket.read(&mut [0; 4096]).unwrap() > 0);
        write!(socket, "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{}", parts.0.len() + parts.1.len(), parts.0)
            .unwrap();
        wait.recv().unwrap();
        socket.write_all(parts.1.as_bytes()).unwrap();
    });
    let mut response = server.post(CHAT, &chat(LATTE, true)).send().await.unwrap();
    assert_eq!(response.chunk().await.unwrap().unwrap(), first);
    go_on.send(()).unwrap();
    assert_eq!(response.text().await.unwrap(), rest);
    reaches(&server, "chat_agreement", 1.0).await;
}

#[tokio::test]
async fn an_upstream_that_hangs_up_is_a_bad_gateway() {
    let (site, upstream) = (Site::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let flag = format!("--upstream http://{}", upstream.local_addr().unwrap());
    std::thread::spawn(move || upstream.incoming().for_each(drop));
    let server = site.serve(&format!("cafe.yaml {flag}"));
    assert_eq!(server.post(CHAT, &chat(LATTE, false)).reply().await.error(), "502 unreachable");
    assert!(site.refusal(&format!("cafe.yaml bar.yaml {flag}")).contains("one spec"));
}
