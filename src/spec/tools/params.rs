//! The properties of a JSON Schema as parameters and checks.
//!
//! Each keyword is taken out of the schema as it is expressed. Whatever is left gets a warning.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value, json};

use super::definition::{Tool, text};
use super::reference::{Plain, Resolver};
use super::{ImportWarning, yaml};
use crate::spec::Spec;
use crate::spec::flaw::quoted;

type Keys = Map<String, Value>;

/// Keywords that put no rule on a value.
const REMARKS: [&str; 12] = [
    "$comment",
    "$id",
    "$schema",
    "deprecated",
    "description",
    "example",
    "examples",
    "name",
    "propertyOrdering",
    "readOnly",
    "title",
    "writeOnly",
];
const FORMATS: [(&str, &str); 12] = [
    ("date", "date"),
    ("time", "time"),
    ("date-time", "datetime"),
    ("duration", "duration"),
    ("email", "email"),
    ("idn-email", "email"),
    ("uri", "url"),
    ("url", "url"),
    ("ipv4", "ip"),
    ("ipv6", "ip"),
    ("ipvanyaddress", "ip"),
    ("phone", "phone"),
];
/// The options that the loader may refuse, in the order in which they are tried.
const FALLIBLE_OPTIONS: [&str; 5] = ["regex", "max_length", "min", "max", "default"];
/// zod gives every integer the bounds of JavaScript's.
const SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
/// How deep objects nest. It also ends a model that holds itself.
const MAX_LEVELS: usize = 6;

/// The `params` and the `checks` of a tool.
pub(super) fn of(tool: &Tool, warnings: &mut Vec<ImportWarning>) -> (Keys, Vec<String>) {
    let resolver = Resolver::new(tool.schema);
    let mut reader =
        Reader { tool: &tool.name, resolver, path: Vec::new(), params: Keys::new(), checks: Vec::new(), warnings };
    match reader.resolver.plain(tool.schema) {
        Ok(schema) => reader.properties(schema.keywords),
        Err(reason) => reader.warn(format!("its parameters are left out: {reason}")),
    }
    (reader.params, reader.checks)
}

struct Reader<'a> {
    tool: &'a str,
    resolver: Resolver<'a>,
    /// The names of the properties that lead to the one at hand.
    path: Vec<String>,
    params: Keys,
    checks: Vec<String>,
    warnings: &'a mut Vec<ImportWarning>,
}

/// A parameter being put together.
#[derive(Default)]
struct Draft {
    keys: Keys,
    /// Checks, each without the parameter's name: `> 0`.
    conditions: Vec<String>,
}

impl Draft {
    fn of_type(name: &str) -> Self {
        let mut draft = Self::default();
        draft.set("type", name);
        draft
    }

    fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.keys.insert(key.to_owned(), value.into());
    }

    fn set_some(&mut self, key: &str, value: Option<impl Into<Value>>) {
        self.keys.extend(value.map(|value| (key.to_owned(), value.into())));
    }
}

