//! Joins the pieces of one time: 다음 주 + 금요일 + 오후 + 3시, "3pm" + "on Friday" + "next week".

use smallvec::SmallVec;

use super::{Piece, derived, digits, english, korean, length, named, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::tree::{Clock, Date, DayPart, Direction, Moment, Root, Seek, Shift, Step};
use crate::value::time::{Duration, Grain, Holiday};

/// More pieces than this name nothing new, and "the day after the day after…" has to end.
const MOST_PIECES: usize = 8;
/// What may stand between two pieces.
const LINKS: [&str; 16] = [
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
    "날에",
    "날",
    "에",
    "기준",
];
/// What may also stand between a day and its time: 내일은 3시에, "Friday for 7pm".
const CLOCK_LINKS: [&str; 7] = ["'s", "for", "에는", "날은", "엔", "은", "는"];

/// Each moment that starts here, shortest first.
pub(super) type Moments<'a> = SmallVec<[(Input<'a>, Piece); 2]>;

pub(super) fn read(input: Input<'_>) -> Moments<'_> {
    read_within(input, MOST_PIECES)
}

/// The longest moment here that does not end inside a word, if there is one.
pub(super) fn longest(input: Input<'_>) -> Match<'_, Piece> {
    longest_of(&read(input)).cloned()
}

pub(super) fn longest_of<'a, 'm>(moments: &'m Moments<'a>) -> Option<&'m (Input<'a>, Piece)> {
    moments.iter().rfind(|(rest, _)| rest.ends_value()).or(moments.last())
}

/// `pieces` is how many the moment may still have. A moment within it gets fewer, which ends the recursion.
pub(super) fn read_within(input: Input<'_>, pieces: usize) -> Moments<'_> {
    let mut moments = Moments::new();
    if pieces == 0 {
        return moments;
    }
    let mut last = derived::read(input, pieces).or_else(|| zone_first(input, pieces)).or_else(|| piece(input));
    while let Some((rest, moment)) = last {
        last = rest.token().filter(|_| moments.len() + 1 < pieces).and_then(|_| {
            let suffixed = suffixed(rest, &moment.what).or_else(|| bracketed(rest, &moment.what, pieces));
            suffixed.map(|(rest, moment)| (rest, said(moment, true))).or_else(|| joined(rest, &moment, pieces))
        });
        moments.push((rest, moment));
    }
    moments
}

fn piece(input: Input<'_>) -> Match<'_, Piece> {
    let composed = match input.token()?.kind {
        Kind::Syllable => korean::piece(input),
        Kind::Digits if input.next().is(Kind::Syllable) => korean::piece(input).or_else(|| english::piece(input)),
        Kind::Digits => korean::piece(input).or_else(|| digits::date(input)).or_else(|| english::piece(input)),
        _ => english::piece(input),
    };
    match (composed, named::piece(input)) {
        (Some(composed), Some(named)) if named.0.at > composed.0.at => Some(named),
        (composed, named) => composed.or(named),
    }
}

/// 한국 시간으로 내일 3시.
fn zone_first(input: Input<'_>, pieces: usize) -> Match<'_, Piece> {
    term!(input, Term::Zone(_) | Term::Offset(_) => ())?;
    let (rest, zone) = digits::zone(input).filter(|(rest, _)| input.is(Kind::Syllable) || rest.is(Kind::Syllable))?;
    let (rest, clock) = read_within(rest.skip(&["기준"]).skip(&["으로", "로"]), pieces.saturating_sub(3)).pop()?;
    clock.what.clock.map(|_| (rest, said(Moment { zone: Some(zone), ..clock.what }, true)))
}

fn joined<'a>(input: Input<'a>, so_far: &Piece, pieces: usize) -> Match<'a, Piece> {
    let (outer, input) = (&so_far.what, input.past_stop());
    let after_comma = input
        .symbol(",")
        .or_else(|| input.symbol("-").filter(|next| next.is(Kind::Latin) && outer.clock.is_none()))
        .unwrap_or(input);
    let linked = after_comma.any(&LINKS);
    let plain = [Some(after_comma), linked, linked.and_then(Input::back).filter(|start| start.at > after_comma.at)];
    let topic = || {
        let start = input.any(&CLOCK_LINKS).filter(|_| outer.date.is_some())?;
        Some((
            start,
            piece(start).filter(|(_, next)| {
                // "Last week's Friday" is a day, and "tomorrow's lunch" no time.
                let is_within = next.what.date.as_ref().is_some_and(Date::is_floating) && start.follows(&["s"]);
                is_within
                    || (next.sure
                        && (next.what.clock.is_some() || (next.what.part.is_some() && start.follows_hangul())))
            })?,
        ))
    };
    let (start, (rest, next)) =
        plain.into_iter().flatten().find_map(|start| Some((start, following(start, outer, pieces)?))).or_else(topic)?;
    let inner = &next.what;
    // Korean goes from the wide to the narrow, and English either way.
    let is_english = !rest.follows_hangul() && !input.follows_hangul();
    let is_backward =
        (outer.has_time_of_day() && inner.date.is_some()) || (outer.clock.is_some() && inner.part.is_some());
    if is_backward && rest.follows_hangul() {
        return None;
    }
    // "Tomorrow lunch" may be a time, but the meal in "lunch at noon" and 3시 점심 is not.
    let is_meal = |piece: &Piece| !piece.sure && piece.what.part.is_some();
    let is_bare_number = !next.sure && inner.clock.is_some() && !start.follows(&["at", "@", "around", "about"]);
    if (is_english && is_meal(so_far) && !input.follows(&["morning", "afternoon", "evening"]))
        || (is_meal(&next) && is_english && linked.is_none() && start.is_ordinary(rest))
        || (is_bare_number && start.at > input.at)
    {
        return None;
    }
    let moment = outer.join(inner).or_else(|| inner.join(outer).filter(|_| !rest.follows_hangul()));
    let moment = moment.or_else(|| with_its_date(outer, inner, is_english))?;
    let is_doubtful_hour = !so_far.sure
        && outer.face().is_some_and(|face| face.grain == Grain::Hour)
        && outer.date.is_none()
        && !input.follows(&["시"]);
    Some((rest, said(moment, !is_doubtful_hour || inner.part.is_some())))
}

/// A piece that comes after `outer`. Some words are one only there: the 금 of 다음 주 금.
fn following<'a>(input: Input<'a>, outer: &Moment, pieces: usize) -> Match<'a, Piece> {
    let last_step = outer.date.as_ref().map(|date| (date.is_floating(), date.steps.last()));
    let is_lone_weekday = matches!(last_step, Some((true, Some(Step::Weekday(_)))));
    // "Friday three weeks ago", "3pm in two days".
    if (outer.date.is_none() || is_lone_weekday)
        && !input.follows_hangul()
        && let Some(found) = derived::read(input, pieces / 2).filter(|(_, next)| !next.what.has_time_of_day())
    {
        return Some(found);
    }
    // "Easter in two years", "the 5th two months ago".
    if let Some((true, Some(step))) = last_step
        && !input.follows_hangul()
        && let Some((rest, next)) = derived::from_now(input)
        && next
            .what
            .date
            .as_ref()
            .is_some_and(|date| matches!(date.steps[..], [Step::Shift(shift)] if shift.by.is_counted_in(step.cycle())))
    {
        return Some((rest, next));
    }
    let Some(grain) = outer.date.as_ref().filter(|_| !outer.has_time_of_day()).and_then(Date::grain) else {
        return piece(input);
    };
    // 금요일 12월 18일: the month alone does not go with the weekday.
    if matches!(last_step, Some((_, Some(Step::Weekday(_)))))
        && korean::month_number(input).is_some()
        && input.next().is(Kind::Syllable)
    {
        return read_within(input, pieces.min(4) / 2).pop();
    }
    // "Tuesday 19" is no hour, and 12월 25 leaves 일 out.
    let day = || {
        let (rest, day) = digits::field(input, 1, 2).filter(|(_, day)| {
            (is_lone_weekday && (13..=31).contains(day) && !input.follows_hangul())
                || (input.follows(&["월"]) && grain == Grain::Month)
        })?;
        let is_last = rest.ends_phrase() || (rest.is(Kind::Digits) && input.follows_hangul());
        (is_last && !rest.is_measure() && rest.ends_word() && rest.symbol("~-").is_none())
            .then(|| (rest, Date::floating(Step::Day(day)).into()))
    };
    let weekday = || {
        let is_numbered = matches!(last_step, Some((_, Some(Step::Day(_)))));
        let (rest, weekday) = term!(input, Term::ShortWeekday(day) if grain == Grain::Week || is_numbered => day)?;
        let is_word = (input.starts_word() || grain == Grain::Week) && !input.is_ordinary(rest.next());
        (is_word && rest.ends_word() && (weekday != chrono::Weekday::Sun || rest.is(Kind::Digits)))
            .then(|| (rest, Date::floating(Step::Weekday(weekday)).into()))
    };
    let half = || {
        let (rest, is_pm) = term!(input, Term::Meridiem(is_pm) if grain == Grain::Day => is_pm)?;
        let part = Some(if is_pm { DayPart::Afternoon } else { DayPart::Morning });
        (rest.ends_phrase() && rest.literal("i").is_none()).then(|| (rest, Moment { part, ..Moment::default() }))
    };
    let own = zone_first(input, pieces).or_else(|| piece(input));
    let dependent = day().or_else(weekday).or_else(half);
    match dependent.filter(|(rest, _)| own.as_ref().is_none_or(|(end, _)| end.at <= rest.at)) {
        Some((rest, moment)) => Some((rest, said(moment, true))),
        None => own,
    }
}

