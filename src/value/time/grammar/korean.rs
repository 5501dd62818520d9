//! The Korean pieces of a time.

use super::{Piece, digits, english, said};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::number::{self, Form, integer_before};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::tree::{Counted, Date, Face, Moment, Root, Seek, Step};

/// After these, 5일 and 3년 are lengths of time.
const LENGTH_CUES: [&str; 20] = [
    "동안", "간", "만에", "치", "씩", "째", "이내", "짜리", "내내", "넘게", "정도", "마다", "연속", "걸려", "걸리",
    "걸림", "걸린", "소요", "남았", "연장",
];
/// After these, 5일 is a day of the month.
const DATE_CUES: [&str; 7] = ["에", "부터", "까지", "날", "자", "이후", "쯤에"];

pub(super) fn piece(input: Input<'_>) -> Match<'_, Piece> {
    if input.numerals().is_empty() {
        input.terms().next()?;
        let sharp = || clock(input.literal("정각")?);
        return lunar(input).or_else(|| nth(input)).or_else(|| named_month(input)).or_else(sharp);
    }
    clock(input)
        .or_else(|| nth(input))
        .or_else(|| year(input))
        .or_else(|| month(input))
        .or_else(|| day(input))
        .or_else(|| quarter(input))
}

/// A whole number in digits or Sino-Korean, and one of `units`.
pub(super) fn counted<'a>(input: Input<'a>, units: &[&str]) -> Match<'a, u32> {
    integer_before(input, |rest, numeral| rest.any(units).filter(|_| matches!(numeral.form, Form::Digits | Form::Sino)))
}

fn year(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, year) = counted(input, &["년도", "년"])?;
    if let Some(rest) = rest.attached().and_then(|rest| rest.literal("대")).filter(|_| year % 10 == 0 && year <= 9990)
    {
        return Some((rest, said(Date::decade(digits::full_year(year)), true)));
    }
    let is_narrowed = month(rest).is_some()
        || quarter(rest).is_some()
        || term!(rest, Term::Month(_) | Term::Months(..) => ()).is_some();
    let is_short =
        (input.str().len() == 2 || !input.is(Kind::Digits)) && year < 100 && (is_narrowed || rest.follows(&["도"]));
    ((is_short || (1000..=9999).contains(&year)) && rest.any(&LENGTH_CUES).is_none())
        .then(|| (rest, said(Date::new(Root::Year(digits::full_year(year))), is_short || digits::is_likely_year(year))))
}

pub(super) fn month_number(input: Input<'_>) -> Match<'_, u32> {
    counted(input, &["월달", "월"])
        .filter(|(rest, month)| *month < 100 && rest.any(&["요일", "욜"]).is_none())
        .or_else(|| term!(input, Term::Month(month) => month))
}

fn month(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, month) = month_number(input)?;
    Some((rest, said(Date::floating(Step::Month(month)), !input.is_ordinary(rest) || input.is_all(rest))))
}

pub(super) fn day_number(input: Input<'_>) -> Match<'_, u32> {
    counted(input, &["일"])
        .filter(|(rest, day)| *day < 100 && rest.attached().and_then(|rest| rest.any(&["요일", "욜"])).is_none())
}

/// Whether 25일 with nothing around it is a date. Few lengths are so many days, bar the round ones.
pub(super) fn is_likelier_a_date(input: Input<'_>) -> bool {
    day_number(input).is_some_and(|(_, day)| day > 10 && ![14, 15, 30].contains(&day))
}

fn day(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, day) = day_number(input)?;
    let is_after_month = input.follows(&["월", "달"]);
    let is_shift =
        rest.any(&["전", "후", "뒤", "안에", "있다"]).is_some_and(Input::ends_word) || input.follows(&["박"]);
    let is_length = !is_after_month && (is_shift || rest.any(&LENGTH_CUES).is_some() || day > 31);
    let sure = rest.any(&DATE_CUES).is_some() || input.is(Kind::Digits);
    (!is_length).then(|| (rest, said(Date::floating(Step::Day(day)), sure && !input.is_ordinary(rest))))
}

