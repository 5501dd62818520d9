//! What can be wrong with one value. The wording is the business of `reply`.

use chrono::NaiveDate;

use super::Typed;
use crate::result::ProblemCode;
use crate::value::Cause;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Flaw {
    Missing,
    /// A day, where a day and a time are wanted.
    NoHour(NaiveDate),
    /// A bare number for a length of time, or for money in no set currency.
    NoUnit,
    /// One option is a guess to be confirmed.
    Ambiguous(Vec<Typed>),
    Unread,
    OutOfRange(Box<Breach>),
    /// An interval that ends before it starts.
    Backwards(Typed),
    /// More digits than a JSON number carries.
    TooManyDigits,
    NotWhole(Typed),
    /// A range, where one value is wanted.
    NotOneValue,
    WrongType,
    WrongUnit,
    NoSuchDate,
    NoSuchTime,
    BadFormat(Option<String>),
    TooLong {
        text: String,
        limit: usize,
    },
    UnknownValue(String),
    /// Of an object: the gravest of what is wrong with its fields.
    InField(ProblemCode),
    /// More objects than this limit.
    TooManyItems(usize),
}

/// A value beyond a bound.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Breach {
    pub value: Typed,
    pub min: Option<Typed>,
    pub max: Option<Typed>,
    pub is_below: bool,
}

impl Flaw {
    /// Refuses a value that lies outside these inclusive bounds.
    pub(super) fn unless_within(value: &Typed, min: Option<Typed>, max: Option<Typed>) -> Result<(), Self> {
        let is_below = min.as_ref().is_some_and(|min| !value.compare(min).is_some_and(|order| order.is_ge()));
        let is_above = max.as_ref().is_some_and(|max| !value.compare(max).is_some_and(|order| order.is_le()));
        if is_below || is_above {
            return Err(Self::OutOfRange(Box::new(Breach { value: value.clone(), min, max, is_below })));
        }
        Ok(())
    }

    pub fn code(&self) -> ProblemCode {
        match self {
            Self::Missing | Self::NoHour(_) | Self::NoUnit => ProblemCode::Missing,
            Self::Ambiguous(_) => ProblemCode::Ambiguous,
            Self::Unread => ProblemCode::Unread,
            Self::OutOfRange(_) | Self::Backwards(_) | Self::TooManyDigits => ProblemCode::OutOfRange,
            Self::NotWhole(_) | Self::NotOneValue | Self::WrongType => ProblemCode::WrongType,
            Self::WrongUnit => ProblemCode::WrongUnit,
            Self::NoSuchDate | Self::NoSuchTime => ProblemCode::NoSuchDate,
            Self::BadFormat(_) => ProblemCode::BadFormat,
            Self::TooLong { .. } | Self::TooManyItems(_) => ProblemCode::TooLong,
            Self::InField(code) => *code,
            Self::UnknownValue(_) => ProblemCode::UnknownValue,
        }
    }

    /// The value that was refused, where there is one to show.
    pub fn refused(&self) -> Option<Typed> {
        match self {
            Self::OutOfRange(breach) => Some(breach.value.clone()),
            Self::Backwards(value) | Self::NotWhole(value) => Some(value.clone()),
            Self::NoHour(day) => Some(Typed::Date(*day)),
            Self::BadFormat(Some(text)) | Self::TooLong { text, .. } | Self::UnknownValue(text) => {
                Some(Typed::Text(text.clone()))
            }
            _ => None,
        }
    }
}

impl From<Cause> for Flaw {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Overflow => Self::TooManyDigits,
            Cause::DivisionByZero | Cause::BadFormat => Self::BadFormat(None),
            Cause::NoSuchDate => Self::NoSuchDate,
            Cause::NoSuchTime => Self::NoSuchTime,
        }
    }
}
