//! Text values that show their own borders: those in quotes, and those with a `regex`.

use std::ops::Range;

use super::{Arg, Filler, Given, Source, Use};
use crate::profile::{Closeness, neighbours};
use crate::spec::ParamKind;
use crate::text::Span;
use crate::words::{Class, Function, Marks};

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

    fn matches_regex(&self, param: usize, span: Span) -> bool {
        matches!(&self.command.params[param].kind, ParamKind::Text { regex: Some(regex), .. } if regex.is_match(self.clause.text.str(span)))
    }

    pub(super) fn take_text(&mut self, param: usize, words: Range<usize>, span: Span) {
        self.uses[words].fill(Use::Text(param));
        let given = Given::Text(self.clause.text.typed(span).to_owned());
        self.args.push(Arg { param, given, span: Some(span), source: Source::Text });
    }

    pub(super) fn take_literals(&mut self) {
        let texts = self.open_texts();
        if texts.is_empty() {
            return;
        }
        let mut at = 0;
        while at < self.uses.len() {
            let chunk = at..self.chunk_end(at);
            at = chunk.end;
            let (first, last) = (self.word(chunk.start), self.word(chunk.end - 1));
            let span = Span::new(first.stem.start, last.stem.end);
            if first.class == Class::Quoted {
                let inner = Span::new(span.start + 1, span.end - 1);
                if let Some(param) = self.place_for_quote(&texts, chunk.start, inner) {
                    self.take_text(param, chunk, inner);
                }
            } else if let Some(param) = self.place_for_code(&texts, &chunk, span)
                && (!self.is_given(param) || self.admits_another(param))
            {
                self.take_text(param, chunk, span);
            }
        }
    }

    /// The end of the run of Latin letters, digits and signs that starts at a word, less closing signs.
    fn chunk_end(&self, start: usize) -> usize {
        let tokens = self.clause.text.tokens();
        let is_glued = |at: &usize| {
            let (before, word) = (self.word(at - 1), self.word(*at));
            let is_part = |word: &crate::words::Word| {
                word.class != Class::Quoted
                    && !tokens[word.stem.start].is_hangul()
                    && !matches!(tokens[word.stem.start].first, '=' | ',' | '(' | ')' | '`')
            };
            before.stem.end == word.span.start && !tokens[word.span.start].spaced && is_part(before) && is_part(word)
        };
        let end = start + 1 + (start + 1..self.uses.len()).take_while(is_glued).count();
        let closes = |at: &usize| {
            self.word(*at).does(Function::STOP | Function::COLON) || tokens[self.word(*at).stem.start].first == '~'
        };
        end - (start + 1..end).rev().take_while(closes).count()
    }

    fn is_named_here(&self, param: usize, words: Range<usize>) -> bool {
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
        let has_other_use = !word.is_content()
            || !word.names.is_empty()
            || self.profile.terms.matches(word, Marks::empty()).any(|own| own.closeness > Closeness::Loose);
        let is_reserved = self.word(chunk.end - 1).has(Marks::HEDGED | Marks::REPLACED);
        if chunk.len() == 1
            && (has_other_use
                || is_word
                    && !self.clause.text.str(span).contains(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit()))
            || is_reserved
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
            let is_among = |concepts: &[_], known: &[_]| concepts.iter().any(|concept| known.contains(concept));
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
