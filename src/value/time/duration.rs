//! A length of time.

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
