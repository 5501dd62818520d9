//! Keeps only the additions with which the spec passes `check` as well as it did.

use std::collections::HashMap;

use super::Lesson;
use super::addition::Draftsman;
use crate::SpecFault;
use crate::check::doubts;

/// A lesson, and any reason not to learn it.
pub(super) type Candidate<'l> = (&'l Lesson, Option<&'static str>);
/// Whether a lesson was added or known already, or else why it was not.
pub(super) type Outcome = Result<bool, String>;

/// Adds what it can, and gives an outcome for each candidate. `known` are the warnings from before.
///
/// A check loads the whole spec, so the candidates are tried together, and halved only when that fails.
pub(super) fn add_sound(draft: &mut Draftsman, candidates: &[Candidate], known: &[SpecFault]) -> Vec<Outcome> {
    let mut trial = draft.clone();
    let add = |&(lesson, doubt): &Candidate| trial.add(lesson, doubt).map_err(str::to_owned);
    let outcomes: Vec<_> = candidates.iter().map(add).collect();
    let complaint = outcomes.contains(&Ok(true)).then(|| new_complaint(&trial, known)).flatten();
    match (complaint, candidates.len()) {
        (None, _) => {
            *draft = trial;
            outcomes
        }
        (Some(complaint), 1) => vec![Err(format!("`check` would fail: {complaint}"))],
        (Some(_), count) => {
            candidates.chunks(count.div_ceil(2)).flat_map(|half| add_sound(draft, half, known)).collect()
        }
    }
}

/// Warnings are told apart by their words, since additions move their lines.
fn new_complaint(trial: &Draftsman, known: &[SpecFault]) -> Option<String> {
    let warnings = match trial.files.review(doubts) {
        Ok((_, warnings)) => warnings,
        Err(error) => return Some(error.faults()[0].message().to_owned()),
    };
    let mut allowed: HashMap<&str, isize> = HashMap::new();
    known.iter().for_each(|warning| *allowed.entry(warning.message()).or_default() += 1);
    let mut messages = warnings.iter().map(SpecFault::message);
    let new = messages.find(|message| {
        let left = allowed.entry(message).or_default();
        *left -= 1;
        *left < 0
    });
    new.map(str::to_owned)
}
