//! Judges the clauses beside a request. One is passed over only on evidence that it is harmless.

mod values;

use std::ops::Range;
use std::rc::Rc;

use super::veto::{Objection, Veto};
use crate::analyse::{Border, Clause, Passage, Place};
use crate::draft::Arg;
use crate::lang::{Force, Guards};
use crate::search::{Aim, Attempt, Label, Offer, Reading, Scene};
use crate::text::Span;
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
            && unknown <= 1 + usize::from(has_subject || self.does(Function::POSSESSIVE))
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
        let mut places = words.iter().zip(&self.reading.layout.places);
        let is_request_slight =
            places.all(|(word, place)| *place != Place::Request || !word.is_content() || word.is_light());
        is_one_run && (is_unknown || is_pieced)
            || (is_glued(self.words.start) || is_glued(self.words.end))
                && (is_doubtful || is_unknown || is_request_slight || self.all().any(|word| text.is_mended(word.stem)))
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
