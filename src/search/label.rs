//! Says what a word is to a command when it is in no value, or finds that nothing explains it.

use super::feature::{Feature, Tally};
use super::{Aim, Attempt, Offer};
use crate::analyse::{Layout, Place};
use crate::lang::{self, Guards, Head, Order};
use crate::model::{Closeness, Event, Matches};
use crate::spec::{Param, ParamKind};
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    /// One of the command's words.
    Term(Closeness),
    /// A verb or a noun that any command of its kind could have: "show", "level".
    General,
    /// A particle, politeness, filler.
    Grammar,
    /// A noun of the application at large. It says nothing against the command, and nothing for it.
    Scenery,
    /// A plain word that the command's many examples lack.
    Passed,
    /// In a clause beside the request.
    Aside,
    /// In a `free_text` command.
    Content,
    /// In the value of this parameter.
    Value(usize),
    Unread,
}

/// What is settled about the rest of the passage.
#[derive(Clone, Copy)]
pub(super) struct Circumstances<'c> {
    pub layout: &'c Layout,
    /// `None` while they are being chosen, when any parameter may yet get a value.
    pub offers: Option<&'c [Offer]>,
}

impl Attempt<'_, '_> {
    fn has_value(&self, around: Circumstances, is_wanted: impl Fn(&ParamKind) -> bool) -> bool {
        let is_given = |param: usize| around.offers.is_none_or(|offers| offers.iter().any(|offer| offer.fills(param)));
        self.command.params.iter().enumerate().any(|(at, param)| is_wanted(&param.kind) && is_given(at))
    }

    /// With the terms that the word stands for.
    pub(super) fn label(&self, at: usize, around: Circumstances) -> (Label, Matches) {
        let (word, head) = (self.word(at), around.layout.head.filter(|head| head.at == at));
        if self.command.free_text {
            return (if word.is_content() { Label::Content } else { Label::Grammar }, Matches::new());
        }
        let is_preposition = self.is_preposition(at);
        let matches = if is_preposition { Matches::new() } else { self.terms_of(at, head) };
        let closeness = matches.iter().map(|own| own.closeness).max();
        let idle = || {
            if word.is_content() {
                (self.is_general(word, head, around) || self.leaves_open(at, around)).then_some(Label::General)
            } else {
                self.is_grammar(at, around).then_some(Label::Grammar)
            }
        };
        let label = match closeness {
            _ if around.layout.places[at] != Place::Request => {
                if word.is_content() {
                    Label::Aside
                } else {
                    Label::Grammar
                }
            }
            // "She told me" asks for nothing, though "tell me" may be the command's own.
            _ if at > 0
                && self.word(at - 1).does(Function::SUBJECT)
                && word.has(Marks::PAST)
                && !word.is_predicate()
                && word.roles().contains(Roles::ASKING) =>
            {
                Label::Unread
            }
            _ if self.is_scrap(at) => Label::Unread,
            Some(closeness) if closeness > Closeness::Loose => Label::Term(closeness),
            _ => idle().or(closeness.map(Label::Term)).unwrap_or_else(|| match head.is_some_and(|head| head.is_verb) {
                false if self.is_scenery(word) => Label::Scenery,
                false if self.may_pass(at) => Label::Passed,
                _ => Label::Unread,
            }),
        };
        (label, matches)
    }

    /// One syllable after a filler, with spaces around the two, is more likely the end of an unknown word.
    fn is_scrap(&self, at: usize) -> bool {
        let (word, tokens) = (self.word(at), self.passage.text().tokens());
        let is_filler = |before: &Word| {
            before.function == Function::FILLER && before.stem.len() > 1 && tokens[before.span.start].spaced
        };
        let is_last = tokens.get(word.span.end).is_some_and(|next| next.spaced);
        at > 0
            && word.form.is_glued
            && word.span.len() == 1
            && word.is_content()
            && is_last
            && is_filler(self.word(at - 1))
    }

