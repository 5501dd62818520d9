//! Two amounts as the ends of a range, or one as a bound.

use rust_decimal::Decimal;

use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number;
use crate::value::term::Term;
use crate::value::{Bound, Found, Money, Quantity, Range, Reading};

/// `amounts` are all those of the text, in order.
pub(super) fn read(input: Input<'_>, amounts: &[Found]) -> Option<Found> {
    let (rest, (range, sure)) = vague(input)
        .or_else(|| pair(input, amounts))
        .or_else(|| band(input, amounts))
        .or_else(|| bounds(input, amounts))?;
    Some(Found { span: input.span_to(rest), reading: Reading::Range(Box::new(range)), sure })
}

/// The longest amount that starts here.
fn amount<'a, 'f>(input: Input<'a>, amounts: &'f [Found]) -> Match<'a, &'f Found> {
    let from = amounts.partition_point(|found| found.span.start < input.at);
    let here = amounts[from..].iter().take_while(|found| found.span.start == input.at);
    let found =
        here.filter(|found| size(&found.reading).is_some()).min_by_key(|found| std::cmp::Reverse(found.span.end))?;
    Some((input.to(found.span.end), found))
}

/// After the counter of a plain number.
fn counted(input: Input<'_>) -> Input<'_> {
    input.word(Term::Counter).filter(|_| input.literal("부터").is_none()).unwrap_or(input)
}

fn size(reading: &Reading) -> Option<Decimal> {
    match reading {
        Reading::Number(amount) | Reading::Percent(amount) => Some(*amount),
        Reading::Quantity(Quantity { amount, .. }) | Reading::Money(Money { amount, .. }) => Some(*amount),
        _ => None,
    }
}

/// `amount` in the unit or the currency of `like`.
fn resized(like: &Reading, amount: Decimal) -> Reading {
    match like {
        Reading::Percent(_) => Reading::Percent(amount),
        Reading::Quantity(quantity) => Reading::Quantity(Quantity { amount, ..*quantity }),
        Reading::Money(money) => Reading::Money(Money { amount, ..*money }),
        _ => Reading::Number(amount),
    }
}

fn closed(min: Reading, max: Reading) -> Range {
    Range { min: Some(Bound { reading: min, exclusive: false }), max: Some(Bound { reading: max, exclusive: false }) }
}

/// 두세 개, 이삼십.
fn vague(input: Input<'_>) -> Match<'_, (Range, bool)> {
    let (mut rest, (min, max)) = term!(input, Term::Between(min, max) => (min, max))?;
    let mut scale = Decimal::ONE;
    while let Some((after, exponent)) = term!(rest, Term::Power(exponent) | Term::Myriad(exponent) => exponent) {
        (rest, scale) = (after, number::product(Ok(scale), number::power(exponent)).ok()?);
    }
    let unit = rest.terms().find_map(|(after, term)| match term {
        Term::Currency(currency) => Some((after, Reading::Money(Money { amount: scale, currency }))),
        Term::Unit(unit) => Some((after, Reading::Quantity(Quantity { amount: scale, unit }))),
        _ => None,
    });
    let is_counted = unit.is_some() || term!(rest, Term::Counter | Term::Period(_) => ()).is_some();
    let (rest, like) = unit.unwrap_or((rest, Reading::Number(scale)));
    let end = |times: u8| Some(resized(&like, scale.checked_mul(times.into())?));
    Some((rest, (closed(end(min)?, end(max)?), input.starts_word() && is_counted)))
}

/// 3~5개, 3만원에서 5만원 사이, "between 8 and 9 lakh".
fn pair<'a>(input: Input<'a>, amounts: &[Found]) -> Match<'a, (Range, bool)> {
    let between = input.literal("between");
    let (after, first) = amount(between.or_else(|| input.literal("from")).unwrap_or(input), amounts)?;
    let after = counted(after);
    let needs_closing = after.any(&["와", "과", "이랑", "랑"]);
    let second = after
        .symbol("~-")
        .or_else(|| after.any(&["to", "through", "에서", "부터", "내지"]))
        .or(needs_closing)
        .or_else(|| between.and(after.literal("and")))?;
    let (end, last) = amount(second, amounts)?;
    let closing = counted(end).any(&["사이", "까지"]);
    if (needs_closing.is_some() && closing.is_none()) || end.joint("-").is_some_and(|next| next.is(Kind::Digits)) {
        return None;
    }
    let (low, high) = (size(&first.reading)?, size(&last.reading)?);
    let (min, max) = match (&first.reading, &last.reading) {
        (Reading::Number(_), like) => (resized(like, shared_scale(low, high, second)), like.clone()),
        (like, Reading::Number(_)) => (resized(like, shared_scale(low, high, second)), resized(like, high)),
        (min, max) => (min.clone(), max.clone()),
    };
    // "From 3 to 5" and 3에서 5로 also say what a setting was and what it is to be.
    let is_change = closing.is_none()
        && end.is_attached()
        && counted(end).any(&["로", "으로"]).is_some()
        && after.literal("에서").is_some();
    is_below(&min, &max).then(|| (closing.unwrap_or(end), (closed(min, max), last.sure && !is_change)))
}

