//! The ways to cut one text into words. The first is the cheapest; the others cost a feature each.

use std::mem::discriminant;
use std::ops::Range;
use std::rc::Rc;

use super::Message;
use crate::text::{Span, Text};
use crate::value::{self, Found, Locale, Reading};
use crate::words::{Function, Marks, Name, Source, Vocabulary, Word};

/// The most values that are taken apart in one message.
const MOST_DIVIDED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    Plain,
    /// With a long value taken apart: "in 10 minutes" as a word and a length.
    Divided,
    /// With the spec's own words found inside longer ones.
    BySpec,
    /// With typos mended.
    Mended,
}

pub(crate) struct Cutter<'a, 't> {
    text: Rc<Text<'t>>,
    locale: Locale,
    vocabulary: &'a Vocabulary,
    /// Where the names stand that only this request knows.
    names: Vec<(Span, Name)>,
    values: Vec<Found>,
}

impl<'a, 't> Cutter<'a, 't> {
    pub fn new(text: Rc<Text<'t>>, locale: Locale, vocabulary: &'a Vocabulary, names: Vec<(Span, Name)>) -> Self {
        Self { values: value::scan(&text, locale), text, locale, vocabulary, names }
    }

    pub fn source(&self) -> Source<'_> {
        Source { state_names: &self.names, ..Source::new(&self.text, self.locale, self.vocabulary) }
    }

    pub fn message(&self, cut: Cut) -> Message<'t> {
        let source = Source { favours_spec: cut == Cut::BySpec, ..self.source() };
        Message::new(self.text.clone(), cut, source.words_with(&self.values), self.vocabulary)
    }

    /// With the values at `spans` taken apart, if any of them holds another.
    pub fn divided(&self, spans: impl Iterator<Item = Span>) -> Option<Message<'t>> {
        let is_divisible = |span: &Span| {
            let from = self.values.partition_point(|found| found.span.start < span.start);
            let mut inner = self.values[from..].iter().take_while(|found| found.span.start < span.end);
            inner.any(|found| found.span != *span && span.contains(found.span))
        };
        let spans: Vec<Span> = spans.filter(is_divisible).take(MOST_DIVIDED).collect();
        (!spans.is_empty()).then(|| self.apart(&spans))
    }

    /// As an author has marked it: a mark on a length inside a time shows that the length is meant.
    pub fn marked(&self, marks: &[Range<usize>]) -> Message<'t> {
        let bytes = |found: &Found| self.text.original_bytes(found.span);
        let is_kept_whole = |found: &Found| match &found.reading {
            Reading::Quantity(_) | Reading::Percent(_) | Reading::Money(_) | Reading::Range(_) => true,
            Reading::Recurrence(rule) => rule.period().is_some(),
            _ => false,
        };
        let marked: Vec<&Found> = self.values.iter().filter(|found| marks.contains(&bytes(found))).collect();
        let overruns = |span: &Span| {
            let own = || self.values.iter().filter(|found| found.span == *span);
            let is_alike = |inner: &Found| own().any(|own| discriminant(&own.reading) == discriminant(&inner.reading));
            let cuts_it = marked
                .iter()
                .any(|inner| inner.span.overlaps(*span) && !inner.span.contains(*span) && !is_alike(inner));
            // With a mark on each of its numbers, "2 out of 6" is no third.
            let is_inside =
                |mark: &&Range<usize>| own().any(|own| bytes(own).start <= mark.start && mark.end <= bytes(own).end);
            let is_two = own().any(|own| matches!(own.reading, Reading::Number(_)))
                && marks.iter().filter(is_inside).count() > 1;
            (cuts_it || is_two) && !own().any(is_kept_whole)
        };
        let spans: Vec<Span> = self.values.iter().map(|found| found.span).filter(overruns).collect();
        Message { cut: Cut::Plain, ..self.apart(&spans) }
    }

    fn apart(&self, spans: &[Span]) -> Message<'t> {
        Message::new(self.text.clone(), Cut::Divided, self.source().words_apart(&self.values, spans), self.vocabulary)
    }
}

impl Message<'_> {
    /// Whether it is worth reading beside `first`: it differs, and has lost no negation by that.
    pub fn is_alternative_to(&self, first: &Self) -> bool {
        let is_negation = |word: &&Word| word.does(Function::NOT) && word.span != word.stem || word.has(Marks::NEGATED);
        let negations = |message: &Self| message.words.iter().filter(is_negation).count();
        let is_new = self.cut == Cut::Mended
            || self.words.iter().map(|word| word.stem).ne(first.words.iter().map(|word| word.stem));
        is_new && negations(self) >= negations(first)
    }
}
