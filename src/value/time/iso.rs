//! Durations and intervals of ISO 8601.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, NaiveDate, NaiveDateTime};
use nom::branch::alt;
use nom::bytes::complete::is_not;
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{all_consuming, opt, recognize, verify};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};
use rust_decimal::Decimal;

use super::tree::{Direction, Moment, Shape, Shift};
use super::{Duration, Grain, Time};
use crate::value::Cause;

const DATE_LETTERS: [(char, Grain); 4] =
    [('Y', Grain::Year), ('M', Grain::Month), ('W', Grain::Week), ('D', Grain::Day)];
const CLOCK_LETTERS: [(char, Grain); 3] = [('H', Grain::Hour), ('M', Grain::Minute), ('S', Grain::Second)];

type Parsed<'a, T> = IResult<&'a str, T, ()>;
type Amounts = Vec<(Decimal, Grain)>;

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

/// Reads `P1DT12H`.
impl FromStr for Duration {
    type Err = Cause;

    fn from_str(iso: &str) -> Result<Self, Cause> {
        total(&all_consuming(duration).parse(iso).or(Err(Cause::BadFormat))?.1)
    }
}

impl Time {
    /// Reads a start and an end, or one of them and a duration: `2027-03-04T09:00/PT2H`. A day that ends
    /// an interval is part of it.
    pub fn from_iso_interval(iso: &str) -> Option<Self> {
        let length = || duration.map_opt(|amounts| total(&amounts).ok());
        let lasting = |moment, by, direction| Shape::Lasting(moment, Shift { by, direction });
        let shape = alt((
            separated_pair(moment, char('/'), moment).map(|(start, end)| Shape::Between {
                start,
                end,
                led_by_end: false,
            }),
            separated_pair(moment, char('/'), length()).map(|(start, by)| lasting(start, by, Direction::Forward)),
            separated_pair(length(), char('/'), moment).map(|(by, end)| lasting(end, by, Direction::Backward)),
        ));
        all_consuming(shape).parse(iso).ok().map(|(_, shape)| shape.into())
    }
}

fn duration(iso: &str) -> Parsed<'_, Amounts> {
    let clock = verify(|iso| amounts(iso, &CLOCK_LETTERS), |amounts: &Amounts| !amounts.is_empty());
    let both = (|iso| amounts(iso, &DATE_LETTERS), opt(preceded(char('T'), clock)));
    let all = both.map(|(date, clock)| [date, clock.unwrap_or_default()].concat());
    preceded(char('P'), verify(all, |amounts: &Amounts| !amounts.is_empty())).parse(iso)
}

/// An amount for any of `letters`, in their order.
fn amounts<'a>(mut iso: &'a str, letters: &[(char, Grain)]) -> Parsed<'a, Amounts> {
    let mut amounts = Amounts::new();
    for &(letter, unit) in letters {
        let digits = recognize((digit1, opt((one_of(".,"), digit1))));
        let amount = digits.map_opt(|digits: &str| Decimal::from_str_exact(&digits.replace(',', ".")).ok());
        let (rest, amount) = opt(terminated(amount, char(letter))).parse(iso)?;
        amounts.extend(amount.map(|amount| (amount, unit)));
        iso = rest;
    }
    Ok((iso, amounts))
}

fn total(amounts: &Amounts) -> Result<Duration, Cause> {
    amounts.iter().try_fold(Duration::default(), |total, &(amount, unit)| {
        total.checked_add(Duration::of(amount, unit)?).ok_or(Cause::Overflow)
    })
}

/// A day, or a time with or without its offset.
fn moment(iso: &str) -> Parsed<'_, Moment> {
    let read = |text: &str| {
        let instant = || text.parse().or_else(|_| DateTime::parse_from_str(text, "%Y-%m-%dT%H:%M%#z")).ok();
        let on_the_wall = || text.parse().or_else(|_| NaiveDateTime::parse_from_str(text, "%Y-%m-%dT%H:%M")).ok();
        let day = text.parse::<NaiveDate>().ok().map(Moment::from);
        day.or_else(|| instant().map(Moment::from)).or_else(|| on_the_wall().map(Moment::from))
    };
    is_not("/").map_opt(read).parse(iso)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duration_is_carried_up_to_hours() {
        for (iso, expected) in [
            ("PT90M", "PT1H30M"),
            ("PT36H", "PT36H"),
            ("P1.5D", "P1DT12H"),
            ("PT0,5H", "PT30M"),
            ("P2W", "P14D"),
            ("P1Y2M3DT4H5M6.5S", "P1Y2M3DT4H5M6.5S"),
            ("P0D", "PT0S"),
        ] {
            assert_eq!(iso.parse::<Duration>().map(|length| length.to_string()).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn refuses_what_it_cannot_hold_exactly() {
        for iso in ["", "P", "PT", "P1DT", "P1H", "PT1M1H", "P-1D", "PT0.0001S", "P99999999999Y"] {
            assert!(iso.parse::<Duration>().is_err(), "{iso}");
        }
    }
}
