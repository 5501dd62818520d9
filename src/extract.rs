//! Finds the values in a message, with no spec.

use rust_decimal::Decimal;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Limits;
use crate::arrange::Arrange;
use crate::request::{Request, RequestError};
use crate::setting;
use crate::text::Text;
use crate::validate::Typed;
use crate::value::time::{Choice, Resolved, Setting};
use crate::value::{self, Found, Range, Reading, ValueKind};

/// The values of one message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Extracted {
    /// The request's `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// The message.
    pub text: String,
    /// In the order of the message. They do not overlap.
    pub values: Vec<ExtractedValue>,
}

/// One value, and the words that it was read from.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ExtractedValue {
    /// What sort of value it is.
    pub kind: ValueKind,
    /// The words, as typed.
    pub text: String,
    /// Where they start, in code points of the message.
    pub start: usize,
    /// Where they end, exclusive.
    pub end: usize,
    /// The value, in the form of its kind.
    pub value: Value,
    /// What else the words could mean: the other half of the day, for an hour with no am or pm.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alternatives: Vec<Value>,
}

/// Finds the values in the request's text: of its `kinds`, or else of every kind.
///
/// ```
/// let found = malgwi::extract(&malgwi::Request::new("사과 스물다섯 개를 3만 5천 원에"))?;
/// assert_eq!(found.values[0].value, 25);
/// assert_eq!(found.values[1].value, serde_json::json!({"amount": 35000, "currency": "KRW"}));
/// # Ok::<(), malgwi::RequestError>(())
/// ```
pub fn extract(request: &Request) -> Result<Extracted, RequestError> {
    extract_within(request, &Limits::default())
}

/// As [`extract`], with another limit on the length of the message.
pub fn extract_within(request: &Request, limits: &Limits) -> Result<Extracted, RequestError> {
    let setting = setting::of(request, None)?;
    let kinds: Vec<_> = request.kinds.iter().map(|name| kind_named(name)).collect::<Result<_, _>>()?;
    let text = Text::new(request.message_within(limits.message_chars)?);
    let is_wanted = |kind| kinds.is_empty() || kinds.contains(&kind);
    let mut found = value::scan(&text, setting.locale);
    found.retain(|found| found.sure && kind_of(&found.reading).is_some_and(is_wanted));
    let describe = |found: Found| {
        let (Choice { best, other }, offsets) = (json_of(&found.reading, &setting)?, text.offsets(found.span));
        Some(ExtractedValue {
            kind: kind_of(&found.reading)?,
            text: text.typed(found.span).to_owned(),
            start: offsets.start,
            end: offsets.end,
            value: best,
            alternatives: other.into_iter().collect(),
        })
    };
    let values = longest(found).into_iter().filter_map(describe).collect();
    Ok(Extracted { id: request.id.clone(), text: text.original().to_owned(), values })
}

/// Of candidates that overlap, keeps the longest, and the earlier of two as long.
pub(crate) fn longest(mut found: Vec<Found>) -> Vec<Found> {
    if found.len() > 1 {
        let mut is_taken = vec![false; found.iter().map(|found| found.span.end).max().unwrap_or(0)];
        found.arrange_by_key(|found| std::cmp::Reverse(found.span.len()));
        found.retain(|found| {
            let tokens = &mut is_taken[found.span.range()];
            let is_free = !tokens.contains(&true);
            if is_free {
                tokens.fill(true);
            }
            is_free
        });
        found.arrange_by_key(|found| found.span);
    }
    found
}

fn kind_named(name: &str) -> Result<ValueKind, RequestError> {
    ValueKind::deserialize(name.trim().into_deserializer()).map_err(|error: serde::de::value::Error| {
        let expected = error.to_string().split_once("expected ").map(|(_, kinds)| kinds.replace('`', ""));
        RequestError::BadValue { key: "kinds", value: name.into(), expected: expected.unwrap_or_default() }
    })
}

fn kind_of(reading: &Reading) -> Option<ValueKind> {
    Some(match reading {
        Reading::Number(_) => ValueKind::Number,
        Reading::Ordinal(_) => ValueKind::Ordinal,
        Reading::Percent(_) => ValueKind::Percent,
        Reading::Quantity(_) => ValueKind::Quantity,
        Reading::Money(_) => ValueKind::Money,
        Reading::Range(_) => ValueKind::Range,
        Reading::Time(time) if time.is_interval() => ValueKind::Interval,
        Reading::Time(_) => ValueKind::Datetime,
        Reading::Duration(_) => ValueKind::Duration,
        Reading::Recurrence(_) => ValueKind::Recurrence,
        Reading::Email(_) => ValueKind::Email,
        Reading::Url(_) => ValueKind::Url,
        Reading::Phone(_) => ValueKind::Phone,
        Reading::Ip(_) => ValueKind::Ip,
        Reading::Code | Reading::Faulty(_) => return None,
    })
}

/// `None` for a date that does not exist, and for a number that JSON would round.
fn json_of(reading: &Reading, setting: &Setting) -> Option<Choice<Value>> {
    let value = match reading {
        Reading::Number(amount) | Reading::Ordinal(amount) | Reading::Percent(amount) => number(*amount)?,
        Reading::Quantity(quantity) => json!({"amount": number(quantity.amount)?, "unit": quantity.unit.symbol()}),
        Reading::Money(money) => json!({"amount": number(money.amount)?, "currency": money.currency}),
        Reading::Range(range) => range_json(range, setting)?,
        Reading::Time(time) => return Some(time.resolve(setting).ok()?.map(time_json)),
        Reading::Duration(length) => length.to_string().into(),
        Reading::Recurrence(recurrence) => return Some(recurrence.rule(setting).ok()?.map(Value::from)),
        Reading::Email(text) | Reading::Url(text) | Reading::Phone(text) | Reading::Ip(text) => text.as_str().into(),
        Reading::Code | Reading::Faulty(_) => return None,
    };
    Some(value.into())
}

/// A fraction is given as the nearest float, but a whole number exactly or not at all.
fn number(amount: Decimal) -> Option<Value> {
    (!amount.is_integer() || crate::validate::fits_json(amount)).then(|| Typed::Number(amount).to_json())
}

fn time_json(resolved: Resolved) -> Value {
    match resolved {
        Resolved::Point { at, grain } => json!({"at": Typed::DateTime(at).to_json(), "grain": grain}),
        Resolved::Interval(interval) => Typed::from(interval).to_json(),
    }
}

fn range_json(range: &Range, setting: &Setting) -> Option<Value> {
    let mut json = json!({"min": null, "max": null});
    for (key, bound) in [("min", &range.min), ("max", &range.max)] {
        let Some(bound) = bound else { continue };
        json[key] = json_of(&bound.reading, setting)?.best;
        if bound.exclusive {
            json[format!("{key}_exclusive")] = true.into();
        }
    }
    Some(json)
}
