//! Finds the days that a [`Date`] names. No zone or clock time comes into it.

use chrono::{Datelike, Months, NaiveDate, TimeDelta, Weekday};

use crate::value::Cause;
use crate::value::time::holiday;
use crate::value::time::tree::{Counted, Date, Direction, Portion, Root, Seek, Shift, Step};
use crate::value::time::{Grain, Prefer};

/// Enough rounds to reach a 29 February, or most leap months.
const MOST_ROUNDS: i32 = 22;

/// In days: how far on the side that is not preferred a weekday may move a date.
const FARTHEST_OTHER_SIDE: i64 = 300;

/// A run of days; `end` is the day after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Days {
    pub start: NaiveDate,
    pub end: NaiveDate,
}

/// Where the search for a floating date begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    pub from: NaiveDate,
    pub prefer: Prefer,
    /// Whether a weekday named alone may be `from` itself.
    pub same_weekday: bool,
}

impl Days {
    pub fn run(start: NaiveDate, days: i64) -> Result<Self, Cause> {
        Ok(Self { start, end: add_days(start, days)? })
    }

    fn months(start: NaiveDate, months: i64) -> Result<Self, Cause> {
        Ok(Self { start, end: add_months(start, months)? })
    }

    /// The period of `grain` that lies `offset` from the one that holds `day`.
    fn around(day: NaiveDate, grain: Grain, offset: i32) -> Result<Self, Cause> {
        let offset = i64::from(offset);
        let months = match grain {
            Grain::Year => 12,
            Grain::Quarter => 3,
            Grain::Month => 1,
            Grain::Week => return Self::run(add_days(day, offset * 7 - from_monday(day.weekday()))?, 7),
            _ => return Self::run(add_days(day, offset)?, 1),
        };
        let first = ymd(day.year(), day.month0() / months * months + 1, 1)?;
        Self::months(add_months(first, offset * i64::from(months))?, months.into())
    }

    pub fn last(self) -> NaiveDate {
        self.end.pred_opt().unwrap_or(self.end)
    }

    pub fn len(self) -> i64 {
        (self.end - self.start).num_days()
    }

    fn then(self, step: Step) -> Result<Self, Cause> {
        let year = self.start.year();
        let day = |day: Option<NaiveDate>| Self::run(day.ok_or(Cause::NoSuchDate)?, 1);
        let in_week = |first, days| Self::run(add_days(self.start, first - from_monday(self.start.weekday()))?, days);
        match step {
            Step::Months(first, count) => Self::months(ymd(year, first, 1)?, count.into()),
            Step::Quarter(quarter @ 1..=4) => Self::months(ymd(year, quarter * 3 - 2, 1)?, 3),
            Step::Quarter(_) => Err(Cause::NoSuchDate),
            Step::Month(month) => Self::months(ymd(year, month, 1)?, 1),
            Step::Day(number) => day(self.start.with_day(number)),
            Step::Weekday(weekday) => in_week(from_monday(weekday), 1),
            Step::Weekend => in_week(5, 2),
            Step::Workweek => in_week(0, 5),
            Step::Holiday(holiday) => day(holiday.in_year(year)),
            Step::Lunar { month, day: number, leap } => day(holiday::lunar(year, month, number, leap)),
            Step::Nth(nth, counted) => self.nth(nth, counted),
            Step::WeekOfYear(week) => {
                Self::run(NaiveDate::from_isoywd_opt(year, week, Weekday::Mon).ok_or(Cause::NoSuchDate)?, 7)
            }
            Step::Portion(portion) => self.portion(portion),
            Step::FallsOn(weekday) => day(Some(self.start).filter(|day| day.weekday() == weekday)),
            Step::FallsOnDate(month, number) => {
                day(Some(self.start)
                    .filter(|day| day.day() == number && month.is_none_or(|month| month == day.month())))
            }
            Step::Edge(length) => match length.direction {
                Direction::Forward => Ok(Self { end: shifted(self.start, length)?.min(self.end), ..self }),
                Direction::Backward => Ok(Self { start: shifted(self.end, length)?.max(self.start), ..self }),
            },
            Step::Decade(offset) => {
                let first = (year / 10).checked_add(offset).and_then(|decade| decade.checked_mul(10));
                Self::months(ymd(first.ok_or(Cause::Overflow)?, 1, 1)?, 120)
            }
            Step::Shift(shift) => Self::run(shifted(self.edge(shift.direction), shift)?, 1),
            Step::Beside(weekday, direction) => {
                let beside = add_days(self.edge(direction), direction.sign().into())?;
                Self::run(nearest(beside, weekday, direction)?, 1)
            }
            Step::Around(grain, offset) => Self::around(self.start, grain, offset),
            Step::Widened => Self::run(add_days(self.start, -1)?, self.len() + 2),
        }
    }

