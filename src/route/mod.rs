//! Chooses the command for a clause, by one rule: every word has to be accounted for.
//!
//! The few commands that share words with the clause are each filled (`fill`), made to explain what
//! is left (`account`), and held against their own patterns and examples (`attempt`). Where the
//! vocabulary is open, a classifier chooses instead (`classifier`).

mod account;
mod attempt;
mod classifier;
mod mood;

pub(crate) use account::Account;
pub(crate) use attempt::{Attempt, Verdict};
pub(crate) use classifier::{Classifier, Ranked, Sample};

use smallvec::SmallVec;

use crate::clause::Mood;
use crate::fill::Clause;
use crate::profile::{Closeness, Profiles};
use crate::spec::Spec;
use crate::words::{Roles, Sort, Word};

/// The most commands that are tried for the words that they share with a clause.
const MOST_CANDIDATES: usize = 8;
/// A word that more commands have than this tells little.
const COMMONPLACE: usize = 64;
/// Up to this many commands, a clause that names none is tried on all for its values alone.
const MOST_TRIED_BLINDLY: usize = 40;
/// Two commands whose scores are closer than this are both offered to the user.
const MARGIN: i32 = 3;

/// What the rest of the message says about a clause.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings<'a> {
    /// Words that need not be said again: the 불 of 거실 불 켜고 안방은 꺼.
    pub nearby: &'a [&'a Word],
    /// The mood that it takes from another clause.
    pub mood: Option<Mood>,
    /// Which of its words is another clause's verb.
    pub borrowed: Option<usize>,
    /// Whether it answers a question about the command, and so need not name it.
    pub is_answer: bool,
    /// The parameter that was asked for.
    pub awaited: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Router<'a> {
    pub spec: &'a Spec,
    pub profiles: &'a Profiles,
    /// The commands of the channel; all when there is none.
    pub offered: Option<&'a [usize]>,
    /// Whether to try even the commands that can no longer win, for an explanation.
    pub wants_runner_up: bool,
}

