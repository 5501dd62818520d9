//! hassil's intents: each is a command, its sentences are the patterns, and its slots the parameters.

use serde_json::{Value, json};

use super::template::{Scope, Translation};
use super::{entries, items, keep_loadable, merge, text, warn_of_rest};
use crate::ImportWarning;

/// A sentence with one of these is only sometimes a request for its intent.
const CONDITIONS: [&str; 2] = ["requires_context", "excludes_context"];

pub(super) fn spec(all: &Value, warnings: &mut Vec<ImportWarning>) -> Value {
    warn_of_rest("file", all, &["language", "intents", "lists", "expansion_rules"], warnings);
    let mut tree = json!({"version": 1, "commands": {}});
    for (name, intent) in entries(&all["intents"]) {
        let (mut params, mut kept) = (json!({}), Vec::<Translation>::new());
        for block in items(&intent["data"]) {
            warn_of_rest(
                name,
                block,
                &[&["sentences", "slots", "lists", "expansion_rules"][..], &CONDITIONS].concat(),
                warnings,
            );
            for sentence in items(&block["sentences"]).map(text) {
                let translation = match CONDITIONS.iter().find(|key| entries(&block[key]).next().is_some()) {
                    Some(key) => Err(format!("`{key}` cannot be checked")),
                    None => Scope { block, all }.translate(&sentence),
                };
                match translation.and_then(|own| Ok((with_slots(&params, &own)?, own))) {
                    Ok((more, translation)) => {
                        params = more;
                        kept.push(translation);
                    }
                    Err(reason) => {
                        warnings.push(ImportWarning::new(name, None, format!("left out, as {reason}: {sentence}")))
                    }
                }
            }
        }
        if kept.is_empty() {
            continue;
        }
        let mut command = json!({"patterns": kept.iter().map(|own| &own.pattern).collect::<Vec<_>>()});
        for (slot, keys) in entries(&params) {
            command["params"][slot] = keys.clone();
            if !kept.iter().all(|own| own.slots.iter().any(|own| own.name == *slot && own.is_always_said)) {
                command["params"][slot]["optional"] = true.into();
            }
        }
        for (section, shared) in kept.iter().flat_map(|own| entries(&own.shared)) {
            entries(shared).for_each(|(key, value)| tree[section][key] = value.clone());
        }
        tree["commands"][name] = command;
    }
    keep_loadable(&mut tree, "patterns", warnings);
    tree
}

/// The parameters, widened to hold the slots of one more sentence.
fn with_slots(params: &Value, sentence: &Translation) -> Result<Value, String> {
    let mut params = params.clone();
    for slot in &sentence.slots {
        let known = &mut params[&slot.name];
        if !known.is_null() && known["type"] != slot.keys["type"] {
            return Err(format!("the slot `{}` has another type in an earlier sentence", slot.name));
        }
        for (key, value) in entries(&slot.keys) {
            let (own, new) = (known[key].as_f64(), value.as_f64());
            match key.as_str() {
                "min" if own.is_some() && own < new => {}
                "max" if own > new => {}
                _ if value.is_array() => {
                    let more: Value =
                        items(value).filter(|item| items(&known[key]).all(|own| own != *item)).cloned().collect();
                    merge(&mut known[key], more);
                }
                _ => known[key] = value.clone(),
            }
        }
    }
    Ok(params)
}
