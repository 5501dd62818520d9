//! Something that happens again and again.

use chrono::{NaiveDate, TimeDelta, Weekday};
use rust_decimal::Decimal;

use super::resolve::clock::{self, Readings};
use super::rrule::{self, FREQUENCIES};
use super::tree::{Clock, DayPart, Face, Half, Shape, Side};
use super::{Choice, Duration, Grain, Setting, Time};
use crate::value::Cause;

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
    /// The fields of the clock, where they make no `times`: the minutes past each hour.
    pub hours: Vec<u32>,
    pub minutes: Vec<u32>,
    pub seconds: Vec<u32>,
    /// Which to keep of all that fall in one period: the first weekday of a month is 1, and the last -1.
    pub positions: Vec<i32>,
    /// These three come only from a written rule.
    pub weeks: Vec<i32>,
    pub year_days: Vec<i32>,
    pub week_start: Option<Weekday>,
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
            hours: Vec::new(),
            minutes: Vec::new(),
            seconds: Vec::new(),
            positions: Vec::new(),
            weeks: Vec::new(),
            year_days: Vec::new(),
            week_start: None,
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

    /// Whether RFC 5545 allows it, and it ever comes round.
    pub fn check(&self) -> Result<(), Cause> {
        let is_below = |numbers: &[u32], end| numbers.iter().all(|&number| number < end);
        if !self.is_allowed() {
            Err(Cause::BadFormat)
        } else if !(is_below(&self.hours, 24) && is_below(&self.minutes, 60) && is_below(&self.seconds, 60)) {
            Err(Cause::NoSuchTime)
        } else if !self.has_days() {
            Err(Cause::NoSuchDate)
        } else {
            Ok(())
        }
    }

    fn is_allowed(&self) -> bool {
        use Grain::*;
        let counts_weekdays = self.frequency >= Month && self.weeks.is_empty();
        let is_narrowed = [&self.month_days, &self.year_days, &self.weeks].iter().any(|days| !days.is_empty())
            || [&self.months, &self.hours, &self.minutes, &self.seconds].iter().any(|field| !field.is_empty())
            || !self.weekdays.is_empty();
        self.interval > 0
            && self.count.is_none_or(|count| count > 0 && self.until.is_none())
            && (counts_weekdays || self.weekdays.iter().all(|(nth, _)| *nth == 0))
            && (self.month_days.is_empty() || self.frequency != Week)
            && (self.year_days.is_empty() || !matches!(self.frequency, Day | Week | Month))
            && (self.weeks.is_empty() || self.frequency == Year)
            && (self.positions.is_empty() || is_narrowed)
    }

    fn has_days(&self) -> bool {
        let exists = |month: u32, day: i32| NaiveDate::from_ymd_opt(2000, month, day.unsigned_abs()).is_some();
        let is_within = |places: &[i32], most| places.iter().all(|place| (1..=most).contains(&place.unsigned_abs()));
        let months = if self.months.is_empty() { &[1][..] } else { &self.months };
        let counts_in_year = self.frequency == Grain::Year && self.months.is_empty();
        // The first Monday is never the 15th.
        let can_meet = |nth: i32, day: i32| {
            nth.signum() != day.signum() || counts_in_year || day.unsigned_abs().div_ceil(7) == nth.unsigned_abs()
        };
        let mut pairs = self.weekdays.iter().flat_map(|(nth, _)| self.month_days.iter().map(|day| (*nth, *day)));
        months.iter().all(|&month| exists(month, 1))
            && self.month_days.iter().all(|&day| months.iter().any(|&month| exists(month, day)))
            && self.weekdays.iter().all(|(nth, _)| nth.unsigned_abs() <= if counts_in_year { 53 } else { 5 })
            && (self.weekdays.is_empty() || self.month_days.is_empty() || pairs.any(|(nth, day)| can_meet(nth, day)))
            && is_within(&self.weeks, 53)
            && is_within(&self.year_days, 366)
            && is_within(&self.positions, 366)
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
            [Readings { other: Some(other), .. }] => rrule::write(rule, &[other], until.as_deref()).ok(),
            _ => None,
        };
        Ok(Choice { best: rrule::write(rule, &usual, until.as_deref())?, other })
    }

    /// The time from one to the next, when nothing else was said: "every half hour".
    pub fn period(&self) -> Option<Duration> {
        let Rule { frequency, interval, .. } = *self.0;
        Duration::of(Decimal::from(interval), frequency).ok().filter(|_| !self.0.has_fields())
    }

    pub fn has_clock(&self) -> bool {
        !self.0.times.is_empty() || !self.0.hours.is_empty()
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
