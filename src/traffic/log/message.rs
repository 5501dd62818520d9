//! The messages of a conversation, whichever provider or tracer wrote them.

use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::{PassedOver, ToolCall, first_of};

/// Keys under which a request, a response or a serialised object holds its messages.
const ENVELOPES: [&str; 7] = ["messages", "message", "kwargs", "generations", "input", "output", "body"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::traffic) enum Role {
    System,
    User,
    Assistant,
    Tool,
}

impl Role {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "system" | "developer" => Self::System,
            "user" | "human" => Self::User,
            "assistant" | "ai" | "AIMessageChunk" | "model" => Self::Assistant,
            "tool" | "function" => Self::Tool,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug)]
pub(in crate::traffic) struct Message {
    pub role: Role,
    pub text: String,
    /// It has an image, a sound, a file or some other part that is no text.
    pub has_media: bool,
    pub calls: Vec<ToolCall>,
}

impl Message {
    /// Those in `value`. What names no role has `role`.
    pub fn all(value: &Value, role: Role) -> Result<Vec<Self>, PassedOver> {
        let mut messages = Vec::new();
        collect(value, role, &mut messages).map(|()| messages)
    }

    /// As [`all`](Self::all). Tracers keep the JSON inside a string, and cut it off at some length.
    pub fn logged(value: &Value, role: Role) -> Result<Vec<Self>, PassedOver> {
        match value.as_str().map(str::trim_start) {
            Some(json) if json.strip_prefix('[').unwrap_or(json).trim_start().starts_with('{') => {
                Self::all(&serde_json::from_str(json).map_err(|_| PassedOver::Broken)?, role)
            }
            _ => Self::all(value, role),
        }
    }

    pub fn asks(&self) -> bool {
        self.text.contains(['?', '？'])
    }

    fn new(role: Role) -> Self {
        Self { role, text: String::new(), has_media: false, calls: Vec::new() }
    }

    fn add(&mut self, part: &Value) -> Result<(), PassedOver> {
        match (part, part["type"].as_str().unwrap_or_default()) {
            (Value::Null, _) | (_, "reasoning" | "thinking" | "redacted_thinking") => {}
            (Value::String(text), _) => {
                self.text.extend((!self.text.is_empty()).then_some('\n').into_iter().chain(text.nfc()));
            }
            (Value::Array(parts), _) => parts.iter().try_for_each(|part| self.add(part))?,
            (_, "text" | "input_text" | "output_text" | "refusal") => {
                first_of(part, &["text", "content", "refusal"]).map_or(Ok(()), |text| self.add(text))?;
            }
            (_, "tool_use" | "tool_call" | "function_call") => self.add_call(part)?,
            (_, sort) if sort == "tool_result" || sort == "tool_call_response" || sort.ends_with("_call_output") => {
                self.role = Role::Tool;
            }
            // A tool that is built into the provider, such as its web search.
            (_, sort) if sort.ends_with("_call") || sort.ends_with("_tool_use") => {
                self.calls.push(ToolCall { name: sort.to_owned(), arguments: Map::new() });
            }
            _ => self.has_media = true,
        }
        Ok(())
    }

    fn add_call(&mut self, call: &Value) -> Result<(), PassedOver> {
        let call = first_of(call, &["function", "custom"]).unwrap_or(call);
        let arguments = match first_of(call, &["arguments", "input", "args"]) {
            Some(Value::Object(arguments)) => arguments.clone(),
            Some(Value::String(json)) if json.trim().is_empty() => Map::new(),
            Some(Value::String(json)) => serde_json::from_str(json).map_err(|_| PassedOver::Broken)?,
            Some(_) => return Err(PassedOver::Broken),
            None => Map::new(),
        };
        let call = ToolCall { name: call["name"].as_str().ok_or(PassedOver::Broken)?.nfc().collect(), arguments };
        // LangChain has each call both in the content and beside it.
        if !self.calls.contains(&call) {
            self.calls.push(call);
        }
        Ok(())
    }
}

/// The depth is bounded by that of the JSON parser.
fn collect(value: &Value, role: Role, messages: &mut Vec<Message>) -> Result<(), PassedOver> {
    if let Some(items) = value.as_array() {
        return items.iter().try_for_each(|item| collect(item, role, messages));
    }
    if let Some(first) = value["choices"].get(0) {
        return collect(first, role, messages);
    }
    let sort = value["type"].as_str().unwrap_or_default();
    let own_role = value["role"].as_str().and_then(Role::named).or(Role::named(sort));
    let is_call = sort.ends_with("_call") || sort == "tool_use";
    if let Some(inner) =
        first_of(value, &ENVELOPES).filter(|_| own_role.is_none() && !sort.contains("call") && !is_call)
    {
        return collect(inner, role, messages);
    }
    let is_part = own_role.is_none() && (value.is_string() || !sort.is_empty() && sort != "message");
    let mut message =
        Message::new(if is_call || sort == "reasoning" { Role::Assistant } else { own_role.unwrap_or(role) });
    if is_part {
        message.add(value)?;
    } else if message.role != Role::Tool {
        first_of(value, &["content", "parts", "refusal"]).map_or(Ok(()), |content| message.add(content))?;
        let calls = value["tool_calls"].as_array().into_iter().flatten().chain(first_of(value, &["function_call"]));
        calls.into_iter().try_for_each(|call| message.add_call(call))?;
    }
    match messages.last_mut() {
        // The Responses API makes an item of each part of one answer.
        Some(last) if last.role == Role::Assistant && message.role == Role::Assistant => {
            last.text += &message.text;
            last.calls.append(&mut message.calls);
        }
        _ => messages.push(message),
    }
    Ok(())
}
