//! Writes an imported spec as a person would: a line for each parameter, and quotes only where needed.

use serde_json::{Map, Value};

use super::ImportWarning;

pub(super) const HEADER: &str = "\
# Imported from tool definitions. Give each command a few `examples` as users would type them, such as
#   - \"weather in [Busan](city) [tomorrow](day)\"
# and the rules will settle more messages without an LLM.
version: 1

commands:";

pub(in crate::spec) fn write_command(
    spec: &mut String,
    name: &str,
    command: &Map<String, Value>,
    warnings: &[ImportWarning],
) {
    let mut lines = vec![String::new()];
    lines.extend(warnings.iter().map(|warning| format!("  # {}", warning.to_string().replace(needs_escape, "?"))));
    lines.push(format!("  {}:", scalar(name)));
    for (key, value) in command {
        match value {
            Value::Object(entries) => {
                lines.push(format!("    {key}:"));
                write_params(&mut lines, entries, "      ");
            }
            Value::Array(items) if !items.is_empty() => {
                lines.push(format!("    {key}:"));
                lines.extend(items.iter().map(|item| format!("      - {}", flow(item))));
            }
            _ => lines.push(format!("    {key}: {}", flow(value))),
        }
    }
    spec.extend(lines.iter().flat_map(|line| [line, "\n"]));
}

/// A line for each parameter, and for each key and field of an object.
fn write_params(lines: &mut Vec<String>, params: &Map<String, Value>, indent: &str) {
    for (name, param) in params {
        let Some(fields) = param.get("params").and_then(Value::as_object) else {
            lines.push(format!("{indent}{}: {}", scalar(name), flow(param)));
            continue;
        };
        let keys = param.as_object().into_iter().flatten().filter(|(key, _)| *key != "params");
        lines.push(format!("{indent}{}:", scalar(name)));
        lines.extend(keys.map(|(key, value)| format!("{indent}  {key}: {}", flow(value))));
        lines.push(format!("{indent}  params:"));
        write_params(lines, fields, &format!("{indent}    "));
    }
}

/// A value on one line.
pub(in crate::spec) fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text),
        Value::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) => {
            let entries: Vec<_> =
                entries.iter().map(|(key, value)| format!("{}: {}", scalar(key), flow(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        _ => value.to_string(),
    }
}

pub(in crate::spec) fn scalar(text: &str) -> String {
    let is_keyword = ["true", "false", "null"].iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_alphanumeric() || " _-./()".contains(c));
    if is_plain && !is_keyword {
        text.to_owned()
    } else if text.contains(['\\', '"']) && !text.contains(needs_escape) {
        format!("'{}'", text.replace('\'', "''"))
    } else {
        let escaped = |c: char| match c {
            '"' | '\\' => format!("\\{c}"),
            _ if needs_escape(c) => format!("\\u{:04X}", u32::from(c)),
            _ => c.to_string(),
        };
        format!("\"{}\"", text.chars().map(escaped).collect::<String>())
    }
}

/// What YAML forbids in a file, and what a terminal would obey.
fn needs_escape(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}
