//! An LLM's calls, as constraints on a reading: it names the command and points at the values, and the
//! same labels and vetoes judge what is left.

use std::mem::discriminant;
use std::ops::Range;
use std::rc::Rc;

use super::free::{add_content, unshown_force};
use super::veto::{Objection, Veto, objections};
use crate::analyse::{Message, Passage};
use crate::arrange::Arrange;
use crate::draft::{Arg, Draft, Given, Routed, Source};
use crate::lang::{self, Force, Guards};
use crate::result::Reason;
use crate::search::{Aim, Attempt, Offer, Proof, Reading, Scene, Strength};
use crate::spec::ParamKind;
use crate::text::Span;
use crate::value;
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// What an LLM gives as one argument.
#[derive(Clone, Debug)]
pub(crate) enum Said {
    /// These very tokens of the message.
    Excerpt(Span),
    /// A value in its own words, and the tokens that those stand for, if it is known which.
    Value(Given, Option<Span>),
}

#[derive(Clone, Debug)]
pub(crate) struct Dictated {
    pub command: usize,
    pub args: Vec<(usize, Said)>,
}

/// The clauses that an LLM was asked about.
pub(crate) struct Dictation<'a, 'm> {
    scene: &'a Scene<'a>,
    passage: Rc<Passage<'m>>,
}

impl<'a, 'm> Dictation<'a, 'm> {
    pub fn new(scene: &'a Scene<'a>, message: &'m Message<'m>, span: Span) -> Self {
        let start =
            message.clauses.partition_point(|clause| message.words[clause.words.end - 1].span.end <= span.start);
        let end = message.clauses.partition_point(|clause| message.words[clause.words.start].span.start < span.end);
        Self { scene, passage: Rc::new(Passage::new(message, start..end.max(start))) }
    }

    fn words_at(&self, span: Span) -> Range<usize> {
        let words = &self.passage.words;
        words.partition_point(|word| word.span.end <= span.start)
            ..words.partition_point(|word| word.span.start < span.end)
    }

    /// The drafts, with what no answer may pass over as their unread words. An error if it is no request for them.
    pub fn drafts(&self, calls: &[Dictated]) -> Result<Vec<Draft>, Reason> {
        let mut drafts: Vec<Draft> =
            calls.iter().map(|call| self.draft(call)).collect::<Option<_>>().ok_or(Reason::Unread)?;
        let taken: Vec<Span> = drafts.iter().flat_map(|draft| &draft.args).filter_map(|arg| arg.span).collect();
        let commands: Vec<usize> = calls.iter().map(|call| call.command).collect();
        for draft in &mut drafts {
            let (message, model) = (self.passage.message, &self.scene.model.commands[draft.command]);
            if self.scene.model.spec.commands[draft.command].free_text {
                // A command that takes greetings takes stories too.
                let is_barred =
                    |force: &Force| force.withholds() && *force != Force::Pondered || !model.has_clause(Force::Empty);
                unshown_force(model, message, self.passage.clauses.clone())
                    .filter(is_barred)
                    .map_or(Ok(()), |force| Err(force.reason()))?;
                if !draft.args.iter().any(|arg| matches!(arg.given, Given::Text(_))) {
                    add_content(self.scene, &message.text, draft);
                }
                continue;
            }
            let reading = self.reading(draft);
            for objection in objections(self.scene, &reading) {
                let words = &self.passage.words[objection.words.clone()];
                match self.weigh(&reading, &objection, &taken, &commands) {
                    Weight::Bars => return Err(objection.veto.reason()),
                    Weight::Stays => draft.unread.push(words[0].span.join(words[words.len() - 1].span)),
                    Weight::NeedsYes => draft.needs_yes = true,
                    Weight::Passes => {}
                }
            }
        }
        Ok(drafts)
    }

    /// Whether the clauses may be dropped from beside these calls, on a model's word that they ask for nothing.
    pub fn may_be_dropped(&self) -> bool {
        let is_weighty = |word: &&Word| {
            word.is_value()
                || is_hedge(word)
                || !Guards::of(self.passage.text(), word)
                    .difference(Guards::TALK | Guards::SPEECH | Guards::PLACING)
                    .is_empty()
        };
        !self.passage.each_clause().any(|(clause, _)| clause.force.withholds())
            && !self.passage.words.iter().any(is_weighty)
    }

