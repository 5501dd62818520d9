//! Values that the author writes: bounds, defaults, `param=value` and the fixed side of a check.
//!
//! A phrase is read by the same grammars as a message, and has to be one value from end to end.

use std::ops::Range;

use rust_decimal::Decimal;

use super::Context;
use crate::spec::flaw::{Flaw, quoted};
use crate::spec::{Choice, Constant, ParamKind};
use crate::text::Text;
use crate::value::{self, Locale, Reading, Unit};

/// No value takes more to say, and the grammars need not be run over an essay.
const MAX_PHRASE_BYTES: usize = 2_048;

/// One value of this kind. `at` is where `text` stands.
pub(super) fn read(text: &str, at: Range<usize>, kind: &ParamKind, context: &Context) -> Result<Constant, Flaw> {
    let constant = match kind {
        ParamKind::Choice(choice) => return value_of(choice, text, at, context).map(Constant::Text),
        ParamKind::Text { .. } => Some(Constant::Text(text.to_owned())),
        ParamKind::Boolean => boolean(text).map(Constant::Boolean),
        _ => readings(text, context.locale).find_map(|reading| fitted(reading, kind)).map(Constant::Reading),
    };
    constant.ok_or_else(|| {
        Flaw::new(at, format!("{} is no value of type `{}`", quoted(text), kind.name())).hint(sample(kind))
    })
}

/// A value beside the state, which has no types.
pub(super) fn untyped(text: &str) -> Constant {
    match (text, decimal(text)) {
        ("true" | "false", _) => Constant::Boolean(text == "true"),
        (_, Some(number)) => Constant::Reading(Reading::Number(number)),
        _ => Constant::Text(text.to_owned()),
    }
}

/// A number as YAML and JSON write it, whatever the locale.
fn decimal(text: &str) -> Option<Decimal> {
    Decimal::from_str_exact(text).or_else(|_| Decimal::from_scientific(text)).ok().map(|number| number.normalize())
}

fn boolean(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// All the ways in which the whole of `phrase` can be read.
fn readings(phrase: &str, locale: Option<Locale>) -> impl Iterator<Item = Reading> {
    let mut readings = Vec::from_iter(decimal(phrase).map(Reading::Number));
    // A duration as results and JSON Schema write it.
    readings.extend(phrase.parse().ok().map(Reading::Duration));
    if readings.is_empty() && phrase.len() <= MAX_PHRASE_BYTES {
        let text = Text::new(phrase);
        let found = value::scan(&text, locale.unwrap_or_else(|| Locale::of_script(phrase)));
        readings.extend(found.into_iter().filter(|found| found.span == text.whole()).map(|found| found.reading));
    }
    readings.into_iter()
}

/// The reading, if a parameter of this kind takes it. A number comes back in the parameter's unit.
fn fitted(reading: Reading, kind: &ParamKind) -> Option<Reading> {
    let fits = match (kind, &reading) {
        (&ParamKind::Number { integer, unit, percent, .. }, _) => {
            let number = in_unit(&reading, unit, percent).filter(|number| !integer || number.is_integer());
            return number.map(Reading::Number);
        }
        (ParamKind::Money { currency, .. }, Reading::Money(money)) => {
            currency.as_ref().is_none_or(|currency| currency == money.currency)
        }
        (ParamKind::Date(_), Reading::Time(time)) => time.has_day() || time.is_now(),
        (ParamKind::Time(_), Reading::Time(time)) => time.has_clock() || time.is_now(),
        (ParamKind::Money { .. }, Reading::Number(_))
        | (ParamKind::DateTime(_) | ParamKind::Interval(_), Reading::Time(_))
        | (ParamKind::Range(_), Reading::Range(_))
        | (ParamKind::Duration(_), Reading::Duration(_))
        | (ParamKind::Recurrence, Reading::Recurrence(_))
        | (ParamKind::Email, Reading::Email(_))
        | (ParamKind::Url, Reading::Url(_))
        | (ParamKind::Phone, Reading::Phone(_))
        | (ParamKind::Ip, Reading::Ip(_)) => true,
        _ => false,
    };
    fits.then_some(reading)
}

fn in_unit(reading: &Reading, unit: Option<Unit>, percent: bool) -> Option<Decimal> {
    match (reading, unit) {
        (Reading::Number(number), _) => Some(*number),
        (Reading::Percent(number), None) if percent => Some(*number),
        (Reading::Percent(number), None) => number.checked_div(Decimal::ONE_HUNDRED),
        (Reading::Quantity(quantity), Some(unit)) => quantity.to(unit),
        _ => None,
    }
}

/// The canonical value for one of its names. A choice that the state or an LLM may widen takes any.
fn value_of(choice: &Choice, name: &str, at: Range<usize>, context: &Context) -> Result<String, Flaw> {
    let is_closed = !choice.open && choice.state_keys.is_empty();
    match (context.lexicons.value(&choice.lexicons, name), context.lexicons.all_values(&choice.lexicons)) {
        (Some(value), _) => Ok(value.to_owned()),
        (None, Some(values)) if is_closed => Err(Flaw::unknown(at, "value", name, values)),
        (None, _) => Ok(name.to_owned()),
    }
}

fn sample(kind: &ParamKind) -> String {
    let sample = match kind {
        ParamKind::Number { unit: Some(unit), integer, .. } => {
            let whole = if *integer { "whole " } else { "" };
            return format!("write a {whole}number of `{}`", unit.symbol());
        }
        ParamKind::Money { currency: Some(currency), .. } => return format!("write an amount in `{currency}`"),
        ParamKind::Number { integer: true, .. } => "`3`",
        ParamKind::Number { .. } => "`0.5`",
        ParamKind::Boolean => "`true` or `false`",
        ParamKind::Choice(_) | ParamKind::Text { .. } => "`word`",
        ParamKind::Date(_) => "`today`, `in 30 days` or `2027-03-01`",
        ParamKind::Time(_) => "`now` or `09:00`",
        ParamKind::DateTime(_) | ParamKind::Interval(_) => "`now`, `today`, `in 30 days` or `2027-03-01 09:00`",
        ParamKind::Duration(_) => "`30s` or `4 hours`, with its unit",
        ParamKind::Money { .. } => "`20 USD`",
        ParamKind::Recurrence => "`every Monday at 9am`",
        ParamKind::Email => "`team@example.com`",
        ParamKind::Url => "`https://example.com`",
        ParamKind::Phone => "`+82 10 1234 5678`",
        ParamKind::Ip => "`192.0.2.1`",
        ParamKind::Range(_) => "`between 10 and 20`",
        ParamKind::Object(_) => return "an object takes no value as a whole: give one to each field".to_owned(),
    };
    format!("write it like {sample}")
}
