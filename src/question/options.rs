//! The values of a choice that a question offers: all of a few, or the nearest of many.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Mask;
use crate::lexicon::key::key;
use crate::spec::{Choice, Entry};
use crate::validate::Validator;

/// Up to this many values are all offered.
const FEW: usize = 24;
/// Of more, this many.
const NEAREST: usize = 8;
/// How many are compared by keystroke, after all have been by their letters.
const SHORTLIST: usize = 64;

pub(super) struct Offer {
    pub value: String,
    /// Another name, where the value alone would not tell what it is.
    pub name: Option<String>,
}

/// Values from the state are one user's own, and go out only where the spec says so. Even then they may be
/// phone numbers or accounts.
fn may_be_shown(validator: Validator, choice: &Choice, value: &str) -> bool {
    validator.choice_entry(choice, value).is_some() || choice.share && !Mask::holds_secret(value)
}

/// The values that a prompt may show, in their order.
pub(super) fn shared<'a>(validator: Validator<'a>, choice: &'a Choice) -> impl Iterator<Item = Cow<'a, str>> {
    let mut seen = FxHashSet::default();
    validator
        .choice_values(choice)
        .filter(move |value| may_be_shown(validator, choice, value) && seen.insert(value.clone()))
}

pub(super) fn offers(validator: Validator, choice: &Choice, said: &str) -> Vec<Offer> {
    let mut seen = FxHashSet::default();
    let mut values: Vec<Cow<str>> = validator
        .choice_values_near(choice, said)
        .filter(|value| may_be_shown(validator, choice, value) && seen.insert(value.clone()))
        .collect();
    let names = |value: &str| -> Vec<String> {
        let own = validator.choice_entry(choice, value).into_iter().flat_map(Entry::names);
        own.chain(validator.state_names(choice, value).filter(|_| choice.share)).map(str::to_owned).collect()
    };
    let is_many = values.len() > FEW;
    let said_key = key(said);
    let likeness = |name: &str| (strsim::generic_jaro_winkler(&key(name), &said_key) * 1000.0) as u32;
    if is_many {
        let said: Vec<char> = said.to_lowercase().chars().filter(|c| c.is_alphanumeric()).take(64).collect();
        let shared = |name: &str| {
            let (all, found) = name.chars().fold((said.len(), 0), |(all, found), c| {
                (all + 1, found + usize::from(said.contains(&c.to_ascii_lowercase())))
            });
            found * 1000 / all.max(1)
        };
        let best_shared = |value: &str| {
            let own = validator.choice_entry(choice, value).into_iter().flat_map(Entry::names);
            let names = own.chain(validator.state_names(choice, value));
            names.chain([value]).map(shared).max()
        };
        values.sort_by_cached_key(|value| Reverse(best_shared(value)));
        values.truncate(SHORTLIST);
        values.sort_by_cached_key(|value| {
            Reverse(names(value).iter().map(|name| likeness(name)).chain([likeness(value)]).max())
        });
        values.truncate(NEAREST);
    }
    let offer = |value: Cow<str>| {
        let is_a_word = value.len() > 2 && value.chars().all(|c| c.is_alphabetic() || " _-".contains(c));
        let names = names(&value).into_iter().rev().filter(|_| is_many || !is_a_word);
        let name = names.max_by_key(|name| likeness(name)).filter(|name| !Mask::holds_secret(name));
        Offer { value: value.into_owned(), name }
    };
    values.into_iter().map(offer).collect()
}
