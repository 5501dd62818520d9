//! Reads a message as the answer to a question: yes, no, a value, a correction. It is the same search,
//! held to the command that waits.

use std::rc::Rc;

use super::assent::{is_no, is_yes};
use super::veto::{Objection, Veto, objections};
use crate::analyse::{self, Clause, Cut, Message, Passage};
use crate::arrange::Arrange;
use crate::draft::{Arg, Given, Source};
use crate::lang::{self, Cue, Force, Guards, Order};
use crate::search::{Aim, Attempt, Cuts, Label, Proof, Reading, Scene};
use crate::spec::ParamKind;
use crate::text::{Span, Text};
use crate::value;
use crate::words::{Class, Function, Marks, Word};

/// No answer has more words.
const MOST_WORDS: usize = 600;
/// Enough examples to see what a text is like.
const MOST_TEXTS: usize = 16;
const PLACES: Cue = Cue::FIRST.union(Cue::MIDDLE).union(Cue::LAST);

#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    Yes,
    No,
    /// New or corrected values for the pending command.
    Values(Vec<Arg>),
    /// All of it could be the text that was asked for, unless it is a request of its own.
    Text(Arg),
    /// "The second". Given only when no parameter is awaited that takes the number.
    Place(Place),
    /// A change of subject.
    Other,
}

/// Which of the options that were offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Counted from 1.
    Nth(usize),
    Middle,
    Last,
}

impl Place {
    /// Its index among so many.
    pub fn among(self, count: usize) -> Option<usize> {
        let nth = match self {
            Self::Nth(nth) => nth,
            Self::Middle => Some(2).filter(|_| count == 3)?,
            Self::Last => count,
        };
        nth.checked_sub(1).filter(|at| *at < count)
    }
}

/// `awaited` is the parameter of `command` that the user was asked for. Gives also the cut that was read.
pub(crate) fn follow_up<'m, 't: 'm>(
    scene: &Scene,
    original: &'t str,
    cuts: &'m Cuts<'t>,
    command: usize,
    awaited: Option<usize>,
) -> (FollowUp, &'m Message<'m>) {
    let cutter = scene.cutter(Text::new(original));
    let first = cuts.keep(cutter.message(Cut::Plain));
    let answer = Answer { scene, message: first, command, awaited }.read_or_trim();
    if matches!(answer, FollowUp::Other)
        && let Some(mended) = scene.mended(&cutter, first).filter(|own| own.is_alternative_to(first))
    {
        let message = cuts.keep(mended);
        if let own @ (FollowUp::Values(_) | FollowUp::No) = (Answer { scene, message, command, awaited }).read_or_trim()
        {
            return (own, message);
        }
    }
    // "The third" is a date until it is taken apart.
    let values = first.words.iter().filter(|word| !word.readings.is_empty()).map(|word| word.stem);
    if matches!(answer, FollowUp::Other)
        && let Some(message) = &cutter.divided(values)
        && let own @ FollowUp::Place(_) = (Answer { scene, message, command, awaited }).read_or_trim()
    {
        return (own, first);
    }
    (answer, first)
}

/// The values that a part of a message gives in answer.
pub(crate) fn answered_values(
    scene: &Scene,
    message: &Message,
    command: usize,
    awaited: Option<usize>,
) -> Option<Vec<Arg>> {
    match (Answer { scene, message, command, awaited }).read_or_trim() {
        FollowUp::Values(args) => Some(args),
        _ => None,
    }
}

struct Answer<'a> {
    scene: &'a Scene<'a>,
    message: &'a Message<'a>,
    command: usize,
    awaited: Option<usize>,
}

impl<'a> Answer<'a> {
    fn awaits(&self, is_wanted: impl Fn(&ParamKind) -> bool) -> Option<usize> {
        self.awaited.filter(|&param| is_wanted(&self.scene.model.spec.commands[self.command].params[param].kind))
    }

