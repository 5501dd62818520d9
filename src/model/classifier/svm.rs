//! One-against-the-rest support vector machines with squared hinge loss, by dual coordinate descent.
//!
//! There is no bias term. A class's examples are pushed up to a score of 1 and all others down to
//! about 0, which is also the score of a text with no known feature. So a score means something by
//! itself, and a class gets weights only from the few examples that resemble its own.

use super::sample::hash;

/// Classes solved in one sweep. A feature's weights for them fill one cache line.
pub(super) const LANES: usize = 16;
pub(super) type Lanes = [f32; LANES];

const OWN_SCORE: f32 = 1.0;
/// Slightly above 0, so that sharing a common word with a class costs no update.
const OTHER_SCORE: f32 = 0.05;
/// `1 / 2C` in the usual notation: how readily a target is missed for the sake of small weights.
const SOFTNESS: f32 = 0.12;
/// Further sweeps cost time and gain no accuracy.
const SWEEPS: u64 = 4;
/// After these, examples that have no say in any weight are passed over.
const FULL_SWEEPS: u64 = 2;

/// A feature's index in the vocabulary, and its value in one text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub feature: u32,
    pub value: f32,
}

#[derive(Debug)]
pub(super) struct Row {
    pub class: usize,
    pub terms: Vec<Term>,
}

pub(super) struct Solver<'a> {
    rows: &'a [Row],
    /// The order of the rows in each sweep: shuffled, but the same in every run.
    orders: Vec<Vec<usize>>,
    weights: Vec<Lanes>,
}

impl<'a> Solver<'a> {
    /// Each row must be a vector of length 1.
    pub fn new(rows: &'a [Row], features: usize) -> Self {
        let shuffled = |sweep| {
            let mut order: Vec<usize> = (0..rows.len()).collect();
            order.sort_by_cached_key(|&row| hash(sweep, &[row as u64]));
            order
        };
        Self { rows, orders: (0..SWEEPS).map(shuffled).collect(), weights: vec![[0.0; LANES]; features] }
    }

    /// Each feature's weights for the [`LANES`] classes from `first_class` on.
    pub fn solve(&mut self, first_class: usize) -> &[Lanes] {
        self.weights.fill([0.0; LANES]);
        let mut duals = vec![[0.0; LANES]; self.rows.len()];
        for (sweep, order) in (0..).zip(&self.orders) {
            for &index in order {
                if sweep < FULL_SWEEPS || duals[index] != [0.0; LANES] {
                    descend(&self.rows[index], first_class, &mut duals[index], &mut self.weights);
                }
            }
        }
        &self.weights
    }
}

/// Gives one row's dual variables their best values, the others being fixed. They carry their label's sign.
fn descend(row: &Row, first_class: usize, duals: &mut Lanes, weights: &mut [Lanes]) {
    let mut scores = [0.0; LANES];
    for term in &row.terms {
        add_scaled(&mut scores, &weights[term.feature as usize], term.value);
    }
    let steps: Lanes = std::array::from_fn(|lane| {
        let dual = duals[lane];
        let towards = |target: f32| dual + (target - scores[lane] - SOFTNESS * dual) / (1.0 + SOFTNESS);
        let own = first_class + lane == row.class;
        duals[lane] = if own { towards(OWN_SCORE).max(0.0) } else { towards(OTHER_SCORE).min(0.0) };
        duals[lane] - dual
    });
    if steps != [0.0; LANES] {
        for term in &row.terms {
            add_scaled(&mut weights[term.feature as usize], &steps, term.value);
        }
    }
}

fn add_scaled(sums: &mut Lanes, addends: &Lanes, factor: f32) {
    for (sum, addend) in sums.iter_mut().zip(addends) {
        *sum += addend * factor;
    }
}
