//! The words that say for which values, or for when, a request is made. They are lifted out of the message, the
//! rest is read as any other, and each then has to find a call that can take it.

use std::ops::Range;

use super::{reach, schedule};
use crate::analyse::Message;
use crate::draft::Draft;
use crate::lang::{self, Cue, Order};
use crate::search::Scene;
use crate::validate::Validator;
use crate::value::time::Time;
use crate::words::{Marks, Word};

/// A longer message is not read a second time.
const MOST_WORDS: usize = 120;

pub(super) struct Qualifier {
    /// Of the message.
    pub words: Vec<usize>,
    pub meaning: Meaning,
}

pub(super) enum Meaning {
    All,
    /// With the words that name the values.
    Except(Vec<usize>),
    At(Time),
}

pub(super) struct Qualifiers<'a> {
    scene: &'a Scene<'a>,
    message: &'a Message<'a>,
    all: Vec<Qualifier>,
}

impl<'a> Qualifiers<'a> {
    /// `drafts` are those of the first decision, and `done` counts the calls of the last message.
    pub fn find(scene: &'a Scene<'a>, message: &'a Message<'a>, drafts: &[Draft], done: usize) -> Option<Self> {
        let cues = (message.words.len() <= MOST_WORDS).then(|| Cue::of_each(&message.text, &message.words))?;
        let mut all = reach::find(message, done > 1);
        if scene.model.spec.commands.iter().any(|command| command.schedulable) {
            // What "it" is has a say in which call the time is for.
            let points = done > 0 && cues.iter().any(|cue| cue.contains(Cue::POINTER));
            all.extend(schedule::find(message, if points { &[] } else { drafts }));
        }
        (!all.is_empty()).then_some(Self { scene, message, all })
    }

    /// The message without them.
    pub fn remainder(&self) -> Message<'a> {
        let message = self.message;
        let is_lifted = |at: usize| self.all.iter().any(|own| own.words.contains(&at));
        // The noun of 안방 불 빼고 stays, and its particle goes.
        let is_spared = |at: usize| {
            let ends_before = |own: &Qualifier| own.words.iter().max().is_some_and(|last| last + 1 == at);
            self.all.iter().any(|own| matches!(own.meaning, Meaning::Except(_)) && ends_before(own))
        };
        let kept = message.words.iter().enumerate().filter(|(at, _)| !is_lifted(*at)).map(|(at, word)| {
            let gone = if is_spared(at) && reach::spares(message, word) { Marks::HEDGED } else { Marks::empty() };
            Word { marks: word.marks - gone, ..word.clone() }
        });
        let mut rest = Message::new(message.text.clone(), message.cut, kept.collect(), &self.scene.model.vocabulary);
        rest.withdrawn.extend(message.withdrawn.iter().cloned());
        rest
    }

    /// `drafts` are those of `rest`. `None` unless every qualifier that could matter has a use.
    pub fn apply(&self, validator: Validator, rest: &Message, mut drafts: Vec<Draft>) -> Option<Vec<Draft>> {
        if drafts.is_empty() || drafts.iter().any(|draft| draft.is_open() || !draft.rivals.is_empty()) {
            return None;
        }
        let mut is_used = false;
        let mut reaches: Vec<Vec<&Qualifier>> = vec![Vec::new(); drafts.len()];
        for own in &self.all {
            for at in self.owners(own, &drafts)? {
                match &own.meaning {
                    Meaning::At(time) => is_used |= schedule::set(validator, &mut drafts[at], time).map(|()| true)?,
                    _ => reaches[at].push(own),
                }
            }
        }
        if is_used {
            schedule::share(validator, rest, &mut drafts)?;
        }
        let mut calls = Vec::new();
        for (draft, own) in drafts.into_iter().zip(reaches) {
            // Beside a value that is named, "all" is only stress.
            let is_stress = |own: &&Qualifier| {
                matches!(own.meaning, Meaning::All) && own.words.iter().all(|&at| !self.message.words[at].is_content())
            };
            let is_named = draft.args.iter().all(|arg| arg.span.is_some()) && own.iter().all(is_stress);
            match reach::widen(self.scene, validator, self.message, &draft, &own) {
                Some(widened) => {
                    is_used = true;
                    calls.extend(widened);
                }
                None if own.is_empty() || is_named => calls.push(draft),
                None => return None,
            }
        }
        is_used.then_some(calls)
    }

    /// The drafts of its own clause, or else of the one that it leans on.
    fn owners(&self, own: &Qualifier, drafts: &[Draft]) -> Option<Range<usize>> {
        let (message, first) = (self.message, own.words[0]);
        let clause = message.clauses.iter().position(|clause| clause.words.contains(&first))?;
        let span = message.span_of(clause..clause + 1);
        let before = drafts.iter().take_while(|draft| draft.span.end <= span.start).count();
        let inside = drafts[before..].iter().take_while(|draft| draft.span.overlaps(span)).count();
        let leans_forward = lang::of(message.words_of(clause..clause + 1)).order() == Order::HeadLast;
        let nearest = match before {
            _ if inside > 0 => return Some(before..before + inside),
            0 => 0,
            _ if before == drafts.len() => before - 1,
            _ if leans_forward => before,
            _ => return None,
        };
        let is_twin = |draft: &Draft| draft.span == drafts[nearest].span;
        Some(drafts.iter().position(is_twin)?..drafts.iter().rposition(is_twin)? + 1)
    }
}