    pub(super) fn terms_of(&self, at: usize, head: Option<Head>) -> Matches {
        let (word, terms, mut matches) = (self.word(at), &self.model.terms, self.matches[at].clone());
        if matches.is_empty() {
            return matches;
        }
        // What reserves the verb is the force of the clause, which is judged by itself.
        let reservations =
            if head.is_some() { word.marks & (Marks::HEDGED | Marks::REPLACED) } else { word.reservations() };
        let least = match () {
            () if word.is_sure_value && word.is_content() => Closeness::Same,
            () if !word.is_content() && !word.does(Function::WH) || !word.names.is_empty() && head.is_none() => {
                Closeness::Synonym
            }
            () => Closeness::Loose,
        };
        let asks = |word: &&Word| word.does(Function::WH | Function::QUESTION);
        let is_asked_about =
            self.model.is_query && !word.has(Marks::FAVOUR | Marks::ORDER) && self.passage.words.iter().any(asks);
        matches.retain(|own| {
            let term = &terms.all[own.term];
            let may_lead = match head {
                Some(_) if is_asked_about && (!term.is_key || word.has(Marks::PAST | Marks::STATE)) => true,
                Some(Head { is_verb: true, .. }) => {
                    term.is_head || self.order == Order::HeadFirst && term.is_in_pattern && !term.is_key
                }
                Some(_) => {
                    term.is_weighty() || term.is_in_pattern || word.is_a(Sort::Thing) || self.model.is_well_shown
                }
                None => true,
            };
            may_lead && own.closeness >= least && term.reservations == reservations
        });
        if matches.iter().any(|own| own.closeness > Closeness::Loose) {
            matches.retain(|own| head.is_some() || own.closeness > Closeness::Loose);
        } else if !matches.is_empty() && terms.are_opposed_by(word) {
            matches.clear();
        }
        matches
    }

    fn is_general(&self, word: &Word, head: Option<Head>, around: Circumstances) -> bool {
        let is_reserved =
            if head.is_some() { word.has(Marks::HEDGED | Marks::REPLACED) } else { !word.reservations().is_empty() };
        if is_reserved && !word.is_finite() || word.class == Class::Quoted || word.is_sure_value {
            return false;
        }
        let (roles, model) = (word.roles(), self.model);
        // The name of an option that was not given a value asks for something that the call would lack.
        let names_param = || {
            self.command.params.iter().zip(&model.slots).enumerate().any(|(at, (param, slot))| {
                let is_given = around.offers.is_some_and(|offers| offers.iter().any(|offer| offer.fills(at)));
                slot.is_named_by(word) && (is_given || param.is_required() || !matches!(param.kind, ParamKind::Boolean))
            })
        };
        let is_noun = head.is_none_or(|head| !head.is_verb) && (word.names.is_empty() || word.is_named_by_meaning);
        self.is_general_verb(word, around)
            || is_noun
                && (roles.contains(Roles::NEUTRAL)
                    || roles.contains(Roles::SUMMARY)
                        && (model.is_query || word.has(Marks::AT | Marks::FROM | Marks::TO))
                    || roles.contains(Roles::MEASURE)
                        && self.takes_measure(roles, around)
                        && !(model.is_query && roles.contains(Roles::ATTRIBUTE))
                    || names_param())
    }

