//! Amounts of money.

use rust_decimal::Decimal;

use super::{before_unit, found, negated, sign};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form, Value};
use crate::value::term::Term;
use crate::value::{Found, Locale, Money, Reading, ValueKind};

type Amount = (Value, &'static str);

/// Regions whose own dollar a bare "$" or "dollars" means.
const DOLLARS: [(&str, &str); 6] =
    [("AU", "AUD"), ("CA", "CAD"), ("HK", "HKD"), ("NZ", "NZD"), ("SG", "SGD"), ("TW", "TWD")];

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

fn currency(input: Input<'_>) -> Match<'_, &'static str> {
    let (rest, code) = term!(input, Term::Currency(code) => code)?;
    // "SGD$40" says its currency twice.
    let rest =
        rest.symbol("$").filter(|_| input.str().eq_ignore_ascii_case(code) && rest.is_attached()).unwrap_or(rest);
    let is_bare = rest.at == input.at + 1 && input.literal("usd").is_none() && !input.is(Kind::Syllable);
    Some((rest, if code == "USD" && is_bare { local_dollar(input.locale()) } else { code }))
}

fn local_dollar(locale: Locale) -> &'static str {
    DOLLARS.iter().find(|(region, _)| *region == locale.region()).map_or("USD", |(_, code)| code)
}

/// "$4.99", "USD 20", "₹1.5 Cr".
fn currency_first(input: Input<'_>) -> Match<'_, Amount> {
    let (after, code) = currency(input)?;
    let is_sign_or_code = after.back()?.is(Kind::Symbol)
        || input.str().eq_ignore_ascii_case(code)
        || input.any(&["rs", "rp", "rmb"]).is_some();
    let ends_an_amount = input.back().is_some_and(|before| before.is(Kind::Digits)) && !after.is_attached();
    let (start, is_negative) = sign(after);
    let (rest, numeral) =
        number::cardinals(start).next().filter(|_| is_sign_or_code && !ends_an_amount && !start.is(Kind::Latin))?;
    // Only after a currency are these letters surely scales.
    let letter = Some(rest).filter(|rest| rest.is_attached() || rest.next().ends_phrase()).and_then(|rest| {
        [("m", 6), ("mm", 6), ("b", 9), ("t", 12)]
            .iter()
            .find_map(|(letter, exponent)| Some((rest.literal(letter)?, *exponent)))
    });
    let (rest, exponent) = letter.unwrap_or((rest, 0));
    let value = negated(number::product(numeral.value, number::power(exponent)), is_negative);
    // "$20 CAD" names its dollar afterwards.
    let named =
        term!(rest, Term::Currency(other) if other == code || (input.str() == "$" && other.ends_with('D')) => other);
    let (rest, code) =
        named.filter(|(after, _)| !after.is_attached() || !after.is(Kind::Digits)).unwrap_or((rest, code));
    Some((rest, (value, code)))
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
    let numerals = number::cardinals(input)
        .filter(|(_, numeral)| numeral.form != Form::Counting)
        .map(|(rest, numeral)| (rest, numeral.value));
    numerals.chain(article).find_map(|(after, value)| {
        let after = before_unit(after);
        if let Some((rest, code)) = currency(after) {
            // In "2 $5 bills" the sign belongs to the next number.
            let opens_another = after.is(Kind::Symbol) && rest.is_attached() && rest.is(Kind::Digits);
            if let Some((rest, exponent)) = term!(rest, Term::Scale(exponent @ 3..) => exponent) {
                return Some((rest, (number::product(value, number::power(exponent)), code)));
            }
            let (rest, cents) = cents(rest)
                .filter(|_| value.is_ok_and(|value| value.is_integer()) && !matches!(code, "KRW" | "JPY"))
                .unwrap_or((rest, Decimal::ZERO));
            return (!opens_another).then(|| (rest, (number::sum(value, Ok(cents)), code)));
        }
        let (rest, code) = term!(after, Term::Cent(code) => code).filter(|(rest, _)| {
            !after.is_ordinary(*rest) || (after.is_attached() && input.locale().region() == "GB")
        })?;
        Some((
            rest,
            (
                number::quotient(value, number::power(2)),
                if code == "USD" { local_dollar(input.locale()) } else { code },
            ),
        ))
    })
}

/// "And five cents", or the "fifty" that ends "two dollars fifty".
fn cents(input: Input<'_>) -> Match<'_, Decimal> {
    if let Some(rest) = input.literal("and a half") {
        return Some((rest, Decimal::new(5, 1)));
    }
    let start = input.skip(&["and", ","]);
    let (after, numeral) = number::cardinals(start).next()?;
    let count = numeral.integer().filter(|count| *count < 100)?;
    let is_last = after.symbol(".!?").unwrap_or(after).token().is_none() && count >= 10 && input.str() != ",";
    let rest = term!(after, Term::Cent(_) => ()).map(|(rest, ())| rest).or(is_last.then_some(after))?;
    Some((rest, Decimal::new(count.into(), 2)))
}
