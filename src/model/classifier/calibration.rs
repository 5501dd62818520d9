//! From evidence to the chance of being right.
//!
//! The shortlisted classes and "none of them" share one softmax, whose logits are linear in the
//! evidence. Its few coefficients start from a prior and are fitted to held-out examples, so a
//! small spec keeps close to the prior and a large one speaks for itself.

/// What speaks for one class, given one text. Shares are of the text's squared feature values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    /// About 1 for the class's own examples, and about 0 for anything unlike them.
    pub score: f32,
    /// The share of the text that occurs in this class's examples.
    pub seen: f32,
    /// The share of the text that occurs in any example.
    pub known: f32,
    /// The logarithm of the text's length over that of the mean example.
    pub length: f32,
    /// The logarithm of the class's size over that of the mean class.
    pub size: f32,
}

const INPUTS: usize = 8;
type Vector = [f64; INPUTS];

/// The coefficients before any trial, in the order of [`Evidence::inputs`].
const PRIOR: Vector = [-2.5, 7.0, 5.0, 4.5, -4.5, 0.0, 1.5, 0.0];
/// The inverse of the prior's variance.
const PRIOR_STRENGTH: f64 = 1.0;
/// Up to here a score tells a weak match from none, and each step of it counts for more.
const WEAK_SCORE: f32 = 0.4;
const MAX_NEWTON_STEPS: usize = 25;
const SETTLED: f64 = 0.01;

impl Evidence {
    fn inputs(&self) -> Vector {
        // Bounded, so that the fit is never stretched to lengths and sizes that it has not met.
        let (length, size) = (self.length.clamp(-2.0, 1.0), self.size.clamp(-2.0, 2.0));
        let weak_score = self.score.min(WEAK_SCORE);
        [1.0, self.score, weak_score, self.seen, self.known, length, length * self.score, size].map(f64::from)
    }
}

/// A text that the weights had not seen, and how its shortlist turned out.
pub(super) struct Trial {
    pub shortlist: Vec<Evidence>,
    /// The place of the right class in the shortlist, if it is there.
    pub right: Option<usize>,
    pub weight: f64,
}

#[derive(Debug)]
pub(super) struct Calibration {
    coefficients: Vector,
}

impl Calibration {
    /// The most probable coefficients, by Newton's method with bounded steps.
    pub fn fit(trials: &[Trial]) -> Self {
        let mut calibration = Self { coefficients: PRIOR };
        for _ in 0..MAX_NEWTON_STEPS {
            let step = calibration.newton_step(trials);
            let size = step.iter().fold(0.0, |size, part| part.abs().max(size));
            add_scaled(&mut calibration.coefficients, &step, 1.0 / size.max(1.0));
            if size < SETTLED {
                break;
            }
        }
        calibration
    }

    /// The chance of each class of a shortlist. What is left of 1 is the chance that none is right.
    pub fn chances(&self, shortlist: &[Evidence]) -> Vec<f64> {
        let logit = |evidence: &Evidence| evidence.inputs().iter().zip(&self.coefficients).map(|(x, c)| x * c).sum();
        let mut odds: Vec<f64> = shortlist.iter().map(logit).map(f64::exp).collect();
        let total = 1.0 + odds.iter().sum::<f64>();
        odds.iter_mut().for_each(|odds| *odds /= total);
        odds
    }

    fn newton_step(&self, trials: &[Trial]) -> Vector {
        let mut gradient: Vector = std::array::from_fn(|i| PRIOR_STRENGTH * (PRIOR[i] - self.coefficients[i]));
        let mut curvature = [[0.0; INPUTS]; INPUTS];
        (0..INPUTS).for_each(|i| curvature[i][i] = PRIOR_STRENGTH);
        for trial in trials {
            let mut expected = [0.0; INPUTS];
            for (evidence, chance) in trial.shortlist.iter().zip(self.chances(&trial.shortlist)) {
                let inputs = evidence.inputs();
                add_scaled(&mut expected, &inputs, chance);
                add_outer_product(&mut curvature, &inputs, trial.weight * chance);
            }
            add_outer_product(&mut curvature, &expected, -trial.weight);
            add_scaled(&mut gradient, &expected, -trial.weight);
            if let Some(right) = trial.right {
                add_scaled(&mut gradient, &trial.shortlist[right].inputs(), trial.weight);
            }
        }
        solve(curvature, gradient)
    }
}

fn add_scaled(sums: &mut Vector, addends: &Vector, factor: f64) {
    sums.iter_mut().zip(addends).for_each(|(sum, addend)| *sum += addend * factor);
}

fn add_outer_product(matrix: &mut [Vector; INPUTS], vector: &Vector, factor: f64) {
    matrix.iter_mut().zip(vector).for_each(|(row, part)| add_scaled(row, vector, part * factor));
}

/// Gauss-Jordan elimination. The prior keeps the matrix positive definite, so no pivot is zero.
fn solve(mut matrix: [Vector; INPUTS], mut target: Vector) -> Vector {
    for pivot in 0..INPUTS {
        let pivot_row = matrix[pivot];
        for row in (0..INPUTS).filter(|&row| row != pivot) {
            let factor = -matrix[row][pivot] / pivot_row[pivot];
            add_scaled(&mut matrix[row], &pivot_row, factor);
            target[row] += target[pivot] * factor;
        }
    }
    std::array::from_fn(|i| target[i] / matrix[i][i])
}

#[cfg(test)]
mod tests {
    use super::*;

    const STRONG: Evidence = Evidence { score: 0.8, seen: 0.7, known: 0.8, length: 0.0, size: 0.0 };

    fn chance_after(right: usize, wrong: usize) -> f64 {
        let trial = |index| Trial { shortlist: vec![STRONG], right: (index < right).then_some(0), weight: 1.0 };
        let trials: Vec<Trial> = (0..right + wrong).map(trial).collect();
        Calibration::fit(&trials).chances(&[STRONG])[0]
    }

    #[test]
    fn many_trials_give_the_observed_rate() {
        for (right, wrong) in [(700, 300), (200, 800), (950, 50)] {
            assert!((chance_after(right, wrong) - right as f64 / 1000.0).abs() < 0.01, "{right} of 1000");
        }
    }

    #[test]
    fn few_trials_keep_close_to_the_prior() {
        assert!(chance_after(0, 0) > 0.95);
        assert!(chance_after(1, 1) > 0.9);
    }
}