    /// The day from which one leaves in `direction`.
    fn edge(self, direction: Direction) -> NaiveDate {
        match direction {
            Direction::Forward => self.last(),
            Direction::Backward => self.start,
        }
    }

    fn nth(self, nth: i32, counted: Counted) -> Result<Self, Cause> {
        let (from, direction, skipped) = match nth {
            1.. => (self.start, Direction::Forward, nth - 1),
            ..0 => (self.last(), Direction::Backward, nth + 1),
            0 => return Err(Cause::NoSuchDate),
        };
        let nth_weekday = |weekday| add_days(nearest(from, weekday, direction)?, i64::from(skipped) * 7);
        let nth_period = |grain| Self::around(from, grain, skipped).map(|days| (days.start, days));
        let (key_day, days) = match counted {
            Counted::Day => nth_period(Grain::Day)?,
            Counted::Month => nth_period(Grain::Month)?,
            Counted::Quarter => nth_period(Grain::Quarter)?,
            Counted::Weekday(weekday) => nth_weekday(weekday).and_then(|day| Ok((day, Self::run(day, 1)?)))?,
            Counted::Weekend => nth_weekday(Weekday::Sat).and_then(|day| Ok((day, Self::run(day, 2)?)))?,
            // As in ISO 8601, a week belongs to the month that has its Thursday.
            Counted::Week => nth_weekday(Weekday::Thu).and_then(|day| Ok((day, Self::around(day, Grain::Week, 0)?)))?,
        };
        if (self.start..self.end).contains(&key_day) { Ok(days) } else { Err(Cause::NoSuchDate) }
    }

    fn portion(self, portion: Portion) -> Result<Self, Cause> {
        // Where the second third, the second half and the last third begin.
        let cuts = match self.len() {
            ..=2 => return Err(Cause::NoSuchDate),
            3..=7 => [2, 3, 4].map(|days| add_days(self.start, days.min(self.len() - 1))),
            8..=31 => [10, 15, 20].map(|days| add_days(self.start, days.min(self.len() - 1))),
            days => [3, 2, 0].map(|share| {
                let months = (days * 12 + 182) / 365;
                add_months(self.start, if share == 0 { months - months / 3 } else { months / share })
            }),
        };
        let [second, half, third] = cuts;
        let is_year = (365..=366).contains(&self.len());
        let (start, end) = match portion {
            // 연초 is January and 연말 December, where "early" and "late" reach further.
            Portion::Start if is_year => (self.start, add_months(self.start, 1)?),
            Portion::End if is_year => (add_months(self.end, -1)?, self.end),
            Portion::Early | Portion::Start => (self.start, second?),
            Portion::Middle => (second?, third?),
            Portion::Late | Portion::End => (third?, self.end),
            Portion::FirstHalf => (self.start, half?),
            Portion::SecondHalf => (half?, self.end),
        };
        Ok(Self { start, end })
    }

    fn through(self, steps: &[Step]) -> Result<Self, Cause> {
        steps.iter().try_fold(self, |days, &step| days.then(step))
    }
}

