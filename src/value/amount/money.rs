//! Amounts of money.

use rust_decimal::Decimal;

use super::{before_unit, currency, found, negated, sign};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form, Value};
use crate::value::term::Term;
use crate::value::{Found, Money, Reading, ValueKind};

type Amount = (Value, &'static str);

/// These are written with a $ too.
const PESOS: [&str; 6] = ["MXN", "ARS", "CLP", "COP", "DOP", "UYU"];

pub(super) fn read(input: Input<'_>) -> Option<Found> {
    let (start, is_negative) = sign(input.any(&["일금", "금"]).filter(|_| input.starts_word()).unwrap_or(input));
    let (rest, (value, currency)) =
        currency_first(start).or_else(|| currency_last(start)).or_else(|| in_millions(start))?;
    let reading = negated(value, is_negative).map(|amount| Reading::Money(Money { amount, currency }));
    let is_formal = start.at > input.at && start.is(Kind::Syllable);
    // 오만원 is money even with a word glued to it.
    let is_spelled_out = start.starts_word()
        && rest.at > start.at + 2
        && rest.follows(&["원"])
        && !rest.cuts_word()
        && !start.is_ordinary(rest);
    let sure =
        start.stands_alone(rest) || is_spelled_out || ((is_formal || !start.is(Kind::Syllable)) && rest.ends_loosely());
    Some(found((input, rest), ValueKind::Money, reading, sure))
}

/// "$4.99", "USD 20", "₹1.5 Cr", "rupees five hundred".
fn currency_first(input: Input<'_>) -> Match<'_, Amount> {
    let (after, code) = currency::read(input)?;
    let is_sign = after.back()?.is(Kind::Symbol);
    let is_code = !input.is(Kind::Syllable) && after.at == input.at + 1 && input.str().len() <= 3
        // Before words, a code in small letters is likelier a slip or a name.
        && (!after.is(Kind::Latin) || input.str().starts_with(char::is_uppercase) || input.any(&["rs", "usd", "inr"]).is_some());
    let is_leading = is_sign || (is_code && input.any(&["won", "yen"]).is_none()) || input.literal("rupees").is_some();
    let ends_an_amount = input.follows_number() && !after.is_attached();
    let (start, is_negative) = sign(after);
    let (rest, numeral) = number::cardinals(start).next().filter(|_| is_leading && !ends_an_amount)?;
    // "TOP 10" is no price, and "TOP 1,000.00" is.
    let is_price = start.until(rest).any(|at| at.is(Kind::Symbol))
        && start.until(rest).count() > 2
        && rest.back()?.str().len() > 1;
    if (currency::is_doubtful(input, after) && !is_price) || (numeral.form == Form::Fraction && start.is(Kind::Latin)) {
        return None;
    }
    let (rest, exponent) =
        scale_letter(rest, code).filter(|(after, _)| rest.is_attached() || after.ends_phrase()).unwrap_or((rest, 0));
    let value = number::product(numeral.value, number::power(exponent));
    // "$20 CAD" names its dollar afterwards.
    let is_same =
        |other: &str| other == code || (input.str() == "$" && (other.ends_with('D') || PESOS.contains(&other)));
    let named = currency::read(rest)
        .filter(|(after, other)| is_same(other) && !(after.is_attached() && after.is(Kind::Digits)));
    let (rest, code) = named.unwrap_or((rest, code));
    let (rest, value) = with_cents(rest, value, code, false);
    let rest = rest.attached().and_then(|rest| rest.literal("/-")).unwrap_or(rest);
    Some((rest, (negated(value, is_negative), code)))
}

/// Only beside a currency are these letters surely scales.
fn scale_letter<'a>(input: Input<'a>, code: &str) -> Match<'a, u32> {
    let letters = [("m", 6), ("mm", 6), ("b", 9), ("t", 12)].into_iter().chain((code == "INR").then_some(("l", 5)));
    letters.into_iter().find_map(|(letter, exponent)| Some((input.literal(letter)?, exponent)))
}

/// "12 MEUR", "kEUR 250".
fn in_millions<'a>(input: Input<'a>) -> Match<'a, Amount> {
    let name = |at: Input<'a>| term!(at, Term::ScaledCurrency(code, exponent) => (code, exponent));
    let (after, numeral) = number::cardinals(name(input).map_or(input, |(rest, _)| rest)).next()?;
    let (rest, (code, exponent)) = name(input).map(|(_, name)| (after, name)).or_else(|| name(after))?;
    Some((rest, (number::product(numeral.value, number::power(exponent)), code)))
}

