//! A whole spec as a tree of JSON, for the importers that build one and write it out.

use serde_json::Value;

use super::flaw::Flaws;
use super::source::yaml;
use super::tools::{ImportWarning, write_command, yaml_flow, yaml_scalar};
use crate::Limits;

/// The tree of a spec that loads.
pub(crate) fn read(source: &str) -> Value {
    yaml::read(source, &Limits::default(), &mut Flaws::new(false)).map(|root| root.to_json()).unwrap_or_default()
}

/// As YAML, with each warning as a comment above its command.
pub(crate) fn write(header: &str, tree: &Value, warnings: &[ImportWarning]) -> String {
    let mut spec = header.to_owned();
    for (key, value) in tree.as_object().into_iter().flatten() {
        match value {
            Value::Object(commands) if key == "commands" => {
                spec += "\ncommands:";
                for (name, command) in commands.iter().filter_map(|(name, own)| Some((name, own.as_object()?))) {
                    let own: Vec<_> = warnings.iter().filter(|warning| warning.tool == *name).cloned().collect();
                    write_command(&mut spec, name, command, &own);
                }
            }
            Value::Object(_) | Value::Array(_) => spec += &format!("\n{}", block(key, value, 0)),
            _ => spec += &block(key, value, 0),
        }
    }
    spec
}

/// A map has a line for each entry, down to a lexicon's values. Only a list at the top has one for each item.
fn block(key: &str, value: &Value, depth: usize) -> String {
    let head = format!("{}{}:", "  ".repeat(depth), yaml_scalar(key));
    let rows: String = match value {
        Value::Object(entries) if depth < 2 => entries.iter().map(|(key, own)| block(key, own, depth + 1)).collect(),
        Value::Array(items) if depth == 0 => items.iter().map(|item| format!("  - {}\n", yaml_flow(item))).collect(),
        _ => String::new(),
    };
    if rows.is_empty() { format!("{head} {}\n", yaml_flow(value)) } else { format!("{head}\n{rows}") }
}
