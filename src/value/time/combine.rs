//! What can be asked of a [`Time`], and made of two, without a clock.

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, Timelike, Weekday};

use super::resolve::clock;
use super::tree::{Clock, Counted, Date, Direction, Face, Half, Moment, Root, Shape, Shift, Side, Step};
use super::{Duration, Grain, Instant, Interval, Time, Zone};

impl Time {
    pub fn now() -> Self {
        Moment::now().into()
    }

    pub fn is_now(&self) -> bool {
        matches!(&*self.0, Shape::At(moment) | Shape::Open(Side::From, moment) if *moment == Moment::now())
    }

    /// Whether it says anything of the date.
    pub fn has_day(&self) -> bool {
        self.moments().any(|moment| moment.date.is_some())
    }

    /// Whether it lies on one day that was said, or ends a longer stretch: 내일 아침, 다음 주까지.
    pub fn names_a_day(&self) -> bool {
        self.first().date.as_ref().is_some_and(|date| date.is_day() || self.is_open())
    }

    pub fn has_clock(&self) -> bool {
        self.moments().any(|moment| moment.clock.is_some())
    }

    /// Whether it names a part of the day and no hour.
    pub fn has_only_part_of_day(&self) -> bool {
        !self.has_clock() && self.moments().any(|moment| moment.part.is_some())
    }

    /// Whether its hour is only a number, with no minutes and no half of the day.
    pub fn has_bare_hour(&self) -> bool {
        let is_bare = |face: Face| face.is_open() && face.grain == Grain::Hour;
        self.first().part.is_none() && self.first().face().is_some_and(is_bare)
    }

    pub fn has_zone(&self) -> bool {
        self.moments().any(|moment| moment.zone.is_some())
    }

    /// Whether it resolves to an interval: a range, an open one, a weekend, a part of a day.
    pub fn is_interval(&self) -> bool {
        let Shape::At(moment) = &*self.0 else { return true };
        moment.clock.is_none()
            && (moment.part.is_some() || moment.date.as_ref().is_some_and(|date| date.grain().is_none()))
    }

    /// Whether it has a start and an end that were both said, or a start and a length.
    pub fn is_range(&self) -> bool {
        matches!(&*self.0, Shape::Between { .. } | Shape::Lasting(..))
    }

    /// Whether it has one end only.
    pub fn is_open(&self) -> bool {
        matches!(&*self.0, Shape::Open(..))
    }

    /// Whether its one end is the last: 금요일까지, "before 5pm".
    pub fn is_deadline(&self) -> bool {
        matches!(&*self.0, Shape::Open(Side::Until | Side::Before, _))
    }

    /// The days that an open range starts with: what "alerts from last week" are from.
    pub fn opening_days(&self) -> Option<Self> {
        match &*self.0 {
            Shape::Open(Side::From, moment) if moment.clock.is_none() => Some(moment.clone().into()),
            _ => None,
        }
    }

    /// Whether a length of time was said in it: "in two hours", "for three days".
    pub fn has_length(&self) -> bool {
        let is_shifted = |moment: &Moment| {
            moment.shift.is_some()
                || moment.date.iter().flat_map(|date| &date.steps).any(|step| matches!(step, Step::Shift(_)))
        };
        matches!(&*self.0, Shape::Lasting(..)) || self.moments().any(is_shifted)
    }

    /// Reads an hour with no am or pm as one at which someone gets up.
    pub fn with_morning_hint(mut self) -> Self {
        self.lean(Half::Waking);
        self
    }

    /// Joins two things that were said apart, in either order: a day and a clock time, a week and a
    /// weekday, a start and an end. `None` when both say the same sort of thing.
    pub fn merge(&self, other: &Self) -> Option<Self> {
        let joined = |outer: &Self, inner: &Self| match (&*outer.0, &*inner.0) {
            (Shape::Open(Side::From | Side::Since, start), Shape::Open(Side::Until, end)) => {
                Some(Shape::Between { start: start.clone(), end: end.clone(), led_by_end: false }.into())
            }
            (Shape::Open(side, outer), Shape::At(inner)) => Some(Shape::Open(*side, outer.join(inner)?).into()),
            (Shape::At(outer), _) => {
                let mut whole = inner.clone();
                *whole.first_mut() = outer.join(inner.first())?;
                Some(whole)
            }
            _ => None,
        };
        joined(self, other).or_else(|| joined(other, self))
    }

