//! Sums over all ways to tag a sentence, by the forward-backward algorithm.
//!
//! A word has a role, 0 for none. It either opens a stretch of that role or goes on with it, and so has two tags for
//! each role. Every word in no value opens a stretch of its own.

pub(super) fn tag(role: usize, opens: bool) -> usize {
    role * 2 + usize::from(!opens)
}

/// The odds that one role follows another, a row for each earlier one.
#[derive(Debug)]
pub(super) struct Steps {
    pub roles: usize,
    pub odds: Vec<f32>,
}

#[derive(Default)]
pub(super) struct Chain {
    /// For each word and tag: its odds, and then its chance.
    pub chances: Vec<f32>,
    /// For each word and tag, the share of the ways up to there that end so.
    forward: Vec<f32>,
    /// The logarithm of the odds of all ways.
    pub log_total: f32,
}

impl Chain {
    /// From the scores of each word's tags. `expect` is given the chance of each step, word by word.
    pub fn solve(&mut self, scores: &[f32], steps: &Steps, mut expect: impl FnMut(usize, f32)) {
        let (roles, tags) = (steps.roles, steps.roles * 2);
        self.chances.clear();
        self.forward.clear();
        self.log_total = 0.0;
        let mut earlier = vec![0.0; roles];
        earlier[0] = 1.0;
        let mut arriving = vec![0.0; roles];
        for scores in scores.chunks(tags) {
            let highest = scores.iter().copied().fold(f32::MIN, f32::max);
            let start = self.chances.len();
            self.chances.extend(scores.iter().map(|score| (score - highest).max(-30.0).exp()));
            self.chances[start + tag(0, false)] = 0.0;
            arriving.fill(0.0);
            for (share, row) in earlier.iter().zip(steps.odds.chunks(roles)) {
                arriving.iter_mut().zip(row).for_each(|(sum, odds)| *sum += share * odds);
            }
            let odds = &mut self.chances[start..];
            let ways = |role: usize| [arriving[role] * odds[role * 2], earlier[role] * odds[role * 2 + 1]];
            self.forward.extend((0..roles).flat_map(ways));
            let total: f32 = self.forward[start..].iter().sum();
            self.forward[start..].iter_mut().chain(odds).for_each(|own| *own /= total);
            earlier.iter_mut().zip(self.forward[start..].chunks(2)).for_each(|(sum, own)| *sum = own[0] + own[1]);
            self.log_total += highest + total.ln();
        }
        let (mut later, mut opening) = (vec![1.0; roles], arriving);
        for start in (0..self.chances.len()).step_by(tags).rev() {
            for role in 0..roles {
                let own = start + role * 2;
                let (opens, goes_on) = (self.chances[own] * later[role], self.chances[own + 1] * later[role]);
                (own..own + 2).for_each(|own| self.chances[own] = self.forward[own] * later[role]);
                (opening[role], later[role]) = (opens, goes_on);
            }
            for (role, row) in steps.odds.chunks(roles).enumerate() {
                let share = match start.checked_sub(tags) {
                    Some(before) => self.forward[before + role * 2] + self.forward[before + role * 2 + 1],
                    None => f32::from(role == 0),
                };
                for (next, (odds, opens)) in row.iter().zip(&opening).enumerate() {
                    later[role] += odds * opens;
                    expect(role * roles + next, share * odds * opens);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_sum_over_every_tagging() {
        let steps = Steps { roles: 2, odds: vec![1.0, 0.5, 2.0, 0.25] };
        let scores: Vec<f32> = (0..12).map(|at| (at as f32 * 1.7).sin()).collect();
        let (mut total, mut second_goes_on) = (0.0, 0.0);
        for tags in (0..64).map(|way: usize| [way % 4, way / 4 % 4, way / 16]) {
            let (mut odds, mut role) = (1.0, 0);
            for (at, own) in tags.into_iter().enumerate() {
                let step = if own % 2 == 0 { steps.odds[role * 2 + own / 2] } else { f32::from(own == 3 && role == 1) };
                (odds, role) = (odds * step * scores[at * 4 + own].exp(), own / 2);
            }
            total += odds;
            second_goes_on += if tags[1] == tag(1, false) { odds } else { 0.0 };
        }
        let mut chain = Chain::default();
        chain.solve(&scores, &steps, |_, _| {});
        assert!((chain.log_total - f32::ln(total)).abs() < 1e-4);
        assert!((chain.chances[4 + tag(1, false)] - second_goes_on / total).abs() < 1e-4);
    }
}
