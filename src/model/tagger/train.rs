//! Fits a tagger to a command's examples, by stochastic descent with a fixed order and number of steps.

use rustc_hash::FxHashMap;

use super::Tagger;
use super::chain::{Chain, Steps, tag};
use super::cues::Seen;
use crate::model::sentence::Sentence;
use crate::spec::Command;
use crate::words::{Key, Word};

/// With fewer examples in one word order, a tagger tells nothing that counting does not.
const FEWEST_EXAMPLES: usize = 8;
const EPOCHS: usize = 8;
const STEP: f32 = 0.25;
/// The inverse variance of a Gaussian prior on each weight.
const PENALTY: f32 = 0.1;
/// Each example is also learned without its rarer words, as a new message will come.
const VIEWS: usize = 2;
const RARE: u32 = 3;

const SURE: f32 = 0.8;

struct Sample {
    tags: Vec<usize>,
    /// For each view and word, where the weights of its cues start.
    rows: [Vec<Vec<u32>>; VIEWS],
}

impl Tagger {
    pub(in crate::model) fn train(command: &Command, examples: &[&Sentence]) -> Option<Self> {
        let mut tagger = Self::blank(command, examples).filter(|_| examples.len() >= FEWEST_EXAMPLES)?;
        let mut counts: FxHashMap<Key, u32> = FxHashMap::default();
        for word in examples.iter().flat_map(|example| &example.message.words) {
            *counts.entry(word.form.lemma).or_default() += 1;
        }
        let samples: Vec<Sample> = examples.iter().map(|example| tagger.sample(example, &counts)).collect();
        tagger.lemmas = counts.into_keys().collect();
        tagger.descend(&samples);
        Some(tagger)
    }

    /// `None` if no example marks a value.
    fn blank(command: &Command, examples: &[&Sentence]) -> Option<Self> {
        let (mut roles, mut count) = (vec![None; command.params.len()], 1);
        let marks = examples.iter().flat_map(|example| &example.marked).map(|(mark, _)| mark);
        for param in marks.filter(|mark| mark.value.is_none()).map(|mark| mark.param) {
            // One word may be both a day and an hour, so times share a role.
            let is_time = |param: usize| command.params[param].kind.is_time();
            let shared = (0..roles.len()).filter(|&other| other == param || is_time(other) && is_time(param));
            roles[param] = shared.filter_map(|other| roles[other]).next().or(Some(count));
            count += usize::from(roles[param] == Some(count));
        }
        let steps = Steps { roles: count, odds: vec![1.0; count * count] };
        (count > 1).then(|| Self {
            roles,
            steps,
            lemmas: <_>::default(),
            rows: <_>::default(),
            weights: Vec::new(),
            doubt: 0.0,
        })
    }

    fn sample(&mut self, example: &Sentence, counts: &FxHashMap<Key, u32>) -> Sample {
        let words: Vec<&Word> = example.message.words.iter().collect();
        let said = example.marked.iter().filter(|(mark, _)| mark.value.is_none());
        let tags = self.tags(words.len(), said.map(|(mark, words)| (mark.param, words.clone())));
        let rows = [0, RARE].map(|rare| {
            let is_known = |at: usize| counts[&words[at].form.lemma] > rare;
            let seen = Seen::new(&example.message.text, &words, is_known);
            (0..words.len()).map(|at| seen.cues(at).into_iter().map(|cue| self.row_for(cue)).collect()).collect()
        });
        Sample { tags, rows }
    }

    fn row_for(&mut self, cue: Key) -> u32 {
        let end = self.weights.len();
        *self.rows.entry(cue).or_insert_with(|| {
            self.weights.resize(end + self.steps.roles * 2, 0.0);
            end as u32
        })
    }

    fn descend(&mut self, samples: &[Sample]) {
        let (roles, tags) = (self.steps.roles, self.steps.roles * 2);
        let (mut chain, mut scores, mut pulls) = (Chain::default(), Vec::new(), vec![0.0_f32; roles * roles]);
        let (mut order, mut steps): (Vec<usize>, _) = ((0..samples.len()).collect(), pulls.clone());
        for epoch in 0..EPOCHS {
            let step = STEP * (1.0 - epoch as f32 / EPOCHS as f32);
            order.sort_by_cached_key(|&at| Key(epoch as u32).then(at as u32).then(0).then(at as u32));
            self.weights.iter_mut().chain(&mut steps).for_each(|weight| *weight *= 1.0 - step * PENALTY);
            for &at in &order {
                let (sample, view) = (&samples[at], (at + epoch) % VIEWS);
                let rows = &sample.rows[view];
                scores.clear();
                rows.iter().for_each(|rows| self.add_scores(rows.iter().copied(), &mut scores));
                pulls.fill(0.0);
                chain.solve(&scores, &self.steps, |step, chance| pulls[step] -= chance);
                let is_doubted = |(own, chances): (&usize, &[f32])| chances[*own] < SURE;
                if epoch + VIEWS >= EPOCHS
                    && view > 0
                    && sample.tags.iter().zip(chain.chances.chunks(tags)).any(is_doubted)
                {
                    self.doubt += 1.0 / samples.len() as f32;
                }
                let mut earlier = 0;
                for ((rows, &own), errors) in rows.iter().zip(&sample.tags).zip(chain.chances.chunks_mut(tags)) {
                    pulls[earlier * roles + own / 2] += f32::from(own == tag(own / 2, true));
                    earlier = own / 2;
                    errors[own] -= 1.0;
                    for &row in rows.iter().filter(|_| errors[own] < -0.002) {
                        let weights = self.weights[row as usize..].iter_mut();
                        weights.zip(&*errors).for_each(|(weight, error)| *weight -= step * error);
                    }
                }
                for ((weight, odds), pull) in steps.iter_mut().zip(&mut self.steps.odds).zip(&pulls) {
                    if pull.abs() > 0.002 {
                        *weight += step * pull;
                        *odds = weight.exp();
                    }
                }
            }
        }
    }
}
