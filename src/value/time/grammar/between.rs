//! Two moments as the ends of a range: 3시부터 5시까지, "3-4pm", "between May and July".

use super::{Piece, Said, digits, english, korean, moment, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::tree::{Date, Face, Moment, Root, Shape, Step};

const THROUGH: [&str; 12] =
    ["~", "-", "—", "to", "until", "till", "til", "through", "thru", "에서부터", "부터", "에서"];
/// These join two ends only if 사이 follows.
const AND: [&str; 5] = ["과", "와", "이랑", "랑", "하고"];

/// After these, "9 to 5" are hours.
const SHIFT_CUES: [&str; 9] = ["open", "work", "works", "working", "free", "busy", "available", "away", "shift"];

/// One end of a range.
enum End {
    Moment(Piece),
    /// A number that is of the same sort as the other end: the 3 of "3-4pm" and of 3~5일.
    Bare(u32, Option<Face>),
}

/// What is known where a range may start.
#[derive(Clone, Copy)]
pub(super) enum Context<'m, 'a> {
    /// The longest moment that starts there, if any does.
    Opening(Option<&'m (Input<'a>, Piece)>),
    /// What came before the range, and holds it.
    Within(&'m Piece),
}

pub(super) fn read<'a>(input: Input<'a>, context: Context<'_, 'a>) -> Match<'a, Said<Shape>> {
    let outer = if let Context::Within(outer) = context { Some(outer) } else { None };
    let opened = input.any(&["from", "between"]);
    let is_between = input.literal("between").is_some();
    let first_start = opened.unwrap_or(input.skip(if outer.is_some() { &["at"] } else { &[] }));
    // "The second to last Friday" has no ends.
    if !has_joint(first_start, is_between)
        || english::place(first_start.skip(&["the"])).is_some_and(|(_, place)| place < -1)
    {
        return None;
    }
    let first_moment = match context {
        Context::Opening(moment) if opened.is_none() => moment.cloned(),
        _ => moment::longest(first_start),
    };
    ends(first_start, first_moment).find_map(|(rest, first)| {
        let rest = rest.past_stop();
        let needs_closing = rest.any(&AND);
        let second_start =
            rest.any(&THROUGH).or(needs_closing).or_else(|| rest.literal("and").filter(|_| is_between))?;
        let to_date = || Some((second_start.literal("date")?, End::Moment(said(Date::today(), true))));
        let (end, second) = ends(second_start, moment::longest(second_start)).next().or_else(to_date)?;
        let closing = end.any(&["까지", "까진", "사이"]);
        if needs_closing.is_some() && end.literal("사이").is_none() {
            return None;
        }
        // 3시에서 5시로 and "push my 3pm to 4" may move something, but then it is for a spec to say so.
        let is_move = (rest.literal("에서").is_some() && closing.is_none())
            || (rest.literal("to").is_some() && english::is_moved(input));
        // 2~3일 is more often how long than when.
        let is_length = matches!(first, End::Bare(..=7, _))
            && outer.is_none()
            && korean::day_number(second_start).is_some()
            && end.any(&["에", "까지", "날"]).is_none();
        let is_clock_first =
            english::loose_face(second_start).is_some() || term!(second_start, Term::Hour(_) => ()).is_some();
        let is_english = !end.follows_hangul();
        let (mut start, mut last, sure) =
            complete(first, second, outer, opened.is_some() && end.ends_phrase(), (input, end))?;
        // "Lunch to Monday" moves a lunch.
        let is_meal = start.date.is_none() && start.clock.is_none() && start.part.is_some();
        if is_meal && opened.is_none() && rest.literal("to").is_some() && (is_move || last.date.is_some()) {
            return None;
        }
        if is_english
            && is_clock_first
            && start.date.is_none()
            && start.has_time_of_day()
            && last.has_time_of_day()
            && outer.is_none()
        {
            start.date = last.date.take();
        }
        if let Some(outer) = outer {
            start = outer.what.join(&start)?;
        }
        // "Sep 1-10, 2019".
        let mut end = end;
        if let (Some(date), Some((rest, year))) =
            (start.date.as_mut().filter(|date| date.is_floating()), english::year(end.skip(&[","])))
            && matches!(date.steps[..], [Step::Month(_), Step::Day(_)])
        {
            (date.root, end) = (Root::Year(year as i32), rest);
        }
        let led_by_end = is_english && says_more(last.date.as_ref(), start.date.as_ref());
        (start.date.is_some() || last.date.is_none() || start.has_time_of_day()).then_some(())?;
        let shape = Shape::Between { start, end: last, led_by_end };
        Some((closing.unwrap_or(end), said(shape, sure && !is_move && !is_length)))
    })
}

