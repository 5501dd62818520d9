//! Days that have a name, and the lunar calendars.

use chrono::{Datelike, Days, NaiveDate, TimeDelta, Weekday};
use icu_calendar::cal::{ChineseTraditional, KoreanTraditional};
use icu_calendar::types::Month;
use icu_calendar::{Calendar, Date, Iso};

/// The years for which the lunar calendar follows published tables.
const LUNAR_YEARS: std::ops::RangeInclusive<i32> = 1900..=2100;

/// The rule by which a named day falls. The days themselves are listed in `lexicons/*/time.tsv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::value) enum Holiday {
    /// A month and a day.
    Fixed(u8, u8),
    /// A month and a day of the lunar calendar, and so many days on.
    Lunar(u8, u8, i8),
    /// The same of the Chinese calendar, whose months may begin a day before the Korean ones.
    Chinese(u8, u8),
    /// A month, its nth weekday (the last is -1), and so many days on.
    Nth(u8, i8, Weekday, i8),
    /// The last such weekday before a month and a day.
    Preceding(u8, u8, Weekday),
    /// So many days from Western Easter.
    Easter(i8),
}

impl Holiday {
    pub(super) fn in_year(self, year: i32) -> Option<NaiveDate> {
        let (anchor, days_on) = match self {
            Self::Fixed(month, day) => (NaiveDate::from_ymd_opt(year, month.into(), day.into())?, 0),
            Self::Lunar(month, day, days_on) => (lunar(year, month.into(), day.into(), false)?, days_on),
            Self::Chinese(month, day) => (in_calendar(ChineseTraditional::new(), year, Month::new(month), day)?, 0),
            Self::Preceding(month, day, weekday) => {
                let day = NaiveDate::from_ymd_opt(year, month.into(), day.into())?.pred_opt()?;
                (day, -(day.weekday().days_since(weekday) as i8))
            }
            Self::Nth(month, nth, weekday, days_on) => {
                let nth_one = |nth| NaiveDate::from_weekday_of_month_opt(year, month.into(), weekday, nth);
                (u8::try_from(nth).map_or_else(|_| nth_one(5).or(nth_one(4)), nth_one)?, days_on)
            }
            Self::Easter(days_on) => (easter(year)?, days_on),
        };
        anchor.checked_add_signed(TimeDelta::days(days_on.into()))
    }
}

/// A day of the lunar year that begins in `year`.
pub(super) fn lunar(year: i32, month: u32, day: u32, leap: bool) -> Option<NaiveDate> {
    let (month, day) = (u8::try_from(month).ok()?, u8::try_from(day).ok()?);
    let month = if leap { Month::leap(month) } else { Month::new(month) };
    in_calendar(KoreanTraditional::new(), year, month, day)
}

fn in_calendar(calendar: impl Calendar, year: i32, month: Month, day: u8) -> Option<NaiveDate> {
    let year = Some(year).filter(|year| LUNAR_YEARS.contains(year))?;
    let date = Date::try_new(year.into(), month, day, calendar).ok()?.to_calendar(Iso);
    NaiveDate::from_ymd_opt(date.year().extended_year(), date.month().ordinal.into(), date.day_of_month().0.into())
}

/// The first Sunday after the paschal full moon of the Gregorian calendar.
fn easter(year: i32) -> Option<NaiveDate> {
    let (golden, century) = (year % 19, year / 100);
    let age = (19 * golden + 15 + century - century / 4 - (8 * century + 13) / 25).rem_euclid(30);
    let age = age - i32::from(age == 29 || (age == 28 && golden > 10));
    let full_moon = NaiveDate::from_ymd_opt(year, 3, 21)?.checked_add_signed(TimeDelta::days(age.into()))?;
    full_moon.checked_add_days(Days::new((7 - full_moon.weekday().num_days_from_sunday()).into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_days_fall_where_calendars_have_them() {
        for (holiday, expected) in [
            (Holiday::Lunar(1, 1, 0), "2027-02-07"),
            (Holiday::Chinese(1, 1), "2027-02-06"),
            (Holiday::Preceding(5, 25, Weekday::Mon), "2026-05-18"),
            (Holiday::Lunar(8, 15, 0), "2025-10-06"),
            (Holiday::Easter(0), "2024-03-31"),
            (Holiday::Easter(0), "2038-04-25"),
            (Holiday::Easter(0), "1981-04-19"),
            (Holiday::Easter(0), "1954-04-18"),
            (Holiday::Nth(11, 4, Weekday::Thu, 1), "2024-11-29"),
            (Holiday::Nth(5, -1, Weekday::Mon, 0), "2027-05-31"),
        ] {
            let expected: NaiveDate = expected.parse().unwrap();
            assert_eq!(holiday.in_year(expected.year()), Some(expected), "{holiday:?}");
        }
    }

    #[test]
    fn a_leap_month_exists_only_in_its_year() {
        assert_eq!(lunar(2025, 6, 1, true), NaiveDate::from_ymd_opt(2025, 7, 25));
        assert_eq!(lunar(2026, 6, 1, true), None);
    }
}
