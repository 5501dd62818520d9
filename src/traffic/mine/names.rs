//! Learns what users call a value from the words that go with it: 거실 for `living_room`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::align::Line;
use super::words::{self, overlap};
use crate::traffic::statistics::chance_of_overlap;

const MOST_WORDS: usize = 3;
const MOST_NAMES: usize = 20;
/// Of the messages with a name, the share that have its value.
const LEAST_PRECISION: f64 = 0.8;
/// How much likelier the value is with the name than without.
const LEAST_LIFT: f64 = 0.25;

/// One message of a command that has the parameter.
pub(super) struct Witness {
    /// What might be a name in it, and where.
    pub phrases: BTreeMap<String, Range<usize>>,
    /// The values that the LLM gave the parameter, each with whether it has been found in the message.
    pub values: BTreeMap<String, bool>,
}

/// The phrases of a message that are not private, and not the only place of an argument.
pub(super) fn phrases(line: &Line) -> BTreeMap<String, Range<usize>> {
    let places = line.args.iter().filter_map(|arg| arg.places.first());
    let taken: Vec<_> = places.chain(line.private.iter().map(|(bytes, _)| bytes)).collect();
    let (words, mut phrases) = (words::of(&line.text), BTreeMap::new());
    for run in (1..=MOST_WORDS).flat_map(|length| words.windows(length)) {
        let (start, last) = (run[0].start, &run[run.len() - 1]);
        for end in [last.end, last.start + words::stem(&line.text[last.clone()]).len()] {
            let phrase = &line.text[start..end];
            let is_plain = phrase.chars().all(|c| c.is_alphanumeric() || c == ' ' || c == '-');
            if is_plain && phrase.contains(char::is_alphabetic) && taken.iter().all(|own| !overlap(own, &(start..end)))
            {
                phrases.insert(phrase.to_lowercase(), start..end);
            }
        }
    }
    phrases
}

/// The names of each value, the most useful first.
pub(super) fn learn(witnesses: &[Witness]) -> BTreeMap<String, Vec<String>> {
    let mut holders: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut unnamed: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
    for (at, witness) in witnesses.iter().enumerate() {
        witness.phrases.keys().for_each(|phrase| holders.entry(phrase).or_default().push(at));
        for (value, _) in witness.values.iter().filter(|(_, is_found)| !**is_found) {
            unnamed.entry(value).or_default().insert(at);
        }
    }
    let names = |(value, unnamed): (&str, _)| (value.to_owned(), names_of(value, unnamed, witnesses, &holders));
    unnamed.into_iter().map(names).filter(|(_, names)| !names.is_empty()).collect()
}

/// Takes the phrase that explains the most messages, and again for those that are left.
fn names_of(
    value: &str,
    mut unnamed: BTreeSet<usize>,
    witnesses: &[Witness],
    holders: &BTreeMap<&str, Vec<usize>>,
) -> Vec<String> {
    let has_value = |at: &&usize| witnesses[**at].values.contains_key(value);
    let (all, with_value) = (witnesses.len(), witnesses.iter().filter(|own| own.values.contains_key(value)).count());
    let goes_with_value = |phrase: &&str| {
        let (drawn, hits) = (holders[phrase].len(), holders[phrase].iter().filter(has_value).count());
        let (with, without) = (hits as f64 / drawn as f64, (with_value - hits) as f64 / (all - drawn).max(1) as f64);
        // The more messages, the more phrases that might go with a value by chance.
        let is_no_chance = || {
            chance_of_overlap(all as u64, with_value as u64, drawn as u64, hits as u64) <= (2.0 / all as f64).min(0.1)
        };
        hits >= 2 && with >= LEAST_PRECISION && with - without >= LEAST_LIFT && is_no_chance()
    };
    let said: BTreeSet<&str> = unnamed.iter().flat_map(|&at| witnesses[at].phrases.keys()).map(|own| &**own).collect();
    let candidates: Vec<_> = said.into_iter().filter(goes_with_value).collect();
    let mut names = Vec::new();
    while names.len() < MOST_NAMES {
        let merit = |&phrase: &&str| {
            let explained = holders[phrase].iter().filter(|at| unnamed.contains(at)).count();
            let misses = holders[phrase].len() - holders[phrase].iter().filter(has_value).count();
            // A phrase that mostly comes beside another name is only its companion.
            let is_own = explained >= least_evidence(phrase, with_value)
                && explained * 3 >= (holders[phrase].len() - misses) * 2;
            is_own.then(|| (explained as i64 - misses as i64, wholeness(phrase, &candidates)))
        };
        let Some((_, best)) = candidates.iter().filter_map(|own| Some((merit(own)?, *own))).max() else { break };
        holders[best].iter().for_each(|at| _ = unnamed.remove(at));
        names.push(best.to_owned());
    }
    names
}

/// The messages that a name has to explain. Two will do if they are all that have the value, and one syllable
/// needs more, since it is often the head of several names: 방 in 아이 방.
fn least_evidence(phrase: &str, with_value: usize) -> usize {
    if phrase.chars().count() == 1 { 5 } else { with_value.clamp(2, 3) }
}

/// Decides between phrases of the same messages: "living room" over "living", but 거실 over 거실 불, since 불 is no
/// candidate, and 고양이 over 고양.
fn wholeness(phrase: &str, candidates: &[&str]) -> (bool, usize) {
    (phrase.split(' ').all(|word| candidates.contains(&word)), phrase.len())
}