/// 3만 5천 원, "twenty dollars and five cents", "50p".
fn currency_last(input: Input<'_>) -> Match<'_, Amount> {
    let article = input.word(Term::Article).filter(|rest| rest.is(Kind::Latin)).map(|rest| (rest, Ok(Decimal::ONE)));
    let numerals =
        number::cardinals(input).filter(|(_, numeral)| numeral.form != Form::Counting).map(|(rest, numeral)| {
            (if numeral.form == Form::Fraction { rest.skip(&["of a", "a"]) } else { rest }, numeral.value)
        });
    numerals.chain(article).find_map(|(after, value)| {
        let after = before_unit(after);
        let letter = scale_letter(after, "").filter(|(rest, _)| after.is_attached() && rest.is(Kind::Latin));
        let (start, exponent) = letter.unwrap_or((after, 0));
        let is_whole_name = |(rest, _): &(Input<'_>, _)| currency::coin(start).is_none_or(|(end, _)| end.at <= rest.at);
        let Some((rest, code)) = currency::read(start).filter(is_whole_name) else { return in_coins(after, value) };
        // In "2 $5 bills" the sign belongs to the next number.
        let opens_another = start.is(Kind::Symbol) && rest.is_attached() && rest.is(Kind::Digits);
        let is_word =
            currency::is_doubtful(start, rest) && (!rest.ends_phrase() || term!(start, Term::Unit(_) => ()).is_some());
        if opens_another || is_word {
            return None;
        }
        let (rest, exponent) = term!(rest, Term::Scale(exponent @ 3..) => exponent).unwrap_or((rest, exponent));
        let (rest, value) = with_cents(rest, number::product(value, number::power(exponent)), code, true);
        Some((rest, (value, code)))
    })
}

/// What follows the 50 of "50 cents".
fn in_coins(input: Input<'_>, count: Value) -> Match<'_, Amount> {
    let (rest, (code, worth)) = currency::coin(input)?;
    // "5p" is a time, and "1080p" a screen.
    let is_pence = code == "GBP"
        && (input.locale().region() == "GB" || count.is_ok_and(|count| count > 12.into() && count < 100.into()));
    let is_plain = match input.str().len() {
        1 => {
            (input.is_attached()
                || (is_pence && input.back().is_some_and(|last| last.is(Kind::Latin)) && rest.ends_phrase()))
                && (is_pence || (code != "GBP" && rest.ends_phrase() && count.is_ok_and(|count| count < 100.into())))
        }
        _ => {
            !input.is_ordinary(rest)
                || (rest.ends_phrase() && input.follows(&["a", "one"]))
                || input.str().ends_with('s')
        }
    };
    is_plain.then(|| (rest, (number::product(count, Ok(Decimal::new(worth.into(), 2))), code)))
}

/// Adds "and five cents", "20c", or the "fifty" that ends "two dollars fifty".
fn with_cents<'a>(input: Input<'a>, value: Value, code: &str, is_named: bool) -> (Input<'a>, Value) {
    let cents = || {
        if let Some(rest) = input.literal("and a half").filter(|rest| is_named && !rest.is_measure()) {
            return Some((rest, 50));
        }
        let start = input.skip(&[","]).skip(&["and", "&"]);
        let (after, count) =
            number::cardinals(start).next().and_then(|(rest, numeral)| Some((rest, numeral.integer()?)))?;
        if let Some((rest, (_, worth))) = currency::coin(after) {
            return Some((rest, count.checked_mul(worth)?));
        }
        let is_last = after.symbol(".!?").unwrap_or(after).token().is_none() && input.str() != ",";
        let is_said = after.is(Kind::Latin)
            && after.counts_nothing()
            && start.at == input.at
            && after.any(&["to", "and", "or"]).is_none_or(|next| next.numerals().is_empty());
        (count >= 10 && is_named && (is_last || is_said)).then_some((after, count))
    };
    let is_divided = value.is_ok_and(|value| value.is_integer()) && currency::has_cents(code);
    match is_divided.then(cents).flatten() {
        Some((rest, cents @ ..100)) => (rest, number::sum(value, Ok(Decimal::new(cents.into(), 2)))),
        _ => (input, value),
    }
}
