//! The words that say for which values, or for when, a request is made. They are lifted out of the message, the
//! rest is read as any other, and each then has to find a call that can take it.

use std::ops::Range;

use super::recall::Lifted;
use super::{Done, reach, schedule};
use crate::analyse::Message;
use crate::draft::{Draft, Routed};
use crate::lang::{self, Cue, Order};
use crate::search::Scene;
use crate::validate::Validator;
use crate::value::Reading;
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
    /// All that the last calls were not for.
    Rest,
    /// With the words that name the values.
    Except(Vec<usize>),
    At(Time),
}

pub(super) struct Qualifiers<'a> {
    scene: &'a Scene<'a>,
    message: &'a Message<'a>,
    done: &'a [Done],
    all: Vec<Qualifier>,
}

impl<'a> Qualifiers<'a> {
    /// `drafts` are those of the first decision, and `done` the calls of the last message.
    pub fn find(scene: &'a Scene<'a>, message: &'a Message<'a>, drafts: &[Draft], done: &'a [Done]) -> Option<Self> {
        let cues = (message.words.len() <= MOST_WORDS).then(|| Cue::of_each(&message.text, &message.words))?;
        let mut all = reach::find(message, done.len() > 1);
        if scene.model.spec.commands.iter().any(|command| command.schedulable) {
            // What "it" is has a say in which call the time is for.
            let points = !done.is_empty() && cues.iter().any(|cue| cue.contains(Cue::POINTER));
            let may_move = done.iter().any(|done| done.draft.occasion.at.is_some());
            all.extend(schedule::find(message, if points { &[] } else { drafts }, may_move));
        }
        (!all.is_empty()).then_some(Self { scene, message, done, all })
    }

    /// What their words say of the last calls: 6시에도 adds to them, and 6시로 corrects them.
    pub fn lifted(&self) -> Lifted {
        let has = |own: &Qualifier, marks| own.words.iter().any(|&at| self.message.words[at].has(marks));
        // A bare "to 6pm" may say how long.
        let may_be_end =
            |own: &Qualifier| own.words.len() == self.message.words.len() && !self.message.words[0].is_korean;
        let mut withdrawn = self.message.withdrawn.iter().flat_map(|word| &word.readings);
        let withdraws_time = withdrawn.any(|own| matches!(own, Reading::Time(_)))
            && self.done.iter().any(|done| done.draft.occasion.at.is_some());
        Lifted {
            qualifies: true,
            adds: self
                .all
                .iter()
                .any(|own| matches!(own.meaning, Meaning::Rest) && !has(own, Marks::TOPIC) || has(own, Marks::ALSO)),
            repairs: self.all.iter().any(|own| {
                matches!(own.meaning, Meaning::At(_)) && (has(own, Marks::TO) && !may_be_end(own) || withdraws_time)
            }),
        }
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
        message.with_words(kept.collect(), &self.scene.model.vocabulary)
    }

    /// `drafts` are those of `rest`. `None` unless every qualifier that could matter has a use.
    pub fn apply(&self, validator: Validator, rest: &Message, mut drafts: Vec<Draft>) -> Option<Vec<Draft>> {
        if drafts.is_empty() || drafts.iter().any(|draft| draft.is_open() || !draft.rivals.is_empty()) {
            return None;
        }
        // After another request of this message, "the rest" is what that one leaves.
        if self.all.iter().any(|own| matches!(own.meaning, Meaning::Rest))
            && drafts.iter().any(|own| own.span != drafts[0].span)
        {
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
            let names_one =
                draft.args.iter().any(|arg| arg.span.is_some() && reach::takes_all(validator.spec, &draft, arg.param));
            let is_named = (names_one || draft.args.iter().all(|arg| arg.span.is_some())) && own.iter().all(is_stress);
            match reach::widen(self.scene, validator, self.message, &draft, &own, self.done) {
                Some(widened) => {
                    is_used = true;
                    calls.extend(widened);
                }
                None if own.is_empty() || is_named => calls.push(draft),
                None => return None,
            }
        }
        (is_used || calls[0].by == Routed::Context).then_some(calls)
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
