//! Lengths of time, in both languages.

use rust_decimal::Decimal;

use super::{Said, said};
use crate::text::Kind;
use crate::value::Cause;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form};
use crate::value::term::Term;
use crate::value::time::{Duration, Grain};

#[derive(Clone, Copy, Debug)]
pub(super) struct Length {
    pub length: Result<Duration, Cause>,
    /// The smallest unit that was said.
    pub unit: Grain,
}

impl Length {
    fn of(amount: number::Value, unit: Grain) -> Self {
        Self { length: amount.and_then(|amount| Duration::of(amount, unit)), unit }
    }

    fn plus(self, other: Self) -> Self {
        let sum = self.length.and_then(|length| length.checked_add(other.length?).ok_or(Cause::Overflow));
        Self { length: sum, unit: other.unit }
    }
}

/// 1시간 30분, 이틀 반, "an hour and a half", "2h15m".
pub(super) fn read(input: Input<'_>) -> Match<'_, Said<Length>> {
    let (mut rest, Said { what: mut total, mut sure }) = part(input)?;
    loop {
        let next = rest.skip(&[","]).skip(&["and", "하고"]);
        if let Some(after) = rest.any(&["반", "and a half"]).filter(|after| after.ends_word() && part(next).is_none())
        {
            return Some((after, said(total.plus(Length::of(Ok(Decimal::new(5, 1)), total.unit)), true)));
        }
        let Some((after, smaller)) = part(next).filter(|(_, smaller)| smaller.what.unit < total.unit) else { break };
        (rest, total, sure) = (after, total.plus(smaller.what), true);
    }
    // "1h30" leaves the unit of its minutes out.
    if let Some((after, minutes)) = rest
        .attached()
        .and_then(|rest| super::digits::field(rest, 2, 2))
        .filter(|_| total.unit == Grain::Hour && rest.follows(&["h"]))
    {
        (rest, total) = (after, total.plus(Length::of(Ok(minutes.into()), Grain::Minute)));
    }
    Some((rest, said(total, sure)))
}

fn part(input: Input<'_>) -> Match<'_, Said<Length>> {
    if let Some((rest, days)) = term!(input, Term::Days(days) if input.is(Kind::Syllable) => days) {
        return Some((rest, said(Length::of(Ok(days.into()), Grain::Day), !input.is_ordinary(rest))));
    }
    let couple =
        input.any(&["a couple of", "a couple", "couple of"]).map(|rest| (rest, Ok(Decimal::TWO), Form::English));
    let article = input.word(Term::Article).map(|rest| (rest, Ok(Decimal::ONE), Form::Pairs));
    let numerals = number::cardinals(input)
        .filter(|(_, numeral)| numeral.form != Form::Pairs)
        .map(|(rest, numeral)| (rest, numeral.value, numeral.form));
    couple.into_iter().chain(numerals).chain(article).find_map(|(after, amount, form)| {
        let start = match form {
            Form::Fraction => after.joint("-").unwrap_or(after).skip(&["of an", "of a", "an", "a"]),
            _ => after.joint("-").unwrap_or(after).skip(&["여", "more", "full", "whole"]),
        };
        let (rest, (unit, times)) = start.terms().find_map(|(rest, term)| match term {
            Term::Period(unit) => Some((rest, (unit, 1))),
            Term::Days(days) if start.is(Kind::Latin) => Some((rest, (Grain::Day, days))),
            _ => None,
        })?;
        let is_doubtful = start.is_ordinary(rest);
        if !goes_with(form, start) || (is_doubtful && !(start.is_attached() && input.is(Kind::Digits))) {
            return None;
        }
        let is_year =
            unit == Grain::Year && start.is(Kind::Syllable) && amount.is_ok_and(|years| years >= Decimal::ONE_THOUSAND);
        // "Twice a day" is a rate, and "a second" seldom a length. 5m is more often metres, and 1990s a decade.
        let is_rate = form == Form::Pairs
            && (unit == Grain::Second || unit == Grain::Quarter || input.follows(&["once", "twice", "times"]));
        let is_other = is_doubtful && (start.str() == "m" || input.str().len() == 4);
        let is_date = start.any(&["분기", "일"]).is_some()
            && (unit == Grain::Quarter
                || rest.attached().and_then(|rest| rest.any(&["에", "부터", "까지", "날"])).is_some());
        let sure = !(is_year || is_rate || is_other || is_date || input.is_ordinary(rest));
        Some((rest, said(Length::of(number::product(amount, Ok(times.into())), unit), sure)))
    })
}

/// Korean counts hours, months and years with native numerals, and 세 분 are three people.
fn goes_with(form: Form, unit: Input<'_>) -> bool {
    match form {
        Form::Native | Form::Counting => unit.any(&["시간", "달", "해", "주"]).is_some(),
        Form::Sino => unit.is(Kind::Syllable) && unit.any(&["달", "해"]).is_none(),
        Form::Fraction => unit.any(&["분", "일", "초", "주", "해"]).is_none(),
        Form::Digits => unit.literal("해").is_none() && unit.any(&["달러", "달라", "분의"]).is_none(),
        _ => true,
    }
}
