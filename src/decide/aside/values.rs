//! Judges the values in an aside: those that the call takes, and those that it leaves.

use super::Aside;
use crate::analyse::Place;
use crate::decide::veto::Veto;
use crate::draft::{Arg, Given};
use crate::lang::{self, Force};
use crate::search::{Label, Offer, Proof};
use crate::spec::ParamKind;
use crate::value;
use crate::value::time::{Prefer, Time};
use crate::words::{Marks, Roles, Word};

impl Aside<'_> {
    fn is_unwelcome(&self) -> bool {
        let undoes = self.scene.model.commands[self.reading.command].head_roles.contains(Roles::UNDOING);
        let complains =
            self.force == Force::Negated || self.passed().any(|word| word.loose_roles().contains(Roles::UNWELCOME));
        complains && (!undoes || self.all().any(|word| word.has(Marks::TOPIC) && word.is_value()))
    }

    /// A value fills a parameter only in the role that it has in its own clause.
    pub(super) fn of_taken_values(&self) -> Option<Veto> {
        let (reading, words) = (self.reading, &self.reading.passage.words);
        let (command, model) =
            (&self.scene.model.spec.commands[reading.command], &self.scene.model.commands[reading.command]);
        let is_doubtful = |offer: &Offer| {
            let (param, slot, at) = (&command.params[offer.param], &model.slots[offer.param], offer.words.start);
            let is_name = offer.is_text() || matches!(param.kind, ParamKind::Choice(_));
            // What is broken may well be what a request is about, but it is never the option to take.
            let is_refused = self.is_unwelcome()
                && !slot.in_background
                && !offer.is_implied()
                && !(is_name
                    && !slot.is_goal()
                    && (param.is_required() || offer.is_text() || !model.head_roles.contains(Roles::PERFORMATIVE)));
            let is_stated = self.is_after && self.passed().all(|word| self.is_own(word) || word.is_light());
            let has_role = lang::case(words, offer.words.clone()).intersects(Marks::GOAL) && !self.force.disowns();
            // A number with its name says which thing is meant, where the request says what is to change.
            let is_new = |own: &Offer| {
                reading.layout.places[own.words.start] == Place::Request
                    && lang::case(words, own.words.clone()).intersects(Marks::GOAL)
                    && own.param != offer.param
            };
            let identifies = at > 0 && slot.is_named_by(words[at - 1]) && reading.offers.iter().any(is_new);
            let changes = model.head_roles.intersects(Roles::CHANGING | Roles::ADJUSTING) && !is_name && !identifies;
            let is_old = (slot.is_goal() || changes)
                && !has_role
                && !is_stated
                && !offer.is_implied()
                && offer.proof != Proof::Regex;
            // "My flight is at 3" tells of another event, and "my balance is $50" of another amount.
            let has_other_subject = self
                .passed()
                .any(|word| !self.is_own(word) && !word.is_light() && word.stem.end <= words[at].stem.start);
            let is_others = offer.args.first().and_then(Arg::time).is_some_and(|time| {
                time.has_clock() && self.passed().any(|word| !self.is_own(word) && !word.is_light())
                    || self.force == Force::Past && !self.looks_back(offer.param)
            }) || param.kind.is_amount() && has_other_subject && offer.words.len() == 1;
            let is_one_of_several = !param.list
                && self.offers.iter().any(|other| {
                    other.param == offer.param
                        && other.is_distinct()
                        && self.words.contains(&other.words.start)
                        && !reading.offers.iter().any(|own| own.words == other.words)
                        && !is_same(other, offer)
                });
            let is_denied = words[at].has(Marks::TOPIC)
                && (self.force == Force::Negated
                    || self.passed().any(|word| word.loose_roles().contains(Roles::UNWELCOME)))
                && (offer.is_implied() || model.head_roles.contains(Roles::UNDOING));
            let is_overruled = self.offers.iter().any(|other| {
                other.param == offer.param
                    && reading.layout.places[other.words.start] == Place::Request
                    && !other.is_misfit()
                    && !matches!(reading.labels[other.words.start], Label::Value(_) | Label::Grammar)
                    && !is_same(other, offer)
            });
            is_denied || is_overruled || is_refused || is_old || is_others || is_one_of_several
        };
        reading
            .offers
            .iter()
            .filter(|offer| self.words.contains(&offer.words.start))
            .any(is_doubtful)
            .then_some(Veto::StoryValue)
    }

    fn looks_back(&self, param: usize) -> bool {
        let kind = &self.scene.model.spec.commands[self.reading.command].params[param].kind;
        matches!(kind, ParamKind::Date(own) | ParamKind::DateTime(own) | ParamKind::Interval(own) if own.prefer == Prefer::Past)
    }

    /// A value that the command could take is not dropped with its clause.
    pub(super) fn of_passed_values(&self) -> Option<Veto> {
        let (reading, words) = (self.reading, &self.reading.passage.words);
        let (command, model) =
            (&self.scene.model.spec.commands[reading.command], &self.scene.model.commands[reading.command]);
        let is_passed = |offer: &&Offer| {
            self.words.contains(&offer.words.start) && reading.labels[offer.words.start] == Label::Aside
        };
        let matters = |offer: &Offer| {
            let (word, time) = (words[offer.words.start], offer.args.first().and_then(Arg::time));
            let is_plain = offer.is_distinct() && (word.is_value() && !word.is_named_by_meaning || offer.is_text())
                || offer.proof == Proof::Malformed
                || offer.proof == Proof::Quotes
                || word.is_sure_value
                    && (offer.words.len() > 1 || self.is_after && command.params[offer.param].is_count());
            let is_history = time
                .is_some_and(|time| self.force == Force::Past || !time.is_planned_day() && !time.has_clock())
                && !self.looks_back(offer.param);
            let mut own = reading.offers.iter().filter(|own| own.fills(offer.param));
            match own.next() {
                _ if !is_plain || is_history => false,
                None => {
                    !model.slots[offer.param].is_goal() || !command.params[offer.param].is_required() || self.is_after
                }
                Some(own) if is_same(own, offer) => false,
                // The request names an hour, and leaves its day to the aside.
                Some(own)
                    if time.is_some_and(Time::has_day) && own.args[0].time().is_some_and(|time| !time.has_day()) =>
                {
                    true
                }
                Some(_) => self.is_after && self.force != Force::Reason && self.force != Force::Past,
            }
        };
        let delays = |word: &Word| {
            word.is_sure_value
                && matches!(word.readings.first(), Some(value::Reading::Time(time)) if time.is_planned_day() || time.has_clock() || !time.names_a_day())
        };
        let is_only_time = self.passed().any(delays) && self.passed().all(|word| delays(word) || word.is_light());
        let gives_value = reading.offers.iter().any(|own| self.words.contains(&own.words.start) && !own.is_text());
        // "The text is: I am away" gives a parameter its value, though nothing could cut it out.
        let labels_text = |at: usize| {
            command.params[at].kind.is_text()
                && !reading.gives(at)
                && self.is_after
                && self.passed().any(|word| {
                    model.slots[at].is_named_by(word)
                        || !gives_value
                            && word.has(Marks::TOPIC)
                            && self.all().any(|own| own.has(Marks::COPULA | Marks::STATE))
                })
        };
        // "I left my coat in the hall": the story gives one text, and has the role of another.
        let gives_text = reading.offers.iter().any(|own| own.is_text() && self.words.contains(&own.words.start));
        let has_its_case = |at: usize| {
            gives_text
                && command.params[at].kind.is_text()
                && !reading.gives(at)
                && self.passed().any(|word| word.has(model.slots[at].cases & Marks::ROLES))
        };
        match () {
            () if is_only_time => Some(Veto::Scheduled),
            () => (self.offers.iter().filter(is_passed).any(matters)
                || (0..command.params.len()).any(|at| labels_text(at) || has_its_case(at)))
            .then_some(Veto::DroppedValue),
        }
    }
}

fn is_same(own: &Offer, other: &Offer) -> bool {
    let givens = own.args.first().zip(other.args.first()).map(|(own, other)| (&own.given, &other.given));
    givens.is_some_and(|(own, other)| {
        own.is_same_choice(other) || matches!((own, other), (Given::Reading(a), Given::Reading(b)) if a == b)
    })
}
