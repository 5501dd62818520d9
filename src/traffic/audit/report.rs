//! From the counts of an audit to a threshold for each command.

use serde::Serialize;

use super::THRESHOLDS;
use super::tally::{Outcome, Tally};
use crate::Spec;
use crate::traffic::drop_in::UNPROVEN;
use crate::traffic::log::{Passes, ToolCall};
use crate::traffic::statistics::upper_bound;

/// The chance that any of a command's bounds fails. Each threshold, the spec's own too, gets an equal part of it,
/// so the bound holds for whichever is then chosen.
const RISK: f64 = 0.05;
const RISK_OF_ONE: f64 = RISK / (THRESHOLDS.len() + 1) as f64;
/// A command that needs more is as good as unprovable.
const MOST_NEEDED: u64 = 1 << 20;
const MOST_SHOWN: usize = 20;

/// What an [`Audit`](super::Audit) found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct AuditReport {
    /// The most disagreement that a proven threshold may have.
    pub max_wrong: f64,
    /// The chance that a command's bounds all hold.
    pub level: f64,
    /// Whether the spec was mined from this log, so that only the held-out lines count.
    pub is_mined: bool,
    /// The users' messages that were replayed.
    pub messages: u64,
    /// How many of them the spec settles as it is, each of which saves a call of the LLM.
    pub saved: u64,
    /// How many it would settle under the proven thresholds.
    pub saved_if_proven: u64,
    /// The disagreements over a call with a time in it, on lines that do not say when they were written.
    pub undated: u64,
    /// All commands together, under each threshold.
    pub curve: Vec<Point>,
    /// In the order of the spec.
    pub commands: Vec<CommandReport>,
    /// The commonest messages for which the LLM made a call and the rules did not.
    pub misses: Vec<Miss>,
    /// What was not replayed.
    pub passed_over: Passes,
}

/// How one command did.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CommandReport {
    /// Its name.
    pub name: String,
    /// The messages for which the LLM or the rules called it.
    pub messages: u64,
    /// Under the threshold that it has.
    pub current: Point,
    /// Under the threshold that settles most with a bound low enough. Without one, it is best left to the LLM.
    pub proven: Option<Point>,
    /// How many more of its messages would prove it, if they went as these did. `None` if it is proven, or if
    /// it disagrees too often for any number to.
    pub needs: Option<u64>,
    /// Under each threshold.
    pub curve: Vec<Point>,
    /// The commonest, under the current or the proven threshold.
    pub disagreements: Vec<Disagreement>,
}

/// What the rules do under one threshold.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Point {
    /// The threshold.
    pub confidence: f64,
    /// The messages that they settle.
    pub settled: u64,
    /// Those of them in which the LLM did something else.
    pub disagreed: u64,
    /// The most that the true share of those can be, by Clopper and Pearson.
    pub bound: f64,
}

/// A message that the rules settled otherwise than the LLM. What is private in it is replaced.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Disagreement {
    /// The user's words.
    pub message: String,
    /// That of the rules' least sure call.
    pub confidence: f64,
    /// The rules' calls.
    pub rules: Vec<ToolCall>,
    /// The LLM's.
    pub llm: Vec<ToolCall>,
    /// How often it came, at least.
    pub count: u64,
}

/// A request that the rules left to the LLM. What is private in it is replaced.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Miss {
    /// The user's words.
    pub message: String,
    /// What the LLM called.
    pub command: String,
    /// How often it came, at least.
    pub count: u64,
}

impl Point {
    fn new(confidence: f64, (settled, disagreed): (u64, u64)) -> Self {
        Self { confidence, settled, disagreed, bound: upper_bound(disagreed, settled, RISK_OF_ONE) }
    }

    /// How many times as many messages would bring the bound down, if as many of them disagreed.
    fn growth_needed(&self, max_wrong: f64) -> Option<f64> {
        let rate = Some(self.disagreed as f64 / self.settled as f64).filter(|rate| *rate < max_wrong)?;
        Some(trials_needed(rate, max_wrong)? as f64 / self.settled as f64)
    }
}

fn trials_needed(rate: f64, max_wrong: f64) -> Option<u64> {
    let is_enough = |trials: u64| upper_bound((trials as f64 * rate).round() as u64, trials, RISK_OF_ONE) <= max_wrong;
    let mut enough: u64 = (0..=MOST_NEEDED.ilog2()).map(|power| 1 << power).find(|&trials| is_enough(trials))?;
    let mut too_few = enough / 2;
    while too_few + 1 < enough {
        let middle = too_few.midpoint(enough);
        *(if is_enough(middle) { &mut enough } else { &mut too_few }) = middle;
    }
    Some(enough)
}

fn curve(tally: &Tally, reach: impl Fn(&Outcome) -> Option<usize>) -> Vec<Point> {
    let point = |(at, &threshold)| Point::new(threshold, tally.count(|outcome| reach(outcome) > Some(at)));
    THRESHOLDS.iter().enumerate().map(point).collect()
}

/// Of thresholds that settle the same messages this takes the highest, since the others were not seen at work.
fn proven(curve: &[Point], max_wrong: f64) -> Option<Point> {
    let provable = curve.iter().filter(|point| point.settled > 0 && point.bound <= max_wrong);
    provable.max_by_key(|point| point.settled).cloned()
}

