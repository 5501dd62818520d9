//! Values that words only imply: what the spec marks so, and the on and off of any boolean.

use super::{Arg, Filler, Given, Source, Use};
use crate::profile::Closeness;
use crate::spec::{Constant, ParamKind};
use crate::words::{Function, Marks, Roles, Word};

impl Given {
    pub fn of_constant(constant: &Constant) -> Vec<Self> {
        match constant {
            Constant::Null => Vec::new(),
            Constant::Boolean(value) => vec![Self::Boolean(*value)],
            Constant::Text(text) => vec![Self::Choice(text.clone())],
            Constant::Reading(reading) => vec![Self::Reading(reading.clone())],
            Constant::List(items) => items.iter().flat_map(Self::of_constant).collect(),
        }
    }
}

impl Filler<'_> {
    /// Whether "on" stands before its object here, and so switches nothing.
    pub fn is_preposition(&self, at: usize) -> bool {
        let has_object = |next: &&Word| next.is_content() || next.does(Function::ARTICLE | Function::DETERMINER);
        self.word(at).does(Function::PREPOSITION) && self.clause.words.get(at + 1).is_some_and(has_object)
    }

    pub(super) fn take_implied(&mut self) {
        let (text, words) = (self.clause.text, self.clause.words);
        for at in 0..words.len() {
            let free = self.uses[at..].iter().take(LONGEST_TRIGGER).take_while(|used| **used == Use::Free).count();
            let matches = self.profile.triggers.iter().filter_map(|trigger| {
                let (length, closeness) = trigger.match_at(text, &words[at..at + free])?;
                (length > 1 || !self.is_preposition(at)).then_some(((length, closeness), trigger))
            });
            let mut matches: Vec<_> = matches.collect();
            let Some(best @ (length, closeness)) = matches.iter().map(|(rank, _)| *rank).max() else { continue };
            matches.retain(|(rank, _)| *rank == best);
            let first = matches[0].1;
            let is_loose = closeness == Closeness::Loose;
            let is_disputed = matches.iter().any(|(_, other)| other.param == first.param && other.value != first.value);
            let has_own_use = || {
                self.profile.terms.matches(words[at], Marks::empty()).into_iter().any(|own| own.closeness > closeness)
            };
            let is_named =
                || !words[at].names.is_empty() && !words[at].is_named_by_meaning && closeness < Closeness::Same;
            if is_disputed || is_loose && has_own_use() || is_named() {
                continue;
            }
            let span = Some(words[at].span.join(words[at + length - 1].span));
            matches.dedup_by_key(|(_, trigger)| trigger.param);
            for (_, trigger) in matches {
                let args = Given::of_constant(&trigger.value).into_iter();
                self.args.extend(args.map(|given| Arg { param: trigger.param, given, span, source: Source::Lexicon }));
            }
            self.uses[at..at + length].fill(Use::Trigger(first.param, is_loose));
        }
    }

    /// 켜다 and "off" for a boolean that is switched, and the name of one that is merely asked for.
    pub(super) fn take_switches(&mut self) {
        let params = self.command.params.iter().enumerate();
        let booleans: Vec<usize> =
            params.filter(|(_, param)| matches!(param.kind, ParamKind::Boolean)).map(|(at, _)| at).collect();
        for &param in &booleans {
            let name = self.free_words().find(|(_, word)| self.is_name_of(param, word)).map(|(at, _)| at);
            let is_switched = self.command.params[param].is_required() && booleans.len() == 1
                || self.awaited == Some(param)
                || self
                    .profile
                    .triggers
                    .iter()
                    .any(|own| own.param == param && own.roles.intersects(Roles::AFFIRMING | Roles::DENYING));
            let switches =
                self.free_words().filter(|(at, _)| !self.is_preposition(*at) && (is_switched || name.is_some()));
            let mut switches: Vec<_> = switches.filter_map(|(at, word)| Some((at, self.switch(word)?))).collect();
            if let (Some(name), true) = (name, booleans.len() > 1) {
                switches.sort_by_key(|(at, _)| at.abs_diff(name));
                switches.truncate(1);
            }
            if switches.is_empty() && !self.is_given(param) && !self.command.params[param].is_required() {
                switches.extend(name.and_then(|at| Some((at, (self.mention(self.word(at))?, false)))));
            }
            for (at, (value, is_loose)) in switches {
                self.uses[at] = Use::Trigger(param, is_loose);
                self.args.push(Arg {
                    param,
                    given: Given::Boolean(value),
                    span: Some(self.word(at).span),
                    source: Source::Lexicon,
                });
            }
        }
    }

    /// On or off, and whether only by a loose sense.
    fn switch(&self, word: &Word) -> Option<(bool, bool)> {
        let says = |roles: Roles| match (roles.contains(Roles::AFFIRMING), roles.contains(Roles::DENYING)) {
            (on, off) if on != off => Some(on),
            _ => None,
        };
        let has_own_use = || self.profile.terms.include(word);
        let loosely = || says(word.loose_roles()).filter(|_| word.is_content() && !has_own_use());
        let is_last_verb =
            self.clause.words.iter().rfind(|word| word.is_finite()).is_some_and(|last| last.span == word.span);
        let is_plain = is_last_verb || word.reservations().is_empty();
        let is_state = word.has(Marks::STATE) && !word.is_finite();
        says(word.roles())
            .map(|on| (on, false))
            .or_else(|| loosely().map(|on| (on, true)))
            .filter(|_| is_plain && !is_state)
    }

    /// To name an option is to ask for it, unless the command's own phrasing names it anyway.
    fn mention(&self, word: &Word) -> Option<bool> {
        let mut terms =
            self.profile.terms.matches(word, Marks::empty()).into_iter().map(|own| &self.profile.terms.all[own.term]);
        (word.reservations().is_empty() && !terms.any(|term| term.is_key || term.is_head)).then_some(true)
    }
}

const LONGEST_TRIGGER: usize = 8;
