//! The values that a choice offers, and their names: from the spec's lexicons and from the state.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::Validator;
use crate::spec::{Choice, Entry, Spec};

/// A lexicon of this many values is quicker to read through than to index.
const UNINDEXED_ENTRIES: usize = 64;

/// Of a lexicon with more values, only so many are compared with a word that is none of them.
const MOST_COMPARED: usize = 256;

/// The indexes of each lexicon, each made when it is first needed.
#[derive(Debug)]
pub(crate) struct Catalog(Vec<Indexes>);

#[derive(Debug, Default)]
struct Indexes {
    by_value: OnceLock<FxHashMap<Box<str>, usize>>,
    /// The entries that have two characters side by side in some name.
    by_pair: OnceLock<FxHashMap<(char, char), Vec<u32>>>,
}

fn pairs(name: &str) -> impl Iterator<Item = (char, char)> {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    ['^'].into_iter().chain(letters.clone()).zip(letters.chain(['$']))
}

impl Catalog {
    pub fn new(spec: &Spec) -> Self {
        Self(spec.lexicons.iter().map(|_| Indexes::default()).collect())
    }

    fn entry<'a>(&self, spec: &'a Spec, lexicon: usize, value: &str) -> Option<&'a Entry> {
        let entries = &spec.lexicons[lexicon].entries;
        if entries.len() <= UNINDEXED_ENTRIES {
            return entries.iter().find(|entry| entry.value == value);
        }
        let by_value = || entries.iter().enumerate().map(|(at, entry)| (entry.value.as_str().into(), at)).collect();
        self.0[lexicon].by_value.get_or_init(by_value).get(value).map(|&at| &entries[at])
    }

    /// All the entries of a short lexicon, or those of a long one that share most with `said`.
    fn alike<'a>(&self, spec: &'a Spec, lexicon: usize, said: &str) -> Vec<&'a Entry> {
        let entries = &spec.lexicons[lexicon].entries;
        if entries.len() <= MOST_COMPARED {
            return entries.iter().collect();
        }
        let by_pair = self.0[lexicon].by_pair.get_or_init(|| {
            let mut by_pair: FxHashMap<_, Vec<u32>> = FxHashMap::default();
            for (at, entry) in (0..).zip(entries) {
                for pair in entry.names.iter().chain([&entry.value]).flat_map(|name| pairs(name)) {
                    let having = by_pair.entry(pair).or_default();
                    having.extend((having.last() != Some(&at)).then_some(at));
                }
            }
            by_pair
        });
        let (mut shared, mut found) = (vec![0_u8; entries.len()], Vec::new());
        for &at in pairs(said).take(u8::MAX.into()).filter_map(|pair| by_pair.get(&pair)).flatten() {
            found.extend((shared[at as usize] == 0).then_some(at as usize));
            shared[at as usize] += 1;
        }
        // A word that shares nothing still gets some values, which show what sort is wanted.
        found.extend((0..MOST_COMPARED).filter(|&at| shared[at] == 0));
        found.select_nth_unstable_by_key(MOST_COMPARED - 1, |&at| (Reverse(shared[at]), at));
        found.truncate(MOST_COMPARED);
        found.sort_unstable();
        found.into_iter().map(|at| &entries[at]).collect()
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

    /// As [`choice_values`](Self::choice_values), but of a long lexicon only those most like `said`.
    pub fn choice_values_near(self, choice: &'a Choice, said: &str) -> impl Iterator<Item = Cow<'a, str>> {
        let entries = choice.lexicons.iter().flat_map(move |&lexicon| self.catalog.alike(self.spec, lexicon, said));
        entries.map(|entry| entry.value.as_str().into()).chain(self.state_values(choice))
    }

    pub fn state_values(self, choice: &'a Choice) -> impl Iterator<Item = Cow<'a, str>> {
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
