//! Puts an upstream's answer together, from one JSON object or from a stream of events.

use std::collections::BTreeMap;

use serde_json::{Value, json};

/// `None` if the answer broke off, since what the model would have called is then not known.
pub fn whole(body: &[u8]) -> Option<Value> {
    let is_finished = |answer: &Value| match answer["choices"][0]["finish_reason"].as_str() {
        Some(reason) => !matches!(reason, "length" | "content_filter"),
        None => answer["status"].as_str().is_none_or(|status| status == "completed"),
    };
    serde_json::from_slice(body).ok().or_else(|| of_events(std::str::from_utf8(body).ok()?)).filter(is_finished)
}

fn of_events(stream: &str) -> Option<Value> {
    let events = stream.lines().filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data:")?).ok());
    let (mut content, mut calls, mut finish) = (String::new(), BTreeMap::<u64, [String; 2]>::new(), None);
    for mut event in events {
        if event["type"] == "response.completed" {
            return Some(event["response"].take());
        }
        let Some(choice) = event["choices"].get(0).filter(|choice| choice["index"].as_u64().unwrap_or(0) == 0) else {
            continue;
        };
        content += choice["delta"]["content"].as_str().unwrap_or_default();
        for part in choice["delta"]["tool_calls"].as_array().into_iter().flatten() {
            let [name, arguments] = calls.entry(part["index"].as_u64().unwrap_or(calls.len() as u64)).or_default();
            *name += part["function"]["name"].as_str().unwrap_or_default();
            *arguments += part["function"]["arguments"].as_str().unwrap_or_default();
        }
        finish = choice["finish_reason"].as_str().map(str::to_owned).or(finish);
    }
    let calls: Value =
        calls.into_values().map(|[name, arguments]| json!({"name": name, "arguments": arguments})).collect();
    let message = json!({"role": "assistant", "content": content, "tool_calls": calls});
    Some(json!({"choices": [{"message": message, "finish_reason": finish?}]}))
}