impl Reader<'_> {
    fn warn(&mut self, message: impl Into<String>) {
        let field = self.path.join(".");
        self.warnings.push(ImportWarning::new(self.tool, (!self.path.is_empty()).then_some(&field), message));
    }

    fn warn_of_rest(&mut self, schema: &Keys) {
        for (key, value) in schema {
            if !REMARKS.contains(&key.as_str())
                && !key.starts_with("x-")
                && !matches!(value, Value::Null | Value::Bool(false))
            {
                self.warn(format!("{} is not checked", quoted(key)));
            }
        }
    }

    fn properties(&mut self, mut schema: Keys) {
        let required = schema.shift_remove("required").unwrap_or_default();
        let required: rustc_hash::FxHashSet<_> =
            required.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let properties = schema.shift_remove("properties").unwrap_or_default();
        let alternatives = schema.get("anyOf").filter(|_| self.path.is_empty()).and_then(alternatives);
        schema.retain(|key, value| match key.as_str() {
            "type" => false,
            "additionalProperties" => !value.is_boolean(),
            "anyOf" => alternatives.is_none(),
            _ => true,
        });
        self.warn_of_rest(&schema);
        for (name, property) in properties.as_object().into_iter().flatten() {
            self.path.push(name.clone());
            self.property(property, required.contains(name.as_str()));
            self.path.pop();
        }
        if let Some(names) = alternatives {
            self.require_any(&names);
        }
    }

    fn object(&mut self, schema: Keys) -> Result<Draft, String> {
        let has_properties = schema.get("properties").and_then(Value::as_object).is_some_and(|all| !all.is_empty());
        if !has_properties || self.path.len() >= MAX_LEVELS {
            return Err("no type holds an object with free keys, or one nested this deep".to_owned());
        }
        let outer = std::mem::take(&mut self.params);
        self.properties(schema);
        let fields = std::mem::replace(&mut self.params, outer);
        if fields.is_empty() {
            return Err("none of its properties can be held".to_owned());
        }
        let mut draft = Draft::of_type("object");
        draft.set("params", fields);
        Ok(draft)
    }

    fn require_any(&mut self, names: &[String]) {
        let params = names.iter().filter_map(|name| Some((name.clone(), self.params.get(name)?.clone()))).collect();
        let check = format!("any({})", names.join(", "));
        match refusal_of(params, std::slice::from_ref(&check)) {
            Some(reason) => self.warn(format!("`anyOf` is not checked: {reason}")),
            None => self.checks.push(check),
        }
    }

    fn property(&mut self, schema: &Value, is_required: bool) {
        let mut schema = match self.resolver.plain(schema) {
            Ok(schema) => schema,
            Err(reason) => return self.inexpressible(&reason, Draft::of_type("text"), is_required),
        };
        let is_required = is_required && !schema.is_nullable;
        let description = schema.keywords.get("description").and_then(text);
        let default = schema.keywords.shift_remove("default").filter(|default| !default.is_null() && default != "");
        let title = schema.keywords.get("title").and_then(text).filter(|title| !title.is_ascii());
        let is_list = schema.sort() == "array";
        let draft = if is_list { self.list(schema.keywords) } else { self.scalar(schema) };
        match draft {
            Ok(mut draft) => {
                draft.set_some("optional", (!is_required && default.is_none()).then_some(true));
                draft.set_some("default", default);
                draft.set_some("names", title.map(|title| vec![title]));
                draft.set_some("description", description);
                self.add(draft, is_required);
            }
            Err(reason) => {
                let mut text = Draft::of_type("text");
                text.set_some("list", is_list.then_some(true));
                text.set_some("description", description);
                self.inexpressible(&reason, text, is_required);
            }
        }
    }

    /// A call without a required argument would look complete, so one is kept as text.
    fn inexpressible(&mut self, reason: &str, text: Draft, is_required: bool) {
        if !is_required {
            return self.warn(format!("left out: {reason}"));
        }
        self.warn(format!("taken as text: {reason}"));
        self.add(text, true);
    }

    fn list(&mut self, mut schema: Keys) -> Result<Draft, String> {
        let items = schema.shift_remove("items").filter(Value::is_object).ok_or("its items are not of one type")?;
        let items = self.resolver.plain(&items)?;
        if items.sort() == "array" {
            return Err("no type holds a list of arrays".to_owned());
        }
        let mut draft = self.scalar(items)?;
        draft.set("list", true);
        schema.retain(|key, value| {
            key != "type" && !(key == "minItems" && value.as_u64().is_some_and(|least| least <= 1))
        });
        self.warn_of_rest(&schema);
        Ok(draft)
    }

    fn scalar(&mut self, schema: Plain) -> Result<Draft, String> {
        let (sort, is_any_scalar) = (schema.sort().to_owned(), schema.is_any_scalar());
        let mut schema = schema.keywords;
        let draft = match (schema.shift_remove("enum"), sort.as_str()) {
            (Some(Value::Array(values)), _) => self.choice(values)?,
            (_, "string") => self.string(&mut schema),
            (_, "number" | "integer") => number(&sort, &mut schema),
            (_, "boolean") => Draft::of_type("boolean"),
            _ if sort == "object" || schema.contains_key("properties") => return self.object(schema),
            _ if is_any_scalar => {
                self.warn("taken as text: it is not of one type");
                Draft::of_type("text")
            }
            _ => return Err("it is not of one type".to_owned()),
        };
        schema.shift_remove("type");
        self.warn_of_rest(&schema);
        Ok(draft)
    }

    fn choice(&mut self, mut values: Vec<Value>) -> Result<Draft, String> {
        let count = values.len();
        values.retain(|value| value.as_str().is_none_or(|value| !value.is_empty() && value == value.trim()));
        if values.len() < count {
            self.warn("values that are empty or padded are left out");
        }
        let all = |test: fn(&Value) -> bool| !values.is_empty() && values.iter().all(test);
        if all(Value::is_string) {
            let mut draft = Draft::of_type("choice");
            draft.set("values", values);
            return Ok(draft);
        }
        let sorts =
            [("boolean", all(Value::is_boolean)), ("integer", all(Value::is_i64)), ("number", all(Value::is_number))];
        let (sort, _) = sorts.into_iter().find(|&(_, holds)| holds).ok_or("its values are not of one type")?;
        let values: Vec<_> = values.iter().map(Value::to_string).collect();
        Ok(Draft { conditions: vec![format!("in [{}]", values.join(", "))], ..Draft::of_type(sort) })
    }

    fn string(&mut self, schema: &mut Keys) -> Draft {
        let least = schema.get("minLength").and_then(Value::as_u64);
        if least.is_some_and(|least| least <= 1) {
            schema.shift_remove("minLength");
        }
        if let Some((format, sort)) =
            FORMATS.iter().find(|(format, _)| schema.get("format").is_some_and(|own| own == format))
        {
            schema.shift_remove("format");
            if matches!(*format, "ipv4" | "ipv6") {
                self.warn("type `ip` takes both IPv4 and IPv6");
            }
            return Draft::of_type(sort);
        }
        if !schema.contains_key("format")
            && self.path.last().is_some_and(|name| is_named_as_date(name))
            && schema.get("description").and_then(Value::as_str).is_some_and(asks_only_for_date)
        {
            self.warn("taken as a date, since it is named as one and its description asks for YYYY-MM-DD alone");
            return Draft::of_type("date");
        }
        let mut draft = Draft::of_type("text");
        let regex = schema.shift_remove("pattern");
        draft.set_some(
            "regex",
            regex.or_else(|| Some(format!("(?s)^.{{{},}}$", schema.shift_remove("minLength")?).into())),
        );
        draft.set_some("max_length", schema.shift_remove("maxLength"));
        draft
    }

    /// Adds the parameter, with as many of its options and checks as the loader takes.
    fn add(&mut self, mut draft: Draft, is_required: bool) {
        let name = self.path.last().and_then(|name| text(&name.as_str().into())).unwrap_or_default();
        if self.params.contains_key(&name) {
            return self.warn(format!("left out: {} is the name of another parameter", quoted(&name)));
        }
        if self.path.len() > 1 {
            for condition in std::mem::take(&mut draft.conditions) {
                self.warn(format!("{} is not checked: a field takes no check", quoted(&condition)));
            }
        }
        let mut checks: Vec<_> = draft.conditions.iter().map(|condition| format!("{name} {condition}")).collect();
        if refusal(&name, &draft.keys, &checks).is_some() {
            let mut kept = draft.keys.clone();
            kept.retain(|key, _| !FALLIBLE_OPTIONS.contains(&key.as_str()));
            if let Some(reason) = refusal(&name, &kept, &[]) {
                return self.warn(format!("left out: {reason}"));
            }
            for option in FALLIBLE_OPTIONS {
                let Some(value) = draft.keys.get(option) else { continue };
                kept.insert(option.to_owned(), value.clone());
                if let Some(reason) = refusal(&name, &kept, &[]) {
                    self.warn(format!("its `{option}` is left out: {reason}"));
                    kept.shift_remove(option);
                    draft.keys.shift_remove(option);
                    draft.set_some("optional", (option == "default" && !is_required).then_some(true));
                }
            }
            if let Some(reason) = refusal(&name, &kept, &checks) {
                self.warn(format!("{} is not checked: {reason}", quoted(&std::mem::take(&mut checks).join(", "))));
            }
        }
        self.checks.extend(checks);
        self.params.insert(name, Value::Object(draft.keys));
    }
}

