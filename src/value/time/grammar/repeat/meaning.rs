//! Makes the fields that were gathered into the rule that was meant, or finds that no one rule says it.
//!
//! A rule of RFC 5545 takes every month with every day, and every day with every time. Speech pairs them.

use chrono::Weekday;
use smallvec::SmallVec;

use super::fields::{WEEKEND, WORKWEEK};
use crate::value::Cause;
use crate::value::input::Input;
use crate::value::term::Term;
use crate::value::time::recurrence::Rule;
use crate::value::time::{Duration, Grain};

/// Watches days and times take turns: 평일 7시 주말 9시 is two rules, and not both days at both hours.
#[derive(Default)]
pub(super) struct Groups<'a> {
    /// Whether each group so far is of times.
    are_times: SmallVec<[bool; 4]>,
    days: usize,
    times: usize,
    /// The rule at the end of its second group.
    first_rule: Option<(Input<'a>, Rule)>,
}

impl<'a> Groups<'a> {
    /// Notes the field that ends at `rest`, and gives the first rule once a second has begun.
    pub fn first_of_two(&mut self, rest: Input<'a>, rule: &Rule) -> Option<(Input<'a>, Rule)> {
        let (days, times) = (rule.weekdays.len() + rule.month_days.len(), rule.times.len());
        let is_time = times > self.times;
        if (is_time || days > self.days) && self.are_times.last() != Some(&is_time) {
            self.are_times.push(is_time);
        }
        (self.days, self.times) = (days, times);
        match self.are_times[..] {
            [_, _] => self.first_rule = Some((rest, rule.clone())),
            [_, _, .., true] => return self.first_rule.take(),
            _ => {}
        }
        None
    }
}

/// A day of the month, or a place with its weekday.
type Day = (i32, Option<Weekday>);

/// Watches months and days take turns: 1월 1일과 7월 15일 is two dates, and not four.
#[derive(Default)]
pub(super) struct Dates {
    /// The months and the days that were said together.
    groups: Vec<(Vec<u32>, Vec<Day>)>,
    months_lead: bool,
    /// How many months, days of the month and weekdays have been noted.
    noted: (usize, usize, usize),
}

impl Dates {
    pub fn note(&mut self, rule: &Rule) {
        let months = &rule.months[self.noted.0..];
        let month_days = rule.month_days[self.noted.1..].iter().map(|&day| (day, None));
        let days: Vec<Day> =
            month_days.chain(rule.weekdays[self.noted.2..].iter().map(|&(nth, day)| (nth, Some(day)))).collect();
        self.noted = (rule.months.len(), rule.month_days.len(), rule.weekdays.len());
        if months.is_empty() && days.is_empty() {
            return;
        }
        self.months_lead |= self.groups.is_empty() && !months.is_empty();
        let leads = if self.months_lead { !months.is_empty() } else { !days.is_empty() };
        match self.groups.last_mut().filter(|last| !leads || last.0.is_empty() || last.1.is_empty()) {
            Some(last) => {
                last.0.extend(months);
                last.1.extend(days);
            }
            None => self.groups.push((months.to_vec(), days)),
        }
    }

    /// Whether each day was said of each month.
    pub fn are_crossed(&self) -> bool {
        let paired = || self.groups.iter().filter(|(months, days)| !months.is_empty() && !days.is_empty());
        let was_said = |month, day| paired().any(|(months, days)| months.contains(month) && days.contains(day));
        paired()
            .flat_map(|group| &group.0)
            .all(|month| paired().flat_map(|group| &group.1).all(|day| was_said(month, day)))
    }
}