/// 3만 원대 runs from 30,000 up to 40,000.
fn band<'a>(input: Input<'a>, amounts: &[Found]) -> Match<'a, (Range, bool)> {
    let (end, found) = amount(input, amounts).filter(|(_, found)| !matches!(found.reading, Reading::Number(_)))?;
    let rest = end.attached()?.literal("대").filter(|rest| rest.ends_word())?;
    let low = size(&found.reading).filter(|low| *low > Decimal::ZERO)?;
    let mut steps = (0..=16).rev().filter_map(|exponent| number::power(exponent).ok());
    let high = low.checked_add(steps.find(|step| (low % step).is_zero())?)?;
    let max = Some(Bound { reading: resized(&found.reading, high), exclusive: true });
    Some((rest, (Range { max, ..closed(found.reading.clone(), found.reading.clone()) }, input.starts_word())))
}

/// The 3 of 3~5만 and of "3 to 5 million" takes the scale of the 5.
fn shared_scale(low: Decimal, high: Decimal, second: Input<'_>) -> Decimal {
    let leading = second.digits().and_then(|_| number::cardinals(second).last()?.1.value.ok());
    let leading = leading.or_else(|| {
        term!(second, Term::English(value) | Term::Sino(value) => Decimal::from(value)).map(|(_, value)| value)
    });
    let scale = leading.filter(|leading| low < *leading).and_then(|leading| high.checked_div(leading));
    let is_power_of_ten = |scale: &Decimal| (2..=12).any(|exponent| number::power(exponent) == Ok(*scale));
    scale.filter(is_power_of_ten).and_then(|scale| low.checked_mul(scale)).unwrap_or(low)
}

fn is_below(min: &Reading, max: &Reading) -> bool {
    match (min, max) {
        (Reading::Quantity(min), Reading::Quantity(max)) => min.to(max.unit).is_some_and(|min| min < max.amount),
        (Reading::Money(min), Reading::Money(max)) => min.currency == max.currency && min.amount < max.amount,
        (Reading::Number(min), Reading::Number(max)) | (Reading::Percent(min), Reading::Percent(max)) => min < max,
        _ => false,
    }
}

/// 5만원 이하, "at least ten", and one of each: 3 이상 5 미만.
fn bounds<'a>(input: Input<'a>, amounts: &[Found]) -> Match<'a, (Range, bool)> {
    let (rest, (is_min, first, sure)) = bound(input, amounts)?;
    let other = bound(rest.skip(&["and", "but", "이고", ","]), amounts)
        .filter(|(_, (other_is_min, ..))| *other_is_min != is_min);
    let ordered = |second: Option<Bound>| match is_min {
        true => Range { min: Some(first.clone()), max: second },
        false => Range { min: second, max: Some(first.clone()) },
    };
    let both = other.map(|(rest, (_, second, _))| (rest, ordered(Some(second))));
    let both = both
        .filter(|(_, range)| range.min.iter().zip(&range.max).all(|(min, max)| is_below(&min.reading, &max.reading)));
    let (rest, range) = both.unwrap_or_else(|| (rest, ordered(None)));
    Some((rest, (range, sure)))
}

/// Whether it is the lower end, the end itself, and whether it is sure.
fn bound<'a>(input: Input<'a>, amounts: &[Found]) -> Match<'a, (bool, Bound, bool)> {
    let before = term!(input, Term::BoundBefore(is_min, exclusive) => (is_min, exclusive));
    let (end, found) = amount(before.map_or(input, |(rest, _)| rest), amounts)?;
    let after = [end, counted(end), counted(end).skip(&["이", "가", "을", "를"])].into_iter().find_map(|start| {
        let (rest, side) = term!(start, Term::BoundAfter(is_min, exclusive) => (is_min, exclusive))?;
        rest.ends_word().then_some((rest, side, start.any(&["부터", "까지"]).is_none()))
    });
    let plus = || Some((end.attached()?.symbol("+").filter(|rest| !rest.is_attached())?, (true, false), true));
    // "At least 3 hours" bounds a length, which a range cannot hold.
    let is_length = term!(end, Term::Period(_) => ()).is_some_and(|(rest, ())| !end.is_ordinary(rest));
    let (rest, (is_min, exclusive), sure) =
        after.or_else(plus).or_else(|| before.map(|(_, side)| (end, side, true)))?;
    let sure =
        sure && !(is_length && matches!(found.reading, Reading::Number(_))) && input.literal("below zero").is_none();
    Some((rest, (is_min, Bound { reading: found.reading.clone(), exclusive }, sure && found.sure)))
}