impl Router<'_> {
    pub fn offers(self, command: usize) -> bool {
        self.offered.is_none_or(|offered| offered.contains(&command))
    }

    /// What came of each command that was worth trying, the best first.
    pub fn attempts(self, clause: Clause, around: Surroundings) -> Vec<Attempt> {
        let candidates = self.candidates(clause.words.iter().chain(around.nearby).copied());
        let mut attempts: Vec<Attempt> = Vec::with_capacity(candidates.len());
        let mut is_settled = false;
        for &command in &candidates {
            if !is_settled || self.wants_runner_up || self.may_explain(command, clause) {
                let attempt = self.attempt(command, clause, around);
                is_settled |= attempt.verdict == Verdict::Clean && !attempt.is_waived && !attempt.has_loose_verb;
                attempts.push(attempt);
            }
        }
        if !is_settled {
            attempts
                .extend(self.by_values_alone(&candidates, clause).map(|command| self.attempt(command, clause, around)));
            drop_guesses(&mut attempts);
            self.drop_loose_look_ups(&mut attempts);
        }
        attempts.sort_by_key(|attempt| (attempt.verdict, -attempt.score, attempt.command));
        attempts
    }

    /// "Send" may ask to be shown something, but not where another command sends that very thing.
    fn drop_loose_look_ups(self, attempts: &mut [Attempt]) {
        let is_query = |attempt: &Attempt| self.profiles.commands[attempt.command].is_query;
        let is_sure = |account: &Account| matches!(account, Account::Term(closeness) if *closeness > Closeness::Loose);
        let acts = |attempt: &Attempt| {
            let has_verb = attempt.head.is_some_and(|head| is_sure(&attempt.accounts[head]));
            has_verb && !is_query(attempt) && attempt.accounts.iter().filter(|account| is_sure(account)).count() > 1
        };
        if attempts.iter().any(acts) {
            let loose = attempts.iter_mut().filter(|attempt| attempt.has_loose_verb && is_query(attempt));
            loose.for_each(|attempt| attempt.verdict = Verdict::Unlike);
        }
    }

    /// The commands that a clause does not name, and whose values it may hold: 24도로 맞춰줘.
    fn by_values_alone(self, named: &[usize], clause: Clause) -> impl Iterator<Item = usize> {
        let commands = &self.spec.commands;
        let is_worthwhile = commands.len() <= MOST_TRIED_BLINDLY && clause.words.iter().any(|word| word.is_value());
        (0..if is_worthwhile { commands.len() } else { 0 }).filter(move |&command| {
            let takes_values = !commands[command].free_text && !commands[command].params.is_empty();
            takes_values && !named.contains(&command) && self.offers(command) && self.may_explain(command, clause)
        })
    }

    /// A quick look for a word that the command could do nothing with.
    fn may_explain(self, command: usize, clause: Clause) -> bool {
        let profile = &self.profiles.commands[command];
        let is_strange = |word: &&Word| {
            let is_plain = word.is_content() && word.readings.is_empty() && word.names.is_empty();
            let mut concepts =
                word.senses.iter().map(|sense| sense.concept).chain(word.senses.implied().iter().copied());
            is_plain
                && !word.roles().intersects(Roles::GENERAL)
                && !word.is_a(Sort::Counter)
                && !concepts
                    .any(|concept| profile.concepts.contains(&concept) || self.profiles.scenery.contains(&concept))
        };
        profile.takes_any_word || !clause.words.iter().any(is_strange)
    }

    /// A word that few commands have says more than one that many have.
    fn candidates<'w>(self, words: impl Iterator<Item = &'w Word>) -> SmallVec<[usize; MOST_CANDIDATES]> {
        let mut known: SmallVec<[&[u32]; 32]> = SmallVec::new();
        for word in words {
            let concepts = word.senses.iter().map(|sense| &sense.concept).chain(word.senses.implied());
            known.extend(concepts.filter_map(|concept| Some(self.profiles.by_concept.get(concept)?.as_slice())));
        }
        // Where a rare word has named some commands, a word that hundreds have only ranks those.
        let widest = if known.iter().any(|commands| commands.len() <= COMMONPLACE) { COMMONPLACE } else { usize::MAX };
        let named = known.iter().filter(|commands| commands.len() <= widest).flat_map(|commands| commands.iter());
        let mut named: SmallVec<[u32; 32]> = named.copied().filter(|&command| self.offers(command as usize)).collect();
        named.sort_unstable();
        named.dedup();
        let votes = |command: &u32| {
            let having = known.iter().filter(|commands| commands.binary_search(command).is_ok());
            (having.map(|commands| 1.0 / commands.len() as f32).sum(), *command as usize)
        };
        let mut totals: SmallVec<[(f32, usize); 16]> = named.iter().map(votes).collect();
        totals.sort_by(|a, b| b.0.total_cmp(&a.0));
        totals.into_iter().take(MOST_CANDIDATES).map(|(_, command)| command).collect()
    }
}

/// Of attempts in order, those after the first that are as good as it.
pub(crate) fn rivals(attempts: &[Attempt]) -> impl Iterator<Item = &Attempt> {
    let is_as_good = |other: &&Attempt| other.verdict == Verdict::Clean && attempts[0].score - other.score < MARGIN;
    attempts.iter().skip(1).take_while(is_as_good)
}

/// "Start monitoring for an hour" is the command that it names, even if another could take the hour.
fn drop_guesses(attempts: &mut [Attempt]) {
    let named = attempts.iter().filter(|attempt| attempt.verdict == Verdict::Partial && !attempt.is_waived);
    if let Some(named) = named.map(|attempt| attempt.score).max() {
        let guesses = attempts.iter_mut().filter(|own| own.verdict == Verdict::Clean);
        guesses.filter(|guess| guess.score + 2 * MARGIN < named).for_each(|guess| guess.verdict = Verdict::Unlike);
    }
}
