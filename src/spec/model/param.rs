//! Parameters and their types.

use chrono::NaiveTime;
use regex::Regex;
use rust_decimal::Decimal;

use super::{Command, Wording};
use crate::value::time::{Duration, Grain, Prefer, Time};
use crate::value::{Reading, Unit};

#[derive(Clone, Debug)]
pub(crate) struct Param {
    pub name: String,
    pub kind: ParamKind,
    pub list: bool,
    /// As the author wrote it; see [`Param::is_required`].
    pub optional: bool,
    /// A [`Constant::List`] exactly when the parameter is a list.
    pub default: Option<Constant>,
    /// What users call it.
    pub names: Vec<String>,
    pub description: Option<String>,
    pub ask: Option<Wording>,
    /// The end of a range that the examples mark it as.
    pub marked_end: Option<Limit>,
    /// Only for a number.
    pub dial: Option<Dial>,
}

/// What lets a number be changed by an amount.
#[derive(Clone, Debug)]
pub(crate) struct Dial {
    /// Where the state holds its present value. Empty if nowhere.
    pub path: Vec<String>,
    /// The parameter whose value is one more key after those.
    pub key: Option<usize>,
    /// What "a bit" is.
    pub step: Option<Decimal>,
}

/// A name for several values of a choice.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub name: String,
    pub values: Vec<String>,
}

impl Param {
    /// With no name and no options.
    pub fn of_kind(kind: ParamKind) -> Self {
        Self {
            name: String::new(),
            kind,
            list: false,
            optional: false,
            default: None,
            names: Vec::new(),
            description: None,
            ask: None,
            dial: None,
            marked_end: None,
        }
    }

    /// Whether it is a number with no unit.
    pub fn is_count(&self) -> bool {
        matches!(self.kind, ParamKind::Number { unit: None, percent: false, .. })
    }

    /// What a plain number counts, if its name says so: `days`, `duration_minutes`.
    pub fn counted_time(&self) -> Option<Grain> {
        let grain = |word: &str| match word.to_ascii_lowercase().as_str() {
            "seconds" | "secs" => Some(Grain::Second),
            "minutes" | "mins" => Some(Grain::Minute),
            "hours" => Some(Grain::Hour),
            "days" | "nights" => Some(Grain::Day),
            "weeks" => Some(Grain::Week),
            "months" => Some(Grain::Month),
            "years" => Some(Grain::Year),
            _ => None,
        };
        matches!(self.kind, ParamKind::Number { unit: None, percent: false, .. })
            .then(|| self.name.split('_').find_map(grain))?
    }

    /// The end of a range that an amount is, if the examples or its name say so: `max_price`, `priceMin`.
    pub fn bound(&self) -> Option<Limit> {
        let name = self.name.to_ascii_lowercase().replace("minute", "");
        let has = |word| name.starts_with(word) || name.ends_with(word) || name.split('_').any(|part| part == word);
        let limit = if has("max") { Some(Limit::Upper) } else { has("min").then_some(Limit::Lower) };
        self.marked_end.or(limit).filter(|_| self.kind.is_amount())
    }

    pub fn object(&self) -> Option<&Object> {
        if let ParamKind::Object(object) = &self.kind { Some(object) } else { None }
    }

    pub fn is_required(&self) -> bool {
        !self.optional && self.default.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Lower,
    Upper,
}

#[derive(Clone, Debug)]
pub(crate) enum ParamKind {
    /// Both `number` and `integer`. The bounds are in `unit`.
    Number {
        integer: bool,
        unit: Option<Unit>,
        /// `unit: "%"`, which keeps 60 for "60%". `unit` is then absent.
        percent: bool,
        bounds: Bounds<Decimal>,
    },
    Boolean,
    Choice(Choice),
    Text {
        regex: Option<Regex>,
        max_length: Option<usize>,
        /// The type `address`: a text whose form shows its borders.
        is_address: bool,
    },
    Date(TimeOptions),
    Time(TimeOptions),
    DateTime(TimeOptions),
    Interval(TimeOptions),
    Duration(Bounds<Duration>),
    Money {
        /// An ISO 4217 code.
        currency: Option<String>,
        bounds: Bounds<Decimal>,
    },
    Recurrence,
    Email,
    Url,
    Phone,
    Ip,
    Object(Box<Object>),
    /// Two ends, each a value of this parameter, which is a number or money.
    Range(Box<Param>),
}

impl ParamKind {
    /// Whether it can be raised and lowered.
    pub fn is_amount(&self) -> bool {
        matches!(self, Self::Number { .. } | Self::Money { .. } | Self::Duration(_))
    }

