//! Numbers and what they measure: plain numbers, ordinals, percentages, quantities and money, and
//! ranges of these.

mod currency;
mod money;
mod plain;
mod quantity;
mod range;

use smallvec::SmallVec;

use super::input::{Input, term};
use super::lattice::Lattice;
use super::number::{self, Numeral, Value};
use super::term::Term;
use super::{Found, Reading, ValueKind};
use crate::text::Kind;

/// After these, a hyphen is a minus even with a space after it.
const SIGN_CUES: [&str; 8] = ["is", "was", "to", "at", "of", "about", "around", "="];

/// The amounts that start at one token.
type Amounts = SmallVec<[Found; 2]>;

pub(super) fn scan(lattice: &Lattice, found: &mut Vec<Found>) {
    let first = found.len();
    for input in lattice.starts(opens).filter(leads_to_amount) {
        found.extend(amounts(input));
        found.extend(plain::score(input));
        found.extend(plain::ordinal(input));
    }
    let amounts = found.len();
    for input in lattice.starts(opens).filter(leads_to_amount) {
        let range = range::read(input, &found[first..amounts]);
        found.extend(range);
    }
}

fn opens(term: Term) -> bool {
    use Term::*;
    matches!(
        term,
        Between(..) | Article | Minus | Opener | Scaled(_) | Currency(_) | ScaledCurrency(..) | BoundBefore(..)
    )
}

/// Most English "a"s and "for"s come before a word that is of no value.
fn leads_to_amount(input: &Input<'_>) -> bool {
    let is_of_value = |at: Input<'_>| !at.is(Kind::Latin) || !at.numerals().is_empty() || at.terms().next().is_some();
    !input.is(Kind::Latin) || !input.numerals().is_empty() || input.terms().any(|(rest, _)| is_of_value(rest))
}

fn amounts(input: Input<'_>) -> Amounts {
    let mut amounts = Amounts::new();
    amounts.extend(money::read(input));
    quantity::read(input, &mut amounts);
    if let [money, measure] = &mut amounts[..]
        && matches!(money.reading, Reading::Money(_))
        && measure.sure
        && is_measured(input, input.to(measure.span.end))
    {
        std::mem::swap(money, measure);
    }
    amounts.extend(plain::number(input, amounts.iter().any(|found| found.sure)));
    amounts
}

/// Whether what could be money is likelier a measure: "5 pounds of rice", "it weighs 5 pounds", "20c".
fn is_measured(input: Input<'_>, rest: Input<'_>) -> bool {
    rest.literal("of").is_some()
        || rest.follows(&["c"])
        || input.follows(&["weigh", "weighs", "weighed", "weighing", "lost", "gained"])
}

/// The cardinals here, longest first, with the sign before them applied.
fn signed(input: Input<'_>) -> impl Iterator<Item = (Input<'_>, Numeral)> {
    let (start, is_negative) = sign(input);
    number::cardinals(start)
        .map(move |(rest, numeral)| (rest, Numeral { value: negated(numeral.value, is_negative), ..numeral }))
}

/// After a sign, and whether it is a minus. A hyphen after a word or a number is none.
fn sign(input: Input<'_>) -> (Input<'_>, bool) {
    if !input.is(Kind::Symbol) {
        return input.word(Term::Minus).map_or((input.skip(&["영상", "플러스"]), false), |rest| (rest, true));
    }
    let joins = input.is_attached()
        && input.back().and_then(Input::token).is_some_and(|before| before.is_alphanumeric() || before.is_symbol('%'));
    // With a space after it, a hyphen is a bullet or a dash, unless the amount is all there is or completes a verb.
    let is_alone = |rest: &Input<'_>| {
        number::cardinals(*rest).next().is_some_and(|(end, _)| {
            let unit = term!(end, Term::Unit(_) | Term::Percent | Term::Currency(_) => ());
            input.is_all(unit.map_or(end, |(end, ())| end)) || input.follows(&SIGN_CUES)
        })
    };
    match input.symbol("+-").filter(|rest| rest.is_attached() || is_alone(rest)) {
        Some(rest) if !joins && !opens_date(rest) => (rest, input.str() == "-"),
        _ => (input, false),
    }
}

fn opens_date(input: Input<'_>) -> bool {
    input.next().joint("-").and_then(|month| month.next().joint("-")).is_some()
}

fn negated(value: Value, is_negative: bool) -> Value {
    value.map(|value| if is_negative && !value.is_zero() { -value } else { value })
}

/// After what may stand between a number and its unit: 7만여 원, "10-gallon".
fn before_unit(input: Input<'_>) -> Input<'_> {
    let hyphen = || input.symbol("-").filter(|rest| rest.is(Kind::Latin) && rest.is_attached() == input.is_attached());
    input.attached().and_then(|rest| rest.literal("여")).or_else(hyphen).unwrap_or(input)
}

/// A value that cannot be held is found all the same, so that no part of it passes for the whole.
fn found(span: (Input<'_>, Input<'_>), kind: ValueKind, reading: Result<Reading, super::Cause>, sure: bool) -> Found {
    Found { span: span.0.span_to(span.1), reading: reading.unwrap_or_else(|cause| Reading::faulty(kind, cause)), sure }
}
