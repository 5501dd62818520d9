//! The one resolver: a [`Time`] and a [`Setting`] give instants, whatever the language.

pub(super) mod clock;
mod date;
mod moment;
mod range;

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveTime, TimeDelta, Timelike};

use super::tree::{Direction, Moment, Portion, Shape, Side, Step};
use super::{Duration, Grain, Prefer, Setting, Time};
use crate::value::Cause;
use moment::{Extent, Frame};

pub(crate) type Instant = DateTime<FixedOffset>;

type Bounds = Result<(Instant, Instant), Cause>;

/// The end is exclusive; `None` is an open end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interval {
    pub start: Option<Instant>,
    pub end: Option<Instant>,
}

/// A time as it is when nothing in particular is expected of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolved {
    Point { at: Instant, grain: Grain },
    Interval(Interval),
}

/// The reading that was picked, and the other one if the words allow two: the other half of the
/// day, or the other instant when the clocks are set back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice<T> {
    pub best: T,
    pub other: Option<T>,
}

/// Why a time is not the sort of time that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    Faulty(Cause),
    /// A day, or a part of one, where a clock time is needed.
    NoClock,
    /// A week, a month or a range where one day or one instant is needed.
    TooWide,
    /// It says something that the result would lose: a clock time for a date, a day for a time.
    TooMuch,
}

impl From<Cause> for Unfit {
    fn from(cause: Cause) -> Self {
        Self::Faulty(cause)
    }
}

impl<T> From<T> for Choice<T> {
    fn from(best: T) -> Self {
        Self { best, other: None }
    }
}

impl<T> Choice<T> {
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Choice<U> {
        Choice { best: convert(self.best), other: self.other.map(convert) }
    }

    /// An other reading that fails is dropped.
    fn try_map<U>(self, convert: impl Fn(T) -> Result<U, Cause>) -> Result<Choice<U>, Cause> {
        Ok(Choice { best: convert(self.best)?, other: self.other.and_then(|other| convert(other).ok()) })
    }
}

fn place(moment: &Moment, setting: &Setting) -> Result<Choice<Extent>, Cause> {
    Frame::new(setting, moment.zone).place(moment)
}

fn closed(start: Instant, end: Instant) -> Interval {
    Interval { start: Some(start), end: Some(end) }
}

impl Time {
    pub fn resolve(&self, setting: &Setting) -> Result<Choice<Resolved>, Cause> {
        let Shape::At(moment) = &*self.0 else { return Ok(self.extent(setting)?.map(Resolved::Interval)) };
        Ok(place(moment, setting)?.map(|extent| match extent.grain {
            Some(grain) => Resolved::Point { at: extent.start, grain },
            None => Resolved::Interval(closed(extent.start, extent.end)),
        }))
    }

    /// All that it covers, as a bound needs it: a day is whole, and a clock time has no length.
    pub fn extent(&self, setting: &Setting) -> Result<Choice<Interval>, Cause> {
        match &*self.0 {
            Shape::At(moment) => Ok(place(moment, setting)?.map(|extent| closed(extent.start, extent.end))),
            Shape::Between { start, end, led_by_end } => {
                Ok(range::place(start, end, *led_by_end, setting)?.map(|(first, last)| closed(first.start, last.end)))
            }
            Shape::Open(side, moment) => {
                let prefer = if *side == Side::Since { Prefer::Past } else { setting.prefer };
                Ok(place(moment, &setting.preferring(prefer))?.map(|extent| match side {
                    Side::From | Side::Since => Interval { start: Some(extent.start), end: None },
                    Side::After => Interval { start: Some(extent.end), end: None },
                    Side::Until => Interval { start: None, end: Some(extent.end) },
                    Side::Before => Interval { start: None, end: Some(extent.start) },
                }))
            }
            Shape::Lasting(moment, length) => {
                let frame = Frame::new(setting, moment.zone);
                frame.place(moment)?.try_map(|extent| match length.direction {
                    Direction::Forward => Ok(closed(extent.start, frame.shifted(extent.start, *length)?)),
                    Direction::Backward => Ok(closed(frame.shifted(extent.end, *length)?, extent.end)),
                })
            }
        }
    }

    /// As [`extent`](Self::extent), but a clock time covers its hour, its minute or its second.
    pub fn interval(&self, setting: &Setting) -> Result<Choice<Interval>, Unfit> {
        let Shape::At(moment) = &*self.0 else { return Ok(self.extent(setting)?) };
        Ok(place(moment, setting)?.map(|extent| {
            let seconds = match extent.grain {
                Some(Grain::Hour) => 3600,
                Some(Grain::Minute) => 60,
                Some(Grain::Second) => 1,
                _ => 0,
            };
            closed(extent.start, extent.end + TimeDelta::seconds(seconds))
        }))
    }

