//! English numerals, and digits with English scales.

use rust_decimal::Decimal;

use super::{Form, Numeral, Value, dictation, digits, fraction, power, product, sum};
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
        let is_whole = value.is_ok_and(|value| value.scale() == 0);
        push(ordinal_suffix(rest).filter(|_| is_whole).map(|rest| (rest, value)), Form::Ordinal);
        push(short_scale(input, rest).map(|(rest, exponent)| (rest, product(value, power(exponent)))), Form::Digits);
        push(fraction::of_digits(rest, value), Form::Fraction);
        let scaled = whole(input).filter(|(after, _)| after.at > rest.at);
        push(scaled, Form::Digits);
        let (rest, value) = scaled.unwrap_or((rest, value));
        push(decimal(rest, value).filter(|_| is_whole).or_else(|| fraction::added(rest, value)), Form::Digits);
        push(fraction::ratio(rest, value), Form::Fraction);
        return;
    }
    // Most articles come before a word that is of no number.
    if input
        .terms()
        .next()
        .is_some_and(|(rest, term)| term == Term::Article && rest.is(Kind::Latin) && rest.terms().next().is_none())
    {
        return;
    }
    let cardinal = whole(input);
    if let Some((rest, value)) = cardinal {
        push(cardinal, Form::English);
        push(decimal(rest, value).or_else(|| fraction::added(rest, value)), Form::English);
        push(shortened(rest, value), Form::English);
        push(fraction::ratio(rest, value), Form::Fraction);
    } else if let Some(rest) = input.word(Term::Article).and_then(|rest| rest.any(&["grand", "mil"])) {
        push(shortened(input.next(), Ok(Decimal::ONE)).filter(|_| rest.ends_phrase()), Form::English);
    }
    if let Some((rest, value)) =
        dictation::read(input).filter(|(rest, _)| scale(*rest).is_none()).or_else(|| in_pairs(input))
    {
        push(Some((rest, value)), Form::Pairs);
        push(decimal(rest, value).or_else(|| scaled(rest, value)).or_else(|| shortened(rest, value)), Form::Pairs);
    }
    push(decimal(input.skip(&["oh", "o"]), Ok(Decimal::ZERO)), Form::English);
    // "One hundredth" is both; the fraction comes first so that the ordinal is preferred.
    let of_scale = |(rest, value)| scaled(Input::skip(rest, &["of a", "of an", "a"]), value).unwrap_or((rest, value));
    push(fraction::read(input).map(of_scale), Form::Fraction);
    push(ordinal(input), Form::Ordinal);
}

