//! Repetitions: how often, and then on which days and at what times.

use chrono::Weekday;
use smallvec::SmallVec;

use super::{Said, digits, english, korean, length, moment, said};
use crate::text::Kind;
use crate::value::Cause;
use crate::value::input::{Input, Match, term};
use crate::value::number;
use crate::value::term::Term;
use crate::value::time::recurrence::Rule;
use crate::value::time::tree::{Date, Shape, Side, Step};
use crate::value::time::{Grain, Holiday};

const WORKWEEK: [Weekday; 5] = [Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri];
const WEEKEND: [Weekday; 2] = [Weekday::Sat, Weekday::Sun];
/// The last one makes an exception only before a weekday.
const EXCEPT: [&str; 5] = ["except", "excluding", "but not", "other than", "but"];
const AND: [&str; 11] = ["랑", ", and", ",", "and", "&", "/", "·", "이랑", "하고", "과", "와"];
const ONCE: [&str; 6] = ["한 번씩", "한 번", "1 번씩", "1 번", "1 회씩", "1 회"];
/// What may stand between the fields of a rule.
const LINKS: [&str; 11] = ["on the", "in the", "on", "at", "in", "@", "의", "에는", "에", "으로", "로"];
/// No rule that someone types has more fields than this.
const MOST_FIELDS: usize = 24;

