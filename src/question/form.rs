//! The shapes that an answer may have, as a schema and as a check.
//!
//! Bounds and patterns stay out of schemas: a model that is held to them bends the user's value to fit.

use std::ops::Range;

use regex::Regex;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::spec::ParamKind;
use crate::text::Text;
use crate::value::{self, Locale, Reading};

const LONGEST_LABEL: usize = 64;
const LONGEST_PHRASE: usize = 200;

#[derive(Clone, Debug)]
pub(super) enum Form {
    /// Each option's name, and what it stands for.
    Options(Vec<(String, Answer)>),
    /// A known value of an open choice, or a new one.
    Label { known: Vec<String>, regex: Option<Regex> },
    /// Plain words for the grammar to read.
    Phrase { sort: Sort, locale: Locale },
    /// A part of these words.
    Excerpt(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Answer {
    /// None of what was offered.
    Nothing,
    /// The words ask for nothing, or add nothing.
    Idle,
    Command(usize),
    Choice(String),
    Boolean(bool),
    Reading(Reading),
    /// Bytes of the words that were shown.
    Excerpt(Range<usize>),
}

/// What a phrase has to read as.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sort {
    Amount,
    Time,
    Duration,
    Recurrence,
}

impl Sort {
    /// With a phrase to show as an example. `None` for addresses, which no LLM is to see or make up.
    pub fn of(kind: &ParamKind) -> Option<(Self, &'static str)> {
        Some(match kind {
            ParamKind::Number { unit: Some(_), .. } => (Self::Amount, r#""12" or "1.5 km""#),
            ParamKind::Number { .. } => (Self::Amount, r#""12" or "60%""#),
            ParamKind::Money { .. } => (Self::Amount, r#""5000 KRW""#),
            ParamKind::Date(_) => (Self::Time, r#""December 24" or "in 3 days""#),
            ParamKind::Time(_) => (Self::Time, r#""3:30 pm""#),
            ParamKind::DateTime(_) => (Self::Time, r#""December 24 at 3 pm" or "in 3 hours""#),
            ParamKind::Interval(_) => (Self::Time, r#""last week" or "May 3 to May 5""#),
            ParamKind::Duration(_) => (Self::Duration, r#""90 minutes""#),
            ParamKind::Recurrence => (Self::Recurrence, r#""every Monday at 9 am""#),
            _ => return None,
        })
    }

    fn takes(self, reading: &Reading) -> bool {
        use Reading::*;
        matches!(
            (self, reading),
            (Self::Amount, Number(_) | Percent(_) | Quantity(_) | Money(_) | Duration(_))
                | (Self::Time, Time(_))
                | (Self::Duration, Duration(_))
                | (Self::Recurrence, Recurrence(_))
        )
    }
}

impl Form {
    /// Flat, closed and all required, which every provider takes.
    pub fn schema(&self, key: &str) -> Value {
        let value = match self {
            Self::Options(options) => {
                json!({"type": "string", "enum": options.iter().map(|(name, _)| name).collect::<Vec<_>>()})
            }
            _ => json!({"type": ["string", "null"]}),
        };
        json!({"type": "object", "properties": {key: value}, "required": [key], "additionalProperties": false})
    }

    /// `None` for an answer that is of no use.
    pub fn read(&self, value: &Value) -> Option<Answer> {
        let said: String = match value {
            Value::Null => return Some(Answer::Nothing),
            Value::String(text) => text.trim().nfc().collect(),
            Value::Number(_) | Value::Bool(_) => value.to_string(),
            _ => return None,
        };
        match self {
            _ if said.is_empty() => None,
            Self::Options(options) => find(options, |(name, _)| name, &said).map(|(_, answer)| answer.clone()),
            Self::Label { known, regex } => match find(known, |name| name, &said) {
                Some(known) => Some(Answer::Choice(known.clone())),
                None => label(said, regex.as_ref()),
            },
            Self::Phrase { sort, locale } => phrase(&said, *sort, *locale),
            Self::Excerpt(shown) => shown.find(&said).map(|start| Answer::Excerpt(start..start + said.len())),
        }
    }
}

/// Some providers do not keep the case of an enum.
fn find<'a, T>(items: &'a [T], name: impl Fn(&T) -> &String, said: &str) -> Option<&'a T> {
    let mut alike = items.iter().filter(|item| name(item).eq_ignore_ascii_case(said));
    alike.clone().find(|item| name(item) == said).or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

fn label(said: String, regex: Option<&Regex>) -> Option<Answer> {
    if ["null", "none", "unknown", "n/a"].iter().any(|word| word.eq_ignore_ascii_case(&said)) {
        return Some(Answer::Nothing);
    }
    let is_name = said.chars().count() <= LONGEST_LABEL
        && said.contains(char::is_alphanumeric)
        && said.chars().all(|c| c.is_alphanumeric() || " _-.'/&+#()".contains(c));
    let spellings = [said.clone(), said.to_lowercase()];
    spellings.into_iter().find(|own| is_name && regex.is_none_or(|regex| regex.is_match(own))).map(Answer::Choice)
}

/// All of it has to be one value: half of one is never taken.
fn phrase(said: &str, sort: Sort, locale: Locale) -> Option<Answer> {
    let text = Text::new((said.len() <= LONGEST_PHRASE).then_some(said)?);
    // The prompt is in English, so a point in the answer is a decimal point whatever the user's locale.
    let locale = if said.contains('.') { Locale::of_script(said) } else { locale };
    let mut found = value::scan(&text, locale).into_iter();
    found
        .find(|found| found.span == text.whole() && sort.takes(&found.reading))
        .map(|found| Answer::Reading(found.reading))
}
