//! The values that a choice offers, and their names: from the spec's lexicons and from the state.

use std::borrow::Cow;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::Validator;
use crate::spec::{Choice, Entry, Spec};

/// A lexicon of this many values is quicker to read through than to index.
const UNINDEXED_ENTRIES: usize = 64;

/// For each lexicon, its entries by value. An index is made when it is first needed.
#[derive(Debug)]
pub(crate) struct Catalog(Vec<OnceLock<FxHashMap<Box<str>, usize>>>);

impl Catalog {
    pub fn new(spec: &Spec) -> Self {
        Self(spec.lexicons.iter().map(|_| OnceLock::new()).collect())
    }

    fn entry<'a>(&self, spec: &'a Spec, lexicon: usize, value: &str) -> Option<&'a Entry> {
        let entries = &spec.lexicons[lexicon].entries;
        if entries.len() <= UNINDEXED_ENTRIES {
            return entries.iter().find(|entry| entry.value == value);
        }
        let by_value = || entries.iter().enumerate().map(|(at, entry)| (entry.value.as_str().into(), at)).collect();
        self.0[lexicon].get_or_init(by_value).get(value).map(|&at| &entries[at])
    }
}

impl<'a> Validator<'a> {
    pub fn choice_entry(self, choice: &Choice, value: &str) -> Option<&'a Entry> {
        choice.lexicons.iter().find_map(|&lexicon| self.catalog.entry(self.spec, lexicon, value))
    }

    /// The other names that the state gives a value.
    pub fn state_names(self, choice: &'a Choice, value: &'a str) -> impl Iterator<Item = &'a str> {
        let names = choice.state_keys.iter().filter_map(move |key| self.state(key)?.get(value));
        names
            .flat_map(|names| names.as_array().map_or(std::slice::from_ref(names), Vec::as_slice))
            .filter_map(Value::as_str)
    }

    /// Every value, those of the lexicons first. One may come twice.
    pub fn choice_values(self, choice: &'a Choice) -> impl Iterator<Item = Cow<'a, str>> {
        let entries = choice.lexicons.iter().flat_map(move |&lexicon| &self.spec.lexicons[lexicon].entries);
        entries.map(|entry| entry.value.as_str().into()).chain(self.state_values(choice))
    }

    pub(super) fn state_values(self, choice: &'a Choice) -> impl Iterator<Item = Cow<'a, str>> {
        choice.state_keys.iter().filter_map(move |key| self.state(key)).flat_map(|held| {
            let keys = held.as_object().into_iter().flat_map(|map| map.keys()).map(|key| key.as_str().into());
            let items = held.as_array().map_or(std::slice::from_ref(held), Vec::as_slice);
            keys.chain(items.iter().filter_map(|item| match item {
                Value::String(value) => Some(value.as_str().into()),
                Value::Number(value) => Some(value.to_string().into()),
                _ => None,
            }))
        })
    }
}