/// A weekday and then its date: "next Friday the 25th", 금요일 12월 18일.
fn with_its_date(outer: &Moment, inner: &Moment, may_lack_month: bool) -> Option<Moment> {
    let (Some(&Step::Weekday(weekday)), date) = (outer.date.as_ref()?.steps.last(), inner.date.as_ref()?) else {
        return None;
    };
    let is_date = matches!(date.steps[..], [.., Step::Day(_)]) && (may_lack_month || date.steps.len() > 1);
    Moment { date: Some(date.clone().then(Step::FallsOn(weekday))), ..outer.clone() }
        .join(&Moment { date: None, ..inner.clone() })
        .filter(|_| is_date)
}

/// A day said again in brackets: 25일(금), 내일(17일), "Friday (Dec 18)".
fn bracketed<'a>(input: Input<'a>, moment: &Moment, pieces: usize) -> Match<'a, Moment> {
    let start = input.symbol("(")?;
    let date = moment.date.clone().filter(|date| date.is_day() && !moment.has_time_of_day())?;
    if let Some((rest, weekday)) = term!(start, Term::Weekday(day) | Term::ShortWeekday(day) => day) {
        return Some((rest.symbol(")")?, date.then(Step::FallsOn(weekday)).into()));
    }
    let (rest, again) = read_within(start, pieces / 2).pop()?;
    let dated = || match again.what.date.as_ref()?.steps[..] {
        [Step::Day(day)] => Some(date.then(Step::FallsOnDate(None, day)).into()),
        [Step::Month(month), Step::Day(day)] => Some(date.then(Step::FallsOnDate(Some(month), day)).into()),
        _ => None,
    };
    Some((rest.symbol(")")?, with_its_date(moment, &again.what, true).or_else(dated)?))
}

