//! A length of time, and its ISO 8601 form.

use std::fmt;
use std::str::FromStr;

use chrono::TimeDelta;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::Grain;
use crate::value::Cause;

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// Months and days are counted on the calendar and the rest on the clock, so the three stay apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Duration {
    pub(super) months: u32,
    pub(super) days: u32,
    pub(super) millis: u64,
}

impl Duration {
    /// A fraction runs over into the next smaller unit; for that a month has 30 days.
    pub fn of(amount: Decimal, unit: Grain) -> Result<Self, Cause> {
        let times = |factor: u64| amount.checked_mul(factor.into()).ok_or(Cause::Overflow);
        let (months, days, millis) = match unit {
            Grain::Year => (times(12)?, Decimal::ZERO, Decimal::ZERO),
            Grain::Quarter => (times(3)?, Decimal::ZERO, Decimal::ZERO),
            Grain::Month => (amount, Decimal::ZERO, Decimal::ZERO),
            Grain::Week => (Decimal::ZERO, times(7)?, Decimal::ZERO),
            Grain::Day => (Decimal::ZERO, amount, Decimal::ZERO),
            Grain::Hour => (Decimal::ZERO, Decimal::ZERO, times(HOUR)?),
            Grain::Minute => (Decimal::ZERO, Decimal::ZERO, times(MINUTE)?),
            Grain::Second => (Decimal::ZERO, Decimal::ZERO, times(SECOND)?),
        };
        let days = days + months.fract() * Decimal::from(30);
        // A third of an hour is exact, although the decimal that stands for a third is not.
        let millis = (millis + days.fract() * Decimal::from(DAY)).round_dp(12);
        let exact = || Some(Self { months: months.to_u32()?, days: days.to_u32()?, millis: millis.to_u64()? });
        exact().filter(|_| millis.is_integer() && amount >= Decimal::ZERO).ok_or(Cause::Overflow)
    }

    pub(super) fn days(days: u32) -> Self {
        Self { days, ..Self::default() }
    }

    pub(super) fn from_delta(delta: TimeDelta) -> Option<Self> {
        Some(Self { millis: delta.num_milliseconds().try_into().ok()?, ..Self::default() })
    }

    pub fn checked_add(self, other: Self) -> Option<Self> {
        Some(Self {
            months: self.months.checked_add(other.months)?,
            days: self.days.checked_add(other.days)?,
            millis: self.millis.checked_add(other.millis)?,
        })
    }

    /// For comparing lengths: a day has 24 hours, a month 30 days and a year 365.
    pub fn nominal_seconds(self) -> Decimal {
        let days = u64::from(self.months / 12) * 365 + u64::from(self.months % 12) * 30 + u64::from(self.days);
        let millis = i128::from(days) * i128::from(DAY) + i128::from(self.millis);
        Decimal::from_i128_with_scale(millis, 3).normalize()
    }

    /// How many of `unit` it is. `None` between months and anything shorter, which have no fixed ratio.
    pub fn amount_in(self, unit: Grain) -> Option<Decimal> {
        let one = Self::of(Decimal::ONE, unit).ok()?;
        let amount = match one.months {
            0 if self.months == 0 => self.nominal_seconds() / one.nominal_seconds(),
            1.. if self.days == 0 && self.millis == 0 => Decimal::from(self.months) / Decimal::from(one.months),
            _ => return None,
        };
        Some(amount.normalize())
    }

    /// Its years, months, days, hours, minutes and seconds, less those that are zero.
    pub fn parts(self) -> impl Iterator<Item = (Decimal, Grain)> {
        [
            (Decimal::from(self.months / 12), Grain::Year),
            (Decimal::from(self.months % 12), Grain::Month),
            (Decimal::from(self.days), Grain::Day),
            (Decimal::from(self.millis / HOUR), Grain::Hour),
            (Decimal::from(self.millis % HOUR / MINUTE), Grain::Minute),
            (Decimal::new((self.millis % MINUTE) as i64, 3).normalize(), Grain::Second),
        ]
        .into_iter()
        .filter(|(amount, _)| !amount.is_zero())
    }

    /// Whether it is a whole number of weeks, months or years, as `unit` says.
    pub(super) fn is_counted_in(self, unit: Grain) -> bool {
        self.amount_in(unit).is_some_and(|amount| amount.is_integer())
    }

    pub(super) fn is_whole_days(self) -> bool {
        self.millis == 0 && self != Self::default()
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return f.write_str("PT0S");
        }
        f.write_str("P")?;
        let mut on_the_clock = false;
        for (amount, unit) in self.parts() {
            if unit < Grain::Day && !std::mem::replace(&mut on_the_clock, true) {
                f.write_str("T")?;
            }
            let letter = DATE_LETTERS.iter().chain(&CLOCK_LETTERS).find(|(_, grain)| *grain == unit);
            write!(f, "{amount}{}", letter.ok_or(fmt::Error)?.0)?;
        }
        Ok(())
    }
}

const DATE_LETTERS: [(char, Grain); 4] =
    [('Y', Grain::Year), ('M', Grain::Month), ('W', Grain::Week), ('D', Grain::Day)];
const CLOCK_LETTERS: [(char, Grain); 3] = [('H', Grain::Hour), ('M', Grain::Minute), ('S', Grain::Second)];

/// Reads ISO 8601.
impl FromStr for Duration {
    type Err = Cause;

    fn from_str(iso: &str) -> Result<Self, Cause> {
        let body = iso.strip_prefix('P').filter(|body| !body.is_empty() && !body.ends_with('T'));
        let body = body.ok_or(Cause::BadFormat)?;
        let (date, clock) = body.split_once('T').unwrap_or((body, ""));
        let mut total = Self::default();
        for (mut rest, letters) in [(date, &DATE_LETTERS[..]), (clock, &CLOCK_LETTERS[..])] {
            for &(letter, unit) in letters {
                let Some((amount, after)) = rest.split_once(letter) else { continue };
                let is_plain = amount.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
                let amount = Decimal::from_str_exact(amount).ok().filter(|_| is_plain).ok_or(Cause::BadFormat)?;
                total = total.checked_add(Self::of(amount, unit)?).ok_or(Cause::Overflow)?;
                rest = after;
            }
            if !rest.is_empty() {
                return Err(Cause::BadFormat);
            }
        }
        Ok(total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn iso_is_carried_up_to_hours() {
        for (iso, expected) in [
            ("PT90M", "PT1H30M"),
            ("PT36H", "PT36H"),
            ("P1.5D", "P1DT12H"),
            ("P2W", "P14D"),
            ("P1Y2M3DT4H5M6.5S", "P1Y2M3DT4H5M6.5S"),
            ("P0D", "PT0S"),
        ] {
            assert_eq!(iso.parse::<Duration>().map(|length| length.to_string()).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn refuses_what_it_cannot_hold_exactly() {
        for iso in ["", "P", "PT", "P1H", "PT1M1H", "P-1D", "PT0.0001S", "P99999999999Y"] {
            assert!(iso.parse::<Duration>().is_err(), "{iso}");
        }
    }
}
