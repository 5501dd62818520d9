//! Finds the tools in a document, whichever provider it was written for.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::ImportWarning;

/// Keys under which a request, a response or a group holds its tools.
const ENVELOPES: [&str; 5] = ["tools", "functions", "functionDeclarations", "function_declarations", "result"];
const SCHEMA_KEYS: [&str; 4] = ["parameters", "input_schema", "inputSchema", "parametersJsonSchema"];

pub(super) struct Tool<'d> {
    pub name: String,
    pub description: Option<String>,
    /// The JSON Schema of its arguments, which is also where `$ref` starts from.
    pub schema: &'d Value,
    /// MCP's `destructiveHint`.
    pub is_destructive: bool,
}

pub(super) fn tools<'d>(document: &'d Value, warnings: &mut Vec<ImportWarning>) -> Vec<Tool<'d>> {
    let mut entries = Vec::new();
    unwrap(document, &mut entries);
    let read = |(index, entry): (usize, &'d Value)| {
        let left_out = |message| {
            let name = text(&entry["name"]).or_else(|| text(&entry["type"]));
            warnings.push(ImportWarning::new(&name.unwrap_or_else(|| format!("tool {}", index + 1)), None, message));
        };
        tool(entry).map_err(left_out).ok()
    };
    entries.into_iter().enumerate().filter_map(read).collect()
}

/// The depth is bounded by that of the JSON parser.
fn unwrap<'d>(value: &'d Value, entries: &mut Vec<&'d Value>) {
    match (value, ENVELOPES.iter().find_map(|key| value.get(key))) {
        (Value::Array(items), _) => items.iter().for_each(|item| unwrap(item, entries)),
        (_, Some(inner)) => unwrap(inner, entries),
        _ => entries.push(value),
    }
}

fn tool(entry: &Value) -> Result<Tool<'_>, &'static str> {
    let entry = entry.get("function").unwrap_or(entry);
    let is_bare_schema = entry.get("properties").is_some() || entry.get("$ref").is_some() || entry["type"] == "object";
    let schema = SCHEMA_KEYS.iter().find_map(|key| entry.get(key)).or(is_bare_schema.then_some(entry));
    if schema.is_none() && entry["type"].as_str().is_some_and(|sort| sort != "function") {
        return Err("left out: it is built into its provider, or has no JSON Schema");
    }
    let schema = schema.unwrap_or(&Value::Null);
    let referred = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()).map(Value::from);
    let name = [&entry["name"], &entry["title"]].into_iter().chain(&referred).find_map(text);
    let descriptions = [&entry["description"], &schema["description"], &entry["title"], &entry["annotations"]["title"]];
    Ok(Tool {
        name: name.ok_or("left out: it has no `name` or `title`")?,
        description: descriptions.into_iter().find_map(text),
        schema,
        is_destructive: entry["annotations"]["destructiveHint"] == true && entry["annotations"]["readOnlyHint"] != true,
    })
}

/// A string that is not empty, as the loader will see it, and on one line.
pub(super) fn text(value: &Value) -> Option<String> {
    let words: Vec<_> = value.as_str()?.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" ").nfc().collect())
}
