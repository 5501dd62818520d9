//! Joins the pieces of one time: 다음 주 + 금요일 + 오후 + 3시, "3pm" + "on Friday" + "next week".

use smallvec::SmallVec;

use super::{Piece, Said, digits, english, korean, length, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::tree::{Date, Direction, Face, Half, Moment, Portion, Root, Seek, Shift, Step};
use crate::value::time::{Duration, Grain};

/// More pieces than this name nothing new, and "the day after the day after…" has to end.
const MOST_PIECES: usize = 8;
/// What may stand between two pieces.
const LINKS: [&str; 15] = [
    "in the",
    "of the",
    "on the",
    "at around",
    "at about",
    "at",
    "on",
    "of",
    "in",
    "around",
    "@",
    "의",
    "날",
    "에",
    "기준",
];

/// Each moment that starts here, shortest first.
pub(super) type Moments<'a> = SmallVec<[(Input<'a>, Piece); 2]>;

pub(super) fn read(input: Input<'_>) -> Moments<'_> {
    read_within(input, MOST_PIECES)
}

/// The longest moment here that does not end inside a word, if there is one.
pub(super) fn longest(input: Input<'_>) -> Match<'_, Piece> {
    longest_of(read(input))
}

pub(super) fn longest_of(mut moments: Moments<'_>) -> Match<'_, Piece> {
    let whole = moments.iter().rposition(|(rest, _)| rest.ends_word() || rest.word(Term::Tail).is_some());
    moments.truncate(whole.map_or(moments.len(), |whole| whole + 1));
    moments.pop()
}

fn read_within(input: Input<'_>, pieces: usize) -> Moments<'_> {
    let mut moments = Moments::new();
    let mut last = derived(input, pieces).or_else(|| piece(input));
    while let Some((rest, moment)) = last.filter(|_| moments.len() < pieces) {
        last = suffixed(rest, &moment.what)
            .map(|(rest, moment)| (rest, said(moment, true)))
            .or_else(|| joined(rest, &moment));
        moments.push((rest, moment));
    }
    moments
}

fn joined<'a>(input: Input<'a>, so_far: &Piece) -> Match<'a, Piece> {
    let after_comma = input
        .symbol(",")
        .or_else(|| input.joint("-").filter(|next| next.is(Kind::Latin) && so_far.what.clock.is_none()))
        .unwrap_or(input);
    let linked = after_comma.any(&LINKS);
    let (start, (rest, next)) = [Some(after_comma), linked, linked.and_then(Input::back)]
        .into_iter()
        .flatten()
        .find_map(|start| Some((start, piece(start)?)))?;
    let (outer, inner) = (&so_far.what, &next.what);
    let is_english = !rest.back()?.is(Kind::Syllable);
    if !is_english && outer.has_time_of_day() && inner.date.is_some()
        || !is_english && outer.clock.is_some() && inner.part.is_some()
    {
        return None;
    }
    // "Tomorrow lunch" may be a time, but the meal in "lunch at noon" and 3시 점심 is not.
    let is_meal = |piece: &Piece| !piece.sure && piece.what.part.is_some();
    let is_bare_number = !next.sure && inner.clock.is_some() && !start.follows(&["at", "@", "around", "about"]);
    if (is_english && is_meal(so_far) && !input.follows(&["morning", "afternoon", "evening", "night"]))
        || (is_meal(&next) && is_english && linked.is_none() && start.is_ordinary(rest))
        || (is_bare_number && start.at > input.at)
    {
        return None;
    }
    let moment = outer.join(inner).or_else(|| inner.join(outer).filter(|_| is_english))?;
    let is_doubtful_hour = !so_far.sure && outer.clock.is_some() && outer.date.is_none() && !input.follows(&["시"]);
    Some((rest, said(moment, !is_doubtful_hour || so_far.sure || inner.part.is_some())))
}

/// What only a moment can come before: 이틀 전, 다음 날, 말, 연휴, a zone.
fn suffixed<'a>(input: Input<'a>, moment: &Moment) -> Match<'a, Moment> {
    if let Some((rest, piece)) = digits::iso_clock(input) {
        return Some((rest, moment.join(&piece.what)?));
    }
    if let Some((rest, zone)) =
        digits::zone(input.skip(&["("])).filter(|_| moment.clock.is_some() && moment.zone.is_none())
    {
        return Some((
            if input.str() == "(" { rest.symbol(")")? } else { rest.skip(&["기준"]) },
            Moment { zone: Some(zone), ..moment.clone() },
        ));
    }
    if let Some((rest, shift)) = shift(input.skip(&["으로부터", "로부터", "부터", "에서"]))
        .filter(|(rest, _)| rest.back().is_some_and(|last| last.is(Kind::Syllable)))
    {
        return Some((
            rest,
            if *moment == Moment::now() { Moment::from_now(shift) } else { moment.clone().shifted(shift)? },
        ));
    }
    let date = moment.date.as_ref().filter(|_| !moment.has_time_of_day())?;
    let by_a_day = |direction| Step::Shift(Shift { by: Duration::days(1), direction });
    let words = [
        ("전날", by_a_day(Direction::Backward)),
        ("다음 날", by_a_day(Direction::Forward)),
        ("이튿날", by_a_day(Direction::Forward)),
    ];
    let step = words.iter().find_map(|(word, step)| Some((input.literal(word)?, *step)));
    let step = step.or_else(|| {
        Some((input.literal("연휴")?, Step::Widened))
            .filter(|_| matches!(date.steps.last(), Some(Step::Holiday(crate::value::time::Holiday::Lunar(..)))))
    });
    let step = step.or_else(|| {
        korean::weekday_in_brackets(input)
            .filter(|_| date.is_day())
            .map(|(rest, weekday)| (rest, Step::FallsOn(weekday)))
    });
    let portion = || {
        term!(input, Term::Portion(portion) if input.is(Kind::Syllable) && !date.is_day() => Step::Portion(portion))
            .filter(|(rest, _)| rest.ends_word())
    };
    let (rest, step) = step.or_else(portion)?;
    Some((rest, date.clone().then(step).into()))
}

