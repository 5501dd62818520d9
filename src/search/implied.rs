//! Offers the values that words only imply: what the spec marks so, and the on and off of any boolean.

use std::ops::Range;

use super::{Attempt, Offer, Proof};
use crate::analyse::Place;
use crate::draft::{Arg, Given, Source};
use crate::lang::Force;
use crate::model::Closeness;
use crate::spec::ParamKind;
use crate::words::{Function, Marks, Roles, Word};

const LONGEST_TRIGGER: usize = 8;

impl Attempt<'_, '_> {
    /// Whether "on" stands before its object here, and so switches nothing.
    pub(super) fn is_preposition(&self, at: usize) -> bool {
        let has_object = |next: &&Word| next.is_content() || next.does(Function::ARTICLE | Function::DETERMINER);
        self.word(at).does(Function::PREPOSITION)
            && self.passage.words[..self.passage.own].get(at + 1).is_some_and(has_object)
    }

    pub(super) fn implying(
        &self,
        words: Range<usize>,
        values: impl IntoIterator<Item = (usize, Vec<Given>)>,
        proof: Proof,
    ) -> Offer {
        let span = self.word(words.start).span.join(self.word(words.end - 1).span);
        let arg = |param, given| Arg { param, given, span: Some(span), source: Source::Lexicon };
        let mut values = values.into_iter().peekable();
        let param = values.peek().map_or(0, |(param, _)| *param);
        let args = values.flat_map(|(param, givens)| givens.into_iter().map(move |given| arg(param, given)));
        Offer { param, words, span, args: args.collect(), proof, gain: 0.0 }
    }

    pub(super) fn offer_implied(&self, offers: &mut Vec<Offer>) {
        let params = self.command.params.iter().enumerate();
        let booleans: Vec<usize> =
            params.filter(|(_, own)| matches!(own.kind, ParamKind::Boolean)).map(|(at, _)| at).collect();
        if booleans.is_empty() && self.model.triggers.is_empty() {
            return;
        }
        for at in
            (0..self.passage.words.len()).filter(|&at| self.layout.places[at] != Place::Background(Force::Forbidden))
        {
            let marked = self.marked_as_implying(at);
            let is_marked = marked.as_ref().is_some_and(|own| own.proof != Proof::Implied(Some(Closeness::Loose)));
            offers.extend(marked);
            if !is_marked && !self.is_preposition(at) && self.layout.places[at] == Place::Request {
                offers.extend(booleans.iter().filter_map(|&param| self.switching(at, param, booleans.len() == 1)));
            }
        }
    }

    fn marked_as_implying(&self, at: usize) -> Option<Offer> {
        let (text, words) = (self.passage.text(), &self.passage.words);
        let words =
            &words[at..if at < self.passage.own { self.passage.own } else { words.len() }.min(at + LONGEST_TRIGGER)];
        let matches = self.model.triggers.iter().filter_map(|trigger| {
            let (length, closeness) = trigger.match_at(text, words)?;
            (length > 1 || !self.is_preposition(at)).then_some(((length, closeness), trigger))
        });
        let mut matches: Vec<_> = matches.collect();
        let best @ (length, closeness) = matches.iter().map(|(rank, _)| *rank).max()?;
        matches.retain(|(rank, _)| *rank == best);
        let first = matches[0].1;
        let is_disputed = matches.iter().any(|(_, other)| other.param == first.param && other.value != first.value);
        // What the background says may be a reason, but only the request says what to switch.
        let is_state = self.layout.places[at] != Place::Request
            && !matches!(self.command.params[first.param].kind, ParamKind::Choice(_));
        matches.dedup_by_key(|(_, trigger)| trigger.param);
        let values = matches.iter().map(|(_, trigger)| (trigger.param, Given::of_constant(&trigger.value)));
        (!is_disputed && !is_state).then(|| self.implying(at..at + length, values, Proof::Implied(Some(closeness))))
    }

    /// On or off for a boolean that is switched, and the name of one that is merely asked for.
    fn switching(&self, at: usize, param: usize, is_only: bool) -> Option<Offer> {
        let (word, slot) = (self.word(at), &self.model.slots[param]);
        let offer = |value, proof| self.implying(at..at + 1, [(param, vec![Given::Boolean(value)])], proof);
        let says = |roles: Roles| {
            (roles.contains(Roles::AFFIRMING) != roles.contains(Roles::DENYING))
                .then(|| roles.contains(Roles::AFFIRMING))
        };
        let is_head = self.layout.head.is_some_and(|head| head.at == at);
        let is_plain = (is_head || word.reservations().is_empty()) && (word.is_finite() || !word.has(Marks::STATE));
        let is_term = self.matches[at].iter().any(|own| own.closeness > Closeness::Loose);
        let loosely = || says(word.loose_roles()).filter(|_| word.is_content() && !is_term).map(|on| (on, true));
        let Some((on, is_loose)) = says(word.roles()).map(|on| (on, false)).or_else(loosely) else {
            // The command's own phrasing may name the option anyway.
            let is_own = self.matches[at].iter().any(|own| self.model.terms.all[own.term].is_weighty());
            let is_mention = slot.is_named_by(word) && word.reservations().is_empty() && !is_own && !self.wants(param);
            let switches = |word: &&Word| says(word.roles()).is_some() && !word.does(Function::PREPOSITION);
            return (is_mention && !self.passage.words.iter().any(switches)).then(|| offer(true, Proof::Mention));
        };
        let is_shown = || self.model.triggers.iter().any(|own| own.param == param && says(own.roles).is_some());
        let is_named = self.passage.words.iter().any(|word| slot.is_named_by(word));
        let is_switched = self.wants(param) && (is_only || self.awaited() == Some(param)) || is_shown() || is_named;
        (is_plain && is_switched).then(|| offer(on, Proof::Switch { is_loose }))
    }
}
