//! Stretches of time: between two moments, on one side of a moment, or of a given length.

use super::moment::{self, Moments};
use super::{Piece, Said, digits, english, korean, length, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form};
use crate::value::term::Term;
use crate::value::time::tree::{Date, Direction, Face, Moment, Root, Shape, Shift, Side, Step};
use crate::value::time::{Duration, Grain, Time};

const THROUGH: [&str; 9] = ["~", "-", "—", "to", "until", "till", "til", "through", "thru"];

/// `moments` are those that start here.
pub(super) fn read<'a>(input: Input<'a>, moments: &Moments<'a>) -> Match<'a, Said<Time>> {
    let longest = moment::longest_of(moments.clone());
    let within = moments.iter().rev().find_map(|(rest, outer)| between(rest.skip(&[","]), Some(outer)));
    let candidates =
        [between(input, None), within, lasting(input, longest.as_ref()), window(input), open(input, longest)];
    let (rest, shape) = candidates.into_iter().flatten().min_by_key(|(rest, _)| std::cmp::Reverse(rest.at))?;
    Some((rest, said(shape.what, shape.sure)))
}

/// One end of a range.
enum End {
    Moment(Piece),
    /// A number that is of the same sort as the other end: the 3 of "3-4pm" and of 3~5일.
    Bare(u32, Option<Face>),
}

fn bare(input: Input<'_>) -> Match<'_, End> {
    let start = input.skip(&["the"]);
    let face = english::loose_face(input).filter(|(_, face)| face.grain == Grain::Minute);
    let whole = || {
        number::cardinals(start)
            .find(|(_, numeral)| numeral.form != Form::Fraction)
            .and_then(|(rest, numeral)| Some((rest, numeral.integer()?)))
    };
    face.map(|(rest, face)| (rest, End::Bare(face.hour, Some(face))))
        .or_else(|| number::ordinal(start).or_else(whole).map(|(rest, number)| (rest, End::Bare(number, None))))
}

/// The ends that can start here, the likelier first.
fn ends(input: Input<'_>) -> impl Iterator<Item = (Input<'_>, End)> {
    let bare = bare(input);
    let is_more_than_bare = |(rest, piece): &(Input<'_>, Piece)| {
        bare.as_ref().is_none_or(|(end, _)| rest.at > end.at)
            || piece.what.date.as_ref().is_some_and(|date| matches!(date.root, Root::Year(_)))
    };
    let moment = moment::longest(input).filter(is_more_than_bare);
    let weekday = term!(input, Term::ShortWeekday(day) => said(Date::floating(Step::Weekday(day)), false))
        .filter(|_| moment.is_none());
    moment.or(weekday).map(|(rest, piece)| (rest, End::Moment(piece))).into_iter().chain(bare)
}

/// 3시부터 5시까지, "3-4pm", "between May and July". `outer` is what came before and holds it.
fn between<'a>(input: Input<'a>, outer: Option<&Piece>) -> Match<'a, Said<Shape>> {
    let opened = input.any(&["from", "between"]);
    let is_between = input.literal("between").is_some();
    let first_start = opened.unwrap_or(input.skip(if outer.is_some() { &["at"] } else { &[] }));
    ends(first_start).find_map(|(rest, first)| {
        let needs_closing = rest.any(&["과", "와", "이랑", "랑", "하고"]).filter(|_| rest.is(Kind::Syllable));
        let second_start = rest
            .any(&THROUGH)
            .or_else(|| rest.any(&["에서부터", "부터", "에서"]))
            .or(needs_closing)
            .or_else(|| rest.literal("and").filter(|_| is_between))?;
        let (end, second) = ends(second_start).next()?;
        let closing = end.any(&["까지", "까진", "사이"]);
        if needs_closing.is_some() && end.literal("사이").is_none() {
            return None;
        }
        // 3시에서 5시로 and "from Monday to Tuesday" may move something, but then it is for a spec to say so.
        let is_move = rest.literal("에서").is_some() && closing.is_none();
        let is_clock_first = second_start.is(Kind::Digits)
            || english::loose_face(second_start).is_some()
            || second_start.word(Term::Hour(12)).is_some();
        let is_english = !end.back()?.is(Kind::Syllable);
        let (mut start, mut last, sure) = complete(first, second, outer, opened.is_some() && end.ends_phrase(), end)?;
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
        let led_by_end = is_english && says_more(last.date.as_ref(), start.date.as_ref());
        (start.date.is_some() || last.date.is_none() || start.has_time_of_day()).then_some(())?;
        Some((closing.unwrap_or(end), said(Shape::Between { start, end: last, led_by_end }, sure && !is_move)))
    })
}

