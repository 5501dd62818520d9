//! Moments that are counted from the present, or from a moment that is said after them.

use super::{Piece, Said, english, length, moment, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::tree::{Clock, Date, Direction, Moment, Portion, Shift, Step};
use crate::value::time::{Duration, Grain};

const LATER: [&str; 12] =
    ["후", "뒤", "이후", "있다가", "있다", "이따가", "이따", "지나서", "지나고", "later", "from now", "hence"];
const EARLIER: [&str; 4] = ["전", "ago", "earlier", "back"];
/// Between "the week" and a day in it.
const WEEK_OF: [&str; 7] =
    ["of", "beginning on", "beginning", "starting on", "starting", "commencing on", "commencing"];

/// `pieces` is how many the moment may still have; the one that it counts from gets half of them.
pub(super) fn read(input: Input<'_>, pieces: usize) -> Match<'_, Piece> {
    if let Some((rest, shift)) = shift(input) {
        return Some((rest, said(Moment::from_now(shift), !input.is_ordinary(rest))));
    }
    if input.is(Kind::Syllable) || input.next().is(Kind::Syllable) {
        return None;
    }
    let anchor = |input| moment::longest_of(&moment::read_within(input, pieces / 2)).cloned();
    let found = ahead(input).or_else(|| weekdays_on(input)).or_else(|| {
        (pieces > 1).then_some(())?;
        within(input, anchor).or_else(|| beside(input, anchor))
    });
    found.map(|(rest, moment)| (rest, said(moment, true)))
}

/// 이틀 전, 10분 뒤, "three days ago", "an hour later".
pub(super) fn shift(input: Input<'_>) -> Match<'_, Shift> {
    let (rest, by) = length::plain(input)?;
    let (rest, direction) = direction(rest.skip(&["정도", "쯤", "만"]))?;
    (rest.ends_loosely() || (input.is(Kind::Digits) && !rest.cuts_word() && rest.back()?.is_attached()))
        .then_some((rest, Shift { by, direction }))
}

fn direction(input: Input<'_>) -> Match<'_, Direction> {
    let forward = input.any(&LATER).map(|rest| (rest, Direction::Forward));
    forward.or_else(|| Some((input.any(&EARLIER)?, Direction::Backward)))
}

/// "In ten minutes".
fn ahead(input: Input<'_>) -> Match<'_, Moment> {
    let start = input.any(&["in", "after"])?.skip(&["about", "around", "another", "exactly", "like", "just"]);
    let (rest, by) = length::plain(start).filter(|_| english::decade(start).is_none())?;
    // In "in two weeks from Friday" it is Friday that counts.
    if rest.literal("from").is_some_and(|after| after.literal("now").is_none() && after.terms().next().is_some()) {
        return None;
    }
    let shift = Shift { by, direction: Direction::Forward };
    Some((rest.skip(&["from now", "' time", "'s time", "time"]), Moment::from_now(shift)))
}

/// "Two Sundays from now", "three Mondays ago".
fn weekdays_on(input: Input<'_>) -> Match<'_, Moment> {
    let (rest, count) = english::small(input, 2..=52)?;
    let (rest, weekday) = term!(rest, Term::Weekdays(weekday) => weekday)?;
    let (rest, direction) = direction(rest)?;
    let shift = Shift { by: Duration::days((count - 1) * 7), direction };
    Some((rest, Date::today().then(Step::Beside(weekday, direction)).then(Step::Shift(shift)).into()))
}

/// A part of the moment that follows: "end of", "the week of", "the first two weeks of", "this time".
fn within<'a>(input: Input<'a>, anchor: impl Fn(Input<'a>) -> Match<'a, Piece>) -> Match<'a, Moment> {
    let start = input.skip(&["the"]);
    let date_at = |input| {
        anchor(input)
            .filter(|(_, piece)| !piece.what.has_time_of_day())
            .and_then(|(rest, piece)| Some((rest, piece.what.date?)))
    };
    if let Some(rest) = start.word(Term::DayEnd) {
        let day = date_at(rest.skip(&["on"])).filter(|(_, date)| date.is_day());
        return Some(day.map_or((rest, Date::today().into()), |(rest, date)| (rest, date.into())));
    }
    if let Some(rest) = start.word(Term::SameTime) {
        let (rest, date) = date_at(rest)?;
        return Some((rest, Moment { clock: Some(Clock::Now), ..date.counterpart()?.into() }));
    }
    if let Some((rest, portion)) =
        term!(start, Term::Portion(portion) => portion).filter(|_| term!(start, Term::Hour(_) => ()).is_none())
    {
        return portion_of(rest.joint("-").unwrap_or(rest), portion, anchor);
    }
    if let Some(rest) = start.any(&["week", "weekend"]).and_then(|rest| rest.any(&WEEK_OF)).or(start.literal("w/c")) {
        let (rest, day) = date_at(rest).filter(|(_, date)| date.is_day())?;
        let week = day.then(Step::Around(Grain::Week, 0));
        return Some((rest, if start.literal("weekend").is_some() { week.then(Step::Weekend) } else { week }.into()));
    }
    let first = start.literal("first").map(|rest| (rest, Direction::Forward));
    let (rest, direction) = first.or_else(|| Some((start.word(Term::Final)?, Direction::Backward)))?;
    let (rest, by) = length::plain(rest).filter(|(_, by)| by.is_whole_days())?;
    let (rest, period) = date_at(rest.any(&["of", "in"])?).filter(|(_, date)| !date.is_day())?;
    Some((rest, period.then(Step::Edge(Shift { by, direction })).into()))
}

/// What follows "end of", "mid" or "late".
fn portion_of<'a>(
    input: Input<'a>,
    portion: Portion,
    anchor: impl Fn(Input<'a>) -> Match<'a, Piece>,
) -> Match<'a, Moment> {
    let start = input.skip(&["the"]);
    let part = || term!(start, Term::Part(part) => Moment { part: Some(part), ..Moment::default() });
    let present = || term!(start, Term::Period(grain) if grain >= Grain::Week => Date::relative(grain, 0).into());
    let named = || anchor(input).or_else(|| anchor(start)).map(|(rest, piece)| (rest, piece.what));
    let (rest, whole) = part().or_else(named).or_else(present)?;
    match whole {
        Moment { part: Some(_), clock: None, .. } => Some((rest, Moment { portion: Some(portion), ..whole })),
        Moment { date: Some(date), clock: None, .. } if !date.is_day() => {
            Some((rest, date.then(Step::Portion(portion)).into()))
        }
        // As a deadline, "the end of Friday" is that day.
        Moment { clock: None, .. } if portion == Portion::End => Some((rest, whole)),
        _ => None,
    }
}

/// "Two days before Christmas", "the day after", "the Friday after".
fn beside<'a>(input: Input<'a>, anchor: impl Fn(Input<'a>) -> Match<'a, Piece>) -> Match<'a, Moment> {
    let start = input.skip(&["the"]);
    let is_definite = start.at > input.at || (input.at == 0 && start.literal("day").is_some());
    let weekday = term!(start, Term::Weekday(weekday) if is_definite => weekday);
    let one = || {
        let (rest, unit) = term!(start, Term::Period(unit) if is_definite && unit >= Grain::Day => unit)?;
        Some((rest, Duration::of(1.into(), unit).ok()?))
    };
    let length = length::plain(input).or_else(one);
    let rest = length.map(|(rest, _)| rest).or(weekday.map(|(rest, _)| rest))?;
    let forward = rest.any(&["after", "from"]).map(|rest| (rest, Direction::Forward));
    let (after, direction) = forward.or_else(|| Some((rest.any(&["before", "prior to"])?, Direction::Backward)))?;
    let (end, Said { what: anchor, .. }) = anchor(after)?;
    // "For an hour from 9" and "every 2 hours from 9" start at nine.
    if input.follows(&["for", "every"]) && rest.literal("from").is_some() && anchor.face().is_some() {
        return None;
    }
    let moment = match length {
        Some((_, by)) => anchor.shifted(Shift { by, direction })?,
        None => anchor.date?.then(Step::Beside(weekday?.1, direction)).into(),
    };
    Some((end, moment))
}
