//! The shape of a message, as far as it shows without a command: its words, what was corrected,
//! where its clauses end, and what each of them does.

mod background;
mod clause;
mod correction;
mod cut;
mod gist;
mod passage;

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

pub(crate) use clause::{Border, Clause};
pub(crate) use correction::are_alike;
pub(crate) use cut::{Cut, Cutter};
pub(crate) use passage::{Layout, Passage, Place};

use crate::arrange::Arrange;
use crate::lang::Force;
use crate::text::{Span, Text};
use crate::value::street;
use crate::words::{Function, Marks, Vocabulary, Word};

/// With more words, a clause that shows no verb is more than an item of a list.
const LONGEST_ITEM: usize = 4;

/// A text as corrected words, in clauses.
#[derive(Debug)]
pub(crate) struct Message<'t> {
    pub text: Rc<Text<'t>>,
    pub cut: Cut,
    pub words: Vec<Word>,
    /// What corrections took out.
    pub withdrawn: Vec<Word>,
    pub clauses: Vec<Clause>,
    addresses: OnceCell<Vec<Span>>,
}

impl<'t> Message<'t> {
    pub fn new(text: Rc<Text<'t>>, cut: Cut, mut words: Vec<Word>, vocabulary: &Vocabulary) -> Self {
        let withdrawn = correction::correct(&mut words);
        let clauses = clause::split(&text, &words, vocabulary);
        Self { text, cut, words, withdrawn, clauses, addresses: OnceCell::new() }
    }

    /// The same text with only these of its words.
    pub fn with_words(&self, words: Vec<Word>, vocabulary: &Vocabulary) -> Self {
        let mut message = Self::new(self.text.clone(), self.cut, words, vocabulary);
        message.withdrawn.extend(self.withdrawn.iter().cloned());
        message
    }

    /// Where its street addresses stand. A correction that takes out a part of one leaves none.
    pub fn addresses(&self) -> &[Span] {
        let is_whole = |span: &Span| self.withdrawn.iter().all(|word| !word.stem.overlaps(*span));
        self.addresses.get_or_init(|| street::spans(&self.text).into_iter().filter(is_whole).collect())
    }

    /// Its words with those that corrections took out.
    pub fn uncorrected(&self) -> Vec<&Word> {
        let mut words: Vec<&Word> = self.words.iter().chain(&self.withdrawn).collect();
        words.arrange_by_key(|word| word.span);
        words
    }

    pub fn all(&self) -> Range<usize> {
        0..self.clauses.len()
    }

    pub fn word_range(&self, clauses: Range<usize>) -> Range<usize> {
        match &self.clauses[clauses] {
            [] => 0..0,
            all => all[0].words.start..all[all.len() - 1].words.end,
        }
    }

    pub fn words_of(&self, clauses: Range<usize>) -> &[Word] {
        &self.words[self.word_range(clauses)]
    }

    /// The words whose stems lie in a span.
    pub fn words_in(&self, span: Span) -> &[Word] {
        let start = self.words.partition_point(|word| word.stem.end <= span.start);
        &self.words[start..start + self.words[start..].partition_point(|word| word.stem.start < span.end)]
    }

    /// Less the signs and linking words at either end.
    pub fn span_of(&self, clauses: Range<usize>) -> Span {
        let words = self.words_of(clauses);
        let mut said = words.iter().filter(|word| !word.does(Function::COMMA | Function::AND | Function::STOP));
        let Some(first) = said.next().or(words.first()) else { return Span::default() };
        first.span.join(said.next_back().unwrap_or(first).span)
    }

    /// The verb that a clause's force is about.
    pub fn verb_of(&self, clause: &Clause) -> Option<&Word> {
        let words = &self.words[clause.words.clone()];
        words.iter().rfind(|word| word.is_finite()).or_else(|| words.iter().find(|word| word.is_content()))
    }

    /// Whether a new request starts with this clause, as far as that shows with no command in mind: both
    /// sides ask for something, and an "and", an "also" or a full stop parts them.
    pub fn opens_request(&self, at: usize) -> bool {
        let Some(earlier) = at.checked_sub(1).map(|before| &self.clauses[before]) else { return true };
        let asks = |clause: &Clause| {
            let words = &self.words[clause.words.clone()];
            let is_order = clause.force == Force::Bare && (clause.head.is_some() || words.len() > LONGEST_ITEM);
            !clause.is_courtesy
                && !words[0].form.is_glued
                && (clause.force.asks() || clause.force == Force::Obliged || is_order)
        };
        asks(earlier)
            && (self.is_added(at) || earlier.border >= Border::Clause)
            && self.clauses[at..].iter().take(6).any(asks)
    }

    /// Whether an "and" or an "also" ties the clause to the one before.
    pub fn is_added(&self, at: usize) -> bool {
        let mut opening = self.words_of(at..at + 1).iter().take_while(|word| !word.is_content());
        opening.any(|word| word.does(Function::AND) || word.has(Marks::ALSO))
            || self.words_of(at - 1..at).iter().any(|word| word.is_finite() && word.has(Marks::AND))
    }

    /// Whether requests of their own lie on either side of these clauses, or nothing does.
    pub fn is_self_contained(&self, clauses: Range<usize>) -> bool {
        self.opens_request(clauses.start) && (clauses.end == self.clauses.len() || self.opens_request(clauses.end))
    }

    /// The runs of clauses that each hold one possible request. Background goes with the request after
    /// it, and at the end with the one before.
    pub fn units(&self) -> Vec<Range<usize>> {
        let mut units: Vec<Range<usize>> = Vec::new();
        for at in self.all().filter(|&at| self.clauses[at].may_request()) {
            units.push(units.last().map_or(0, |last| last.end)..at + 1);
        }
        match units.last_mut() {
            Some(last) => last.end = self.clauses.len(),
            None => units.extend((!self.clauses.is_empty()).then(|| self.all())),
        }
        units
    }
}

#[cfg(test)]
mod tests;
