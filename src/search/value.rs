//! Offers the words that a grammar or a lexicon reads, and weighs every sort of offer.

use smallvec::smallvec;

use super::feature::{Feature, Tally};
use super::fit::{Fit, Strength};
use super::{Attempt, Offer, Proof};
use crate::analyse::{Place, are_alike};
use crate::draft::{Arg, Given, Source};
use crate::lang::{self, Force};
use crate::model::{Closeness, Event, Side, Slot};
use crate::spec::ParamKind;
use crate::value::Reading;
use crate::words::{Concept, Function, Key, Marks, Roles, Sort, Word};

/// Among so few values, a synonym of one is seldom anything else.
const FEW_CHOICES: usize = 6;

/// What the word after a number is to a parameter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counter {
    /// Its examples count so.
    Own,
    /// It counts things of any sort.
    Plain,
    /// It counts something else: people, where the examples count floors.
    Foreign,
}

impl Attempt<'_, '_> {
    pub(super) fn offer_values(&self, offers: &mut Vec<Offer>) {
        for (at, word) in self.passage.words.iter().enumerate() {
            let is_withheld = matches!(self.layout.places[at], Place::Background(Force::Forbidden | Force::Retracted));
            if word.readings.is_empty() && word.names.is_empty() || is_withheld {
                continue;
            }
            let first = offers.len();
            for param in 0..self.command.params.len() {
                offers.extend(self.fit(param, word).and_then(|fit| self.value_offer(at, param, fit)));
                offers.extend(self.superseded(at, param));
            }
            // Where the spec lists a town that is spelled as "last week", it is the town.
            let is_listed =
                |offer: &Offer| offer.proof == Proof::Fit(Strength::Exact) && offer.args[0].source == Source::Lexicon;
            let is_day = |offer: &Offer| offer.args.first().and_then(Arg::time).is_some();
            if offers[first..].iter().any(is_listed) && !word.is_sure_value {
                offers.extract_if(first.., |offer| is_day(offer)).for_each(drop);
            }
            self.offer_compound(at, offers);
        }
    }

    fn value_offer(&self, at: usize, param: usize, fit: Fit) -> Option<Offer> {
        let (word, counter) = (self.word(at), self.counter(at, param));
        let is_named = || self.naming(param, at..at + 1).contains(&true);
        let is_vague = match (&self.command.params[param].kind, &fit.given) {
            (ParamKind::DateTime(_) | ParamKind::Date(_), Given::Reading(Reading::Time(time))) => {
                !time.has_clock() && !time.names_a_day()
            }
            _ => fit.strength <= Strength::Bare || !word.is_value(),
        };
        let is_refused = counter == Some(Counter::Foreign) && word.names.is_empty()
            || self.is_in_wrong_case(at, param)
            || self.is_end_of_another_word(at)
            || word.does(Function::YES) && word.names.is_empty() && counter.is_none()
            || fit.strength == Strength::Bare && word.is_number() && !word.is_content() && counter.is_none() && !self.wants(param) && !self.command.params[param].is_count()
            || fit.strength == Strength::Misfit && !word.is_sure_value
            // What only half fits is no value of an option, and in a `free_text` command it is content.
            || (fit.strength == Strength::Misfit || self.command.free_text && is_vague) && !self.wants(param) && !is_named();
        let end = at + 1 + usize::from(matches!(counter, Some(Counter::Own | Counter::Plain)));
        let args = smallvec![Arg { param, given: fit.given, span: Some(word.stem), source: fit.source }];
        (!is_refused).then_some(Offer {
            param,
            words: at..end,
            span: word.stem,
            args,
            proof: Proof::Fit(fit.strength),
            gain: 0.0,
        })
    }

    /// Whether its first letters were taken for the particle of the word before, with a space between them.
    fn is_end_of_another_word(&self, at: usize) -> bool {
        let (word, tokens) = (self.word(at), self.passage.text().tokens());
        let is_cut = || tokens[word.span.start - 1].spaced && self.word(at - 1).stem.end < word.span.start;
        at > 0 && word.form.is_glued && !word.names.is_empty() && is_cut()
    }