    /// Whether a verb says no more than that the command is wanted.
    pub(super) fn is_general_verb(&self, word: &Word, around: Circumstances) -> bool {
        let (model, roles) = (self.model, word.roles());
        let is_changer = || {
            model.head_roles.intersects(Roles::CHANGING | Roles::ADJUSTING)
                || model.head_roles.contains(Roles::SETTING)
                    && !model.head_roles.intersects(Roles::STARTING | Roles::MAKING)
                    && !self.command.params.iter().any(|param| param.kind.is_time())
        };
        match () {
            () if roles.contains(Roles::LIGHT) => true,
            () if matches!(self.aim, Aim::Answer(_)) && roles.intersects(Roles::SETTING | Roles::CHANGING) => true,
            () if word.span != word.stem && !word.is_predicate() && word.has(Marks::CASES - Marks::OBJECT) => false,
            () if word.class == Class::Verb
                && !model.is_query
                && roles.contains(Roles::BEING)
                && self.only_provides(word) =>
            {
                self.may_provide()
            }
            () if roles.contains(Roles::BEING) => model.is_query || word.is_predicate() && !word.is_finite(),
            // Any verb of saying serves a command that sends some words.
            () if model.head_roles.intersects(Roles::VERSATILE | Roles::ASKING)
                && self.takes_message()
                && Guards::of(self.passage.text(), word).contains(Guards::SPEECH) =>
            {
                true
            }
            () if model.is_query => roles.contains(Roles::ASKING),
            () if word.class == Class::Verb && self.only_provides(word) => self.may_provide(),
            // One applies for, files or registers whatever is made on request.
            () if word.is_predicate() && roles.contains(Roles::MAKING | Roles::PERFORMATIVE) => {
                let is_deed = |own: &Matches| {
                    own.iter().any(|own| own.closeness > Closeness::Loose && model.terms.all[own.term].is_head)
                };
                let follows_deed = self
                    .passage
                    .words
                    .iter()
                    .zip(&self.matches)
                    .take_while(|(own, _)| own.span.end <= word.span.start)
                    .last()
                    .is_some_and(|(own, matches)| !own.is_finite() && is_deed(matches));
                follows_deed || !model.undoes() && model.head_roles.intersects(Roles::MAKING | Roles::LIGHT)
            }
            () if roles.contains(Roles::SETTING) => {
                model.head_roles.intersects(Roles::SETTING | Roles::CHANGING | Roles::ADJUSTING | Roles::AFFIRMING)
            }
            () if roles.contains(Roles::CHANGING) => {
                is_changer() && (self.has_value(around, |_| true) || self.command.params.iter().any(Param::is_required))
            }
            () if roles.contains(Roles::ADJUSTING) => {
                is_changer()
                    && !model.takes_amount
                    && self.has_value(around, |kind| matches!(kind, ParamKind::Number { .. }))
            }
            () => false,
        }
    }

    fn may_provide(&self) -> bool {
        !self.model.undoes() && self.model.head_roles.intersects(Roles::MAKING | Roles::SETTING | Roles::PERFORMATIVE)
    }

    /// "A different size" says that there is to be one, and leaves it to be asked for.
    fn leaves_open(&self, at: usize, around: Circumstances) -> bool {
        let is_open = |param: usize| around.offers.is_none_or(|offers| !offers.iter().any(|offer| offer.fills(param)));
        let names_open_param = |next: &&Word| {
            let mut params = self.command.params.iter().zip(&self.model.slots).enumerate();
            params.any(|(at, (param, slot))| param.is_required() && slot.is_named_by(next) && is_open(at))
        };
        self.word(at).loose_roles().contains(Roles::POINTING)
            && self.passage.words.get(at + 1).is_some_and(names_open_param)
    }

    /// "Send a van" asks for one, where "send the van" may be any deed.
    fn only_provides(&self, verb: &Word) -> bool {
        let guards = Guards::of(self.passage.text(), verb);
        let later = self.passage.words.iter().skip_while(|word| word.span.start < verb.span.end);
        let mut before_object = later.take_while(|word| !word.is_content());
        guards.contains(Guards::PLACING) && !verb.has(Marks::MODIFIER)
            || guards.contains(Guards::PROVIDING) && before_object.any(|word| word.does(Function::SINGLE))
    }

    fn takes_message(&self) -> bool {
        self.command
            .params
            .iter()
            .zip(&self.model.slots)
            .any(|(param, slot)| param.is_required() && slot.text.holds_clauses)
    }

    fn takes_measure(&self, roles: Roles, around: Circumstances) -> bool {
        self.model.is_query && !(self.model.is_search && roles.contains(Roles::ATTRIBUTE))
            || self.has_value(around, ParamKind::is_amount)
    }

