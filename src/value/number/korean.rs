//! Korean numerals: Sino-Korean, native, and either mixed with digits.

use rust_decimal::Decimal;

use super::{Form, Numeral, Value, digits, power, product, quotient, sum};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;

/// Pushes each numeral that starts here, shortest first.
pub(super) fn read(input: Input<'_>, numerals: &mut Vec<Numeral>) {
    let first = numerals.len();
    whole(input, numerals);
    for index in first..numerals.len() {
        let numeral = numerals[index];
        let rest = input.to(numeral.end);
        let longer = ordinal(rest, numeral).or_else(|| decimal(rest, numeral)).or_else(|| fraction(rest, numeral));
        numerals.extend(longer.or_else(|| mixed_fraction(rest, numeral)));
        numerals.extend(longer.and_then(|below| fraction(input.to(below.end), below)));
    }
    if let Some(after) = input
        .any(&["점", "쩜"])
        .filter(|_| input.starts_word() && input.back().is_none_or(|before| !before.is(Kind::Digits)))
    {
        let zero = Numeral { end: input.at, value: Ok(Decimal::ZERO), form: Form::Sino };
        numerals.extend(decimal(input, zero).filter(|numeral| {
            after.is_attached() && input.literal("점이").is_none() && input.to(numeral.end).ends_word()
        }));
    }
}

/// A whole number as far as it has been read: 삼만 오천 이 is 30000, 5000 and 2.
#[derive(Clone, Copy)]
struct Sum {
    myriads: Value,
    powers: Value,
    units: Option<Value>,
    /// What comes next has to be smaller than these powers of ten.
    last_myriad: u32,
    last_power: u32,
    form: Form,
}

impl Sum {
    const EMPTY: Self = Self {
        myriads: Ok(Decimal::ZERO),
        powers: Ok(Decimal::ZERO),
        units: None,
        last_myriad: u32::MAX,
        last_power: 4,
        form: Form::Sino,
    };

    fn is_empty(&self) -> bool {
        self.units.is_none() && self.last_myriad == u32::MAX && self.last_power == 4
    }

    fn section(&self) -> Value {
        sum(self.powers, self.units.unwrap_or(Ok(Decimal::ZERO)))
    }