/// Whether a word that joins two ends is near. Most times have none, and this spares reading them again.
fn has_joint(input: Input<'_>, is_between: bool) -> bool {
    const LONGEST_END: usize = 32;
    let is_joint = |at: Input<'_>| match at.token().map(|token| (token.kind, token.first)) {
        Some((Kind::Symbol, first)) => matches!(first, '~' | '-' | '—'),
        Some((Kind::Syllable, first)) => first == '부' || first == '사' || (first == '에' && at.next().str() == "서"),
        Some((Kind::Latin, 't' | 'T' | 'u' | 'U')) => at.any(&THROUGH).is_some(),
        _ => false,
    };
    is_between
        || input.next().until(input.to(input.at + LONGEST_END)).take_while(|at| at.token().is_some()).any(is_joint)
}

fn bare(input: Input<'_>) -> Match<'_, End> {
    // The 25 of "25 to 7" is no end, and nor is the 2026 of "2026-11-10".
    if english::around_hour(input).is_some() || (input.str().len() == 4 && digits::date(input).is_some()) {
        return None;
    }
    let start = input.skip(&["the"]);
    if let Some((rest, face)) = english::loose_face(input).filter(|(_, face)| face.grain == Grain::Minute) {
        return Some((rest, End::Bare(face.hour, Some(face))));
    }
    if let Some((rest, day)) = number::ordinal(start) {
        let sure = start.at > input.at && start.is(Kind::Digits);
        let is_day = day <= 31 && !rest.follows_hangul() && rest.ends_phrase();
        return is_day.then(|| (rest, End::Moment(said(Date::floating(Step::Day(day)), sure))));
    }
    let (rest, numeral) = number::cardinals(start).find(|(_, numeral)| numeral.form != Form::Fraction)?;
    Some((rest, End::Bare(numeral.integer()?, None)))
}

/// A bare number and what holds it: "5 tomorrow", "11 last night", "20 in May".
fn held(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, face) = english::loose_face(input).filter(|(rest, _)| rest.is(Kind::Latin))?;
    let (rest, holder) = moment::longest(rest.skip(&["on", "in", "of"])).filter(|(_, holder)| holder.sure)?;
    let inner = match holder.what.date.as_ref().and_then(Date::grain) {
        Some(Grain::Month) if face.grain == Grain::Hour => Date::floating(Step::Day(face.hour)).into(),
        _ => Some(face).filter(|face| face.hour <= 24)?.into(),
    };
    Some((rest, said(holder.what.join(&inner)?, true)))
}

/// The ends that can start here, the likelier first. `moment` is the longest that does.
fn ends<'a>(input: Input<'a>, moment: Match<'a, Piece>) -> impl Iterator<Item = (Input<'a>, End)> {
    let bare = bare(input);
    let is_more_than_bare = |(rest, piece): &(Input<'_>, Piece)| {
        bare.as_ref().is_none_or(|(end, _)| rest.at > end.at) || year_of(&piece.what).is_some()
    };
    let moment = match moment.filter(is_more_than_bare) {
        Some(moment) if moment.1.sure => Some(moment),
        moment => held(input).or(moment),
    };
    let weekday = || {
        let (rest, day) = term!(input, Term::ShortWeekday(day) => day)?;
        let is_ranged = rest.joint("~-").is_some_and(|next| term!(next, Term::ShortWeekday(_) => ()).is_some());
        Some((rest, said(Date::floating(Step::Weekday(day)), is_ranged)))
    };
    moment.or_else(weekday).map(|(rest, piece)| (rest, End::Moment(piece))).into_iter().chain(bare)
}

