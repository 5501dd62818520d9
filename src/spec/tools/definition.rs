//! Finds the tools in a document, whichever provider it was written for.

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::ImportWarning;

/// Keys under which a request, a response or a group holds its tools.
const ENVELOPES: [&str; 5] = ["tools", "functions", "functionDeclarations", "function_declarations", "result"];
const SCHEMA_KEYS: [&str; 5] =
    ["parameters", "input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema"];
/// What a schema with no `title` is called, as zod writes them.
const UNTITLED: &str = "command";

pub(super) struct Tool<'d> {
    pub name: String,
    pub description: Option<String>,
    /// The JSON Schema of its arguments, which is also where `$ref` starts from.
    pub schema: &'d Value,
    /// By MCP's `annotations`.
    pub is_destructive: bool,
}

pub(super) fn tools<'d>(document: &'d Value, warnings: &mut Vec<ImportWarning>) -> Vec<Tool<'d>> {
    let mut entries = Vec::new();
    unwrap(document, &mut entries, warnings);
    let read = |(index, entry): (usize, &'d Value)| {
        let tool = tool(entry, index, warnings);
        let left_out = |message| {
            let name = text(&entry["name"]).or_else(|| text(&entry["type"]));
            warnings.push(ImportWarning::new(&name.unwrap_or_else(|| format!("tool {}", index + 1)), None, message));
        };
        tool.map_err(left_out).ok()
    };
    entries.into_iter().enumerate().filter_map(read).collect()
}

/// The depth is bounded by that of the JSON parser.
fn unwrap<'d>(value: &'d Value, entries: &mut Vec<&'d Value>, warnings: &mut Vec<ImportWarning>) {
    if first_of(value, &["nextCursor", "next_cursor"]).is_some() {
        let message = "tools are missing: this is one page of the list, and has a `nextCursor` for the rest";
        warnings.push(ImportWarning::new("tools/list", None, message));
    }
    match (value, first_of(value, &ENVELOPES)) {
        (Value::Array(items), _) => items.iter().for_each(|item| unwrap(item, entries, warnings)),
        (_, Some(inner)) => unwrap(inner, entries, warnings),
        _ => entries.push(value),
    }
}

/// Python's SDKs write `null` for every field that is not set.
fn first_of<'d>(value: &'d Value, keys: &[&str]) -> Option<&'d Value> {
    keys.iter().map(|key| &value[key]).find(|found| !found.is_null())
}

fn tool<'d>(entry: &'d Value, index: usize, warnings: &mut Vec<ImportWarning>) -> Result<Tool<'d>, &'static str> {
    let entry = first_of(entry, &["function"]).unwrap_or(entry);
    let is_bare_schema = entry.get("properties").is_some() || entry.get("$ref").is_some() || entry["type"] == "object";
    let schema = first_of(entry, &SCHEMA_KEYS).or(is_bare_schema.then_some(entry));
    if schema.is_none() && entry["type"].as_str().is_some_and(|sort| sort != "function") {
        return Err("left out: it is built into its provider, or has no JSON Schema");
    }
    let schema = schema.unwrap_or(&Value::Null);
    let referred = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()).map(Value::from);
    let name = [&entry["name"], &entry["title"]].into_iter().chain(&referred).find_map(text);
    let stand_in = || {
        let name = if index == 0 { UNTITLED.to_owned() } else { format!("{UNTITLED}_{}", index + 1) };
        warnings.push(ImportWarning::new(&name, None, "the schema has no `title`, so give the command its real name"));
        name
    };
    let descriptions = [&entry["description"], &schema["description"], &entry["title"], &entry["annotations"]["title"]];
    Ok(Tool {
        name: name.or_else(|| is_bare_schema.then(stand_in)).ok_or("left out: it has no `name` or `title`")?,
        description: descriptions.into_iter().find_map(text),
        schema,
        is_destructive: is_destructive(&entry["annotations"]),
    })
}

/// Once a tool gives any hint, MCP's defaults hold for the rest: it writes, and it destroys.
fn is_destructive(annotations: &Value) -> bool {
    let is_hint = |(key, value): (&String, &Value)| value.is_boolean() && key.to_ascii_lowercase().ends_with("hint");
    let hint = |keys: [&str; 2]| first_of(annotations, &keys).and_then(Value::as_bool);
    annotations.as_object().is_some_and(|hints| hints.iter().any(is_hint))
        && !hint(["readOnlyHint", "read_only_hint"]).unwrap_or(false)
        && hint(["destructiveHint", "destructive_hint"]).unwrap_or(true)
}

/// A string that is not empty, as the loader will see it, and on one line.
pub(super) fn text(value: &Value) -> Option<String> {
    let words: Vec<_> = value.as_str()?.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" ").nfc().collect())
}