    /// This time as a correction of `earlier`, which supplies what it leaves unsaid: "아니 5시로".
    pub fn amend(&self, earlier: &Self) -> Self {
        let (mut amended, old) = (self.clone(), earlier.first());
        if old.shift.is_some() || old.clock == Some(Clock::Now) {
            return amended;
        }
        let is_point = matches!(&*self.0, Shape::At(_));
        if let (Shape::Between { end, .. }, true) = (&*earlier.0, is_point && !self.first().has_time_of_day())
            && end.date.is_none()
            && self.first().date.as_ref().is_some_and(Date::is_day)
        {
            amended = earlier.clone();
            amended.first_mut().date.clone_from(&self.first().date);
        }
        let new = amended.first_mut();
        new.date = match (new.date.take(), &old.date) {
            (Some(date), Some(old)) => Some(date.in_period_of(old)),
            (date, old) => date.or_else(|| old.clone()),
        };
        new.zone = new.zone.or(old.zone);
        if !new.has_time_of_day() && new.date.as_ref().is_some_and(Date::is_day) {
            (new.part, new.portion, new.clock) = (old.part, old.portion, old.clock);
        } else if new.part.is_none() && old.clock.is_none() && new.face().is_some_and(Face::is_open) {
            new.part = old.part;
        } else if let Some(readings) = old.face().and_then(|face| clock::readings(face, old.part).ok()) {
            amended.lean(Half::Near((readings.usual / 3600).clamp(0, 24) as u32));
        }
        amended
    }

    /// This time as the next item of a list: in 4월 30일이랑 1일 the second day is in May.
    pub fn following(&self, earlier: &Self) -> Self {
        let mut next = self.amend(earlier);
        let steps = |time: &Self| time.first().date.as_ref().map(|date| date.steps.clone()).unwrap_or_default();
        let wraps = match (&steps(self)[..], steps(earlier).last()) {
            ([Step::Day(day)], Some(Step::Day(before))) => day < before,
            ([Step::Weekday(day)], Some(Step::Weekday(before))) => {
                day.num_days_from_monday() < before.num_days_from_monday()
            }
            _ => false,
        };
        let is_unsaid = self.first().date.as_ref().is_some_and(Date::is_floating);
        if let Some(date) = next.first_mut().date.as_mut().filter(|_| wraps && is_unsaid) {
            match (&mut date.root, &mut date.steps[..]) {
                (Root::Relative(_, offset), [_]) => *offset = offset.saturating_add(1),
                (Root::Year(year), [Step::Month(month @ 12), _]) => (*year, *month) = (year.saturating_add(1), 1),
                (_, [Step::Month(month), _]) => *month = *month % 12 + 1,
                _ => {}
            }
        }
        next
    }

    /// Reads an hour with no am or pm as the one that lies within three hours of `hour`, if one does.
    pub fn near(mut self, hour: u32) -> Self {
        if self.first().face().is_some_and(|face| (face.hour % 12).abs_diff(hour % 12) <= 3) {
            self.lean(Half::Near(hour));
        }
        self
    }

    /// Whether it is one day, and none of those that are told of rather than planned for: today, yesterday.
    pub fn is_planned_day(&self) -> bool {
        let is_ahead = |date: &Date| match date.root {
            Root::Relative(Grain::Day, offset) => offset > 0,
            Root::Relative(_, offset) => offset >= 0,
            _ => true,
        };
        !self.is_open() && self.first().date.as_ref().is_some_and(|date| date.is_day() && is_ahead(date))
    }

    pub(super) fn lean(&mut self, half: Half) {
        if let Some(Clock::Face(face)) = &mut self.first_mut().clock
            && face.half == Half::Unsaid
        {
            face.half = half;
        }
    }

    pub(super) fn first(&self) -> &Moment {
        match &*self.0 {
            Shape::At(moment)
            | Shape::Between { start: moment, .. }
            | Shape::Open(_, moment)
            | Shape::Lasting(moment, _) => moment,
        }
    }

    fn first_mut(&mut self) -> &mut Moment {
        match &mut *self.0 {
            Shape::At(moment)
            | Shape::Between { start: moment, .. }
            | Shape::Open(_, moment)
            | Shape::Lasting(moment, _) => moment,
        }
    }

    fn moments(&self) -> impl Iterator<Item = &Moment> {
        let end = if let Shape::Between { end, .. } = &*self.0 { Some(end) } else { None };
        std::iter::once(self.first()).chain(end)
    }
}

impl Moment {
    /// Adds the finer fields of `inner`. `None` when the two give the same field, or a time of day
    /// would fall on more than one day.
    pub(super) fn join(&self, inner: &Self) -> Option<Self> {
        fn either<T: Copy>(a: Option<T>, b: Option<T>) -> Option<Option<T>> {
            (a.is_none() || b.is_none()).then(|| a.or(b))
        }
        let date = match (&self.date, &inner.date) {
            (Some(outer), Some(inner)) => Some(outer.narrowed(inner)?),
            (outer, inner) => outer.clone().or_else(|| inner.clone()),
        };
        let joined = Self {
            date,
            part: either(self.part, inner.part)?,
            portion: either(self.portion, inner.portion)?,
            clock: either(self.clock, inner.clock)?,
            zone: either(self.zone, inner.zone)?,
            shift: either(self.shift, inner.shift)?,
        };
        let is_one_day = joined
            .date
            .as_ref()
            .is_none_or(|date| date.is_day() || date.steps.last().is_some_and(|step| step.names_an_edge()));
        let is_now_in_part = joined.clock == Some(Clock::Now) && joined.part.is_some();
        ((is_one_day || !joined.has_time_of_day()) && !is_now_in_part).then_some(joined)
    }
}