    fn step(self, input: Input<'_>) -> Match<'_, Self> {
        if matches!(self.form, Form::Native | Form::Counting) {
            return None;
        }
        self.times_power(input).or_else(|| self.times_myriad(input)).or_else(|| self.plus_units(input))
    }

    fn times_power(self, input: Input<'_>) -> Match<'_, Self> {
        let (rest, exponent) = term!(input, Term::Power(exponent) if exponent < self.last_power => exponent)?;
        let times = self.units.unwrap_or(Ok(Decimal::ONE));
        let is_parted = self.units.is_some() && !input.is_attached();
        let fits = times.is_ok_and(|times| !times.is_zero() && (times < Decimal::TEN || self.last_power == 4));
        // Speech comes as 삼 천 원, but 이 백 is a bag and 오 천천히 no number.
        let is_dictated =
            || term!(rest, Term::Currency(_) => ()).is_some() || (!rest.is_attached() && times != Ok(Decimal::TWO));
        let powers = sum(self.powers, product(times, power(exponent)));
        (fits && (!is_parted || self.form == Form::Digits || is_dictated()))
            .then_some((rest, Self { powers, units: None, last_power: exponent, ..self }))
    }

    fn times_myriad(self, input: Input<'_>) -> Match<'_, Self> {
        let (rest, exponent) = term!(input, Term::Myriad(exponent) if exponent < self.last_myriad => exponent)?;
        let times = if self.is_empty() && exponent < 12 { Ok(Decimal::ONE) } else { self.section() };
        // After a space, 만 begins 만들다 and 만나다 more often than a number.
        let is_whole_word = self.is_empty()
            || input.is_attached()
            || rest.ends_word()
            || term!(rest, Term::Currency(_) => ()).is_some();
        // 조각 and 만큼 only start like a myriad.
        let is_other = term!(input, Term::Counter | Term::Tail => ()).is_some_and(|(end, ())| end.at > rest.at);
        let myriads = sum(self.myriads, product(times, power(exponent)));
        (times != Ok(Decimal::ZERO) && is_whole_word && !is_other)
            .then_some((rest, Self { myriads, last_myriad: exponent, form: self.form, ..Self::EMPTY }))
    }

    fn plus_units(self, input: Input<'_>) -> Match<'_, Self> {
        if self.units.is_some() {
            return None;
        }
        let (rest, value, form) = native(input)
            .map(|(rest, (value, form))| (rest, Ok(value.into()), form))
            .or_else(|| {
                term!(input, Term::Sino(digit) => digit).map(|(rest, digit)| (rest, Ok(digit.into()), self.form))
            })
            .or_else(|| digits::decimal(input).map(|(rest, value)| (rest, value, Form::Digits)))?;
        if !self.is_empty() {
            let goes_on = rest.is_attached() && term!(rest, Term::Power(_) | Term::Myriad(_) => ()).is_some();
            let fits = value
                .is_ok_and(|value| !value.is_zero() && Ok(true) == power(self.last_power).map(|most| value < most));
            let belongs = match (input.is_attached(), input.is(Kind::Digits)) {
                // The 이 of 3만이 is a particle.
                (true, false) => self.form != Form::Digits || input.str() != "이",
                (true, true) => true,
                // 만 19세 and 5만 3개 are two things, and 3만 5000 is one.
                (false, true) => {
                    self.form == Form::Digits && input.str().len() >= 3 || input.next().joint(",").is_some()
                }
                (false, false) => {
                    self.form == Form::Sino
                        && form == Form::Sino
                        && self.last_power < 3
                        && (!input.is_ordinary(rest.next())
                            || term!(rest, Term::Period(_) if self.last_power == 1 => ()).is_some())
                }
            };
            let is_last = term!(rest, Term::Currency(_) if !rest.is_attached() || input.is(Kind::Digits) => ())
                .is_some()
                || (rest.token().is_none() && form == Form::Sino && self.form == Form::Sino);
            if !fits || !(goes_on || belongs || is_last) {
                return None;
            }
        }
        Some((rest, Self { units: Some(value), form, ..self }))
    }
}

fn whole(mut input: Input<'_>, numerals: &mut Vec<Numeral>) {
    let mut read = Sum::EMPTY;
    while let Some((rest, longer)) = read.step(input) {
        (input, read) = (rest, longer);
        numerals.push(Numeral { end: rest.at, value: sum(read.myriads, read.section()), form: read.form });
    }
    // 1억 2천 leaves its 만 unsaid.
    let is_round = |section: Decimal| section >= Decimal::ONE_THOUSAND && (section % Decimal::ONE_HUNDRED).is_zero();
    if read.last_myriad == 8
        && read.form == Form::Digits
        && read.section().is_ok_and(|section| is_round(section) && section < Decimal::from(10_000))
        && term!(input, Term::Currency(_) => ()).is_none()
        && let Some(last) = numerals.last_mut()
    {
        last.value = sum(read.myriads, product(read.section(), power(4)));
    }
}

/// 1 to 99.
fn native(input: Input<'_>) -> Match<'_, (u8, Form)> {
    let word = |input: Input<'_>| {
        input.terms().find_map(|(rest, term)| match term {
            Term::Native(value) => Some((rest.at, value, Form::Native)),
            Term::Counting(value) => Some((rest.at, value, Form::Counting)),
            _ => None,
        })
    };
    let (end, tens, form) = word(input)?;
    match word(input.to(end)) {
        Some((end, units @ ..10, last)) if tens >= 10 && form == Form::Native => {
            Some((input.to(end), (tens + units, last)))
        }
        _ => Some((input.to(end), (tens, form))),
    }
}

fn ordinal(input: Input<'_>, numeral: Numeral) -> Option<Numeral> {
    let is_native = matches!(numeral.form, Form::Native | Form::Counting);
    let rank = || input.attached()?.any(&["등", "위"]).filter(|rest| !is_native && rest.ends_word());
    let rest = input
        .any(&["번 째", "번쨰"])
        .or_else(rank)
        .or_else(|| input.attached()?.literal("째").filter(|_| is_native || numeral.form == Form::Digits))?;
    Some(Numeral { end: rest.at, form: Form::Ordinal, ..numeral })
}

/// What follows the 영 of 영점오, and a myriad after that: 일점오억.
fn decimal(input: Input<'_>, whole: Numeral) -> Option<Numeral> {
    let start = input.any(&["점", "쩜"]).filter(|_| whole.integer().is_some() && whole.form != Form::Counting)?;
    let (mut rest, mut places) = (start, String::new());
    if let Some((after, digits)) = start.digits() {
        // "3점 5개" is a score and a count.
        (start.is_attached() || !input.is_attached() || whole.integer() == Some(0)).then_some(())?;
        (rest, places) = (after, digits.to_owned());
    }
    while let Some((after, digit)) = term!(rest, Term::Sino(digit) => digit).filter(|_| !start.is(Kind::Digits)) {
        let is_copula = digit == 2 && !places.is_empty() && rest.word(Term::Tail).is_some_and(|end| end.at > after.at);
        let is_other_word = !rest.is_attached() && rest.at > start.at && after.is_attached() && !after.ends_word();
        if is_copula || is_other_word {
            break;
        }
        places.push(char::from(b'0' + digit));
        rest = after;
    }
    // 3점이면 and 5점 이상 are scores.
    let is_score =
        places == "2" && start.word(Term::Tail).is_some_and(|end| end.at > rest.at || whole.form == Form::Digits);
    if places.is_empty() || is_score {
        return None;
    }
    let value =
        sum(whole.value, Decimal::from_str_exact(&format!("0.{places}")).or(Err(crate::value::Cause::Overflow)));
    let (rest, exponent) = term!(rest, Term::Myriad(exponent) => exponent).unwrap_or((rest, 0));
    Some(Numeral { end: rest.at, value: product(value, power(exponent)), form: whole.form })
}

/// What follows the 삼 of 삼분의 이.
fn fraction(input: Input<'_>, below: Numeral) -> Option<Numeral> {
    let sign = input.literal("분의")?;
    let start = sign.word(Term::Minus).unwrap_or(sign);
    let mut above = Vec::new();
    whole(start, &mut above);
    let last = *above.last()?;
    // The 만 of 삼분의 일만 is a particle.
    let ends_in_only = |above: &Numeral| {
        input.to(above.end).follows(&["만"]) && above.value.ok().zip(below.value.ok()).is_some_and(|(a, b)| a > b)
    };
    let above = decimal(input.to(last.end), last)
        .or_else(|| above.iter().rfind(|above| !above.ends_in_copula(start) && !ends_in_only(above)).copied())?;
    let value = quotient(above.value, below.value).map(|value| if start.at > sign.at { -value } else { value });
    Some(Numeral { end: above.end, value, form: Form::Fraction })
}

/// What follows the 일 of 일과 이분의 일.
fn mixed_fraction(input: Input<'_>, whole_part: Numeral) -> Option<Numeral> {
    let start = input.attached()?.any(&["과", "와"])?;
    let mut below = Vec::new();
    whole(start, &mut below);
    let part = below.into_iter().find_map(|below| fraction(input.to(below.end), below))?;
    Some(Numeral { value: sum(whole_part.value, part.value), ..part })
}