    fn draft(&self, call: &Dictated) -> Option<Draft> {
        let attempt = Attempt::new(self.scene, self.passage.clone(), call.command, Aim::Request);
        let (offers, text) = (attempt.value_offers(), self.passage.text());
        let params = &self.scene.model.spec.commands[call.command].params;
        let mut draft = Draft::new(call.command, Routed::Llm, self.passage.span());
        draft.morning = self.passage.words.iter().any(|word| word.suggests_morning());
        for (param, said) in &call.args {
            let (given, span, source) = match said {
                Said::Excerpt(span) if params[*param].kind.is_text() => {
                    let quoted =
                        offers.iter().find(|offer| offer.proof == Proof::Quotes && self.words_at(*span) == offer.words);
                    let span = quoted.map_or(*span, |offer| offer.span);
                    (Given::Text(text.typed(span).to_owned()), Some(span), Source::Llm)
                }
                Said::Excerpt(span) => {
                    let at = self.words_at(*span).find(|&at| self.passage.words[at].stem == *span)?;
                    let compound = offers
                        .iter()
                        .filter(|offer| offer.words.start == at)
                        .flat_map(|offer| &offer.args)
                        .find(|arg| arg.param == *param);
                    let fit = || attempt.fit(*param, self.passage.words[at]).map(|fit| (fit.given, fit.source));
                    // What does not fit is passed on all the same, for the validator to say why.
                    let misfit =
                        || Some((Given::Reading(self.passage.words[at].readings.first()?.clone()), Source::Grammar));
                    let (given, source) =
                        compound.map(|arg| (arg.given.clone(), arg.source)).or_else(fit).or_else(misfit)?;
                    (given, Some(*span), source)
                }
                Said::Value(given, span) => {
                    let is_same = |arg: &&Arg| arg.param == *param && arg.given.is_same_choice(given);
                    let found = offers.iter().flat_map(|offer| &offer.args).find(is_same).and_then(|arg| arg.span);
                    // A value that was rewritten stands for the one word of its sort.
                    let is_alike = |word: &&&Word| matches!(given, Given::Reading(own) if word.readings.iter().any(|said| discriminant(said) == discriminant(own)));
                    let mut alike = self.passage.words.iter().filter(is_alike).map(|word| word.stem);
                    let only = alike.next().filter(|_| alike.next().is_none() && params[*param].kind.is_time());
                    (given.clone(), span.or(found).or(only), Source::Llm)
                }
            };
            // No rule has seen which item each word is about.
            draft.needs_yes |= matches!(given, Given::Object(_));
            let earlier = draft.args.iter_mut().find(|earlier| earlier.param == *param && !params[*param].list);
            match (earlier, &given) {
                (Some(Arg { given: Given::Reading(before), span: own, .. }), Given::Reading(later))
                    if before.merged_with(later).is_some() =>
                {
                    (*before, *own) = (before.merged_with(later)?, own.zip(span).map(|(a, b)| a.join(b)));
                }
                _ => draft.args.push(Arg { param: *param, given, span, source }),
            }
        }
        Some(draft)
    }

