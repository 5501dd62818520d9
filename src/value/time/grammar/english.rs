//! The English pieces of a time.

use super::{Piece, digits, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::tree::{Counted, Date, Face, Half, Root, Step};

/// After these, a bare number that counts nothing is an hour.
const HOUR_CUES: [&str; 3] = ["at", "@", "around"];
/// After these it may be one, for a parameter that wants a time.
const FAINT_HOUR_CUES: [&str; 9] = ["for", "to", "by", "until", "till", "from", "after", "before", "about"];
/// After these, a number such as 2019 is a year, and "may" a month.
const DATE_CUES: [&str; 18] = [
    "in", "of", "since", "until", "till", "from", "during", "before", "after", "year", "for", "by", "through", "on",
    "between", "to", "and", "is",
];

pub(super) fn piece(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.skip(&["the"]);
    nth(start)
        .or_else(|| month_first(input))
        .or_else(|| day_first(start))
        .or_else(|| quarter(start))
        .or_else(|| face(input).map(|(rest, face)| (rest, said(face, true))))
        .or_else(|| day(input))
        .or_else(|| year_piece(input))
        .or_else(|| bare_hour(input))
}

/// A whole number in digits or English words, within `range`.
pub(super) fn small(input: Input<'_>, range: std::ops::RangeInclusive<u32>) -> Match<'_, u32> {
    let is_plain = |form| form == Form::English || (form == Form::Digits && input.str().len() <= 2);
    let (rest, numeral) = number::cardinals(input).find(|(_, numeral)| is_plain(numeral.form))?;
    let is_one_run = numeral.form == Form::English || rest.at == input.at + 1;
    Some((rest, numeral.integer().filter(|value| is_one_run && range.contains(value))?))
}

fn is_measure(input: Input<'_>) -> bool {
    let unit = term!(input, Term::Unit(_) | Term::Percent | Term::Currency(_) | Term::Period(_) | Term::Meridiem(_) | Term::Counter => ());
    unit.is_some_and(|(rest, ())| !input.is_ordinary(rest))
        || input.joint(":").is_some_and(|rest| rest.is(Kind::Digits))
        || input.literal("o'clock").is_some()
}

/// The day beside a month: "5", "5th", "twenty-second".
fn day_number(input: Input<'_>) -> Match<'_, u32> {
    let (rest, day) = number::ordinal(input)
        .filter(|(_, day)| *day < 100)
        .or_else(|| digits::field(input, 1, 2))
        .or_else(|| small(input, 1..=31))?;
    (!is_measure(rest) || term!(rest, Term::Period(Grain::Day) => ()).is_some()).then_some((rest, day))
}

pub(super) fn year(input: Input<'_>) -> Match<'_, u32> {
    if let Some((rest, year)) = input.symbol("'").and_then(|rest| digits::field(rest, 2, 2)) {
        return Some((rest, digits::full_year(year) as u32));
    }
    let spoken = || {
        number::cardinals(input)
            .find(|(_, numeral)| matches!(numeral.form, Form::English | Form::Pairs))
            .and_then(|(rest, numeral)| Some((rest, numeral.integer()?)))
    };
    let (rest, year) = digits::field(input, 4, 4).or_else(spoken)?;
    (digits::is_likely_year(year) && !is_measure(rest) && rest.joint(".,").is_none_or(|next| !next.is(Kind::Digits)))
        .then_some((rest, year))
}

/// After what may part the fields of a date.
fn parted(input: Input<'_>) -> Input<'_> {
    input.symbol(",./").or_else(|| input.joint("-")).unwrap_or(input)
}

fn month(input: Input<'_>) -> Match<'_, u32> {
    term!(input, Term::Month(month) if input.is(Kind::Latin) => month)
}

fn with_year(input: Input<'_>, month: u32, day: u32) -> (Input<'_>, Date) {
    let short =
        || digits::field(input.joint("-/")?, 2, 2).filter(|_| input.back().is_some_and(|last| last.is(Kind::Latin)));
    let year = year(parted(input).skip(&["of", "in"])).or_else(short);
    (year.map_or(input, |(rest, _)| rest), Date::calendar(year.map(|(_, year)| digits::full_year(year)), month, day))
}

/// "March", "March the 5th, 2027", "Dec-2018", "2019-Aug-1".
fn month_first(input: Input<'_>) -> Match<'_, Piece> {
    if let Some((rest, year)) = digits::field(input, 4, 4).filter(|(_, year)| digits::is_likely_year(*year)) {
        let (rest, month) = month(rest.joint("-/")?)?;
        let (rest, day) = day_number(rest.joint("-/")?)?;
        return Some((rest, said(Date::calendar(Some(year as i32), month, day), true)));
    }
    let (rest, month) = month(input)?;
    if let Some((rest, year)) = year(parted(rest).skip(&["of"])) {
        return Some((rest, said(Date::new(Root::Year(year as i32)).then(Step::Month(month)), true)));
    }
    let is_doubtful = input.is_ordinary(rest);
    let day_start = if rest.symbol(",").is_some() { rest } else { parted(rest).skip(&["the"]) };
    if let Some((rest, day)) = day_number(day_start).filter(|(after, _)| {
        !is_doubtful || day_start.is(Kind::Digits) || number::ordinal(day_start).is_some() || after.ends_phrase()
    }) {
        let (rest, date) = with_year(rest, month, day);
        return Some((rest, said(date, true)));
    }
    let is_cued = input.follows(&DATE_CUES) && (rest.ends_phrase() && rest.any(&["i", "we", "you"]).is_none());
    Some((rest, said(Date::floating(Step::Month(month)), !is_doubtful || is_cued || input.is_all(rest))))
}

/// "5 March", "the 15th day of June", "23/Sep/2020".
fn day_first(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, day) = day_number(input)?;
    let start = if rest.symbol(",").is_some() { rest } else { parted(rest).skip(&["day of", "of"]) };
    let (after, month) = month(start)?;
    // "5 may be too many".
    let is_verb = start.is_ordinary(after)
        && start.at == rest.at
        && number::ordinal(input).is_none()
        && after.any(&["be", "not", "have", "i", "we"]).is_some();
    let (rest, date) = with_year(after, month, day);
    (!is_verb).then(|| (rest, said(date, true)))
}

/// "The 19th".
fn day(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.skip(&["the"]);
    let (rest, day) = number::ordinal(start).filter(|(_, day)| {
        (1..=31).contains(day) && start.is(Kind::Digits) || (1..=31).contains(day) && start.is(Kind::Latin)
    })?;
    let counts_nothing = rest.ends_phrase() && rest.any(&["is", "was", "and", "or"]).is_none();
    let is_cued = input.follows(&["on", "by", "until", "till", "from", "since", "before", "after"])
        || (start.at > input.at && start.is(Kind::Digits));
    let is_before_period = rest.any(&["of"]).is_some() || rest.symbol("-~").is_some();
    (counts_nothing || is_before_period)
        .then(|| (rest, said(Date::floating(Step::Day(day)), counts_nothing && is_cued)))
}

fn year_piece(input: Input<'_>) -> Match<'_, Piece> {
    let named = input.any(&["the year", "year", "fy", "cy"]);
    let (rest, year) = year(named.unwrap_or(input))?;
    let is_cued = input.follows(&DATE_CUES[..13]) && rest.ends_phrase() && (1900..2100).contains(&year);
    Some((rest, said(Date::new(Root::Year(year as i32)), named.is_some() || is_cued)))
}

/// "Q3", "the third quarter", "week 27".
fn quarter(input: Input<'_>) -> Match<'_, Piece> {
    if let Some((rest, week)) = input
        .literal("week")
        .and_then(|rest| digits::field(rest, 1, 2))
        .filter(|(rest, _)| rest.ends_phrase() && !input.follows(&["next", "this", "last", "every"]))
    {
        return Some((rest, said(Date::floating(Step::WeekOfYear(week)), true)));
    }
    let (rest, quarter) = input
        .literal("q")
        .and_then(|rest| digits::field(rest.attached()?, 1, 1))
        .filter(|(_, quarter)| (1..=4).contains(quarter))?;
    Some((rest, said(Date::floating(Step::Quarter(quarter)), true)))
}

/// "First", "third", "last".
pub(super) fn place(input: Input<'_>) -> Match<'_, i32> {
    let counted =
        number::ordinal(input).filter(|(_, nth)| (1..=366).contains(nth)).map(|(rest, nth)| (rest, nth as i32));
    counted.or_else(|| Some((input.word(Term::Final)?, -1)))
}

/// "The second Tuesday of", "the last week of", "the third quarter".
fn nth(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, place) = place(input).filter(|_| !input.is(Kind::Syllable))?;
    let (rest, counted) = rest.joint("-").unwrap_or(rest).terms().find_map(|(rest, term)| match term {
        Term::Weekday(weekday) => Some((rest, Counted::Weekday(weekday))),
        Term::Weekend => Some((rest, Counted::Weekend)),
        Term::Period(Grain::Day) => Some((rest, Counted::Day)),
        Term::Period(Grain::Week) => Some((rest, Counted::Week)),
        Term::Period(Grain::Month) => Some((rest, Counted::Month)),
        Term::Period(Grain::Quarter) => Some((rest, Counted::Quarter)),
        _ => None,
    })?;
    if let (Counted::Quarter, 1..=4) = (counted, place) {
        return Some((rest, said(Date::floating(Step::Quarter(place as u32)), true)));
    }
    // Without its period, "last Friday" is the one just past.
    let is_of_period = rest
        .literal("of")
        .or_else(|| rest.literal("in").filter(|after| place > 0 || month(*after).is_some()))
        .is_some();
    is_of_period.then(|| (rest, said(Date::floating(Step::Nth(place, counted)), false)))
}

/// "am", "pm", and the a and p of "9a".
fn meridiem(input: Input<'_>) -> Match<'_, Half> {
    let letter = || {
        [("a", false), ("p", true)].iter().find_map(|(letter, is_pm)| {
            Some((input.attached()?.literal(letter).filter(|_| input.str() == *letter)?, *is_pm))
        })
    };
    let (rest, is_pm) = term!(input, Term::Meridiem(is_pm) => is_pm).or_else(letter)?;
    Some((rest, if is_pm { Half::Pm } else { Half::Am }))
}

/// A clock time that shows by itself that it is one.
pub(super) fn face(input: Input<'_>) -> Match<'_, Face> {
    if let Some(found) = counted_from_hour(input) {
        return Some(found);
    }
    if let Some((rest, face)) = digits::clock(input) {
        return Some(
            meridiem(rest).map_or((rest.skip(&["hrs", "h", "o'clock"]), face), |(rest, half)| (rest, face.half(half))),
        );
    }
    let (rest, face) = loose_face(input)?;
    let marked = rest.any(&["o'clock", "oclock", "o clock"]).or_else(|| rest.joint("-").unwrap_or(rest).literal("ish"));
    let half = meridiem(marked.unwrap_or(rest)).filter(|_| face.hour <= 24);
    half.map(|(rest, half)| (rest, face.half(half))).or(marked.map(|rest| (rest, face)))
}

/// "5", "eight thirty", "8.30", "830": a clock time if the words around say so.
pub(super) fn loose_face(input: Input<'_>) -> Match<'_, Face> {
    if let Some((rest, both)) = digits::field(input, 3, 4) {
        return (both / 100 <= 12 && both % 100 < 60 && meridiem(rest).is_some())
            .then(|| (rest, Face::hour(both / 100).minute(both % 100)));
    }
    if let Some((rest, hour)) = digits::field(input, 1, 2) {
        let spaced = || digits::field(rest, 2, 2).filter(|(after, _)| meridiem(*after).is_some());
        let minutes = rest.joint(".").and_then(|rest| digits::field(rest, 2, 2)).or_else(spaced);
        return Some(
            minutes.map_or((rest, Face::hour(hour)), |(rest, minute)| (rest, Face::hour(hour).minute(minute))),
        );
    }
    let (rest, hour) = small(input, 0..=24)?;
    let start = rest.joint("-").unwrap_or(rest);
    let minutes = start.any(&["oh", "o"]).and_then(|rest| small(rest, 1..=9)).or_else(|| small(start, 10..=59));
    Some(minutes.map_or((rest, Face::hour(hour)), |(rest, minute)| (rest, Face::hour(hour).minute(minute))))
}

/// "Half past three", "quarter to five", "20 minutes past eight".
fn counted_from_hour(input: Input<'_>) -> Match<'_, Face> {
    let named = [("half", 30), ("a quarter", 15), ("quarter", 15)]
        .iter()
        .find_map(|(words, minutes)| Some((input.literal(words)?, *minutes)));
    let (rest, minutes) = named.or_else(|| small(input, 1..=59))?;
    let unit = term!(rest, Term::Period(Grain::Minute) => ()).map(|(rest, ())| rest);
    let rest = unit.unwrap_or(rest);
    // "5 to 6" is a range; "ten to six" is one too after "from".
    let may_count_down = named.is_some()
        || unit.is_some()
        || (input.is(Kind::Latin)
            && minutes % 5 == 0
            && !input.follows(&["from", "between"])
            && (minutes > 5 || input.follows(&HOUR_CUES)));
    let before = rest.any(&["to", "till", "til", "of"]).filter(|_| may_count_down && minutes < 30);
    let after = rest.literal("past").or_else(|| rest.literal("after").filter(|_| may_count_down));
    let start = before.or(after)?;
    let named_hour = term!(start, Term::Hour(hour) => Face::hour(hour).half(Half::Whole));
    let (rest, face) =
        named_hour.or_else(|| small(start, 1..=12).map(|(rest, hour)| (rest.skip(&["o'clock"]), Face::hour(hour))))?;
    let face = Face { to_the_hour: before.is_some(), ..face.minute(minutes) };
    let face = if face.hour == 24 && after.is_some() { Face { hour: 0, ..face } } else { face };
    meridiem(rest).map(|(rest, half)| (rest, face.half(half))).or_else(|| (!is_measure(rest)).then_some((rest, face)))
}

/// The 5 of "at 5" and of "5 in the morning".
fn bare_hour(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, face) =
        loose_face(input).filter(|(rest, face)| face.hour <= 24 && face.minute < 60 && !is_measure(*rest))?;
    let is_before_part = term!(rest.skip(&["in the", "at", "this"]), Term::Part(_) | Term::RelativePart(..) if !rest.is(Kind::Syllable) => ()).is_some();
    let is_after_day = input.back().is_some_and(|before| {
        before.terms().any(|(end, term)| {
            end.at == input.at
                && before.is(Kind::Latin)
                && matches!(term, Term::Relative(..) | Term::RelativePart(..) | Term::Part(_) | Term::Weekday(_))
        })
    });
    let is_spoken = input.is(Kind::Latin) && face.grain == Grain::Minute;
    let sure =
        is_before_part || (rest.ends_phrase() && (input.follows(&HOUR_CUES) || (is_spoken && input.is_all(rest))));
    let is_possible =
        rest.ends_phrase() && (is_after_day || is_spoken || input.follows(&FAINT_HOUR_CUES) || input.at == 0);
    let is_pronoun = input.literal("one").is_some() && rest.literal("point").is_some();
    ((sure || is_possible || input.follows(&HOUR_CUES)) && !is_pronoun).then(|| (rest, said(face, sure)))
}