fn year_of(moment: &Moment) -> Option<i32> {
    match moment.date.as_ref()?.root {
        Root::Year(year) => Some(year),
        _ => None,
    }
}

/// Whether the end gives a month or a year that the start lacks.
fn says_more(end: Option<&Date>, start: Option<&Date>) -> bool {
    let (Some(end), Some(start)) = (end, start) else { return false };
    let shares_a_field = start.steps.first().is_some_and(|first| {
        end.steps.iter().any(|step| std::mem::discriminant(step) == std::mem::discriminant(first))
    });
    start.is_floating() && shares_a_field && (!end.is_floating() || end.steps.len() > start.steps.len())
}

/// Gives a bare end the sort of the other, and says whether the two are surely a range. Two bare ends are hours.
fn complete(
    first: End,
    second: End,
    outer: Option<&Piece>,
    is_marked: bool,
    (input, rest): (Input<'_>, Input<'_>),
) -> Option<(Moment, Moment, bool)> {
    let hour =
        |number: u32, face: Option<Face>| (number <= 24).then(|| Moment::from(face.unwrap_or(Face::hour(number))));
    let last_step = |moment: &Moment| {
        moment.date.as_ref().and_then(|date| date.steps.last().copied()).filter(|_| moment.clock.is_none())
    };
    let like = |other: &Moment, number: u32, face: Option<Face>| match (last_step(other), face) {
        (Some(Step::Day(_)), None) if number <= 31 => Some(Date::floating(Step::Day(number)).into()),
        (Some(Step::Month(_)), None) if number <= 12 && rest.follows_hangul() => {
            Some(Date::floating(Step::Month(number)).into())
        }
        _ if other.face().is_some() => hour(number, face),
        _ => None,
    };
    let counts_nothing = rest.ends_phrase() && !rest.is_measure();
    match (first, second) {
        (End::Moment(first), End::Moment(second)) => {
            // "From first to third" names no days, and "2000-2100" no years.
            let is_marked = is_marked && !matches!(last_step(&second.what), Some(Step::Day(_)));
            let years = year_of(&first.what).zip(year_of(&second.what));
            let are_years = years.is_some_and(|(from, to)| from < to && (from % 50 != 0 || to % 50 != 0));
            Some((first.what, second.what, first.sure || second.sure || is_marked || (are_years && counts_nothing)))
        }
        (End::Bare(number, face), End::Moment(second)) => {
            Some((like(&second.what, number, face)?, second.what, second.sure))
        }
        (End::Moment(first), End::Bare(number, face)) if counts_nothing => {
            let second = like(&first.what, number, face)?;
            Some((first.what, second, first.sure))
        }
        (End::Bare(from @ ..=31, None), End::Bare(until @ ..=31, None))
            if counts_nothing && outer.is_some_and(|outer| matches!(last_step(&outer.what), Some(Step::Month(_)))) =>
        {
            Some((Date::floating(Step::Day(from)).into(), Date::floating(Step::Day(until)).into(), is_marked))
        }
        (End::Bare(from, from_face), End::Bare(until, until_face)) if counts_nothing => {
            let is_day =
                |outer: &Piece| outer.what.part.is_some() || outer.what.date.as_ref().is_some_and(Date::is_day);
            let is_on_a_day = outer.is_some_and(is_day);
            let is_spoken =
                (from_face.is_some() || until_face.is_some()) && input.until(rest).all(|at| !at.is(Kind::Symbol));
            // No range of numbers runs from 9 down to 5.
            let is_shift = (6..=11).contains(&from)
                && (1..from).contains(&until)
                && ((input.is_all(rest) && input.until(rest).all(|at| at.is(Kind::Latin) || at.is(Kind::Digits)))
                    || input.follows(&SHIFT_CUES)
                    || input.follows_term(|term| {
                        matches!(term, Term::Period(_) | Term::Repeat(..) | Term::Weekdays(_) | Term::Workweek)
                    }));
            let sure = is_on_a_day || is_shift || (is_marked && is_spoken);
            (sure || is_marked).then_some((hour(from, from_face)?, hour(until, until_face)?, sure))
        }
        _ => None,
    }
}
