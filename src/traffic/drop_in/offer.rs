//! The tools that a request lets its answer call.

use serde_json::Value;

use super::{Forward, schema};
use crate::traffic::log::{ToolCall, items};
use crate::{Call, Spec};

/// With any of these the caller wants something of the model itself, or has tools in a form of the past.
const MODELS_OWN: [&str; 8] =
    ["audio", "logprobs", "top_logprobs", "functions", "function_call", "background", "prompt", "prediction"];

pub(super) struct Offer<'c> {
    tools: Vec<&'c Value>,
    /// It takes exactly one call.
    is_single: bool,
}

/// Chat completions keep a tool, or the choice of one, inside `function`.
fn function(entry: &Value) -> &Value {
    entry.get("function").unwrap_or(entry)
}

impl<'c> Offer<'c> {
    pub fn of(chat: &'c Value) -> Result<Self, Forward> {
        let is_set = |value: &Value| !value.is_null() && *value != false && *value != 0;
        let formats = [&chat["response_format"], &chat["text"]["format"], &chat["output_config"]["format"]];
        if MODELS_OWN.iter().any(|key| is_set(&chat[key]))
            || formats.iter().any(|format| !format.is_null() && format["type"] != "text")
            || !chat["n"].is_null() && chat["n"] != 1
        {
            return Err(Forward::Options);
        }
        let is_function = |entry: &&Value| entry["type"].as_str().is_none_or(|sort| sort == "function");
        let mut tools: Vec<_> = items(&chat["tools"]).filter(is_function).map(function).collect();
        let choice = &chat["tool_choice"];
        let mut is_single = chat["parallel_tool_calls"] == false || choice["disable_parallel_tool_use"] == true;
        match choice.as_str().or(choice["type"].as_str()) {
            None if choice.is_null() => {}
            Some("auto" | "required" | "any") => {}
            Some("function" | "tool") => {
                is_single = true;
                tools.retain(|tool| tool["name"] == function(choice)["name"]);
            }
            Some("allowed_tools") => {
                let allowed = &choice.get("allowed_tools").unwrap_or(choice)["tools"];
                tools.retain(|tool| items(allowed).any(|own| function(own)["name"] == tool["name"]));
            }
            _ => return Err(Forward::Options),
        }
        if tools.is_empty() { Err(Forward::NotOffered) } else { Ok(Self { tools, is_single }) }
    }

    pub fn calls(&self, spec: &Spec, calls: &[Call]) -> Result<Vec<ToolCall>, Forward> {
        if self.is_single && calls.len() > 1 {
            return Err(Forward::Options);
        }
        let as_offered = |call: &Call| {
            let command = spec.command(call.command()).ok_or(Forward::NotOffered)?;
            let mut named = self.tools.iter().filter_map(|tool| Some((tool["name"].as_str()?, tool)));
            let (name, tool) = named.find(|(name, _)| spec.tool(name) == Some(command)).ok_or(Forward::NotOffered)?;
            let own = tool.get("parameters").unwrap_or(&tool["input_schema"]);
            let arguments = schema::arguments(own, &spec.commands[command], call).ok_or(Forward::Schema)?;
            Ok(ToolCall { name: name.to_owned(), arguments })
        };
        calls.iter().map(as_offered).collect()
    }
}
