//! The rules' calls in the form of OpenAI's two APIs, plain or streamed.

use axum::http::HeaderValue;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use chrono::Utc;
use malgwi::traffic::ToolCall;
use serde_json::{Value, json};

use crate::serve::refusal::json_body;

/// In every id that the gateway makes, so that it knows them again.
pub const ID_MARK: &str = "_malgwi";

pub struct Reply<'r> {
    chat: &'r Value,
    calls: &'r [ToolCall],
    /// Random, since whoever has the id of a response can go on from it.
    id: String,
    created: i64,
}

impl<'r> Reply<'r> {
    pub fn new(chat: &'r Value, calls: &'r [ToolCall]) -> Option<Self> {
        let id = format!("{ID_MARK}{:016x}{:08x}", getrandom::u64().ok()?, getrandom::u32().ok()?);
        Some(Self { chat, calls, id, created: Utc::now().timestamp() })
    }

    pub fn completion(&self) -> Response {
        let calls = self.numbered().map(|(index, call_id, name, arguments)| {
            (index, json!({"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}))
        });
        let object = |sort: &str, choices: Value| {
            let id = format!("chatcmpl{}", self.id);
            json!({"id": id, "object": sort, "created": self.created, "model": self.chat["model"], "choices": choices})
        };
        let usage = json!({"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0});
        if self.chat["stream"] != true {
            let calls: Value = calls.map(|(_, call)| call).collect();
            let message = json!({"role": "assistant", "content": null, "tool_calls": calls});
            let choices = json!([{"index": 0, "message": message, "finish_reason": "tool_calls"}]);
            return marked(json_body(&with(object("chat.completion", choices), json!({"usage": usage}))));
        }
        let calls: Value = calls.map(|(index, call)| with(call, json!({"index": index}))).collect();
        let chunk = |choices| object("chat.completion.chunk", choices);
        let mut chunks = vec![
            chunk(json!([{"index": 0, "delta": {"role": "assistant", "tool_calls": calls}, "finish_reason": null}])),
            chunk(json!([{"index": 0, "delta": {}, "finish_reason": "tool_calls"}])),
        ];
        if self.chat["stream_options"]["include_usage"] == true {
            chunks.push(with(chunk(json!([])), json!({"usage": usage})));
        }
        events(chunks.iter().map(|chunk| format!("data: {chunk}\n\n")).chain(["data: [DONE]\n\n".to_owned()]))
    }

    pub fn response_id(&self) -> String {
        format!("resp{}", self.id)
    }

    pub fn items(&self) -> Vec<Value> {
        let item = |(index, call_id, name, arguments)| {
            json!({
                "type": "function_call", "id": format!("fc{}_{index}", self.id), "call_id": call_id,
                "name": name, "arguments": arguments, "status": "completed",
            })
        };
        self.numbered().map(item).collect()
    }

    pub fn response(&self) -> Response {
        let (items, chat) = (self.items(), self.chat);
        let usage = json!({
            "input_tokens": 0, "output_tokens": 0, "total_tokens": 0,
            "input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0},
        });
        let whole = json!({
            "id": self.response_id(), "object": "response", "created_at": self.created, "model": chat["model"],
            "status": "completed", "error": null, "output": items, "usage": usage, "tools": chat["tools"],
            "tool_choice": chat.get("tool_choice").unwrap_or(&json!("auto")),
            "parallel_tool_calls": chat["parallel_tool_calls"] != false,
        });
        if chat["stream"] != true {
            return marked(json_body(&whole));
        }
        let begun = with(whole.clone(), json!({"status": "in_progress", "output": [], "usage": null}));
        let mut steps = vec![("created", json!({"response": begun}))];
        for (index, item) in items.iter().enumerate() {
            let empty = with(item.clone(), json!({"arguments": "", "status": "in_progress"}));
            let about = |more| with(json!({"output_index": index, "item_id": item["id"]}), more);
            steps.extend([
                ("output_item.added", json!({"output_index": index, "item": empty})),
                ("function_call_arguments.delta", about(json!({"delta": item["arguments"]}))),
                ("function_call_arguments.done", about(json!({"name": item["name"], "arguments": item["arguments"]}))),
                ("output_item.done", json!({"output_index": index, "item": item})),
            ]);
        }
        steps.push(("completed", json!({"response": whole})));
        events(steps.into_iter().enumerate().map(|(number, (step, data))| {
            let sort = format!("response.{step}");
            format!("event: {sort}\ndata: {}\n\n", with(json!({"type": sort, "sequence_number": number}), data))
        }))
    }

    /// Each call's place, id, name and arguments.
    fn numbered(&self) -> impl Iterator<Item = (usize, String, &str, String)> {
        let calls = self.calls.iter().enumerate();
        calls.map(|(index, call)| {
            (index, format!("call{}_{index}", self.id), &*call.name, json!(call.arguments).to_string())
        })
    }
}

fn with(mut object: Value, more: Value) -> Value {
    if let (Value::Object(entries), Value::Object(more)) = (&mut object, more) {
        entries.extend(more);
    }
    object
}

fn events(events: impl Iterator<Item = String>) -> Response {
    marked(
        ([(CONTENT_TYPE, "text/event-stream"), (CACHE_CONTROL, "no-cache")], events.collect::<String>())
            .into_response(),
    )
}

fn marked(mut response: Response) -> Response {
    response.headers_mut().insert("x-malgwi", HeaderValue::from_static("answered"));
    response
}