/// A rule that RFC 5545 cannot hold is read all the same, so that no part of it passes for the whole.
pub(super) fn read(input: Input<'_>) -> Match<'_, Said<Result<Rule, Cause>>> {
    if !is_near(input) {
        return None;
    }
    let (mut rule, mut left_out) = (Rule::every(1, Grain::Week), Vec::new());
    let (mut rest, mut has_frequency) = (input, false);
    let mut groups = Groups::default();
    for _ in 0..MOST_FIELDS {
        if let Some(first) = groups.first_of_two(rest, &rule) {
            (rest, rule) = first;
            break;
        }
        let has_fields = rule.has_fields();
        let link = rest.any(&AND).filter(|_| has_fields).unwrap_or(rest);
        let mut starts = SmallVec::<[_; 3]>::from_elem(link, 1);
        starts.extend([link.any(&LINKS), link.literal("of")].into_iter().flatten().filter(|_| rest.at > input.at));
        if let Some(after) = exception(rest.skip(&[","]), &mut left_out) {
            rest = after;
        } else if let Some(after) = starts.iter().find_map(|start| frequency(*start, &mut rule, has_frequency)) {
            (rest, has_frequency) = (after, true);
        } else if let Some(after) = starts.iter().find_map(|start| field(*start, &mut rule, has_frequency)) {
            rest = after;
        } else if let Some(after) = rest.literal("마다").filter(|_| has_fields) {
            if !has_frequency {
                rule.frequency = implied_frequency(&rule);
            }
            (rest, has_frequency) = (after, true);
        } else {
            break;
        }
    }
    // 평일 9시 and "Mon, Wed and Fri at 9" repeat only if a rule is what is wanted.
    let is_implied = rule.weekdays.len() > 1 && rule.weekdays.iter().all(|(nth, _)| *nth == 0);
    let is_plural = input.until(rest).any(|at| {
        at.any(&["weekdays", "workdays", "weekends"]).is_some() || term!(at, Term::Weekdays(_) => ()).is_some()
    });
    if !(has_frequency || is_implied || is_plural) {
        return None;
    }
    let is_timetable = !rule.times.is_empty()
        && (rule.weekdays.len() > 2
            || term!(input, Term::ShortWeekday(_) => ()).is_some_and(|(next, ())| next.literal("요일").is_none()));
    let is_partial =
        input.follows(&["twice", "thrice", "times", "x"]) || rest.any(&EXCEPT[..EXCEPT.len() - 1]).is_some();
    let sure = (has_frequency || is_plural || is_timetable) && !is_partial;
    let is_lunar = |date: &Date| matches!(date.steps[..], [Step::Lunar { .. } | Step::Holiday(_)]);
    let unfit = moment::longest(rest.skip(&LINKS)).filter(|(_, piece)| {
        piece.what.zone.is_some() || (rule.frequency == Grain::Year && piece.what.date.as_ref().is_some_and(is_lunar))
    });
    Some(match unfit {
        Some((rest, _)) => (rest, said(Err(Cause::BadFormat), sure)),
        None => (rest, said(without(rule, &left_out), sure)),
    })
}

/// Watches days and times take turns: 평일 7시 주말 9시 is two rules, and not both days at both hours.
#[derive(Default)]
struct Groups<'a> {
    /// Whether each group so far is of times.
    are_times: SmallVec<[bool; 4]>,
    days: usize,
    times: usize,
    /// The rule at the end of its second group.
    first_rule: Option<(Input<'a>, Rule)>,
}

impl<'a> Groups<'a> {
    /// Notes the field that ends at `rest`, and gives the first rule once a second has begun.
    fn first_of_two(&mut self, rest: Input<'a>, rule: &Rule) -> Option<(Input<'a>, Rule)> {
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

/// Whether a word of repetition is near. Most times have none, and this spares reading them again.
fn is_near(input: Input<'_>) -> bool {
    const LONGEST_LEAD: usize = 20;
    let mut near = input.until(input.to(input.at + LONGEST_LEAD)).take_while(|at| at.token().is_some());
    let (mut weekdays, mut last_short) = (0, None);
    near.any(|at| {
        at.terms().any(|(_, term)| match term {
            Term::Every | Term::Repeat(..) | Term::Weekdays(_) | Term::Weekend | Term::Workweek | Term::Rate => true,
            Term::Weekday(_) => {
                weekdays += 1;
                weekdays > 1 || last_short.is_some_and(|last| at.at - last <= 3)
            }
            // The 일 of 내일 and both ends of 월요일 are no weekdays of their own.
            Term::ShortWeekday(_) if !at.follows(&["요"]) && at.next().literal("요일").is_none() => {
                weekdays > 0 || last_short.replace(at.at).is_some_and(|last| at.at - last <= 3)
            }
            _ => false,
        })
    })
}

/// "Except Sundays", 주말 빼고.
fn exception<'a>(input: Input<'a>, left_out: &mut Vec<Weekday>) -> Option<Input<'a>> {
    let opened = input.any(&EXCEPT).map(|rest| rest.skip(&["for", "on"]));
    let mut days = Rule::every(1, Grain::Week);
    let mut rest = weekdays(opened.unwrap_or(input), &mut days)?;
    for _ in 0..6 {
        let Some(after) = weekdays(rest.skip(&AND), &mut days) else { break };
        rest = after;
    }
    let rest = opened.map(|_| rest).or_else(|| rest.skip(&["은", "는", "만"]).any(&["빼고", "제외하고", "제외"]))?;
    days.weekdays.iter().all(|(nth, _)| *nth == 0).then(|| {
        left_out.extend(days.weekdays.iter().map(|(_, day)| *day));
        rest
    })
}

/// Takes `left_out` from its weekdays. Every day, on some weekdays only, is weekly.
fn without(mut rule: Rule, left_out: &[Weekday]) -> Result<Rule, Cause> {
    if !left_out.is_empty() {
        if rule.weekdays.is_empty() && rule.frequency <= Grain::Day {
            rule.weekdays.extend(WORKWEEK.iter().chain(&WEEKEND).map(|&day| (0, day)));
        }
        rule.weekdays.retain(|(_, day)| !left_out.contains(day));
        rule.weekdays.first().ok_or(Cause::BadFormat)?;
    }
    if (rule.frequency, rule.interval) == (Grain::Day, 1) && !rule.weekdays.is_empty() {
        rule.frequency = Grain::Week;
    }
    Ok(rule)
}

fn implied_frequency(rule: &Rule) -> Grain {
    if !rule.months.is_empty() {
        Grain::Year
    } else if !rule.month_days.is_empty() || rule.weekdays.iter().any(|(nth, _)| *nth != 0) {
        Grain::Month
    } else if rule.weekdays.is_empty() {
        Grain::Day
    } else {
        Grain::Week
    }
}

/// 매주, 10분마다, "every other Friday", "once a week".
fn frequency<'a>(input: Input<'a>, rule: &mut Rule, has_frequency: bool) -> Option<Input<'a>> {
    // 매 주말 only starts like 매주.
    let period = period(input).filter(|_| input.word(Term::Every).and_then(|rest| rest.word(Term::Weekend)).is_none());
    let (rest, every) =
        period.map(|(rest, every)| (rest, Some(every))).or_else(|| Some((input.word(Term::Every)?, None)))?;
    if let Some(every) = every {
        // 매주 격주 says one thing twice; a second frequency of another sort starts another rule.
        (!has_frequency || (every.frequency == rule.frequency && rule.interval == 1)).then_some(())?;
        (rule.frequency, rule.interval) = (every.frequency, every.interval);
        return Some(rest);
    }
    let other = rest.literal("other");
    let mut with_field = rule.clone();
    let rest = field(other.unwrap_or(rest), &mut with_field, true)
        .filter(|_| !has_frequency && (with_field.times.len() == rule.times.len() || rest.numerals().is_empty()))?;
    *rule =
        Rule { frequency: implied_frequency(&with_field), interval: if other.is_some() { 2 } else { 1 }, ..with_field };
    Some(rest)
}

