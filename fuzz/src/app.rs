//! The specs that messages are parsed with.

use std::sync::{LazyLock, OnceLock};

use malgwi::Parser;
use regex::Regex;
use serde_json::Value;

const SPECS: [(&str, &str); 5] = [
    ("every_type", include_str!("../every_type.yaml")),
    ("assistant", include_str!("../../examples/assistant/spec.yaml")),
    ("booking", include_str!("../../examples/booking/spec.yaml")),
    ("camera", include_str!("../../examples/camera/spec.yaml")),
    ("infra", include_str!("../../examples/infra/spec.yaml")),
];

static APPS: [OnceLock<App>; SPECS.len()] = [const { OnceLock::new() }; SPECS.len()];

pub struct App {
    pub parser: Parser,
    /// The spec as plain data, read without malgwi.
    pub spec: Value,
    /// What its users might say.
    pub sentences: Vec<String>,
}

/// A name that is not known stands for the first.
pub fn named(name: &Value) -> &'static App {
    let index = SPECS.iter().position(|(own, _)| name == own).unwrap_or(0);
    APPS[index].get_or_init(|| {
        let source = SPECS[index].1;
        let spec = plain_data(source).expect("the spec is YAML");
        App { parser: source.parse().expect("the spec loads"), sentences: sentences(&spec), spec }
    })
}

pub fn plain_data(yaml: &str) -> Option<Value> {
    serde_saphyr::from_str_with_options(yaml, serde_saphyr::options! { strict_booleans: true }).ok()
}

/// The examples of a spec without their marks, and its patterns without their brackets.
pub fn sentences(spec: &Value) -> Vec<String> {
    static SYNTAX: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\]\([^)]*\)|[{<][^}>]*[}>]|[\[\]()]").unwrap());
    let commands = spec["commands"].as_object().into_iter().flat_map(|commands| commands.values());
    let lists = commands.flat_map(|command| [&command["examples"], &command["patterns"]]);
    let sources = lists.filter_map(Value::as_array).flatten().filter_map(Value::as_str);
    sources.map(|source| SYNTAX.replace_all(source, "").replace('|', " ")).collect()
}
