//! Numbers and money.

use rust_decimal::Decimal;

use super::{Flaw, Target, Typed, typed};
use crate::spec::{Bounds, Limit, ParamKind};
use crate::text::Text;
use crate::value::{self, Locale, Range, Reading};

pub(super) fn convert(target: Target, reading: &Reading) -> Result<Typed, Flaw> {
    match (&target.param.kind, reading) {
        (_, Reading::Range(range)) => convert(target, limit(target, range)?),
        (ParamKind::Money { .. }, Reading::Money(money)) => {
            Ok(Typed::Money { amount: money.amount, currency: money.currency.into() })
        }
        (ParamKind::Money { currency, .. }, Reading::Number(amount)) => {
            Ok(Typed::Money { amount: *amount, currency: currency.clone().ok_or(Flaw::NoUnit)? })
        }
        (ParamKind::Money { .. }, Reading::Percent(_) | Reading::Quantity(_)) => Err(Flaw::WrongUnit),
        (ParamKind::Money { .. }, _) => Err(Flaw::WrongType),
        _ => number(target, reading).map(Typed::Number),
    }
}

fn number(target: Target, reading: &Reading) -> Result<Decimal, Flaw> {
    let ParamKind::Number { integer, unit, percent, .. } = target.param.kind else { return Err(Flaw::WrongType) };
    let is_bare = unit.is_none() && !percent;
    match (reading, unit) {
        (Reading::Number(number) | Reading::Ordinal(number), _) => Ok(*number),
        (Reading::Percent(number), _) if percent => Ok(*number),
        // No count is a fraction of anything: 200% of the replicas is not 2.
        (Reading::Percent(number), _) if is_bare && !integer => Ok(number / Decimal::ONE_HUNDRED),
        (Reading::Quantity(quantity), Some(unit)) if quantity.fits(unit) => {
            quantity.to(unit).ok_or(Flaw::TooManyDigits)
        }
        (Reading::Duration(length), None) if target.param.counted_time().is_some() => {
            target.param.counted_time().and_then(|grain| length.amount_in(grain)).ok_or(Flaw::WrongUnit)
        }
        (Reading::Time(range), _) if range.is_range() => {
            number(target, &Reading::Duration(range.length(target.validator.setting).ok_or(Flaw::WrongType)??))
        }
        (Reading::Duration(length), Some(unit)) => super::time::length_in(length, unit),
        (Reading::Percent(_) | Reading::Quantity(_) | Reading::Money(_) | Reading::Duration(_), _) => {
            is_bare.then(|| in_unit_of_examples(target, reading)).flatten().ok_or(Flaw::WrongUnit)
        }
        _ => Err(Flaw::WrongType),
    }
}

/// An author who marks `[24도](temperature)` has shown the unit of a number that declares none.
fn in_unit_of_examples(target: Target, reading: &Reading) -> Option<Decimal> {
    shown_in_examples(target).find_map(|shown| match (reading, shown) {
        (Reading::Quantity(said), Reading::Quantity(shown)) if said.unit == shown.unit => Some(said.amount),
        (Reading::Money(said), Reading::Money(shown)) if said.currency == shown.currency => Some(said.amount),
        (Reading::Percent(said), Reading::Percent(_)) => Some(*said),
        _ => None,
    })
}

/// The amount of "under 50,000 won", for a parameter that is a limit in that same direction.
fn limit<'a>(target: Target, range: &'a Range) -> Result<&'a Reading, Flaw> {
    let (bound, is_upper) = match (&range.min, &range.max) {
        (None, Some(bound)) => (bound, true),
        (Some(bound), None) => (bound, false),
        _ => return Err(Flaw::NotOneValue),
    };
    let signs: &[&str] = if is_upper {
        &["max", "maximum", "upper", "limit", "budget", "최대", "상한", "예산"]
    } else {
        &["min", "minimum", "lower", "최소", "하한"]
    };
    let names = [&target.param.name].into_iter().chain(&target.param.names).chain(&target.param.description);
    let is_named_so =
        names.flat_map(|name| words(name)).any(|word| signs.iter().any(|sign| word.eq_ignore_ascii_case(sign)));
    let is_shown_so = || {
        shown_in_examples(target).any(|shown| {
            matches!(shown, Reading::Range(shown) if shown.max.is_some() == is_upper && shown.min.is_some() != is_upper)
        })
    };
    let is_marked_so = target.param.marked_end.map(|end| (end == Limit::Upper) == is_upper);
    if is_marked_so.unwrap_or_else(|| is_named_so || is_shown_so()) { Ok(&bound.reading) } else { Err(Flaw::Unread) }
}

/// Splits `max_price`, `maxPrice` and "max price" alike.
fn words(name: &str) -> impl Iterator<Item = &str> {
    let mut rest = name;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut pairs = rest.char_indices().skip(1).zip(rest.chars());
        let border = pairs.find(|((_, c), before)| !c.is_alphabetic() || (c.is_uppercase() && before.is_lowercase()));
        let word;
        (word, rest) = rest.split_at(border.map_or(rest.len(), |((at, _), _)| at));
        (!word.is_empty()).then_some(word)
    })
}

/// Enough to see how a parameter is used, and few enough to read again for a message.
const EXAMPLES_CONSULTED: usize = 8;

/// The readings that cover this parameter's marks.
fn shown_in_examples(target: Target) -> impl Iterator<Item = Reading> {
    let marks = target
        .command
        .examples
        .iter()
        .filter_map(move |example| Some((example, example.marks.iter().find(|mark| mark.param == target.index)?)));
    marks.take(EXAMPLES_CONSULTED).flat_map(move |(example, mark)| {
        let text = Text::new(&example.text);
        let locale = target.validator.spec.locale.unwrap_or_else(|| Locale::of_script(&example.text));
        let mut found = value::scan(&text, locale);
        found.retain(|found| {
            let bytes = text.original_bytes(found.span);
            bytes.start <= mark.bytes.start && mark.bytes.end <= bytes.end
        });
        found.into_iter().map(|found| found.reading)
    })
}

pub(super) fn admit(target: Target, value: &Typed) -> Result<(), Flaw> {
    let within = |amount: Decimal, bounds: &Bounds<Decimal>| {
        if !typed::fits_json(amount) {
            return Err(Flaw::TooManyDigits);
        }
        let like_value = |bound| value.with_amount(bound);
        Flaw::unless_within(value, bounds.min.map(like_value), bounds.max.map(like_value))
    };
    match (&target.param.kind, value) {
        (ParamKind::Number { integer: true, .. }, Typed::Number(number)) if !number.is_integer() => {
            Err(Flaw::NotWhole(value.clone()))
        }
        (ParamKind::Number { bounds, .. }, Typed::Number(number)) => within(*number, bounds),
        (ParamKind::Money { currency: Some(only), .. }, Typed::Money { currency, .. }) if only != currency => {
            Err(Flaw::WrongUnit)
        }
        (ParamKind::Money { bounds, .. }, Typed::Money { amount, .. }) => within(*amount, bounds),
        _ => Err(Flaw::WrongType),
    }
}
