//! The JSON Schema of a spec, for editors. Its keys come from the tables that the loader checks against.

use serde_json::{Map, Value, json};

use super::check::CHECK_KEYS;
use super::command::COMMAND_KEYS;
use super::conversation::GROUP_KEYS;
use super::kind::TYPES;
use super::lexicon::TABLE_KEYS;
use super::param::PARAM_KEYS;
use super::{CHANNEL_KEYS, SPEC_KEYS};
use crate::spec::Spec;
use crate::value::Unit;

impl Spec {
    /// A JSON Schema (draft 7) of the spec file, with which an editor completes keys and marks unknown ones.
    pub fn json_schema() -> Value {
        let mut schema = json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": "malgwi spec"});
        extend(&mut schema, object(&SPEC_KEYS, &["version", "commands"], spec_key));
        schema["definitions"] = json!({
            "text": {"type": ["string", "number", "boolean"]},
            "texts": one_or_list(defined("text")),
            "wording": {"anyOf": [defined("text"), map_of(defined("text"))]},
            "values": {"anyOf": [
                {"type": "array", "items": {"anyOf": [defined("text"), map_of(defined("texts"))]}},
                map_of(defined("texts")),
            ]},
            "table": object(&TABLE_KEYS, &["file"], table_key),
            "command": object(&COMMAND_KEYS, &[], command_key),
            "param": param(),
            "check": {"anyOf": [{"type": "string"}, object(&CHECK_KEYS, &["that"], check_key)]},
            "channel": object(&CHANNEL_KEYS, &[], channel_key),
        });
        schema
    }
}

