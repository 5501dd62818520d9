//! Places one [`Moment`] on the time line.

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, SubsecRound, TimeDelta};

use super::clock::{self, DAY, Readings};
use super::date::{self, Days, Search};
use super::{Choice, Instant};
use crate::value::Cause;
use crate::value::time::tree::{Clock, DayPart, Face, Half, Moment, Portion, Shift, Step};
use crate::value::time::{Grain, Prefer, Setting, Zone};

/// An hour with no am or pm that is this near is the one that is meant, even in the night.
const IMMINENT: TimeDelta = TimeDelta::hours(2);

/// Where a moment lies. A clock time ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Extent {
    pub start: Instant,
    pub end: Instant,
    /// `None` for a stretch that is no single unit: an evening, a weekend.
    pub grain: Option<Grain>,
}

/// A setting, seen from the zone in which a moment was said.
#[derive(Clone, Copy)]
pub(super) struct Frame<'a> {
    setting: &'a Setting,
    zone: Zone,
    now: Instant,
    /// What a moment leaves unsaid is looked for from here.
    origin: Instant,
    prefer: Prefer,
    /// Whether `origin` is the other end of a range, rather than now.
    in_range: bool,
}

impl<'a> Frame<'a> {
    pub fn new(setting: &'a Setting, zone: Option<Zone>) -> Self {
        let zone = zone.unwrap_or(setting.zone);
        let now = zone.view(setting.now).trunc_subsecs(0);
        Self { setting, zone, now, origin: now, prefer: setting.prefer, in_range: false }
    }

    pub fn preferring(self, prefer: Prefer) -> Self {
        Self { prefer, ..self }
    }

    /// For one end of a range whose other end is at `origin`.
    pub fn beside(self, origin: Instant, prefer: Prefer) -> Self {
        Self { origin: self.zone.view(origin), prefer, in_range: true, ..self }
    }

    pub fn now(self) -> Instant {
        self.now
    }

    pub fn place(self, moment: &Moment) -> Result<Choice<Extent>, Cause> {
        let mut days = self.days(moment)?;
        if let (Some(days), true) = (&mut days, moment.has_time_of_day()) {
            // A time of day at "the end of the month" is on its last day.
            let at_end = moment.date.as_ref().and_then(|date| date.steps.last()) == Some(&Step::Portion(Portion::End));
            *days = Days::run(if at_end { days.last() } else { days.start }, 1)?;
        }
        let placed = match (moment.clock, moment.part, days) {
            (Some(Clock::Face(face)), part, _) => self.face(face, part, days)?,
            (Some(Clock::Now), ..) => Extent::instant(self.same_time(days)?, Grain::Second).into(),
            (None, Some(part), _) => self.part(part, moment.portion, days)?.into(),
            (None, None, Some(days)) => {
                let grain = moment.date.as_ref().and_then(|date| date.grain());
                Extent { start: self.at(days.start, 0)?, end: self.at(days.end, 0)?, grain }.into()
            }
            (None, None, None) => return Err(Cause::NoSuchDate),
        };
        placed.try_map(|extent| match moment.shift {
            Some(shift) => {
                let grain = extent.grain.unwrap_or(Grain::Minute).min(Grain::Minute);
                Ok(Extent::instant(self.shifted(extent.start, shift)?, grain))
            }
            None => Ok(extent),
        })
    }

    pub fn days(self, moment: &Moment) -> Result<Option<Days>, Cause> {
        let search = Search { from: self.origin.date_naive(), prefer: self.prefer, same_weekday: self.in_range };
        moment.date.as_ref().map(|date| date::resolve(date, self.now.date_naive(), search)).transpose()
    }

    /// Months and days on the calendar, then the rest on the clock.
    pub fn shifted(self, from: Instant, shift: Shift) -> Result<Instant, Cause> {
        let from = self.zone.view(from);
        let day = date::shifted(from.date_naive(), shift)?;
        let from = if day == from.date_naive() { from } else { self.instants(day.and_time(from.time()))?.0 };
        let elapsed = i64::try_from(shift.by.millis).ok().and_then(TimeDelta::try_milliseconds);
        let to = elapsed.and_then(|elapsed| from.checked_add_signed(elapsed * shift.direction.sign()));
        self.shown(to.ok_or(Cause::Overflow)?)
    }

    fn same_time(self, days: Option<Days>) -> Result<Instant, Cause> {
        match days.filter(|days| days.start != self.now.date_naive()) {
            Some(days) => self.shown(self.instants(days.start.and_time(self.now.time()))?.0),
            None => self.shown(self.now),
        }
    }

