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

use crate::clause::Mood;
use crate::fill::Clause;
use crate::profile::Profiles;
use crate::spec::Spec;
use crate::words::Word;

/// The most commands that are tried for the words that they share with a clause.
const MOST_CANDIDATES: usize = 8;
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
}

impl Router<'_> {
    pub fn offers(self, command: usize) -> bool {
        self.offered.is_none_or(|offered| offered.contains(&command))
    }

    /// What came of each command that was worth trying, the best first.
    pub fn attempts(self, clause: Clause, around: Surroundings) -> Vec<Attempt> {
        let candidates = self.candidates(clause.words.iter().chain(around.nearby).copied());
        let mut attempts: Vec<_> = candidates.iter().map(|&command| self.attempt(command, clause, around)).collect();
        let is_settled = attempts.iter().any(|attempt| attempt.verdict == Verdict::Clean && !attempt.is_waived);
        if !is_settled
            && self.spec.commands.len() <= MOST_TRIED_BLINDLY
            && clause.words.iter().any(|word| word.is_value())
        {
            let others =
                (0..self.spec.commands.len()).filter(|command| !candidates.contains(command) && self.offers(*command));
            let others = others.filter(|&command| {
                !self.spec.commands[command].free_text && !self.spec.commands[command].params.is_empty()
            });
            attempts.extend(others.map(|command| self.attempt(command, clause, around)));
        }
        // "Start monitoring for an hour" is the command that it names, even if another could take the hour.
        let named = attempts.iter().filter(|attempt| attempt.verdict == Verdict::Partial && !attempt.is_waived);
        if let Some(named) = named.map(|attempt| attempt.score).max() {
            let guesses = attempts.iter_mut().filter(|own| own.verdict == Verdict::Clean && own.is_waived);
            guesses.filter(|guess| guess.score + 2 * MARGIN < named).for_each(|guess| guess.verdict = Verdict::Unlike);
        }
        attempts.sort_by_key(|attempt| (attempt.verdict, -attempt.score));
        attempts
    }

    /// A word that few commands have says more than one that many have.
    fn candidates<'w>(self, words: impl Iterator<Item = &'w Word>) -> Vec<usize> {
        let mut votes: Vec<(u32, f32)> = Vec::new();
        for word in words {
            let implied = word.meanings().flat_map(|meaning| meaning.implied());
            for concept in word.senses.iter().map(|sense| sense.concept).chain(implied) {
                let commands = self.profiles.by_concept.get(&concept).map_or(&[][..], Vec::as_slice);
                votes.extend(commands.iter().map(|&command| (command, 1.0 / commands.len() as f32)));
            }
        }
        votes.retain(|(command, _)| self.offers(*command as usize));
        votes.sort_unstable_by_key(|(command, _)| *command);
        let total = |own: &[(u32, f32)]| (own[0].0 as usize, own.iter().map(|(_, vote)| vote).sum::<f32>());
        let mut totals: Vec<_> = votes.chunk_by(|a, b| a.0 == b.0).map(total).collect();
        if totals.len() > MOST_CANDIDATES {
            totals.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        totals.into_iter().take(MOST_CANDIDATES).map(|(command, _)| command).collect()
    }
}

/// Of attempts in order, those after the first that are as good as it.
pub(crate) fn rivals(attempts: &[Attempt]) -> impl Iterator<Item = &Attempt> {
    let is_as_good = |other: &&Attempt| other.verdict == Verdict::Clean && attempts[0].score - other.score < MARGIN;
    attempts.iter().skip(1).take_while(is_as_good)
}