/// What only a moment can come before: 이틀 전, 다음 날, 말, 연휴, a zone.
fn suffixed<'a>(input: Input<'a>, moment: &Moment) -> Match<'a, Moment> {
    if let Some((rest, piece)) = digits::iso_clock(input) {
        return Some((rest, moment.join(&piece.what)?));
    }
    if moment.clock.is_some()
        && moment.zone.is_none()
        && let Some((rest, zone)) = digits::zone(input.skip(&["("]))
    {
        let rest = if input.str() == "(" { rest.symbol(")")? } else { rest.skip(&["기준"]) };
        return Some((rest, Moment { zone: Some(zone), ..moment.clone() }));
    }
    if let Some((rest, shift)) =
        derived::shift(input.skip(&["으로부터", "로부터", "부터", "에서"])).filter(|(rest, _)| rest.follows_hangul())
    {
        let is_now = *moment == Moment::now();
        return Some((rest, if is_now { Moment::from_now(shift) } else { moment.clone().shifted(shift)? }));
    }
    let date = moment.date.as_ref().filter(|_| !moment.has_time_of_day())?;
    if !input.is(Kind::Syllable) {
        return english_suffix(input, date).map(|(rest, date)| (rest, date.into()));
    }
    if let Some(rest) = input.word(Term::SameTime) {
        return Some((rest, Moment { clock: Some(Clock::Now), ..date.counterpart()?.into() }));
    }
    let is_moved = !date.is_day() || matches!(date.steps.last(), Some(Step::Shift(_)));
    if let Some(rest) = input.word(Term::Relative(Grain::Day, 0)).filter(|_| is_moved) {
        return Some((rest, date.counterpart()?.into()));
    }
    let (rest, step) = korean_step(input, date)?;
    Some((rest, date.clone().then(step).into()))
}

