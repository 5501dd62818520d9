//! Lays a call's values out as a tool's JSON Schema wants them. A keyword that is not known here fits nothing.

use std::cell::Cell;

use chrono::{DateTime, NaiveDate};
use regex::RegexBuilder;
use serde_json::{Map, Value};

use crate::Call;
use crate::spec::Command;
use crate::traffic::log::items;

/// The schema is the caller's, so references may run in a circle and a pattern may be huge.
const MOST_STEPS: usize = 2_000;
const MOST_DEPTH: usize = 16;
const MOST_REGEX_BYTES: usize = 1 << 20;
const REMARKS: &str =
    "$comment $defs $id $schema default definitions deprecated description example examples nullable title";

/// `None` if the schema wants what the call lacks, or has no place for something that the user said.
pub(super) fn arguments(schema: &Value, command: &Command, call: &Call) -> Option<Map<String, Value>> {
    let walk = Walk { root: schema, command, steps: Cell::new(0) };
    let mut left = call.params().clone();
    let arguments = walk.lay_out(schema, "", &mut left, 0);
    let has_default = |param: &str| command.param(param).is_some_and(|at| command.params[at].default.is_some());
    let is_whole = left.keys().all(|param| call.evidence(param).is_none() && has_default(param));
    (is_whole && (schema.is_null() || walk.fits(schema, &arguments.clone().into(), 0))).then_some(arguments)
}

struct Walk<'s> {
    root: &'s Value,
    command: &'s Command,
    steps: Cell<usize>,
}

impl<'s> Walk<'s> {
    fn may_go_on(&self, depth: usize) -> bool {
        self.steps.set(self.steps.get() + 1);
        depth < MOST_DEPTH && self.steps.get() < MOST_STEPS
    }

    fn referred(&self, reference: &Value) -> Option<&'s Value> {
        self.root.pointer(reference.as_str()?.strip_prefix('#')?)
    }

    /// The schema of an object, through references and unions with `null`.
    fn object(&self, schema: &'s Value, depth: usize) -> Option<&'s Value> {
        if schema.get("properties").is_some() {
            return Some(schema);
        }
        let branches = ["anyOf", "oneOf", "allOf"].into_iter().flat_map(|key| items(&schema[key]));
        let mut inner = self.referred(&schema["$ref"]).into_iter().chain(branches);
        self.may_go_on(depth).then(|| inner.find_map(|own| self.object(own, depth + 1)))?
    }

    /// Takes from `left` what the properties name. A spec may have `address_city` for `address.city`.
    fn lay_out(
        &self,
        schema: &'s Value,
        prefix: &str,
        left: &mut Map<String, Value>,
        depth: usize,
    ) -> Map<String, Value> {
        let mut arguments = Map::new();
        let Some(schema) = self.object(schema, depth).filter(|_| self.may_go_on(depth)) else { return arguments };
        for (key, property) in schema["properties"].as_object().into_iter().flatten() {
            let (name, is_required) = (format!("{prefix}{key}"), items(&schema["required"]).any(|own| own == key));
            let value = match self.command.property(&name) {
                Some(param) => left.shift_remove(&self.command.params[param].name),
                None => {
                    let inner = self.lay_out(property, &format!("{name}_"), left, depth + 1);
                    inner.values().any(|value| !value.is_null()).then_some(inner.into())
                }
            };
            // Strict mode requires every property, and has `null` for one that is not given.
            let unsaid = is_required.then_some(Value::Null);
            arguments.extend(value.or(unsaid).map(|value| (key.clone(), value)));
        }
        arguments
    }

    fn fits(&self, schema: &Value, value: &Value, depth: usize) -> bool {
        let Some(keywords) = schema.as_object() else { return *schema == true };
        self.may_go_on(depth)
            && (value.is_null() && schema["nullable"] == true
                || keywords.iter().all(|(keyword, rule)| self.holds(schema, keyword, rule, value, depth + 1)))
    }

    fn holds(&self, schema: &Value, keyword: &str, rule: &Value, value: &Value, depth: usize) -> bool {
        let fits = |schema: &Value| self.fits(schema, value, depth);
        let mut entries = value.as_object().into_iter().flatten();
        let within = |size: Option<f64>, holds: fn(&f64, &f64) -> bool| {
            size.is_none_or(|size| rule.as_f64().is_some_and(|bound| holds(&size, &bound)))
        };
        let length = value.as_str().map(|text| text.chars().count() as f64);
        let count = value.as_array().map(|items| items.len() as f64);
        match keyword {
            "type" => items(rule).chain([rule]).filter_map(Value::as_str).any(|name| has_type(value, name)),
            "enum" => items(rule).any(|own| own == value),
            "const" => rule == value,
            "$ref" => self.referred(rule).is_some_and(fits),
            "anyOf" => items(rule).any(fits),
            "allOf" => items(rule).all(fits),
            "oneOf" => items(rule).filter(|own| fits(own)).count() == 1,
            "properties" => entries.all(|(key, own)| rule.get(key).is_none_or(|rule| self.fits(rule, own, depth))),
            "additionalProperties" => {
                entries.all(|(key, own)| schema["properties"].get(key).is_some() || self.fits(rule, own, depth))
            }
            "required" => {
                !value.is_object() || items(rule).filter_map(Value::as_str).all(|key| value.get(key).is_some())
            }
            "items" => items(value).all(|item| self.fits(rule, item, depth)),
            "uniqueItems" => *rule == false || items(value).all(|a| items(value).filter(|b| a == *b).count() == 1),
            "minimum" => within(value.as_f64(), f64::ge),
            "maximum" => within(value.as_f64(), f64::le),
            "exclusiveMinimum" => within(value.as_f64(), f64::gt),
            "exclusiveMaximum" => within(value.as_f64(), f64::lt),
            "multipleOf" => within(value.as_f64(), |number, step| number % step == 0.0),
            "minLength" => within(length, f64::ge),
            "maxLength" => within(length, f64::le),
            "minItems" => within(count, f64::ge),
            "maxItems" => within(count, f64::le),
            "pattern" => value.as_str().is_none_or(|text| matches(rule, text)),
            "format" => value.as_str().is_none_or(|text| has_format(text, rule.as_str().unwrap_or_default())),
            _ => REMARKS.split(' ').any(|remark| remark == keyword) || keyword.starts_with("x-"),
        }
    }
}

fn has_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "number" || name == "integer" && !number.is_f64(),
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

fn matches(pattern: &Value, text: &str) -> bool {
    let regex = pattern.as_str().and_then(|own| RegexBuilder::new(own).size_limit(MOST_REGEX_BYTES).build().ok());
    regex.is_some_and(|regex| regex.is_match(text))
}

/// Enough to tell the types of a spec apart. The parser has checked the value against its own.
fn has_format(text: &str, format: &str) -> bool {
    match format {
        "date" => text.parse::<NaiveDate>().is_ok(),
        "date-time" => DateTime::parse_from_rfc3339(text).is_ok(),
        "time" => text.parse::<chrono::NaiveTime>().is_ok(),
        "duration" => text.starts_with('P'),
        "email" | "idn-email" => text.contains('@'),
        "uri" | "url" => text.contains("://"),
        "ipv4" => text.parse::<std::net::Ipv4Addr>().is_ok(),
        "ipv6" => text.parse::<std::net::Ipv6Addr>().is_ok(),
        "ipvanyaddress" => text.parse::<std::net::IpAddr>().is_ok(),
        "phone" => text.starts_with('+'),
        _ => false,
    }
}
