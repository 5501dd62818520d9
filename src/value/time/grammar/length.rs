//! Lengths of time, in both languages.

use rust_decimal::Decimal;

use super::{Said, digits, english, korean, said};
use crate::text::Kind;
use crate::value::Cause;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form};
use crate::value::term::Term;
use crate::value::time::{Duration, Grain};

/// After these, "a week" is a length.
const LENGTH_CUES: [&str; 12] =
    ["for", "in", "by", "to", "than", "about", "over", "take", "takes", "took", "wait", "need"];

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
    let (rest, first) = part(input).or_else(|| {
        let (rest, unit) = term!(input, Term::Period(unit) => unit)?;
        rest.literal("and a half").map(|_| (rest, said(Length::of(Ok(Decimal::ONE), unit), true)))
    })?;
    // 12월 25일 2시간 is a date and a length.
    let is_date =
        korean::day_number(input).is_some() && (input.follows(&["월", "달"]) || korean::is_likelier_a_date(input));
    Some(if is_date && rest.literal("반").is_none() { (rest, first) } else { with_smaller(rest, first) })
}

/// As [`read`], for a time to be counted by. A length that overflows still has to fail as a time.
pub(super) fn plain(input: Input<'_>) -> Match<'_, Duration> {
    read(input).map(|(rest, length)| (rest, length.what.length.unwrap_or(Duration::days(u32::MAX))))
}

/// A length that starts with a bare unit: what follows "past" in "the past hour and ten minutes".
pub(super) fn of_one(input: Input<'_>) -> Match<'_, Duration> {
    if let Some(rest) = input.literal("fortnight") {
        return Some((rest, Duration::days(14)));
    }
    let (rest, unit) = term!(input, Term::Period(unit) if !input.str().ends_with('s') => unit)?;
    let (rest, length) = with_smaller(rest, said(Length::of(Ok(Decimal::ONE), unit), true));
    Some((rest, length.what.length.ok()?))
}

/// Adds the parts that follow the first.
fn with_smaller(mut rest: Input<'_>, Said { what: mut total, mut sure }: Said<Length>) -> (Input<'_>, Said<Length>) {
    loop {
        let next = part(rest.past_stop().skip(&[","]).skip(&["and", "하고", "&", "plus"]));
        let is_whole = |after: &Input<'_>| after.ends_loosely() || (rest.is_attached() && !after.cuts_word());
        let half = rest.literal("반").filter(|after| is_whole(after) && next.is_none());
        let share = half.map(|after| (after, Ok(Decimal::new(5, 1)))).or_else(|| number::share_after_unit(rest));
        if let Some((after, share)) = share {
            return (after, said(total.plus(Length::of(share, total.unit)), true));
        }
        let Some((after, smaller)) =
            next.filter(|(_, smaller)| smaller.what.unit < total.unit && smaller.what.unit != Grain::Quarter)
        else {
            break;
        };
        // The m of "1y 6m" is for months.
        let months = after
            .back()
            .filter(|_| total.unit == Grain::Year && after.follows(&["m"]))
            .and_then(|unit| digits::field(unit.back()?, 1, 2));
        let smaller = months.map_or(smaller.what, |(_, months)| Length::of(Ok(months.into()), Grain::Month));
        (rest, total, sure) = (after, total.plus(smaller), true);
    }
    if let Some((after, smaller)) = unsaid(rest, total.unit) {
        (rest, total) = (after, total.plus(smaller));
    }
    (rest, said(total, sure))
}

/// "1h30", "an hour twenty" and "2 minutes 30" leave out the unit that comes after `unit`.
fn unsaid(input: Input<'_>, unit: Grain) -> Match<'_, Length> {
    let smaller = match unit {
        Grain::Hour => Grain::Minute,
        Grain::Minute if !input.follows_hangul() && !input.follows(&["m"]) => Grain::Second,
        _ => return None,
    };
    let spoken = || english::small(input, 5..=59).filter(|_| !input.follows_hangul());
    let (rest, count) = digits::field(input, 2, 2).or_else(spoken).filter(|(_, count)| *count < 60)?;
    let is_english = !input.follows_hangul() && !rest.is(Kind::Syllable);
    let is_last = (rest.counts_nothing() || rest.any(&["ago", "later", "long"]).is_some())
        && rest.ends_word()
        && (is_english || count % 5 == 0);
    (is_last || (input.is_attached() && input.follows(&["h"]))).then(|| (rest, Length::of(Ok(count.into()), smaller)))
}

fn part(input: Input<'_>) -> Match<'_, Said<Length>> {
    if !input.has_period_ahead() {
        return None;
    }
    if let Some((rest, days)) = term!(input, Term::Days(days) if input.is(Kind::Syllable) => days) {
        return Some((rest, said(Length::of(Ok(days.into()), Grain::Day), !input.is_ordinary(rest))));
    }
    if input.numerals().is_empty() && !input.is(Kind::Latin) {
        return None;
    }
    // "1:30 hours". With a padded or a late hour, it is a clock time.
    if let Some((rest, face)) =
        digits::clock(input).filter(|(_, face)| face.is_open() && face.minute < 60 && face.second == 0)
        && let Some(rest) = rest.any(&["hours", "hour"])
    {
        return Some((rest, said(Length::of(Ok((face.hour * 60 + face.minute).into()), Grain::Minute), true)));
    }
    let article = input.word(Term::Article).map(|rest| (rest, Ok(Decimal::ONE), Form::Pairs));
    let couple = article.map_or(input, |(rest, ..)| rest).literal("couple");
    let couple = couple.map(|rest| (rest.skip(&["of"]), Ok(Decimal::TWO), Form::English));
    let numerals = number::cardinals(input)
        // "One twenty minutes" is 120, and "two twenty minute breaks" are not.
        .filter(|(rest, numeral)| {
            numeral.form != Form::Pairs || (rest.str().ends_with('s') && rest.any(&["hours", "hrs"]).is_none())
        })
        .map(|(rest, numeral)| {
            (rest, numeral.value, if numeral.form == Form::Pairs { Form::English } else { numeral.form })
        });
    couple.into_iter().chain(numerals).chain(article).find_map(|(after, amount, form)| {
        let start = match form {
            Form::Fraction => after.joint("-").unwrap_or(after).skip(&["of an", "of a", "an", "a"]),
            _ => after.joint("-").unwrap_or(after).skip(&["여", "more", "full", "whole"]),
        };
        let (rest, (unit, times)) = start.terms().find_map(|(rest, term)| match term {
            Term::Period(unit) => Some((rest, (unit, Decimal::ONE))),
            Term::Days(days) if start.is(Kind::Latin) => Some((rest, (Grain::Day, days.into()))),
            Term::Years(years) => Some((rest, (Grain::Year, years.into()))),
            Term::Millisecond => Some((rest, (Grain::Second, Decimal::new(1, 3)))),
            // 2박 3일 is two days to a hotel and three to a calendar.
            Term::Stay if form != Form::Pairs && korean::day_number(rest).is_none() => {
                Some((rest, (Grain::Day, Decimal::ONE)))
            }
            _ => None,
        })?;
        let is_doubtful = start.is(Kind::Latin) && start.is_ordinary(rest);
        let is_symbol = input.is(Kind::Digits) && (start.is_attached() || (start.str() == "s" && rest.ends_phrase()));
        if !goes_with(form, start) || (is_doubtful && !is_symbol) {
            return None;
        }
        let is_year =
            unit == Grain::Year && start.is(Kind::Syllable) && amount.is_ok_and(|years| years >= Decimal::ONE_THOUSAND);
        // "Twice a day" is a rate, and "a second" seldom a length. 5m is more often metres, and 1990s a decade.
        let is_rate = (form == Form::Pairs && (unit == Grain::Second || input.follows(&["once", "twice", "times"])))
            || (unit == Grain::Quarter && !input.is(Kind::Digits))
            || number::integer_before(rest.skip(&["에"]), |rest, _| rest.any(&["번", "회"])).is_some();
        // "What a day" and "$5 a month" say no length.
        let is_idiom = form == Form::Pairs && unit >= Grain::Day && input.at > 0 && !input.follows(&LENGTH_CUES);
        let is_other = is_idiom || (is_doubtful && (start.str() == "m" || input.str().len() == 4));
        let is_date = start.any(&["분기", "일"]).is_some()
            && (unit == Grain::Quarter
                || rest
                    .any(&["에", "부터", "까지", "날"])
                    .is_some_and(|after| rest.is_attached() || after.ends_word()));
        let sure = !(is_year || is_rate || is_other || is_date || input.is_ordinary(rest));
        Some((rest, said(Length::of(number::product(amount, Ok(times)), unit), sure)))
    })
}

/// Korean counts hours, months and years with native numerals, and 세 분 are three people.
fn goes_with(form: Form, unit: Input<'_>) -> bool {
    match form {
        Form::Native | Form::Counting => unit.any(&["시간", "달", "해", "주"]).is_some(),
        // 이 시간 is "this time".
        Form::Sino if unit.literal("시간").is_some() => {
            !unit.follows(&["이", "일"]) || unit.back().is_some_and(|last| !last.starts_word())
        }
        Form::Sino => unit.is(Kind::Syllable) && unit.any(&["달", "해"]).is_none(),
        Form::Fraction => unit.any(&["분", "일", "초", "주", "해", "박"]).is_none(),
        Form::Digits => unit.literal("해").is_none() && unit.any(&["달러", "달라", "분의"]).is_none(),
        _ => true,
    }
}