/// Whether the end gives a month or a year that the start lacks.
fn says_more(end: Option<&Date>, start: Option<&Date>) -> bool {
    let (Some(end), Some(start)) = (end, start) else { return false };
    let shares_a_field = start.steps.first().is_some_and(|first| {
        end.steps.iter().any(|step| std::mem::discriminant(step) == std::mem::discriminant(first))
    });
    start.is_floating() && shares_a_field && (!end.is_floating() || end.steps.len() > start.steps.len())
}

/// Gives a bare end the sort of the other. Two bare ends are hours.
fn complete(
    first: End,
    second: End,
    outer: Option<&Piece>,
    is_marked: bool,
    rest: Input<'_>,
) -> Option<(Moment, Moment, bool)> {
    let hour =
        |number: u32, face: Option<Face>| (number <= 24).then(|| Moment::from(face.unwrap_or(Face::hour(number))));
    let like = |other: &Moment, step: Option<&Step>, number: u32, face| match step {
        Some(Step::Day(_)) if face == None && number <= 31 => Some(Date::floating(Step::Day(number)).into()),
        Some(Step::Month(_))
            if face == None && number <= 12 && rest.back().is_some_and(|last| last.is(Kind::Syllable)) =>
        {
            Some(Date::floating(Step::Month(number)).into())
        }
        _ if other.face().is_some() => hour(number, face),
        _ => None,
    };
    let last_step = |moment: &Moment| {
        moment.date.as_ref().and_then(|date| date.steps.last().copied()).filter(|_| moment.clock.is_none())
    };
    let is_counting =
        term!(rest, Term::Unit(_) | Term::Percent | Term::Currency(_) | Term::Period(_) | Term::Counter => ())
            .is_some_and(|(end, ())| !rest.is_ordinary(end));
    match (first, second) {
        (End::Moment(first), End::Moment(second)) => {
            Some((first.what, second.what, first.sure || second.sure || is_marked))
        }
        (End::Bare(number, face), End::Moment(second)) => {
            Some((like(&second.what, last_step(&second.what).as_ref(), number, face)?, second.what, second.sure))
        }
        (End::Moment(first), End::Bare(number, face)) if !is_counting && rest.ends_phrase() => {
            let second = like(&first.what, last_step(&first.what).as_ref(), number, face)?;
            Some((first.what, second, first.sure))
        }
        (End::Bare(from, from_face), End::Bare(until, until_face)) if !is_counting && rest.ends_phrase() => {
            let is_on_a_day = outer
                .is_some_and(|outer| outer.what.part.is_some() || outer.what.date.as_ref().is_some_and(Date::is_day));
            (is_on_a_day || is_marked).then_some((hour(from, from_face)?, hour(until, until_face)?, is_on_a_day))
        }
        _ => None,
    }
}