    /// The one day that it names; a part of the day is passed over. A deadline is its last day, and
    /// a beginning its first: "다음 주까지" is next week's Sunday.
    pub fn date(&self, setting: &Setting) -> Result<NaiveDate, Unfit> {
        let (moment, side) = self.lone_moment()?;
        if moment.face().is_some() {
            place(moment, setting)?;
            return Err(Unfit::TooMuch);
        }
        let prefer = if side == Some(Side::Since) { Prefer::Past } else { setting.prefer };
        let frame = Frame::new(setting, moment.zone).preferring(prefer);
        let Some(days) = frame.days(moment)?.filter(|_| moment.shift.is_none()) else {
            return Ok(frame.place(moment)?.best.start.date_naive());
        };
        match (side, moment.date.as_ref().and_then(|date| date.steps.last())) {
            (Some(Side::Until), _) | (None, Some(Step::Portion(Portion::End))) => Ok(days.last()),
            (Some(_), _) | (None, Some(Step::Portion(Portion::Start))) => Ok(days.start),
            _ if days.len() == 1 => Ok(days.start),
            _ => Err(Unfit::TooWide),
        }
    }

    /// The time of day that it names. With no day to go by, an hour is read as on a named day.
    pub fn time_of_day(&self, setting: &Setting) -> Result<Choice<NaiveTime>, Unfit> {
        let (moment, _) = self.lone_moment()?;
        match moment.face() {
            None if moment.clock.is_none() => Err(Unfit::NoClock),
            Some(face) if moment.date.is_none() && moment.zone.is_none() && moment.shift.is_none() => {
                let time = |seconds: i32| NaiveTime::MIN + TimeDelta::seconds(seconds.into());
                let readings = clock::readings(face, moment.part)?;
                Ok(Choice { best: readings.usual, other: readings.other }.map(time))
            }
            _ => {
                let frame = Frame::new(setting, moment.zone);
                match frame.days(moment)? {
                    Some(days) if days.start != frame.now().date_naive() => Err(Unfit::TooMuch),
                    _ => Ok(frame.place(moment)?.map(|extent| extent.start.time())),
                }
            }
        }
    }

    /// The one instant that it names, or that it starts or ends at: "9시부터", "by 5pm". A day alone
    /// takes `default_time`, and so does a part of a day that holds it.
    pub fn datetime(&self, setting: &Setting, default_time: Option<NaiveTime>) -> Result<Choice<Instant>, Unfit> {
        let (moment, side) = self.lone_moment()?;
        let prefer = if side == Some(Side::Since) { Prefer::Past } else { setting.prefer };
        let placed = place(moment, &setting.preferring(prefer))?;
        if moment.clock.is_some() {
            return Ok(placed.map(|extent| extent.start));
        }
        let day = self.date(setting)?;
        let seconds = default_time.ok_or(Unfit::NoClock)?.num_seconds_from_midnight();
        let at = Frame::new(setting, moment.zone).at(day, seconds as i32)?;
        if (placed.best.start..placed.best.end).contains(&at) { Ok(at.into()) } else { Err(Unfit::NoClock) }
    }

    /// The start and the end of a range, each complete in itself. The end of a run of days is its
    /// last day. `None` when it is not a range with two ends.
    pub fn ends(&self, setting: &Setting) -> Option<Result<(Self, Self), Cause>> {
        let (whole_days, interval) = self.closed_range(setting)?;
        Some(interval.map(|(start, end)| match whole_days {
            true => (start.date_naive().into(), (end - TimeDelta::seconds(1)).date_naive().into()),
            false => (start.into(), end.into()),
        }))
    }

    /// How long a range is. `None` when it is not a range with two ends.
    pub fn length(&self, setting: &Setting) -> Option<Result<Duration, Cause>> {
        if let Shape::Lasting(_, length) = &*self.0 {
            return Some(Ok(length.by));
        }
        let (whole_days, interval) = self.closed_range(setting)?;
        Some(interval.and_then(|(start, end)| {
            let days = || u32::try_from((end.date_naive() - start.date_naive()).num_days()).ok().map(Duration::days);
            if whole_days { days() } else { Duration::from_delta(end - start) }.ok_or(Cause::Overflow)
        }))
    }

    /// Whether it is made of whole days, and its bounds.
    fn closed_range(&self, setting: &Setting) -> Option<(bool, Bounds)> {
        let whole_days = match &*self.0 {
            Shape::Between { start, end, .. } => !start.has_time_of_day() && !end.has_time_of_day(),
            Shape::Lasting(moment, length) => !moment.has_time_of_day() && length.by.is_whole_days(),
            Shape::At(moment) if self.is_interval() && !moment.has_time_of_day() => true,
            _ => return None,
        };
        let bounds = |choice: Choice<Interval>| choice.best.start.zip(choice.best.end).ok_or(Cause::NoSuchDate);
        Some((whole_days, self.extent(setting).and_then(bounds)))
    }

    /// "After Friday" and "before Friday" exclude the only day that they name, so they have none.
    fn lone_moment(&self) -> Result<(&Moment, Option<Side>), Unfit> {
        match &*self.0 {
            Shape::At(moment) => Ok((moment, None)),
            Shape::Open(side @ (Side::From | Side::Since | Side::Until), moment) => Ok((moment, Some(*side))),
            _ => Err(Unfit::TooWide),
        }
    }
}
