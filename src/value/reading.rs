//! What a stretch of text says, before any clock, zone or parameter is applied.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::Quantity;
use super::time::{Duration, Recurrence, Time};
use crate::text::Span;

/// A sort of value that [`extract`](crate::extract()) can find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ValueKind {
    /// 스물다섯, "1,200.5", "two thirds".
    Number,
    /// 세 번째, "21st".
    Ordinal,
    /// 60프로, "sixty percent".
    Percent,
    /// A number with a unit: 영하 5도, "5 ft 2 in".
    Quantity,
    /// 3만 5천 원, "$4.99".
    Money,
    /// Two ends, or one: 3~5개, "under 50,000 won".
    Range,
    /// 한 시간 반, "90 minutes".
    Duration,
    /// A point in time, with its grain: 내일 3시, "next March".
    Datetime,
    /// A stretch of time: 13일부터 15일까지, "3-4pm".
    Interval,
    /// 매주 월요일, "every other Friday".
    Recurrence,
    /// An email address.
    Email,
    /// A web address, with or without its scheme.
    Url,
    /// A telephone number.
    Phone,
    /// An IPv4 or IPv6 address.
    Ip,
}

/// One candidate.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Found {
    /// Units and currencies are inside it; particles and counters are not.
    pub span: Span,
    pub reading: Reading,
    /// Whether it stands with no spec to vouch for it. A lone 오, the "one" of "this one", a numeral
    /// inside a longer word and a piece of a longer value do not.
    pub sure: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reading {
    Number(Decimal),
    Ordinal(Decimal),
    /// 60 for "60%".
    Percent(Decimal),
    Quantity(Quantity),
    Money(Money),
    Range(Box<Range>),
    Time(Time),
    Duration(Duration),
    Recurrence(Recurrence),
    Email(String),
    Url(String),
    /// In E.164.
    Phone(String),
    Ip(String),
    /// A version, a path or an id. It is kept whole, and holds no number or date.
    Code,
    Faulty(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Money {
    pub amount: Decimal,
    /// An ISO 4217 code.
    pub currency: &'static str,
}

/// A pair ("3~5개") has both ends, a bound ("5만원 이하") only one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Range {
    pub min: Option<Bound>,
    pub max: Option<Bound>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bound {
    /// A number, a percentage, a quantity or money; of the same sort at both ends.
    pub reading: Reading,
    pub exclusive: bool,
}

/// Something that has the form of a value and is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub tried: ValueKind,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// Too large, or too fine, to be held exactly.
    Overflow,
    DivisionByZero,
    /// Separators in the wrong places ("50,00"), or a part beyond its range ("10.0.0.256").
    BadFormat,
    /// 2월 30일.
    NoSuchDate,
    /// 25:61.
    NoSuchTime,
}

impl Reading {
    pub fn faulty(tried: ValueKind, cause: Cause) -> Self {
        Self::Faulty(Fault { tried, cause })
    }
}
