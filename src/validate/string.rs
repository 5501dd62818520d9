//! Choices and texts.

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use super::{Flaw, Target};
use crate::draft::Source;
use crate::spec::ParamKind;
use crate::value::street;

impl Target<'_> {
    /// Whether `value` is one of this parameter's choices.
    pub(super) fn offers(self, value: &str) -> bool {
        let ParamKind::Choice(choice) = &self.param.kind else { return false };
        self.validator.choice_entry(choice, value).is_some()
            || self.validator.state_values(choice).any(|known| known == value || known.nfc().eq(value.chars()))
    }
}

pub(super) fn admit_choice(target: Target, value: &str, source: Source) -> Result<(), Flaw> {
    match &target.param.kind {
        _ if target.offers(value) => Ok(()),
        ParamKind::Choice(choice) if choice.open && source == Source::Llm && !value.trim().is_empty() => {
            matching(choice.regex.as_ref(), value)
        }
        _ => Err(Flaw::UnknownValue(value.to_owned())),
    }
}

pub(super) fn admit_text(target: Target, text: &str, source: Source) -> Result<(), Flaw> {
    // An e-mail address or a phone number has passed its grammar, and has no rules besides.
    let ParamKind::Text { regex, max_length, is_address } = &target.param.kind else { return Ok(()) };
    if text.trim().is_empty() {
        return Err(Flaw::Missing);
    }
    // The value stays as typed, but decomposed Hangul is measured as it is seen.
    let composed: String = text.nfc().collect();
    if let Some(limit) = max_length.filter(|&limit| composed.chars().count() > limit) {
        return Err(Flaw::TooLong { text: text.to_owned(), limit });
    }
    // A model may add what the form does not know, such as a foreign postcode.
    let is_in_form = || street::is_address(&composed) || source == Source::Llm && !street::find(&composed).is_empty();
    if *is_address && !is_in_form() {
        return Err(Flaw::BadFormat(Some(text.to_owned())));
    }
    matching(regex.as_ref(), &composed)
}

fn matching(regex: Option<&Regex>, text: &str) -> Result<(), Flaw> {
    if regex.is_none_or(|regex| regex.is_match(text)) { Ok(()) } else { Err(Flaw::BadFormat(Some(text.to_owned()))) }
}
