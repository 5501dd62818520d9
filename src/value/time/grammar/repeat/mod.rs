//! Repetitions: how often, and then on which days and at what times.

mod fields;
mod meaning;

use chrono::Weekday;
use smallvec::SmallVec;

use super::{Said, length, moment, said};
use crate::text::Kind;
use crate::value::Cause;
use crate::value::input::{Input, Match, term};
use crate::value::number;
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::recurrence::Rule;
use crate::value::time::tree::{Date, Step};
use fields::{field, weekday, weekdays};
use meaning::{Dates, Groups};

/// The last one makes an exception only before a weekday.
const EXCEPT: [&str; 5] = ["except", "excluding", "but not", "other than", "but"];
const AND: [&str; 11] = ["랑", ", and", ",", "and", "&", "/", "·", "이랑", "하고", "과", "와"];
const OTHER: [&str; 3] = ["other", "alternate", "alternating"];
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
    let (mut groups, mut dates) = (Groups::default(), Dates::default());
    for _ in 0..MOST_FIELDS {
        if let Some(first) = groups.first_of_two(rest, &rule) {
            (rest, rule) = first;
            break;
        }
        dates.note(&rule);
        let has_fields = rule.has_fields();
        let link = rest.past_stop().any(&AND).filter(|_| has_fields).unwrap_or(rest.past_stop());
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
    if !has_frequency && !is_implied {
        rule.frequency = implied_frequency(&rule);
    }
    let lasting = rest.skip(&[","]).literal("for").map(|rest| rest.skip(&["the next"])).and_then(length::plain);
    if let Some((after, count)) = lasting
        .filter(|_| left_out.is_empty())
        .and_then(|(after, length)| Some((after, meaning::count_in(length, &rule)?)))
    {
        (rest, rule.count) = (after, Some(count));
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
        None if !dates.are_crossed() => (rest, said(Err(Cause::BadFormat), sure)),
        None => (rest, said(meaning::settled(rule, &left_out, input.until(rest)), sure)),
    })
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

fn implied_frequency(rule: &Rule) -> Grain {
    if !rule.months.is_empty() {
        Grain::Year
    } else if !rule.month_days.is_empty()
        || !rule.positions.is_empty()
        || rule.weekdays.iter().any(|(nth, _)| *nth != 0)
    {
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
    let is_of_days = |rest: Input<'_>| term!(rest, Term::Weekend | Term::Workweek => ()).is_some();
    let period = period(input).filter(|_| !input.word(Term::Every).is_some_and(is_of_days));
    let (rest, every) = period.map(|(rest, every)| (rest, Some(every))).or_else(|| Some((every(input)?, None)))?;
    if let Some(every) = every {
        // 매주 격주 says one thing twice; a second frequency of another sort starts another rule.
        (!has_frequency || (every.frequency == rule.frequency && rule.interval == 1)).then_some(())?;
        (rule.frequency, rule.interval) = (every.frequency, every.interval);
        return Some(rest);
    }
    let other = rest.any(&OTHER);
    let mut with_field = rule.clone();
    let rest = field(other.unwrap_or(rest), &mut with_field, true)
        .filter(|_| !has_frequency && (with_field.times.len() == rule.times.len() || rest.numerals().is_empty()))?;
    // "Every other weekday" is not every weekday of every other week.
    let interval = match other {
        Some(day) if day.word(Term::Workweek).is_some() => 0,
        Some(_) => 2,
        None => 1,
    };
    *rule = Rule { frequency: implied_frequency(&with_field), interval, ..with_field };
    Some(rest)
}

/// After "every". "Alternate" says it too, and is left to be read as "other".
fn every(input: Input<'_>) -> Option<Input<'_>> {
    input.word(Term::Every).or_else(|| input.any(&OTHER[1..]).map(|_| input))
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
    let Some(after) = input
        .any(&["once every", "once in every", "once in", "once a", "once an", "once per"])
        .or_else(|| every(input))
    else {
        let (rest, rule) = of_length(input)?;
        let rest = rest.any(&["마다", "간격으로", "간격", "주기로"]).or_else(|| rest.literal("에")?.any(&ONCE))?;
        return Some((rest, rule));
    };
    let nth = after
        .any(&OTHER)
        .map(|rest| (rest, 2))
        .or_else(|| number::ordinal(after))
        .filter(|(rest, _)| term!(rest, Term::Period(_) => ()).is_some());
    // "Every second Tuesday" and "every third day of the month" have a place and no unit.
    let is_place = |(rest, _): (Input<'_>, u32)| {
        weekday(rest).is_some()
            || rest.word(Term::Workweek).is_some()
            || rest.any(&["day of", "last", "to last", "and"]).is_some()
    };
    if number::ordinal(after).is_some_and(is_place) {
        return None;
    }
    let (start, interval) = nth.unwrap_or((after, 1));
    let (rest, rule) = of_length(after)
        .or_else(|| term!(start, Term::Period(grain) => Rule::every(interval, grain)))
        .or_else(|| term!(start, Term::Days(14) => Rule::every(2, Grain::Week)))?;
    Some((rest.skip(&["마다"]), rule))
}
