//! Adds trials up.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Case, Trial, Verdict};

/// How many cases came out each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// All of them: the sum of the next four.
    pub cases: usize,
    /// See [`Verdict::Right`].
    pub right: usize,
    /// See [`Verdict::Deferred`].
    pub deferred: usize,
    /// See [`Verdict::Lost`].
    pub lost: usize,
    /// See [`Verdict::Wrong`].
    pub wrong: usize,
    /// Those with words that the rules could not read, whatever their verdict.
    pub needs_llm: usize,
}

impl Tally {
    /// Counts one more trial.
    pub fn add(&mut self, trial: &Trial) {
        self.cases += 1;
        self.needs_llm += usize::from(trial.needs_llm());
        *match trial.verdict {
            Verdict::Right => &mut self.right,
            Verdict::Deferred => &mut self.deferred,
            Verdict::Lost => &mut self.lost,
            Verdict::Wrong => &mut self.wrong,
        } += 1;
    }

    /// One of its counts as a share of the cases, from 0 to 100.
    pub fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.cases.max(1) as f64
    }
}

/// Trials added up: in all, by command and by tag.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Scoreboard {
    /// Every case.
    pub total: Tally,
    /// By each command that a case expects. Cases that expect none are under [`Self::NO_COMMAND`].
    pub by_command: BTreeMap<String, Tally>,
    /// By each tag of a case.
    pub by_tag: BTreeMap<String, Tally>,
}

impl Scoreboard {
    /// Where [`by_command`](Self::by_command) counts the cases that expect no call.
    pub const NO_COMMAND: &str = "(no call)";

    /// Counts one more trial.
    pub fn add(&mut self, case: &Case, trial: &Trial) {
        self.total.add(trial);
        let mut commands: BTreeSet<_> = case.expect.calls.iter().map(|call| call.command.as_str()).collect();
        commands.extend(commands.is_empty().then_some(Self::NO_COMMAND));
        let tags = case.tags.iter().map(String::as_str).collect();
        for (groups, names) in [(&mut self.by_command, commands), (&mut self.by_tag, tags)] {
            names.into_iter().for_each(|name| groups.entry(name.to_owned()).or_default().add(trial));
        }
    }
}