fn number(sort: &str, schema: &mut Keys) -> Draft {
    let mut draft = Draft::of_type(sort);
    for (inclusive, exclusive, key, comparison, step) in
        [("minimum", "exclusiveMinimum", "min", ">", 1), ("maximum", "exclusiveMaximum", "max", "<", -1)]
    {
        let (bound, strict) = match (schema.shift_remove(inclusive), schema.shift_remove(exclusive)) {
            // Before draft 6 it was a flag on the other keyword.
            (bound, Some(Value::Bool(true))) => (None, bound),
            (bound, strict) => (bound, strict.filter(Value::is_number)),
        };
        let bound = bound.filter(|bound| !bound.is_null() && bound.as_f64().map(f64::abs) != Some(SAFE_INTEGER));
        let next = strict.as_ref().and_then(|strict| strict.as_i64()?.checked_add(step));
        match next.filter(|_| sort == "integer" && bound.is_none()) {
            Some(next) => draft.set(key, next),
            None => {
                draft.set_some(key, bound);
                draft.conditions.extend(strict.map(|strict| format!("{comparison} {strict}")));
            }
        }
    }
    // OpenAPI's `int64` and `double` tell how a number is stored.
    schema.shift_remove("format");
    draft
}

/// The properties of an `anyOf` whose branches each only require one.
fn alternatives(branches: &Value) -> Option<Vec<String>> {
    let required = |branch: &Value| match branch
        .as_object()
        .filter(|keys| keys.len() == 1)?
        .get("required")?
        .as_array()?
        .as_slice()
    {
        [Value::String(name)] => Some(name.clone()),
        _ => None,
    };
    branches.as_array()?.iter().map(required).collect()
}

