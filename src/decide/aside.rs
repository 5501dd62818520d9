//! Judges the clauses beside a request. One is passed over only on evidence that it is harmless.

use std::ops::Range;
use std::rc::Rc;

use super::veto::{Objection, Veto};
use crate::analyse::{Border, Clause, Passage, Place};
use crate::draft::{Arg, Given};
use crate::lang::{self, Force, Guards};
use crate::search::{Aim, Attempt, Label, Offer, Proof, Reading, Scene};
use crate::spec::ParamKind;
use crate::text::Span;
use crate::value;
use crate::value::time::{Prefer, Time};
use crate::words::{Class, Function, Marks, Roles, Sort, Word};

/// The classifier's score from which an aside is too like another command's examples to be passed over.
const LIKE_ANOTHER: f32 = 0.45;

/// One clause beside the request of a reading.
struct Aside<'a> {
    scene: &'a Scene<'a>,
    reading: &'a Reading<'a>,
    clause: &'a Clause,
    /// The index of the clause in the message.
    index: usize,
    words: Range<usize>,
    force: Force,
    /// Whether it comes after the request, where it could take it back.
    is_after: bool,
    /// What the command could take from the passage.
    offers: &'a [Offer],
}

fn background<'a>(reading: &'a Reading) -> impl Iterator<Item = (usize, &'a Clause, Range<usize>, Force)> {
    let clauses = reading.passage.clauses.clone().zip(reading.passage.each_clause());
    clauses.filter_map(|(index, (clause, words))| match reading.layout.places[words.start] {
        Place::Background(force) => Some((index, clause, words, force)),
        Place::Request => None,
    })
}

/// The clauses that a reading passes over.
pub(super) fn spans(reading: &Reading) -> impl Iterator<Item = Span> {
    let is_passed = |words: &Range<usize>| {
        let is_greeting = words.clone().any(|at| reading.passage.words[at].does(Function::SOCIAL | Function::APOLOGY));
        !reading.is_literal
            && !reading.labels.contains(&Label::Content)
            && (is_greeting || reading.labels[words.clone()].contains(&Label::Aside))
    };
    background(reading)
        .filter(move |(_, _, words, _)| is_passed(words))
        .map(|(index, ..)| reading.passage.message.span_of(index..index + 1))
}

pub(super) fn object(scene: &Scene, reading: &Reading, objections: &mut Vec<Objection>) {
    let says_something = |(_, _, words, _): (usize, &Clause, Range<usize>, Force)| {
        words.into_iter().any(|at| reading.passage.words[at].is_content())
    };
    let offers = match background(reading).any(says_something) {
        true => Attempt::new(scene, reading.passage.clone(), reading.command, Aim::Request).value_offers(),
        false => Vec::new(),
    };
    let request_start = reading.layout.places.iter().position(|place| *place == Place::Request).unwrap_or_default();
    for (index, clause, words, force) in background(reading) {
        let is_after = words.start > request_start;
        let aside = Aside { scene, reading, clause, index, words: words.clone(), force, is_after, offers: &offers };
        objections.extend(aside.veto().map(|veto| veto.at(words)));
    }
}

