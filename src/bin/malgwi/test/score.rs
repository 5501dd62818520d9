//! Adds trials up.

use std::collections::{BTreeMap, BTreeSet};

use malgwi::internal::expected;
use malgwi::{Case, Parsed, Trial, Verdict};
use serde::Serialize;

const NO_COMMAND: &str = "(no call)";

/// How many cases came out each way.
#[derive(Default, PartialEq, Serialize)]
pub struct Tally {
    /// All of them: the sum of the next four.
    pub cases: usize,
    pub right: usize,
    pub deferred: usize,
    pub lost: usize,
    pub wrong: usize,
    /// Those with words that the rules could not read, whatever their verdict.
    pub needs_llm: usize,
}

impl Tally {
    pub fn add(&mut self, trial: &Trial) {
        self.cases += 1;
        self.needs_llm += usize::from(trial.result.as_ref().is_ok_and(needs_llm));
        *match trial.verdict {
            Verdict::Right => &mut self.right,
            Verdict::Deferred => &mut self.deferred,
            Verdict::Lost => &mut self.lost,
            _ => &mut self.wrong,
        } += 1;
    }

    /// One of its counts as a share of the cases, from 0 to 100.
    pub fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.cases.max(1) as f64
    }
}

fn needs_llm(parsed: &Parsed) -> bool {
    !parsed.fragments().is_empty() || parsed.llm().is_some_and(|usage| usage.calls + usage.cached > 0)
}

/// Trials added up: in all, by command and by tag.
#[derive(Default)]
pub struct Scoreboard {
    pub total: Tally,
    /// By each command that a case expects. Cases that expect none are under [`NO_COMMAND`].
    pub by_command: BTreeMap<String, Tally>,
    pub by_tag: BTreeMap<String, Tally>,
}

impl Scoreboard {
    pub fn add(&mut self, case: &Case, trial: &Trial) {
        self.total.add(trial);
        let mut commands: BTreeSet<_> = expected(case).calls.iter().map(|call| call.command.as_str()).collect();
        commands.extend(commands.is_empty().then_some(NO_COMMAND));
        let tags = case.tags.iter().map(String::as_str).collect();
        for (groups, names) in [(&mut self.by_command, commands), (&mut self.by_tag, tags)] {
            names.into_iter().for_each(|name| groups.entry(name.to_owned()).or_default().add(trial));
        }
    }
}
