//! What was said about a time, in no language and with no clock.
//!
//! A [`Date`] is a root and steps that narrow or move it: "다음 주 금요일" is `Relative(Week, 1)` and
//! then `Weekday(Fri)`. Numbers are kept as they were said, so the tree can hold 2월 30일 and 25:61;
//! the resolver refuses them.

use chrono::Weekday;
use serde::Serialize;
use smallvec::SmallVec;

use super::holiday::Holiday;
use super::{Duration, Zone};

/// How finely a time was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grain {
    /// "15:04:05", "now", "in ten minutes".
    Second,
    /// 3시 반.
    Minute,
    /// "3pm".
    Hour,
    /// 내일.
    Day,
    /// 다음 주.
    Week,
    /// "March".
    Month,
    /// 2분기.
    Quarter,
    /// 2027년.
    Year,
}

/// A point or a stretch of time, as it was said.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Time(pub(super) Box<Shape>);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    At(Moment),
    /// Both ends are included.
    Between {
        start: Moment,
        end: Moment,
        /// Whether the start takes what it leaves unsaid from the end: "13 to 15 March".
        led_by_end: bool,
    },
    Open(Side, Moment),
    /// "3시부터 두 시간"; with a length that runs backward, "the last three days".
    Lasting(Moment, Shift),
}

/// Where an open interval lies from the moment that bounds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::value) enum Side {
    /// From its start on.
    From,
    /// As `From`, and the moment is past.
    Since,
    /// From its end on.
    After,
    /// Up to its end.
    Until,
    /// Up to its start.
    Before,
}

