//! Values that come in the form that results show: from an earlier turn, the state or a tool call.

use rust_decimal::Decimal;
use serde_json::Value;

use super::{Flaw, Target, Typed, amount, object, range, time, typed};
use crate::spec::ParamKind;
use crate::text::Text;
use crate::value::{self, Reading};

/// One item for the parameter. Its rules are not applied here.
pub(super) fn typed(target: Target, value: &Value) -> Result<Typed, Flaw> {
    match (&target.param.kind, value) {
        (ParamKind::Boolean, Value::Bool(value)) => Ok(Typed::Boolean(*value)),
        (ParamKind::Choice(_), Value::String(text)) => Ok(Typed::Choice(text.clone())),
        (ParamKind::Choice(_), Value::Number(_) | Value::Bool(_)) => Ok(Typed::Choice(value.to_string())),
        (ParamKind::Text { .. }, Value::String(text)) => Ok(Typed::Text(text.clone())),
        (ParamKind::Text { .. }, Value::Number(number)) => Ok(Typed::Text(number.to_string())),
        (ParamKind::Number { .. } | ParamKind::Money { .. }, Value::Number(_)) => {
            amount::convert(target, &Reading::Number(number(value)?))
        }
        (ParamKind::Number { .. }, Value::String(digits)) if is_long_whole_number(digits) => {
            amount::convert(target, &Reading::Number(number(value)?))
        }
        (ParamKind::Money { .. }, Value::Object(money)) => {
            let amount = number(money.get("amount").ok_or(Flaw::WrongType)?)?;
            match money.get("currency") {
                None | Some(Value::Null) => amount::convert(target, &Reading::Number(amount)),
                Some(Value::String(code)) if code.len() == 3 && code.bytes().all(|b| b.is_ascii_alphabetic()) => {
                    Ok(Typed::Money { amount, currency: code.to_ascii_uppercase() })
                }
                Some(_) => Err(Flaw::WrongUnit),
            }
        }
        (ParamKind::Email | ParamKind::Url | ParamKind::Phone | ParamKind::Ip, Value::String(text)) => {
            let readings = whole_readings(target, text);
            let address = readings.iter().find_map(|reading| target.convert_reading(reading).ok());
            address.map(|address| address.value).ok_or_else(|| Flaw::BadFormat(Some(text.clone())))
        }
        (ParamKind::Range(_), _) => range::typed(target, value),
        (ParamKind::Object(_), _) => object::typed(target, value),
        _ => time::from_json(target, value),
    }
}

/// As [`typed`], for a value that had to be held in a string whatever its type.
pub(super) fn from_string(target: Target, text: &str) -> Result<Typed, Flaw> {
    typed(target, &text.into())
        .or_else(|flaw| serde_json::from_str(text).map_or(Err(flaw), |value| typed(target, &value)))
}

/// What the grammars make of all of `text`.
pub(super) fn whole_readings(target: Target, text: &str) -> Vec<Reading> {
    let text = Text::new(text.trim());
    let found = value::scan(&text, target.validator.setting.locale).into_iter();
    found.filter(|found| found.span == text.whole()).map(|found| found.reading).collect()
}

/// A value of the state, as something to compare the parameter with. It may be a phrase.
pub(super) fn comparable(target: Target, value: &Value) -> Result<Typed, Flaw> {
    match (typed(target, value), value) {
        (Ok(Typed::DateTime(at)), Value::String(text)) if !text.contains(':') => Ok(Typed::Date(at.date_naive())),
        (Ok(typed), _) => Ok(typed),
        (Err(flaw), Value::String(text)) => {
            let moment = time::moment_from_json(target, value).ok();
            let phrase = || whole_readings(target, text).iter().find_map(|said| comparable_reading(target, said).ok());
            moment.or_else(phrase).ok_or(flaw)
        }
        (Err(_), Value::Object(_)) => time::moment_from_json(target, value),
        (Err(_), _) => untyped(value),
    }
}

/// A constant of a check, as something to compare the parameter with.
pub(super) fn comparable_reading(target: Target, reading: &Reading) -> Result<Typed, Flaw> {
    match (&target.param.kind, reading) {
        (_, Reading::Time(said)) => time::moment(target, said),
        (ParamKind::Money { .. }, Reading::Number(amount)) => Ok(Typed::Number(*amount)),
        _ => target.convert_reading(reading).map(|converted| converted.value),
    }
}

/// A value with no parameter to give it a type.
pub(super) fn untyped(value: &Value) -> Result<Typed, Flaw> {
    match value {
        Value::Bool(value) => Ok(Typed::Boolean(*value)),
        Value::Number(_) => number(value).map(Typed::Number),
        Value::String(text) => Ok(Typed::Text(text.clone())),
        _ => Err(Flaw::WrongType),
    }
}

pub(super) fn untyped_reading(reading: &Reading) -> Result<Typed, Flaw> {
    match reading {
        Reading::Number(number) => Ok(Typed::Number(*number)),
        Reading::Money(money) => Ok(Typed::Number(money.amount)),
        _ => Err(Flaw::WrongType),
    }
}

/// A host in JavaScript has to keep such a number in a string.
fn is_long_whole_number(digits: &str) -> bool {
    digits.parse::<i64>().is_ok_and(|number| number.unsigned_abs() >> f64::MANTISSA_DIGITS > 0)
}

fn number(value: &Value) -> Result<Decimal, Flaw> {
    match value {
        Value::Number(number) => typed::decimal(&number.to_string()).ok_or(Flaw::TooManyDigits),
        Value::String(digits) => typed::decimal(digits).ok_or(Flaw::WrongType),
        _ => Err(Flaw::WrongType),
    }
}
