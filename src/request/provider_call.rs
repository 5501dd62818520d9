//! A tool call in the shape in which its provider sends it.

use serde_json::Value;

/// Keys that a call may stand under: OpenAI's two, and Gemini's.
const ENVELOPES: [&str; 3] = ["function", "function_call", "functionCall"];
/// OpenAI's and MCP's, Anthropic's, and Gemini's.
const ARGUMENTS: [&str; 3] = ["arguments", "input", "args"];

/// The name of the tool and its arguments, which are `null` if there are none.
pub(super) fn find(request: &Value) -> Option<(&str, &Value)> {
    let of_mcp = (request["method"] == "tools/call").then(|| &request["params"]);
    let call = ENVELOPES.iter().map(|key| &request[key]).chain(of_mcp).find(|own| own.is_object()).unwrap_or(request);
    let arguments = ARGUMENTS.iter().map(|key| &call[key]).chain([&call["params"]]).find(|own| !own.is_null());
    Some((call["name"].as_str()?, arguments.unwrap_or(&Value::Null)))
}