/// The form of a key's value, and what it is for.
type Described = Option<(Value, &'static str)>;

fn object(keys: &[&str], required: &[&str], describe: fn(&str) -> Described) -> Value {
    let property = |&key: &&str| {
        let (form, description) = describe(key)?;
        // In draft 7 a `$ref` hides the keywords beside it.
        let mut property = if form.get("$ref").is_some() { json!({"allOf": [form]}) } else { form };
        property["description"] = description.into();
        Some((key.to_owned(), property))
    };
    let properties: Map<_, _> = keys.iter().filter_map(property).collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn param() -> Value {
    let keys_with = |options: &[&'static str]| [&PARAM_KEYS, options].concat();
    let options: Vec<_> = TYPES.iter().flat_map(|(_, options)| *options).copied().collect();
    let mut param = object(&keys_with(&options), &["type"], param_key);
    let own_keys = |(name, options): (&str, &[&'static str])| json!({"if": {"properties": {"type": {"const": name}}}, "then": {"propertyNames": {"enum": keys_with(options)}}});
    param["allOf"] = TYPES.into_iter().map(own_keys).collect();
    param
}

fn spec_key(key: &str) -> Described {
    Some(match key {
        "version" => (json!({"const": 1}), "The version of the spec format."),
        "commands" => (map_of(defined("command")), "What users can ask for, by name."),
        "locale" => (typed("string"), "How numbers and dates are written, as a BCP 47 tag: ko-KR."),
        "timezone" => (typed("string"), "An IANA time zone: Asia/Seoul."),
        "confidence" => (json!({"type": "number", "minimum": 0, "maximum": 1}), "Below this, a call is unresolved."),
        "trust_llm" => (typed("boolean"), "Whether a call that rests on an LLM's answer runs without a yes."),
        "day_parts" => (map_of(typed("string")), "Other hours for parts of the day: {evening: \"17:00-21:00\"}."),
        "state" => (typed("object"), "Each key that the spec reads, with its value for a request that has none."),
        "lexicons" => {
            let forms = [typed("string"), defined("table"), defined("values")];
            (map_of(json!({"anyOf": forms})), "Values and their names, a CSV file, or columns of one.")
        }
        "encoding" => (typed("string"), "The encoding of lexicon files that are not UTF-8: cp949."),
        "synonyms" => (json!({"type": "array", "items": defined("texts")}), "Groups of interchangeable words."),
        "rules" => (map_of(typed("string")), "Named pieces of pattern, used as <name>."),
        "ignore" => (defined("texts"), "Examples of what is no request."),
        "channels" => (map_of(defined("channel")), "The commands on offer in each channel."),
        "$schema" => (typed("string"), "The path of this schema, for an editor."),
        _ => return None,
    })
}

fn table_key(key: &str) -> Described {
    Some(match key {
        "file" => (typed("string"), "The path of a CSV file, from the spec's folder."),
        "value" => (defined("text"), "The heading of the column that a call gets."),
        "names" => (defined("texts"), "The headings of the columns with its other names."),
        "split" => (json!({"type": "string", "minLength": 1}), "What divides a cell into several names."),
        "separator" => (json!({"enum": [",", ";", "\t", "|"]}), "What divides the cells, where that is in doubt."),
        "headings" => (typed("boolean"), "False: the first row is a value, however much it looks like headings."),
        _ => return None,
    })
}

fn command_key(key: &str) -> Described {
    Some(match key {
        "confidence" => (json!({"type": "number", "minimum": 0, "maximum": 1}), "As the spec's, for this command."),
        "description" => (defined("text"), "What the command does."),
        "patterns" => {
            (defined("texts"), "(a|b) one of, [a] optional, (a;b) any order, {param}, {param=value}, <rule>.")
        }
        "examples" => (defined("texts"), "Sentences as users type them. [text](param) marks a value."),
        "params" => (map_of(defined("param")), "The parameters, by name."),
        "checks" => (one_or_list(defined("check")), "Conditions that a call has to meet."),
        "confirm" => {
            (defined("wording"), "True if the call waits for the user's yes, or the question, which may hold {param}.")
        }
        "title" => (defined("wording"), "What replies call the command."),
        "undo" => (typed("string"), "The command that takes it back."),
        "schedulable" => (typed("boolean"), "Whether a time that no parameter takes becomes the call's `at`."),
        "roles" => (defined("texts"), "The request needs one of these."),
        "free_text" => (typed("boolean"), "Whether unread words and spare values are the call's content."),
        "llm" => (typed("boolean"), "False: only rules may choose or fill this command."),
        "trust_llm" => return spec_key(key),
        "reply" => (defined("wording"), "The reply to a call that is ok. It may hold {param}."),
        _ => return None,
    })
}

fn param_key(key: &str) -> Described {
    let bound = || json!({"type": ["number", "string"]});
    Some(match key {
        "type" => (json!({"enum": TYPES.map(|(name, _)| name)}), "The type of the value."),
        "optional" => (typed("boolean"), "Whether the call is complete without it."),
        "default" => (defined("texts"), "Its value when none is said."),
        "list" => (typed("boolean"), "Whether it takes several values, in the order said."),
        "names" => (defined("texts"), "What users call it."),
        "description" => (defined("text"), "What it is for."),
        "ask" => (defined("wording"), "The question when it is missing."),
        "min" => (bound(), "The least value: a number, or a phrase such as now or 30 minutes."),
        "max" => (bound(), "The greatest value: a number, or a phrase such as in 30 days or 4 hours."),
        "unit" => {
            let units: Vec<_> = Unit::all().map(Unit::symbol).chain(["%"]).collect();
            (json!({"enum": units}), "Other units of its dimension are converted to this one.")
        }
        "lexicon" => (defined("texts"), "Names of lexicons, or state.KEY."),
        "values" => (defined("values"), "A list of values, or a map from each to its other names."),
        "current" => (typed("string"), "Where the state holds its present value: state.volume, state.level[room]."),
        "step" => (bound(), "What \"a bit\" adds or takes away."),
        "all" => (typed("boolean"), "Whether \"all\" and \"all but\" give a call for each value."),
        "groups" => (map_of(object(&GROUP_KEYS, &["values"], group_key)), "Names for several values."),
        "fuzzy" => (typed("boolean"), "False: typos are not mended."),
        "open" => (typed("boolean"), "Whether an LLM may name a new value."),
        "share" => (typed("boolean"), "Whether an LLM may see the values that come from the state."),
        "regex" => (typed("string"), "What a text, or a new value of an open choice, has to match."),
        "max_length" => (json!({"type": "integer", "minimum": 1}), "The most characters."),
        "prefer" => (json!({"enum": ["future", "past"]}), "Which Friday \"Friday\" is."),
        "ask_meridiem" => (typed("boolean"), "Whether to ask about an hour with no am or pm."),
        "default_time" => (typed("string"), "The time of a day named alone: \"09:00\"."),
        "params" => (map_of(defined("param")), "The fields of the object, by name."),
        "of" => (json!({"enum": ["number", "integer", "money"]}), "The type of the two ends."),
        "shorthands" => (map_of(map_of(defined("texts"))), "Words that each stand for the values of several fields."),
        "currency" => (typed("string"), "An ISO 4217 code: assumed when none is said, and the only one accepted."),
        _ => return None,
    })
}

fn group_key(key: &str) -> Described {
    Some(match key {
        "names" => (defined("texts"), "What users call the group, besides its own name."),
        "values" => (defined("texts"), "The values that it stands for."),
        _ => return None,
    })
}

fn check_key(key: &str) -> Described {
    Some(match key {
        "that" => (typed("string"), "One comparison, such as amount <= state.balance; or any(phone, email)."),
        "else" => (defined("wording"), "What the user is told when it fails."),
        _ => return None,
    })
}

fn channel_key(key: &str) -> Described {
    Some(match key {
        "commands" => (defined("texts"), "The commands on offer."),
        "default" => (typed("string"), "The command for a request that fits none of them."),
        _ => return None,
    })
}

fn typed(name: &str) -> Value {
    json!({"type": name})
}

fn defined(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

fn map_of(value: Value) -> Value {
    json!({"type": "object", "additionalProperties": value})
}

fn one_or_list(item: Value) -> Value {
    json!({"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]})
}

fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(schema), Value::Object(more)) = (schema, more) {
        schema.extend(more);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_described() {
        let options = TYPES.iter().flat_map(|(_, options)| *options);
        let undescribed: Vec<_> = (SPEC_KEYS.iter().filter(|key| spec_key(key).is_none()))
            .chain(COMMAND_KEYS.iter().filter(|key| command_key(key).is_none()))
            .chain(PARAM_KEYS.iter().chain(options).filter(|key| param_key(key).is_none()))
            .chain(TABLE_KEYS.iter().filter(|key| table_key(key).is_none()))
            .chain(GROUP_KEYS.iter().filter(|key| group_key(key).is_none()))
            .chain(CHECK_KEYS.iter().filter(|key| check_key(key).is_none()))
            .chain(CHANNEL_KEYS.iter().filter(|key| channel_key(key).is_none()))
            .collect();
        assert!(undescribed.is_empty(), "{undescribed:?}");
    }
}