    /// The 0.5 of "from 0.5 to 0.7".
    fn superseded(&self, at: usize, param: usize) -> Option<Offer> {
        let (words, old) = (&self.passage.words, self.word(at));
        let is_old = !self.model.is_query && old.is_value() && lang::case(words, at..at + 1).contains(Marks::FROM);
        let new = (at + 1..words.len()).take(3).find(|&next| words[next].is_value()).filter(|_| is_old)?;
        let is_replaced = are_alike(old, words[new]) && lang::case(words, new..new + 1).contains(Marks::TO);
        let is_source = |slot: &Slot| slot.cases.contains(Marks::FROM);
        let mut params = self.model.slots.iter().enumerate();
        let has_place = params.any(|(other, slot)| is_source(slot) && self.fit(other, old).is_some());
        (is_replaced && !has_place && self.fit(param, words[new]).is_some())
            .then(|| Offer::text(param, at..new, old.stem, Proof::Superseded))
    }

    fn counter(&self, at: usize, param: usize) -> Option<Counter> {
        let (number, slot) = (self.word(at), &self.model.slots[param]);
        let next = self.passage.words[..self.passage.own]
            .get(at + 1)
            .filter(|_| number.is_number() && number.span == number.stem)?;
        let id = slot.id(self.order);
        let is_shown = |concept: Concept| slot.counters.contains(&concept);
        // The "stars" of "5 stars" may be a value of its own.
        let is_value = self.command.params.iter().enumerate().any(|(other, own)| {
            matches!(own.kind, ParamKind::Choice(_)) && !next.names.is_empty() && self.fit(other, next).is_some()
        });
        if is_value || !next.is_a(Sort::Counter) && !next.concepts().any(is_shown) {
            return None;
        }
        let is_particular =
            |concept: &Concept| concept.meaning().is_some_and(|own| own.roles.contains(Roles::PARTICULAR));
        let is_general = |concept: &Concept| {
            concept.meaning().is_some_and(|own| own.sort == Sort::Counter) && !is_particular(concept)
        };
        let counts_things = slot.counters.iter().any(is_general) || !slot.counters.iter().any(is_particular);
        let is_plain = match next.roles().contains(Roles::PARTICULAR) {
            true => slot.counters.is_empty() && slot.usage(self.order).spelled == 0.0,
            false => counts_things,
        };
        let is_own = |concept| {
            is_shown(concept)
                || slot.names.contains(&concept)
                || self.model.counts.has(Event::Near(id, Side::Right, concept))
        };
        Some(match () {
            () if next.concepts().any(is_own) => Counter::Own,
            () if is_plain && self.command.params[param].is_count() => Counter::Plain,
            () => Counter::Foreign,
        })
    }

    /// Whether a particle or a preposition gives the word a role that the parameter never has.
    fn is_in_wrong_case(&self, at: usize, param: usize) -> bool {
        let (word, slot, kind) = (self.word(at), &self.model.slots[param], &self.command.params[param].kind);
        let (case, known) = (lang::case(&self.passage.words, at..at + 1), slot.cases);
        let is_new = |marks: Marks| case.intersects(marks) && !known.intersects(marks);
        let is_source = case.contains(Marks::FROM) && !(case & Marks::AT).intersects(known);
        let is_only_goal = known.intersects(Marks::GOAL) && !known.contains(Marks::FROM);
        let is_only_source = known.contains(Marks::FROM) && !known.intersects(Marks::GOAL);
        let has_sibling = || self.command.params.iter().filter(|other| other.kind.is_like(kind)).count() > 1;
        let is_reserved = !word.is_finite() && word.has(Marks::NEGATED) || word.has(Marks::IF | Marks::REPLACED);
        is_reserved
            || is_new(Marks::HEDGED | Marks::REPLACED)
            || is_source && is_only_goal && (!kind.is_time() || known.contains(Marks::UNTIL) || has_sibling())
            || case.intersects(Marks::GOAL)
                && is_only_source
                && (slot.cases_of_name == Marks::FROM && !kind.is_time() || has_sibling())
            || match kind {
                ParamKind::DateTime(_) | ParamKind::Time(_) => {
                    is_new(Marks::UNTIL) || is_new(Marks::BY) && !known.contains(Marks::UNTIL)
                }
                // "In ten minutes" is a time, and no length.
                ParamKind::Duration(_) if word.span == word.stem && is_new(Marks::AT) => true,
                _ => kind.is_amount() && is_new(Marks::FROM),
            }
    }

    pub(super) fn weigh_offer(&self, offer: &Offer, tally: &mut impl Tally) {
        let feature = match offer.proof {
            Proof::Fit(strength) => return self.weigh_value(offer, strength, tally),
            Proof::Superseded => Feature::OldValue,
            Proof::Implied(Some(Closeness::Same) | None) => Feature::ImpliedSame,
            Proof::Implied(Some(Closeness::Synonym)) => Feature::ImpliedSynonym,
            Proof::Implied(Some(Closeness::Loose)) => Feature::ImpliedLoosely,
            Proof::Switch { is_loose: false } => Feature::Switch,
            Proof::Switch { is_loose: true } => Feature::SwitchLoosely,
            Proof::Mention => Feature::OptionMentioned,
            _ => return self.weigh_text(offer, tally),
        };
        tally.add(feature, 1.0);
    }

