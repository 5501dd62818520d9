//! The counts of an audit, in memory that does not grow with the log.

use std::collections::{BTreeMap, BTreeSet};

use super::{Disagreement, Miss, Replay, THRESHOLDS};
use crate::traffic::drop_in::UNPROVEN;
use crate::traffic::log::{PassedOver, Passes, count};

/// The different messages that are counted, of the disagreements and of the misses.
const MOST_MESSAGES: usize = 2_000;
const LONGEST_MESSAGE_BYTES: usize = 1_000;

/// All that the report needs of one exchange.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Outcome {
    /// The commands that the rules called, each with how many of the thresholds its calls all reach.
    pub reach: BTreeMap<usize, usize>,
    /// The commands that the LLM called.
    pub wanted: BTreeSet<usize>,
    /// Under the spec's own thresholds.
    pub is_settled_as_it_is: bool,
    pub is_wrong: bool,
}

impl Outcome {
    pub fn new(
        calls: impl Iterator<Item = (usize, f64)>,
        wanted: impl Iterator<Item = usize>,
        own: &[f64],
        is_wrong: bool,
    ) -> Self {
        let (mut reach, mut is_sure) = (BTreeMap::new(), true);
        for (command, confidence) in calls {
            let reached = THRESHOLDS.partition_point(|threshold| *threshold <= confidence);
            reach.entry(command).and_modify(|least| *least = reached.min(*least)).or_insert(reached);
            is_sure &= confidence >= own[command] && own[command] < UNPROVEN;
        }
        Self { is_settled_as_it_is: is_sure && !reach.is_empty(), reach, wanted: wanted.collect(), is_wrong }
    }
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub outcomes: BTreeMap<Outcome, u64>,
    pub disagreements: Commonest<Disagreement>,
    pub misses: Commonest<Miss>,
    pub undated: u64,
    pub passed_over: Passes,
}

impl Tally {
    pub fn add(&mut self, replay: Result<&Replay, PassedOver>) {
        let replay = match replay {
            Ok(replay) => replay,
            Err(reason) => return count(&mut self.passed_over, reason, 1),
        };
        *self.outcomes.entry(replay.outcome.clone()).or_default() += 1;
        self.undated += u64::from(replay.is_undated);
        replay.disagreement.iter().for_each(|own| self.disagreements.add(&own.message, own));
        replay.miss.iter().for_each(|own| self.misses.add(&own.message, own));
    }

    /// The exchanges that pass the test, and how many of them are wrong.
    pub fn count(&self, test: impl Fn(&Outcome) -> bool) -> (u64, u64) {
        let passing = self.outcomes.iter().filter(|(outcome, _)| test(outcome));
        passing.fold((0, 0), |(all, wrong), (outcome, n)| (all + n, wrong + n * u64::from(outcome.is_wrong)))
    }
}

/// Counts items by their message. When it is full it forgets the rarer half, so a count may fall short.
#[derive(Debug)]
pub(super) struct Commonest<T>(BTreeMap<String, (u64, T)>);

impl<T> Default for Commonest<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T: Clone> Commonest<T> {
    fn add(&mut self, message: &str, item: &T) {
        if self.0.len() >= MOST_MESSAGES {
            let mut entries: Vec<_> = std::mem::take(&mut self.0).into_iter().collect();
            entries.sort_by_key(|(_, (count, _))| std::cmp::Reverse(*count));
            self.0.extend(entries.into_iter().take(MOST_MESSAGES / 2));
        }
        if message.len() <= LONGEST_MESSAGE_BYTES {
            self.0.entry(message.to_lowercase()).or_insert_with(|| (0, item.clone())).0 += 1;
        }
    }

    /// The commonest first.
    pub fn sorted(&self) -> Vec<(u64, T)> {
        let mut items: Vec<_> = self.0.values().cloned().collect();
        items.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
        items
    }
}