/// `start_date` and `dueDate`, but not `date_format` or `update`.
fn is_named_as_date(name: &str) -> bool {
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:(?:^|[_. -])(?i:date|day|deadline|birthday)|[a-z](?:Date|Day)|날짜|일자)(?:$|_?(?i:from|to|of)(?:$|[_A-Z]))")
            .expect("a fixed pattern")
    });
    NAMED.is_match(name)
}

/// Not for a range, a time of day, or another form besides.
fn asks_only_for_date(description: &str) -> bool {
    let description = description.to_ascii_lowercase();
    let Some((before, after)) = description.split_once("yyyy-mm-dd") else { return false };
    let is_joined =
        before.ends_with(['<', '>', '=']) || after.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/');
    let has_other_form = ["yyyy", "hh", " or ", "또는", "혹은"].iter().any(|sign| after.contains(sign));
    let offers_word = ["' or ", "\" or ", "` or "].iter().any(|sign| before.contains(sign)) || before.ends_with(" or ");
    !is_joined && !has_other_form && !offers_word
}

/// Why the loader would not take this parameter with these checks.
fn refusal(name: &str, keys: &Keys, checks: &[String]) -> Option<String> {
    refusal_of(Keys::from_iter([(name.to_owned(), json!(keys))]), checks)
}

fn refusal_of(params: Keys, checks: &[String]) -> Option<String> {
    let command = json!({"description": "trial", "params": params, "checks": checks});
    let mut spec = yaml::HEADER.to_owned();
    yaml::write_command(&mut spec, "trial", command.as_object()?, &[]);
    spec.parse::<Spec>().err().map(|error| error.faults()[0].message().to_owned())
}
