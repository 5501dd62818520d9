//! What the classifier is told about a message besides its letters: meanings, moods and values.

use std::ops::Range;

use super::message::Message;
use crate::route::Sample;
use crate::text::Text;
use crate::value::Reading;
use crate::words::{Function, Marks, Roles, Sort, Tie, Word};

/// What kinds of feature the ids stand for.
#[derive(Clone, Copy)]
enum Trait {
    /// Any sense of a word.
    Concept = 1,
    /// A sure sense, which thereby counts twice.
    Meaning,
    Topic,
    Mood,
    Reading,
    Verb,
    Marks,
    /// The sort of a clause's verb, together with its mood.
    Act,
}

impl Trait {
    fn of(self, value: impl Into<u64>) -> u64 {
        (self as u64) << 56 | value.into()
    }
}

pub(super) fn sample(text: &Text, message: &Message, pieces: Range<usize>) -> Sample {
    let words = message.words_of(pieces.clone());
    let mut traits = Vec::with_capacity(words.len() * 8);
    traits.extend(message.moods[pieces.clone()].iter().map(|&mood| Trait::Mood.of(mood as u8)));
    for word in words {
        add_word(word, &mut traits);
    }
    let last_verb = words.iter().rfind(|word| word.is_finite());
    let telling = Marks::PAST | Marks::FAVOUR | Marks::OBLIGED | Marks::COPULA | Marks::ADJECTIVE;
    traits.extend(last_verb.map(|verb| Trait::Marks.of((verb.marks & telling).bits())));
    let heads = pieces.filter_map(|piece| Some((&message.words[message.heads[piece]?], message.moods[piece])));
    traits.extend(heads.clone().map(|(head, mood)| Trait::Act.of(sort_of_verb(head) << 8 | mood as u64)));
    let verbs = heads.map(|(head, _)| head).chain(last_verb).flat_map(Word::concepts);
    traits.extend(verbs.filter(|concept| concept.meaning().is_some()).map(|concept| Trait::Verb.of(concept.0)));
    Sample::new(text, words[0].span.join(words[words.len() - 1].span), traits)
}

fn add_word(word: &Word, traits: &mut Vec<u64>) {
    traits.extend(word.is_now().then(|| Trait::Reading.of(u8::MAX)));
    if !word.is_content() && !word.does(Function::WH) {
        return;
    }
    for sense in word.senses.iter() {
        // The letters of an English word show which word it is; a Korean one is conjugated.
        traits.extend((sense.tie != Tie::Own || word.is_korean).then(|| Trait::Concept.of(sense.concept.0)));
        traits.extend((sense.tie == Tie::Tight && word.is_content()).then(|| Trait::Meaning.of(sense.concept.0)));
    }
    let things = word.meanings().filter(|meaning| meaning.sort == Sort::Thing);
    traits.extend(things.map(|meaning| Trait::Topic.of(meaning.topic)));
    let readings = word.readings.iter().filter(|_| word.is_sure_value);
    traits.extend(readings.map(|reading| Trait::Reading.of(sort_of_reading(reading))));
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
