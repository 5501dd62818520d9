//! The imported spec, as mining adds to it.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::spec::outline;
use crate::{ImportError, ImportWarning, Imported, Spec};

const HEADER: &str = "\
# Mined from an LLM's traffic. The examples are users' own words, so read them before you share this file.
# `malgwi audit` measures how far the rules agree with the LLM.
";

#[derive(Debug)]
pub(super) struct Document {
    tree: Value,
    pub warnings: Vec<ImportWarning>,
    /// By command.
    notes: BTreeMap<String, Vec<String>>,
}

impl Document {
    pub fn of(imported: Imported) -> Self {
        Self { tree: outline::read(&imported.spec), warnings: imported.warnings, notes: BTreeMap::new() }
    }

    pub fn text(&self) -> String {
        outline::write(HEADER, &self.tree, &self.warnings)
    }

    pub fn load(&self) -> Result<Spec, ImportError> {
        self.text().parse().map_err(ImportError::Unloadable)
    }

    pub fn set(&mut self, command: &str, param: &str, key: &str, value: Value) {
        self.tree["commands"][command]["params"][param][key] = value;
    }

    pub fn unset(&mut self, command: &str, param: &str, key: &str) {
        if let Some(keys) = self.tree["commands"][command]["params"][param].as_object_mut() {
            keys.shift_remove(key);
        }
    }

    /// Gives the name that it got.
    pub fn add_lexicon(&mut self, param: &str, entries: Map<String, Value>) -> String {
        let stem = param.replace(|c: char| !c.is_alphanumeric(), "_");
        let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}_{number}")));
        let name = names.find(|name| self.tree["lexicons"].get(name).is_none()).unwrap_or(stem.clone());
        let has_names = entries.values().any(|names| *names != json!([]));
        self.tree["lexicons"][&name] = if has_names { entries.into() } else { entries.keys().cloned().collect() };
        name
    }

    pub fn set_examples(&mut self, command: &str, examples: Vec<String>) {
        self.tree["commands"][command]["examples"] = examples.into();
    }

    pub fn set_ignore(&mut self, lines: Vec<String>) {
        if !lines.is_empty() {
            self.tree["ignore"] = lines.into();
        }
    }

    pub fn note(&mut self, command: &str, note: String) {
        self.notes.entry(command.to_owned()).or_default().push(note);
    }

    pub fn notes(&self, command: &str) -> Vec<String> {
        self.notes.get(command).cloned().unwrap_or_default()
    }
}
