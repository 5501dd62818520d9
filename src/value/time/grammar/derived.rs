//! Moments that are counted from the present, or from a moment that is said after them.

use chrono::Weekday;

use super::{Piece, Said, english, length, moment, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::tree::{Clock, Date, DayPart, Direction, Moment, Portion, Shift, Step};
use crate::value::time::{Duration, Grain};

const LATER: [&str; 12] =
    ["후", "뒤", "이후", "있다가", "있다", "이따가", "이따", "지나서", "지나고", "later", "from now", "hence"];
const EARLIER: [&str; 4] = ["전", "ago", "earlier", "back"];
/// Between "the week" and a day in it.
const WEEK_OF: [&str; 7] =
    ["of", "beginning on", "beginning", "starting on", "starting", "commencing on", "commencing"];

/// `pieces` is how many the moment may still have; the one that it counts from gets half of them.
pub(super) fn read(input: Input<'_>, pieces: usize) -> Match<'_, Piece> {
    let counted = from_now(input);
    if counted.is_some() || input.is(Kind::Syllable) || input.next().is(Kind::Syllable) {
        return counted;
    }
    let anchor = |input| moment::longest_of(&moment::read_within(input, pieces / 2)).cloned();
    let found = weekdays_on(input).or_else(|| {
        (pieces > 1).then_some(())?;
        within(input, anchor).or_else(|| beside(input, anchor))
    });
    found.map(|(rest, moment)| (rest, said(moment, true)))
}

pub(super) fn from_now(input: Input<'_>) -> Match<'_, Piece> {
    if let Some((rest, shift)) = shift(input) {
        return Some((rest, said(Moment::from_now(shift), !input.is_ordinary(rest))));
    }
    ahead(input).map(|(rest, moment)| (rest, said(moment, true)))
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
    let start = input.any(&["in", "after"])?.skip(&[
        "about",
        "around",
        "another",
        "exactly",
        "like",
        "just",
        "roughly",
        "approximately",
        "approx",
    ]);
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
    if let Some(rest) = start.literal("eve of") {
        let (rest, day) = date_at(rest).filter(|(_, date)| date.is_day())?;
        return Some((
            rest,
            day.then(Step::Shift(Shift { by: Duration::days(1), direction: Direction::Backward })).into(),
        ));
    }
    if let Some(rest) = start.any(&["this day", "same day"]) {
        let (rest, date) = date_at(rest).filter(|(_, date)| !date.is_day())?;
        return Some((rest, date.counterpart()?.into()));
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

/// What is counted from a moment.
#[derive(Clone, Copy)]
enum Distance {
    Length(Duration),
    /// The week, month or year next to the one that holds it.
    Period(Grain),
    /// That part of the day next to it.
    Part(DayPart),
    Weekday(Weekday),
    Weekend,
}

fn distance(input: Input<'_>) -> Match<'_, Distance> {
    if let Some((rest, by)) = length::plain(input) {
        return Some((rest, Distance::Length(by)));
    }
    let start = input.skip(&["the"]);
    let is_definite = start.at > input.at || (input.at == 0 && start.literal("day").is_some());
    let start = start.skip(&["first"]);
    start.terms().find_map(|(rest, term)| {
        let distance = match term {
            Term::Weekday(weekday) if is_definite || rest.literal("from").is_none() => Distance::Weekday(weekday),
            _ if !is_definite => return None,
            Term::Period(Grain::Day) => Distance::Length(Duration::days(1)),
            Term::Period(grain) if grain > Grain::Day => Distance::Period(grain),
            Term::Part(part) if !start.is_ordinary(rest) => Distance::Part(part),
            Term::Weekend => Distance::Weekend,
            _ => return None,
        };
        Some((rest, distance))
    })
}

/// "Two days before Christmas", "the day after", "the Friday after", and the British "a week on Friday".
fn beside<'a>(input: Input<'a>, anchor: impl Fn(Input<'a>) -> Match<'a, Piece>) -> Match<'a, Moment> {
    let (rest, distance) = distance(input)?;
    let forward = rest
        .any(&["after", "from", "following"])
        .or_else(|| weeks_on(input, rest))
        .map(|rest| (rest, Direction::Forward));
    let (after, direction) =
        forward.or_else(|| Some((rest.any(&["before", "prior to", "ahead of"])?, Direction::Backward)))?;
    let (end, Said { what: anchor, .. }) = anchor(after)?;
    let is_from = rest.literal("from").is_some();
    // "For an hour from 9" and "every 2 hours from 9" start at nine.
    if input.follows(&["for", "every"]) && is_from && anchor.face().is_some() {
        return None;
    }
    let day = || anchor.date.clone().filter(Date::is_day);
    let moment = match distance {
        Distance::Length(by) => anchor.shifted(Shift { by, direction })?,
        Distance::Period(grain) if is_from => {
            anchor.shifted(Shift { by: Duration::of(1.into(), grain).ok()?, direction })?
        }
        Distance::Weekday(weekday) => {
            Moment { date: Some(anchor.date.clone()?.then(Step::Beside(weekday, direction))), ..anchor }
        }
        _ if is_from || anchor.has_time_of_day() => return None,
        Distance::Period(grain) => {
            let date = anchor.date.filter(|date| date.grain().is_some_and(|own| own <= grain))?;
            date.then(Step::Around(grain, direction.sign())).into()
        }
        Distance::Part(part) => {
            let date = day()?.then(Step::Shift(Shift { by: Duration::days(1), direction }));
            Moment { part: Some(part), ..date.into() }
        }
        Distance::Weekend => {
            let nearest = if direction == Direction::Forward { Weekday::Sat } else { Weekday::Sun };
            day()?.then(Step::Beside(nearest, direction)).then(Step::Weekend).into()
        }
    };
    Some((end, moment))
}

/// Where the day of "a week on Friday" or "two weeks today" begins. "Twice a week on Fridays" has none.
fn weeks_on<'a>(length: Input<'a>, input: Input<'a>) -> Option<Input<'a>> {
    let start = Some(input.skip(&["on"])).filter(|_| input.follows(&["week", "weeks", "fortnight"]))?;
    let is_day = term!(start, Term::Weekday(_) | Term::Relative(Grain::Day, 0 | 1) => ()).is_some();
    let is_length = length.follows(&["for", "every", "in", "by", "the", "once", "twice", "times", "of"])
        || length.follows_number()
        || length.follows_term(|term| matches!(term, Term::Period(_) | Term::Currency(_)));
    (is_day && !is_length && length.literal("the").is_none()).then_some(start)
}
