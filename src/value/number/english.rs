//! English numerals, and digits with English scales.

use rust_decimal::Decimal;

use super::{Form, Numeral, Value, digits, fraction, power, product, sum};
use crate::text::Kind;
use crate::value::Cause;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;

/// Pushes each numeral that starts here.
pub(super) fn read(input: Input<'_>, numerals: &mut Vec<Numeral>) {
    let mut push = |found: Match<'_, Value>, form| {
        numerals.extend(found.map(|(rest, value)| Numeral { end: rest.at, value, form }));
    };
    if let Some((rest, value)) = digits::decimal(input) {
        if !rest.is(Kind::Latin) && rest.symbol("-").is_none() {
            return;
        }
        let suffix = rest.attached().and_then(|rest| rest.any(&["st", "nd", "rd", "th"]));
        push(suffix.filter(|_| value.is_ok_and(|value| value.scale() == 0)).map(|rest| (rest, value)), Form::Ordinal);
        push(short_scale(input, rest).map(|(rest, exponent)| (rest, product(value, power(exponent)))), Form::Digits);
        let scaled = whole(input).filter(|(after, _)| after.at > rest.at);
        push(scaled, Form::Digits);
        let (rest, value) = scaled.unwrap_or((rest, value));
        push(fraction::added(rest, value), Form::Digits);
        push(fraction::ratio(rest, value), Form::Fraction);
        return;
    }
    let cardinal = whole(input);
    if let Some((rest, value)) = cardinal {
        push(cardinal, Form::English);
        push(decimal(rest, value).or_else(|| fraction::added(rest, value)), Form::English);
        push(
            rest.any(&["k", "grand"])
                .filter(|_| rest.literal("k").is_none() || term!(rest, Term::Unit(_) => ()).is_none())
                .map(|rest| (rest, product(value, power(3)))),
            Form::English,
        );
        push(fraction::ratio(rest, value), Form::Fraction);
        push(in_pairs(input), Form::Pairs);
    }
    push(decimal(input.skip(&["oh", "o"]), Ok(Decimal::ZERO)), Form::English);
    // "One hundredth" is both; the fraction comes first so that the ordinal is preferred.
    let of_scale = |(rest, value)| scaled(Input::skip(rest, &["of a", "of an", "a"]), value).unwrap_or((rest, value));
    push(fraction::read(input).map(of_scale), Form::Fraction);
    push(ordinal(input), Form::Ordinal);
}

/// The k of 3k. A letter that is as often a label (seat 7B, 5G) needs a fraction before it or nothing around.
fn short_scale<'a>(digits: Input<'a>, input: Input<'a>) -> Match<'a, u32> {
    term!(input, Term::ShortScale(exponent) => exponent).filter(|(rest, _)| {
        !input.is_ordinary(*rest) || digits.is_all(*rest) || (input.at > digits.at + 1 && input.literal("b").is_some())
    })
}

