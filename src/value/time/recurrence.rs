//! Something that happens again and again, and its RFC 5545 rule.

use std::fmt::Write;
use std::str::FromStr;

use chrono::{NaiveDate, NaiveDateTime, TimeDelta, Weekday};
use rust_decimal::Decimal;

use super::resolve::clock::{self, Readings};
use super::tree::{Clock, DayPart, Face, Half, Shape, Side};
use super::{Choice, Duration, Grain, Setting, Time};
use crate::value::Cause;

const FREQUENCIES: [(Grain, &str); 7] = [
    (Grain::Second, "SECONDLY"),
    (Grain::Minute, "MINUTELY"),
    (Grain::Hour, "HOURLY"),
    (Grain::Day, "DAILY"),
    (Grain::Week, "WEEKLY"),
    (Grain::Month, "MONTHLY"),
    (Grain::Year, "YEARLY"),
];
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recurrence(pub(super) Box<Rule>);

/// Only what was said.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rule {
    pub frequency: Grain,
    pub interval: u32,
    pub months: Vec<u32>,
    /// The last is -1.
    pub month_days: Vec<i32>,
    /// Each with its place in the month, or 0 for every one.
    pub weekdays: Vec<(i32, Weekday)>,
    pub times: Vec<(Face, Option<DayPart>)>,
    /// A part of the day that still waits for its clock time: "every morning".
    pub part: Option<DayPart>,
    /// Minutes past each hour, where no hour is given.
    pub minutes: Vec<u32>,
    pub count: Option<u32>,
    pub until: Option<Time>,
}

impl Rule {
    pub fn every(interval: u32, unit: Grain) -> Self {
        let (frequency, interval) =
            if unit == Grain::Quarter { (Grain::Month, interval.saturating_mul(3)) } else { (unit, interval) };
        Self {
            frequency,
            interval,
            months: Vec::new(),
            month_days: Vec::new(),
            weekdays: Vec::new(),
            times: Vec::new(),
            part: None,
            minutes: Vec::new(),
            count: None,
            until: None,
        }
    }

    /// In the largest unit, up to `unit`, that counts `period` whole: an hour and a half is 90 minutes.
    pub fn of_period(period: Duration, unit: Grain) -> Option<Self> {
        let mut units = FREQUENCIES.iter().rev().map(|(grain, _)| *grain).filter(|grain| *grain <= unit);
        units.find_map(|grain| {
            let amount = period.amount_in(grain).filter(|amount| amount.is_integer() && !amount.is_zero())?;
            Some(Self::every(amount.try_into().ok()?, grain))
        })
    }

    /// Whether it says more than how often.
    pub fn has_fields(&self) -> bool {
        *self != Self::every(self.interval, self.frequency)
    }

    fn check(&self) -> Result<(), Cause> {
        let exists = |month: u32, day: i32| NaiveDate::from_ymd_opt(2000, month, day.unsigned_abs()).is_some();
        let months = if self.months.is_empty() { &[1][..] } else { &self.months };
        let is_sound = months.iter().all(|&month| exists(month, 1))
            && self.month_days.iter().all(|&day| months.iter().any(|&month| exists(month, day)))
            && self.weekdays.iter().all(|(nth, _)| nth.unsigned_abs() <= 5);
        match is_sound {
            true if self.minutes.iter().any(|&minute| minute > 59) => Err(Cause::NoSuchTime),
            true if self.interval == 0 || self.count == Some(0) => Err(Cause::BadFormat),
            true => Ok(()),
            false => Err(Cause::NoSuchDate),
        }
    }

