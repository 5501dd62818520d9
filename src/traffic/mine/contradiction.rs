//! Drops the lines that the others speak against: the LLM is sometimes wrong, and an example is believed.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::align::Line;
use super::{sift, words};
use crate::traffic::log::{PassedOver, Passes};

/// The log odds for another command at which a line is dropped. Words are not independent, so they run high.
const MOST_ODDS_AGAINST: f64 = 7.0;
const SMOOTHING: f64 = 0.2;
/// A phrase has a usual reading when this many lines, and this share of those that hold it, agree on one.
const LEAST_AGREEING: usize = 4;
const LEAST_AGREEMENT: f64 = 0.8;
const MOST_WORDS: usize = 4;
/// A word is a command's own when this share of its opening messages have it.
const LEAST_OWN: f64 = 0.1;

pub(super) fn drop_all(lines: &mut Vec<Line>, passes: &mut Passes) {
    let openings = WordCounts::of(lines.iter().filter(|line| line.is_first_turn), Line::frame_words);
    sift(lines, passes, |line| openings.stands_alone(line).then_some(()).ok_or(PassedOver::EarlierTurns));
    let (counts, readings) = (WordCounts::of(lines.iter(), all_words), Readings::of(lines));
    let is_sound = |line: &Line| counts.bears_out(line) && readings.bear_out(line);
    sift(lines, passes, |line| is_sound(line).then_some(()).ok_or(PassedOver::Contradicted));
}

/// A Korean word counts by its first two syllables, which its endings leave alone.
fn all_words(line: &Line) -> Vec<String> {
    let words = words::of(&line.text).into_iter().map(|word| words::stem(&line.text[word]).to_lowercase());
    words.map(|word| if word.starts_with(words::is_hangul) { word.chars().take(2).collect() } else { word }).collect()
}

/// For each command, or for no call: its lines, and in how many of them each word is.
struct WordCounts(BTreeMap<Option<usize>, Counts>);

#[derive(Default)]
struct Counts {
    lines: f64,
    total: f64,
    words: FxHashMap<String, f64>,
}

impl WordCounts {
    fn of<'l>(lines: impl Iterator<Item = &'l Line>, words: fn(&Line) -> Vec<String>) -> Self {
        let mut all: BTreeMap<_, Counts> = BTreeMap::new();
        for line in lines {
            let counts = all.entry(line.command).or_default();
            counts.lines += 1.0;
            for word in BTreeSet::from_iter(words(line)) {
                counts.total += 1.0;
                *counts.words.entry(word).or_default() += 1.0;
            }
        }
        Self(all)
    }

    /// A later turn stands alone if it is worded as openings are. "And in Busan?" is not.
    fn stands_alone(&self, line: &Line) -> bool {
        if line.is_first_turn || line.command.is_none() {
            return true;
        }
        let Some(counts) = self.0.get(&line.command) else { return false };
        let shares = line.frame_words().into_iter().map(|word| counts.words.get(&word).unwrap_or(&0.0) / counts.lines);
        let shares: Vec<_> = shares.collect();
        shares.iter().any(|share| *share >= LEAST_OWN) && shares.iter().all(|share| *share > 0.0)
    }

    /// Naive Bayes, with the line itself left out.
    fn bears_out(&self, line: &Line) -> bool {
        let count = |command: &Option<usize>, word: &str| {
            self.0[command].words.get(word).unwrap_or(&0.0) - f64::from(*command == line.command)
        };
        let words = BTreeSet::from_iter(all_words(line));
        let kinds = self.0.values().map(|counts| counts.words.len()).max().unwrap_or(1) as f64;
        let score = |command: &Option<usize>| -> f64 {
            let total = self.0[command].total + SMOOTHING * kinds;
            let likelihood: f64 = words.iter().map(|word| ((count(command, word) + SMOOTHING) / total).ln()).sum();
            self.0[command].lines.ln() + likelihood
        };
        // An LLM that asks back has most often been given a request that lacks a value.
        let most = if line.command.is_none() && line.asks_back { 1.0 } else { MOST_ODDS_AGAINST };
        let (own, others) = (score(&line.command), self.0.iter().filter(|(_, own)| own.lines >= LEAST_AGREEING as f64));
        others.into_iter().all(|(command, _)| score(command) - own < most)
    }
}

/// For each phrase in the lines of a command: how often it is the value of each parameter, or of none.
struct Readings(FxHashMap<(Option<usize>, String), BTreeMap<Option<usize>, usize>>);

impl Readings {
    fn of(lines: &[Line]) -> Self {
        let mut all: FxHashMap<_, BTreeMap<_, usize>> = FxHashMap::default();
        for line in lines {
            marked(line).for_each(|(phrase, _)| _ = all.entry((line.command, phrase)).or_default());
        }
        for line in lines {
            for (phrase, param) in marked(line).chain(unmarked(line)) {
                all.entry((line.command, phrase)).and_modify(|own| *own.entry(param).or_default() += 1);
            }
        }
        Self(all)
    }

    /// It leaves out no value that others take, and gives none to another parameter than they do.
    fn bear_out(&self, line: &Line) -> bool {
        marked(line).chain(unmarked(line)).all(|(phrase, param)| {
            let Some(readings) = self.0.get(&(line.command, phrase)) else { return true };
            let others = (readings.values().sum::<usize>() - 1) as f64;
            let is_usual = |count: usize| count >= LEAST_AGREEING && count as f64 >= others * LEAST_AGREEMENT;
            readings.iter().all(|(own, count)| *own == param || !is_usual(*count))
        })
    }
}

fn marked(line: &Line) -> impl Iterator<Item = (String, Option<usize>)> {
    // A number may be any parameter's.
    let args = line.args.iter().filter(|arg| !arg.value.is_number());
    args.map(|arg| (line.text[arg.places[0].clone()].to_lowercase(), Some(arg.param)))
}

fn unmarked(line: &Line) -> impl Iterator<Item = (String, Option<usize>)> {
    let (words, mut phrases) = (words::of(&line.text), BTreeSet::new());
    for run in (1..=MOST_WORDS).flat_map(|length| words.windows(length)) {
        let bytes = run[0].start..run[run.len() - 1].end;
        if line.args.iter().all(|arg| !words::overlap(&arg.places[0], &bytes)) {
            phrases.extend([&line.text[bytes.clone()], words::stem(&line.text[bytes])].map(str::to_lowercase));
        }
    }
    phrases.into_iter().map(|phrase| (phrase, None))
}