impl CommandReport {
    /// The `confidence` that the command should have: the proven one, or else 1, which leaves it to the LLM.
    pub fn confidence(&self) -> f64 {
        self.proven.as_ref().map_or(UNPROVEN, |proven| proven.confidence)
    }

    fn of(name: &str, command: usize, own: f64, tally: &Tally, max_wrong: f64) -> Self {
        let is_called = |outcome: &Outcome| outcome.reach.contains_key(&command);
        let (messages, _) = tally.count(|outcome| is_called(outcome) || outcome.wanted.contains(&command));
        let current = Point::new(own, tally.count(|outcome| is_called(outcome) && outcome.is_settled_as_it_is));
        let curve = curve(tally, |outcome| outcome.reach.get(&command).copied());
        let proven = proven(&curve, max_wrong);
        let growths = curve.iter().filter_map(|point| point.growth_needed(max_wrong));
        let needs = match growths.min_by(f64::total_cmp) {
            _ if proven.is_some() => None,
            _ if curve[0].settled == 0 => trials_needed(0.0, max_wrong),
            growth => growth.map(|growth| ((growth - 1.0) * messages as f64).round().max(1.0) as u64),
        };
        let lowest = proven.as_ref().map_or(own, |proven| proven.confidence.min(own));
        let counted = tally.disagreements.sorted().into_iter().map(|(count, own)| Disagreement { count, ..own });
        let is_its = |own: &Disagreement| own.confidence >= lowest && own.rules.iter().any(|call| call.name == name);
        let disagreements = counted.filter(is_its).take(MOST_SHOWN).collect();
        Self { name: name.to_owned(), messages, current, proven, needs, curve, disagreements }
    }
}

impl AuditReport {
    pub(super) fn of(spec: &Spec, own: &[f64], tally: Tally, is_mined: bool, max_wrong: f64) -> Self {
        let report = |(at, own): (usize, &f64)| CommandReport::of(&spec.commands[at].name, at, *own, &tally, max_wrong);
        let commands: Vec<_> = own.iter().enumerate().map(report).collect();
        let is_proven = |(&command, &reach): (&usize, &usize)| {
            commands[command].proven.as_ref().is_some_and(|proven| THRESHOLDS[..reach].contains(&proven.confidence))
        };
        let misses = tally.misses.sorted().into_iter().map(|(count, miss)| Miss { count, ..miss });
        Self {
            max_wrong,
            level: 1.0 - RISK,
            is_mined,
            messages: tally.count(|_| true).0,
            saved: tally.count(|outcome| outcome.is_settled_as_it_is).0,
            saved_if_proven: tally.count(|own| !own.reach.is_empty() && own.reach.iter().all(is_proven)).0,
            undated: tally.undated,
            curve: curve(&tally, |outcome| outcome.reach.values().copied().min()),
            misses: misses.take(MOST_SHOWN).collect(),
            passed_over: tally.passed_over,
            commands,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::Rng;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;

    const MAX_WRONG: f64 = 0.05;

    /// Audits logs in which each threshold has as many messages of its own, with these chances of disagreeing.
    /// Gives the shares of audits that chose a threshold, and that stated a bound under the truth for it.
    fn simulate(chances: [f64; 8]) -> (f64, f64) {
        let (audits, messages) = (400, 1_500);
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[17; 32]);
        let (mut chosen, mut broken) = (0.0, 0.0);
        for _ in 0..audits {
            let mut counts = [[0; 2]; 8];
            for _ in 0..messages {
                let band = random.next_u32() as usize % THRESHOLDS.len();
                counts[band][usize::from(f64::from(random.next_u32()) < chances[band] * f64::from(u32::MAX))] += 1;
            }
            let mut tally = Tally::default();
            for (band, is_wrong) in (0..THRESHOLDS.len()).flat_map(|band| [(band, false), (band, true)]) {
                let outcome = Outcome::new([(0, THRESHOLDS[band])].into_iter(), [0].into_iter(), &[0.8], is_wrong);
                tally.outcomes.insert(outcome, counts[band][usize::from(is_wrong)]);
            }
            let curve = curve(&tally, |outcome| outcome.reach.get(&0).copied());
            let Some(proven) = proven(&curve, MAX_WRONG) else { continue };
            let above = &chances[THRESHOLDS.partition_point(|own| *own < proven.confidence)..];
            chosen += 1.0;
            broken += f64::from(above.iter().sum::<f64>() / above.len() as f64 > proven.bound);
        }
        (chosen / f64::from(audits), broken / f64::from(audits))
    }

    #[test]
    fn the_bound_holds_although_the_threshold_is_chosen() {
        // The hardest case: every threshold is just too bad, so that any choice is a failure.
        let (chosen, broken) = simulate([0.0501; 8]);
        assert!(chosen == broken && broken <= RISK, "{broken}");
        let (chosen, broken) = simulate([0.3, 0.15, 0.08, 0.05, 0.02, 0.01, 0.005, 0.001]);
        assert!(chosen > 0.95 && broken <= RISK, "{chosen} {broken}");
    }

    #[test]
    fn the_lines_that_it_asks_for_are_just_enough() {
        let needed = trials_needed(0.0, 0.02).unwrap();
        assert!(Point::new(0.8, (needed, 0)).bound <= 0.02 && Point::new(0.8, (needed - 1, 0)).bound > 0.02);
        assert_eq!(Point::new(0.8, (100, 3)).growth_needed(0.02), None);
    }
}
