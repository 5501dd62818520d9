//! Splits a text into words, and says what each may be.
//!
//! `사람임계값0.6으로맞춰줘` and `다섯 시 에` are both ordinary Korean, so spaces are only hints: every
//! word that could start at a token goes into a lattice, and the cheapest cover wins. This stage knows
//! a spec only as a [`Vocabulary`].

mod edges;
mod english;
mod form;
mod grammar;
mod korean;
mod lattice;
mod meaning;
mod pairs;
mod repair;
mod senses;
mod sound;
mod spelling;
mod stem;
mod vocabulary;
mod word;

pub(crate) use form::{Form, Key};
pub(crate) use grammar::{Function, Marks};
pub(crate) use meaning::{Concept, Meaning, Roles, Sense, Sort, Tie};
pub(crate) use pairs::KeyPairs;
pub(crate) use senses::Senses;
pub(crate) use spelling::slips;
pub(crate) use vocabulary::{Name, Named, Vocabulary};
pub(crate) use word::{Class, Word};

use crate::text::{Span, Text};
use crate::value::{self, Found, Locale};

/// A text and what is known about its words.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub text: &'a Text<'a>,
    pub locale: Locale,
    pub vocabulary: &'a Vocabulary,
    /// Where names from the request's state stand, in order.
    pub state_names: &'a [(Span, Name)],
    /// Whether to split a longer word or value where the spec knows its parts: for a second reading.
    pub favours_spec: bool,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a Text<'a>, locale: Locale, vocabulary: &'a Vocabulary) -> Self {
        Self { text, locale, vocabulary, state_names: &[], favours_spec: false }
    }

    pub fn words(&self) -> Vec<Word> {
        self.words_with(&value::scan(self.text, self.locale))
    }

    /// The words, given the values that [`value::scan`] finds.
    pub fn words_with(&self, values: &[Found]) -> Vec<Word> {
        let mut words = lattice::cover(self, values);
        english::attach(self.text, &mut words);
        korean::attach(self.text, &mut words);
        for word in &mut words {
            self.vocabulary.name_by_meaning(word);
            word.form = Form::of(self.text, word);
            let from = values.partition_point(|found| found.span.start < word.stem.start);
            let mut starting = values[from..].iter().take_while(|found| found.span.start == word.stem.start);
            word.is_part_of_value =
                self.favours_spec && starting.any(|found| found.sure && found.span.end > word.span.end);
        }
        words
    }

    /// The words, with the values at `spans` taken apart: 10분 뒤 as a length and a word. What was a
    /// part of such a value says something, and so is no longer filler.
    pub fn words_apart(&self, values: &[Found], spans: &[Span]) -> Vec<Word> {
        let parts: Vec<Found> = values.iter().filter(|found| !spans.contains(&found.span)).cloned().collect();
        let mut words = self.words_with(&parts);
        for word in &mut words {
            let is_grammar = word.does(Function::PREPOSITION | Function::ARTICLE) && !word.has(Marks::HEDGED);
            if spans.iter().any(|span| span.contains(word.stem)) && !is_grammar && !word.is_now() {
                word.function = Function::empty();
                word.is_part_of_value = true;
                word.is_sure_value |= !word.readings.is_empty();
            }
        }
        words
    }
}
