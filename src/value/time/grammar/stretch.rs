//! Stretches of time: between two moments, on one side of a moment, or of a given length.

use super::between::{self, Context};
use super::moment::{self, Moments};
use super::{Piece, Said, digits, english, korean, length, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::tree::{Date, Direction, Moment, Shape, Shift, Side, Step};
use crate::value::time::{Duration, Grain, Time};

/// `moments` are those that start here.
pub(super) fn read<'a>(input: Input<'a>, moments: &Moments<'a>) -> Match<'a, Said<Time>> {
    let longest = moment::longest_of(moments);
    // The first of the longest. A shape is too large to be moved about in a list.
    let mut best: Match<'a, Said<Shape>> = None;
    let mut offer = |candidate: Match<'a, Said<Shape>>| {
        if candidate.as_ref().is_some_and(|(rest, _)| best.as_ref().is_none_or(|(known, _)| rest.at > known.at)) {
            best = candidate;
        }
    };
    offer(lasting(input, longest));
    offer(between::read(input, Context::Opening(longest)));
    offer(moments.iter().rev().find_map(|(rest, outer)| between::read(rest.skip(&[","]), Context::Within(outer))));
    offer(window(input));
    offer(remainder(input));
    offer(farther(input));
    offer(open(input, longest));
    let (rest, shape) = best?;
    Some((rest, said(shape.what, shape.sure)))
}

fn closed(start: impl Into<Moment>, end: impl Into<Moment>) -> Said<Shape> {
    said(Shape::Between { start: start.into(), end: end.into(), led_by_end: false }, true)
}

