//! Dates, times, intervals, lengths of time and recurrence.

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, NaiveTime};
use rust_decimal::Decimal;
use serde_json::Value;

use super::{Converted, Flaw, Target, Typed};
use crate::draft::TimePart;
use crate::spec::{ParamKind, TimeOptions};
use crate::value::time::{Choice, Duration, Grain, Instant, Interval, Recurrence, Setting, Time, Unfit};
use crate::value::{Quantity, Reading, Unit};

impl From<Interval> for Typed {
    fn from(Interval { start, end }: Interval) -> Self {
        Self::Interval { start, end }
    }
}

impl From<Choice<Typed>> for Converted {
    fn from(choice: Choice<Typed>) -> Self {
        Self { value: choice.best, alternatives: choice.other.into_iter().collect() }
    }
}

fn options<'a>(target: Target<'a>) -> Option<&'a TimeOptions> {
    match &target.param.kind {
        ParamKind::Date(options)
        | ParamKind::Time(options)
        | ParamKind::DateTime(options)
        | ParamKind::Interval(options) => Some(options),
        _ => None,
    }
}

fn setting(target: Target) -> Setting {
    let setting = *target.validator.setting;
    options(target).map_or(setting, |options| setting.preferring(options.prefer))
}

pub(super) fn convert(target: Target, reading: &Reading) -> Result<Converted, Flaw> {
    match (&target.param.kind, reading) {
        (ParamKind::Duration(_), Reading::Duration(length)) => Ok(Typed::Duration(*length).into()),
        (ParamKind::Duration(_), Reading::Recurrence(rule)) => {
            Ok(Typed::Duration(rule.period().ok_or(Flaw::WrongType)?).into())
        }
        (ParamKind::Duration(_), Reading::Time(time)) => {
            Ok(Typed::Duration(time.length(&setting(target)).ok_or(Flaw::WrongType)??).into())
        }
        (ParamKind::Duration(_), Reading::Number(_)) => Err(Flaw::NoUnit),
        (ParamKind::Duration(_), Reading::Quantity(_) | Reading::Money(_) | Reading::Percent(_)) => {
            Err(Flaw::WrongUnit)
        }
        (ParamKind::Recurrence, Reading::Recurrence(rule)) if rule.lacks_clock() => Err(Flaw::Missing),
        (ParamKind::Recurrence, Reading::Recurrence(rule)) => {
            let rule = if target.morning { rule.clone().with_morning_hint() } else { rule.clone() };
            Ok(rule.rule(&setting(target))?.map(Typed::Recurrence).into())
        }
        (_, Reading::Time(time)) if target.morning => convert_time(target, &time.clone().with_morning_hint()),
        (_, Reading::Time(time)) => convert_time(target, time),
        _ => Err(Flaw::WrongType),
    }
}

fn convert_time(target: Target, time: &Time) -> Result<Converted, Flaw> {
    let setting = &setting(target);
    let typed = match &target.param.kind {
        ParamKind::Date(_) if time.is_now() => Ok(Typed::Date(setting.now.date_naive()).into()),
        ParamKind::Date(_) => time.date(setting).map(|day| Typed::Date(day).into()),
        ParamKind::Time(_) => time.time_of_day(setting).map(|clock| clock.map(Typed::Time)),
        ParamKind::DateTime(options) => time.datetime(setting, options.default_time).map(|at| at.map(Typed::DateTime)),
        ParamKind::Interval(_) => time.interval(setting).map(|interval| interval.map(Typed::from)),
        _ => return Err(Flaw::WrongType),
    };
    typed.map(Converted::from).map_err(|unfit| match (unfit, &target.param.kind) {
        (Unfit::Faulty(cause), _) => cause.into(),
        (Unfit::NoClock, ParamKind::DateTime(_)) => time.date(setting).map_or(Flaw::Missing, Flaw::NoHour),
        (Unfit::NoClock, _) => Flaw::Missing,
        (Unfit::TooWide, _) if !time.is_range() && !time.is_open() => Flaw::Missing,
        (Unfit::TooWide | Unfit::TooMuch, _) => Flaw::Unread,
    })
}