/// "Of the month", "EOD", and the British "Tuesday week", "Monday next" and "Friday before last".
fn english_suffix<'a>(input: Input<'a>, date: &Date) -> Match<'a, Date> {
    let moved = |date: Date, days, direction| date.then(Step::Shift(Shift { by: Duration::days(days), direction }));
    let sought = |seek| Date { root: Root::Floating(seek), ..date.clone() };
    let is_last = |rest: &Input<'_>| {
        rest.token().is_none_or(|token| token.kind == Kind::Symbol && token.first != '\'')
            || rest.literal("at").is_some()
    };
    if let Some(rest) = input.word(Term::DayEnd).filter(|_| date.is_day()) {
        return Some((rest, date.clone()));
    }
    let weeks_on = || {
        let (rest, days) =
            input.literal("week").map(|rest| (rest, 7)).or_else(|| Some((input.literal("fortnight")?, 14)))?;
        is_last(&rest).then(|| (rest, moved(date.clone(), days, Direction::Forward)))
    };
    match (date.root, &date.steps[..]) {
        (Root::Relative(Grain::Day, 0 | 1), []) => weeks_on(),
        // "A year ago today".
        (Root::Relative(Grain::Day, 0), [Step::Shift(shift)]) => {
            let (rest, offset) =
                term!(input, Term::Relative(Grain::Day, offset) if shift.direction == Direction::Backward => offset)?;
            Some((rest, Date { root: Root::Relative(Grain::Day, offset), ..date.clone() }))
        }
        (_, [Step::Holiday(_)]) => Some((
            input.literal("week").filter(|rest| rest.ends_phrase())?,
            date.clone().then(Step::Around(Grain::Week, 0)),
        )),
        (_, [Step::Weekday(_)]) if !date.is_floating() => weeks_on(),
        _ if !date.is_floating() => None,
        // "The last Friday of the month" is the next such day.
        (_, [Step::Day(_) | Step::Nth(..)]) => Some((input.any(&["of the month", "of month"])?, date.clone())),
        (_, [step @ (Step::Weekday(_) | Step::Weekend)]) => {
            let in_week = |words, offset| {
                Some((
                    input.literal(words).filter(|rest| rest.ends_phrase())?,
                    Date::relative(Grain::Week, offset).then(*step),
                ))
            };
            let named = |word, seek| Some((input.literal(word).filter(is_last)?, sought(seek)));
            let before_last = || match step {
                Step::Weekend => in_week("before last", -2),
                _ => Some((
                    input.literal("before last").filter(|rest| rest.ends_phrase())?,
                    moved(sought(Seek::Last), 7, Direction::Backward),
                )),
            };
            let of_weekday = || weeks_on().or_else(|| named("next", Seek::Next)).or_else(|| named("last", Seek::Last));
            in_week("after next", 2).or_else(before_last).or_else(|| date.is_day().then(of_weekday)?)
        }
        _ => None,
    }
}

/// 전날, 연휴, 말, 마지막 두 달.
fn korean_step<'a>(input: Input<'a>, date: &Date) -> Match<'a, Step> {
    let by_a_day = |direction| Step::Shift(Shift { by: Duration::days(1), direction });
    if let Some(rest) = input.literal("전날") {
        return Some((rest, by_a_day(Direction::Backward)));
    }
    if let Some(rest) = input.any(&["다음 날", "담 날", "이튿날"]) {
        return Some((rest, by_a_day(Direction::Forward)));
    }
    if let (Some(rest), Some(Step::Holiday(Holiday::Lunar(..)))) = (input.literal("연휴"), date.steps.last()) {
        return Some((rest, Step::Widened));
    }
    let first = input.any(&["첫", "처음"]).map(|rest| (rest, Direction::Forward));
    if let Some((start, direction)) = first.or_else(|| Some((input.word(Term::Final)?, Direction::Backward)))
        && let Some((rest, by)) = length::plain(start).filter(|(_, by)| by.is_whole_days() && !date.is_day())
    {
        return Some((rest, Step::Edge(Shift { by, direction })));
    }
    let portion = input.terms().find_map(|(rest, term)| match term {
        Term::Portion(portion) if !date.is_day() => Some((rest, Step::Portion(portion))),
        Term::PortionOf(grain, portion) if date.grain() == Some(grain) => Some((rest, Step::Portion(portion))),
        _ => None,
    });
    portion.filter(|(rest, _)| rest.ends_word())
}
