//! The light model: a linear classifier over n-grams, trained when a spec loads.
//!
//! It knows nothing of specs: classes are numbers, and examples of what is no request are one more
//! class. Its confidence is the chance of being right, calibrated by cross-validation on the very
//! examples that it is given, and it is low for a text that is unlike every class. The same examples
//! give the same classifier, in whatever order they come.

mod calibration;
mod linear;
mod sample;
mod svm;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashMap;

use calibration::{Calibration, Trial};
use linear::{Candidate, Linear};
pub(crate) use sample::Sample;
use svm::{Row, Term};

const FOLDS: usize = 5;
/// Once this many examples have been held out, further folds would not move the calibration.
const ENOUGH_HELD_OUT: usize = 5_000;
/// With fewer examples to a class, holding one out changes the task too much to learn from.
const MIN_MEAN_CLASS_SIZE: usize = 4;
/// How many messages are taken to fit no class, for each that fits one.
const OUT_OF_SCOPE_ODDS: f64 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ranked {
    pub class: usize,
    /// The chance that this is the text's class.
    pub confidence: f64,
    /// About 1 for the class's own examples, and about 0 for anything unlike them.
    pub score: f32,
}

#[derive(Debug)]
pub(crate) struct Classifier {
    /// From a feature's id to its index.
    vocabulary: FxHashMap<u64, u32>,
    linear: Linear,
    calibration: Calibration,
}

impl Classifier {
    /// Learns the classes `0..classes` from examples of them. A class may have none. Without `calibrates` it takes
    /// a sixth of the time, and the confidences are only the prior's.
    pub fn train(classes: usize, examples: &[(usize, Sample)], calibrates: bool) -> Self {
        let mut vocabulary = FxHashMap::default();
        let mut index = |id| {
            let next = vocabulary.len() as u32;
            *vocabulary.entry(id).or_insert(next)
        };
        let row = |(class, sample): &(usize, Sample)| Row { class: *class, terms: terms(sample, &mut index) };
        let rows: Vec<Row> = distinct(classes, examples).into_iter().map(row).collect();

        let members: Vec<&[Row]> = rows.chunk_by(|a, b| a.class == b.class).collect();
        let calibrated = calibrates && members.len() > 1 && rows.len() >= members.len() * MIN_MEAN_CLASS_SIZE;
        let trials = if calibrated { cross_validate(classes, vocabulary.len(), &rows) } else { Vec::new() };
        let linear = Linear::fit(classes, vocabulary.len(), &rows.iter().collect::<Vec<_>>());
        Self { vocabulary, linear, calibration: Calibration::fit(&trials) }
    }

    /// Every class that shares anything with the text, by its score.
    pub fn order(&self, sample: &Sample) -> Vec<usize> {
        self.linear.order(&self.known_terms(sample))
    }

    fn known_terms(&self, sample: &Sample) -> Vec<Term> {
        terms(sample, |id| self.vocabulary.get(&id).copied().unwrap_or(u32::MAX))
    }

    /// The likeliest few classes on offer, best first; none when the text shares nothing with them.
    ///
    /// Classes that are not on offer still compete: a text that plainly belongs to one of them gives
    /// no confidence to the runner-up.
    pub fn rank(&self, sample: &Sample, offered: impl Fn(usize) -> bool) -> Vec<Ranked> {
        if !sample.has_words() {
            return Vec::new();
        }
        let shortlist = self.linear.shortlist(&self.known_terms(sample), &offered);
        let evidence: Vec<_> = shortlist.iter().map(|candidate| candidate.evidence).collect();
        let chances = shortlist.iter().zip(self.calibration.chances(&evidence));
        let mut ranked: Vec<Ranked> = chances
            .filter(|(candidate, _)| offered(candidate.class))
            .map(|(candidate, confidence)| Ranked {
                class: candidate.class,
                confidence,
                score: candidate.evidence.score,
            })
            .collect();
        ranked.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        ranked
    }
}

/// The usable examples by class, in an order of their own. A repeat would vouch for its twin in another fold.
fn distinct(classes: usize, examples: &[(usize, Sample)]) -> Vec<&(usize, Sample)> {
    let usable = |(class, sample): &&(usize, Sample)| *class < classes && !sample.features().is_empty();
    let mut examples: Vec<_> = examples.iter().filter(usable).collect();
    examples.sort_by_cached_key(|(class, sample)| (*class, sample.fingerprint()));
    examples.dedup();
    examples
}

fn terms(sample: &Sample, mut index: impl FnMut(u64) -> u32) -> Vec<Term> {
    sample.features().iter().map(|feature| Term { feature: index(feature.id), value: feature.weight() }).collect()
}

/// Tries each held-out example twice: as it is, and with its own class struck off the shortlist, which
/// stands in for the messages out of scope that no spec has examples of.
fn cross_validate(classes: usize, features: usize, rows: &[Row]) -> Vec<Trial> {
    let folds = (ENOUGH_HELD_OUT * FOLDS).div_ceil(rows.len()).min(FOLDS);
    let mut trials = Vec::new();
    for fold in 0..folds {
        let kept: Vec<&Row> = (0..).zip(rows).filter(|(index, _)| index % FOLDS != fold).map(|(_, row)| row).collect();
        let linear = Linear::fit(classes, features, &kept);
        for row in rows.iter().skip(fold).step_by(FOLDS) {
            let trial = |shortlist: &[Candidate], weight| Trial {
                shortlist: shortlist.iter().map(|candidate| candidate.evidence).collect(),
                right: shortlist.iter().position(|candidate| candidate.class == row.class),
                weight,
            };
            let mut shortlist = linear.shortlist(&row.terms, |_| true);
            trials.push(trial(&shortlist, 1.0));
            shortlist.retain(|candidate| candidate.class != row.class);
            trials.push(trial(&shortlist, OUT_OF_SCOPE_ODDS));
        }
    }
    trials
}
