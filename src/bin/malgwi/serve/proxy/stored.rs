//! The Responses API lets a request name an earlier response or item by its id. The upstream has never heard of
//! those that the gateway made, so it is sent what they stand for.

use std::sync::LazyLock;

use axum::body::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use regex::bytes::Regex;
use serde_json::{Value, json};

use super::reply::ID_MARK;

const MOST_BYTES: u64 = 64 << 20;
const LIKELY_ENTRIES: usize = 50_000;

static HAS_OWN_ID: LazyLock<Regex> = LazyLock::new(|| Regex::new(ID_MARK).expect("a fixed pattern"));

/// By id, the JSON of the items that it stands for.
pub struct Stored(Cache<String, String, ByLength>);

#[derive(Clone)]
struct ByLength;

impl Weighter<String, String> for ByLength {
    fn weight(&self, id: &String, items: &String) -> u64 {
        (id.len() + items.len()) as u64
    }
}

fn input_of(chat: &Value) -> Vec<Value> {
    match &chat["input"] {
        Value::String(text) => vec![json!({"role": "user", "content": text})],
        other => other.as_array().cloned().unwrap_or_default(),
    }
}

fn own_id(id: &Value) -> Option<&str> {
    id.as_str().filter(|id| id.contains(ID_MARK))
}

impl Stored {
    pub fn new() -> Self {
        Self(Cache::with_weighter(LIKELY_ENTRIES, MOST_BYTES, ByLength))
    }

    pub fn keep(&self, chat: &Value, response_id: &str, output: Vec<Value>) {
        if chat["store"] == false {
            return;
        }
        for item in &output {
            self.0.insert(item["id"].as_str().unwrap_or_default().to_owned(), json!([item]).to_string());
        }
        self.0.insert(response_id.to_owned(), json!([input_of(chat), output].concat()).to_string());
    }

    /// A body with none of the gateway's ids stays as it is, byte for byte.
    pub fn restore(&self, body: Bytes) -> Bytes {
        let chat = HAS_OWN_ID.is_match(&body).then(|| serde_json::from_slice::<Value>(&body).ok()).flatten();
        let Some(mut chat) = chat.filter(Value::is_object) else { return body };
        let items_of = |id: &Value| serde_json::from_str::<Vec<Value>>(&self.0.get(own_id(id)?)?).ok();
        let earlier = items_of(&chat["previous_response_id"]);
        if let (Some(_), Some(keys)) = (&earlier, chat.as_object_mut()) {
            keys.shift_remove("previous_response_id");
        }
        let mut input = earlier.unwrap_or_default();
        for item in input_of(&chat) {
            let referred = items_of(&item["id"]).filter(|_| item["type"] != "function_call");
            input.extend(referred.unwrap_or_else(|| vec![item]));
        }
        let calls = input.iter_mut().filter(|item| item["type"] == "function_call" && own_id(&item["id"]).is_some());
        calls.filter_map(Value::as_object_mut).for_each(|call| _ = call.shift_remove("id"));
        chat["input"] = input.into();
        chat.to_string().into()
    }
}
