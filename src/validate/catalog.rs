//! The values that a choice offers, and their names: from the spec's lexicons and from the state.

use std::borrow::Cow;

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::Validator;
use crate::spec::{Choice, Entry, Spec};

/// Of a lexicon with more values, only so many are compared with a word that is none of them.
const MOST_COMPARED: usize = 256;
const BLOCK: usize = 32;

/// For each lexicon, the entries that have two characters side by side in some name. Made when it is first needed.
#[derive(Debug)]
pub(crate) struct Catalog(Vec<OnceLock<FxHashMap<(char, char), Ascending>>>);

/// Rising numbers, as the gaps between them in seven bits a byte. A high bit says that the gap goes on.
#[derive(Debug, Default)]
struct Ascending {
    gaps: Vec<u8>,
    /// One past the last number.
    end: usize,
}

impl Ascending {
    /// Passes over a number that it has.
    fn push(&mut self, number: usize) {
        let Some(mut gap) = number.checked_sub(self.end) else { return };
        while gap >= 0x80 {
            self.gaps.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        self.gaps.push(gap as u8);
        self.end = number + 1;
    }

    fn each(&self, mut found: impl FnMut(usize)) {
        let (mut number, mut shift) = (0, 0);
        for &byte in &self.gaps {
            number += usize::from(byte & 0x7F) << shift;
            shift += 7;
            if byte < 0x80 {
                found(number);
                (number, shift) = (number + 1, 0);
            }
        }
    }
}

fn pairs(name: &str) -> impl Iterator<Item = (char, char)> {
    let letters = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    ['^'].into_iter().chain(letters.clone()).zip(letters.chain(['$']))
}

impl Catalog {
    pub fn new(spec: &Spec) -> Self {
        Self(spec.lexicons.iter().map(|_| OnceLock::new()).collect())
    }

    /// All the entries of a short lexicon, or those of a long one that share most with `said`.
    fn alike<'a>(&self, spec: &'a Spec, lexicon: usize, said: &str) -> Vec<Entry<'a>> {
        let entries = &spec.lexicons[lexicon].entries;
        if entries.len() <= MOST_COMPARED {
            return entries.iter().collect();
        }
        let by_pair = self.0[lexicon].get_or_init(|| {
            let mut by_pair: FxHashMap<_, Ascending> = FxHashMap::default();
            for (at, entry) in entries.iter().enumerate() {
                entry.listed().flat_map(pairs).for_each(|pair| by_pair.entry(pair).or_default().push(at));
            }
            by_pair
        });
        let mut shared = vec![0_u8; entries.len()];
        // For each count of pairs, the entries that share at least so many.
        let mut sharing = [0; 256];
        for having in pairs(said).take(u8::MAX.into()).filter_map(|pair| by_pair.get(&pair)) {
            having.each(|at| {
                shared[at] += 1;
                sharing[usize::from(shared[at])] += 1;
            });
        }
        // A word that shares nothing still gets some values, which show what sort is wanted.
        let least = sharing.iter().rposition(|&count| count >= MOST_COMPARED).unwrap_or(0);
        let mut ties = 0..MOST_COMPARED - sharing.get(least + 1).unwrap_or(&0);
        let mut is_kept = |count: usize| count > least || count == least && ties.next().is_some();
        let mut kept = Vec::with_capacity(MOST_COMPARED);
        // Few blocks have any, and the largest of a block takes the processor one step.
        for (start, block) in (0..).step_by(BLOCK).zip(shared.chunks(BLOCK)) {
            if usize::from(block.iter().copied().fold(0, u8::max)) >= least {
                let places = (start..).zip(block).filter(|(_, count)| is_kept(usize::from(**count)));
                kept.extend(places.map(|(at, _)| entries.at(at)));
            }
        }
        kept
    }
}

impl<'a> Validator<'a> {
    pub fn choice_entry(self, choice: &Choice, value: &str) -> Option<Entry<'a>> {
        choice.lexicons.iter().find_map(|&lexicon| self.spec.lexicons[lexicon].entries.with_value(value))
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
        let entries = choice.lexicons.iter().flat_map(move |&lexicon| self.spec.lexicons[lexicon].entries.iter());
        entries.map(|entry| entry.value.into()).chain(self.state_values(choice))
    }

    /// As [`choice_values`](Self::choice_values), but of a long lexicon only those most like `said`.
    pub fn choice_values_near(self, choice: &'a Choice, said: &str) -> impl Iterator<Item = Cow<'a, str>> {
        let entries = choice.lexicons.iter().flat_map(move |&lexicon| self.catalog.alike(self.spec, lexicon, said));
        entries.map(|entry| entry.value.into()).chain(self.state_values(choice))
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