/// What follows the 21 of "21st", "21-st" and "21 st March".
fn ordinal_suffix(input: Input<'_>) -> Option<Input<'_>> {
    let start = input.joint("-").unwrap_or(input);
    let rest = start.any(&["st", "nd", "rd", "th"])?;
    // Apart, "st" and "rd" are also a stone, a street and a road.
    let is_in_date = || rest.literal("of").is_some() || term!(rest, Term::Month(_) => ()).is_some();
    (start.is_attached() || start.any(&["nd", "th"]).is_some() || is_in_date()).then_some(rest)
}

/// What follows the "five" of "five grand" and "five mil". The k of "five k m" is part of a unit.
pub(super) fn shortened(input: Input<'_>, value: Value) -> Match<'_, Value> {
    let (rest, exponent) = term!(input, Term::ShortScale(exponent) => exponent)?;
    let is_word = input.str().len() > 1 || input.literal("k").is_some();
    (is_word && term!(input, Term::Unit(_) => ()).is_none()).then(|| (rest, product(value, power(exponent))))
}

/// The k of 3k. A letter that is as often a label (seat 7B, 5G) needs a fraction before it or nothing around.
fn short_scale<'a>(digits: Input<'a>, input: Input<'a>) -> Match<'a, u32> {
    let scale = term!(input, Term::ShortScale(exponent) => exponent).filter(|(rest, _)| {
        !input.is_ordinary(*rest) || digits.is_all(*rest) || (input.at > digits.at + 1 && input.literal("b").is_some())
    });
    let letter =
        || [("m", 6), ("b", 9)].into_iter().find_map(|(letter, exponent)| Some((input.literal(letter)?, exponent)));
    scale.or_else(|| letter().filter(|(rest, _)| rest.word(Term::Crowd).is_some()))
}

/// After a hyphen between two words, or else here.
pub(super) fn unhyphenated(input: Input<'_>) -> Input<'_> {
    input.symbol("-").unwrap_or(input)
}

pub(super) fn below_hundred(input: Input<'_>) -> Match<'_, u32> {
    let (rest, tens) = term!(input, Term::English(value) => u32::from(value))?;
    let units =
        term!(unhyphenated(rest), Term::English(units @ 1..10) if tens >= 20 && tens % 10 == 0 => u32::from(units));
    Some(units.map_or((rest, tens), |(rest, units)| (rest, tens + units)))
}

pub(super) fn scale(input: Input<'_>) -> Match<'_, u32> {
    let start = unhyphenated(input);
    // "In 2020 thousands of people came".
    let is_vague =
        |rest: &Input<'_>| start.str().ends_with('s') && start.str().len() > 6 && rest.literal("of").is_some();
    term!(start, Term::Scale(exponent) => exponent).filter(|(rest, _)| !is_vague(rest))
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
            let rest = input.word(Term::Article)?.literal("couple")?.skip(&["of"]);
            (is_first && is_counted(rest)).then_some((rest, Ok(Decimal::TWO)))
        })
        .or_else(|| {
            let rest = input.word(Term::Article).unwrap_or(input);
            (is_first
                && is_counted(rest)
                && !input.follows(&["few", "several", "couple", "many", "s"])
                && !(input.follows(&["of"])
                    && input.back().is_some_and(|of| of.follows(&["couple", "tens", "hundreds"])))
                && !rest.str().ends_with(['s', 'S']))
            .then_some((rest, Ok(Decimal::ONE)))
        })?;
    let Some((rest, 2)) = scale(rest) else { return Some((rest, value)) };
    let hundreds = product(value, power(2));
    let next = rest.joint("-").unwrap_or(rest).skip(&["and"]);
    let units = below_hundred(next).map(|(rest, units)| (rest, Ok(units.into())));
    let units = units.or_else(|| last_digits(next, 2).filter(|_| input.is(Kind::Digits) || next.follows(&["and"])));
    match units.filter(|(after, _)| scale(*after).is_none_or(|(_, exponent)| exponent > 2) && !is_numerator(next)) {
        Some((rest, units)) => Some((rest, sum(hundreds, units))),
        None => Some((rest, hundreds)),
    }
}

/// The 12 that ends "6 hundred and 12", of `most` digits or fewer.
fn last_digits(input: Input<'_>, most: usize) -> Match<'_, Value> {
    input.digits().filter(|(_, digits)| digits.len() <= most)?;
    let is_other = |rest: Input<'_>| {
        rest.joint(":/").is_some() || ordinal_suffix(rest).is_some() || term!(rest, Term::Meridiem(_) => ()).is_some()
    };
    digits::decimal(input).filter(|(rest, _)| !is_other(*rest))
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
        let in_digits =
            || last_digits(next, 3).filter(|_| last == 3 && (next.str().len() == 3 || next.follows(&["and"])));
        let smaller = group(next, false).or_else(in_digits).filter(is_smaller);
        (rest, value) = smaller.filter(|_| !is_numerator(next)).unwrap_or((after, Ok(Decimal::ZERO)));
    }
    Some((rest, sum(total, value)))
}

/// What follows the "one" of "one point five million".
fn decimal(input: Input<'_>, whole: Value) -> Match<'_, Value> {
    let (mut rest, mut places) = (input.any(&["point", "dot"])?, String::new());
    loop {
        // "3 point 1 4" has one digit to a word.
        let is_next = |digits: &str| {
            places.is_empty()
                || (digits.len() == 1 && rest.back().is_some_and(|last| last.str().len() == 1 || last.is(Kind::Latin)))
        };
        rest = if let Some((after, digits)) = rest.digits().filter(|(_, digits)| is_next(digits)) {
            places.push_str(digits);
            after
        } else if let Some((after, value)) = below_hundred(rest) {
            places.push_str(&value.to_string());
            after
        } else if let Some(after) = dictation::repeated(rest, &mut places) {
            after
        } else {
            break;
        };
    }
    let fraction = Some(places).filter(|places| !places.is_empty())?;
    let value = sum(whole, Decimal::from_str_exact(&format!("0.{fraction}")).or(Err(Cause::Overflow)));
    scaled(rest, value).or_else(|| shortened(rest, value)).or(Some((rest, value)))
}

/// As years and prices are spoken: "nineteen eighty four", "one fifty", "twenty oh five".
fn in_pairs(input: Input<'_>) -> Match<'_, Value> {
    let (rest, hundreds) = below_hundred(input).filter(|(_, hundreds)| *hundreds > 0)?;
    let (rest, units) = match rest.any(&["oh", "o"]) {
        Some(after) => below_hundred(after).filter(|(_, units)| *units < 10)?,
        None => below_hundred(rest.joint("-").filter(|_| hundreds < 10).unwrap_or(rest))
            .filter(|(_, units)| *units >= 10)?,
    };
    // "Two fifty thousand" is 250,000, but "twenty fifteen hundred" is two numbers.
    let fits = scale(rest).is_none_or(|(_, exponent)| exponent > 2 && hundreds < 10);
    fits.then(|| (rest, Ok((hundreds * 100 + units).into())))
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
    let start = unhyphenated(rest).skip(&["and"]);
    let in_digits = || {
        let (rest, digit) = start.digits().filter(|(_, digits)| digits.len() == 1)?;
        Some((ordinal_suffix(rest)?, digit.parse().ok()?))
    };
    let (rest, nth) = nth(start).or_else(in_digits)?;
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