/// The day, the clock time or the instant at which `whole` starts or ends.
pub(super) fn convert_part(target: Target, whole: &Time, part: TimePart) -> Result<Converted, Flaw> {
    let setting = &setting(target);
    let whole = if target.morning { whole.clone().with_morning_hint() } else { whole.clone() };
    let end = match (whole.ends(setting).transpose()?, part) {
        (Some((start, _)), TimePart::Start) => start,
        (Some((_, end)), TimePart::End) => end,
        (None, _) => whole,
    };
    match (&target.param.kind, end.datetime(setting, None)) {
        (ParamKind::Date(_), Ok(at)) => Ok(Typed::Date(at.best.date_naive()).into()),
        (ParamKind::Interval(_), Ok(at)) => convert_time(target, &at.best.date_naive().into()),
        (ParamKind::Time(_), Ok(at)) => Ok(at.map(|at| Typed::Time(at.time())).into()),
        _ => convert_time(target, &end),
    }
}

/// A time as something to compare with: a bound, or a side of a check.
pub(super) fn moment(target: Target, time: &Time) -> Result<Typed, Flaw> {
    let setting = &setting(target);
    match &target.param.kind {
        ParamKind::Time(_) if !time.is_interval() => convert_time(target, time).map(|converted| converted.value),
        _ => match time.extent(setting)?.best {
            Interval { start: Some(start), end: Some(end) } if start == end => Ok(Typed::DateTime(start)),
            extent => Ok(extent.into()),
        },
    }
}

pub(super) fn admit(target: Target, value: &Typed) -> Result<(), Flaw> {
    if let ParamKind::Duration(bounds) = &target.param.kind {
        return Flaw::unless_within(value, bounds.min.map(Typed::Duration), bounds.max.map(Typed::Duration));
    }
    let Some(options) = options(target) else { return Ok(()) };
    if !has_plain_years(value) {
        return Err(Flaw::NoSuchDate);
    }
    if matches!(value, Typed::Interval { start: Some(start), end: Some(end) } if end < start) {
        return Err(Flaw::Backwards(value.clone()));
    }
    let bound = |time: &Option<Time>, is_upper| time.as_ref().map(|time| bound(target, time, is_upper)).transpose();
    let (min, max) = (bound(&options.bounds.min, false)?, bound(&options.bounds.max, true)?);
    let Typed::Interval { start, end } = value else { return Flaw::unless_within(value, min, max) };
    // An open end is held to nothing: the host cuts it off where it must.
    let mut ends = start.iter().chain(end).map(|at| Typed::DateTime(*at));
    ends.try_for_each(|end| Flaw::unless_within(&end, min.clone(), max.clone())).map_err(|flaw| match flaw {
        Flaw::OutOfRange(breach) => Flaw::OutOfRange(Box::new(super::Breach { value: value.clone(), ..*breach })),
        other => other,
    })
}

/// RFC 3339 has four digits for a year. The grammars keep to that, but JSON can bring any.
fn has_plain_years(value: &Typed) -> bool {
    let is_plain = |year| (1..=9999).contains(&year);
    match value {
        Typed::Date(day) => is_plain(day.year()),
        Typed::DateTime(at) => is_plain(at.year()),
        Typed::Interval { start, end } => start.iter().chain(end).all(|at| is_plain(at.year())),
        _ => true,
    }
}

/// A bound in the terms of the parameter. One that names a day, a week or a month includes all of it.
fn bound(target: Target, time: &Time, is_upper: bool) -> Result<Typed, Flaw> {
    let moment = moment(target, time)?;
    let Typed::Interval { start, end } = moment else {
        return Ok(match (&target.param.kind, moment) {
            (ParamKind::Date(_), Typed::DateTime(at)) => Typed::Date(at.date_naive()),
            (_, moment) => moment,
        });
    };
    let edge = if is_upper { end.or(start) } else { start.or(end) }.ok_or(Flaw::NoSuchDate)?;
    let last = if is_upper { edge - chrono::TimeDelta::seconds(1) } else { edge };
    Ok(match &target.param.kind {
        ParamKind::Time(_) => Typed::Time(edge.time()),
        ParamKind::Interval(_) => Typed::DateTime(edge),
        _ if edge.time() == NaiveTime::MIN => Typed::Date(last.date_naive()),
        _ => Typed::DateTime(edge),
    })
}

