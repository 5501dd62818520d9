//! Rasa's training data and domain: an intent is a command, and its entities are the parameters.

use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;
use serde_json::{Value, json};

use super::{add_name, entries, items, keep_loadable, text, warn_of_rest};
use crate::ImportWarning;

/// `[words](entity)`, `[words](entity:value)` or `[words]{"entity": …}`.
static ANNOTATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[([^\[\]]+)\](?:\(([^():]+)(?::([^()]+))?\)|(\{[^{}]*\}))").expect("a fixed pattern")
});

/// The marked words of one example.
struct Entity {
    name: String,
    /// Its name, with its role if it has one.
    param: String,
    words: String,
    value: Option<String>,
}

pub(super) fn spec(all: &Value, warnings: &mut Vec<ImportWarning>) -> Value {
    warn_of_rest("file", all, &["version", "nlu", "intents", "entities", "slots"], warnings);
    let mut intents: IndexMap<String, Vec<(String, Vec<Entity>)>> = IndexMap::new();
    for (name, line) in lines(all, "intent") {
        match example(&line) {
            Ok(example) => intents.entry(name).or_default().push(example),
            Err(reason) => warnings.push(ImportWarning::new(&name, None, format!("left out, as {reason}: {line}"))),
        }
    }
    let marked: Vec<_> = intents.values().flatten().flat_map(|(_, entities)| entities).collect();
    let mut tree = json!({"version": 1, "commands": {}});
    let mut kinds: IndexMap<&str, Value> = IndexMap::new();
    for entity in &marked {
        kinds.entry(&entity.name).or_insert_with(|| kind(all, &entity.name, &marked, &mut tree));
    }
    for sort in ["lookup", "regex"] {
        let unused = items(&all["nlu"]).filter_map(|item| item[sort].as_str()).filter(|name| !kinds.contains_key(name));
        warnings.extend(
            unused
                .map(|name| ImportWarning::new(sort, Some(name), "left out: no example marks an entity of this name")),
        );
    }
    for (name, examples) in &intents {
        let mut command = json!({"examples": examples.iter().map(|(text, _)| text).collect::<Vec<_>>()});
        let params: IndexMap<_, _> =
            examples.iter().flat_map(|(_, own)| own).map(|own| (&own.param, &*own.name)).collect();
        for (param, entity) in params {
            let counts = || examples.iter().map(|(_, own)| own.iter().filter(|own| own.param == *param).count());
            let mut keys = kinds[entity].clone();
            for (key, is_set) in
                [("list", counts().any(|count| count > 1)), ("optional", counts().any(|count| count == 0))]
            {
                if is_set {
                    keys[key] = true.into();
                }
            }
            command["params"][param] = keys;
        }
        tree["commands"][name] = command;
    }
    keep_loadable(&mut tree, "examples", warnings);
    tree
}

/// The name and each example of the items of one sort: a block of dash-led lines, or a list of `text`.
fn lines(all: &Value, sort: &str) -> Vec<(String, String)> {
    let of = |item: &Value| {
        let block =
            item["examples"].as_str().into_iter().flat_map(str::lines).filter_map(|line| line.trim().strip_prefix('-'));
        let listed = items(&item["examples"]).filter_map(|own| own.get("text").unwrap_or(own).as_str());
        let lines = block.chain(listed).map(str::trim).filter(|line| !line.is_empty());
        lines.map(|line| (text(&item[sort]), line.to_owned())).collect::<Vec<_>>()
    };
    items(&all["nlu"]).filter(|item| !item[sort].is_null()).flat_map(of).collect()
}

