//! A number with a unit, or with a percent sign.

use rust_decimal::Decimal;

use super::{Amounts, before_unit, found, negated, sign, signed};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form, Numeral, Value};
use crate::value::term::Term;
use crate::value::{Cause, Quantity, Reading, Unit, ValueKind};

/// A bare C or F after a larger number is part of a name.
const HOTTEST_OVEN: u32 = 550;

/// These show that what comes before them is a length.
const DIMENSIONS: [&str; 6] = ["long", "wide", "deep", "high", "tall", "thick"];

/// Pushes one reading for each meaning of the unit: 키로 is a mass and a length.
pub(super) fn read(input: Input<'_>, amounts: &mut Amounts) {
    if let Some((start, symbol)) = term!(input, Term::Scaled(symbol) => symbol) {
        if let Some((rest, (value, unit))) = scaled(start, symbol) {
            amounts.push(found((input, rest), ValueKind::Quantity, reading(value, unit), true));
        }
        return;
    }
    let article = input
        .word(Term::Article)
        .map(|rest| (rest, Numeral { end: rest.at, value: Ok(Decimal::ONE), form: Form::English }));
    for (after, numeral) in signed(input).chain(article) {
        let after =
            if numeral.form == Form::Fraction { after.skip(&["of an", "of a", "an", "a"]) } else { before_unit(after) };
        let bracket = after.symbol("[({<");
        let after = bracket.unwrap_or(after);
        let Some((rest, _)) = term!(after, Term::Unit(_) | Term::Percent => ()) else {
            let Some((end, (value, unit))) = from_zero(after, numeral.value, None) else { continue };
            return amounts.push(found((input, end), ValueKind::Quantity, reading(value, unit), true));
        };
        let Some(closed) = bracket.map_or(Some(rest), |_| rest.symbol("])}>")) else { continue };
        // The "st" of "21st" is no stone.
        if after.literal("st").is_some() && numeral.integer().is_some_and(|count| count % 10 == 1 && count != 11) {
            return;
        }
        let is_article = article.is_some_and(|(_, article)| article.end == numeral.end);
        // 하나도 and 둘도 have a particle, and no degrees.
        let is_particle = numeral.form == Form::Native && after.str() == "도" && after.is_attached();
        let start = sign(input).0;
        let stands = start.stands_alone(rest) || (start.at > input.at && input.starts_word() && rest.ends_word());
        let sure = stands
            && start.literal("공").is_none_or(|end| end.at < numeral.end)
            && !is_label(after, rest, numeral)
            && (!is_article || is_one_measure(input, rest));
        for (_, term) in after.terms().filter(|(end, _)| end.at == rest.at && !is_particle) {
            match term {
                Term::Percent => {
                    amounts.push(found((input, closed), ValueKind::Percent, numeral.value.map(Reading::Percent), sure))
                }
                Term::Unit(unit) => {
                    let parts = std::iter::successors(compound(rest, numeral.value, unit), |&(end, (value, unit))| {
                        compound(end, value, unit)
                    });
                    let whole = parts.last().or_else(|| from_zero(closed, numeral.value, Some(unit)));
                    let (end, (value, unit)) = whole.unwrap_or((closed, (numeral.value, unit)));
                    amounts.push(found(
                        (input, end),
                        ValueKind::Quantity,
                        reading(value, unit),
                        sure || end.at > closed.at,
                    ));
                }
                _ => {}
            }
        }
        return;
    }
}

/// Whether "a kilo" says how much. "$5 a kilo" is a rate, and "a cup of tea" or "a ton of work" no measure.
fn is_one_measure(article: Input<'_>, rest: Input<'_>) -> bool {
    const IDIOMS: [&str; 9] = ["cup", "ton", "bit", "gig", "stone", "yard", "barrel", "knot", "bar"];
    let unit = article.next();
    let is_rate = article.follows_number()
        || article.follows(&["once", "twice", "times"])
        || article
            .follows_term(|term| matches!(term, Term::Currency(_) | Term::Coin(..) | Term::Unit(_) | Term::Period(_)));
    let is_size = term!(unit, Term::Unit(unit) if matches!(unit.dimension(), "length" | "mass" | "volume" | "area" | "data") => ());
    let is_measure = is_size.is_some()
        && (unit.str().len() > 2 || unit.any(&["kg", "km"]).is_some())
        && !unit.is_ordinary(rest)
        && unit.any(&IDIOMS).is_none();
    let is_whole = rest.ends_phrase() || rest.any(&["of", "away"]).or(rest.any(&DIMENSIONS)).is_some();
    (is_measure && is_whole && !is_rate) || (article.is_all(rest) && unit.any(&["cup", "ton", "percent"]).is_some())
}

