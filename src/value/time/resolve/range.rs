//! Places the two ends of a range, each of which may lean on the other.

use chrono::{Months, TimeDelta};

use super::Choice;
use super::clock::{self, DAY};
use super::moment::{Extent, Frame};
use crate::value::Cause;
use crate::value::time::tree::{Clock, Half, Moment, Step};
use crate::value::time::{Grain, Prefer, Setting};

pub(super) type Ends = (Extent, Extent);

pub(super) fn place(start: &Moment, end: &Moment, led_by_end: bool, setting: &Setting) -> Result<Choice<Ends>, Cause> {
    let start = &with_half_of_end(start, end)?;
    let (start_frame, end_frame) =
        (Frame::new(setting, start.zone.or(end.zone)), Frame::new(setting, end.zone.or(start.zone)));
    let end_after = |first: Extent| Ok((first, end_frame.beside(first.start, Prefer::Future).place(end)?.best));
    let start_before = |last: Extent| {
        let origin = if last.start == last.end { last.end } else { last.end - TimeDelta::seconds(1) };
        Ok((start_frame.beside(origin, Prefer::Past).place(start)?.best, last))
    };
    let mut ends = match led_by_end {
        true => end_frame.place(end)?.try_map(start_before)?,
        false => start_frame.place(start)?.try_map(end_after)?,
    };
    let (first, last) = ends.best;
    if first.start > last.end && !led_by_end {
        // "From Monday until today" reaches back.
        ends = end_frame.place(end)?.try_map(start_before)?;
    } else if let Some(other) = ends.other.filter(|other| is_overnight(ends.best) && !is_overnight(*other)) {
        // "9 to 5" is a working day at whatever time it is said.
        ends = Choice { best: other, other: Some(ends.best) };
    } else if is_yearly(start) && setting.prefer == Prefer::Future {
        // A range that is under way is not the one a year from now.
        let earlier = start_frame.preferring(Prefer::Past).place(start).and_then(|first| first.try_map(end_after));
        let within_a_year = |(first, last): Ends| first.start.checked_add_months(Months::new(6)) > Some(last.end);
        if let Some(earlier) =
            earlier.ok().filter(|ends| ends.best.1.end > start_frame.now() && within_a_year(ends.best))
        {
            ends = earlier;
        }
    }
    let is_in_order = |(first, last): &Ends| first.start < last.end;
    if is_in_order(&ends.best) {
        Ok(Choice { other: ends.other.filter(is_in_order), ..ends })
    } else {
        Err(Cause::NoSuchDate)
    }
}

/// In "11 to 1pm" the start is the last 11 o'clock before the end.
fn with_half_of_end(start: &Moment, end: &Moment) -> Result<Moment, Cause> {
    let mut start = start.clone();
    if let (Some(first), Some(last)) = (start.face(), end.face())
        && first.is_open()
        && start.part.is_none()
        && end.date.is_none()
        && let clock::Readings { usual: until, other: None } = clock::readings(last, end.part)?
        && let Some(from) = clock::readings(first, None)?.iter().min_by_key(|from| (until - from - 1).rem_euclid(DAY))
    {
        let before_noon = (from + if first.to_the_hour { first.minute as i32 * 60 } else { 0 }) < DAY / 2;
        // On the 24-hour clock, "9:00-22:00" is a long day and not the hour after 21:00.
        let is_long_day = last.half == Half::Whole && last.hour < 24 && first.hour >= 6;
        let half = if is_long_day {
            Half::Whole
        } else if before_noon {
            Half::Am
        } else {
            Half::Pm
        };
        start.clock = Some(Clock::Face(first.half(half)));
    }
    Ok(start)
}

fn is_overnight((first, last): Ends) -> bool {
    first.start.date_naive() != (last.end - TimeDelta::seconds(1)).date_naive()
}

fn is_yearly(moment: &Moment) -> bool {
    let cycle = moment.date.as_ref().filter(|date| date.is_floating()).and_then(|date| date.steps.first().copied());
    cycle.map(Step::cycle) == Some(Grain::Year)
}
