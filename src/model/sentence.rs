//! An example, or one way through a pattern, as words.

use std::ops::Range;
use std::rc::Rc;

use super::pattern::PLACEHOLDER;
use crate::analyse::{Cutter, Message};
use crate::spec::{Example, Mark};
use crate::text::Text;
use crate::value::Locale;
use crate::words::{Class, Vocabulary, Word};

pub(crate) struct Sentence<'a> {
    pub message: Message<'a>,
    pub(super) marks: &'a [Mark],
    /// Each mark with the words that it covers.
    pub marked: Vec<(&'a Mark, Range<usize>)>,
}

/// The words that a mark covers, wholly or in part.
pub(crate) fn covered(message: &Message, mark: &Mark) -> Range<usize> {
    let bytes = |word: &Word| message.text.original_bytes(word.span);
    let start = message.words.partition_point(|word| bytes(word).end <= mark.bytes.start);
    start..message.words.partition_point(|word| bytes(word).start < mark.bytes.end)
}

impl<'a> Sentence<'a> {
    fn new(source: &'a str, marks: &'a [Mark], locale: Option<Locale>, vocabulary: &Vocabulary) -> Self {
        let locale = locale.unwrap_or_else(|| Locale::of_script(source));
        let cutter = Cutter::new(Rc::new(Text::new(source)), locale, vocabulary, Vec::new());
        let message = cutter.marked(&marks.iter().map(|mark| mark.bytes.clone()).collect::<Vec<_>>());
        let marked = marks.iter().map(|mark| (mark, covered(&message, mark))).filter(|(_, own)| !own.is_empty());
        Self { marked: marked.collect(), message, marks }
    }

    pub fn plain(source: &'a str, locale: Option<Locale>, vocabulary: &Vocabulary) -> Self {
        Self::new(source, &[], locale, vocabulary)
    }

    pub(super) fn marked(example: &'a Example, locale: Option<Locale>, vocabulary: &Vocabulary) -> Self {
        Self::new(&example.text, &example.marks, locale, vocabulary)
    }

    pub(super) fn reread(&mut self, locale: Option<Locale>, vocabulary: &Vocabulary) {
        *self = Self::new(self.message.text.original(), self.marks, locale, vocabulary);
    }

    pub(super) fn mark_at(&self, word: usize) -> Option<&'a Mark> {
        self.marked.iter().find(|(_, words)| words.contains(&word)).map(|(mark, _)| *mark)
    }

    pub(super) fn is_placeholder(&self, word: usize) -> bool {
        self.message.text.str(self.message.words[word].stem) == PLACEHOLDER
    }

    /// The unmarked words that the vocabulary has to learn, as it should spell them. Scraps that stand
    /// together with no space are one word that the lattice did not know.
    pub(super) fn new_words(&self) -> Vec<String> {
        let words: Vec<(usize, &Word)> = self.message.words.iter().enumerate().collect();
        let is_plain = |(at, word): &(usize, &Word)| self.mark_at(*at).is_none() && !word.is_value();
        let is_glued = |a: &(usize, &Word), b: &(usize, &Word)| {
            b.1.form.is_glued && a.1.span == a.1.stem && is_plain(a) && is_plain(b)
        };
        let new_word = |run: &[(usize, &Word)]| {
            let ((at, first), (_, last)) = (run[0], run[run.len() - 1]);
            let is_scrap = |(_, word): &(usize, &Word)| word.stem.len() == 1 || word.class == Class::Unknown;
            let is_new = match run {
                [(_, word)] => word.senses.is_empty() && word.is_content() && word.class != Class::Quoted,
                _ => run.iter().any(is_scrap) && last.class != Class::Verb && first.is_content(),
            };
            let is_value = self.mark_at(at).is_some_and(|mark| mark.value.is_none());
            (is_new && !is_value && !self.is_placeholder(at))
                .then(|| self.message.text.str(first.stem.join(last.stem)).to_owned())
        };
        words.chunk_by(is_glued).filter_map(new_word).collect()
    }
}
