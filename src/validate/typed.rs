//! A resolved value in its parameter's type.

use std::cmp::Ordering;

use chrono::{NaiveDate, NaiveTime, SecondsFormat};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::value::time::{Duration, Instant};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Typed {
    Number(Decimal),
    Boolean(bool),
    Choice(String),
    /// Also an address or a phone number.
    Text(String),
    Date(NaiveDate),
    Time(NaiveTime),
    DateTime(Instant),
    Interval {
        start: Option<Instant>,
        end: Option<Instant>,
    },
    Duration(Duration),
    Money {
        amount: Decimal,
        currency: String,
    },
    /// An RFC 5545 rule.
    Recurrence(String),
    List(Vec<Typed>),
    Range {
        min: Option<Box<Typed>>,
        max: Option<Box<Typed>>,
    },
    /// The fields that have a value, by name.
    Object(Vec<(String, Typed)>),
}

impl Typed {
    /// The value as `params` holds it.
    pub fn to_json(&self) -> Value {
        let instant = |at: &Instant| at.to_rfc3339_opts(SecondsFormat::Secs, false);
        match self {
            Self::Number(number) => number_json(*number),
            Self::Boolean(value) => (*value).into(),
            Self::Choice(text) | Self::Text(text) | Self::Recurrence(text) => text.as_str().into(),
            Self::Date(day) => day.to_string().into(),
            Self::Time(clock) => clock.format("%H:%M:%S").to_string().into(),
            Self::DateTime(at) => instant(at).into(),
            Self::Interval { start, end } => {
                json!({"start": start.as_ref().map(instant), "end": end.as_ref().map(instant)})
            }
            Self::Duration(length) => length.to_string().into(),
            Self::Money { amount, currency } => json!({"amount": number_json(*amount), "currency": currency}),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Range { min, max } => {
                json!({"min": min.as_deref().map(Self::to_json), "max": max.as_deref().map(Self::to_json)})
            }
            Self::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), value.to_json())).collect(),
        }
    }

    /// The items of a list, or else the value itself.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// A number, or a sum of this currency.
    pub(super) fn with_amount(&self, amount: Decimal) -> Self {
        match self {
            Self::Money { currency, .. } => Self::Money { amount, currency: currency.clone() },
            _ => Self::Number(amount),
        }
    }

    pub(super) fn plus(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Number(own), Self::Number(other)) => own.checked_add(*other).map(Self::Number),
            (Self::Money { amount, currency }, Self::Money { amount: more, currency: same }) if currency == same => {
                amount.checked_add(*more).map(|sum| self.with_amount(sum))
            }
            (Self::Duration(own), Self::Duration(other)) => own.checked_add(*other).map(Self::Duration),
            _ => None,
        }
    }

    /// `None` for values that have nothing in common. A moment is equal to a day or an interval that holds it.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        self.compare_in_order(other).or_else(|| other.compare_in_order(self).map(Ordering::reverse))
    }

    /// Knows each pair of types one way round.
    fn compare_in_order(&self, other: &Self) -> Option<Ordering> {
        Some(match (self, other) {
            (Self::Number(own) | Self::Money { amount: own, .. }, Self::Number(other)) => own.cmp(other),
            (Self::Money { amount, currency }, Self::Money { amount: other, currency: same }) if currency == same => {
                amount.cmp(other)
            }
            (Self::Boolean(own), Self::Boolean(other)) => own.cmp(other),
            (Self::Choice(own) | Self::Text(own), Self::Choice(other) | Self::Text(other)) => {
                own.nfc().cmp(other.nfc())
            }
            (Self::Recurrence(own), Self::Recurrence(other)) => own.cmp(other),
            (Self::Duration(own), Self::Duration(other)) => own.nominal_seconds().cmp(&other.nominal_seconds()),
            (Self::Date(own), Self::Date(other)) => own.cmp(other),
            (Self::Time(own), Self::Time(other)) => own.cmp(other),
            (Self::DateTime(own), Self::DateTime(other)) => own.cmp(other),
            (Self::DateTime(at), Self::Date(day)) => at.date_naive().cmp(day),
            (Self::DateTime(at), Self::Time(clock)) => at.time().cmp(clock),
            (Self::DateTime(at), Self::Interval { start, end }) => place(*at, *start, *end),
            (Self::Time(clock), Self::Interval { start, end }) => {
                let (start, end) = (start.map(|at| at.time()), end.map(|at| at.time()));
                match (start, end) {
                    (Some(start), Some(end)) if end <= start && (*clock >= start || *clock < end) => Ordering::Equal,
                    _ => place(*clock, start, end),
                }
            }
            (Self::Date(day), Self::Interval { start, end }) => {
                let midnight = day.and_time(NaiveTime::MIN);
                let first = start.map(|at| at.date_naive().and_time(NaiveTime::MIN));
                place(midnight, first, end.map(|at| at.naive_local()))
            }
            (Self::Interval { start, end }, Self::Interval { start: from, end: to }) => {
                let starts_early = from.is_some_and(|from| start.is_none_or(|start| start < from));
                let ends_late = to.is_some_and(|to| end.is_none_or(|end| end > to));
                match (starts_early, ends_late) {
                    (false, false) => Ordering::Equal,
                    (true, false) => Ordering::Less,
                    (false, true) => Ordering::Greater,
                    (true, true) => return None,
                }
            }
            _ => return None,
        })
    }
}

/// Whether a point lies before, in or after a stretch whose end is exclusive.
fn place<T: Ord>(point: T, start: Option<T>, end: Option<T>) -> Ordering {
    if start.is_some_and(|start| point < start) {
        Ordering::Less
    } else if end.is_some_and(|end| point >= end) {
        Ordering::Greater
    } else {
        Ordering::Equal
    }
}

fn number_json(number: Decimal) -> Value {
    match number.to_i64().filter(|_| number.is_integer()) {
        Some(whole) => whole.into(),
        // By way of its digits, which gives the nearest float.
        None => number.to_string().parse::<f64>().map_or(Value::Null, Value::from),
    }
}

pub(super) fn decimal(digits: &str) -> Option<Decimal> {
    let number =
        if digits.contains(['e', 'E']) { Decimal::from_scientific(digits) } else { Decimal::from_str_exact(digits) };
    number.ok().map(|number| number.normalize())
}

/// Whether a result would show exactly this number.
pub(crate) fn fits_json(number: Decimal) -> bool {
    const DIGITS_OF_ANY_FLOAT: u128 = 10_u128.pow(15);
    number.mantissa().unsigned_abs() < DIGITS_OF_ANY_FLOAT || decimal(&number_json(number).to_string()) == Some(number)
}