pub(super) fn resolve(date: &Date, today: NaiveDate, search: Search) -> Result<Days, Cause> {
    let days = match date.root {
        Root::Relative(grain, offset) => Days::around(today, grain, offset)?.through(&date.steps)?,
        Root::Year(year) => Days::months(ymd(year, 1, 1).or(Err(Cause::Overflow))?, 12)?.through(&date.steps)?,
        Root::Floating(seek) => {
            let moves =
                |step: &Step| matches!(step, Step::FallsOn(_) | Step::Shift(_) | Step::Beside(..) | Step::Around(..));
            let (named, rest) = date.steps.split_at(date.steps.iter().position(moves).unwrap_or(date.steps.len()));
            let search = if seek == Seek::Preferred { search } else { Search { from: today, ..search } };
            let found = find(named, seek, search)?.through(rest);
            match (found, rest.first()) {
                // A weekday that does not fit tells which side of today was meant.
                (Err(_), Some(Step::FallsOn(_))) if seek == Seek::Preferred => {
                    let prefer = if search.prefer == Prefer::Future { Prefer::Past } else { Prefer::Future };
                    // Nearly a year away, it is likelier that the weekday is a slip.
                    let is_near = |days: &Days| (days.start - search.from).num_days().abs() < FARTHEST_OTHER_SIDE;
                    let other = find(named, seek, Search { prefer, ..search })?.through(rest);
                    match (other.and_then(|days| Some(days).filter(is_near).ok_or(Cause::NoSuchDate)), named) {
                        // "Friday the 13th" is the next day that is both.
                        (Err(_), [Step::Day(_)]) => find(&date.steps[..2], seek, search)?.through(&rest[1..])?,
                        (other, _) => other?,
                    }
                }
                _ => found?,
            }
        }
    };
    if days.start.year() >= 1 && days.end.year() <= 9999 { Ok(days) } else { Err(Cause::Overflow) }
}

/// The round of `steps` that `seek` picks.
fn find(steps: &[Step], seek: Seek, search: Search) -> Result<Days, Cause> {
    let first = steps.first().ok_or(Cause::NoSuchDate)?;
    let round = |offset| Days::around(search.from, first.cycle(), offset)?.through(steps);
    let forward = seek == Seek::Next || (seek == Seek::Preferred && search.prefer == Prefer::Future);
    let strict = seek != Seek::Preferred || (matches!(first, Step::Weekday(_)) && !search.same_weekday);
    let fits = |days: &Days| match (forward, strict) {
        (true, true) => days.start > search.from,
        (true, false) => days.end > search.from,
        (false, true) => days.end <= search.from,
        (false, false) => days.start <= search.from,
    };
    if seek == Seek::This {
        // The winter that began last year is still this winter in January.
        return round(-1).ok().filter(|days| days.end > search.from).map_or_else(|| round(0), Ok);
    }
    // A round can reach into the next one, so the search starts one round back.
    let mut rounds = (-1..MOST_ROUNDS).filter_map(|offset| round(if forward { offset } else { -offset }).ok());
    rounds.find(fits).ok_or(Cause::NoSuchDate)
}

/// Moves by the months and days of `shift`. A day that the month lacks becomes its last.
pub(super) fn shifted(day: NaiveDate, shift: Shift) -> Result<NaiveDate, Cause> {
    let sign = i64::from(shift.direction.sign());
    add_days(add_months(day, sign * i64::from(shift.by.months))?, sign * i64::from(shift.by.days))
}

pub(super) fn add_days(day: NaiveDate, days: i64) -> Result<NaiveDate, Cause> {
    TimeDelta::try_days(days).and_then(|days| day.checked_add_signed(days)).ok_or(Cause::Overflow)
}

fn add_months(day: NaiveDate, months: i64) -> Result<NaiveDate, Cause> {
    let count = Months::new(months.unsigned_abs().try_into().or(Err(Cause::Overflow))?);
    if months < 0 { day.checked_sub_months(count) } else { day.checked_add_months(count) }.ok_or(Cause::Overflow)
}

/// The first `weekday` from `day` on in `direction`, `day` included.
fn nearest(day: NaiveDate, weekday: Weekday, direction: Direction) -> Result<NaiveDate, Cause> {
    match direction {
        Direction::Forward => add_days(day, weekday.days_since(day.weekday()).into()),
        Direction::Backward => add_days(day, -i64::from(day.weekday().days_since(weekday))),
    }
}

fn from_monday(weekday: Weekday) -> i64 {
    weekday.num_days_from_monday().into()
}

fn ymd(year: i32, month: u32, day: u32) -> Result<NaiveDate, Cause> {
    NaiveDate::from_ymd_opt(year, month, day).ok_or(Cause::NoSuchDate)
}
