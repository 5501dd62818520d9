//! Reads and writes the recurrence rules of RFC 5545.

use std::fmt::{Display, Write};
use std::str::FromStr;

use chrono::{NaiveDate, NaiveDateTime, Weekday};
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{alpha1, char, i32 as signed, u32 as unsigned};
use nom::combinator::{all_consuming, opt, verify};
use nom::multi::separated_list1;
use nom::sequence::{delimited, separated_pair};
use nom::{IResult, Parser};

use super::recurrence::Rule;
use super::resolve::clock;
use super::tree::{Face, Half, Moment};
use super::{Grain, Recurrence};
use crate::arrange::Arrange;
use crate::value::Cause;

pub(super) const FREQUENCIES: [(Grain, &str); 7] = [
    (Grain::Second, "SECONDLY"),
    (Grain::Minute, "MINUTELY"),
    (Grain::Hour, "HOURLY"),
    (Grain::Day, "DAILY"),
    (Grain::Week, "WEEKLY"),
    (Grain::Month, "MONTHLY"),
    (Grain::Year, "YEARLY"),
];
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

type Parsed<'a, T> = IResult<&'a str, T, ()>;

impl FromStr for Recurrence {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let rule = read(&text.to_ascii_uppercase()).ok_or(Cause::BadFormat)?;
        rule.check()?;
        Ok(with_times(rule).into())
    }
}

fn read(text: &str) -> Option<Rule> {
    let part = separated_pair(alpha1, char('='), is_not(";"));
    let parts = whole(text, delimited(opt(tag("RRULE:")), separated_list1(char(';'), part), opt(char(';'))))?;
    let (mut rule, mut has_frequency) = (Rule::every(1, Grain::Day), false);
    for (index, &(name, value)) in parts.iter().enumerate() {
        if parts[..index].iter().any(|(earlier, _)| *earlier == name) {
            return None;
        }
        match name {
            "FREQ" => (rule.frequency, has_frequency) = (FREQUENCIES.iter().find(|known| known.1 == value)?.0, true),
            "INTERVAL" => rule.interval = whole(value, unsigned)?,
            "COUNT" => rule.count = Some(whole(value, unsigned)?),
            "UNTIL" => rule.until = Some(until(value)?.into()),
            "WKST" => rule.week_start = Some(whole(value, weekday)?),
            "BYDAY" => rule.weekdays = whole(value, separated_list1(char(','), nth_weekday))?,
            "BYMONTH" => rule.months = numbers(value)?,
            "BYWEEKNO" => rule.weeks = numbers(value)?,
            "BYYEARDAY" => rule.year_days = numbers(value)?,
            "BYMONTHDAY" => rule.month_days = numbers(value)?,
            "BYHOUR" => rule.hours = numbers(value)?,
            "BYMINUTE" => rule.minutes = numbers(value)?,
            "BYSECOND" => rule.seconds = numbers(value)?,
            "BYSETPOS" => rule.positions = numbers(value)?,
            _ => return None,
        }
    }
    has_frequency.then_some(rule)
}

fn whole<'a, T>(text: &'a str, parser: impl Parser<&'a str, Output = T, Error = ()>) -> Option<T> {
    all_consuming(parser).parse(text).ok().map(|(_, value)| value)
}

fn numbers<T: TryFrom<i32>>(text: &str) -> Option<Vec<T>> {
    let numbers = whole(text, separated_list1(char(','), signed))?;
    sorted(numbers.into_iter()).into_iter().map(|number| number.try_into().ok()).collect()
}

fn weekday(text: &str) -> Parsed<'_, Weekday> {
    alpha1.map_opt(|name| Weekday::try_from(WEEKDAYS.iter().position(|known| *known == name)? as u8).ok()).parse(text)
}

fn nth_weekday(text: &str) -> Parsed<'_, (i32, Weekday)> {
    (opt(verify(signed, |nth| *nth != 0)).map(Option::unwrap_or_default), weekday).parse(text)
}

/// A time with no `Z` is on the request's clock.
fn until(text: &str) -> Option<Moment> {
    let Ok(at) = NaiveDateTime::parse_from_str(text.trim_end_matches('Z'), "%Y%m%dT%H%M%S") else {
        return NaiveDate::parse_from_str(text, "%Y%m%d").ok().map(Moment::from);
    };
    Some(if text.ends_with('Z') { at.and_utc().fixed_offset().into() } else { at.into() })
}