/// One time, however wide: a year, an evening, a second.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Moment {
    pub date: Option<Date>,
    pub part: Option<DayPart>,
    /// Narrows the part: "late afternoon".
    pub portion: Option<Portion>,
    pub clock: Option<Clock>,
    pub zone: Option<Zone>,
    /// Applied last: "ten minutes before noon".
    pub shift: Option<Shift>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Date {
    pub root: Root,
    pub steps: SmallVec<[Step; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Root {
    /// The day, week, month, quarter or year that lies so many from the present one.
    Relative(Grain, i32),
    Year(i32),
    /// The steps name something that comes round again, and this picks the round.
    Floating(Seek),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seek {
    /// As the setting prefers.
    Preferred,
    /// The first that starts after today.
    Next,
    /// The latest that ended before today.
    Last,
    /// The one in the present week, month or year.
    This,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
    /// So many months, from this month of the year on: a half, a season.
    Months(u32, u32),
    Quarter(u32),
    Month(u32),
    /// Of the month.
    Day(u32),
    Weekday(Weekday),
    Weekend,
    /// Monday to Friday.
    Workweek,
    Holiday(Holiday),
    Lunar {
        month: u32,
        day: u32,
        leap: bool,
    },
    /// Counted from the end when negative.
    Nth(i32, Counted),
    /// A week of the year, by ISO 8601.
    WeekOfYear(u32),
    Portion(Portion),
    /// So long from its start on, or up to its end: "the first two weeks of".
    Edge(Shift),
    /// The decade that holds it, or one so many from that.
    Decade(i32),
    /// Changes nothing, but the day has to be this one of its month, and perhaps in this month: 내일(17일).
    FallsOnDate(Option<u32>, u32),
    /// Changes nothing, but the day has to be this weekday: "Friday, 25 December".
    FallsOn(Weekday),
    Shift(Shift),
    /// The nearest such weekday on one side: "the Friday after Christmas".
    Beside(Weekday, Direction),
    /// The week, month or year that holds it, or one so many from that: "the week of the 5th".
    Around(Grain, i32),
    /// With the day before and the day after: 추석 연휴.
    Widened,
}

/// What can be counted within a longer period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counted {
    Day,
    Weekday(Weekday),
    Weekend,
    Week,
    Month,
    Quarter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::value) enum Portion {
    Early,
    Middle,
    Late,
    /// As `Early`, and where one day is wanted, the first.
    Start,
    /// As `Late`, and where one day is wanted, the last.
    End,
    FirstHalf,
    SecondHalf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shift {
    pub by: Duration,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::value) enum DayPart {
    Dawn,
    EarlyMorning,
    Morning,
    Lunch,
    Daytime,
    Afternoon,
    Evening,
    Night,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    /// What the clock shows now.
    Now,
    Face(Face),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face {
    pub hour: u32,
    pub minute: u32,
    pub second: u32,
    /// Whether the minutes count down to the hour: "ten to five".
    pub to_the_hour: bool,
    pub grain: Grain,
    pub half: Half,
}

/// What is known of the half of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Half {
    Am,
    Pm,
    /// The hour is on the 24-hour clock.
    Whole,
    Unsaid,
    /// Unsaid, and someone is to get up then.
    Waking,
    /// Unsaid, and likely close to this hour of the day.
    Near(u32),
}

impl Direction {
    pub fn sign(self) -> i32 {
        match self {
            Self::Forward => 1,
            Self::Backward => -1,
        }
    }
}

impl Face {
    /// A full hour. Only 1 to 12 leave the half of the day open.
    pub fn hour(hour: u32) -> Self {
        let half = if (1..=12).contains(&hour) { Half::Unsaid } else { Half::Whole };
        Self { hour, minute: 0, second: 0, to_the_hour: false, grain: Grain::Hour, half }
    }

    pub fn minute(self, minute: u32) -> Self {
        Self { minute, grain: Grain::Minute, ..self }
    }

    pub fn second(self, second: u32) -> Self {
        Self { second, grain: Grain::Second, ..self }
    }

    pub fn half(self, half: Half) -> Self {
        Self { half, ..self }
    }

    pub fn is_open(self) -> bool {
        !matches!(self.half, Half::Am | Half::Pm | Half::Whole)
    }
}

impl Date {
    pub fn new(root: Root) -> Self {
        Self { root, steps: SmallVec::new() }
    }

    pub fn relative(grain: Grain, offset: i32) -> Self {
        Self::new(Root::Relative(grain, offset))
    }

    pub fn today() -> Self {
        Self::relative(Grain::Day, 0)
    }

    pub fn floating(step: Step) -> Self {
        Self::new(Root::Floating(Seek::Preferred)).then(step)
    }

    pub fn calendar(year: Option<i32>, month: u32, day: u32) -> Self {
        Self::new(year.map_or(Root::Floating(Seek::Preferred), Root::Year))
            .then(Step::Month(month))
            .then(Step::Day(day))
    }

    pub fn then(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    pub fn decade(first_year: i32) -> Self {
        Self::new(Root::Year(first_year)).then(Step::Decade(0))
    }

    pub fn is_floating(&self) -> bool {
        self.root == Root::Floating(Seek::Preferred)
    }

    /// The grain of what it names; `None` for a run of days or months, such as a weekend.
    pub fn grain(&self) -> Option<Grain> {
        match (self.steps.last(), self.root) {
            (Some(step), _) => step.grain(),
            (None, Root::Relative(grain, _)) => Some(grain),
            (None, _) => Some(Grain::Year),
        }
    }

    pub fn is_day(&self) -> bool {
        self.grain() == Some(Grain::Day)
    }
}

impl Step {
    pub fn grain(self) -> Option<Grain> {
        match self {
            Self::Months(..) | Self::Weekend | Self::Workweek | Self::Portion(_) | Self::Widened => None,
            Self::Nth(_, Counted::Weekend) | Self::Edge(_) | Self::Decade(_) => None,
            Self::Quarter(_) | Self::Nth(_, Counted::Quarter) => Some(Grain::Quarter),
            Self::Month(_) | Self::Nth(_, Counted::Month) => Some(Grain::Month),
            Self::WeekOfYear(_) | Self::Nth(_, Counted::Week) => Some(Grain::Week),
            Self::Around(grain, _) => Some(grain),
            _ => Some(Grain::Day),
        }
    }

    /// The period in which it comes round once.
    pub fn cycle(self) -> Grain {
        match self {
            Self::Weekday(_) | Self::Weekend | Self::Workweek => Grain::Week,
            Self::Nth(_, Counted::Month | Counted::Quarter) => Grain::Year,
            Self::Day(_) | Self::Nth(..) | Self::Portion(_) => Grain::Month,
            _ => Grain::Year,
        }
    }
}

impl Moment {
    pub fn now() -> Self {
        Self { date: Some(Date::today()), clock: Some(Clock::Now), ..Self::default() }
    }

    pub fn face(&self) -> Option<Face> {
        match self.clock {
            Some(Clock::Face(face)) => Some(face),
            _ => None,
        }
    }

    /// Whether it says anything finer than a day.
    pub fn has_time_of_day(&self) -> bool {
        self.clock.is_some() || self.part.is_some()
    }

    /// Days move the date, so that a clock time can still be added; anything finer moves the instant.
    pub fn shifted(mut self, shift: Shift) -> Option<Self> {
        match self.date.as_mut() {
            Some(date) if shift.by.is_whole_days() => date.steps.push(Step::Shift(shift)),
            _ if self.clock.is_some() && self.shift.is_none() => self.shift = Some(shift),
            _ => return None,
        }
        Some(self)
    }

    /// "In three days" is a day, and "in three hours" an instant.
    pub fn from_now(shift: Shift) -> Self {
        if shift.by.is_whole_days() {
            Date::today().then(Step::Shift(shift)).into()
        } else {
            Self { shift: Some(shift), ..Self::now() }
        }
    }
}

impl From<Date> for Moment {
    fn from(date: Date) -> Self {
        Self { date: Some(date), ..Self::default() }
    }
}

impl From<Face> for Moment {
    fn from(face: Face) -> Self {
        Self { clock: Some(Clock::Face(face)), ..Self::default() }
    }
}

impl From<Shape> for Time {
    fn from(shape: Shape) -> Self {
        Self(Box::new(shape))
    }
}

impl From<Moment> for Time {
    fn from(moment: Moment) -> Self {
        Shape::At(moment).into()
    }
}
