//! The commands of a spec as tool definitions.

use rust_decimal::Decimal;
use serde_json::{Map, Value, json};

use super::{names, pattern};
use crate::spec::{Bounds, Choice, Command, Constant, Param, ParamKind, Spec};
use crate::value::Reading;

/// A longer `enum` would crowd the prompt, and providers refuse one of a thousand.
const MAX_ENUM_VALUES: usize = 200;
const SAMPLE_VALUES: usize = 5;

/// Whose form of tool definitions [`Spec::export`] writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToolFormat {
    /// The `tools` of OpenAI's chat completions, which most other servers take too.
    #[default]
    OpenAi,
    /// The `tools` of OpenAI's responses.
    OpenAiResponses,
    /// The `tools` of Anthropic's messages.
    Anthropic,
    /// The result of MCP's `tools/list`.
    Mcp,
}

/// How [`Spec::export`] writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// Whose form.
    pub format: ToolFormat,
    /// Also write `minimum`, `maximum`, `pattern` and `maxLength`. A model that is held to them bends
    /// a bad value into a good one, and then no validation can tell the user.
    pub bounds: bool,
}

impl From<ToolFormat> for ExportOptions {
    fn from(format: ToolFormat) -> Self {
        Self { format, bounds: false }
    }
}

impl Spec {
    /// A tool definition for each command that an LLM may choose. A name that providers would refuse is
    /// changed, and [`Parser::validate`](crate::Parser::validate) knows it by both.
    ///
    /// ```
    /// let spec: malgwi::Spec = "{version: 1, commands: {greet: {description: Say hello}}}".parse()?;
    /// let tools = spec.export(malgwi::ToolFormat::Anthropic);
    /// assert_eq!(tools[0]["name"], "greet");
    /// # Ok::<(), malgwi::SpecError>(())
    /// ```
    pub fn export(&self, options: impl Into<ExportOptions>) -> Value {
        let options = options.into();
        let tools = self.commands.iter().filter(|command| command.llm).map(|command| tool(self, command, options));
        let tools = Value::Array(tools.collect());
        if options.format == ToolFormat::Mcp { json!({"tools": tools}) } else { tools }
    }

    /// The index of the command that has this name, in the spec or in its export.
    pub(crate) fn tool(&self, name: &str) -> Option<usize> {
        names::find(name, self.command_names())
    }

    fn command_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.commands.iter().map(|command| command.name.as_str())
    }
}

impl Command {
    /// The index of the parameter that has this name, in the spec or in its export.
    pub(crate) fn property(&self, name: &str) -> Option<usize> {
        names::find(name, self.param_names())
    }

    fn param_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.params.iter().map(|param| param.name.as_str())
    }
}