    /// `seconds` are the times of day, after the midnight of the days that were named.
    fn write(&self, seconds: &[i32], until: Option<&str>) -> Result<String, Cause> {
        let field = |unit: i32, count: i32| sorted(seconds.iter().map(|at| at.div_euclid(unit).rem_euclid(count)));
        let (hours, minutes, mut odd_seconds) = (field(3600, 24), field(60, 60), field(1, 60));
        // A rule takes every hour with every minute, so it cannot say "9:00 and 17:30".
        if hours.len() * minutes.len() * odd_seconds.len() != field(1, clock::DAY).len() {
            return Err(Cause::BadFormat);
        }
        odd_seconds.retain(|_| seconds.iter().any(|at| at % 60 != 0));
        // 금요일 밤 1시 is on Saturdays.
        let days_on = match sorted(seconds.iter().map(|at| at.div_euclid(clock::DAY)))[..] {
            [] | [0] => 0,
            _ if self.weekdays.is_empty() && self.month_days.is_empty() => 0,
            [days] if self.month_days.is_empty() && self.weekdays.iter().all(|(nth, _)| *nth == 0) => days,
            _ => return Err(Cause::BadFormat),
        };
        let weekday = |(nth, day): &(i32, Weekday)| (*nth, (day.num_days_from_monday() as i32 + days_on).rem_euclid(7));
        let weekdays = sorted(self.weekdays.iter().map(weekday)).into_iter().map(|(nth, day)| match nth {
            0 => WEEKDAYS[day as usize].to_owned(),
            _ => format!("{nth}{}", WEEKDAYS[day as usize]),
        });
        let frequency = FREQUENCIES.iter().find(|(grain, _)| *grain == self.frequency).ok_or(Cause::BadFormat)?;
        let mut rule = format!("FREQ={}", frequency.1);
        push(&mut rule, "INTERVAL", Some(self.interval).filter(|&interval| interval > 1));
        push(&mut rule, "BYMONTH", sorted(self.months.iter()));
        push(&mut rule, "BYMONTHDAY", sorted(self.month_days.iter()));
        push(&mut rule, "BYDAY", weekdays);
        push(&mut rule, "BYHOUR", hours);
        push(
            &mut rule,
            "BYMINUTE",
            sorted(minutes.into_iter().chain(self.minutes.iter().map(|&minute| minute as i32))),
        );
        push(&mut rule, "BYSECOND", odd_seconds);
        push(&mut rule, "COUNT", self.count);
        push(&mut rule, "UNTIL", until);
        Ok(rule)
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}

fn push<T: std::fmt::Display>(rule: &mut String, key: &str, values: impl IntoIterator<Item = T>) {
    for (index, value) in values.into_iter().enumerate() {
        // Writing to a string cannot fail.
        let _ = if index == 0 { write!(rule, ";{key}={value}") } else { write!(rule, ",{value}") };
    }
}

impl Recurrence {
    /// The RFC 5545 rule. An hour with no am or pm is read as on a named day.
    pub fn rule(&self, setting: &Setting) -> Result<Choice<String>, Cause> {
        let rule = &self.0;
        rule.check()?;
        let until = match &rule.until {
            Some(time) => {
                let end = time.extent(setting)?.best.end.ok_or(Cause::NoSuchDate)?;
                let last = if time.has_clock() { end } else { end - TimeDelta::seconds(1) };
                Some(last.naive_utc().format("%Y%m%dT%H%M%SZ").to_string())
            }
            None => None,
        };
        let readings = rule.times.iter().map(|&(face, part)| clock::readings(face, part));
        let readings = readings.collect::<Result<Vec<Readings>, _>>()?;
        let usual: Vec<i32> = readings.iter().map(|readings| readings.usual).collect();
        let other = match readings[..] {
            [Readings { other: Some(other), .. }] => rule.write(&[other], until.as_deref()).ok(),
            _ => None,
        };
        Ok(Choice { best: rule.write(&usual, until.as_deref())?, other })
    }

    /// The time from one to the next, when nothing else was said: "every half hour".
    pub fn period(&self) -> Option<Duration> {
        let Rule { frequency, interval, .. } = *self.0;
        Duration::of(Decimal::from(interval), frequency).ok().filter(|_| !self.0.has_fields())
    }

    pub fn has_clock(&self) -> bool {
        !self.0.times.is_empty()
    }

    /// Whether a part of the day was said without a clock time. A rule cannot hold that.
    pub fn lacks_clock(&self) -> bool {
        self.0.part.is_some() && !self.has_clock()
    }

    /// Adds a clock time or a last day that was said apart. `None` when it has one already.
    pub fn merge(&self, time: &Time) -> Option<Self> {
        let mut rule = self.0.clone();
        match &*time.0 {
            Shape::Open(Side::Until | Side::Before, end) if end.date.is_some() && rule.until.is_none() => {
                rule.until = Some(time.clone()).filter(|_| rule.count.is_none());
                rule.until.as_ref()?;
            }
            Shape::At(at) if at.date.is_none() && at.zone.is_none() && at.shift.is_none() && !self.has_clock() => {
                let Some(Clock::Face(face)) = at.clock else { return None };
                rule.times.push((face, at.part.or(rule.part)));
            }
            _ => return None,
        }
        Some(Self(rule))
    }