fn example(line: &str) -> Result<(String, Vec<Entity>), &'static str> {
    if line.contains("][{") {
        return Err("it marks the same words as several entities");
    }
    let plain = |words: &str| words.replace('[', r"\[").replace(']', r"\]");
    let (mut marked, mut entities, mut from) = (String::new(), Vec::new(), 0);
    for groups in ANNOTATION.captures_iter(line) {
        let group = |at| groups.get(at).map(|own| own.as_str());
        let keys: Value = match group(4) {
            Some(json) => serde_json::from_str(json).map_err(|_| "an annotation is not JSON")?,
            None => json!({"entity": group(2), "value": group(3)}),
        };
        if !keys["group"].is_null() {
            return Err("it has groups of entities");
        }
        let name = keys["entity"].as_str().ok_or("an annotation has no entity")?.to_owned();
        let param = keys["role"].as_str().map_or(name.clone(), |role| format!("{name}_{role}"));
        let whole = groups.get(0).map_or(0..0, |own| own.range());
        marked += &format!("{}[{}]({param})", plain(&line[from..whole.start]), &groups[1]);
        from = whole.end;
        let value = Some(&keys["value"]).filter(|value| !value.is_null()).map(text);
        entities.push(Entity { name, param, words: groups[1].trim().to_owned(), value });
    }
    Ok((marked + &plain(&line[from..]), entities))
}

/// The type of an entity, by the slot that it fills and the tables for it. A choice adds its lexicon to `tree`.
fn kind(all: &Value, entity: &str, marked: &[&Entity], tree: &mut Value) -> Value {
    let fills = |(name, slot): &(&String, &Value)| {
        *name == entity || items(&slot["mappings"]).any(|own| own["entity"] == entity)
    };
    let slot = entries(&all["slots"]).find(fills).map_or(&Value::Null, |(_, slot)| slot);
    if slot["type"] == "float" {
        let bounds = [("min", "min_value"), ("max", "max_value")].into_iter();
        let bounds = bounds.filter_map(|(key, theirs)| Some((key, slot.get(theirs)?.clone())));
        return [("type", json!("number"))].into_iter().chain(bounds).collect();
    }
    if slot["type"] == "bool" {
        return json!({"type": "boolean"});
    }
    let own = |sort| lines(all, sort).into_iter().filter(|(name, _)| name == entity).map(|(_, line)| line);
    let (marked, synonyms): (Vec<_>, _) =
        (marked.iter().filter(|own| own.name == entity).collect(), lines(all, "synonym"));
    let listed: Vec<_> = items(&slot["values"]).map(text).chain(own("lookup")).collect();
    let synonym_of = |words: &str| {
        synonyms.iter().find(|(_, name)| name.eq_ignore_ascii_case(words)).map(|(value, _)| value.clone())
    };
    let has_synonyms = |own: &&&Entity| {
        own.value.is_some() || synonym_of(&own.words).is_some() || synonyms.iter().any(|(value, _)| *value == own.words)
    };
    if listed.is_empty() && !marked.iter().any(has_synonyms) {
        let patterns: Vec<_> = own("regex").filter(|pattern| Regex::new(pattern).is_ok()).collect();
        let regex = format!("^(?:{})$", patterns.join("|"));
        // To Rasa a pattern is only a hint, so it binds only if the examples keep to it.
        let binds = !patterns.is_empty()
            && Regex::new(&regex).is_ok_and(|regex| marked.iter().all(|own| regex.is_match(&own.words)));
        return if binds { json!({"type": "text", "regex": regex}) } else { json!({"type": "text"}) };
    }
    let lexicon = &mut tree["lexicons"][entity];
    let mut spellings: IndexMap<String, String> = IndexMap::new();
    let said = marked.iter().map(|own| (own.value.clone(), &own.words));
    for (value, words) in listed.iter().map(|words| (None, words)).chain(said) {
        let value = value.or_else(|| synonym_of(words)).unwrap_or_else(|| words.clone());
        add_name(lexicon, spellings.entry(value.to_lowercase()).or_insert(value), words);
    }
    for (value, name) in &synonyms {
        spellings.get(&value.to_lowercase()).into_iter().for_each(|value| add_name(lexicon, value, name));
    }
    json!({"type": "choice", "lexicon": entity})
}