/// `words` are those that `rule` was read from.
pub(super) fn settled<'a>(
    mut rule: Rule,
    left_out: &[Weekday],
    mut words: impl Iterator<Item = Input<'a>> + Clone,
) -> Result<Rule, Cause> {
    if !left_out.is_empty() {
        if rule.weekdays.is_empty() && rule.frequency <= Grain::Day {
            rule.weekdays.extend(WORKWEEK.iter().chain(&WEEKEND).map(|&day| (0, day)));
        }
        rule.weekdays.retain(|(_, day)| !left_out.contains(day));
        rule.weekdays.first().ok_or(Cause::BadFormat)?;
    }
    if !rule.weekdays.is_empty() && !rule.month_days.is_empty() {
        // "Friday the 13th" is a day that is both, and "Fridays and the 13th" two rules.
        let is_listed = words.clone().any(|at| at.any(&["and", "&", "or", "과", "와", "랑", "하고"]).is_some());
        if is_listed || rule.interval > 1 || !matches!(rule.weekdays[..], [(0, _)]) {
            return Err(Cause::BadFormat);
        }
        rule.frequency = rule.frequency.max(Grain::Month);
    }
    match (rule.frequency, rule.interval) {
        (Grain::Day, 1) if !rule.weekdays.is_empty() => rule.frequency = Grain::Week,
        (Grain::Month, 3)
            if rule.months.is_empty() && words.any(|at| at.word(Term::Period(Grain::Quarter)).is_some()) =>
        {
            in_quarters(&mut rule)?
        }
        (Grain::Month, 1) if !rule.months.is_empty() && rule.positions.is_empty() && has_days(&rule) => {
            rule.frequency = Grain::Year
        }
        (Grain::Year, _) if rule.months.is_empty() && !rule.month_days.is_empty() => {
            rule.months.push(edge_month(&rule.month_days).ok_or(Cause::BadFormat)?);
        }
        _ => {}
    }
    // "Once a month on Monday" does not say which.
    let is_every_week =
        rule.weekdays.iter().any(|(nth, _)| *nth == 0) && rule.month_days.is_empty() && rule.positions.is_empty();
    let is_unsaid = rule.frequency >= Grain::Month && rule.months.is_empty() && is_every_week;
    let is_miscounted = !rule.positions.is_empty() && (rule.times.len() > 1 || rule.weekdays.len() != WORKWEEK.len());
    let is_too_fine = rule.frequency < Grain::Hour && !rule.times.is_empty();
    if is_unsaid || is_miscounted || is_too_fine { Err(Cause::BadFormat) } else { rule.check().map(|()| rule) }
}

/// How often `rule` comes round in `length`, where that does not depend on when it begins.
pub(super) fn count_in(length: Duration, rule: &Rule) -> Option<u32> {
    let is_plain = rule.months.is_empty() && rule.positions.is_empty() && rule.until.is_none() && rule.count.is_none();
    let days = match (rule.frequency, rule.weekdays.len(), rule.month_days.len()) {
        (Grain::Day, 0, 0) => 1,
        (Grain::Week, days, 0) | (Grain::Month, 0, days) => days.max(1),
        _ => return None,
    };
    let periods = length.amount_in(rule.frequency)?.checked_div(rule.interval.into())?;
    // "Every day for 24 hours" says how long each lasts.
    let periods = u32::try_from(periods)
        .ok()
        .filter(|&whole| is_plain && whole > 1 && periods.is_integer() && length.is_whole_days())?;
    periods.checked_mul((days * rule.times.len().max(1)).try_into().ok()?)
}

fn has_days(rule: &Rule) -> bool {
    !rule.weekdays.is_empty() || !rule.month_days.is_empty()
}

/// The first day of a year is in January, and its last ones in December.
fn edge_month(days: &[i32]) -> Option<u32> {
    if days == [1] { Some(1) } else { days.iter().all(|day| *day < 0).then_some(12) }
}

/// The days of a quarter are counted from its start or its end, whenever the rule begins.
fn in_quarters(rule: &mut Rule) -> Result<(), Cause> {
    let weekdays = rule.weekdays.iter().map(|(nth, _)| nth).filter(|nth| **nth != 0);
    let mut places = rule.month_days.iter().chain(&rule.positions).chain(weekdays);
    let Some(sign) = places.next().map(|place| place.signum()) else { return Ok(()) };
    if places.any(|place| place.signum() != sign) {
        return Err(Cause::BadFormat);
    }
    (rule.interval, rule.months) = (1, (if sign > 0 { 1 } else { 3 }..=12).step_by(3).collect());
    Ok(())
}