fn plain_length(input: Input<'_>) -> Match<'_, Duration> {
    let (rest, length) = length::read(input)?;
    Some((rest, length.what.length.unwrap_or(Duration::days(u32::MAX))))
}

/// 3시부터 두 시간, "from 9 for 2 hours", "for 3 days starting Monday".
fn lasting<'a>(input: Input<'a>, moment: Option<&(Input<'a>, Piece)>) -> Match<'a, Said<Shape>> {
    let shape = |moment, by| Shape::Lasting(moment, Shift { by, direction: Direction::Forward });
    let is_from = |term| matches!(term, Term::SideBefore(Side::From));
    if let Some((rest, by)) = input.literal("for").and_then(plain_length) {
        let (rest, start) = moment::longest(rest.terms().find(|(_, term)| is_from(*term))?.0)?;
        return Some((rest, said(shape(start.what, by), true)));
    }
    let opened = input.terms().find(|(_, term)| is_from(*term)).and_then(|(rest, _)| moment::longest(rest));
    let (rest, start) = opened.as_ref().or(moment)?;
    let (rest, start) = match rest
        .literal("from")
        .and_then(moment::longest)
        .and_then(|(rest, clock)| Some((rest, start.what.join(&clock.what)?)))
    {
        Some(joined) => joined,
        None => (*rest, start.what.clone()),
    };
    let after = rest.any(&["부터", "for"])?;
    // 13일부터 15일 ends on the fifteenth, unless 동안 follows.
    let (end, by) = plain_length(after).filter(|(end, _)| {
        korean::day_number(after).is_none()
            || end.any(&["동안", "간"]).is_some()
            || start.date.as_ref().is_none_or(|date| !matches!(date.steps.last(), Some(Step::Day(_))))
    })?;
    // "Tomorrow for two hours" says how long, and not from when.
    let has_start = start.clock.is_some() || by.is_whole_days();
    (has_start && end.any(&["까지", "뒤", "후", "전"]).is_none())
        .then(|| (end.skip(&["동안", "간"]), said(shape(start, by), true)))
}

/// 최근 3일, "the next two weeks", 한 시간 이내.
fn window(input: Input<'_>) -> Match<'_, Said<Shape>> {
    let start = input.skip(&["the"]);
    let (rest, by, sign) = match term!(start, Term::Window(sign) => sign) {
        Some((after, sign)) => {
            let is_rolling =
                start.at > input.at || start.literal("past").is_some() || start.literal("within").is_some();
            let one = || {
                term!(after, Term::Period(unit) if is_rolling && (unit <= Grain::Day || start.any(&["past", "within"]).is_some()) => Duration::of(1.into(), unit).ok()).and_then(|(rest, by)| Some((rest, by?)))
            };
            let (rest, by) = plain_length(after).or_else(one).filter(|(rest, _)| rest.literal("of").is_none())?;
            (rest.skip(&["동안", "간"]), by, sign)
        }
        None => {
            let (rest, by) = plain_length(input)?;
            (rest.any(&["이내", "안에", "안으로", "내에", "내로"])?, by, 1)
        }
    };
    let direction = if sign < 0 { Direction::Backward } else { Direction::Forward };
    Some((rest, said(Shape::Lasting(Moment::now(), Shift { by, direction }), true)))
}

/// 금요일까지, "since March", "tomorrow after 3pm".
fn open<'a>(input: Input<'a>, moment: Match<'a, Piece>) -> Match<'a, Said<Shape>> {
    let bounded = |input: Input<'a>| {
        let (start, side) = term!(input, Term::SideBefore(side) => side)?;
        let (rest, piece) = moment::longest(start)?;
        let is_hour = piece.what.clock.is_some() && rest.ends_phrase() && input.any(&["from", "by", "up to"]).is_none();
        let is_year = digits::field(start, 4, 4).is_some() && rest.ends_phrase();
        Some((rest, side, said::<Moment>(piece.what, piece.sure || is_hour || is_year)))
    };
    let (rest, side, piece) = bounded(input).or_else(|| {
        let (rest, outer) = moment?;
        if let Some((rest, side, inner)) = bounded(rest).filter(|(.., inner)| inner.what.date.is_none()) {
            return Some((rest, side, said(outer.what.join(&inner.what)?, true)));
        }
        let (rest, side) = term!(rest, Term::SideAfter(side) => side).filter(|(rest, _)| rest.ends_word())?;
        Some((rest, side, said(outer.what, outer.sure || rest.back()?.is(Kind::Latin))))
    })?;
    Some((rest, said(Shape::Open(side, piece.what), piece.sure)))
}