    /// Whether the same words could be a value of either.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Choice(own), Self::Choice(other)) => {
                own.lexicons.iter().any(|lexicon| other.lexicons.contains(lexicon))
                    || own.state_keys.iter().any(|key| other.state_keys.contains(key))
            }
            _ => self.name() == other.name(),
        }
    }

    /// The type of a range's ends, or else itself.
    pub fn of_ends(&self) -> &Self {
        if let Self::Range(end) = self { &end.kind } else { self }
    }

    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text { .. })
    }

    /// Whether it takes a point or a stretch of time.
    pub fn is_time(&self) -> bool {
        matches!(self, Self::Date(_) | Self::Time(_) | Self::DateTime(_) | Self::Interval(_))
    }

    /// The `type` as a spec writes it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Number { integer: false, .. } => "number",
            Self::Number { integer: true, .. } => "integer",
            Self::Boolean => "boolean",
            Self::Choice(_) => "choice",
            Self::Text { is_address: true, .. } => "address",
            Self::Text { .. } => "text",
            Self::Date(_) => "date",
            Self::Time(_) => "time",
            Self::DateTime(_) => "datetime",
            Self::Interval(_) => "interval",
            Self::Duration(_) => "duration",
            Self::Money { .. } => "money",
            Self::Recurrence => "recurrence",
            Self::Email => "email",
            Self::Url => "url",
            Self::Phone => "phone",
            Self::Ip => "ip",
            Self::Object(_) => "object",
            Self::Range(_) => "range",
        }
    }
}

/// A group of parameters. A list of them are line items.
#[derive(Clone, Debug)]
pub(crate) struct Object {
    /// Its fields are the `params` of a command that has nothing else, and so are checked and asked for alike.
    pub fields: Command,
    pub shorthands: Option<Shorthands>,
}

/// Words that each stand for the values of several fields.
#[derive(Clone, Debug)]
pub(crate) struct Shorthands {
    /// An index into the spec's lexicons.
    pub lexicon: usize,
    /// For each entry of the lexicon, the fields that it sets.
    pub values: Vec<Vec<(usize, Constant)>>,
}

/// Both ends are inclusive.
#[derive(Clone, Debug)]
pub(crate) struct Bounds<T> {
    pub min: Option<T>,
    pub max: Option<T>,
}

impl<T> Bounds<T> {
    pub fn map<U>(&self, convert: impl Fn(&T) -> U) -> Bounds<U> {
        Bounds { min: self.min.as_ref().map(&convert), max: self.max.as_ref().map(&convert) }
    }
}

impl<T> Default for Bounds<T> {
    fn default() -> Self {
        Self { min: None, max: None }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    /// Indexes into the spec's lexicons.
    pub lexicons: Vec<usize>,
    /// Keys of the state that hold more values: a list, or a map like a lexicon.
    pub state_keys: Vec<String>,
    /// Whether typos are mended.
    pub fuzzy: bool,
    /// Whether an LLM may name a new value, which must match `regex`.
    pub open: bool,
    /// Whether its values from the state may go into prompts and logs.
    pub share: bool,
    /// Whether "all" gives a call for each value.
    pub all: bool,
    pub groups: Vec<Group>,
    /// The lexicon of the groups' names. Its entries are found in messages, and are no values.
    pub group_names: Option<usize>,
    pub regex: Option<Regex>,
}

#[derive(Clone, Debug)]
pub(crate) struct TimeOptions {
    pub prefer: Prefer,
    /// Resolved anew for each request.
    pub bounds: Bounds<Time>,
    /// Only for a `datetime`.
    pub ask_meridiem: bool,
    /// Only for a `datetime`.
    pub default_time: Option<NaiveTime>,
}

/// A value that the author wrote: a default, the `value` of `param=value`, or a side of a check.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Constant {
    /// Only in a check.
    Null,
    Boolean(bool),
    /// A text, or the canonical value of a choice.
    Text(String),
    /// A number, or a phrase as a message would give it: "1 hour", "tomorrow".
    Reading(Reading),
    List(Vec<Constant>),
}