fn period(input: Input<'_>) -> Match<'_, Rule> {
    if let Some(found) = term!(input, Term::Repeat(interval, grain) => Rule::every(interval, grain)) {
        return Some(found);
    }
    let of_length = |input| {
        let (rest, length) = length::read(input)?;
        Some((
            rest,
            Rule::of_period(
                length.what.length.ok()?,
                if length.what.unit == Grain::Quarter { Grain::Month } else { length.what.unit },
            )?,
        ))
    };
    // 주 1회, 하루 한 번.
    let unit = term!(input, Term::Period(grain) if input.is(Kind::Syllable) && grain >= Grain::Day => grain);
    let unit = unit
        .or_else(|| Some((input.literal("월")?, Grain::Month)))
        .or_else(|| Some((input.literal("하루")?, Grain::Day)));
    if let Some((rest, grain)) =
        unit.filter(|_| input.starts_word() && !input.back().is_some_and(|at| at.is(Kind::Digits)))
        && let Some(rest) = rest.any(&ONCE)
    {
        return Some((rest, Rule::every(1, grain)));
    }
    let Some(after) = input.any(&["once every", "once a", "once an", "once per"]).or_else(|| input.word(Term::Every))
    else {
        let (rest, rule) = of_length(input)?;
        let rest = rest.any(&["마다", "간격으로", "간격", "주기로"]).or_else(|| rest.literal("에")?.any(&ONCE))?;
        return Some((rest, rule));
    };
    let nth = after
        .literal("other")
        .map(|rest| (rest, 2))
        .or_else(|| number::ordinal(after))
        .filter(|(rest, _)| term!(rest, Term::Period(_) => ()).is_some());
    // "Every second Tuesday" has a place and no unit.
    if after.literal("second").is_some_and(|rest| weekday(rest).is_some()) {
        return None;
    }
    let (start, interval) = nth.unwrap_or((after, 1));
    let (rest, rule) =
        of_length(after).or_else(|| term!(start, Term::Period(grain) => Rule::every(interval, grain)))?;
    Some((rest.skip(&["마다"]), rule))
}

/// Adds one field. Those that could be anything by themselves need `has_frequency`.
fn field<'a>(input: Input<'a>, rule: &mut Rule, has_frequency: bool) -> Option<Input<'a>> {
    weekdays(input, rule)
        .or_else(|| day_of_month(input, rule, has_frequency))
        .or_else(|| time_of_day(input, rule, has_frequency))
        .or_else(|| end(input, rule).filter(|_| has_frequency))
}