/// After a hyphen between two words, or else here.
pub(super) fn unhyphenated(input: Input<'_>) -> Input<'_> {
    input.symbol("-").unwrap_or(input)
}

fn below_hundred(input: Input<'_>) -> Match<'_, u32> {
    let (rest, tens) = term!(input, Term::English(value) => u32::from(value))?;
    let units = term!(unhyphenated(rest), Term::English(units @ 1..10) if tens >= 20 => u32::from(units));
    Some(units.map_or((rest, tens), |(rest, units)| (rest, tens + units)))
}

pub(super) fn scale(input: Input<'_>) -> Match<'_, u32> {
    term!(unhyphenated(input), Term::Scale(exponent) => exponent)
}

/// Times each scale that follows: "million", "hundred thousand", "dozen".
pub(super) fn scaled(input: Input<'_>, value: Value) -> Match<'_, Value> {
    if let Some(rest) = input.word(Term::Dozen) {
        return Some((rest, product(value, Ok(12.into()))));
    }
    let (rest, exponent) = scale(input)?;
    let (rest, more) = scale(rest).filter(|(_, more)| *more > exponent).unwrap_or((rest, 0));
    Some((rest, product(value, power(exponent + more))))
}

/// What can stand before "thousand": "twelve", "a hundred and five", "fifteen hundred", "2.5".
fn group(input: Input<'_>, is_first: bool) -> Match<'_, Value> {
    let is_counted = |rest: Input<'_>| scale(rest).is_some() || rest.word(Term::Dozen).is_some();
    let (rest, value) = below_hundred(input)
        .map(|(rest, value)| (rest, Ok(value.into())))
        .or_else(|| digits::decimal(input).filter(|(rest, _)| is_first || is_counted(*rest)))
        .or_else(|| {
            let rest = input.word(Term::Article).unwrap_or(input);
            (is_first
                && is_counted(rest)
                && !input.follows(&["few", "several", "couple"])
                && input.literal("dozens").is_none())
            .then_some((rest, Ok(Decimal::ONE)))
        })?;
    let Some((rest, 2)) = scale(rest) else { return Some((rest, value)) };
    let hundreds = product(value, power(2));
    let next = rest.joint("-").unwrap_or(rest).skip(&["and"]);
    match below_hundred(next)
        .filter(|(after, _)| scale(*after).is_none_or(|(_, exponent)| exponent > 2) && !is_numerator(next))
    {
        Some((rest, units)) => Some((rest, sum(hundreds, Ok(units.into())))),
        None => Some((rest, hundreds)),
    }
}

/// Whether "and" before here adds a fraction: "a hundred and two thirds".
fn is_numerator(input: Input<'_>) -> bool {
    let is_proper = |(rest, above)| {
        unhyphenated(rest).terms().find(|(_, term)| match *term {
            Term::Parts(below) => below > u64::from(above),
            Term::Nth(below) => above == 1 && below > 2,
            _ => false,
        })
    };
    input.follows(&["and"]) && below_hundred(input).and_then(is_proper).is_some()
}

pub(super) fn whole(input: Input<'_>) -> Match<'_, Value> {
    let (mut rest, mut value) = group(input, true)?;
    if let Some(after) = rest.word(Term::Dozen) {
        return Some((after, product(value, Ok(12.into()))));
    }
    let (mut total, mut last) = (Ok(Decimal::ZERO), u32::MAX);
    while let Some((after, exponent)) = scale(rest).filter(|(_, exponent)| (3..last).contains(exponent)) {
        let (after, more) = scale(after).filter(|(_, more)| *more > exponent && last == u32::MAX).unwrap_or((after, 0));
        (total, last) = (sum(total, product(value, power(exponent + more))), exponent + more);
        let next = after.skip(&[","]).skip(&["and"]);
        let is_smaller = |(end, value): &(Input<'_>, Value)| {
            scale(*end).is_none_or(|(_, exponent)| exponent < last)
                && value.is_ok_and(|value| Ok(true) == power(last).map(|most| value < most))
        };
        (rest, value) =
            group(next, false).filter(is_smaller).filter(|_| !is_numerator(next)).unwrap_or((after, Ok(Decimal::ZERO)));
    }
    Some((rest, sum(total, value)))
}

/// What follows the "one" of "one point five million".
fn decimal(input: Input<'_>, whole: Value) -> Match<'_, Value> {
    let (mut rest, mut places) = (input.any(&["point", "dot"])?, String::new());
    loop {
        let spoken = below_hundred(rest).or_else(|| Some((rest.any(&["oh", "o"])?, 0)));
        let typed = || rest.digits().filter(|_| places.is_empty()).map(|(after, digits)| (after, digits.to_owned()));
        let Some((after, digits)) = spoken.map(|(after, digits)| (after, digits.to_string())).or_else(typed) else {
            break;
        };
        places.push_str(&digits);
        rest = after;
    }
    let fraction = Some(places).filter(|places| !places.is_empty())?;
    let value = sum(whole, Decimal::from_str_exact(&format!("0.{fraction}")).or(Err(Cause::Overflow)));
    Some(scaled(rest, value).unwrap_or((rest, value)))
}

/// As years and prices are spoken: "nineteen eighty four", "one fifty", "twenty oh five".
fn in_pairs(input: Input<'_>) -> Match<'_, Value> {
    let (rest, hundreds) = below_hundred(input).filter(|(_, hundreds)| *hundreds > 0)?;
    let (rest, units) = match rest.any(&["oh", "o"]) {
        Some(after) => below_hundred(after).filter(|(_, units)| *units < 10)?,
        None => below_hundred(rest).filter(|(_, units)| *units >= 10)?,
    };
    scale(rest).is_none().then(|| (rest, Ok((hundreds * 100 + units).into())))
}

fn nth(input: Input<'_>) -> Match<'_, u64> {
    term!(input, Term::Nth(nth) => nth).filter(|_| input.is(Kind::Latin))
}

/// "Third", "twenty-first", "one hundred and fifth", "two thousandth".
fn ordinal(input: Input<'_>) -> Match<'_, Value> {
    if let Some((rest, nth)) = nth(input) {
        return Some((rest, Ok(nth.into())));
    }
    let (rest, value) = whole(input)?;
    let (rest, nth) = nth(unhyphenated(rest).skip(&["and"]))?;
    Some((rest, compound_place(value.ok()?, nth)?))
}

/// "Twenty" and "first" as one number, or "two" and "hundredth".
pub(super) fn compound_place(value: Decimal, nth: u64) -> Option<Value> {
    let place = if nth < 10 { 10 } else { 100 };
    match nth {
        100.. => Some(product(Ok(value), Ok(nth.into()))),
        1.. if (value % Decimal::from(place)).is_zero() && value >= Decimal::from(20) => {
            Some(sum(Ok(value), Ok(nth.into())))
        }
        _ => None,
    }
}