    fn face(self, face: Face, part: Option<DayPart>, days: Option<Days>) -> Result<Choice<Extent>, Cause> {
        let readings = clock::readings(face, part)?;
        let place = |seconds: i32| -> Result<(i32, NaiveDate), Cause> {
            Ok((seconds, days.map_or_else(|| self.nearest_day(seconds), |days| Ok(days.start))?))
        };
        let (mut best, mut other) = (place(readings.usual)?, readings.other.map(place).transpose()?);
        if let Some(other) = &mut other
            && self.other_is_better(face, readings, [best, *other], days.is_some())?
        {
            std::mem::swap(&mut best, other);
        }
        let (first, again) = self.instants(wall(best.1, best.0)?)?;
        // When the clocks are set back, the time that has gone by is not the one that is meant.
        let (at, again) = match again {
            Some(again) if first <= self.origin && self.is_on_preferred_side(again) => (again, Some(first)),
            _ => (first, again),
        };
        let other = other.map(|(seconds, day)| self.at(day, seconds)).transpose()?.or(again);
        Choice { best: at, other }.try_map(|at| Ok(Extent::instant(self.shown(at)?, face.grain)))
    }

    fn other_is_better(
        self,
        face: Face,
        readings: Readings,
        [usual, other]: [(i32, NaiveDate); 2],
        has_day: bool,
    ) -> Result<bool, Cause> {
        let (usual_at, other_at) = (self.at(usual.1, usual.0)?, self.at(other.1, other.0)?);
        let is_sooner = (other_at - self.origin).abs() < (usual_at - self.origin).abs();
        let is_likely = self.in_range || clock::is_likely(face, readings, other.0);
        Ok(match has_day {
            // At 23:40, "12:10" is in half an hour.
            false => {
                (is_likely || (face.half == Half::Unsaid && (other_at - self.origin).abs() <= IMMINENT)) && is_sooner
            }
            true if usual.1 != self.origin.date_naive() || !self.is_on_preferred_side(other_at) => false,
            true if self.is_on_preferred_side(usual_at) => self.in_range && is_sooner,
            // Looking back, "오늘 3시" at noon is still no time in the night.
            true => self.prefer == Prefer::Future || is_likely,
        })
    }

    fn is_on_preferred_side(self, at: Instant) -> bool {
        match self.prefer {
            Prefer::Future => at > self.origin,
            Prefer::Past => at < self.origin || (at == self.origin && !self.in_range),
        }
    }

    /// The day on which this time of day is next reached, or was last.
    fn nearest_day(self, seconds: i32) -> Result<NaiveDate, Cause> {
        let offsets = if self.prefer == Prefer::Future { [-1, 0, 1, 2] } else { [1, 0, -1, -2] };
        for offset in offsets {
            let day = date::add_days(self.origin.date_naive(), offset)?;
            let (first, again) = self.instants(wall(day, seconds)?)?;
            if self.is_on_preferred_side(first) || again.is_some_and(|again| self.is_on_preferred_side(again)) {
                return Ok(day);
            }
        }
        Err(Cause::NoSuchTime)
    }

    fn part(self, part: DayPart, portion: Option<Portion>, days: Option<Days>) -> Result<Extent, Cause> {
        let (start, end) = self.setting.day_parts.bounds(part);
        let (middle, quarter) = (start.midpoint(end), (end - start) / 4);
        let (start, end) = match portion {
            None => (start, end),
            Some(Portion::Early | Portion::Start | Portion::FirstHalf) => (start, middle),
            Some(Portion::Middle) => (middle - quarter, middle + quarter),
            Some(Portion::Late | Portion::End | Portion::SecondHalf) => (middle, end),
        };
        let day = match days {
            Some(days) => days.start,
            None => self.nearest_day(if self.prefer == Prefer::Future { end } else { start })?,
        };
        Ok(Extent { start: self.at(day, start)?, end: self.at(day, end)?, grain: None })
    }

    pub fn at(self, day: NaiveDate, seconds: i32) -> Result<Instant, Cause> {
        self.shown(self.instants(wall(day, seconds)?)?.0)
    }

    fn instants(self, wall: NaiveDateTime) -> Result<(Instant, Option<Instant>), Cause> {
        self.zone.instants(wall).ok_or(Cause::Overflow)
    }

    /// In the setting's zone, and in the years that RFC 3339 can write.
    fn shown(self, at: Instant) -> Result<Instant, Cause> {
        let in_years = |at: &Instant| (1..=9999).contains(&at.year());
        Some(at).filter(in_years).map(|at| self.setting.zone.view(at)).filter(in_years).ok_or(Cause::Overflow)
    }
}

impl Extent {
    fn instant(at: Instant, grain: Grain) -> Self {
        Self { start: at, end: at, grain: Some(grain) }
    }
}

fn wall(day: NaiveDate, seconds: i32) -> Result<NaiveDateTime, Cause> {
    let day = date::add_days(day, seconds.div_euclid(DAY).into())?;
    Ok(day.and_time(NaiveTime::MIN + TimeDelta::seconds(seconds.rem_euclid(DAY).into())))
}