    /// Whether a function word changes nothing here.
    fn is_grammar(&self, at: usize, around: Circumstances) -> bool {
        let (word, before) = (self.word(at), &self.passage.words[..at]);
        let (roles, is_filler) = (word.roles(), word.does(Function::FILLER));
        let objecting = Function::CORRECTION | Function::RETRACTION | Function::RATHER_THAN | Function::NO;
        let is_shown = || self.model.counts.has(Event::Outside(word.form.lemma));
        match () {
            () if word.does(Function::WH) => {
                let is_plain = !roles.contains(Roles::ATTRIBUTE)
                    || word.is_predicate() && !word.has(Marks::COPULA)
                    || roles.contains(Roles::MEASURE) && self.takes_measure(roles, around);
                is_plain && self.model.is_query || is_shown()
            }
            () if word.does(Function::PREPOSITION) && word.has(Marks::HEDGED) => is_shown(),
            // "Tell me when it is back" asks for a time, or for news at that time.
            () if word.does(Function::IF) && word.has(Marks::UNTIL) => {
                is_shown()
                    || self.model.terms.all.iter().any(|term| term.roles.contains(Roles::ATTRIBUTE) && term.is_key)
            }
            () if self.is_preposition(at) => true,
            () if at > 0
                && before[at - 1].is_content()
                && !before[at - 1].is_finite()
                && word.function == Function::FILLER
                && word.span != word.stem
                && Guards::of(self.passage.text(), word).contains(Guards::TIMING) =>
            {
                is_shown()
            }
            () if !word.reservations().is_empty() && !word.is_finite() && !word.does(Function::MORE) => false,
            // What was so last time is no news.
            () if word.does(Function::EARLIER) && around.layout.force.tells() && !is_shown() => false,
            // "7 o'clock before" is not 7 o'clock.
            () if word.does(Function::EARLIER) => {
                !word.does(Function::YES)
                    && before.last().is_none_or(|last| !last.is_sure_value || last.span != last.stem)
            }
            () if word.does(objecting) && !is_filler => {
                let opens = self.passage.clauses.start == 0 && before.iter().all(|word| !word.is_content());
                opens
                    && !word.does(Function::RETRACTION)
                    && (word.meanings().next().is_none() || self.passage.border_after(at + 1).is_some())
                    || (word.does(Function::NOT) || word.is_a(Sort::Thing)) && is_shown()
            }
            () if word.does(Function::ADVERB_PARTICLE) && !is_filler => {
                let switches =
                    roles.intersects(Roles::AFFIRMING | Roles::DENYING | Roles::ADJUSTING) || word.has(Marks::TO);
                !switches
                    || word.does(Function::PREPOSITION) && self.model.is_query
                    || self.is_general_verb(word, around)
            }
            () if word.does(Function::MORE) => {
                let has_amount = self.command.params.iter().any(|param| param.kind.is_amount());
                word.reservations().is_empty() && (!self.model.is_setter() || self.model.takes_amount || !has_amount)
            }
            () => true,
        }
    }

    fn is_scenery(&self, word: &Word) -> bool {
        let is_plain = word.is_content()
            && word.reservations().is_empty()
            && !word.is_value()
            && !word.is_finite()
            && !word.has(Marks::JOINED | Marks::TO | Marks::ONLY);
        // A large spec has so many nouns in common that they name no one application.
        let is_shared =
            || !self.model.is_well_shown && word.concepts().any(|concept| self.scene.model.scenery.contains(&concept));
        is_plain && (word.roles().contains(Roles::DEGREE) || is_shared())
    }

    /// A command with many examples forgives a plain word, and never a value, a condition or an opposite.
    fn may_pass(&self, at: usize) -> bool {
        let word = self.word(at);
        self.model.is_well_shown
            && word.is_content()
            && word.reservations().is_empty()
            && !word.is_sure_value
            && !word.is_part_of_value
            && word.class != Class::Quoted
            && !self.names_a_choice(word)
            && !self.model.terms.are_opposed_by(word)
            && (Guards::of(self.passage.text(), word) - Guards::PLACING - Guards::PROVIDING).is_empty()
    }