impl Step {
    /// Whether it can stand for the first or the last day: 월말.
    pub(super) fn names_an_edge(self) -> bool {
        use super::tree::Portion;
        matches!(self, Self::Portion(Portion::Start | Portion::End))
    }
}

impl Date {
    /// `inner` within this period, or a weekday that this day falls on.
    pub(super) fn narrowed(&self, inner: &Self) -> Option<Self> {
        let first = *inner.steps.first().filter(|_| inner.is_floating())?;
        // 한 달 뒤 금요일 is in the week that the months lead to.
        let moved = matches!(self.steps.last(), Some(Step::Shift(shift))
            if shift.by.is_counted_in(first.cycle()) || (first.cycle() == Grain::Week && shift.by.days == 0));
        let holds_the_count = matches!(
            first,
            Step::Nth(_, Counted::Day | Counted::Week | Counted::Weekday(_) | Counted::Weekend | Counted::Month)
        ) && self.grain().is_some_and(|grain| grain >= Grain::Month);
        // "Saturday this weekend".
        let is_of_weekend =
            self.steps.last() == Some(&Step::Weekend) && matches!(first, Step::Weekday(Weekday::Sat | Weekday::Sun));
        let is_weekday = matches!(self.steps.last(), Some(Step::Weekday(_) | Step::FallsOn(_)));
        let mut date = self.clone();
        match first {
            _ if moved || is_of_weekend || holds_the_count || self.grain() == Some(first.cycle()) => {
                date.steps.extend(inner.steps.iter().copied())
            }
            Step::Weekday(weekday) if self.is_day() && inner.steps.len() == 1 && !is_weekday => {
                date.steps.push(Step::FallsOn(weekday))
            }
            _ => return None,
        }
        Some(date)
    }

    /// Today's counterpart in a period near the present one: 작년 오늘. A day is its own.
    pub(super) fn counterpart(&self) -> Option<Self> {
        let (Root::Relative(grain @ (Grain::Week | Grain::Month | Grain::Quarter | Grain::Year), offset), []) =
            (self.root, &self.steps[..])
        else {
            return self.is_day().then(|| self.clone());
        };
        let direction = if offset < 0 { Direction::Backward } else { Direction::Forward };
        let by = Duration::of(offset.unsigned_abs().into(), grain).ok()?;
        Some(Self::today().then(Step::Shift(Shift { by, direction })))
    }

    /// "다음 주 화요일 말고 수요일" stays in next week, and "3월 5일 말고 6일" in March.
    fn in_period_of(self, old: &Self) -> Self {
        let Some(first) = self.steps.first().filter(|_| self.is_floating()) else { return self };
        let same = |step: &Step| std::mem::discriminant(step) == std::mem::discriminant(first);
        match old.steps.iter().position(same) {
            // The year of a resolved date was most likely never said.
            Some(0) if matches!(old.root, Root::Year(_)) => self,
            Some(at) => Self { root: old.root, steps: old.steps[..at].iter().chain(&self.steps).copied().collect() },
            None => self,
        }
    }
}

impl From<NaiveDate> for Time {
    fn from(day: NaiveDate) -> Self {
        Moment::from(day).into()
    }
}

impl From<NaiveTime> for Time {
    fn from(time: NaiveTime) -> Self {
        Moment::from(exact_face(time)).into()
    }
}

impl From<Instant> for Time {
    fn from(at: Instant) -> Self {
        Moment::from(at).into()
    }
}

impl TryFrom<Interval> for Time {
    type Error = ();

    fn try_from(interval: Interval) -> Result<Self, ()> {
        Ok(match (interval.start.map(Moment::from), interval.end.map(Moment::from)) {
            (Some(start), Some(end)) => Shape::Between { start, end, led_by_end: false },
            (Some(start), None) => Shape::Open(Side::From, start),
            (None, Some(end)) => Shape::Open(Side::Until, end),
            (None, None) => return Err(()),
        }
        .into())
    }
}

fn exact_face(time: NaiveTime) -> Face {
    let face = Face::hour(time.hour()).minute(time.minute()).second(time.second()).half(Half::Whole);
    Face { grain: if time.second() == 0 { Grain::Minute } else { Grain::Second }, ..face }
}

impl From<NaiveDate> for Moment {
    fn from(day: NaiveDate) -> Self {
        Date::calendar(Some(day.year()), day.month(), day.day()).into()
    }
}

impl From<NaiveDateTime> for Moment {
    fn from(at: NaiveDateTime) -> Self {
        Self { clock: Some(Clock::Face(exact_face(at.time()))), ..at.date().into() }
    }
}

impl From<Instant> for Moment {
    fn from(at: Instant) -> Self {
        Self { zone: Some(Zone::Fixed(*at.offset())), ..at.naive_local().into() }
    }
}
