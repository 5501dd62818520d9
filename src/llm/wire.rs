//! The JSON that the two families of API send and receive.

use serde_json::{Map, Value, json};

use super::model::Tokens;
use super::{Completion, ModelError};
use crate::{LlmFailureCode, Question};

#[derive(Clone, Copy, Debug)]
pub(super) enum Wire {
    OpenAi,
    Anthropic,
}

impl Wire {
    pub fn path(self) -> &'static str {
        match self {
            Self::OpenAi => "chat/completions",
            Self::Anthropic => "messages",
        }
    }

    /// An option that is `null` keeps its field out.
    pub fn request(self, question: &Question, options: &Map<String, Value>) -> Value {
        let mut body = options.clone();
        body.insert("messages".into(), json!([{"role": "user", "content": question.prompt()}]));
        let schema = question.schema();
        match self {
            Self::OpenAi => {
                let format = json!({"name": "answer", "strict": true, "schema": schema});
                body.entry("response_format").or_insert(json!({"type": "json_schema", "json_schema": format}));
            }
            Self::Anthropic => {
                // The user's options may have put an `effort` here.
                if let Value::Object(config) = body.entry("output_config").or_insert(json!({})) {
                    config.entry("format").or_insert(json!({"type": "json_schema", "schema": schema}));
                    config.retain(|_, value| !value.is_null());
                }
            }
        }
        body.retain(|_, value| !value.is_null());
        body.into()
    }

    pub fn completion(self, reply: &Value) -> Result<Completion, ModelError> {
        let sum =
            |keys: &[&str]| keys.iter().filter_map(|key| reply["usage"][key].as_u64()).fold(0, u64::saturating_add);
        let (text, stop, tokens) = match self {
            Self::OpenAi => {
                let choice = &reply["choices"][0];
                let is_refusal = choice["message"]["refusal"].as_str().is_some_and(|refusal| !refusal.is_empty());
                (
                    choice["message"]["content"].as_str(),
                    if is_refusal { Some("refusal") } else { choice["finish_reason"].as_str() },
                    Tokens { prompt: sum(&["prompt_tokens"]), completion: sum(&["completion_tokens"]) },
                )
            }
            Self::Anthropic => {
                let mut blocks = reply["content"].as_array().into_iter().flatten();
                let prompt = sum(&["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"]);
                (
                    blocks.find(|block| block["type"] == "text").and_then(|block| block["text"].as_str()),
                    reply["stop_reason"].as_str(),
                    Tokens { prompt, completion: sum(&["output_tokens"]) },
                )
            }
        };
        // Gemini adds its grounds: `content_filter: PROHIBITED_CONTENT`.
        let (code, message) = match (stop.and_then(|stop| stop.split(':').next()), text) {
            (Some("stop" | "end_turn" | "eos") | None, Some(text)) => {
                return Ok(Completion { text: text.to_owned(), tokens });
            }
            (Some("refusal" | "content_filter"), _) => (LlmFailureCode::Refused, "the model declined to answer"),
            (Some("length" | "max_tokens" | "model_context_window_exceeded"), _) => {
                (LlmFailureCode::Truncated, "the answer was cut off; turn thinking off, or raise the cap on tokens")
            }
            _ => (LlmFailureCode::Unusable, "the reply holds no answer"),
        };
        Err(ModelError { tokens, ..ModelError::new(code, message) })
    }
}