    fn names_a_choice(&self, word: &Word) -> bool {
        let is_listed = |param: &Param| match &param.kind {
            ParamKind::Choice(choice) => {
                word.names.iter().any(|name| self.scene.choices.value(choice, *name).is_some())
            }
            _ => false,
        };
        !word.names.is_empty() && !word.is_named_by_meaning && self.command.params.iter().any(is_listed)
    }

    pub(super) fn weigh_word(&self, at: usize, label: Label, head: Option<Head>, tally: &mut impl Tally) {
        let (word, counts, model) = (self.word(at), &self.model.counts, self.scene.model);
        if matches!(label, Label::Value(_) | Label::Content)
            || self.command.free_text
            || at >= self.passage.own && label != Label::Unread
        {
            return;
        }
        if let Some(tagging) = &self.tagging {
            tally.add(
                if label == Label::Aside { Feature::TagAside } else { Feature::TagOutside },
                tagging.regret(at, None),
            );
        }
        let outside = Event::Outside(word.form.lemma);
        let (own, all) = (counts.of(outside), model.pooled.of(outside));
        let inside = counts.of(Event::InValue(word.form.lemma));
        tally.add(Feature::WordMostlyInValues, inside / (inside + own + 0.5));
        let lift = counts.lift(None, own, self.chances[at]);
        match () {
            () if label == Label::Aside || word.does(Function::STOP | Function::COMMA) => {}
            () if !word.is_content() => tally.add(Feature::GrammarLift, lift),
            () => tally.add(if own > 0.0 { Feature::OutsideLift } else { Feature::OutsideNovelty }, lift),
        }
        tally.note(Feature::MendedInVain, !matches!(label, Label::Term(_)) && self.passage.text().is_mended(word.stem));
        tally.note(Feature::OutsideCapitalised, word.form.is_capitalised && label != Label::Aside);
        match label {
            Label::Term(closeness) => {
                tally.add([Feature::TermLoose, Feature::TermSynonym, Feature::TermSame][closeness as usize], 1.0);
                tally.add(Feature::TermCount, own.ln_1p());
                tally.add(Feature::TermSpecific, own / (all + 0.5));
            }
            Label::General => tally.add(Feature::GeneralWord, 1.0),
            Label::Grammar if word.does(Function::STOP | Function::COMMA) => {}
            Label::Grammar => {
                tally.add(Feature::GrammarWord, 1.0);
                tally.note(Feature::GrammarSeen, own > 0.0);
                tally.note(Feature::GrammarUnseenWellShown, own == 0.0 && self.model.is_well_shown);
            }
            Label::Scenery => tally.add(Feature::SceneryWord, 1.0),
            Label::Passed => {
                tally.add(Feature::PassedWord, 1.0);
                tally.note(Feature::PassedUnknown, word.class == Class::Unknown);
                tally.add(Feature::PassedKnownElsewhere, all.ln_1p());
                tally.note(Feature::PassedAction, lang::of_word(word).may_be_verb(word));
                tally.note(Feature::PassedThing, word.is_a(Sort::Thing));
            }
            Label::Aside => {
                tally.add(Feature::AsideWord, 1.0);
                tally.note(Feature::AsideTerm, self.matches[at].iter().any(|own| own.closeness > Closeness::Loose));
                tally.note(Feature::AsideValue, word.is_sure_value || self.names_a_choice(word));
                tally.note(Feature::AsideUnknown, word.class == Class::Unknown);
            }
            Label::Unread => {
                tally.add(Feature::UnreadWord, 1.0);
                tally.note(Feature::UnreadVerb, head.is_some_and(|head| head.at == at && head.is_verb));
                tally.note(Feature::UnreadValue, word.is_sure_value || word.class == Class::Quoted);
                tally.note(Feature::UnreadName, self.names_a_choice(word));
                tally.note(Feature::UnreadUnknown, word.class == Class::Unknown);
                tally.note(Feature::UnreadFunctionWord, !word.is_content());
                tally.note(Feature::UnreadKnownElsewhere, all > 0.0);
            }
            Label::Content | Label::Value(_) => {}
        }
    }
}
