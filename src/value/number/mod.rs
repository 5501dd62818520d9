//! Numerals in digits, in Korean and in English.

pub(super) mod dictation;
mod digits;
mod english;
mod fraction;
mod korean;

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::Cause;
use super::input::{Input, Match};
use super::term::Term;
use crate::arrange::Arrange;
use crate::text::Kind;

/// A number, or why it cannot be held.
pub(super) type Value = Result<Decimal, Cause>;

/// English words that are no numerals, and can begin one.
const OPENERS: [&str; 6] = ["point", "oh", "o", "double", "triple", "treble"];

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
    /// "nineteen eighty", "one fifty", "two five zero".
    Pairs,
    /// 3/4, 삼분의 이, "a third".
    Fraction,
    /// "21st", "third", 셋째, 세 번째.
    Ordinal,
}

/// A number without a sign. Vague ones (몇, 두세, "a few") are none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numeral {
    /// The token after it.
    pub end: usize,
    pub value: Value,
    pub form: Form,
}

impl Numeral {
    /// Its value, if that is a whole number that fits.
    pub fn integer(self) -> Option<u32> {
        self.value.ok().filter(Decimal::is_integer)?.to_u32()
    }

    pub fn is_native(self) -> bool {
        matches!(self.form, Form::Native | Form::Counting)
    }

    /// Whether its last syllable is more likely the start of a particle: 십이면, 백이 넘는.
    pub fn ends_in_copula(self, start: Input<'_>) -> bool {
        let last = start.to(self.end - 1);
        if last.str() != "이" || (last.at == start.at && start.starts_word()) {
            return false;
        }
        let is_subject = !last.follows(&["십", "점"])
            && self.form == Form::Sino
            && last.next().is(Kind::Syllable)
            && !last.next().is_attached();
        is_subject || last.word(Term::Tail).is_some_and(|rest| rest.at > self.end)
    }
}

/// The cardinals that start here, longest first, each with the cursor after it.
pub(super) fn cardinals(input: Input<'_>) -> impl Iterator<Item = (Input<'_>, Numeral)> {
    input
        .numerals()
        .iter()
        .filter(|numeral| numeral.form != Form::Ordinal)
        .map(move |&numeral| (input.to(numeral.end), numeral))
}

pub(super) fn ordinal(input: Input<'_>) -> Match<'_, u32> {
    let numeral = input.numerals().iter().find(|numeral| numeral.form == Form::Ordinal)?;
    Some((input.to(numeral.end), numeral.integer()?))
}

/// The "and a half" of "a mile and a half". In "a mile and a half hour" it has a unit of its own.
pub(super) fn share_after_unit(input: Input<'_>) -> Match<'_, Value> {
    let (rest, share) = cardinals(input.literal("and")?).next()?;
    let is_share = share.form == Form::Fraction && share.value.is_ok_and(|share| share < Decimal::ONE);
    let is_measured = rest.skip(&["of an", "of a", "an"]).is_measure();
    let is_place = rest.follows_term(|term| matches!(term, Term::Nth(_))) && !rest.ends_phrase();
    (is_share && !is_measured && !is_place).then_some((rest, share.value))
}

/// The longest whole number after which `unit` matches: 이십일 is 20 before 일.
pub(super) fn integer_before<'a>(
    input: Input<'a>,
    unit: impl Fn(Input<'a>, Numeral) -> Option<Input<'a>>,
) -> Match<'a, u32> {
    let mut whole = cardinals(input).filter(|(_, numeral)| numeral.form != Form::Fraction);
    whole.find_map(|(rest, numeral)| Some((unit(rest, numeral)?, numeral.integer()?)))
}

/// Pushes the numerals that start at `input`, shortest first.
pub(super) fn read(input: Input<'_>, numerals: &mut Vec<Numeral>) {
    let first = numerals.len();
    match input.token().map(|token| token.kind) {
        Some(Kind::Syllable) if input.terms().any(opens_korean) => {
            korean::read(input, numerals);
            let word = input.terms().find_map(|(rest, term)| match term {
                Term::Nth(nth) => Some(Numeral { end: rest.at, value: Ok(nth.into()), form: Form::Ordinal }),
                Term::Half => Some(Numeral { end: rest.at, value: Ok(Decimal::new(5, 1)), form: Form::Fraction }),
                _ => None,
            });
            numerals.extend(word);
        }
        Some(Kind::Syllable) if matches!(input.str(), "점" | "쩜") => korean::read(input, numerals),
        Some(Kind::Latin) if input.terms().any(opens_english) || input.any(&OPENERS).is_some() => {
            english::read(input, numerals)
        }
        Some(Kind::Symbol) if !digits::can_open(input) => {}
        Some(Kind::Digits | Kind::Symbol) => {
            korean::read(input, numerals);
            english::read(input, numerals);
            numerals.extend(digits::fraction(input).map(|(rest, value)| Numeral {
                end: rest.at,
                value,
                form: Form::Fraction,
            }));
        }
        _ => {}
    }
    numerals[first..].arrange_by_key(|numeral| numeral.end);
}

fn opens_korean((_, term): (Input<'_>, Term)) -> bool {
    use Term::*;
    matches!(term, Sino(_) | Power(_) | Myriad(_) | Native(_) | Counting(_) | Nth(_) | Half)
}

fn opens_english((_, term): (Input<'_>, Term)) -> bool {
    use Term::*;
    matches!(term, English(_) | Scale(_) | Nth(_) | Parts(_) | Dozen | Article)
}

pub(super) fn power(exponent: u32) -> Value {
    10_i128
        .checked_pow(exponent)
        .and_then(|power| Decimal::try_from_i128_with_scale(power, 0).ok())
        .ok_or(Cause::Overflow)
}

pub(super) fn sum(a: Value, b: Value) -> Value {
    a?.checked_add(b?).ok_or(Cause::Overflow)
}

pub(super) fn product(a: Value, b: Value) -> Value {
    a?.checked_mul(b?).ok_or(Cause::Overflow)
}

pub(super) fn quotient(above: Value, below: Value) -> Value {
    let (above, below) = (above?, below?);
    if below.is_zero() {
        return Err(Cause::DivisionByZero);
    }
    above.checked_div(below).filter(|quotient| above.is_zero() || !quotient.is_zero()).ok_or(Cause::Overflow)
}