/// Where the hours are times of day, holds them as such, so that they can be amended. They are then on the
/// hour unless the rule says otherwise.
fn with_times(mut rule: Rule) -> Rule {
    if rule.frequency < Grain::Day || rule.hours.is_empty() || rule.seconds.len() > 1 {
        return rule;
    }
    let minutes = Some(std::mem::take(&mut rule.minutes)).filter(|minutes| !minutes.is_empty()).unwrap_or(vec![0]);
    let second = rule.seconds.pop().unwrap_or(0);
    for hour in std::mem::take(&mut rule.hours) {
        let face = |&minute| (Face::hour(hour).minute(minute).second(second).half(Half::Whole), None);
        rule.times.extend(minutes.iter().map(face));
    }
    rule
}

/// `times` are in seconds after the midnight of the days that were named.
pub(super) fn write(rule: &Rule, times: &[i32], until: Option<&str>) -> Result<String, Cause> {
    let field = |unit: i32, count: i32| sorted(times.iter().map(|at| at.div_euclid(unit).rem_euclid(count) as u32));
    let (hours, minutes, mut seconds) = (field(3600, 24), field(60, 60), field(1, 60));
    // A rule takes every hour with every minute, so it cannot say "9:00 and 17:30".
    if hours.len() * minutes.len() * seconds.len() != field(1, clock::DAY).len() {
        return Err(Cause::BadFormat);
    }
    seconds.retain(|_| times.iter().any(|at| at % 60 != 0));
    // 금요일 밤 1시 is on Saturdays.
    let is_by_weekday =
        rule.month_days.is_empty() && rule.positions.is_empty() && rule.weekdays.iter().all(|(nth, _)| *nth == 0);
    let days_on = match sorted(times.iter().map(|at| at.div_euclid(clock::DAY)))[..] {
        [] | [0] => 0,
        _ if rule.weekdays.is_empty() && rule.month_days.is_empty() => 0,
        [days] if is_by_weekday => days,
        _ => return Err(Cause::BadFormat),
    };
    let moved = |(nth, day): &(i32, Weekday)| (*nth, (day.num_days_from_monday() as i32 + days_on).rem_euclid(7));
    let weekdays = sorted(rule.weekdays.iter().map(moved)).into_iter().map(|(nth, day)| match nth {
        0 => WEEKDAYS[day as usize].to_owned(),
        _ => format!("{nth}{}", WEEKDAYS[day as usize]),
    });
    let frequency = FREQUENCIES.iter().find(|(grain, _)| *grain == rule.frequency).ok_or(Cause::BadFormat)?;
    let mut text = format!("FREQ={}", frequency.1);
    push(&mut text, "INTERVAL", Some(rule.interval).filter(|&interval| interval > 1));
    push(&mut text, "BYMONTH", sorted(rule.months.iter().copied()));
    push(&mut text, "BYWEEKNO", rule.weeks.clone());
    push(&mut text, "BYYEARDAY", rule.year_days.clone());
    push(&mut text, "BYMONTHDAY", sorted(rule.month_days.iter().copied()));
    push(&mut text, "BYDAY", weekdays);
    for (key, said, listed) in
        [("BYHOUR", hours, &rule.hours), ("BYMINUTE", minutes, &rule.minutes), ("BYSECOND", seconds, &rule.seconds)]
    {
        push(&mut text, key, sorted(said.into_iter().chain(listed.iter().copied())));
    }
    push(&mut text, "BYSETPOS", sorted(rule.positions.iter().copied()));
    push(&mut text, "WKST", rule.week_start.map(|day| WEEKDAYS[day.num_days_from_monday() as usize]));
    push(&mut text, "COUNT", rule.count);
    push(&mut text, "UNTIL", until);
    Ok(text)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.arrange();
    items.dedup();
    items
}

fn push<T: Display>(text: &mut String, key: &str, values: impl IntoIterator<Item = T>) {
    for (index, value) in values.into_iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = if index == 0 { write!(text, ";{key}={value}") } else { write!(text, ",{value}") };
    }
}