/// What follows the 5 of "5 below zero", or the "5 degrees" of "5 degrees below".
fn from_zero(input: Input<'_>, value: Value, unit: Option<Unit>) -> Match<'_, (Value, Unit)> {
    let side = input.any(&["below", "above"])?;
    let is_below = input.literal("below").is_some();
    // Alone, "5 below" is as often a place on a page.
    let is_bare =
        is_below && side.ends_phrase() && side.any(&["the", "that", "this", "it"]).is_none() && unit.is_some();
    let rest = side.any(&["zero", "0"]).filter(|rest| rest.joint(".,").is_none()).or(is_bare.then_some(side))?;
    let (rest, unit) = term!(rest, Term::Unit(scale) if scale.dimension() == "temperature" => scale)
        .unwrap_or((rest, unit.or(Unit::named("deg"))?));
    matches!(unit.dimension(), "temperature" | "degrees").then(|| (rest, (negated(value, is_below), unit)))
}

/// Whether a unit that is also something else is that here: "4 in total", "gate 21C closes", "3 L-Series".
fn is_label(unit: Input<'_>, rest: Input<'_>, numeral: Numeral) -> bool {
    let is_letter = unit.is(Kind::Latin) && unit.str().len() == 1 && rest.at == unit.at + 1;
    let is_in_name = |next: Input<'_>| next.str().starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    if is_letter && !unit.is_attached() && (unit.follows_hangul() || rest.joint("-").is_some_and(is_in_name)) {
        return true;
    }
    if is_letter && rest.word(Term::Crowd).is_some() {
        return true;
    }
    if is_letter && unit.any(&["c", "f"]).is_some() {
        let is_likely = numeral.value.is_ok_and(|degrees| degrees <= HOTTEST_OVEN.into());
        return !(is_likely && rest.ends_phrase() && rest.symbol("/").is_none());
    }
    let is_plain = rest.any(&DIMENSIONS).is_some() || (unit.literal("stone").is_some() && rest.ends_phrase());
    unit.is_ordinary(rest) && !unit.is_attached() && !is_plain && (!rest.ends_phrase() || rest.is(Kind::Latin))
}

fn reading(value: Value, unit: Unit) -> Result<Reading, Cause> {
    value.map(|amount| Reading::Quantity(Quantity { amount, unit }))
}

/// What follows 섭씨 or 시속.
fn scaled<'a>(input: Input<'a>, symbol: &str) -> Match<'a, (Value, Unit)> {
    let (after, numeral) = signed(input).next()?;
    let units =
        after.terms().filter_map(|(rest, term)| if let Term::Unit(unit) = term { Some((rest, unit)) } else { None });
    let mut units = units.peekable();
    if units.peek().is_none() {
        return Some((after, (numeral.value, Unit::named(symbol)?)));
    }
    units.find_map(|(rest, unit)| {
        let symbol = match (symbol, unit.symbol()) {
            ("degC" | "degF", "deg") | ("km/h", "km") | ("m/s", "m") => symbol,
            ("km/h", "mi") => "mph",
            ("m/s", "km") => "km/s",
            (_, said) if said == symbol => symbol,
            _ => return None,
        };
        Some((rest, (numeral.value, Unit::named(symbol)?)))
    })
}

/// What follows the "5 ft" of "5 ft 2 in", or the 1미터 of 1미터 반. A sum is in its smaller unit.
fn compound(input: Input<'_>, value: Value, unit: Unit) -> Match<'_, (Value, Unit)> {
    let larger = Quantity { amount: value.ok().filter(|value| value.is_integer() && value.is_sign_positive())?, unit };
    let half = input.literal("반").filter(|rest| rest.ends_word()).map(|rest| (rest, Ok(Decimal::new(5, 1))));
    if let Some((rest, share)) = half.or_else(|| number::share_after_unit(input)) {
        return Some((rest, (number::sum(value, share), unit)));
    }
    let start = input.joint("-").filter(|_| unit.symbol() == "ft").unwrap_or(input.past_stop());
    let (after, part) = number::cardinals(start.skip(&[","]).skip(&["and", "&"])).next()?;
    let said = after.terms().find_map(|(rest, term)| match term {
        Term::Unit(smaller) if smaller.dimension() == unit.dimension() => Some((rest, smaller)),
        _ => None,
    });
    // "Six foot two" and 1미터 80 leave the smaller unit out.
    let unsaid = || {
        let symbol = match unit.symbol() {
            _ if start.any(&[",", "&"]).is_some() => return None,
            "ft" => "in",
            "st" => "lb",
            "m" if part.integer()? >= 10 && larger.amount <= Decimal::TWO => "cm",
            "kg" if part.integer()? >= 100 => "g",
            _ => return None,
        };
        let is_last = after.counts_nothing() || after.any(&DIMENSIONS).is_some();
        Some((after, Unit::named(symbol)?)).filter(|_| is_last && after.ends_word())
    };
    let (rest, smaller) = said.or_else(unsaid).filter(|_| matches!(unit.dimension(), "length" | "mass" | "volume"))?;
    let in_one = Quantity { amount: Decimal::ONE, unit }.to(smaller).filter(Decimal::is_integer)?;
    let total = number::sum(larger.to(smaller).ok_or(Cause::Overflow), part.value);
    (in_one > Decimal::ONE && part.value.ok()? < in_one).then_some((rest, (total, smaller)))
}