    fn weigh_value(&self, offer: &Offer, strength: Strength, tally: &mut impl Tally) {
        let (at, param) = (offer.words.start, offer.param);
        let (word, arg, counts): (&Word, _, _) = (self.word(at), &offer.args[0], &self.model.counts);
        let id = self.model.slots[param].id(self.order);
        let is_name = matches!(arg.given, Given::Choice(_) | Given::OneOf(_)) && arg.source != Source::Grammar;
        let fit = [Feature::FitMisfit, Feature::FitBare, Feature::FitLikely, Feature::FitExact][strength as usize];
        tally.add(fit, 1.0);
        if let Some(tagging) = &self.tagging {
            tally.add(Feature::TagValue, tagging.regret(at, Some(param)));
        }
        tally.note(Feature::FreeValue, self.command.free_text);
        tally.note(Feature::CompoundTime, offer.args.len() > 1);
        tally.note(Feature::ValueIsName, is_name);
        tally.note(Feature::TimeCutShort, offer.cuts_a_time_short(self.command));
        let lexicons = &self.scene.model.spec.lexicons;
        let is_of_few = word
            .names
            .iter()
            .all(|name| lexicons.get(name.lexicon as usize).is_some_and(|own| own.entries.len() <= FEW_CHOICES));
        tally.note(
            if is_of_few { Feature::ValueByMeaningOfFew } else { Feature::ValueByMeaning },
            is_name && word.is_named_by_meaning,
        );
        let said = self.passage.text().str(word.stem);
        let is_longer = |value: &str| {
            said.len() > value.len() && said.as_bytes()[..value.len()].eq_ignore_ascii_case(value.as_bytes())
        };
        tally.note(Feature::ValueInflected, matches!(&arg.given, Given::Choice(value) if is_longer(value)));
        tally.note(Feature::ValueMended, arg.source == Source::Typo);
        tally.note(Feature::ValueOneOfSeveral, matches!(arg.given, Given::OneOf(_)));
        let doubt = if word.is_number() { Feature::ValueUnsureNumber } else { Feature::ValueUnsure };
        tally.note(doubt, !is_name && !word.is_sure_value);
        tally.note(if word.is_now() { Feature::ValueIsNow } else { Feature::ValueIsFunctionWord }, !word.is_content());
        tally.note(Feature::ValueIsPredicate, word.is_predicate() && !word.has(Marks::COPULA));
        let (inside, outside) =
            (counts.of(Event::Inside(id, word.form.lemma)), counts.of(Event::Outside(word.form.lemma)));
        tally.note(Feature::ValueSeen, counts.has(Event::Value(id, Key::of(self.passage.text().str(word.stem)))));
        tally.add(Feature::ValueOverOutside, ((inside + 0.5) / (outside + 0.5)).ln());
        let anywhere = self.scene.model.pooled.of_word(word.form.lemma).0;
        tally.add(
            Feature::ValueShare,
            ((self.scene.model.pooled.of(Event::Inside(id, word.form.lemma)) + 1.0) / (anywhere + 1.0)).ln(),
        );
        tally.note(Feature::ValueSortSeen, counts.has(Event::InsideCategory(id, word.form.category)));
        let is_background = self.layout.places[at] != Place::Request;
        tally.note(Feature::ValueInBackground, is_background);
        tally.note(Feature::ValueFromBackgroundOptional, is_background && !self.wants(param));
        let counter = (offer.words.len() > 1).then(|| self.counter(at, param)).flatten();
        tally.note(Feature::OwnCounter, counter == Some(Counter::Own));
        tally.note(Feature::PlainCounter, counter == Some(Counter::Plain));
        let [before, after] = self.naming(param, at..at + 1);
        // In "due Friday start Monday", a name is for what follows it.
        let after = after && self.passage.words.get(at + 2).is_none_or(|later| !are_alike(word, later));
        tally.note(Feature::NamedBefore, before);
        tally.note(Feature::Labelled, self.is_labelled(param, at));
        tally.note(Feature::NamedAfter, after && counter.is_none());
        self.weigh_case(param, at..at + 1, false, tally);
        if at < self.passage.own {
            self.weigh_border(param, Side::Left, at, false, tally);
            self.weigh_border(param, Side::Right, at + 1, false, tally);
        }
    }
}
