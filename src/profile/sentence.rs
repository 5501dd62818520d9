//! An example, or one way through a pattern, as words.

use std::ops::Range;

use crate::clause::{Head, Mood, pieces};
use crate::spec::{Example, Mark, Piece};
use crate::text::{Span, Text};
use crate::value::{self, Locale};
use crate::words::{Class, Source, Vocabulary, Word};

/// Stands for a parameter in a pattern's text. No dictionary has it, and particles attach to it.
pub(super) const PLACEHOLDER: &str = "qzq";
/// A pattern is sampled in this many ways, which is enough to see where its values stand.
const SAMPLES: usize = 6;

pub(crate) struct Sentence<'a> {
    pub text: Text<'a>,
    pub words: Vec<Word>,
    /// Each mark with the words that it covers.
    pub marked: Vec<(&'a Mark, Range<usize>)>,
}

impl<'a> Sentence<'a> {
    pub fn new(source: &'a str, marks: &'a [Mark], locale: Option<Locale>, vocabulary: &Vocabulary) -> Self {
        let text = Text::new(source);
        let locale = locale.unwrap_or_else(|| Locale::of_script(source));
        let values = value::scan(&text, locale);
        // "[10분](length) 뒤에" shows that the author means a length, and not a time.
        let overruns = |span: &Span| {
            let bytes = text.original_bytes(*span);
            let touched = marks.iter().filter(|mark| mark.bytes.start < bytes.end && bytes.start < mark.bytes.end);
            let inner = |mark: &Mark| values.iter().find(|found| text.original_bytes(found.span) == mark.bytes);
            let outer =
                |kind| values.iter().any(|found| found.span == *span && std::mem::discriminant(&found.reading) == kind);
            touched
                .filter_map(inner)
                .any(|found| !found.span.contains(*span) && !outer(std::mem::discriminant(&found.reading)))
        };
        let is_kept_whole = |span: &Span| {
            let is_amount = |found: &&value::Found| {
                matches!(
                    found.reading,
                    value::Reading::Quantity(_)
                        | value::Reading::Percent(_)
                        | value::Reading::Money(_)
                        | value::Reading::Range(_)
                ) || matches!(&found.reading, value::Reading::Recurrence(rule) if rule.period().is_some())
            };
            values.iter().filter(is_amount).any(|found| found.span == *span)
        };
        let apart: Vec<Span> =
            values.iter().map(|found| found.span).filter(|span| overruns(span) && !is_kept_whole(span)).collect();
        let words = Source::new(&text, locale, vocabulary).words_apart(&values, &apart);
        let covered = |mark: &'a Mark| {
            let start = words.partition_point(|word| text.original_bytes(word.span).end <= mark.bytes.start);
            let end = words.partition_point(|word| text.original_bytes(word.span).start < mark.bytes.end);
            (start < end).then_some((mark, start..end))
        };
        let marked = marks.iter().filter_map(covered).collect();
        Self { text, words, marked }
    }

    pub fn of_example(example: &'a Example, locale: Option<Locale>, vocabulary: &Vocabulary) -> Self {
        Self::new(&example.text, &example.marks, locale, vocabulary)
    }

    pub fn mark_at(&self, word: usize) -> Option<&'a Mark> {
        self.marked.iter().find(|(_, words)| words.contains(&word)).map(|(mark, _)| *mark)
    }

    /// Its head, as an index into its words, and its mood. Words for which `is_quoted` holds have no say.
    pub fn head_and_mood(&self, is_quoted: impl Fn(usize) -> bool) -> (Option<Head>, Mood) {
        let read = |range: Range<usize>| {
            let indexes: Vec<usize> = range.filter(|&at| !is_quoted(at)).collect();
            let words: Vec<&Word> = indexes.iter().map(|&at| &self.words[at]).collect();
            (Head::of(&self.text, &words).map(|head| Head { at: indexes[head.at], ..head }), Mood::of(&words))
        };
        // What asks for something counts, and not the reasons around it.
        let mut asking = pieces(&self.words).into_iter().map(|piece| read(piece.words));
        let whole = read(0..self.words.len());
        if whole.1.is_asking() { whole } else { asking.rfind(|(_, mood)| mood.is_asking()).unwrap_or(whole) }
    }

    /// The unmarked words that the vocabulary has to learn, as it should spell them.
    pub fn new_words(&self) -> Vec<String> {
        let tokens = self.text.tokens();
        let is_glued = |a: &(usize, &Word), b: &(usize, &Word)| {
            let is_plain =
                |(at, word): &(usize, &Word)| self.mark_at(*at).is_none() && !word.is_value() && word.is_korean;
            !tokens[b.1.span.start].spaced
                && tokens[a.1.stem.start].is_hangul()
                && a.1.span == a.1.stem
                && is_plain(a)
                && is_plain(b)
        };
        let words: Vec<_> = self.words.iter().enumerate().collect();
        let mut new = Vec::new();
        for run in words.chunk_by(is_glued) {
            let ((at, first), (_, last)) = (run[0], run[run.len() - 1]);
            let is_scrap = |(_, word): &(usize, &Word)| word.stem.len() == 1 || word.class == Class::Unknown;
            let is_value = self.mark_at(at).is_some_and(|mark| mark.value.is_none());
            let stem = self.text.str(first.stem.join(last.stem));
            let is_new = match run {
                [(_, word)] => word.senses.is_empty() && word.is_content() && word.class != Class::Quoted,
                _ => run.iter().any(is_scrap) && last.class != Class::Verb && first.is_content(),
            };
            if is_new && !is_value && stem != PLACEHOLDER {
                new.push(stem.to_owned());
            }
        }
        new
    }
}

/// A few of the sentences that a pattern matches, among them the shortest and the longest.
pub(super) fn samples(pattern: &Piece) -> Vec<Example> {
    let mut samples: Vec<Example> = Vec::new();
    for round in 0..SAMPLES {
        let mut sample = Example { text: String::new(), marks: Vec::new() };
        write(pattern, round, &mut 0, &mut sample);
        if samples.iter().all(|known| known.text != sample.text) {
            samples.push(sample);
        }
    }
    samples
}

/// `optionals` counts those that have been passed, so that each round leaves out others.
fn write(piece: &Piece, round: usize, optionals: &mut usize, sample: &mut Example) {
    let mut push = |word: &str| {
        sample.text.extend((!sample.text.is_empty()).then_some(' '));
        sample.text.push_str(word);
        sample.text.len() - word.len()..sample.text.len()
    };
    match piece {
        Piece::Word(word) => drop(push(word)),
        Piece::Param(param) => {
            let bytes = push(PLACEHOLDER);
            sample.marks.push(Mark { bytes, param: *param, value: None });
        }
        Piece::Set { .. } => {}
        Piece::Sequence(parts) | Piece::AnyOrder(parts) => {
            let mut parts: Vec<_> = parts.iter().collect();
            if matches!(piece, Piece::AnyOrder(_)) && round % 2 == 1 {
                parts.reverse();
            }
            parts.into_iter().for_each(|part| write(part, round, optionals, sample));
        }
        Piece::OneOf(parts) => {
            parts.iter().cycle().nth(round).into_iter().for_each(|part| write(part, round, optionals, sample));
        }
        Piece::Optional(part) => {
            *optionals += 1;
            if round == 0 || round > 1 && ((*optionals >> (round / 4)) + round).is_multiple_of(2) {
                write(part, round, optionals, sample);
            }
        }
        Piece::Rule(part) => write(part, round, optionals, sample),
    }
}
