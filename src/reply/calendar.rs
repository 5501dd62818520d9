//! Dates, times and lengths of time as a person would write them.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta, Timelike};
use rust_decimal::Decimal;

use super::{Line, Speaker};
use crate::validate::Typed;
use crate::value::time::{Duration, Grain, Instant};

/// In the order of the lines `every` and `repeat_units`.
const FREQUENCIES: [&str; 7] = ["YEARLY", "MONTHLY", "WEEKLY", "DAILY", "HOURLY", "MINUTELY", "SECONDLY"];
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
/// In the order of the line `length_units`.
const LENGTH_UNITS: [Grain; 6] = [Grain::Year, Grain::Month, Grain::Day, Grain::Hour, Grain::Minute, Grain::Second];

impl Speaker<'_> {
    pub(super) fn day(self, day: NaiveDate) -> String {
        let is_this_year = day.year() == self.validator.setting.now.year();
        let format = self.language.text(if is_this_year { Line::DayFormat } else { Line::DayAndYearFormat });
        let weekday = self.language.item(Line::Weekdays, day.weekday().num_days_from_monday() as usize);
        self.language.say(Line::WeekdayAndDay, &[weekday, &day.format(format).to_string()])
    }

    pub(super) fn clock(self, clock: NaiveTime) -> String {
        let (is_afternoon, hour) = clock.hour12();
        if clock.num_seconds_from_midnight() == 12 * 3600 {
            return self.language.text(Line::Noon).to_owned();
        }
        let then =
            |line, front: &str, part: u32| self.language.say(line, &[front, &part.to_string(), &format!("{part:02}")]);
        let face = match (clock.minute(), clock.second()) {
            (0, 0) => self.language.say(Line::ClockHour, &[&hour.to_string()]),
            (minute, 0) => then(Line::ClockMinute, &hour.to_string(), minute),
            (minute, second) => then(Line::ClockSecond, &then(Line::ClockMinute, &hour.to_string(), minute), second),
        };
        self.language.say(if is_afternoon { Line::Afternoon } else { Line::Morning }, &[&face])
    }

    pub(super) fn instant(self, at: Instant) -> String {
        self.language.say(Line::DayAndClock, &[&self.day(at.date_naive()), &self.clock(at.time())])
    }

    pub(super) fn interval(self, start: Option<Instant>, end: Option<Instant>) -> String {
        let is_whole_days = start.iter().chain(&end).all(|at| at.time() == NaiveTime::MIN);
        let first = start.map(|at| if is_whole_days { self.day(at.date_naive()) } else { self.instant(at) });
        let last = end.map(|at| match start {
            _ if is_whole_days => self.day((at - TimeDelta::seconds(1)).date_naive()),
            Some(start) if start.date_naive() == at.date_naive() => self.clock(at.time()),
            _ => self.instant(at),
        });
        match (first, last) {
            (Some(first), Some(last)) if first == last => first,
            (Some(first), Some(last)) => self.language.say(Line::FromTo, &[&first, &last]),
            (Some(first), None) => self.language.say(Line::From, &[&first]),
            (None, last) => self.language.say(Line::Until, &[&last.unwrap_or_default()]),
        }
    }

    pub(super) fn length(self, length: &Duration) -> String {
        let say = |(amount, grain): (Decimal, Grain)| {
            let unit = LENGTH_UNITS.iter().position(|unit| *unit == grain).unwrap_or_default();
            let line = if amount == Decimal::ONE { Line::OneOfUnit } else { Line::ManyOfUnit };
            self.language.say(line, &[&amount.to_string(), self.language.item(Line::LengthUnits, unit)])
        };
        let parts: Vec<_> = length.parts().map(say).collect();
        if parts.is_empty() { say((Decimal::ZERO, Grain::Second)) } else { parts.join(" ") }
    }

    /// `None` for a rule with a part that has no wording, so that none is left out.
    pub(super) fn recurrence(self, rule: &str) -> Option<String> {
        let mut parts: Vec<_> = rule.split(';').filter_map(|part| part.split_once('=')).collect();
        let mut take = |name| Some(parts.swap_remove(parts.iter().position(|(own, _)| *own == name)?).1);
        let frequency = take("FREQ").and_then(|name| FREQUENCIES.iter().position(|known| *known == name))?;
        let mut phrases = vec![match take("INTERVAL") {
            Some(count) => {
                self.language.say(Line::EveryFew, &[count, self.language.item(Line::RepeatUnits, frequency)])
            }
            None => self.language.item(Line::Every, frequency).to_owned(),
        }];
        if let Some(days) = take("BYDAY") {
            let name = |day| Some(self.language.item(Line::Weekdays, WEEKDAYS.iter().position(|known| *known == day)?));
            let names: Vec<_> = days.split(',').map(|day| name(day).map(str::to_owned)).collect::<Option<_>>()?;
            phrases.push(self.language.say(Line::OnDays, &[&self.language.all_of(&names)]));
        }
        phrases.extend(take("BYMONTHDAY").map(|day| match day {
            "-1" => self.language.text(Line::OnLastDay).to_owned(),
            _ => self.language.say(Line::OnDayOfMonth, &[day]),
        }));
        if let Some(hour) = take("BYHOUR") {
            let clock = NaiveTime::from_hms_opt(hour.parse().ok()?, take("BYMINUTE")?.parse().ok()?, 0)?;
            phrases.push(self.language.say(Line::AtClock, &[&self.clock(clock)]));
        }
        parts.is_empty().then(|| phrases.join(" "))
    }

    /// Whether a bound is now, or today.
    pub(super) fn is_present(self, bound: &Typed) -> bool {
        let now = self.validator.setting.now;
        *bound == Typed::DateTime(now) || *bound == Typed::Date(now.date_naive())
    }
}