pub(super) fn from_json(target: Target, value: &Value) -> Result<Typed, Flaw> {
    let malformed = || Flaw::BadFormat(value.as_str().map(str::to_owned));
    match (&target.param.kind, value) {
        (ParamKind::Date(_), Value::String(day)) => day.parse().map(Typed::Date).map_err(|_| malformed()),
        (ParamKind::Time(_), Value::String(clock)) => {
            // JSON Schema's `time` has an offset.
            let today = target.validator.setting.now.date_naive();
            let with_offset = || Some(instant(target, &format!("{today}T{clock}"))?.time());
            clock.parse().ok().or_else(with_offset).map(Typed::Time).ok_or_else(malformed)
        }
        (ParamKind::DateTime(_), Value::String(text)) => match text.parse::<NaiveDate>() {
            Ok(day) => convert_time(target, &day.into()).map(|converted| converted.value),
            Err(_) => instant(target, text).map(Typed::DateTime).ok_or_else(malformed),
        },
        (ParamKind::Interval(_), Value::Object(_)) => moment_from_json(target, value),
        (ParamKind::Interval(_), Value::String(iso)) => {
            convert_time(target, &Time::from_iso_interval(iso).ok_or(Flaw::WrongType)?).map(|converted| converted.value)
        }
        (ParamKind::Duration(_), Value::String(iso)) => iso.parse().map(Typed::Duration).map_err(|_| malformed()),
        (ParamKind::Duration(_), Value::Number(_)) => Err(Flaw::NoUnit),
        (ParamKind::Recurrence, Value::String(rule)) => {
            let rule: Recurrence = rule.parse().map_err(|_| malformed())?;
            Ok(Typed::Recurrence(rule.rule(&setting(target))?.best))
        }
        _ => Err(Flaw::WrongType),
    }
}

/// A day, an instant, a time of day or an interval in its ISO form, whatever the parameter's own type.
pub(super) fn moment_from_json(target: Target, value: &Value) -> Result<Typed, Flaw> {
    if let Value::String(text) = value {
        let day_or_clock = text.parse().map(Typed::Date).or_else(|_| text.parse().map(Typed::Time)).ok();
        return day_or_clock.or_else(|| instant(target, text).map(Typed::DateTime)).ok_or(Flaw::WrongType);
    }
    let end = |key: &str| match value.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => {
            let of_day = || {
                let day = Time::from(text.parse::<NaiveDate>().ok()?).extent(&setting(target)).ok()?.best;
                if key == "start" { day.start } else { day.end }
            };
            instant(target, text).or_else(of_day).map(Some).ok_or_else(|| Flaw::BadFormat(Some(text.clone())))
        }
        Some(_) => Err(Flaw::WrongType),
    };
    match (end("start")?, end("end")?) {
        (None, None) => Err(Flaw::WrongType),
        (start, end) => Ok(Typed::Interval { start, end }),
    }
}

/// One with no offset is on the request's clock.
fn instant(target: Target, text: &str) -> Option<Instant> {
    let zone = target.validator.setting.zone;
    let on_the_wall = || Some(zone.instants(text.parse::<NaiveDateTime>().ok()?)?.0);
    DateTime::parse_from_rfc3339(text).ok().map(|at| zone.view(at)).or_else(on_the_wall)
}

/// A length of time for a number whose `unit` is one of time.
pub(super) fn length_in(length: &Duration, unit: Unit) -> Result<Decimal, Flaw> {
    let seconds = length.amount_in(Grain::Second).zip(Unit::named("s"));
    seconds.and_then(|(amount, second)| Quantity { amount, unit: second }.to(unit)).ok_or(Flaw::WrongUnit)
}
