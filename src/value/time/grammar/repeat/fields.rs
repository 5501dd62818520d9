//! The fields of a repetition: its days, its times and its end.

use chrono::Weekday;
use smallvec::SmallVec;

use super::AND;
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number;
use crate::value::term::Term;
use crate::value::time::grammar::{digits, english, korean, moment, said};
use crate::value::time::recurrence::Rule;
use crate::value::time::tree::{Portion, Shape, Side, Step};
use crate::value::time::{Grain, Holiday};

pub(super) const WORKWEEK: [Weekday; 5] = [Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri];
pub(super) const WEEKEND: [Weekday; 2] = [Weekday::Sat, Weekday::Sun];

/// Adds one field. Those that could be anything by themselves need `has_frequency`.
pub(super) fn field<'a>(input: Input<'a>, rule: &mut Rule, has_frequency: bool) -> Option<Input<'a>> {
    weekdays(input, rule)
        .or_else(|| day_of_month(input, rule, has_frequency))
        .or_else(|| time_of_day(input, rule, has_frequency))
        .or_else(|| end(input, rule).filter(|_| has_frequency))
}

pub(super) fn weekday(input: Input<'_>) -> Match<'_, Weekday> {
    term!(input, Term::Weekday(day) | Term::Weekdays(day) | Term::ShortWeekday(day) => day)
}

/// "First, third and last", 둘째, 넷째.
fn places(input: Input<'_>) -> Match<'_, SmallVec<[i32; 5]>> {
    let next = |&(rest, _): &(_, i32)| english::place(Input::skip(rest, &["주"]).skip(&AND).skip(&["the"]));
    let places = std::iter::successors(english::place(input), next).take(5);
    Some((places.clone().last()?.0, places.map(|(_, nth)| nth).collect()))
}

pub(super) fn weekdays<'a>(input: Input<'a>, rule: &mut Rule) -> Option<Input<'a>> {
    let start = input.skip(&["the"]);
    let mut add = |nth, days: &[Weekday]| rule.weekdays.extend(days.iter().map(|&day| (nth, day)));
    if let Some((rest, places)) = places(start) {
        if let Some(rest) = rest.word(Term::Workweek).filter(|rest| !rest.follows(&["week", "workweek"])) {
            add(0, &WORKWEEK);
            rule.positions.extend(places);
            return Some(rest.skip(&["of the month"]));
        }
        let (rest, day) = term!(rest.skip(&["주"]), Term::Weekday(day) | Term::Weekdays(day) => day)?;
        places.into_iter().for_each(|nth| add(nth, &[day]));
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
    if let Some((rest, last)) =
        rest.past_stop().any(&["~", "-", "to", "through", "thru", "부터", "에서"]).and_then(weekday)
    {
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
    let from_end = || {
        let (rest, place) = english::place(start).filter(|(_, place)| *place < 0)?;
        let is_last = rest.literal("of every").or(rest.literal("of each")).map(|_| rest);
        Some((rest.literal("day").or(is_last)?.skip(&["of the month"]), place))
    };
    let edge = || {
        let (rest, day) = start
            .word(Term::Portion(Portion::End))
            .map(|rest| (rest, -1))
            .or_else(|| Some((start.word(Term::Portion(Portion::Start))?, 1)))?;
        rest.word(Term::Every).map(|_| (rest, day))
    };
    let last = start.any(&["말일", "마지막 날"]).or_else(month_end).map(|rest| (rest, -1));
    if let Some((rest, day)) = last.or_else(from_end).or_else(edge) {
        rule.month_days.push(day);
        return Some(rest);
    }
    if has_frequency && rule.frequency < Grain::Week {
        // "Every day in March".
        let (rest, month) = term!(input, Term::Month(month) if input.follows(&["in", "of"]) => month)?;
        return rest.counts_nothing().then(|| {
            rule.months.push(month);
            rest
        });
    }
    let ordinal = number::ordinal(start).filter(|(rest, _)| rest.ends_phrase() || rest.any(&["of", "day"]).is_some());
    if let Some((rest, day)) = ordinal.filter(|(rest, _)| {
        rest.back().is_some_and(|last| last.is(Kind::Latin))
            && term!(rest.skip(&["of"]), Term::Month(_) => ()).is_none()
    }) {
        rule.month_days.push(day.try_into().ok()?);
        return Some(rest.skip(&["day"]).skip(&["of the month"]));
    }
    if !has_frequency && (input.is(Kind::Syllable) || input.next().is(Kind::Syllable)) {
        return None;
    }
    let (rest, piece) = moment::read(input)
        .into_iter()
        .take_while(|(_, piece)| !piece.what.has_time_of_day())
        .last()
        .filter(|(rest, _)| has_frequency || is_before_frequency(*rest))?;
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

/// "March 1 every year".
fn is_before_frequency(input: Input<'_>) -> bool {
    term!(input.skip(&["of", ","]), Term::Every | Term::Repeat(..) => ()).is_some()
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
    // "Every day this week" ends with the week.
    let is_present = |rest: &Input<'_>| {
        term!(*rest, Term::Period(grain) if grain > rule.frequency && grain >= Grain::Week => ()).is_some()
    };
    let present = input.literal("this").filter(is_present).map(|_| input);
    let opened = input.any(&["until", "till", "through"]).or(present);
    let (rest, piece) = moment::longest(opened.unwrap_or(input)).filter(|(_, piece)| piece.what.date.is_some())?;
    let rest = if opened.is_some() { rest } else { rest.literal("까지")? };
    rule.until = Some(Shape::Open(Side::Until, piece.what).into());
    Some(rest)
}
