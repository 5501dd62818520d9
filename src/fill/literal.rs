//! Text values that show their own borders: those in quotes, and those with a `regex`.

use std::ops::Range;

use super::{Arg, Filler, Given, Source, Use, is_among};
use crate::profile::neighbours;
use crate::spec::ParamKind;
use crate::text::Span;
use crate::words::{Class, Function, Marks, Word};

/// The most words, signs included, of a value with a `regex`.
const LONGEST_CODE: usize = 32;

impl Filler<'_> {
    /// The text parameters that can still take a value.
    pub(super) fn open_texts(&self) -> Vec<usize> {
        let is_open = |param: &usize| {
            matches!(self.command.params[*param].kind, ParamKind::Text { .. }) && !self.is_given(*param)
        };
        (0..self.command.params.len()).filter(is_open).collect()
    }

    pub fn has_regex(&self, param: usize) -> bool {
        matches!(self.command.params[param].kind, ParamKind::Text { regex: Some(_), .. })
    }

    /// A `regex` need not be anchored, but only a match of the whole shows where a text starts and ends.
    pub(super) fn matches_regex(&self, param: usize, span: Span) -> bool {
        let (ParamKind::Text { regex: Some(regex), .. }, words) =
            (&self.command.params[param].kind, self.clause.text.str(span))
        else {
            return false;
        };
        regex.find(words).is_some_and(|found| {
            found.len() == words.len()
                || found.start() == 0
                    && words.is_ascii()
                    && !words.contains(' ')
                    && !regex.as_str().ends_with(['}', ')', ']'])
        })
    }

    pub(super) fn take_text(&mut self, param: usize, words: Range<usize>, span: Span) {
        self.uses[words].fill(Use::Text(param));
        let given = Given::Text(self.clause.text.typed(span).to_owned());
        self.args.push(Arg { param, given, span: Some(span), source: Source::Text });
    }

    pub(super) fn take_literals(&mut self) {
        let has_regex = (0..self.command.params.len()).any(|param| self.has_regex(param));
        if !has_regex && self.clause.words.iter().all(|word| word.class != Class::Quoted) {
            return;
        }
        let texts = self.open_texts();
        let mut at = 0;
        while at < self.uses.len() && !texts.is_empty() {
            let span_of =
                |chunk: &Range<usize>| Span::new(self.word(chunk.start).stem.start, self.word(chunk.end - 1).stem.end);
            let place = if self.word(at).class == Class::Quoted {
                let inner = Span::new(self.word(at).stem.start + 1, self.word(at).stem.end - 1);
                self.place_for_quote(&texts, at, inner).map(|param| (param, at..at + 1, inner))
            } else {
                let mut chunks = has_regex.then(|| self.chunks_from(at)).into_iter().flatten();
                chunks.find_map(|chunk| {
                    Some((self.place_for_code(&texts, &chunk, span_of(&chunk))?, chunk.clone(), span_of(&chunk)))
                })
            };
            at += 1;
            if let Some((param, chunk, span)) =
                place.filter(|(param, ..)| !self.is_given(*param) || self.admits_another(*param))
            {
                at = chunk.end;
                self.take_text(param, chunk, span);
            }
        }
    }

    /// The runs without a space that start at a word, less closing signs, the longest first.
    fn chunks_from(&self, start: usize) -> Vec<Range<usize>> {
        let tokens = self.clause.text.tokens();
        let first_token = |at: usize| &tokens[self.word(at).stem.start];
        let is_part = |at: usize| {
            self.word(at).class != Class::Quoted && !matches!(first_token(at).first, '=' | ',' | '(' | ')' | '`')
        };
        let is_glued = |at: usize| at > 0 && !first_token(at).spaced && is_part(at - 1) && is_part(at);
        let changes_script =
            |at: usize| tokens[self.word(at - 1).span.end - 1].is_hangul() != first_token(at).is_hangul();
        let is_inside_run = is_glued(start)
            && !changes_script(start)
            && !self.word(start - 1).does(Function::COLON)
            && first_token(start - 1).first != '#';
        if is_inside_run || !is_part(start) {
            return Vec::new();
        }
        let mut spaces = 0;
        let goes_on = |at: &usize| {
            spaces += usize::from(!is_glued(*at));
            spaces < 2 && is_part(*at) && self.word(at - 1).span.end == self.word(*at).span.start
        };
        let last = start + 1 + (start + 1..self.uses.len()).take(LONGEST_CODE).take_while(goes_on).count();
        let closes = |at: usize| self.word(at).does(Function::STOP | Function::COLON) || first_token(at).first == '~';
        let may_end = |end: &usize| {
            *end == self.uses.len()
                || !is_glued(*end)
                || first_token(*end).is_hangul()
                || (*end..last).take_while(|&at| is_glued(at)).all(closes)
        };
        // Two runs are one value only with a digit in them, as a number plate has.
        let is_plausible = |end: &usize| {
            (start + 1..*end).all(is_glued) || self.word(end - 1).is_number() && self.word(start).is_number()
        };
        (start + 1..=last)
            .rev()
            .filter(|end| may_end(end) && !closes(end - 1) && is_plausible(end))
            .map(|end| start..end)
            .collect()
    }

    pub(super) fn is_named_here(&self, param: usize, words: Range<usize>) -> bool {
        let [before, _] = neighbours(self.clause.words, words);
        before.iter().any(|concept| self.profile.habits[param].names.contains(concept))
    }

    fn can_take(&self, param: usize) -> bool {
        !self.is_given(param) || self.command.params[param].list
    }

    fn place_for_code(&self, texts: &[usize], chunk: &Range<usize>, span: Span) -> Option<usize> {
        let word = self.word(chunk.start);
        let is_word =
            word.is_korean && word.readings.is_empty() || word.class != Class::Unknown && word.readings.is_empty();
        let has_other_use = !word.is_content() || !word.names.is_empty() || self.profile.terms.include(word);
        let holds_phrase = self.clause.words[chunk.start..chunk.end - 1]
            .iter()
            .any(|word| word.is_korean && word.has(Marks::ROLES) && !word.names.is_empty());
        let is_reserved = holds_phrase || self.word(chunk.end - 1).has(Marks::HEDGED | Marks::REPLACED);
        if chunk.len() == 1
            && (has_other_use
                || is_word
                    && !self.clause.text.str(span).contains(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit()))
            || is_reserved
        {
            return None;
        }
        let is_plain = |word: &&Word| {
            word.is_korean && word.readings.is_empty() || word.class != Class::Unknown && word.readings.is_empty()
        };
        if chunk.len() > 1
            && self.clause.words[chunk.clone()].iter().all(is_plain)
            && !self.clause.text.str(span).contains(|c: char| !c.is_alphabetic())
        {
            return None;
        }
        let is_joined = chunk.start > 0
            && (self.word(chunk.start - 1).has(Marks::JOINED)
                || self.word(chunk.start - 1).does(Function::AND | Function::COMMA));
        let fitting = texts
            .iter()
            .copied()
            .filter(|&param| (self.can_take(param) || is_joined) && self.matches_regex(param, span));
        let param = fitting.rev().max_by_key(|&param| self.is_named_here(param, chunk.clone()))?;
        // A number with a counter or a unit is a number, whatever else it looks like.
        let is_counted = word.is_number() && self.command.params.iter().any(|other| other.kind.is_amount()) && {
            let [_, after] = neighbours(self.clause.words, chunk.clone());
            let mut habits = self.profile.habits.iter().enumerate();
            habits
                .any(|(other, habits)| other != param && after.iter().any(|concept| habits.counters.contains(concept)))
        };
        (!is_counted).then_some(param)
    }

    fn place_for_quote(&self, texts: &[usize], at: usize, inner: Span) -> Option<usize> {
        let (word, [before, after]) = (self.word(at), neighbours(self.clause.words, at..at + 1));
        let score = |param: usize| {
            let habits = &self.profile.habits[param];
            let fits_form =
                if self.has_regex(param) { if self.matches_regex(param, inner) { 4 } else { -8 } } else { 0 };
            fits_form
                + 8 * i32::from(self.is_named_here(param, at..at + 1))
                + 3 * i32::from((word.marks & Marks::CASES).intersects(habits.cases))
                + 2 * i32::from(is_among(&before, &habits.before) || is_among(&after, &habits.after))
                + i32::from(self.command.params[param].is_required())
        };
        let is_plain = !word.has(Marks::HEDGED | Marks::REPLACED);
        texts.iter().copied().filter(|&param| self.can_take(param) && is_plain).rev().max_by_key(|&param| score(param))
    }
}
