//! Offers the texts that show their own borders: those in quotes, and those that match a `regex`.

use std::ops::Range;

use super::{Attempt, Offer, Proof};
use crate::spec::ParamKind;
use crate::text::Span;
use crate::value::Reading;
use crate::words::{Class, Function, Marks};

/// The most words, signs included, of a value with a `regex`.
const LONGEST_CODE: usize = 32;
/// So many digits in a row are an id, whatever else they are.
const DIGITS_OF_AN_ID: usize = 7;

impl Attempt<'_, '_> {
    pub(super) fn text_params(&self) -> impl Iterator<Item = usize> {
        (0..self.command.params.len()).filter(|&param| self.command.params[param].kind.is_text())
    }

    /// `None` without a `regex`. One need not be anchored, but only a match of the whole shows the borders.
    pub(super) fn matches_regex(&self, param: usize, span: Span) -> Option<bool> {
        if let ParamKind::Text { is_address: true, .. } = self.command.params[param].kind {
            return Some(self.passage.message.addresses().contains(&span));
        }
        let ParamKind::Text { regex: Some(regex), .. } = &self.command.params[param].kind else { return None };
        let words = self.passage.text().str(span);
        let is_prefix = words.is_ascii() && !words.contains(' ') && !regex.as_str().ends_with(['}', ')', ']']);
        Some(regex.find(words).is_some_and(|found| found.len() == words.len() || found.start() == 0 && is_prefix))
    }

    pub(super) fn offer_codes(&self, offers: &mut Vec<Offer>) {
        for param in self.text_params() {
            self.offer_addresses(param, offers);
            let has_regex = matches!(self.command.params[param].kind, ParamKind::Text { regex: Some(_), .. });
            for (at, word) in self.passage.words[..self.passage.own].iter().enumerate() {
                if word.class == Class::Quoted && !word.has(Marks::HEDGED | Marks::REPLACED) {
                    offers.push(Offer::text(
                        param,
                        at..at + 1,
                        Span::new(word.stem.start + 1, word.stem.end - 1),
                        Proof::Quotes,
                    ));
                } else if has_regex {
                    offers.extend(self.code_at(param, at));
                }
            }
        }
    }

    fn code_at(&self, param: usize, start: usize) -> Option<Offer> {
        let span = |chunk: &Range<usize>| self.word(chunk.start).stem.join(self.word(chunk.end - 1).stem);
        let chunks: Vec<_> = self.chunks_from(start).filter(|chunk| self.may_be_code(chunk, span(chunk))).collect();
        if let Some(chunk) = chunks.iter().find(|chunk| self.matches_regex(param, span(chunk)) == Some(true)) {
            return Some(Offer::text(param, chunk.clone(), span(chunk), Proof::Regex));
        }
        let chunk = chunks.into_iter().find(|chunk| !self.passage.text().str(span(chunk)).contains(' '))?;
        let digits = self.passage.text().str(span(&chunk)).bytes().filter(u8::is_ascii_digit).count();
        let is_other = |reading: &Reading| !matches!(reading, Reading::Code | Reading::Number(_) | Reading::Faulty(_));
        let first = self.word(start);
        let is_id = (digits >= DIGITS_OF_AN_ID || first.readings.contains(&Reading::Code))
            && !first.readings.iter().any(is_other);
        let is_placed = digits > 0 && (self.naming(param, chunk.clone())[0] || self.wants(param));
        (is_id || is_placed).then(|| Offer::text(param, chunk.clone(), span(&chunk), Proof::Malformed))
    }

    /// An ordinary word is no code, even where a wide `regex` matches it.
    fn may_be_code(&self, chunk: &Range<usize>, span: Span) -> bool {
        let (words, said) = (&self.passage.words[chunk.clone()], self.passage.text().str(span));
        let has_mark = match words {
            [only] => {
                only.is_content()
                    && only.names.is_empty()
                    && (only.class == Class::Unknown && said.is_ascii()
                        || said.chars().skip(1).any(|c| c.is_ascii_uppercase()))
            }
            _ => said.contains(|c: char| !c.is_alphabetic()),
        };
        let holds_phrase = words[..words.len() - 1].iter().any(|word| word.span != word.stem && !word.names.is_empty());
        (has_mark || said.contains(|c: char| c.is_ascii_digit()))
            && !holds_phrase
            && !words[words.len() - 1].has(Marks::HEDGED | Marks::REPLACED)
    }

    /// The runs without a space that start at a word, less closing signs, the longest first. Two runs are
    /// one value only between digits, as a number plate is.
    fn chunks_from(&self, start: usize) -> impl Iterator<Item = Range<usize>> {
        let (tokens, count) = (self.passage.text().tokens(), self.passage.own);
        let first_token = move |at: usize| &tokens[self.word(at).stem.start];
        let is_part = move |at: usize| {
            self.word(at).class != Class::Quoted && !matches!(first_token(at).first, '=' | ',' | '(' | ')' | '`')
        };
        let touches = move |at: usize| at > 0 && !first_token(at).spaced && is_part(at - 1) && is_part(at);
        let changes_script = move |at: usize| {
            tokens[self.word(at - 1).span.end - 1].first.is_ascii() != first_token(at).first.is_ascii()
        };
        let is_inside_run = touches(start)
            && !changes_script(start)
            && !self.word(start - 1).does(Function::COLON)
            && first_token(start - 1).first != '#';
        let mut spaces = 0;
        let goes_on = |at: &usize| {
            spaces += usize::from(!touches(*at));
            spaces < 2 && is_part(*at) && self.word(at - 1).span.end == self.word(*at).span.start
        };
        let last = match is_inside_run || !is_part(start) {
            true => start,
            false => start + 1 + (start + 1..count).take(LONGEST_CODE).take_while(goes_on).count(),
        };
        let closes =
            move |at: usize| self.word(at).does(Function::STOP | Function::COLON) || first_token(at).first == '~';
        let may_end = move |end: usize| {
            end == count
                || !touches(end)
                || !first_token(end).first.is_ascii()
                || (end..last).take_while(|&at| touches(at)).all(closes)
        };
        let is_one = move |end: usize| {
            (start + 1..end).all(touches) || self.word(end - 1).is_number() && self.word(start).is_number()
        };
        (start + 1..=last)
            .rev()
            .filter(move |&end| may_end(end) && !closes(end - 1) && is_one(end))
            .map(move |end| start..end)
    }
}