fn weekday(input: Input<'_>) -> Match<'_, Weekday> {
    term!(input, Term::Weekday(day) | Term::Weekdays(day) | Term::ShortWeekday(day) => day)
}

fn weekdays<'a>(input: Input<'a>, rule: &mut Rule) -> Option<Input<'a>> {
    let start = input.skip(&["the"]);
    let mut add = |nth, days: &[Weekday]| rule.weekdays.extend(days.iter().map(|&day| (nth, day)));
    if let Some((mut rest, first)) = english::place(start) {
        let second = english::place(rest.skip(&["주"]).skip(&AND));
        rest = second.map_or(rest, |(rest, _)| rest);
        let (rest, day) = term!(rest.skip(&["주"]), Term::Weekday(day) => day)?;
        [Some(first), second.map(|(_, nth)| nth)].into_iter().flatten().for_each(|nth| add(nth, &[day]));
        return Some(rest.skip(&["of the month"]));
    }
    if let Some(rest) = input.word(Term::Workweek) {
        add(0, &WORKWEEK);
        return Some(rest);
    }
    if let Some(rest) = input.word(Term::Weekend) {
        add(0, &WEEKEND);
        return Some(rest);
    }
    let (rest, first) = weekday(input.skip(&["from"]))?;
    if let Some((rest, last)) = rest.any(&["~", "-", "to", "through", "thru", "부터", "에서"]).and_then(weekday) {
        let days = std::iter::successors(Some(first), |day| (*day != last).then(|| day.succ()));
        add(0, &days.collect::<Vec<_>>());
        return Some(rest.skip(&["까지"]));
    }
    // The 일 of 일정 and the 수 of 수업 are no weekdays.
    let mut end = rest;
    while let Some((after, _)) = weekday(end).filter(|_| end.is_attached() && end.at < rest.at + 7) {
        end = after;
    }
    let is_before_time = end.at > rest.at && (korean::face(end).is_some() || term!(end, Term::Part(_) => ()).is_some());
    let is_word = input.is(Kind::Latin)
        || is_before_time
        || rest.at > input.at + 1
        || ((end.ends_word() || end.literal("요일").is_some())
            && !input.is_ordinary(end.next())
            && !input.is_ordinary(rest.next()));
    let is_listed = rest.at > input.at + 1
        || input.is(Kind::Latin)
        || end.at > rest.at
        || !rule.weekdays.is_empty()
        || rest.any(&AND).is_some()
        || input.follows(&["주"]);
    let is_pair_after_frequency = input.follows(&["주"]) && end.ends_word();
    ((is_word || is_pair_after_frequency || !rule.weekdays.is_empty() && end.ends_word())
        && is_listed
        && input.literal("from").is_none())
    .then(|| {
        rule.weekdays.push((0, first));
        rest.skip(&["요일"])
    })
}

