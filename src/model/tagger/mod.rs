//! Learns from a command's examples which words are which values: a conditional random field.
//!
//! It knows no types and decides nothing. Its chances are evidence for the search, beside what is counted.

mod chain;
mod cues;
mod train;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::analyse::Passage;
use crate::words::Key;
use chain::{Chain, Steps, tag};
use cues::Seen;

#[derive(Debug)]
pub(crate) struct Tagger {
    /// For each parameter that the examples mark.
    roles: Vec<Option<usize>>,
    lemmas: FxHashSet<Key>,
    /// Where each cue's weights start. It has one for each tag.
    rows: FxHashMap<Key, u32>,
    weights: Vec<f32>,
    steps: Steps,
    /// The share of its examples with a word that it was unsure of, when it last saw them without their rarer words.
    pub doubt: f32,
}

/// What a tagger makes of one passage.
pub(crate) struct Tagging<'t> {
    tagger: &'t Tagger,
    scores: Vec<f32>,
    chain: Chain,
    /// For each word, the chance of its likeliest role.
    best: Vec<f32>,
}

impl Tagger {
    pub fn tag(&self, passage: &Passage) -> Tagging<'_> {
        let words = &passage.words[..passage.own];
        let seen = Seen::new(passage.text(), words, |at| self.lemmas.contains(&words[at].form.lemma));
        let (mut scores, mut chain) = (Vec::new(), Chain::default());
        for at in 0..words.len() {
            self.add_scores(seen.cues(at).iter().filter_map(|cue| self.rows.get(cue).copied()), &mut scores);
        }
        chain.solve(&scores, &self.steps, |_, _| {});
        let likeliest = |tags: &[f32]| tags.chunks(2).map(|own| own[0] + own[1]).fold(0.0, f32::max);
        let best = chain.chances.chunks(self.steps.roles * 2).map(likeliest).collect();
        Tagging { tagger: self, scores, chain, best }
    }

    /// Of one more word.
    fn add_scores(&self, rows: impl Iterator<Item = u32>, scores: &mut Vec<f32>) {
        let start = scores.len();
        scores.resize(start + self.steps.roles * 2, 0.0);
        for row in rows {
            scores[start..].iter_mut().zip(&self.weights[row as usize..]).for_each(|(sum, weight)| *sum += weight);
        }
    }

    /// For each word of a sentence with these values.
    fn tags(&self, words: usize, values: impl Iterator<Item = (usize, Range<usize>)>) -> Vec<usize> {
        let mut tags = vec![tag(0, true); words];
        for (role, own) in values.filter_map(|(param, words)| Some((self.roles[param]?, words))) {
            own.clone().filter(|&at| at < words).for_each(|at| tags[at] = tag(role, at == own.start));
        }
        tags
    }
}

impl Tagging<'_> {
    /// No chance counts as lower, since a tagger may be sure and wrong.
    pub const LEAST_CHANCE: f32 = 0.002;

    /// That a word opens a stretch of the role, and that it goes on with one.
    fn chances(&self, at: usize, role: usize) -> Option<[f32; 2]> {
        let start = at * self.tagger.steps.roles * 2 + tag(role, true);
        self.chain.chances.get(start..start + 2)?.try_into().ok()
    }

    fn role(&self, param: Option<usize>) -> Option<usize> {
        param.map_or(Some(0), |param| self.tagger.roles[param])
    }

    /// That a word is in the value of a parameter, or in none. `None` if the tagger cannot say.
    pub fn chance(&self, at: usize, param: Option<usize>) -> Option<f32> {
        self.chances(at, self.role(param)?).map(|[opens, goes_on]| (opens + goes_on).max(Self::LEAST_CHANCE))
    }

    /// The logarithm of how much less likely that is than the word's likeliest role.
    pub fn regret(&self, at: usize, param: Option<usize>) -> f32 {
        self.chance(at, param).map_or(0.0, |chance| (chance / self.best[at]).ln())
    }

    /// The logarithm of the chance that no value of the parameter runs over the border before a word.
    pub fn border(&self, at: usize, param: usize) -> f32 {
        let chances = self.role(Some(param)).and_then(|role| self.chances(at, role));
        chances.map_or(0.0, |[_, goes_on]| (1.0 - goes_on).max(Self::LEAST_CHANCE).ln())
    }

    pub fn doubt(&self) -> f32 {
        self.tagger.doubt
    }

    /// That the passage has these values and no others.
    pub fn whole(&self, values: impl Iterator<Item = (usize, Range<usize>)>) -> f32 {
        let Steps { roles, odds } = &self.tagger.steps;
        let (mut score, mut earlier) = (0.0, 0);
        for (own, scores) in self.tagger.tags(self.best.len(), values).into_iter().zip(self.scores.chunks(roles * 2)) {
            score += scores[own] + if own == tag(own / 2, true) { odds[earlier * roles + own / 2].ln() } else { 0.0 };
            earlier = own / 2;
        }
        (score - self.chain.log_total).exp()
    }
}
