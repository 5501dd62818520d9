//! Gives the values of a clause to the parameters of one command.
//!
//! Nothing here knows whether the command is the right one: `route` tries several, and judges each by
//! the words that are left over.

mod assign;
mod choices;
mod draft;
mod fit;
mod implied;
mod literal;
mod text;
mod times;

pub(crate) use choices::Choices;
pub(crate) use draft::{Arg, Draft, Given, Routed, Source, TimePart};
pub(crate) use text::Standing;

use smallvec::{SmallVec, smallvec};

use crate::profile::Profile;
use crate::spec::Command;
use crate::text::{Span, Text};
use crate::words::{Concept, Word};

/// The words that are tried as one request.
#[derive(Clone, Copy)]
pub(crate) struct Clause<'a> {
    pub text: &'a Text<'a>,
    pub words: &'a [&'a Word],
    /// What corrections took out of the message.
    pub withdrawn: &'a [Span],
    pub choices: &'a Choices<'a>,
}

/// What a word has been taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    Free,
    /// A value, or the counter after one.
    Value(usize),
    /// It implies a value, and whether only by a loose sense.
    Trigger(usize, bool),
    /// Part of the user's own words.
    Text(usize),
}

pub(crate) struct Filler<'a> {
    pub clause: Clause<'a>,
    pub command: &'a Command,
    pub profile: &'a Profile,
    /// The parameter that the user has been asked for.
    pub awaited: Option<usize>,
    /// Whether the clause answers a question about the command.
    pub is_answer: bool,
    /// For each word.
    pub uses: SmallVec<[Use; 16]>,
    pub args: Vec<Arg>,
    /// A parameter that takes one value and was given several, joined by "and": a call for each.
    pub spread: Option<usize>,
}

impl<'a> Filler<'a> {
    pub fn new(clause: Clause<'a>, command: &'a Command, profile: &'a Profile) -> Self {
        Self {
            clause,
            command,
            profile,
            awaited: None,
            is_answer: false,
            uses: smallvec![Use::Free; clause.words.len()],
            args: Vec::new(),
            spread: None,
        }
    }

    /// Takes every value that shows by itself what it is: all but text without quotes.
    pub fn take_values(&mut self) {
        if !self.command.params.is_empty() {
            self.take_literals();
            if !self.profile.triggers.is_empty() {
                self.take_implied();
            }
            self.take_readings();
            self.pass_over_old_values();
            self.complete_listed_times();
            self.take_switches();
        }
    }

    pub fn is_given(&self, param: usize) -> bool {
        self.args.iter().any(|arg| arg.param == param)
    }

    /// The arguments in the order of the message.
    pub fn into_args(mut self) -> Vec<Arg> {
        self.args.sort_by_key(|arg| arg.span);
        self.args
    }

    /// Whether one more value may go to a parameter that it is joined to. Two such would be a table.
    fn admits_another(&mut self, param: usize) -> bool {
        self.command.params[param].list || *self.spread.get_or_insert(param) == param
    }

    fn word(&self, at: usize) -> &'a Word {
        self.clause.words[at]
    }

    fn free_words(&self) -> impl Iterator<Item = (usize, &'a Word)> {
        self.clause.words.iter().copied().enumerate().filter(|(at, _)| self.uses[*at] == Use::Free)
    }

    fn is_name_of(&self, param: usize, word: &Word) -> bool {
        word.concepts().any(|concept| self.profile.habits[param].names.contains(&concept))
    }
}

fn is_among(concepts: &[Concept], known: &[Concept]) -> bool {
    concepts.iter().any(|concept| known.contains(concept))
}
