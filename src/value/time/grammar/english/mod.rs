//! The English pieces of a time: dates here, and clock times in `clock` and `around_hour`.

mod around_hour;
mod clock;

pub(super) use around_hour::{read as around_hour, two_way};
pub(super) use clock::{is_likelier_a_clock, loose_face, meridiem};

use super::{Piece, digits, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::tree::{Counted, Date, Root, Seek, Step};

/// After these, a number such as 2019 is a year, and "may" a month.
const DATE_CUES: [&str; 18] = [
    "in", "of", "since", "until", "till", "from", "during", "before", "after", "year", "for", "by", "through", "on",
    "between", "to", "and", "is",
];
/// The cues after so many come before much else too.
const STRONG_CUES: usize = 13;

pub(super) fn piece(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.skip(&["the"]);
    if start.numerals().is_empty()
        && start.terms().next().is_none()
        && start.symbol("'").is_none()
        && !start.is(Kind::Digits)
    {
        return None;
    }
    nth(start)
        .or_else(|| decade(input))
        .or_else(|| shuffled(input))
        .or_else(|| month_first(input))
        .or_else(|| day_first(start))
        .or_else(|| quarter(start))
        .or_else(|| clock::face(input).map(|(rest, face)| (rest, said(face, true))))
        .or_else(|| day(input))
        .or_else(|| year_piece(input).filter(|_| !input.follows(&["at", "@"])))
        .or_else(|| clock::bare_hour(input))
}

/// A whole number in digits or English words, within `range`.
pub(super) fn small(input: Input<'_>, range: std::ops::RangeInclusive<u32>) -> Match<'_, u32> {
    let is_plain = |form| form == Form::English || (form == Form::Digits && input.str().len() <= 2);
    let (rest, numeral) = number::cardinals(input).find(|(_, numeral)| is_plain(numeral.form))?;
    let is_one_run = (numeral.form == Form::English && !rest.follows(&["dozen"]))
        || (input.is(Kind::Digits) && rest.at == input.at + 1);
    Some((rest, numeral.integer().filter(|value| is_one_run && range.contains(value))?))
}

/// Whether a verb of moving comes shortly before, and has not yet said where to.
pub(super) fn is_moved(input: Input<'_>) -> bool {
    let before = std::iter::successors(input.back(), |at| at.back()).take(6);
    before.take_while(|at| at.any(&["to", "is", "was", "are"]).is_none()).any(|at| at.word(Term::Moving).is_some())
}

/// The day beside a month: "5", "5th", "twenty-second".
fn day_number(input: Input<'_>) -> Match<'_, u32> {
    let (rest, day) = number::ordinal(input)
        .filter(|(_, day)| *day < 100)
        .or_else(|| digits::field(input, 1, 2))
        .or_else(|| small(input, 1..=31))?;
    (!rest.is_measure() || term!(rest, Term::Period(Grain::Day) => ()).is_some()).then_some((rest, day))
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
    (digits::is_likely_year(year) && !rest.is_measure() && rest.joint(".,").is_none_or(|next| !next.is(Kind::Digits)))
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
    let of_century = || {
        let start = parted(input).skip(&["of"]);
        let (rest, year) = digits::field(start, 2, 2).or_else(|| small(start, 60..=99))?;
        // A number that a day or an hour can have may open a list, a range or a clock time.
        let is_last = || {
            rest.any(&[",", "and", "or", "&", "to", "-", "~", "until", "till"]).is_none()
                && clock::part_after(rest).is_none()
                && !rest.is(Kind::Syllable)
        };
        let is_unlike_hour =
            year > 12 || start.str().starts_with('0') || start.is_attached() || rest.any(&["was", "is"]).is_some();
        let is_year =
            year > 31 || input.literal("of").is_some() || (is_unlike_hour && input.symbol("-").is_none() && is_last());
        (is_year && rest.counts_nothing()).then_some((rest, year))
    };
    let year = year(parted(input).skip(&["of", "in"]))
        .or_else(short)
        .or_else(of_century)
        .or_else(|| small(input.any(&["oh", "o"])?, 1..=9));
    (year.map_or(input, |(rest, _)| rest), Date::calendar(year.map(|(_, year)| digits::full_year(year)), month, day))
}

/// A month's name, a full year and a day show which is which in any order: "2019-Aug-1".
fn shuffled(input: Input<'_>) -> Match<'_, Piece> {
    let second = input.next().joint("-/")?;
    let third = second.next().joint("-/")?;
    let fields = [input, second, third];
    let (_, month) = fields.into_iter().find_map(month)?;
    let (_, year) = fields.into_iter().find_map(|field| digits::field(field, 4, 4))?;
    let (_, day) = fields.into_iter().find_map(|field| digits::field(field, 1, 2))?;
    digits::is_likely_year(year).then(|| (third.next(), said(Date::calendar(Some(year as i32), month, day), true)))
}

/// "The 1990s", "the '90s", "the nineties". Without "the" or an apostrophe, "90s" is a minute and a half.
pub(super) fn decade(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.skip(&["the"]);
    if let Some((rest, first)) = term!(start, Term::Decade(first) => first) {
        return Some((rest, said(Date::decade(first), !input.follows(&["my", "his", "her", "their", "your", "our"]))));
    }
    let digits = start.skip(&["'"]);
    let (rest, first) = digits::field(digits, 2, 4).filter(|(_, first)| first % 10 == 0)?;
    let rest = rest.skip(&["'"]).literal("s")?;
    let is_marked = digits.at > input.at || input.follows(&["early", "mid", "late"]);
    (digits::is_likely_year(first) || (first < 100 && is_marked && rest.ends_phrase()))
        .then(|| (rest, said(Date::decade(digits::full_year(first)), true)))
}

/// "March", "March the 5th, 2027", "Dec-2018".
fn month_first(input: Input<'_>) -> Match<'_, Piece> {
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
    // "…and may at any time" has a verb.
    let cues = if rest.is(Kind::Latin) { &DATE_CUES[..STRONG_CUES] } else { &DATE_CUES };
    let is_cued = input.follows(cues) && rest.ends_phrase() && rest.any(&["i", "we", "you"]).is_none();
    Some((rest, said(Date::floating(Step::Month(month)), !is_doubtful || is_cued || input.is_all(rest))))
}

/// "5 March", "the 15th day of June", "23/Sep/2020".
fn day_first(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, day) = day_number(input)?;
    let start = if rest.symbol(",").is_some() { rest } else { parted(rest).skip(&["day of", "of"]) };
    let (after, month) = month(start)?;
    // "5 may be too many", "no one may go in".
    let is_spelled_out =
        input.is(Kind::Latin) && after.is(Kind::Latin) && !after.ends_phrase() && after.numerals().is_empty();
    let is_verb = start.is_ordinary(after)
        && start.at == rest.at
        && (is_spelled_out
            || number::ordinal(input).is_none() && after.any(&["be", "not", "have", "i", "we"]).is_some());
    let (rest, date) = with_year(after, month, day);
    (!is_verb).then(|| (rest, said(date, true)))
}

/// "The 19th".
fn day(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.skip(&["the"]);
    let is_of_month = |rest: Input<'_>| {
        let month = rest.literal("of").map(|rest| rest.skip(&["the"]));
        let month = month.and_then(|month| term!(month, Term::Round(_) | Term::Coming => ()));
        month.and_then(|(rest, ())| rest.word(Term::Period(Grain::Month))).is_some_and(|end| end.literal("'").is_none())
    };
    let without_suffix = || {
        let is_cued = start.at > input.at && start.is(Kind::Digits) && input.follows(&["on"]);
        small(start, 1..=31)
            .filter(|(rest, _)| is_cued || (is_of_month(*rest) && (start.at > input.at || start.is(Kind::Digits))))
    };
    let (rest, day) = number::ordinal(start).or_else(without_suffix).filter(|(_, day)| (1..=31).contains(day))?;
    let is_before_clock = clock::face(rest).is_some();
    let counts_nothing = is_before_clock || (rest.ends_phrase() && rest.any(&["is", "was", "and", "or"]).is_none());
    let is_cued = input.follows(&["on", "by", "until", "till", "from", "since", "before", "after"])
        || (start.at > input.at && start.is(Kind::Digits));
    let is_before_period = rest.any(&["of"]).is_some() || rest.symbol("-~").is_some();
    (counts_nothing || is_before_period)
        .then(|| (rest, said(Date::floating(Step::Day(day)), counts_nothing && is_cued)))
}

fn year_piece(input: Input<'_>) -> Match<'_, Piece> {
    let named = input.skip(&["the"]).any(&["calendar year", "year", "cy", "fy"]);
    let short = || {
        let (rest, year) = digits::field(named?.attached()?, 2, 2)?;
        Some((rest, digits::full_year(year) as u32))
    };
    let (rest, year) = year(named.map_or(input, |rest| rest.skip(&["of"]))).or_else(short)?;
    let is_cued = input.follows(&DATE_CUES[..STRONG_CUES]) && rest.ends_phrase() && (1900..2100).contains(&year);
    Some((rest, said(Date::new(Root::Year(year as i32)), named.is_some() || is_cued)))
}

/// "Q3", "the third quarter", "week 27".
fn quarter(input: Input<'_>) -> Match<'_, Piece> {
    if let Some((rest, week)) =
        input.literal("week").and_then(|rest| digits::field(rest.skip(&["#", "number"]), 1, 2)).filter(|(rest, _)| {
            (rest.ends_phrase() || rest.literal("of").is_some()) && !input.follows(&["next", "this", "last", "every"])
        })
    {
        // A week's number is of the present year, unless another follows.
        let seek = if rest.skip(&[","]).any(&["of", "in"]).is_some() { Seek::Preferred } else { Seek::This };
        return Some((rest, said(Date::new(Root::Floating(seek)).then(Step::WeekOfYear(week)), true)));
    }
    let number_first = || {
        let (rest, quarter) = digits::field(input, 1, 1)?;
        Some((rest.attached()?.literal("q")?, quarter))
    };
    let (rest, quarter) = (input.literal("q").and_then(|rest| digits::field(rest.attached()?, 1, 1)))
        .or_else(|| {
            small(input.literal("quarter")?, 1..=4)
                .filter(|(rest, _)| rest.counts_nothing() || rest.literal("of").is_some() || year(*rest).is_some())
        })
        .or_else(number_first)
        .filter(|(_, quarter)| (1..=4).contains(quarter))?;
    // "1Q27", "Q1/27".
    let short_year = rest.attached().and_then(|rest| digits::field(rest.skip(&["/"]), 2, 2));
    let (rest, root) = short_year
        .map_or((rest, Root::Floating(Seek::Preferred)), |(rest, year)| (rest, Root::Year(digits::full_year(year))));
    Some((rest, said(Date::new(root).then(Step::Quarter(quarter)), true)))
}

/// "First", "third", "last", "second to last".
pub(super) fn place<'a>(input: Input<'a>) -> Match<'a, i32> {
    let counted =
        number::ordinal(input).filter(|(_, nth)| (1..=366).contains(nth)).map(|(rest, nth)| (rest, nth as i32));
    let from_end = || {
        let (rest, nth) = counted.filter(|(_, nth)| *nth > 1).or_else(|| Some((input.literal("next")?, 2)))?;
        let word = |rest: Input<'a>| rest.joint("-").unwrap_or(rest);
        let link = word(rest).any(&["to the", "to", "from the", "from"]);
        let rest = word(link.or(counted.map(|_| rest))?).literal("last")?;
        // "The 5th last month" is a date.
        (link.is_some() || term!(rest, Term::Period(Grain::Month | Grain::Year) => ()).is_none())
            .then_some((rest, -nth))
    };
    let named = || input.any(&["penultimate", "last but one"]).map(|rest| (rest, -2));
    from_end().or(counted).or_else(named).or_else(|| Some((input.word(Term::Final)?, -1)))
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
    let is_of_period = is_of_period || (place > 0 && term!(rest, Term::Round(_) => ()).is_some());
    let is_nth_weekday = matches!((counted, place), (Counted::Weekday(_), 1..=5));
    (is_of_period || is_nth_weekday).then(|| (rest, said(Date::floating(Step::Nth(place, counted)), is_nth_weekday)))
}
