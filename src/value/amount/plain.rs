//! Numbers and ordinals that stand by themselves.

use rust_decimal::Decimal;

use super::{found, negated, sign, signed};
use crate::text::Kind;
use crate::value::input::{Input, term};
use crate::value::number::{self, Form, Numeral};
use crate::value::term::Term;
use crate::value::{Found, Reading, ValueKind};

/// Before these, "one" is a pronoun.
const DETERMINERS: [&str; 22] = [
    "this", "that", "which", "the", "no", "any", "every", "each", "some", "another", "other", "last", "next", "first",
    "second", "new", "old", "same", "good", "right", "wrong", "a",
];

/// `is_measured` says that a unit or a currency follows.
pub(super) fn number(input: Input<'_>, is_measured: bool) -> Option<Found> {
    let (start, _) = sign(input);
    let mut numerals = signed(input).filter(|(_, numeral)| !numeral.ends_in_copula(start));
    let first = numerals.next()?;
    let is_whole = |(rest, numeral): &(Input<'_>, Numeral)| {
        let ends = rest.ends_word() || rest.at > start.at + 2 && rest.ends_loosely();
        ends || is_counted(*rest) || numeral.form == Form::Digits
    };
    let (rest, numeral) = std::iter::once(first).chain(numerals).find(is_whole).unwrap_or(first);
    if let Some(after) = rest.word(Term::Dozen).filter(|_| rest.is(Kind::Syllable)) {
        let value = number::product(numeral.value, Ok(12.into()));
        return Some(found((input, after), ValueKind::Number, value.map(Reading::Number), true));
    }
    if let Some(after) = rest.literal("below zero") {
        return Some(found((input, after), ValueKind::Number, negated(numeral.value, true).map(Reading::Number), true));
    }
    // 한 개 반, 두 배 반.
    if let Some(after) = rest.word(Term::Counter).and_then(|rest| rest.literal("반")).filter(|after| after.ends_word())
        && numeral.integer().is_some()
    {
        let value = number::sum(numeral.value, Ok(Decimal::new(5, 1)));
        return Some(found((input, after), ValueKind::Number, value.map(Reading::Number), start.starts_word()));
    }
    let is_counting = || counts(start, rest, numeral);
    let is_said_outright = start.at > input.at || is_measured || input.is_all(rest);
    let sure = match numeral.form {
        // So many digits after a zero are a telephone number or a code.
        Form::Digits => !(start.str().starts_with('0') && start.str().len() > 6),
        // "A third option" names no share.
        Form::Fraction if start.word(Term::Article).is_some() && is_before_noun(rest) => is_measured,
        Form::Fraction if input.is(Kind::Digits) => true,
        Form::Fraction if rest.at > start.at + 2 && start.is(Kind::Syllable) => input.starts_word(),
        Form::Counting => is_counting() || is_measured,
        Form::English if input.literal("one").is_some_and(|after| after.at == rest.at) => {
            is_said_outright || !(is_pronoun(input) || input.is_ordinary(rest))
        }
        _ => is_said_outright || is_counting() || start.stands_alone(rest),
    };
    Some(found((input, rest), ValueKind::Number, numeral.value.map(Reading::Number), sure))
}

/// The 2 of "2 out of 6". It is a piece of the ratio, for a command that takes a score and its scale apart.
pub(super) fn score(input: Input<'_>) -> Option<Found> {
    let mut numerals = number::cardinals(input);
    numerals.next().filter(|(_, longest)| longest.form == Form::Fraction)?;
    let (rest, numeral) = numerals.find(|(rest, _)| rest.literal("out of").is_some())?;
    Some(found((input, rest), ValueKind::Number, numeral.value.map(Reading::Number), false))
}

/// Whether a counter follows that makes a number of a word which could be another.
fn counts(start: Input<'_>, rest: Input<'_>, numeral: Numeral) -> bool {
    let is_one_syllable = numeral.form == Form::Sino && rest.at == start.at + 1;
    let is_small = is_one_syllable && numeral.integer().is_some_and(|value| value < 10);
    let mut counters = rest.terms().filter(|(_, term)| match term {
        Term::SinoCounter => true,
        Term::Counter => !is_small,
        Term::Period(_) if numeral.is_native() => rest.any(&["시간", "달", "주"]).is_some(),
        Term::Period(_) => !is_one_syllable || rest.any(&["해", "시간", "달"]).is_none(),
        _ => false,
    });
    // The 세 of 한 세 시쯤 is the next number, and no age.
    let is_numeral = !rest.is_attached() && rest.numerals().iter().any(|next| next.is_native()) && numeral.is_native();
    start.starts_word() && !is_numeral && counters.any(|(after, _)| after.ends_word() && !start.is_ordinary(after))
}

/// "This one", "the red one", "one by one".
fn is_pronoun(input: Input<'_>) -> bool {
    let is_after_adjective = input.back().is_some_and(|before| {
        before.follows(&["the", "this", "that", "a"])
            && before.word(Term::Boundary).is_none()
            && before.literal("number").is_none()
    });
    input.follows(&DETERMINERS)
        || input.follows(&["no"])
        || is_after_adjective
        || input.back().is_some_and(|by| by.follows(&["one"]))
}

fn is_before_noun(input: Input<'_>) -> bool {
    let is_place = input.back().is_some_and(|last| term!(last, Term::Nth(_) => ()).is_some());
    is_place && !input.ends_phrase() && input.literal("of").is_none()
}

fn is_counted(input: Input<'_>) -> bool {
    term!(input, Term::Counter | Term::Period(_) | Term::Unit(_) | Term::Currency(_) | Term::Percent => ()).is_some()
}

pub(super) fn ordinal(input: Input<'_>) -> Option<Found> {
    if let Some(start) = input.literal("제").filter(|_| input.starts_word()) {
        let (rest, numeral) =
            number::cardinals(start).find(|(_, numeral)| numeral.integer().is_some() && !numeral.is_native())?;
        let sure = start.is_attached() && (start.is(Kind::Digits) || (is_counted(rest) && rest.at > start.at + 1));
        return Some(found((input, rest), ValueKind::Ordinal, numeral.value.map(Reading::Ordinal), sure));
    }
    let numeral = input.numerals().iter().find(|numeral| numeral.form == Form::Ordinal)?;
    let rest = input.to(numeral.end);
    let is_time = input.literal("second").is_some()
        && (input.follows(&["a", "one", "per", "every", "split", "i", "we"])
            || input.back().is_some_and(|before| before.is(Kind::Digits)));
    let is_adverb = input.literal("first").is_some()
        && input.at > 0
        && !input.follows(&["the", "my", "your", "our"])
        && rest.ends_phrase();
    let is_word = input.starts_word()
        && !input.is_ordinary(rest)
        && (rest.at > input.at + 1 || !rest.is_attached() || !rest.is(Kind::Syllable));
    let sure = input.is_all(rest) || (is_word && !is_time && !is_adverb);
    Some(found((input, rest), ValueKind::Ordinal, numeral.value.map(Reading::Ordinal), sure))
}
