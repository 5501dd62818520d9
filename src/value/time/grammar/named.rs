//! Pieces of a time that are named by a word, in either language: 내일, "noon", 다음 주, "last Friday".

use chrono::Weekday;

use super::{Piece, digits, english, korean, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::tree::{Date, DayPart, Face, Half, Moment, Portion, Root, Seek, Step};

pub(super) fn piece(input: Input<'_>) -> Match<'_, Piece> {
    match (round(input), word(input)) {
        (Some(round), Some(word)) if word.0.at > round.0.at => Some(word),
        (round, word) => round.or(word).or_else(|| present(input)),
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

fn of_day(offset: Option<i32>, part: DayPart) -> Moment {
    Moment { date: offset.map(|offset| Date::relative(Grain::Day, offset)), part: Some(part), ..Moment::default() }
}

/// A piece that is one word, or that one word opens.
fn word(input: Input<'_>) -> Match<'_, Piece> {
    input.terms().find_map(|(rest, term)| {
        let moment = match term {
            Term::Now => Moment::now(),
            Term::Relative(grain, offset) => Date::relative(grain, offset).into(),
            Term::RelativePart(offset, part) => of_day(Some(offset), part),
            Term::Hour(hour) => Face::hour(hour).half(Half::Whole).into(),
            Term::PortionOf(grain, portion) => Date::relative(grain, 0).then(Step::Portion(portion)).into(),
            Term::Part(part) => return Some((rest, said(of_day(None, part), is_time_of_day(input, rest)))),
            Term::Workweek if is_one_workday(rest) => return None,
            _ => match step(term) {
                Some(step) => Date::floating(step).into(),
                None => return opened_by(input, rest, term),
            },
        };
        let is_cued =
            || input.is(Kind::Latin) && input.follows(&["on", "in", "by", "until", "since"]) && rest.ends_phrase();
        Some((rest, said(moment, !input.is_ordinary(rest) || is_cued())))
    })
}

/// Which day "the next business day" is depends on holidays that only the host knows.
fn is_one_workday(rest: Input<'_>) -> bool {
    rest.follows(&["day", "workday", "weekday"])
}

/// As against a meal, a greeting, a chestnut (밤) or something low (낮은).
fn is_time_of_day(input: Input<'_>, rest: Input<'_>) -> bool {
    let is_meal = input.any(&["아침", "점심", "저녁", "밤", "낮"]).is_some()
        && rest.any(&["에", "엔", "때", "부터", "까지", "쯤", "이후", "전에", "후에", "동안"]).is_none();
    !is_meal
        && !input.is_ordinary(rest)
        && (input.is(Kind::Syllable) || input.follows(&["the", "at"]) || input.is_all(rest))
}

/// A word that is a piece only with what follows: 늦은 밤, "pm 3시", 금 3시.
fn opened_by<'a>(input: Input<'a>, rest: Input<'a>, term: Term) -> Match<'a, Piece> {
    match term {
        Term::Portion(portion @ (Portion::Early | Portion::Late)) => {
            let (rest, part) = term!(rest.skip(&["the"]), Term::Part(part) => part)?;
            Some((rest, said(Moment { portion: Some(portion), ..of_day(None, part) }, true)))
        }
        Term::Meridiem(is_pm) => {
            let (rest, face) = korean::face(rest).or_else(|| digits::clock(rest).filter(|_| input.str() != "am"))?;
            Some((rest, said(face.half(if is_pm { Half::Pm } else { Half::Am }), true)))
        }
        Term::ShortWeekday(weekday) if weekday != Weekday::Sun && input.starts_word() => {
            let is_before_time = korean::face(rest).is_some()
                || digits::clock(rest).is_some()
                || term!(rest, Term::Part(DayPart::Morning | DayPart::Afternoon) => ()).is_some();
            is_before_time.then(|| (rest, said(Date::floating(Step::Weekday(weekday)), false)))
        }
        _ => None,
    }
}

/// "Sales for the month".
fn present(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.literal("the")?;
    let (rest, grain) =
        term!(start, Term::Period(grain) if grain >= Grain::Day && !start.str().ends_with('s') => grain)?;
    // "In the day" and "during the week" are no one day or week.
    let sure = input.follows(&["for"]) || (grain > Grain::Week && input.follows(&["in", "during"]));
    let is_whole =
        rest.ends_phrase() && rest.any(&["after", "before", "that", "when", "starting", "the", "i", "we"]).is_none();
    (is_whole && (sure || grain > Grain::Day)).then(|| (rest, said(Date::relative(grain, 0), sure)))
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
    let named = after.terms().find_map(|(rest, term)| {
        let date = match (term, step(term), offset) {
            (Term::PortionOf(grain, portion), ..) => {
                Date::relative(grain, offset.unwrap_or(0)).then(Step::Portion(portion))
            }
            (Term::Years(10), ..) => Date::relative(Grain::Year, 0).then(Step::Decade(offset.unwrap_or(1))),
            (Term::Workweek, ..) if is_one_workday(rest) => return None,
            (_, Some(step @ (Step::Weekend | Step::Workweek)), Some(_)) => in_week(step),
            (_, Some(step @ Step::Weekday(_)), Some(offset)) if offset.abs() == 2 || (offset == 1 && !is_korean) => {
                in_week(step)
            }
            (_, step, _) => sought(Date::floating(step?), offset)?,
        };
        Some((rest, said(date, true)))
    });
    if named.is_some() {
        return named;
    }
    let period = match is_korean {
        true => korean::period(after),
        false => term!(after, Term::Period(grain) if grain >= Grain::Day && !after.str().ends_with('s') => grain),
    };
    if let Some((rest, grain)) = period {
        // "The next day" and "the last week of May" count from something else.
        let is_relative = (grain > Grain::Day || offset == Some(0)) && rest.literal("of").is_none();
        return is_relative.then(|| (rest, said(Date::relative(grain, offset.unwrap_or(1)), true)));
    }
    // With no spaces at all, only a spec's words can tell 지난주출결 from 지난주문.
    if let Some((rest, grain)) = term!(after, Term::Period(grain) if is_korean && grain >= Grain::Week => grain) {
        let is_unspaced = after.is_attached() && rest.next().is_attached() && !rest.cuts_word();
        return is_unspaced.then(|| (rest, said(Date::relative(grain, offset.unwrap_or(1)), false)));
    }
    if let Some((rest, part)) = term!(after, Term::Part(part) if !is_korean => part) {
        return (!after.is_ordinary(rest)).then_some((rest, said(of_day(Some(offset?), part), true)));
    }
    let (rest, piece) = match after.token()?.kind {
        // "This second" is no day of the month.
        Kind::Latin => english::piece(after).filter(|(_, piece)| piece.sure || after.numerals().is_empty()),
        _ => korean::piece(after).filter(|_| is_korean).or_else(|| digits::date(after)),
    }?;
    // "This may be" names no month.
    let is_verb = after.literal("may").is_some()
        && rest.at == after.at + 1
        && (!rest.ends_phrase() || rest.any(&["or", "not", "also", "work"]).is_some());
    // 지난 3일 is as often the last three days, which `stretch` reads.
    let date = piece.what.date.filter(|date| {
        date.is_floating()
            && !is_verb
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