    /// This rule with another clock time: "아니 8시로".
    pub fn amend(&self, time: &Time) -> Option<Self> {
        let mut rule = self.0.clone();
        let old = std::mem::take(&mut rule.times).first().and_then(|&(face, part)| clock::readings(face, part).ok());
        let mut time = time.clone();
        if let Some(old) = old {
            time.lean(Half::Near((old.usual / 3600).clamp(0, 24) as u32));
            rule.part = None;
        }
        Self(rule).merge(&time)
    }

    /// Reads an hour with no am or pm as one at which someone gets up.
    pub fn with_morning_hint(mut self) -> Self {
        self.lean(Half::Waking);
        self
    }

    pub(super) fn lean(&mut self, half: Half) {
        self.0.times.iter_mut().filter(|(face, _)| face.half == Half::Unsaid).for_each(|(face, _)| face.half = half);
    }
}

impl From<Rule> for Recurrence {
    fn from(rule: Rule) -> Self {
        Self(Box::new(rule))
    }
}

/// Reads the parts of RFC 5545 that [`Recurrence::rule`] writes.
impl FromStr for Recurrence {
    type Err = Cause;

    fn from_str(text: &str) -> Result<Self, Cause> {
        let rule = read(text.strip_prefix("RRULE:").unwrap_or(text)).ok_or(Cause::BadFormat)?;
        rule.check()?;
        Ok(rule.into())
    }
}

fn read(text: &str) -> Option<Rule> {
    fn list<T: FromStr>(values: &str) -> Option<Vec<T>> {
        values.split(',').map(|value| value.parse().ok()).collect::<Option<Vec<T>>>().filter(|list| list.len() <= 62)
    }
    let weekday = |value: &str| {
        let (nth, name) = value.split_at_checked(value.len().checked_sub(2)?)?;
        let day = Weekday::try_from(WEEKDAYS.iter().position(|known| *known == name)? as u8).ok()?;
        Some((if nth.is_empty() { 0 } else { nth.parse().ok()? }, day))
    };
    let mut rule = Rule::every(1, Grain::Day);
    let (mut frequency, mut hours, mut seconds) = (None, Vec::<u32>::new(), Vec::<u32>::new());
    for part in text.split(';') {
        match part.split_once('=')? {
            ("FREQ", value) => frequency = FREQUENCIES.iter().find(|(_, name)| *name == value),
            ("INTERVAL", value) => rule.interval = value.parse().ok()?,
            ("COUNT", value) => rule.count = Some(value.parse().ok()?),
            ("BYMONTH", values) => rule.months = list(values)?,
            ("BYMONTHDAY", values) => rule.month_days = list(values)?,
            ("BYDAY", values) => rule.weekdays = values.split(',').map(weekday).collect::<Option<_>>()?,
            ("BYHOUR", values) => hours = list(values).filter(|hours| hours.iter().all(|&hour: &u32| hour < 24))?,
            ("BYMINUTE", values) => rule.minutes = list(values)?,
            ("BYSECOND", value) => seconds = vec![value.parse().ok()?],
            ("UNTIL", value) => {
                rule.until = Some(match NaiveDateTime::parse_from_str(value, "%Y%m%dT%H%M%SZ") {
                    Ok(at) => at.and_utc().fixed_offset().into(),
                    Err(_) => NaiveDate::parse_from_str(value, "%Y%m%d").ok()?.into(),
                });
            }
            _ => return None,
        }
    }
    rule.frequency = frequency?.0;
    if !hours.is_empty() {
        let minutes = Some(std::mem::take(&mut rule.minutes)).filter(|minutes| !minutes.is_empty()).unwrap_or(vec![0]);
        let second = seconds.pop().unwrap_or(0);
        let face = |hour: u32, minute: u32| (Face::hour(hour).minute(minute).second(second).half(Half::Whole), None);
        rule.times = hours.iter().flat_map(|&hour| minutes.iter().map(move |&minute| face(hour, minute))).collect();
    }
    Some(rule).filter(|rule| seconds.is_empty() && (rule.count.is_none() || rule.until.is_none()))
}