fn quarter(input: Input<'_>) -> Match<'_, Piece> {
    let of_four =
        || digits::field(input, 1, 1).and_then(|(rest, quarter)| Some((rest.joint("/")?.literal("4 분기")?, quarter)));
    let (rest, quarter) = of_four().or_else(|| counted(input, &["사분기", "분기"]))?;
    Some((rest, said(Date::floating(Step::Quarter(quarter)), true)))
}

/// The place of something in its month: 둘째, 두 번째, 마지막.
pub(super) fn place(input: Input<'_>) -> Match<'_, i32> {
    let counted = number::ordinal(input).filter(|(_, nth)| *nth <= 53).map(|(rest, nth)| (rest, nth as i32));
    counted
        .or_else(|| Some((input.word(Term::Final)?, -1)))
        .filter(|(rest, _)| rest.back().is_some_and(|last| last.is(Kind::Syllable)))
}

/// 둘째 주, 3주차, 마지막 주 금요일, 첫날, 말일.
fn nth(input: Input<'_>) -> Match<'_, Piece> {
    let nth = |rest, nth, counted, sure| Some((rest, said(Date::floating(Step::Nth(nth, counted)), sure)));
    if let Some(rest) = input.literal("말일") {
        return nth(rest, -1, Counted::Day, true);
    }
    if let Some((rest, week @ ..=5)) = counted(input, &["주차"]) {
        return nth(rest, week as i32, Counted::Week, false);
    }
    let (rest, place) = place(input)?;
    // 둘째 주 화요일 is the second Tuesday, in whichever week the month began.
    if let Some((rest, weekday)) = term!(rest.skip(&["주"]), Term::Weekday(weekday) => weekday) {
        return nth(rest, place, Counted::Weekday(weekday), true);
    }
    let units = [("주말", Counted::Weekend), ("주", Counted::Week), ("날", Counted::Day), ("달", Counted::Month)];
    units.iter().find_map(|(word, counted)| {
        nth(rest.literal(word)?, place, *counted, !matches!(counted, Counted::Day | Counted::Month))
    })
}

/// 음력 8월 15일, 음력 2027년 윤6월 1일.
fn lunar(input: Input<'_>) -> Match<'_, Piece> {
    let start = input.word(Term::Lunar)?.skip(&["으로"]);
    let (start, root) = counted(start, &["년"])
        .map_or((start, Root::Floating(Seek::Preferred)), |(rest, year)| (rest, Root::Year(digits::full_year(year))));
    let leap = start.literal("윤");
    let (rest, month) = month_number(leap.unwrap_or(start))?;
    let (rest, day) = day_number(rest).or_else(|| term!(rest.skip(&["초"]), Term::Days(day) => day))?;
    Some((rest, said(Date::new(root).then(Step::Lunar { month, day, leap: leap.is_some() }), true)))
}

/// 유월 and 시월, which no numeral begins.
fn named_month(input: Input<'_>) -> Match<'_, Piece> {
    input.is(Kind::Syllable).then(|| month(input)).flatten()
}

/// 세 시 반, 15시 4분 5초, 3시 5분 전.
pub(super) fn face(input: Input<'_>) -> Match<'_, Face> {
    let (rest, hour) = integer_before(input, |rest, numeral| {
        // Hours are native up to twelve. Of the Sino-Korean ones, 일시 and 이시 are other words.
        let is_hour = numeral.form != Form::Sino
            || numeral.integer().is_some_and(|hour| hour == 0 || hour > 9)
            || counted(rest.next(), &["분"]).is_some();
        rest.literal("시")
            .filter(|after| is_hour && rest.literal("시간").is_none() && (after.ends_word() || !after.cuts_word()))
    })?;
    let mut face = Face::hour(Some(hour).filter(|hour| *hour < 100)?);
    let half = rest
        .literal("반")
        .filter(|after| after.ends_loosely() || (rest.is_attached() && !after.cuts_word()))
        .map(|rest| (rest, 30));
    let is_length = |rest: &Input<'_>| {
        rest.any(&["동안", "간", "짜리", "마다", "기"]).is_some_and(|after| rest.is_attached() || after.ends_word())
    };
    let minutes = half.or_else(|| counted(rest, &["분"]).filter(|(rest, _)| !is_length(rest)));
    // 3시 30에 leaves 분 out.
    let minutes = minutes.or_else(|| {
        digits::field(rest, 2, 2).filter(|(after, minute)| {
            let is_last = after.symbol(".!?~").is_some() || after.token().is_none();
            let is_marked = after.ends_word() && after.any(&["에", "으로", "부터", "까지", "쯤"]).is_some();
            minute % 5 == 0 && *minute < 60 && (is_marked || (is_last && after.ends_phrase()))
        })
    });
    let mut rest = rest.skip(&["정각"]);
    if let Some((after, minute)) = minutes {
        (rest, face) = (after, face.minute(minute));
        if let Some(after) =
            after.literal("전").filter(|after| after.ends_word() && after.literal("까지").is_none() && half.is_none())
        {
            return Some((after, Face { to_the_hour: true, ..face }));
        }
    }
    Some(counted(rest, &["초"]).map_or((rest, face), |(rest, second)| (rest, face.second(second))))
}

fn clock(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, face) = face(input)?;
    let (rest, face) = english::meridiem(rest).map_or((rest, face), |(rest, half)| (rest, face.half(half)));
    Some((rest, said(Moment::from(face), !input.is_ordinary(rest))))
}

/// The period after 이번, 다음 or 지난.
pub(super) fn period(input: Input<'_>) -> Match<'_, Grain> {
    let year = input.any(&["년도", "연도"]).map(|rest| (rest, Grain::Year));
    let (rest, grain) = year.or_else(|| term!(input, Term::Period(grain) if grain >= Grain::Week => grain))?;
    // 다음 주문 and 이번 달력 only start like a period.
    (rest.ends_word() || (rest.terms().next().is_some() && !rest.cuts_word())).then_some((rest, grain))
}
