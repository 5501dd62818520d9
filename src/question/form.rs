//! The shapes that an answer may have, as a schema and as a check.
//!
//! Bounds and patterns stay out of schemas: a model that is held to them bends the user's value to fit.

use regex::Regex;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::spec::ParamKind;
use crate::text::Text;
use crate::value::{self, Locale, Reading};

const MOST_ARGS: usize = 128;
const LONGEST_LABEL: usize = 64;
pub(super) const LONGEST_PHRASE: usize = 200;

#[derive(Clone, Debug)]
pub(super) enum Form {
    /// Each option's name, and what it stands for.
    Options(Vec<(String, Answer)>),
    /// A known value of an open choice, or a new one.
    Label {
        known: Vec<String>,
        regex: Option<Regex>,
    },
    /// Plain words for the grammar to read.
    Phrase {
        sort: Sort,
        locale: Locale,
    },
    Calls(CallForm),
}

#[derive(Clone, Debug)]
pub(super) struct CallForm {
    /// What may stand as a call's `command`.
    pub options: Vec<(String, Answer)>,
    /// The names of each offered command's parameters.
    pub params: Vec<(usize, Vec<String>)>,
    pub most_calls: usize,
}

/// One call of an answer, with each argument as the model wrote it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Answered {
    pub command: usize,
    pub args: Vec<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Answer {
    /// None of what was offered.
    Nothing,
    /// The words ask for nothing.
    Idle,
    Command(usize),
    Choice(String),
    Boolean(bool),
    Reading(Reading),
    Calls(Vec<Answered>),
}

/// What a phrase has to read as.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sort {
    Amount,
    Time,
    Duration,
    Recurrence,
    Range,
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
            ParamKind::Range(_) => (Self::Range, r#""between 10 and 20" or "at most 20""#),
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
                | (Self::Range, Range(_))
        )
    }
}

/// Closed and all required, which every provider takes.
fn object<const N: usize>(properties: [(&str, Value); N]) -> Value {
    let required = properties.iter().map(|(name, _)| *name).collect();
    let members = [("type", "object".into()), ("properties", Value::from_iter(properties)), ("required", required)];
    members.into_iter().chain([("additionalProperties", false.into())]).collect()
}

fn array(items: Value) -> Value {
    Value::from_iter([("type", "array".into()), ("items", items)])
}

fn one_of(options: &[(String, Answer)]) -> Value {
    json!({"type": "string", "enum": options.iter().map(|(name, _)| name).collect::<Vec<_>>()})
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().nfc().collect()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

impl Form {
    pub fn schema(&self, key: &str) -> Value {
        let value = match self {
            Self::Options(options) => one_of(options),
            Self::Calls(form) => {
                let arg = object(["name", "value"].map(|key| (key, json!({"type": "string"}))));
                array(object([("command", one_of(&form.options)), ("args", array(arg))]))
            }
            _ => json!({"type": ["string", "null"]}),
        };
        object([(key, value)])
    }

    /// `None` for an answer that is of no use.
    pub fn read(&self, value: &Value) -> Option<Answer> {
        let said = || scalar(value).filter(|said| !said.is_empty());
        match self {
            _ if value.is_null() => Some(Answer::Nothing),
            Self::Options(options) => find(options, |(name, _)| name, &said()?).map(|(_, answer)| answer.clone()),
            Self::Label { known, regex } => match said()? {
                said if ["null", "none", "unknown", "n/a"].iter().any(|word| word.eq_ignore_ascii_case(&said)) => {
                    Some(Answer::Nothing)
                }
                said => find(known, |name| name, &said)
                    .cloned()
                    .or_else(|| label(&said, regex.as_ref()))
                    .map(Answer::Choice),
            },
            Self::Phrase { sort, locale } => phrase(&said()?, *sort, *locale).map(Answer::Reading),
            Self::Calls(form) => form.read(value.as_array()?),
        }
    }
}

impl CallForm {
    /// A message runs whole or not at all, so one part that no command serves makes the answer "none".
    fn read(&self, calls: &[Value]) -> Option<Answer> {
        let (mut answered, mut is_idle) = (Vec::new(), false);
        for call in Some(calls).filter(|calls| calls.len() <= self.most_calls)? {
            match &find(&self.options, |(name, _)| name, &scalar(&call["command"])?)?.1 {
                Answer::Command(command) => {
                    answered.push(Answered { command: *command, args: self.args(*command, &call["args"])? })
                }
                Answer::Idle => is_idle = true,
                _ => return Some(Answer::Nothing),
            }
        }
        Some(if !answered.is_empty() {
            Answer::Calls(answered)
        } else if is_idle {
            Answer::Idle
        } else {
            Answer::Nothing
        })
    }

    /// An empty value is how a model says that there is none.
    fn args(&self, command: usize, args: &Value) -> Option<Vec<(usize, String)>> {
        let (_, names) = self.params.iter().find(|(own, _)| *own == command)?;
        let all = if args.is_null() { &[] } else { args.as_array().filter(|all| all.len() <= MOST_ARGS)?.as_slice() };
        let given = all
            .iter()
            .filter(|arg| !arg["value"].is_null() && arg["value"].as_str().is_none_or(|own| !own.trim().is_empty()));
        let arg = |arg: &Value| {
            let name = find(names, |name| name, scalar(&arg["name"])?.trim_end_matches("[]"))?;
            Some((names.iter().position(|own| own == name)?, scalar(&arg["value"])?))
        };
        given.map(arg).collect()
    }
}

/// Some providers do not keep the case of an enum.
fn find<'a, T>(items: &'a [T], name: impl Fn(&T) -> &String, said: &str) -> Option<&'a T> {
    let mut alike = items.iter().filter(|item| name(item).eq_ignore_ascii_case(said));
    alike.clone().find(|item| name(item) == said).or_else(|| alike.next().filter(|_| alike.next().is_none()))
}

pub(super) fn label(said: &str, regex: Option<&Regex>) -> Option<String> {
    let is_name = said.chars().count() <= LONGEST_LABEL
        && said.contains(char::is_alphanumeric)
        && said.chars().all(|c| c.is_alphanumeric() || " _-.'/&+#()".contains(c));
    let spellings = [said.to_owned(), said.to_lowercase()];
    spellings.into_iter().find(|own| is_name && regex.is_none_or(|regex| regex.is_match(own)))
}

/// All of it has to be one value: half of one is never taken.
pub(super) fn phrase(said: &str, sort: Sort, locale: Locale) -> Option<Reading> {
    let text = Text::new((said.len() <= LONGEST_PHRASE).then_some(said)?);
    // The prompt is in English, so a point in the answer is a decimal point whatever the user's locale.
    let locale = if said.contains('.') { Locale::of_script(said) } else { locale };
    let mut found = value::scan(&text, locale).into_iter();
    found.find(|found| found.span == text.whole() && sort.takes(&found.reading)).map(|found| found.reading)
}