/// 이틀 전, 10분 뒤, "three days ago", "an hour later".
fn shift(input: Input<'_>) -> Match<'_, Shift> {
    let (rest, length) = length::read(input)?;
    let rest = rest.skip(&["정도", "쯤"]);
    let forward = rest
        .any(&["후", "뒤", "이후", "있다가", "있다", "지나서", "지나고", "later", "from now", "hence"])
        .map(|rest| (rest, Direction::Forward));
    let (rest, direction) =
        forward.or_else(|| Some((rest.any(&["전", "ago", "earlier", "back"])?, Direction::Backward)))?;
    // A length that overflows still has to fail as a time.
    let by = length.what.length.unwrap_or(Duration::days(u32::MAX));
    (rest.ends_word() || rest.word(Term::Tail).is_some()).then_some((rest, Shift { by, direction }))
}

/// A moment that lies at a distance from the present, or from a moment said after it.
fn derived(input: Input<'_>, pieces: usize) -> Match<'_, Piece> {
    let anchor = |input| longest_of(read_within(input, pieces / 2)).filter(|_| pieces > 1);
    if let Some((rest, shift)) = shift(input) {
        return Some((rest, said(Moment::from_now(shift), !input.is_ordinary(rest))));
    }
    if let Some((rest, length)) =
        input.any(&["in", "after"]).and_then(|rest| length::read(rest.skip(&["about", "another", "exactly"])))
    {
        let shift = Shift { by: length.what.length.unwrap_or(Duration::days(u32::MAX)), direction: Direction::Forward };
        return Some((rest.skip(&["from now", "' time", "'s time", "time"]), said(Moment::from_now(shift), true)));
    }
    let start = input.skip(&["the"]);
    if let Some((rest, portion)) = term!(start, Term::Portion(portion) if !start.is(Kind::Syllable) => portion) {
        return portion_of(rest.joint("-").unwrap_or(rest), portion, anchor);
    }
    if let Some(rest) = start.any(&["week of", "weekend of"]) {
        let (rest, day) = anchor(rest)?;
        let week = day.what.date.filter(Date::is_day)?.then(Step::Around(Grain::Week, 0));
        return Some((
            rest,
            said(if start.literal("weekend").is_some() { week.then(Step::Weekend) } else { week }, true),
        ));
    }
    let weekday = term!(start, Term::Weekday(weekday) => weekday);
    let one = term!(start, Term::Period(unit) if start.is(Kind::Latin) && unit >= Grain::Day && !input.follows(&["every", "next", "last", "this"]) => Duration::of(1.into(), unit).ok());
    let length = length::read(input)
        .map(|(rest, length)| (rest, length.what.length.ok()))
        .or(one.filter(|_| start.at > input.at));
    let rest = length.map(|(rest, _)| rest).or(weekday.filter(|_| start.at > input.at).map(|(rest, _)| rest))?;
    let (rest, direction) = rest
        .any(&["after", "from"])
        .map(|rest| (rest, Direction::Forward))
        .or_else(|| Some((rest.any(&["before", "prior to"])?, Direction::Backward)))?;
    let (rest, Said { what: anchor, .. }) = anchor(rest)?;
    let moment = match length {
        Some((_, by)) => anchor.shifted(Shift { by: by?, direction })?,
        None => anchor.date?.then(Step::Beside(weekday?.1, direction)).into(),
    };
    Some((rest, said(moment, true)))
}

/// What follows "end of", "mid" or "late".
fn portion_of<'a>(
    input: Input<'a>,
    portion: Portion,
    anchor: impl Fn(Input<'a>) -> Match<'a, Piece>,
) -> Match<'a, Piece> {
    let start = input.skip(&["the"]);
    if let Some((rest, part)) = term!(start, Term::Part(part) => part) {
        return Some((rest, said(Moment { part: Some(part), portion: Some(portion), ..Moment::default() }, true)));
    }
    let present = || term!(start, Term::Period(grain) if grain >= Grain::Week => Date::relative(grain, 0));
    let (rest, whole) = anchor(input)
        .map(|(rest, piece)| (rest, piece.what))
        .or_else(|| present().map(|(rest, date)| (rest, date.into())))?;
    match whole {
        Moment { part: Some(_), clock: None, .. } => {
            Some((rest, said(Moment { portion: Some(portion), ..whole }, true)))
        }
        Moment { date: Some(date), clock: None, .. } if !date.is_day() => {
            Some((rest, said(date.then(Step::Portion(portion)), true)))
        }
        _ => None,
    }
}

fn piece(input: Input<'_>) -> Match<'_, Piece> {
    let composed = match input.token()?.kind {
        Kind::Syllable => korean::piece(input),
        Kind::Digits => korean::piece(input).or_else(|| digits::date(input)).or_else(|| english::piece(input)),
        _ => english::piece(input),
    };
    let named = round(input).or_else(|| word(input));
    match (composed, named) {
        (Some(composed), Some(named)) if named.0.at > composed.0.at => Some(named),
        (composed, named) => composed.or(named),
    }
}

/// The step of a word that names something that comes round.
fn step(term: Term) -> Option<Step> {
    Some(match term {
        Term::Weekday(weekday) => Step::Weekday(weekday),
        Term::Weekend => Step::Weekend,
        Term::Workweek => Step::Workweek,
        Term::Holiday(holiday) => Step::Holiday(holiday),
        Term::Months(first, count) => Step::Months(first, count),
        _ => return None,
    })
}

/// A piece that is one word.
fn word(input: Input<'_>) -> Match<'_, Piece> {
    input.terms().find_map(|(rest, term)| {
        let of_day = |date, part| Moment { date, part: Some(part), ..Moment::default() };
        let mut sure = !input.is_ordinary(rest)
            || (input.is(Kind::Latin) && input.follows(&["on", "in", "by", "until", "since"]) && rest.ends_phrase());
        let moment = match term {
            Term::Now => Moment::now(),
            Term::Relative(grain, offset) => Date::relative(grain, offset).into(),
            Term::RelativePart(offset, part) => of_day(Some(Date::relative(Grain::Day, offset)), part),
            Term::Hour(hour) => Face::hour(hour).half(Half::Whole).into(),
            Term::PortionOf(grain, portion) => Date::relative(grain, 0).then(Step::Portion(portion)).into(),
            Term::Part(part) => {
                // A meal, a greeting, a night in a hotel.
                let is_meal = input.any(&["아침", "점심", "저녁"]).is_some()
                    && rest.any(&["에", "때", "부터", "까지", "쯤"]).is_none();
                sure &= !is_meal && (input.is(Kind::Syllable) || input.follows(&["the", "at"]) || input.is_all(rest));
                of_day(None, part)
            }
            Term::Zone(_) | Term::Offset(_) if input.is(Kind::Syllable) || rest.any(&["기준", "로"]).is_some() => {
                let (rest, zone) = digits::zone(input)?;
                let (rest, clock) = longest(rest.skip(&["기준"]).skip(&["으로", "로"]))
                    .filter(|(_, piece)| piece.what.clock.is_some())?;
                return Some((rest, said(Moment { zone: Some(zone), ..clock.what }, true)));
            }
            Term::Portion(portion @ (Portion::Early | Portion::Late)) => {
                let (rest, part) = term!(rest, Term::Part(part) => part)?;
                return Some((rest, said(Moment { portion: Some(portion), ..of_day(None, part) }, true)));
            }
            _ => Date::floating(step(term)?).into(),
        };
        Some((rest, said(moment, sure)))
    })
}

/// 다음 주, 지난 금요일, "next March", "this evening".
fn round(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.skip(&["the"]);
    let (after, offset) = start.terms().find_map(|(rest, term)| match term {
        Term::Round(offset) => Some((rest, Some(offset))),
        Term::Coming => Some((rest, None)),
        _ => None,
    })?;
    let is_korean = start.is(Kind::Syllable);
    let in_week = |step| Date::relative(Grain::Week, offset.unwrap_or(0)).then(step);
    if let Some((rest, step)) = after.terms().find_map(|(rest, term)| Some((rest, step(term)?))) {
        let date = match (step, offset) {
            (Step::Weekend | Step::Workweek, Some(_)) | (Step::Weekday(_), Some(-2 | 2)) => in_week(step),
            (Step::Weekday(_), Some(1)) if !is_korean => in_week(step),
            _ => sought(Date::floating(step), offset)?,
        };
        return Some((rest, said(date, true)));
    }
    let period = if is_korean {
        korean::period(after)
    } else {
        term!(after, Term::Period(grain) if grain >= Grain::Day && !after.str().ends_with('s') => grain)
    };
    if let Some((rest, grain)) = period {
        // "The next day" and "the last week of May" count from something else.
        let is_relative = (grain > Grain::Day || offset == Some(0)) && rest.literal("of").is_none();
        return is_relative.then(|| (rest, said(Date::relative(grain, offset.unwrap_or(1)), true)));
    }
    if let Some((rest, part)) = term!(after, Term::Part(part) => part).filter(|_| !is_korean) {
        return Some((
            rest,
            said(
                Moment { date: Some(Date::relative(Grain::Day, offset?)), part: Some(part), ..Moment::default() },
                true,
            ),
        ));
    }
    let (rest, piece) = if is_korean {
        korean::piece(after).or_else(|| digits::date(after))
    } else {
        english::piece(after).filter(|_| after.is(Kind::Latin))
    }?;
    // 지난 3일 is as often the last three days, which `stretch` reads.
    let date = piece.what.date.filter(|date| {
        date.is_floating()
            && (offset != Some(-1) || !matches!(date.steps[..], [Step::Day(_)]) || rest.any(&["에", "자"]).is_some())
    })?;
    Some((rest, said(sought(date, offset)?, true)))
}

fn sought(date: Date, offset: Option<i32>) -> Option<Date> {
    let seek = match offset {
        None | Some(1) => Seek::Next,
        Some(0) => Seek::This,
        Some(-1) => Seek::Last,
        _ => return None,
    };
    Some(Date { root: Root::Floating(seek), ..date })
}
