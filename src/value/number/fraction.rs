//! Fractions in English words.

use rust_decimal::Decimal;

use super::english::{compound_place, scale, scaled, shortened, unhyphenated, whole};
use super::{Value, power, product, quotient, sum};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;

/// "Half", "a third", "five eighths", "two twenty-fifths".
pub(super) fn read(input: Input<'_>) -> Match<'_, Value> {
    let Some((rest, above)) = whole(input).or_else(|| Some((input.word(Term::Article)?, Ok(Decimal::ONE)))) else {
        let (rest, below) =
            term!(input, Term::Parts(below @ (2 | 4)) => below).filter(|_| !input.str().ends_with(['s', 'S']))?;
        return Some((rest, Ok(Decimal::ONE / Decimal::from(below))));
    };
    let last = rest.back()?;
    // The "forty" of "two hundred forty-ninths" belongs below the line.
    if let Some((_, tens)) =
        term!(last, Term::English(tens @ 20..) if last.at > input.at && tens % 10 == 0 => Decimal::from(tens))
        && let Some((rest, below)) = term!(unhyphenated(rest), Term::Parts(units @ ..10) => Decimal::from(units))
    {
        return Some((rest, quotient(sum(above, Ok(-tens)), Ok(tens + below))));
    }
    let (rest, below) = denominator(unhyphenated(rest), above == Ok(Decimal::ONE))?;
    Some((rest, quotient(above, below)))
}

/// What follows the 2 of "2 thirds". "3 quarters" are of a year, unless they are "of a" something.
pub(super) fn of_digits(input: Input<'_>, above: Value) -> Match<'_, Value> {
    let (rest, below) = term!(input, Term::Parts(below @ 3..) if input.str().ends_with('s') => Decimal::from(below))?;
    let is_share = input.literal("quarters").is_none() || rest.any(&["of an", "of a"]).is_some();
    (is_share && above.is_ok_and(|above| above < below)).then(|| (rest, quotient(above, Ok(below))))
}

/// "Fifths" or "twenty-fifths"; after one, "fifth" too. "Second" is never one.
fn denominator(input: Input<'_>, is_one: bool) -> Match<'_, Value> {
    let part = |input| {
        Input::terms(input).find_map(|(rest, term)| match term {
            Term::Parts(part) => Some((rest, part)),
            Term::Nth(part) if is_one && part != 2 => Some((rest, part)),
            _ => None,
        })
    };
    if let Some((rest, below)) = part(input) {
        return (below > 1).then(|| (rest, Ok(below.into())));
    }
    let (rest, value) = whole(input).filter(|_| input.is(Kind::Latin))?;
    let start = unhyphenated(rest).skip(&["and"]);
    let (rest, last) = part(start).filter(|_| start.any(&["half", "halves", "quarter", "quarters"]).is_none())?;
    Some((rest, compound_place(value.ok()?, last)?))
}

/// What follows the "two" of "two and a half". After "million" or "dozen" it is a part of that.
pub(super) fn added(input: Input<'_>, whole: Value) -> Match<'_, Value> {
    let (rest, part) = read(unhyphenated(unhyphenated(input).literal("and")?))?;
    let last = input.back()?;
    let last_scale = scale(last).map(|(_, exponent)| exponent);
    match (last_scale, scale(rest)) {
        (Some(larger), Some((_, smaller))) if larger > smaller => {
            scaled(rest, part).map(|(rest, part)| (rest, sum(whole, part)))
        }
        (Some(exponent @ 3..), None) if exponent >= 5 || part == Ok(Decimal::new(5, 1)) => {
            Some((rest, sum(whole, product(part, power(exponent)))))
        }
        _ if last.word(Term::Dozen).is_some() => Some((rest, sum(whole, product(part, Ok(12.into()))))),
        _ => {
            let value = sum(whole, part);
            scaled(rest, value).or_else(|| shortened(rest, value)).or(Some((rest, value)))
        }
    }
}

/// What follows the "one" of "one over six", "one in six" and "one out of six".
pub(super) fn ratio(input: Input<'_>, above: Value) -> Match<'_, Value> {
    let start = input.any(&["over", "out of", "in"])?;
    let (rest, below) = whole(start)?;
    let whole_number =
        |value: Value| value.ok().filter(Decimal::is_integer).and_then(|value| u64::try_from(value).ok());
    let (count, total) = (whole_number(above)?, whole_number(below)?);
    let is_ratio = match input.str().to_ascii_lowercase().as_str() {
        "in" => count == 1 && !(1900..2100).contains(&total),
        // "Four out of five" is a score, and its value is four.
        "out" => count == 1 || ![5, 10, 100].contains(&total),
        _ => true,
    };
    let goes_on = rest.is_measure() || term!(rest, Term::Month(_) => ()).is_some() || rest.joint("/-").is_some();
    (is_ratio && (1..total).contains(&count) && !goes_on).then(|| (rest, quotient(above, below)))
}