/// The schema of a command's parameters, or of an object's fields.
fn object(spec: &Spec, command: &Command, with_bounds: bool) -> Value {
    let key = |param: &Param| names::exported(&param.name, command.param_names()).into_owned();
    let property = |param: &Param| (key(param), property(spec, param, with_bounds));
    let properties: Map<_, _> = command.params.iter().map(property).collect();
    let required: Vec<_> = command.params.iter().filter(|param| param.is_required()).map(key).collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn tool(spec: &Spec, command: &Command, options: ExportOptions) -> Value {
    let key = |param: &Param| names::exported(&param.name, command.param_names()).into_owned();
    let schema = object(spec, command, options.bounds);
    let (name, mut description) = (names::exported(&command.name, spec.command_names()), description(command));
    // Providers refuse an `anyOf` at the root of a schema.
    for group in &command.any_of {
        let keys: Vec<_> = group.params.iter().map(|&at| key(&command.params[at])).collect();
        description += &format!(" (needs at least one of {})", keys.join(", "));
    }
    match options.format {
        ToolFormat::OpenAi => {
            json!({"type": "function", "function": {"name": name, "description": description, "parameters": schema}})
        }
        // Strict mode is the default there, and would make every parameter required.
        ToolFormat::OpenAiResponses => {
            json!({"type": "function", "name": name, "description": description, "parameters": schema, "strict": false})
        }
        ToolFormat::Anthropic => json!({"name": name, "description": description, "input_schema": schema}),
        ToolFormat::Mcp => {
            let mut tool = json!({"name": name, "description": description, "inputSchema": schema});
            if command.confirm {
                tool["annotations"] = json!({"destructiveHint": true});
            }
            tool
        }
    }
}

fn description(command: &Command) -> String {
    let examples = command.examples.iter().map(|example| &example.text);
    let mut samples = examples.chain(command.patterns.iter().map(|pattern| &pattern.source));
    let by_sample = || samples.next().map(|sample| format!("For requests such as: {sample}"));
    command.description.clone().or_else(by_sample).unwrap_or_default()
}

fn property(spec: &Spec, param: &Param, with_bounds: bool) -> Value {
    let (mut schema, remark) = form(spec, &param.kind, with_bounds);
    if with_bounds {
        for (keyword, bound) in bounds(&param.kind) {
            schema[keyword] = bound;
        }
    }
    if param.list {
        schema = json!({"type": "array", "items": schema});
    }
    let description = param.description.clone().or_else(|| (!param.names.is_empty()).then(|| param.names.join(", ")));
    // Little is left of such a name in its key.
    let description = description.or_else(|| (!param.name.is_ascii()).then(|| param.name.clone()));
    let description = match (description, remark) {
        (Some(description), Some(remark)) => Some(format!("{description} ({remark})")),
        (description, remark) => description.or(remark),
    };
    if let Some(description) = description {
        schema["description"] = description.into();
    }
    if let Some(default) = param.default.as_ref().and_then(|default| constant(default, &param.kind)) {
        schema["default"] = default;
    }
    schema
}

/// The schema of one value, and what a model has to be told besides.
fn form(spec: &Spec, kind: &ParamKind, with_bounds: bool) -> (Value, Option<String>) {
    let string = |format: &str| json!({"type": "string", "format": format});
    let told = |remark: &str| (json!({"type": "string"}), Some(remark.to_owned()));
    let schema = match kind {
        ParamKind::Number { unit, percent, .. } => {
            let unit = unit.map(|unit| unit.symbol()).or(percent.then_some("percent"));
            return (json!({"type": kind.name()}), unit.map(|unit| format!("in {unit}")));
        }
        ParamKind::Choice(choice) => return choice_form(spec, choice),
        ParamKind::Recurrence => return told("an RFC 5545 rule, such as FREQ=WEEKLY;BYDAY=MO;BYHOUR=9;BYMINUTE=0"),
        ParamKind::Phone => return told("a phone number"),
        ParamKind::Ip => return told("an IPv4 or IPv6 address"),
        ParamKind::Range(end) => {
            let end = property(spec, end, with_bounds);
            let schema =
                json!({"type": "object", "properties": {"min": end, "max": end}, "additionalProperties": false});
            return (schema, Some("leave out an end that is open".to_owned()));
        }
        ParamKind::Text { is_address: true, .. } => return told("a street address"),
        ParamKind::Object(own) => object(spec, &own.fields, with_bounds),
        ParamKind::Boolean => json!({"type": "boolean"}),
        ParamKind::Text { .. } => json!({"type": "string"}),
        ParamKind::Date(_) => string("date"),
        ParamKind::Time(_) => string("time"),
        ParamKind::DateTime(_) => string("date-time"),
        ParamKind::Duration(_) => string("duration"),
        ParamKind::Email => string("email"),
        ParamKind::Url => string("uri"),
        ParamKind::Interval(_) => {
            json!({"type": "object", "properties": {"start": string("date-time"), "end": string("date-time")}})
        }
        ParamKind::Money { currency, .. } => {
            let code = currency.as_ref().map_or("an ISO 4217 code".to_owned(), |code| format!("{code} unless said"));
            let properties = json!({"amount": {"type": "number"}, "currency": {"type": "string", "description": code}});
            json!({"type": "object", "properties": properties, "required": ["amount", "currency"]})
        }
    };
    (schema, None)
}

fn choice_form(spec: &Spec, choice: &Choice) -> (Value, Option<String>) {
    let entries = choice.lexicons.iter().flat_map(|&lexicon| spec.lexicons[lexicon].entries.iter());
    let values: indexmap::IndexSet<_> = entries.map(|entry| entry.value).take(MAX_ENUM_VALUES + 1).collect();
    let count: usize = choice.lexicons.iter().map(|&lexicon| spec.lexicons[lexicon].entries.len()).sum();
    if !choice.open && choice.state_keys.is_empty() && count <= MAX_ENUM_VALUES {
        return (json!({"type": "string", "enum": values}), None);
    }
    let samples: Vec<_> = values.into_iter().take(SAMPLE_VALUES).collect();
    (json!({"type": "string"}), (!samples.is_empty()).then(|| format!("such as {}", samples.join(", "))))
}

fn bounds(kind: &ParamKind) -> Vec<(&'static str, Value)> {
    let keywords = match kind {
        ParamKind::Number { bounds: Bounds { min, max }, .. } => {
            [("minimum", min.map(number)), ("maximum", max.map(number))]
        }
        ParamKind::Text { regex, max_length, .. } => {
            let pattern = regex.as_ref().and_then(|regex| pattern::portable(regex.as_str()));
            [("pattern", pattern.map(Value::from)), ("maxLength", max_length.map(Value::from))]
        }
        _ => return Vec::new(),
    };
    keywords.into_iter().filter_map(|(keyword, bound)| Some((keyword, bound?))).collect()
}

/// A default in JSON. One that is a phrase is left to validation, which fills it in.
fn constant(value: &Constant, kind: &ParamKind) -> Option<Value> {
    match (value, kind) {
        (Constant::Boolean(boolean), _) => Some((*boolean).into()),
        (Constant::Text(text), _) => Some(text.as_str().into()),
        (Constant::Reading(Reading::Number(amount)), ParamKind::Number { .. }) => Some(number(*amount)),
        (Constant::List(items), _) => items.iter().map(|item| constant(item, kind)).collect(),
        _ => None,
    }
}

fn number(amount: Decimal) -> Value {
    amount.normalize().to_string().parse().unwrap_or_default()
}