/// The moment after "from" or "starting".
fn beginning(input: Input<'_>) -> Match<'_, Piece> {
    moment::longest(input.word(Term::SideBefore(Side::From))?)
}

/// 3시부터 두 시간, "from 9 for 2 hours", "for 3 days starting Monday".
fn lasting<'a>(input: Input<'a>, moment: Option<&(Input<'a>, Piece)>) -> Match<'a, Said<Shape>> {
    let shape = |moment, by| said(Shape::Lasting(moment, Shift { by, direction: Direction::Forward }), true);
    let length_first = |input: Input<'a>| {
        let (rest, by) = length::plain(input.literal("for")?)?;
        let (rest, start) = beginning(rest.skip(&[","]))?;
        Some((rest, start.what, by))
    };
    if let Some((rest, start, by)) = length_first(input) {
        return Some((rest, shape(start, by)));
    }
    let opened = beginning(input);
    let (rest, Said { what: start, .. }) = opened.as_ref().or(moment)?;
    if let Some((rest, clock, by)) = length_first(*rest)
        && let Some(start) = start.join(&clock)
    {
        return Some((rest, shape(start, by)));
    }
    let with_clock = beginning(*rest).and_then(|(rest, clock)| Some((rest, start.join(&clock.what)?)));
    let (rest, start) = with_clock.as_ref().map_or((*rest, start), |(rest, start)| (*rest, start));
    let after = rest.any(&["부터", "for"])?;
    // 13일부터 15일 ends on the fifteenth, unless 동안 follows.
    let (end, by) = length::plain(after).filter(|(end, _)| {
        korean::day_number(after).is_none()
            || end.any(&["동안", "간"]).is_some()
            || start.date.as_ref().is_none_or(|date| !matches!(date.steps.last(), Some(Step::Day(_))))
    })?;
    // "Tomorrow for two hours" says how long, and not from when.
    let has_start = start.clock.is_some() || by.is_whole_days();
    (has_start && end.any(&["까지", "뒤", "후", "전"]).is_none())
        .then(|| (end.skip(&["동안", "간"]), shape(start.clone(), by)))
}

/// 최근 3일, "the next two weeks", "the 4 coming weeks", 한 시간 이내.
fn window(input: Input<'_>) -> Match<'_, Said<Shape>> {
    let start = input.skip(&["the"]);
    let (rest, by, sign) = if let Some((after, sign)) = term!(start, Term::Window(sign) => sign) {
        // "Ten past 9 night" is a clock time.
        if start.follows_number() && start.literal("past").is_some() {
            return None;
        }
        if let Some(found) = calendar_window(after, sign) {
            return Some(found);
        }
        // "Last week" is a week of the calendar, but "the past week" and "last hour" end now.
        let is_rolling = |unit| {
            start.any(&["past", "within"]).is_some()
                || unit == Grain::Hour
                || (start.at > input.at
                    && (unit < Grain::Day || (unit == Grain::Day && input.follows(&["in", "over", "for", "during"]))))
        };
        let one =
            || length::of_one(after).filter(|_| term!(after, Term::Period(unit) if !is_rolling(unit) => ()).is_none());
        let (rest, by) = length::plain(after).or_else(one).filter(|(rest, _)| rest.literal("of").is_none())?;
        (rest.skip(&["동안", "간"]), by, sign)
    } else if let Some((rest, count)) = english::small(start, 2..=99).filter(|_| start.at > input.at) {
        let (rest, sign) = term!(rest, Term::Window(sign) => sign)?;
        let (rest, unit) = term!(rest, Term::Period(unit) => unit)?;
        (rest, Duration::of(count.into(), unit).ok()?, sign)
    } else {
        let (rest, by) = length::plain(input)?;
        (rest.any(&["이내", "안에", "안으로", "내에", "내로"])?, by, 1)
    };
    let direction = if sign < 0 { Direction::Backward } else { Direction::Forward };
    Some((rest, said(Shape::Lasting(Moment::now(), Shift { by, direction }), true)))
}

/// Quarters and decades are counted whole: "the last three quarters" do not hold the present one.
fn calendar_window(input: Input<'_>, sign: i32) -> Match<'_, Said<Shape>> {
    let (rest, count) = english::small(input, 2..=99)?;
    let (first, last) = if sign < 0 { (-(count as i32), -1) } else { (1, count as i32) };
    let (rest, period): (_, fn(i32) -> Date) = match rest.word(Term::Period(Grain::Quarter)) {
        Some(rest) => (rest, |offset| Date::relative(Grain::Quarter, offset)),
        None => (rest.word(Term::Years(10))?, |offset| Date::relative(Grain::Year, 0).then(Step::Decade(offset))),
    };
    Some((rest, closed(period(first), period(last))))
}

/// The present period on one side of now: "year to date", "the rest of the week".
fn remainder(input: Input<'_>) -> Match<'_, Said<Shape>> {
    if let Some((rest, grain)) = term!(input, Term::ToDate(grain) => grain) {
        return Some((rest, closed(Date::relative(grain, 0), Moment::now())));
    }
    if let Some((rest, grain)) = input.skip(&["the"]).any(&["rest of", "remainder of"]).and_then(present_period) {
        return Some((rest, closed(Moment::now(), Date::relative(grain, 0))));
    }
    // "Later today" is left as the day, which a date can take.
    let (rest, grain) =
        input.any(&["later", "earlier"]).and_then(present_period).filter(|(_, grain)| *grain > Grain::Day)?;
    let whole = Date::relative(grain, 0);
    Some((
        rest,
        if input.literal("later").is_some() { closed(Moment::now(), whole) } else { closed(whole, Moment::now()) },
    ))
}

/// "The week", "this month", "today".
fn present_period(input: Input<'_>) -> Match<'_, Grain> {
    let start = input.skip(&["in"]).skip(&["the", "this", "my"]).skip(&["current"]);
    term!(start, Term::Period(grain) | Term::Relative(grain, 0) if grain >= Grain::Day => grain)
}

/// A bound on a distance: "more than 2 days ago", "less than a week after Easter", "older than 30 days".
fn farther(input: Input<'_>) -> Match<'_, Said<Shape>> {
    if let Some((rest, by)) = input.literal("older than").and_then(length::plain) {
        let moment = Moment { shift: Some(Shift { by, direction: Direction::Backward }), ..Moment::now() };
        return Some((rest, said(Shape::Open(Side::Before, moment), true)));
    }
    let (start, is_min) = term!(input, Term::BoundBefore(is_min, _) if input.is(Kind::Latin) => is_min)?;
    let (rest, Said { what: moment, .. }) = length::plain(start).and_then(|_| moment::longest(start))?;
    let mut anchor = moment.clone();
    let shift = anchor.shift.take().or_else(|| match anchor.date.as_mut()?.steps.pop()? {
        Step::Shift(shift) => Some(shift),
        _ => None,
    })?;
    let shape = match (is_min, shift.direction) {
        (true, Direction::Forward) => Shape::Open(Side::From, moment),
        (true, Direction::Backward) => Shape::Open(Side::Before, moment),
        (false, Direction::Forward) => Shape::Lasting(anchor, shift),
        (false, Direction::Backward) => Shape::Between { start: moment, end: anchor, led_by_end: false },
    };
    Some((rest, said(shape, true)))
}

/// 금요일까지, "since March", "tomorrow after 3pm".
fn open<'a>(input: Input<'a>, moment: Option<&(Input<'a>, Piece)>) -> Match<'a, Said<Shape>> {
    let bounded = |input: Input<'a>| {
        let (start, side) = term!(input, Term::SideBefore(side) => side)?;
        let start = start.skip(&["around", "about"]);
        let (rest, piece) = moment::longest(start)?;
        let is_hour = piece.what.clock.is_some() && rest.ends_phrase() && input.any(&["from", "by", "up to"]).is_none();
        let is_year = digits::field(start, 4, 4).is_some() && rest.ends_phrase();
        let is_meal = piece.what.part.is_some() && input.any(&["after", "before"]).is_some();
        let onward = rest
            .any(&["onwards", "onward"])
            .or(rest.literal("on").filter(|on| !on.is(Kind::Latin) && !on.is(Kind::Digits)));
        let onward = onward.filter(|_| side == Side::From);
        // "The mail from Monday" is of that day and of no later one.
        let is_origin = input.literal("from").is_some() && onward.is_none();
        Some((
            onward.unwrap_or(rest),
            side,
            said::<Moment>(piece.what, piece.sure || is_hour || is_year || is_meal),
            is_origin,
        ))
    };
    if let Some((rest, side, piece, is_origin)) = bounded(input) {
        return Some((rest, said(Shape::Open(side, piece.what), piece.sure && !is_origin)));
    }
    let (rest, outer) = moment?;
    if let Some((rest, side, inner, _)) = bounded(*rest).filter(|(_, _, inner, _)| inner.what.date.is_none()) {
        return Some((rest, said(Shape::Open(side, outer.what.join(&inner.what)?), true)));
    }
    let (rest, side) =
        term!(*rest, Term::SideAfter(side) => side).filter(|(end, _)| end.ends_word() || end.at > rest.at + 1)?;
    // 3시 이후 holds three o'clock, but 점심 이후 does not hold lunch.
    let is_past_part = outer.what.part.is_some() && outer.what.clock.is_none() && rest.follows(&["후"]);
    let side = if is_past_part { Side::After } else { side };
    Some((rest, said(Shape::Open(side, outer.what.clone()), outer.sure || !rest.follows_hangul())))
}
