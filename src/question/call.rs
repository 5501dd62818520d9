//! The `call` question: whole clauses with numbered placeholders, and from its answer to a dictation.

use super::form::{self, Answered, Sort};
use super::mask::{Cover, Mask, Shown};
use crate::analyse::Message;
use crate::arrange::Arrange;
use crate::decide::{Dictated, Said};
use crate::draft::Given;
use crate::search::{Proof, Scene, Whole};
use crate::spec::{Choice, ParamKind};
use crate::text::{Kind, Span};
use crate::validate::Validator;
use crate::value::Reading;
use crate::words::Word;

/// Some clauses as a prompt shows them.
pub(super) struct Numbered<'a> {
    pub scene: &'a Scene<'a>,
    pub message: &'a Message<'a>,
    /// In the order of their numbers.
    covers: Vec<Cover>,
    pub shown: Shown,
}

impl<'a> Numbered<'a> {
    /// A word is hidden where the rules are sure that it is a value, and wherever it may be private.
    pub fn new(scene: &'a Scene<'a>, best: &Whole<'a>, mask: &Mask, span: Span) -> Self {
        let (message, spec) = (best.message, &scene.model.spec);
        let taken = || {
            best.readings()
                .filter(|reading| reading.names_its_command() || reading.nearest.gap.found() > 0)
                .flat_map(|reading| &reading.offers)
        };
        let is_taken = |word: &Word| taken().any(|offer| offer.is_distinct() && offer.span == word.stem);
        let has_digits =
            |word: &Word| message.text.tokens()[word.stem.range()].iter().any(|token| token.kind == Kind::Digits);
        let is_hidden = |word: &&Word| match word.readings.first().filter(|_| word.is_sure_value) {
            Some(Reading::Time(_)) => is_taken(word) || has_digits(word),
            Some(_) => true,
            None => {
                word.names.is_empty()
                    || is_taken(word)
                    || word.names.iter().any(|name| scene.choices.is_personal(*name, ""))
            }
        };
        let mut hidden = Mask::values(spec, message.words_in(span).iter().filter(is_hidden));
        for code in taken().filter(|offer| offer.proof == Proof::Regex && span.contains(offer.span)) {
            hidden.retain(|(own, _)| !own.overlaps(code.span));
            hidden.push((code.span, "{code}".into()));
        }
        hidden.arrange_by_key(|(span, _)| *span);
        let numbered = |(number, (span, label)): (usize, Cover)| (span, format!("{{{number}:{}", &label[1..]));
        let covers: Vec<Cover> = (1..).zip(hidden).map(numbered).collect();
        let shown = mask.show(span, &[Mask::corrections(message), covers.clone()].concat());
        Self { scene, message, covers, shown }
    }

    /// `None` if an argument is nothing that its parameter could be given.
    pub fn dictated(&self, validator: Validator, call: &Answered) -> Option<Dictated> {
        let params = &self.scene.model.spec.commands[call.command].params;
        let said = |(param, words): &(usize, String)| {
            Some((*param, self.said(validator, &params[*param].kind, &self.in_full(words))?))
        };
        Some(Dictated { command: call.command, args: call.args.iter().map(said).collect::<Option<_>>()? })
    }

    /// A model may well write {1} for {1:date}.
    fn in_full(&self, words: &str) -> String {
        (1..)
            .zip(&self.covers)
            .fold(words.to_owned(), |words, (number, (_, label))| words.replace(&format!("{{{number}}}"), label))
    }

    pub fn said(&self, validator: Validator, kind: &ParamKind, words: &str) -> Option<Said> {
        let excerpt = self.shown.find(words);
        let is_one_word = excerpt
            .is_some_and(|span| matches!(self.message.words_in(span), [word] if word.stem == span && word.is_value()));
        match kind {
            ParamKind::Text { .. } => excerpt.map(Said::Excerpt),
            ParamKind::Object(object) => self.object(validator, &object.fields, words),
            ParamKind::Boolean => Some(Said::Value(Given::Boolean(words.to_lowercase().parse().ok()?), None)),
            ParamKind::Choice(choice) => match self.listed(validator, choice, words) {
                Some(value) => Some(Said::Value(Given::Choice(value), excerpt)),
                None if is_one_word && words.starts_with('{') => excerpt.map(Said::Excerpt),
                None if choice.open && words.is_ascii() => {
                    Some(Said::Value(Given::Choice(form::label(words, choice.regex.as_ref())?), excerpt))
                }
                // A further question offers the nearest values for the user's own words.
                None => Some(Said::Value(
                    excerpt.map_or_else(|| Given::Choice(words.to_owned()), |_| Given::Unread),
                    excerpt,
                )),
            },
            _ if is_one_word => excerpt.map(Said::Excerpt),
            _ => {
                let used = || self.covers.iter().filter(|(_, label)| words.contains(label));
                let spelled = used()
                    .fold(words.to_owned(), |words, (span, label)| words.replace(label, self.message.text.str(*span)));
                let reading = form::phrase(&spelled, Sort::of(kind)?.0, self.scene.locale)?;
                Some(Said::Value(
                    Given::Reading(reading),
                    excerpt.or_else(|| used().map(|(span, _)| *span).reduce(Span::join)),
                ))
            }
        }
    }

    /// The value of the spec's own lexicons that these words are, or name.
    fn listed(&self, validator: Validator, choice: &Choice, words: &str) -> Option<String> {
        if let Some(entry) = validator.choice_entry(choice, words) {
            return Some(entry.value.to_owned());
        }
        let [word] = &self.scene.model.words_of(Some(words).filter(|own| own.len() <= form::LONGEST_PHRASE)?)[..]
        else {
            return None;
        };
        let mut values = word.names.iter().filter_map(|name| self.scene.choices.value(choice, *name));
        values.next().filter(|first| values.all(|other| other == *first)).map(str::to_owned)
    }
}
