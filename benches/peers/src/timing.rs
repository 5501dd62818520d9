//! The times that a job takes over many inputs.

use std::fmt;
use std::hint::black_box;
use std::time::Instant;

/// Each input counts with its best time of this many passes, which sets aside what else the machine did.
const PASSES: usize = 5;

/// In microseconds, sorted.
pub struct Times(Vec<f64>);

impl Times {
    /// A pass goes through all the inputs, so none is ever run twice in a row.
    pub fn of<T, R>(inputs: &[T], job: impl Fn(&T) -> R) -> Self {
        let mut best = vec![f64::MAX; inputs.len()];
        for _ in 0..PASSES {
            for (input, best) in inputs.iter().zip(&mut best) {
                *best = best.min(micros(|| drop(black_box(job(black_box(input))))));
            }
        }
        best.into_iter().collect()
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        self.0[self.0.len() * percent / 100]
    }
}

impl FromIterator<f64> for Times {
    fn from_iter<I: IntoIterator<Item = f64>>(micros: I) -> Self {
        let mut times = Vec::from_iter(micros);
        times.sort_by(f64::total_cmp);
        Self(times)
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, median, p99) = (self.mean(), self.percentile(50), self.percentile(99));
        write!(f, "mean {mean:8.1} µs, median {median:8.1}, p99 {p99:8.1} ({:.1} times the median)", p99 / median)
    }
}

pub fn micros(job: impl FnOnce()) -> f64 {
    let start = Instant::now();
    job();
    start.elapsed().as_secs_f64() * 1e6
}
