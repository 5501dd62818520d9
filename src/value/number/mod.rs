//! Numbers in digits, in Korean and in English.

use nom::Parser;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::input::{Input, NO_MATCH, Parsed, digits};
use super::lattice::Lattice;
use super::{Cause, Found, Reading};

/// How a numeral is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// 12, 1,200.5, 3천5백, 2 million.
    Digits,
    /// 십이, 영점오.
    Sino,
    /// 열둘, 스물, and 다섯, which also stands before a counter.
    Native,
    /// 한, 두, 열두, 스무: only before a counter or a unit.
    Counting,
    /// "twelve", "one point five", "a hundred", "two and a half". A lone "a" is no numeral.
    English,
    /// "21st", "third", 셋째, 세 번째.
    Ordinal,
}

/// A number without a sign. Vague ones (몇, 두세, "a few") are none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numeral {
    /// The token after it.
    pub end: usize,
    pub value: Result<Decimal, Cause>,
    pub form: Form,
}

impl Numeral {
    /// Its value, if that is a whole number that fits.
    pub fn integer(self) -> Option<u32> {
        self.value.ok().filter(Decimal::is_integer)?.to_u32()
    }
}

/// The longest numeral here that is no ordinal.
pub(super) fn cardinal(input: Input<'_>) -> Parsed<'_, Numeral> {
    let numeral = input.numerals().iter().find(|numeral| numeral.form != Form::Ordinal).ok_or(NO_MATCH)?;
    Ok((input.to(numeral.end), *numeral))
}

pub(super) fn ordinal(input: Input<'_>) -> Parsed<'_, Numeral> {
    let numeral = input.numerals().iter().find(|numeral| numeral.form == Form::Ordinal).ok_or(NO_MATCH)?;
    Ok((input.to(numeral.end), *numeral))
}

/// The longest cardinal after which `unit` matches: 이십일 is 20 before 일.
pub(super) fn cardinal_before<'a, T>(
    mut unit: impl Parser<Input<'a>, Output = T, Error = ()>,
) -> impl FnMut(Input<'a>) -> Parsed<'a, (Numeral, T)> {
    move |input| {
        let cardinals = input.numerals().iter().filter(|numeral| numeral.form != Form::Ordinal);
        let mut matches = cardinals.filter_map(|&numeral| {
            let (rest, unit) = unit.parse(input.to(numeral.end)).ok()?;
            Some((rest, (numeral, unit)))
        });
        matches.next().ok_or(NO_MATCH)
    }
}

/// Pushes the numerals that start at `input`, shortest first.
pub(super) fn read(input: Input<'_>, numerals: &mut Vec<Numeral>) {
    if let Ok((rest, digits)) = digits(input) {
        let value = Decimal::from_str_exact(digits).map_err(|_| Cause::Overflow);
        numerals.push(Numeral { end: rest.at, value, form: Form::Digits });
    }
}

pub(super) fn scan(lattice: &Lattice, found: &mut Vec<Found>) {
    for input in lattice.inputs() {
        if let Ok((rest, Numeral { value: Ok(value), .. })) = cardinal(input) {
            found.push(Found { span: input.span_to(rest), reading: Reading::Number(value), sure: true });
        }
    }
}
