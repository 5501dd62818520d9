//! From and to the tool definitions that LLM providers take.
//!
//! An import finds the tools in whatever envelope they came (`definition`), turns the JSON Schema of
//! each into parameters (`reference`, `params`) and writes them as a person would (`yaml`).

mod definition;
mod export;
mod names;
mod params;
mod pattern;
mod reference;
mod yaml;

use std::fmt;

use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};

pub use export::{ExportOptions, ToolFormat};
pub(super) use yaml::{flow as yaml_flow, scalar as yaml_scalar, write_command};

use super::error::printable;
use super::flaw::quoted;
use super::{Spec, SpecError};
use crate::Limits;
use definition::Tool;

/// Writes a spec for tool definitions in JSON.
///
/// It takes the tools of OpenAI (chat and responses), Anthropic, Gemini and MCP, and the JSON Schema
/// of a model as pydantic and zod emit it: one, a list, or a request or response that holds a list.
/// The spec is known to load.
///
/// ```
/// let tools = r#"[{"name": "set_volume", "description": "Change the volume", "input_schema": {
///     "type": "object", "required": ["level"],
///     "properties": {"level": {"type": "integer", "minimum": 0, "maximum": 10, "multipleOf": 2}}}}]"#;
/// let imported = malgwi::import(tools)?;
/// assert!(imported.spec.contains("level: {type: integer, min: 0, max: 10}"));
/// assert_eq!(imported.warnings[0].to_string(), "set_volume.level: `multipleOf` is not checked");
/// # Ok::<(), malgwi::ImportError>(())
/// ```
///
/// # Errors
///
/// When the text is not JSON, holds no tool, or is past the default [`Limits`].
pub fn import(tools: &str) -> Result<Imported, ImportError> {
    let limit = Limits::default().spec_bytes;
    if tools.len() > limit {
        return Err(ImportError::TooLarge { limit });
    }
    let tools = tools.trim_start_matches('\u{FEFF}');
    let document: Value = serde_json::from_str(tools).map_err(|error| not_json(tools, &error))?;
    let mut warnings = Vec::new();
    let mut names = FxHashSet::default();
    let mut spec = yaml::HEADER.to_owned();
    for tool in definition::tools(&document, &mut warnings) {
        if !names.insert(tool.name.clone()) {
            warnings.push(ImportWarning::new(&tool.name, None, "left out: an earlier tool has this name"));
            continue;
        }
        let known = warnings.len();
        let command = command(&tool, &mut warnings);
        yaml::write_command(&mut spec, &tool.name, &command, &warnings[known..]);
        if spec.len() > limit {
            return Err(ImportError::TooLarge { limit });
        }
    }
    if names.is_empty() {
        return Err(ImportError::NoTools);
    }
    spec.parse::<Spec>().map_err(ImportError::Unloadable)?;
    Ok(Imported { spec, warnings })
}

/// Shows the place, since what was pasted is often Python, JavaScript or Markdown.
fn not_json(source: &str, error: &serde_json::Error) -> ImportError {
    let line = source.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let reason = match line.get(error.column().saturating_sub(1)..).map(str::trim) {
        _ if source.trim().is_empty() => "the text is empty".to_owned(),
        Some(rest) if !rest.is_empty() && !error.is_eof() => format!("{error}, at {}", printable(&quoted(rest))),
        _ => error.to_string(),
    };
    ImportError::NotJson { reason }
}

fn command(tool: &Tool, warnings: &mut Vec<ImportWarning>) -> Map<String, Value> {
    let (params, checks) = params::of(tool, warnings);
    let description = tool.description.clone().unwrap_or_else(|| {
        warnings.push(ImportWarning::new(&tool.name, None, "it has no description, so its name stands for one"));
        tool.name.clone()
    });
    let entries = [
        ("description", Some(json!(description))),
        ("examples", Some(json!([]))),
        ("params", (!params.is_empty()).then_some(Value::Object(params))),
        ("checks", (!checks.is_empty()).then(|| json!(checks))),
        ("confirm", tool.is_destructive.then_some(Value::Bool(true))),
    ];
    entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

/// What [`import`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The spec, in YAML.
    pub spec: String,
    /// All that the spec says otherwise than the definitions do. Each is a comment in the spec too.
    pub warnings: Vec<ImportWarning>,
}

/// Something in a definition that a spec cannot express, or expresses in another way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportWarning {
    /// The name of the tool, or its position when it has none.
    pub tool: String,
    /// The property, with dots between the levels of a nested one.
    pub field: Option<String>,
    /// What became of it.
    pub message: String,
}

impl ImportWarning {
    pub(super) fn new(tool: &str, field: Option<&str>, message: impl Into<String>) -> Self {
        Self { tool: tool.to_owned(), field: field.map(str::to_owned), message: message.into() }
    }
}

impl fmt::Display for ImportWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let field = self.field.as_ref().map(|field| format!(".{field}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{field}: {}", self.tool, self.message)))
    }
}

/// Why [`import`] made no spec.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The text is not JSON.
    #[error("the tool definitions are not JSON: {reason}")]
    #[non_exhaustive]
    NotJson {
        /// The cause, with its line and column.
        reason: String,
    },
    /// Nothing in the JSON is a tool with a name.
    #[error("found no tool: expected a list of objects with a `name`, or the JSON Schema of an object")]
    NoTools,
    /// A file of intents is not YAML.
    #[error("this is not YAML: {reason}")]
    #[non_exhaustive]
    NotYaml {
        /// Its place among the files, from 0.
        file: usize,
        /// The cause, with its line and column.
        reason: String,
    },
    /// No file has an intent with a sentence that a spec can hold.
    #[error("found no intent to import: expected Rasa's `nlu` with examples, or hassil's `intents` with sentences")]
    NoIntents,
    /// The definitions, or the spec for them, are past [`Limits::spec_bytes`].
    #[error("the tool definitions or their spec are larger than {limit} bytes")]
    #[non_exhaustive]
    TooLarge {
        /// In bytes.
        limit: usize,
    },
    /// The spec is past another of the limits.
    #[error("the spec for these tools would not load:\n{0}")]
    Unloadable(SpecError),
}