fn day_of_month<'a>(input: Input<'a>, rule: &mut Rule, has_frequency: bool) -> Option<Input<'a>> {
    let start = input.skip(&["the"]);
    let month_end = || {
        start.any(&["월말", "말"]).filter(|rest| has_frequency && rule.frequency == Grain::Month && rest.ends_word())
    };
    if let Some(rest) = start.any(&["말일", "마지막 날", "last day"]).or_else(month_end) {
        rule.month_days.push(-1);
        return Some(rest);
    }
    if has_frequency && rule.frequency < Grain::Week {
        return None;
    }
    let ordinal = number::ordinal(start)
        .filter(|(rest, _)| rest.ends_phrase() || rest.literal("of").is_some() || rest.literal("day of").is_some());
    if let Some((rest, day)) = ordinal.filter(|(rest, _)| {
        rest.back().is_some_and(|last| last.is(Kind::Latin))
            && term!(rest.skip(&["of"]), Term::Month(_) => ()).is_none()
    }) {
        rule.month_days.push(day.try_into().ok()?);
        return Some(rest.skip(&["day"]).skip(&["of the month"]));
    }
    let (rest, piece) = moment::read(input)
        .into_iter()
        .take_while(|(_, piece)| !piece.what.has_time_of_day())
        .last()
        .filter(|_| has_frequency)?;
    let date = piece.what.date.filter(|date| date.is_floating() && rest.any(&["까지", "부터"]).is_none())?;
    let (month, day) = match date.steps[..] {
        [Step::Month(month), Step::Day(day)] => (Some(month), Some(day)),
        [Step::Month(month)] => (Some(month), None),
        [Step::Day(day)] => (None, Some(day)),
        [Step::Holiday(Holiday::Fixed(month, day))] => (Some(month.into()), Some(day.into())),
        [Step::Holiday(Holiday::Nth(month, nth, weekday, 0))] => {
            rule.weekdays.push((nth.into(), weekday));
            (Some(month.into()), None)
        }
        _ => return None,
    };
    rule.months.extend(month);
    rule.month_days.extend(day.map(|day| day as i32));
    Some(rest)
}

fn time_of_day<'a>(input: Input<'a>, rule: &mut Rule, has_frequency: bool) -> Option<Input<'a>> {
    if has_frequency && rule.frequency == Grain::Hour {
        let past = || {
            english::small(input.skip(&[":"]), 0..=59)
                .and_then(|(rest, minute)| Some((rest.skip(&["minutes"]).literal("past")?.skip(&["the hour"]), minute)))
        };
        let sharp = || Some((input.any(&["정각", "on the hour"])?, 0));
        let (rest, minute) = korean::counted(input, &["분"])
            .or_else(|| digits::field(input.symbol(":")?, 2, 2))
            .or_else(past)
            .or_else(sharp)?;
        rule.minutes.push(minute);
        return Some(rest);
    }
    let is_listed = !rule.times.is_empty() && input.follows(&["and", ","]);
    let listed = || {
        english::loose_face(input)
            .filter(|(rest, _)| is_listed && rest.ends_phrase())
            .map(|(rest, face)| (rest, said(face, true)))
    };
    let (rest, piece) =
        moment::read(input).into_iter().take_while(|(_, piece)| piece.what.date.is_none()).last().or_else(listed)?;
    match (piece.what.face(), piece.what.part) {
        _ if piece.what.zone.is_some()
            || piece.what.shift.is_some()
            || rest.any(&["부터", "까지", "에서", "~", "-"]).is_some() =>
        {
            return None;
        }
        (Some(face), part) => rule.times.push((face, part.or(rule.part.take()))),
        (None, part) if rule.times.is_empty() => rule.part = part,
        // "At 7 every evening".
        (None, part) => rule.times.iter_mut().for_each(|time| time.1 = time.1.or(part)),
    }
    Some(rest)
}

/// "Until June", 3월까지, "five times".
fn end<'a>(input: Input<'a>, rule: &mut Rule) -> Option<Input<'a>> {
    if let Some((rest, count)) =
        number::integer_before(input.skip(&["for", "총"]), |rest, _| rest.any(&["times", "회"]))
    {
        rule.count = Some(count);
        return Some(rest);
    }
    let opened = input.any(&["until", "till", "through"]);
    let (rest, piece) = moment::longest(opened.unwrap_or(input)).filter(|(_, piece)| piece.what.date.is_some())?;
    let rest = if opened.is_some() { rest } else { rest.literal("까지")? };
    rule.until = Some(Shape::Open(Side::Until, piece.what).into());
    Some(rest)
}