    fn reading(&self, draft: &Draft) -> Reading<'m> {
        let attempt = Attempt::new(self.scene, self.passage.clone(), draft.command, Aim::Request);
        let own = attempt.value_offers();
        let offer = |arg: &Arg| {
            let (span, is_text) = (arg.span?, matches!(arg.given, Given::Text(_)));
            let words = Some(self.words_at(span)).filter(|words| !words.is_empty())?;
            let found = own.iter().find(|offer| offer.fills(arg.param) && offer.span == span && !is_text).cloned();
            let (proof, args) = if is_text {
                (Proof::Quotes, Default::default())
            } else {
                (Proof::Fit(Strength::Exact), [arg.clone()].into())
            };
            found.or(Some(Offer { param: arg.param, words, span, args, proof, gain: 0.0 }))
        };
        let mut offers: Vec<Offer> = draft.args.iter().filter_map(offer).collect();
        offers.extend(own.iter().filter(|offer| offer.proof == Proof::Superseded).cloned());
        offers.arrange_by_key(|offer| offer.words.start);
        offers.dedup_by(|later, earlier| later.words.start < earlier.words.end);
        attempt.reading(offers, &[])
    }

    /// What is left of an objection once a model has vouched for the call. `taken` are the values of all its calls.
    fn weigh(&self, reading: &Reading, objection: &Objection, taken: &[Span], commands: &[usize]) -> Weight {
        let model = &self.scene.model.commands[reading.command];
        let word = self.passage.words[objection.words.start];
        let is_taken = taken.iter().any(|span| span.overlaps(word.stem));
        let is_anothers = commands
            .iter()
            .any(|&other| other != reading.command && self.scene.model.commands[other].terms.include(word));
        match objection.veto {
            // Trouble is often told of, and then the story is the request.
            Veto::Unasked(Force::Negated | Force::Past | Force::Pondered | Force::Reported)
                if model.is_query || model.is_told() =>
            {
                Weight::NeedsYes
            }
            Veto::Unasked(force) if force.disowns() && !model.has_clause(force) => Weight::Bars,
            Veto::Unasked(Force::Question) if !model.is_query => Weight::NeedsYes,
            Veto::Unasked(force) if force.disowns() => Weight::NeedsYes,
            Veto::Withheld(Force::Forbidden | Force::Reported) if objection.words.len() > 3 => Weight::NeedsYes,
            Veto::Withheld(force) if !model.has_clause(force) || force == Force::Retracted => Weight::Bars,
            Veto::Withheld(_) | Veto::StoryValue | Veto::DroppedValue | Veto::SecondRequest | Veto::StrangeClause => {
                Weight::NeedsYes
            }
            Veto::Unasked(_) | Veto::Unnamed | Veto::LooseText => Weight::Passes,
            Veto::Relative => Weight::Stays,
            _ if is_taken || is_anothers => Weight::Passes,
            Veto::Scheduled | Veto::Opposite => Weight::Stays,
            Veto::UnusedValue | Veto::Unread => self.weigh_word(reading, objection.words.start),
        }
    }

    fn weigh_word(&self, reading: &Reading, at: usize) -> Weight {
        let (word, text) = (self.passage.words[at], self.passage.text());
        let (command, model) =
            (&self.scene.model.spec.commands[reading.command], &self.scene.model.commands[reading.command]);
        let leads = |spelling: &str| self.scene.model.words_of(spelling).iter().any(|own| model.terms.are_led_by(own));
        let can_switch_off = command.params.iter().any(|param| matches!(param.kind, ParamKind::Boolean));
        let guards = Guards::of(text, word)
            | self.passage.words[..at]
                .iter()
                .rev()
                .take_while(|own| !own.is_content())
                .chain(self.passage.words.get(at + 1).filter(|own| !own.is_content()))
                .map(|own| Guards::of(text, own))
                .collect();
        let undoes = guards.contains(Guards::UNDOING)
            && !can_switch_off
            && !model.undoes()
            && lang::of_word(word).may_be_verb(word)
            || lang::of_word(word).reverses(text.str(word.stem), &leads);
        let attempt = Attempt::new(self.scene, self.passage.clone(), reading.command, Aim::Request);
        let is_listed = |param: usize| {
            !word.names.is_empty()
                && !word.is_named_by_meaning
                && !reading.gives(param)
                && attempt.fit(param, word).is_some()
        };
        // A lookup with no time of its own is about any time.
        let is_time = matches!(word.readings.first(), Some(value::Reading::Time(_)));
        let is_value = word.is_sure_value
            && !(is_time && model.is_query && !command.params.iter().any(|own| own.kind.is_time()))
            || word.class == Class::Quoted
            || (0..command.params.len()).any(is_listed);
        let is_thing = word.is_a(Sort::Thing) || word.roles().intersects(Roles::NEUTRAL | Roles::SUMMARY);
        let narrows =
            guards.contains(Guards::NARROWING) || word.has(Marks::AT | Marks::FROM | Marks::UNTIL) && !is_thing;
        match () {
            () if undoes || is_value && word.is_content() => Weight::Stays,
            () if model.is_query => {
                if is_hedge(word) {
                    Weight::NeedsYes
                } else {
                    Weight::Passes
                }
            }
            () if guards == Guards::TIMING
                && !is_hedge(word)
                && command.params.iter().any(|own| own.kind.is_time()) =>
            {
                Weight::NeedsYes
            }
            () if is_hedge(word) && !word.is_finite()
                || guards.intersects(Guards::TIMING | Guards::EXCEPTING | Guards::SCALING | Guards::PREFIX) =>
            {
                Weight::Stays
            }
            // No parameter could have taken in what narrows it down.
            () if narrows && command.params.is_empty() => Weight::Stays,
            () if is_hedge(word) || narrows => Weight::NeedsYes,
            () => Weight::Passes,
        }
    }
}

enum Weight {
    /// The message is no request for the command.
    Bars,
    /// The words stay unread.
    Stays,
    /// The rules cannot tell how far the words reach, so the user has to confirm the call.
    NeedsYes,
    Passes,
}

fn is_hedge(word: &Word) -> bool {
    let hedging = Function::NOT
        | Function::NO
        | Function::IF
        | Function::MAYBE
        | Function::EARLIER
        | Function::CORRECTION
        | Function::RATHER_THAN
        | Function::RETRACTION
        | Function::MORE;
    !word.reservations().is_empty() || word.does(hedging) && !word.does(Function::FILLER) && !word.is_content()
}