    /// Only a value is looked for in the gist, since every word counts in a yes.
    fn read_or_trim(&self) -> FollowUp {
        let answer = self.read();
        if !matches!(answer, FollowUp::Other) {
            return answer;
        }
        let gist = self.message.gist(&self.scene.model.vocabulary, true);
        let shorter = gist.map(|gist| gist.message).into_iter().chain(self.after_musing());
        let mut answers = shorter.map(|message| Answer { message: &message, ..*self }.read());
        answers.find(|own| matches!(own, FollowUp::Values(_) | FollowUp::Place(_))).unwrap_or(answer)
    }

    /// What follows a remark to oneself, when a value is asked for: "not there? The lobby", "no garage, study then".
    fn after_musing(&self) -> Option<Message<'a>> {
        let (words, vocabulary) = (&self.message.words, &self.scene.model.vocabulary);
        self.awaits(|kind| !kind.is_text())?;
        let after = |function| words.iter().position(|word| word.does(function)).map(|at| at + 1);
        let conclusion = Cue::of_each(&self.message.text, words).iter().position(|cue| cue.contains(Cue::ABOUT));
        let concludes = words.iter().rfind(|word| !word.does(Function::STOP))?.does(Function::THEN);
        let start = after(Function::QUESTION).or(conclusion).or(after(Function::COMMA).filter(|_| concludes))?;
        let (musing, rest) = words.split_at(start);
        let is_idle = |word: &Word| {
            let is_known = word.is_content() && !word.is_light() && vocabulary.knows(word);
            !word.is_value() && !is_known && !word.does(Function::IF | Function::RETRACTION) && !word.has(Marks::IF)
        };
        let rest = musing.iter().all(is_idle).then(|| self.message.with_words(rest.to_vec(), vocabulary))?;
        Some(rest.gist(vocabulary, true).map_or(rest, |gist| gist.message))
    }

    fn read(&self) -> FollowUp {
        let (model, message) = (&self.scene.model.commands[self.command], self.message);
        if message.words.is_empty() {
            return FollowUp::Other;
        }
        let boolean = |value| {
            let param = self.awaits(|kind| matches!(kind, ParamKind::Boolean))?;
            Some(FollowUp::Values(vec![Arg {
                param,
                given: Given::Boolean(value),
                span: Some(message.text.whole()),
                source: Source::Lexicon,
            }]))
        };
        let (yes, no) = (is_yes(model, message), is_no(model, message));
        let is_bare = message.words.iter().all(|word| !word.is_content());
        let values = (!(yes && self.awaited.is_none()
            || (yes || no) && is_bare && !message.words.iter().any(|word| word.does(Function::ADVERB_PARTICLE)))
            && message.words.len() <= MOST_WORDS)
            .then(|| self.values())
            .flatten();
        // "The first one" is no amount for another parameter, while a choice is asked for.
        let choice = self.awaits(|kind| matches!(kind, ParamKind::Choice(_)));
        let is_answered = |param| values.iter().flatten().any(|arg| arg.param == param);
        if let Some(place) =
            choice.filter(|&param| !is_answered(param) && self.has_ordinal()).and_then(|_| self.position())
        {
            return FollowUp::Place(place);
        }
        match values {
            Some(args) => FollowUp::Values(args),
            None if no => boolean(false).filter(|_| is_bare).unwrap_or(FollowUp::No),
            None if yes => boolean(true).unwrap_or(FollowUp::Yes),
            None => {
                let nth = self
                    .position()
                    .filter(|_| self.awaits(|kind| kind.is_amount() || kind.is_text()).is_none())
                    .map(FollowUp::Place);
                nth.or_else(|| self.whole_text(self.awaits(ParamKind::is_text)?).map(FollowUp::Text))
                    .unwrap_or(FollowUp::Other)
            }
        }
    }

    fn values(&self) -> Option<Vec<Arg>> {
        let passage = Rc::new(Passage::new(self.message, self.message.all()));
        let mut readings = Attempt::new(self.scene, passage, self.command, Aim::Answer(self.awaited)).readings(&[]);
        readings.retain(|reading| {
            !reading.offers.is_empty()
                && !reading.labels.iter().any(|label| matches!(label, Label::Unread | Label::Passed))
        });
        readings.arrange_by_key(|reading| self.awaited.is_some_and(|param| !reading.gives(param)));
        let reading = readings.first().filter(|reading| self.is_meant(reading))?;
        let params = &self.scene.model.spec.commands[self.command].params;
        let (mut args, spread) = reading.args(|param| params[param].list);
        args.retain(|arg| arg.span.is_some());
        // Several values for what was asked give a call each. For anything else they may be a choice left open.
        (spread.is_none() || spread == self.awaited).then_some(args)
    }

    /// Whether the values are given, and not negated, asked about or added to what waits.
    fn is_meant(&self, reading: &Reading) -> bool {
        let (words, force) = (&reading.passage.words, reading.layout.force);
        let voiced = || (0..words.len()).filter(|&at| !reading.is_in_text(at)).map(|at| words[at]);
        let adds = self.awaited.is_none() && voiced().any(|word| word.has(Marks::ALSO) || word.does(Function::MORE));
        let asks = force == Force::Question
            && voiced().any(|word| word.has(Marks::COPULA) || word.does(Function::AUXILIARY | Function::WH));
        let opens = |at: usize| {
            reading.layout.places[at] != analyse::Place::Request
                && !reading.layout.places[..at].contains(&analyse::Place::Request)
                && reading.passage.words[at].does(Function::NO)
        };
        let stands = |own: &Objection| !matches!(own.veto, Veto::Unasked(_) | Veto::Unnamed) && !opens(own.words.start);
        // An answer that is nothing but the text is judged as one, with no frame around it.
        let is_bare_text = reading.offers.iter().any(|offer| offer.proof == Proof::Neighbours)
            && !reading.labels.iter().any(|label| matches!(label, Label::Term(_) | Label::General));
        let is_off_topic =
            reading.offers.iter().any(|offer| {
                offer.proof == Proof::Neighbours && self.is_question() && !self.takes_questions(offer.param)
            }) && !voiced().any(|word| word.has(Marks::FAVOUR) || word.does(Function::PLEASE));
        let is_free = self.scene.model.spec.commands[self.command].free_text;
        !force.disowns()
            && !adds
            && !asks
            && !is_bare_text
            && !is_off_topic
            && (is_free || !objections(self.scene, reading).iter().any(stands))
    }

    fn has_ordinal(&self) -> bool {
        let words = &self.message.words;
        words.iter().flat_map(|word| &word.readings).any(|reading| matches!(reading, value::Reading::Ordinal(_)))
            || Cue::of_each(&self.message.text, words).iter().any(|cue| cue.intersects(PLACES))
    }

    /// "The second one".
    fn position(&self) -> Option<Place> {
        let (words, cues) = (&self.message.words, Cue::of_each(&self.message.text, &self.message.words));
        let slot = self.awaited.and_then(|param| self.scene.model.commands[self.command].slots.get(param));
        let is_its_name =
            |word: &Word| slot.is_some_and(|slot| slot.is_named_by(word)) && word.reservations().is_empty();
        let is_said = |(word, cue): &(&Word, &Cue)| {
            cue.intersects(PLACES)
                || !cue.contains(Cue::PLACE)
                    && (word.is_sure_value || word.is_content() && !word.is_light() && !is_its_name(word))
                || word.does(Function::NOT | Function::QUESTION | Function::WH)
                || cue.contains(Cue::ALL)
        };
        let place = |(word, cue): (&Word, &Cue)| {
            let nth = word.readings.iter().find_map(|reading| match reading {
                value::Reading::Ordinal(nth) | value::Reading::Number(nth) if nth.is_integer() => {
                    usize::try_from(*nth).ok()
                }
                _ => None,
            });
            let named = [(Cue::FIRST, Place::Nth(1)), (Cue::MIDDLE, Place::Middle), (Cue::LAST, Place::Last)];
            let end = named.into_iter().find(|(own, _)| cue.contains(*own)).map(|(_, place)| place);
            end.or(nth.map(Place::Nth))
                .filter(|_| word.reservations().is_empty() && !word.has(Marks::FROM | Marks::UNTIL))
        };
        let mut said = words.iter().zip(&cues).filter(is_said).map(place);
        let first = said.next()??;
        said.all(|other| other == Some(first)).then_some(first)
    }

    fn is_question(&self) -> bool {
        let is_inquiry = |clause: &Clause| matches!(clause.force, Force::Question | Force::Able);
        self.message.clauses.iter().any(is_inquiry)
            || self.message.words.last().is_some_and(|word| word.does(Function::QUESTION))
    }

    /// Whether the examples have questions as this text, as those of a search in a help desk's pages do.
    fn takes_questions(&self, param: usize) -> bool {
        let command = &self.scene.model.spec.commands[self.command];
        let texts = command.examples.iter().flat_map(|example| {
            example.marks.iter().filter(move |mark| mark.param == param).map(|mark| &example.text[mark.bytes.clone()])
        });
        let is_question = |text: &str| {
            let asks = |word: &Word| word.does(Function::WH | Function::QUESTION) || word.has(Marks::ASK);
            self.scene.model.words_of(text).iter().any(asks)
        };
        command.free_text || self.scene.model.commands[self.command].is_query || texts.take(MOST_TEXTS).any(is_question)
    }

    /// An open question does not make any reply its answer: it has to look like the texts of the examples.
    fn whole_text(&self, param: usize) -> Option<Arg> {
        let (text, words) = (&self.message.text, &self.message.words);
        let shape = &self.scene.model.commands[self.command].slots[param].text;
        let is_sentence = shape.holds_clauses || shape.count == 0.0 && words.len() > 3;
        let is_like_one = |clause: &Clause| {
            let own = &words[clause.words.clone()];
            match clause.force {
                Force::Bare => true,
                Force::Empty => {
                    self.message.clauses.len() > 1 || is_sentence && own.iter().any(|word| word.does(Function::SOCIAL))
                }
                Force::Pondered | Force::Retracted => false,
                Force::Question => is_sentence && !own.iter().any(|word| word.has(Marks::PONDER | Marks::STATE)),
                Force::Remark
                    if own.iter().rfind(|word| word.is_finite()).is_some_and(|verb| verb.has(Marks::COPULA)) =>
                {
                    true
                }
                Force::Request if lang::of(own).order() == Order::HeadFirst => {
                    is_sentence || shape.holds_actions || own.len() <= 2
                }
                _ => is_sentence,
            }
        };
        let mut content = words.iter().filter(|word| word.is_content() && !word.is_light()).peekable();
        let only_withholds = content.peek().is_some()
            && content.all(|word| Guards::of(text, word).intersects(Guards::WITHHOLDING | Guards::TALK));
        let opening = words.iter().take_while(|word| !word.is_content()).count();
        let takes_back = words[..opening].iter().any(|word| word.does(Function::RETRACTION))
            || matches!(&words[opening..], [verb, it, ..] if Guards::of(text, verb).contains(Guards::WITHHOLDING) && it.does(Function::PRONOUN));
        let last = words.iter().rposition(|word| !word.does(Function::STOP | Function::PLEASE))?;
        let span = match &words[..=last] {
            [only] if only.class == Class::Quoted => Span::new(only.stem.start + 1, only.stem.end - 1),
            _ if self.is_question() && !self.takes_questions(param) => return None,
            _ if only_withholds || takes_back || !self.message.clauses.iter().all(is_like_one) => return None,
            [.., last] if last.class == Class::Verb => Span::new(0, last.span.end),
            [.., last] => Span::new(0, lang::of_word(last).text_end(text, last, shape.ending)),
            [] => return None,
        };
        Some(Arg { param, given: Given::Text(text.typed(span).to_owned()), span: Some(span), source: Source::Text })
    }
}
