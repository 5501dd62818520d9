//! What the classifier is told about a message besides its letters: meanings, forces and values.

use std::ops::Range;

use super::classifier::Sample;
use crate::analyse::Message;
use crate::lang::{self, Order};
use crate::value::Reading;
use crate::words::{Function, Marks, Roles, Sort, Tie, Word};

/// What kinds of feature the ids stand for.
#[derive(Clone, Copy)]
enum Cue {
    /// Any sense of a word.
    Concept = 1,
    /// A sure sense, which thereby counts twice.
    Meaning,
    Topic,
    Force,
    Reading,
    Verb,
    Marks,
    /// The sort of a clause's verb, together with its force.
    Act,
}

impl Cue {
    fn of(self, value: impl Into<u64>) -> u64 {
        (self as u64) << 56 | value.into()
    }
}

pub(super) fn of_whole(message: &Message) -> Option<Sample> {
    of(message, message.all())
}

pub(super) fn of(message: &Message, clauses: Range<usize>) -> Option<Sample> {
    let (words, clauses) = (message.words_of(clauses.clone()), &message.clauses[clauses]);
    let span = words.first()?.span.join(words.last()?.span);
    let mut cues = Vec::with_capacity(words.len() * 8);
    cues.extend(clauses.iter().map(|clause| Cue::Force.of(clause.force as u8)));
    for word in words {
        add_word(word, &mut cues);
    }
    let last_verb = words.iter().rfind(|word| word.is_finite());
    let telling = Marks::PAST | Marks::FAVOUR | Marks::OBLIGED | Marks::COPULA | Marks::ADJECTIVE;
    cues.extend(last_verb.map(|verb| Cue::Marks.of((verb.marks & telling).bits())));
    let heads = clauses.iter().filter_map(|clause| Some((&message.words[clause.head?], clause.force)));
    cues.extend(heads.clone().map(|(head, force)| Cue::Act.of(sort_of_verb(head) << 8 | force as u64)));
    let verbs = heads.map(|(head, _)| head).chain(last_verb).flat_map(Word::concepts);
    cues.extend(verbs.filter(|concept| concept.meaning().is_some()).map(|concept| Cue::Verb.of(concept.0)));
    Some(Sample::new(&message.text, span, cues))
}

fn add_word(word: &Word, cues: &mut Vec<u64>) {
    cues.extend(word.is_now().then(|| Cue::Reading.of(u8::MAX)));
    if !word.is_content() && !word.does(Function::WH) {
        return;
    }
    // Where endings change a stem, its letters do not show which word it is.
    let is_conjugated = lang::of_word(word).order() == Order::HeadLast;
    for sense in word.senses.iter() {
        cues.extend((sense.tie != Tie::Own || is_conjugated).then(|| Cue::Concept.of(sense.concept.0)));
        cues.extend((sense.tie == Tie::Tight && word.is_content()).then(|| Cue::Meaning.of(sense.concept.0)));
    }
    let things = word.meanings().filter(|meaning| meaning.sort == Sort::Thing);
    cues.extend(things.map(|meaning| Cue::Topic.of(meaning.topic)));
    let readings = word.readings.iter().filter(|_| word.is_sure_value);
    cues.extend(readings.map(|reading| Cue::Reading.of(sort_of_reading(reading))));
}

fn sort_of_verb(verb: &Word) -> u64 {
    match () {
        () if verb.roles().contains(Roles::ASKING) => 1,
        () if verb.is_light() => 2,
        () if verb.is_a(Sort::Action) => 3,
        () => 0,
    }
}

fn sort_of_reading(reading: &Reading) -> u8 {
    match reading {
        Reading::Number(_) | Reading::Ordinal(_) => 0,
        Reading::Time(time) => 1 + u8::from(time.has_clock()),
        Reading::Duration(_) => 3,
        Reading::Recurrence(_) => 4,
        Reading::Money(_) => 5,
        Reading::Percent(_) | Reading::Quantity(_) | Reading::Range(_) => 6,
        _ => 7,
    }
}