impl Aside<'_> {
    fn all(&self) -> impl DoubleEndedIterator<Item = &Word> + Clone {
        self.reading.passage.words[self.words.clone()].iter().copied()
    }

    /// The words that say something and are in no value.
    fn passed(&self) -> impl DoubleEndedIterator<Item = &Word> + Clone {
        self.words
            .clone()
            .filter(|&at| self.reading.labels[at] == Label::Aside)
            .map(|at| self.reading.passage.words[at])
    }

    fn does(&self, function: Function) -> bool {
        self.all().any(|word| word.does(function))
    }

    fn guards(&self, word: &Word) -> Guards {
        Guards::of(self.reading.passage.text(), word)
    }

    fn is_own(&self, word: &Word) -> bool {
        let model = &self.scene.model.commands[self.reading.command];
        model.terms.include(word) || model.slots.iter().any(|slot| slot.is_named_by(word))
    }

    fn veto(&self) -> Option<Veto> {
        let is_first_request = self.reading.passage.clauses.start == 0;
        let may_take_back = self.is_after || !is_first_request;
        match self.force {
            Force::Empty => {
                let is_last = self.index + 1 == self.reading.passage.message.clauses.len();
                let is_particle =
                    |word: &Word| word.function.difference(Function::PREPOSITION) == Function::ADVERB_PARTICLE;
                let holds_back = is_last
                    && self.does(Function::PAUSE | Function::MORE | Function::AND)
                    && !self.does(Function::SOCIAL)
                    || self.does(Function::EARLIER | Function::NOTICE)
                    || self
                        .all()
                        .any(|word| is_particle(word) || !word.reservations().is_empty() && word.span != word.stem)
                    || self.does(Function::INTENT);
                (self.is_after && holds_back).then_some(Veto::Withheld(Force::Retracted))
            }
            // "No, add the truck" objects to something said before this message.
            Force::Retracted | Force::Forbidden if !may_take_back && self.only_objects() => None,
            Force::Retracted => Some(Veto::Withheld(Force::Retracted)),
            Force::Forbidden => (!self.forbids_something_else()).then_some(Veto::Withheld(Force::Forbidden)),
            _ if may_take_back && self.all().any(|word| word.does(Function::RETRACTION) && !word.is_a(Sort::Thing)) => {
                Some(Veto::Withheld(Force::Retracted))
            }
            _ if self.clause.is_courtesy => None,
            _ if self.all().any(|word| word.does(Function::PLEASE) && !word.has(Marks::WISH))
                && self.passed().any(|word| self.scene.model.vocabulary.knows(word) && !self.is_own(word)) =>
            {
                Some(Veto::SecondRequest)
            }
            // A bare description does not show which of its words give a value.
            _ if self.scene.model.commands[self.reading.command].phrasings == 0.0
                && self.passed().any(|word| self.is_own(word)) =>
            {
                Some(Veto::DroppedValue)
            }
            _ => self
                .of_remark()
                .or_else(|| self.of_taken_values())
                .or_else(|| self.of_passed_values())
                .or_else(|| self.of_likeness()),
        }
    }

    fn only_objects(&self) -> bool {
        self.passed().next().is_none()
            && self.all().all(|word| word.does(Function::CORRECTION) || !word.does(Function::NOT))
            && !self.does(Function::COLON)
    }

    /// "Don't add the truck, add the bus", and "don't cancel it, move it to Friday".
    fn forbids_something_else(&self) -> bool {
        let (scene, reading) = (self.scene, self.reading);
        let attempt = Attempt::new(scene, reading.passage.clone(), reading.command, Aim::Request);
        let differs = |word: &Word, own: &Arg| match attempt.fit(own.param, word) {
            Some(fit) if word.is_value() => {
                !fit.given.is_same_choice(&own.given)
                    && own
                        .span
                        .is_some_and(|span| reading.passage.text().str(span) != reading.passage.text().str(word.stem))
            }
            _ => false,
        };
        let args = || reading.offers.iter().filter(|offer| !offer.is_implied()).flat_map(|offer| &offer.args);
        let is_same = |word: &Word| {
            args().any(|own| attempt.fit(own.param, word).is_some() && word.is_value() && !differs(word, own))
        };
        let has_other_value = self.all().any(|word| args().any(|own| differs(word, own))) && !self.all().any(is_same);
        let verb = reading.passage.message.verb_of(self.clause).filter(|verb| !verb.is_light() && !self.is_own(verb));
        let is_another_deed = |verb: &Word| {
            verb.is_a(Sort::Action)
                && scene.model.vocabulary.knows(verb)
                && !self.guards(verb).intersects(Guards::TALK | Guards::WITHHOLDING)
        };
        has_other_value
            || !self.is_after && self.all().all(|word| !word.is_value()) && verb.is_some_and(is_another_deed)
    }

    /// A complaint, a reason or a story has to be understood, and to be about the world and not about the request.
    fn of_remark(&self) -> Option<Veto> {
        let model = &self.scene.model.commands[self.reading.command];
        let gives_value = self.reading.offers.iter().any(|offer| self.words.contains(&offer.words.start));
        if gives_value && !self.force.disowns() && self.passed().all(|word| self.is_own(word) || word.is_light()) {
            return None;
        }
        let talk = Guards::TALK | Guards::SPEECH | Guards::WITHHOLDING;
        let last = self.passed().next_back();
        // What was left unsaid quotes nothing, unless the same sentence goes on with it.
        let is_put_off = self.all().zip(self.all().skip(1)).any(|(before, verb)| {
            before.does(Function::EARLIER) && !verb.has(Marks::PAST) && self.guards(verb).contains(Guards::SPEECH)
        });
        let is_unsaid = (self.force == Force::Negated || is_put_off) && self.is_closed();
        let introduces =
            last.is_some_and(|word| self.guards(word).contains(Guards::SPEECH)) && !gives_value && !is_unsaid
                || self.all().next_back().is_some_and(|word| word.does(Function::COLON));
        let repeats_verb = self.passed().any(|word| model.terms.are_led_by(word) && !word.is_light());
        let retells = repeats_verb
            && self.force.disowns()
            && self.passed().any(|word| self.guards(word).contains(Guards::SPEECH));
        if introduces || retells || self.force == Force::Reported && (self.is_after || repeats_verb) {
            return Some(Veto::Withheld(Force::Reported));
        }
        if self.is_politeness()
            && !repeats_verb
            && !self.passed().any(|word| self.guards(word).intersects(Guards::TALK))
        {
            return None;
        }
        let unknown = self.passed().filter(|word| word.class == Class::Unknown && !word.form.is_capitalised).count();
        let has_strange_verb =
            self.passed().any(|word| word.class == Class::Unknown && word.is_finite() && !word.has(Marks::COPULA));
        let is_substantial =
            |word: &Word| !word.is_light() && word.class != Class::Unknown && !self.guards(word).intersects(talk);
        let substance = self.passed().filter(|word| is_substantial(word)).count() + usize::from(gives_value);
        let is_known = self.passed().count() > unknown;
        // A sentence with a subject or a known verb is a remark by its form, and what opens a message takes nothing back.
        let opens = !self.is_after && self.reading.passage.clauses.start == 0;
        let has_subject = self.passed().any(|word| word.has(Marks::SUBJECT));
        let is_linked = self.all().any(|word| {
            word.is_finite()
                && word.class == Class::Verb
                && (self.force != Force::Negated || word.has(Marks::BECAUSE | Marks::BACKGROUND) || has_subject)
        });
        let is_sentence = (self.force == Force::Past
            || self.does(Function::SUBJECT | Function::PRONOUN | Function::SOCIAL)
            || is_linked)
            && !has_strange_verb;
        if opens
            && is_sentence
            && unknown <= 1 + usize::from(has_subject)
            && !self.is_scrap()
            && !repeats_verb
            && !self.passed().any(|word| self.guards(word).intersects(talk) || word.roles().contains(Roles::PLEADING))
        {
            return None;
        }
        // A reason with no content only softens what it follows.
        if self.force == Force::Reason
            && self.all().all(|word| !word.is_content() || word.is_light())
            && !self.is_scrap()
        {
            return None;
        }
        if substance == 0 && !(is_known && self.passed().count() > 1 && !self.is_after && self.force != Force::Negated)
            || unknown > substance + 1
            || has_strange_verb && unknown >= substance
            || self.is_scrap()
        {
            return Some(if self.force == Force::Negated {
                Veto::Withheld(Force::Forbidden)
            } else {
                Veto::StrangeClause
            });
        }
        if opens {
            return None;
        }
        let undoes = model.head_roles.contains(Roles::UNDOING) && self.passed().any(|word| self.is_own(word));
        let is_about_request = self.passed().any(|word| self.guards(word).intersects(talk)) && !undoes
            || self.does(Function::APOLOGY | Function::EARLIER) && self.force != Force::Reason
            || repeats_verb && self.force.disowns();
        let describes = |word: &Word| {
            word.is_a(Sort::Quality) || word.has(Marks::ADJECTIVE) || word.loose_roles().contains(Roles::UNWELCOME)
        };
        let has_subject_matter = gives_value
            || self.passed().any(|word| {
                word.is_a(Sort::Thing)
                    || !word.names.is_empty()
                    || word.has(Marks::SUBJECT) && word.class != Class::Unknown
            });
        let is_evident = self.force == Force::Reason
            || self.force == Force::Remark
                && (self.does(Function::SUBJECT)
                    || self.passed().any(|word| word.marks.contains(Marks::STATE | Marks::TELL)))
            || has_subject_matter
            || self.force != Force::Negated && (self.passed().any(describes) || substance > 1);
        (is_about_request || !is_evident).then_some(Veto::StrangeClause)
    }

    /// Whether what follows starts anew.
    fn is_closed(&self) -> bool {
        let next = self.reading.passage.words.get(self.words.end);
        self.clause.border == Border::Sentence
            || self.all().next_back().is_some_and(Word::is_finite)
            || next.is_some_and(|next| next.does(Function::SO | Function::BUT))
    }

    /// "Sorry for the hassle", "thanks for your patience".
    fn is_politeness(&self) -> bool {
        let opening = || self.all().take_while(|word| !word.is_content());
        let is_polite = |(first, second): (&Word, &Word)| {
            first.does(Function::APOLOGY | Function::SOCIAL) && second.has(Marks::FOR | Marks::TO)
        };
        self.force == Force::Past && opening().zip(opening().skip(1)).any(is_polite)
    }

    /// What looks like a remark may be only some syllables of a request that has no spaces.
    fn is_scrap(&self) -> bool {
        let (words, text) = (&self.reading.passage.words, self.reading.passage.text());
        let is_glued = |at: usize| words.get(at).is_some_and(|word| word.form.is_glued);
        let is_unknown = self.passed().any(|word| word.class == Class::Unknown);
        let is_one_run = self.words.clone().skip(1).all(is_glued);
        let is_pieced = self.all().any(|word| word.has(Marks::REPORTED))
            || self.words.len() > 1 && self.all().all(|word| word.stem.len() == 1);
        let verb = self.all().rfind(|word| word.is_finite());
        let is_doubtful = verb.is_none_or(|verb| {
            verb.span.len() <= 2 || verb.is_light() && !is_glued(self.words.end) && verb.has(Marks::PAST)
        });
        is_one_run && (is_unknown || is_pieced)
            || (is_glued(self.words.start) || is_glued(self.words.end))
                && (is_doubtful || is_unknown || self.all().any(|word| text.is_mended(word.stem)))
    }

    fn is_unwelcome(&self) -> bool {
        let undoes = self.scene.model.commands[self.reading.command].head_roles.contains(Roles::UNDOING);
        let complains =
            self.force == Force::Negated || self.passed().any(|word| word.loose_roles().contains(Roles::UNWELCOME));
        complains && (!undoes || self.all().any(|word| word.has(Marks::TOPIC) && word.is_value()))
    }

    /// A value fills a parameter only in the role that it has in its own clause.
    fn of_taken_values(&self) -> Option<Veto> {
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
            let changes = model.head_roles.intersects(Roles::CHANGING | Roles::ADJUSTING) && !is_name;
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
    fn of_passed_values(&self) -> Option<Veto> {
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
        // "The text is: I am away" gives a parameter its value, though nothing could cut it out.
        let labels_text = |at: usize| {
            command.params[at].kind.is_text()
                && !reading.gives(at)
                && self.is_after
                && self.passed().any(|word| {
                    model.slots[at].is_named_by(word)
                        || word.has(Marks::TOPIC) && self.all().any(|own| own.has(Marks::COPULA | Marks::STATE))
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

    /// Where a command is asked for by telling how things are, a remark may be that request.
    fn of_likeness(&self) -> Option<Veto> {
        let (scene, message, clauses) = (self.scene, self.reading.passage.message, self.index..self.index + 1);
        let is_rival = |command: usize| {
            command != self.reading.command && scene.model.commands.get(command).is_some_and(|own| own.is_told())
        };
        // Before a change or a cancellation, a story tells what is to be changed.
        let alters = scene.model.commands[self.reading.command]
            .head_roles
            .intersects(Roles::SHIFTING | Roles::UNDOING | Roles::CHANGING);
        if alters && !self.is_after && matches!(self.force, Force::Past | Force::Reason)
            || !(0..scene.model.commands.len()).any(is_rival)
        {
            return None;
        }
        let best = scene
            .model
            .classify(message, clauses.clone(), |command| scene.offers(command))
            .first()
            .copied()
            .filter(|best| is_rival(best.class))?;
        let reads_so = || {
            let passage = Rc::new(Passage::new(message, clauses));
            let readings = Attempt::new(scene, passage, best.class, Aim::Request).readings(&[best]);
            readings
                .first()
                .is_some_and(|own| own.nearest.is_asked() && own.nearest.gap.found() > 0 && own.nearest.gap.is_closed())
        };
        (best.score >= LIKE_ANOTHER || reads_so()).then_some(Veto::SecondRequest)
    }
}

fn is_same(own: &Offer, other: &Offer) -> bool {
    let givens = own.args.first().zip(other.args.first()).map(|(own, other)| (&own.given, &other.given));
    givens.is_some_and(|(own, other)| {
        own.is_same_choice(other) || matches!((own, other), (Given::Reading(a), Given::Reading(b)) if a == b)
    })
}
