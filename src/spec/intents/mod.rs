//! Specs from the intent definitions of Rasa and of Home Assistant's hassil.

mod hassil;
mod rasa;
mod template;

use serde_json::{Value, json};

use super::{ImportError, ImportWarning, Imported, Spec, outline};
use crate::Limits;

/// Writes a spec for YAML files of Rasa (`nlu.yml` with `domain.yml`) or of hassil, in any order.
///
/// ```
/// let nlu = "nlu:\n- intent: weather\n  examples: |\n    - is it raining in [Busan](city)";
/// assert!(malgwi::import_intents(&[nlu])?.spec.contains("city: {type: text}"));
/// # Ok::<(), malgwi::ImportError>(())
/// ```
///
/// # Errors
///
/// When a file is not YAML, none holds an intent with sentences, or they are past the default [`Limits`].
pub fn import_intents(files: &[&str]) -> Result<Imported, ImportError> {
    let limit = Limits::default().spec_bytes;
    if files.iter().map(|file| file.len()).sum::<usize>() > limit {
        return Err(ImportError::TooLarge { limit });
    }
    let mut all = json!({});
    for (index, file) in files.iter().enumerate() {
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
        let read = serde_saphyr::from_str_with_options::<Value>(file.trim_start_matches('\u{FEFF}'), options);
        let tree = read.map_err(|error| ImportError::NotYaml { file: index, reason: error.to_string() })?;
        merge(&mut all, if tree.is_object() { tree } else { json!({}) });
    }
    let mut warnings = Vec::new();
    let (source, tree) = if all["nlu"].is_array() {
        ("Rasa", rasa::spec(&all, &mut warnings))
    } else {
        ("hassil", hassil::spec(&all, &mut warnings))
    };
    if entries(&tree["commands"]).next().is_none() {
        return Err(ImportError::NoIntents);
    }
    let spec = outline::write(&format!("# Imported from {source}.\n"), &tree, &warnings);
    spec.parse::<Spec>().map_err(ImportError::Unloadable)?;
    Ok(Imported { spec, warnings })
}

/// Both tools read a folder of files as one.
fn merge(all: &mut Value, more: Value) {
    match (all, more) {
        (Value::Object(all), Value::Object(more)) => {
            more.into_iter().for_each(|(key, value)| merge(all.entry(key).or_insert(Value::Null), value));
        }
        (Value::Array(all), Value::Array(more)) => all.extend(more),
        (all, more) => *all = more,
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn entries(map: &Value) -> impl Iterator<Item = (&String, &Value)> {
    map.as_object().into_iter().flatten()
}

/// A scalar as it was written.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Adds a value to a lexicon, with a name for it.
fn add_name(lexicon: &mut Value, value: &str, name: &str) {
    let names = &mut lexicon[value];
    let is_new = !name.eq_ignore_ascii_case(value) && items(names).all(|own| own != name);
    *names = items(names).cloned().chain(is_new.then(|| name.into())).collect();
}

fn warn_of_rest(place: &str, map: &Value, known: &[&str], warnings: &mut Vec<ImportWarning>) {
    for (key, _) in entries(map).filter(|(key, value)| !known.contains(&key.as_str()) && !value.is_null()) {
        warnings.push(ImportWarning::new(place, Some(key), "left out: a spec has nothing like it"));
    }
}

/// Takes out of each command's list at `key` what would keep the spec from loading, and then the commands with nothing.
fn keep_loadable(tree: &mut Value, key: &str, warnings: &mut Vec<ImportWarning>) {
    let loads = |tree: &Value| tree.to_string().parse::<Spec>().is_ok();
    if loads(tree) {
        return;
    }
    let mut kept = json!({});
    for (name, mut command) in tree["commands"].take().as_object().cloned().unwrap_or_default() {
        let mut loads_with = |command: &Value| {
            tree["commands"] = json!({&name: command});
            loads(tree)
        };
        if !loads_with(&command) {
            let all = command[key].take();
            let (sound, faulty): (Vec<_>, _) = items(&all).cloned().partition(|one| {
                command[key] = one.clone();
                loads_with(&command)
            });
            warnings.extend(
                faulty
                    .iter()
                    .map(|one| ImportWarning::new(&name, None, format!("left out, as it does not load: {one}"))),
            );
            command[key] = sound.into();
        }
        if items(&command[key]).next().is_some() {
            kept[name] = command;
        }
    }
    tree["commands"] = kept;
}
