//! Digits that are said one by one: "two five zero", "double oh seven".

use std::fmt::Write;

use rust_decimal::Decimal;

use super::Value;
use super::english::below_hundred;
use crate::value::Cause;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;

/// Two digits are more often a count of something that has a size: "two five pound notes".
const FEWEST_DIGITS: usize = 3;
/// More than this overflow anyway.
const MOST_DIGITS: usize = 30;

/// "Seven", "oh".
pub(in crate::value) fn digit(input: Input<'_>) -> Match<'_, u8> {
    term!(input, Term::English(digit @ ..10) => digit).or_else(|| Some((input.any(&["oh", "o"])?, 0)))
}

fn times(input: Input<'_>) -> Match<'_, usize> {
    input.literal("double").map(|rest| (rest, 2)).or_else(|| Some((input.any(&["triple", "treble"])?, 3)))
}

/// Adds "seven" or "double seven" to `digits`.
pub(in crate::value) fn repeated<'a>(input: Input<'a>, digits: &mut String) -> Option<Input<'a>> {
    let (start, times) = times(input).unwrap_or((input, 1));
    let (rest, digit) = digit(start)?;
    digits.extend(std::iter::repeat_n(char::from(b'0' + digit), times));
    Some(rest)
}

/// As [`repeated`], with the "twenty-six" and "eight hundred" of a telephone number.
pub(in crate::value) fn group<'a>(input: Input<'a>, digits: &mut String) -> Option<Input<'a>> {
    let Some((rest, value)) = below_hundred(input) else { return repeated(input, digits) };
    let hundred = rest.word(Term::Scale(2)).filter(|after| after.literal("and").is_none());
    write!(digits, "{value}{}", if hundred.is_some() { "00" } else { "" }).ok()?;
    Some(hundred.unwrap_or(rest))
}

pub(super) fn read(input: Input<'_>) -> Match<'_, Value> {
    // Nearly every numeral stops here.
    let second = input.next().joint("-").unwrap_or(input.next());
    if digit(second).is_none() && times(second).is_none() {
        return None;
    }
    let mut digits = String::new();
    let mut rest = repeated(input, &mut digits)?;
    while let Some(after) =
        (digits.len() < MOST_DIGITS).then(|| repeated(rest.joint("-").unwrap_or(rest), &mut digits)).flatten()
    {
        rest = after;
    }
    // The "oh" of "oh two five please" may be only a sigh.
    let fewest = FEWEST_DIGITS + usize::from(input.literal("oh").is_some());
    let value = digits.parse().ok().and_then(|number| Decimal::try_from_i128_with_scale(number, 0).ok());
    (digits.len() >= fewest).then(|| (rest, value.ok_or(Cause::Overflow)))
}
