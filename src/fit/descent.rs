//! Maximises the log likelihood of the right candidates, by stochastic descent with AdaGrad's steps.

use std::array::from_fn;
use std::borrow::Cow;

use crate::search::feature::{Features, WIDTH};
use crate::words::Key;

const STEP: f32 = 0.15;
const BATCH: usize = 32;

/// The features that are not zero.
#[derive(Clone, Default)]
pub(super) struct Candidate(Vec<(u16, f32)>);

impl Candidate {
    pub fn of(features: &Features) -> Self {
        Self((0..).zip(features.0).filter(|(_, amount)| amount.abs() > 1e-6).collect())
    }

    pub fn identity(&self) -> Vec<(u16, u32)> {
        self.0.iter().map(|(feature, amount)| (*feature, amount.to_bits())).collect()
    }

    fn score(&self, weights: &Features) -> f32 {
        self.0.iter().map(|&(feature, amount)| weights.0[usize::from(feature)] * amount).sum()
    }
}

/// Candidates that share one softmax, each with whether it is right.
pub(super) struct Contest<'a> {
    pub candidates: Vec<(Cow<'a, Candidate>, bool)>,
    pub weight: f32,
    /// Of its spec.
    pub richness: f32,
}

impl Contest<'_> {
    fn add_gradient(&self, weights: &[Features; 2], gradients: &mut [Features; 2]) {
        let ends = [1.0 - self.richness, self.richness];
        let score = |own: &Candidate| {
            (0..2).filter(|&end| ends[end] > 0.0).map(|end| ends[end] * own.score(&weights[end])).sum()
        };
        let scores: Vec<f32> = self.candidates.iter().map(|(own, _)| score(own)).collect();
        let shares = |counts: fn(bool) -> bool| {
            let counted = || {
                scores
                    .iter()
                    .zip(&self.candidates)
                    .map(|(score, own)| if counts(own.1) { *score } else { f32::NEG_INFINITY })
            };
            let highest = counted().fold(f32::NEG_INFINITY, f32::max);
            let odds: Vec<f32> = counted().map(|score| (score - highest).exp()).collect();
            let total: f32 = odds.iter().sum();
            odds.into_iter().map(move |own| own / total)
        };
        for ((candidate, _), (wanted, got)) in
            self.candidates.iter().zip(shares(|is_right| is_right).zip(shares(|_| true)))
        {
            let pull = (wanted - got) * self.weight;
            for (gradient, end) in gradients.iter_mut().zip(ends).filter(|(_, end)| pull.abs() * end > 1e-5) {
                candidate
                    .0
                    .iter()
                    .for_each(|&(feature, amount)| gradient.0[usize::from(feature)] += pull * end * amount);
            }
        }
    }
}

/// The weights for few examples and for many, as the mean of the later steps. `penalty` is the inverse variance
/// of a Gaussian prior around `prior`.
pub(super) fn descend(prior: [&Features; 2], contests: &[Contest], penalty: f32, epochs: u32) -> [Features; 2] {
    // What both have in common, and how they differ from `prior` with few and with many.
    let mut parts: [Features; 3] = Default::default();
    let (mut squares, mut sums, mut steps) = ([[1.0_f32; WIDTH]; 3], [[0.0_f64; WIDTH]; 2], 0.0);
    let ends = |parts: &[Features; 3]| {
        [1, 2].map(|own| Features(from_fn(|at| prior[own - 1].0[at] + parts[0].0[at] + parts[own].0[at])))
    };
    let mut order: Vec<usize> = (0..contests.len()).collect();
    for epoch in 0..epochs {
        order.sort_by_cached_key(|&at| Key(epoch).then(at as u32).then(epoch).then(at as u32));
        for batch in order.chunks(BATCH) {
            let (weights, mut gradients) = (ends(&parts), Default::default());
            batch.iter().for_each(|&at| contests[at].add_gradient(&weights, &mut gradients));
            let ([few, many], share) = (gradients, batch.len() as f32 / contests.len() as f32);
            let pulls = [from_fn(|at| few.0[at] + many.0[at]), few.0, many.0];
            for ((part, pulls), squares) in parts.iter_mut().zip(pulls).zip(&mut squares) {
                for ((weight, pull), square) in part.0.iter_mut().zip(pulls).zip(squares) {
                    let pull = pull - penalty * share * *weight;
                    *square += pull * pull;
                    *weight += STEP * pull / square.sqrt();
                }
            }
            if epoch * 2 >= epochs {
                for (sums, weights) in sums.iter_mut().zip(weights) {
                    sums.iter_mut().zip(weights.0).for_each(|(sum, weight)| *sum += f64::from(weight));
                }
                steps += 1.0;
            }
        }
    }
    if steps == 0.0 { ends(&parts) } else { sums.map(|sums| Features(sums.map(|sum| (sum / steps) as f32))) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_odds_of_a_feature() {
        let contest = |at: usize| {
            let is_right = !at.is_multiple_of(4);
            Contest {
                candidates: vec![(Cow::Owned(Candidate(vec![(0, 1.0)])), is_right), (Cow::default(), !is_right)],
                weight: 1.0,
                richness: 0.0,
            }
        };
        let [weights, _] = descend([&Features::default(); 2], &(0..2_000).map(contest).collect::<Vec<_>>(), 0.1, 40);
        assert!((weights.0[0] - 3.0_f32.ln()).abs() < 0.05, "{}", weights.0[0]);
    }
}
