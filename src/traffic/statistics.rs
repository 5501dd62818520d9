//! Exact tests on counts.

fn ln_choose(n: u64, k: u64) -> f64 {
    (1..=k.min(n - k)).map(|i| ((n + 1 - i) as f64 / i as f64).ln()).sum()
}

/// Clopper and Pearson's bound: a higher rate would give as few as `failures` in `trials` with a chance below `risk`.
pub(super) fn upper_bound(failures: u64, trials: u64, risk: f64) -> f64 {
    if failures >= trials {
        return 1.0;
    }
    let (ways, successes) = (ln_choose(trials, failures), (trials - failures) as f64);
    // From the largest term down, which is the last since the rate is above the observed one.
    let chance = |rate: f64| {
        let mut term = (ways + failures as f64 * rate.ln() + successes * (-rate).ln_1p()).exp();
        let mut sum = term;
        for count in (1..=failures).rev() {
            term *= count as f64 * (1.0 - rate) / ((trials - count + 1) as f64 * rate);
            sum += term;
            if term <= sum * f64::EPSILON {
                break;
            }
        }
        sum
    };
    let (mut low, mut high) = (failures as f64 / trials as f64, 1.0);
    while high - low > 1e-10 {
        let middle = low.midpoint(high);
        *(if chance(middle) > risk { &mut low } else { &mut high }) = middle;
    }
    high
}

/// Fisher's test: the chance that `drawn` of `all` items hold `hits` or more of the `marked` ones.
pub(super) fn chance_of_overlap(all: u64, marked: u64, drawn: u64, hits: u64) -> f64 {
    let (misses, unmarked) = (drawn - hits, all - marked);
    let mut term = (ln_choose(marked, hits) + ln_choose(unmarked, misses) - ln_choose(all, drawn)).exp();
    let mut sum = term;
    for more in 0..misses.min(marked - hits) {
        term *= ((marked - hits - more) * (misses - more)) as f64;
        term /= ((hits + more + 1) * (unmarked - misses + more + 1)) as f64;
        sum += term;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bound_solves_the_binomial() {
        assert!((upper_bound(0, 100, 0.05) - (1.0 - 0.05_f64.powf(0.01))).abs() < 1e-9);
        assert!((upper_bound(9, 10, 0.05) - 0.95_f64.powf(0.1)).abs() < 1e-9);
        let rate = upper_bound(1, 20, 0.05);
        assert!(((1.0 - rate).powi(20) + 20.0 * rate * (1.0 - rate).powi(19) - 0.05).abs() < 1e-8);
        assert!((0.0102..0.0104).contains(&upper_bound(10_000, 1_000_000, 0.005)));
        assert_eq!(upper_bound(0, 0, 0.05), 1.0);
    }

    #[test]
    fn the_lady_tasting_tea() {
        assert!((chance_of_overlap(8, 4, 4, 4) - 1.0 / 70.0).abs() < 1e-12);
        assert!((chance_of_overlap(8, 4, 4, 3) - 17.0 / 70.0).abs() < 1e-12);
    }
}
