//! Dates, clock times and offsets that are all digits and signs.

use chrono::FixedOffset;

use super::{Piece, said};
use crate::text::Kind;
use crate::value::DateOrder;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::Zone;
use crate::value::time::tree::{Date, Face, Half, Moment, Root, Step};

/// Years of two digits from this one on are in the twentieth century.
const FIRST_OLD_YEAR: u32 = 50;

/// A number of `fewest` to `most` digits.
pub(super) fn field(input: Input<'_>, fewest: usize, most: usize) -> Match<'_, u32> {
    let (rest, digits) = input.digits().filter(|(_, digits)| (fewest..=most).contains(&digits.len()))?;
    Some((rest, digits.parse().ok()?))
}

pub(super) fn full_year(year: u32) -> i32 {
    (match year {
        100.. => year,
        FIRST_OLD_YEAR.. => year + 1900,
        _ => year + 2000,
    }) as i32
}

pub(super) fn is_likely_year(year: u32) -> bool {
    (1500..=2199).contains(&year)
}

fn goes_on(input: Input<'_>, joints: &str) -> bool {
    input.joint(joints).is_some_and(|next| next.is(Kind::Digits))
}

/// "2027-03-04", "2027. 1. 9.", "3/2/27", "3/2", "2027-03", "20270304".
pub(super) fn date(input: Input<'_>) -> Match<'_, Piece> {
    if let Some((rest, all)) = field(input, 8, 8) {
        let (year, month, day) = (all / 10_000, all / 100 % 100, all % 100);
        let is_date = (1900..2100).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day);
        return is_date
            .then(|| (rest, said(Date::calendar(Some(year as i32), month, day), !input.follows(&["#", "-"]))));
    }
    let (after_first, first) = field(input, 1, 4)?;
    // Speech recognition writes "23 12 2026".
    if let Some((rest, second)) = field(after_first, 1, 2)
        && let Some((rest, year)) =
            field(rest, 4, 4).filter(|(rest, year)| (1900..2100).contains(year) && rest.counts_nothing())
        && let (month @ 1..=12, day @ 1..=31) = month_and_day(first, second, input.locale().date_order(), "/")
    {
        return Some((rest, said(Date::calendar(Some(year as i32), month, day), !input.follows_number())));
    }
    let has_year_first = input.str().len() == 4 && is_likely_year(first);
    let separator = after_first.symbol("-/.").map(|_| after_first.str())?;
    // "02 / 22 / 2016".
    let is_spaced_out =
        separator == "/" && after_first.next().next().symbol("/").is_some_and(|year| year.str().len() == 4);
    let next = |rest: Input<'_>| {
        let may_part = has_year_first && separator == ".";
        let start = rest
            .symbol(separator)
            .filter(|start| is_spaced_out || (rest.is_attached() && (start.is_attached() || may_part)))?;
        field(start, 1, 4).map(|(rest, value)| (rest.at, value, start.str().len()))
    };
    let (end, second, second_digits) = next(after_first)?;
    let Some((last_end, third, third_digits)) = next(input.to(end)) else {
        return two_fields(input, input.to(end), (first, second), separator, second_digits);
    };
    let rest = input.to(last_end);
    let order = input.locale().date_order();
    let (year, month, day) = match (has_year_first, third_digits, order) {
        (true, ..=2, _) => (first, second, third),
        (false, 4, _) if is_likely_year(third) => with_year(third, month_and_day(first, second, order, separator)),
        (false, ..=2, DateOrder::YearMonthDay) if input.str().len() == 2 => (first, second, third),
        (false, 2, DateOrder::MonthDayYear | DateOrder::DayMonthYear) if separator != "." || second_digits == 2 => {
            with_year(third, month_and_day(first, second, order, separator))
        }
        _ => return None,
    };
    // With a full year, a date that does not exist is still meant as one.
    let is_meant = has_year_first || third_digits == 4 || ((1..=12).contains(&month) && (1..=31).contains(&day));
    let rest = rest
        .attached()
        .and_then(|rest| rest.symbol("."))
        .filter(|after| separator == "." && after.token().is_some())
        .unwrap_or(rest);
    let sure = separator != "." || has_year_first || third_digits == 4 || second_digits == 2;
    (is_meant
        && second_digits <= 2
        && day < 100
        && month < 100
        && !goes_on(input.to(last_end), if separator == "-" { "" } else { separator }))
    .then(|| (rest, said(Date::calendar(Some(full_year(year)), month, day), sure)))
}

fn with_year(year: u32, (month, day): (u32, u32)) -> (u32, u32, u32) {
    (year, month, day)
}

/// In the locale's order, unless only the other gives a month. Points come with the day first.
fn month_and_day(first: u32, second: u32, order: DateOrder, separator: &str) -> (u32, u32) {
    let is_day_first = order == DateOrder::DayMonthYear || (separator == "." && order != DateOrder::MonthDayYear);
    if second <= 12 && (is_day_first || first > 12) { (second, first) } else { (first, second) }
}

fn two_fields<'a>(
    input: Input<'a>,
    rest: Input<'a>,
    (first, second): (u32, u32),
    separator: &str,
    second_digits: usize,
) -> Match<'a, Piece> {
    let is_month = |month| (1..=12).contains(&month);
    let of_year = |year: u32, month| Date::new(Root::Year(year as i32)).then(Step::Month(month));
    if goes_on(rest, ".:")
        || term!(rest, Term::Unit(_) | Term::Percent | Term::Currency(_) => ())
            .is_some_and(|(end, ())| !rest.is_ordinary(end))
    {
        return None;
    }
    if input.str().len() == 4 && is_likely_year(first) && is_month(second) {
        return Some((rest, said(of_year(first, second), separator != ".")));
    }
    if is_month(first) && second_digits == 4 && is_likely_year(second) && separator != "." {
        return Some((rest, said(of_year(second, first), true)));
    }
    let (month, day) = month_and_day(first, second, input.locale().date_order(), "/");
    // In English, 10.15 is a clock time.
    let is_clock = separator == "." && input.locale().language() == "en";
    let is_padded =
        input.str().len() == 2 && second_digits == 2 && !is_clock && term!(rest, Term::Meridiem(_) => ()).is_none();
    let is_date = is_month(month) && (1..=31).contains(&day) && (separator == "/" || is_padded);
    // 3/4 is a date on Friday and a fraction of a pizza.
    let is_fraction = rest.any(&["of", "컵", "조각", "만큼"]).is_some();
    is_date.then(|| (rest, said(Date::calendar(None, month, day), separator == "/" && !is_fraction)))
}

/// "9:05", "15:04:05.250".
pub(super) fn clock(input: Input<'_>) -> Match<'_, Face> {
    let (rest, hour) = field(input, 1, 2)?;
    let (rest, minute) = field(rest.joint(":")?, 2, 2)?;
    let mut face = Face::hour(hour).minute(minute);
    if input.str().starts_with('0') {
        face = face.half(Half::Whole);
    }
    let Some((rest, second)) = rest.joint(":").and_then(|rest| field(rest, 2, 2)) else {
        return (!goes_on(rest, ":")).then_some((rest, face));
    };
    let rest = rest.joint(".").and_then(Input::digits).map_or(rest, |(rest, _)| rest);
    (!goes_on(rest, ":")).then_some((rest, face.second(second)))
}

/// What follows the date of "2027-03-04T09:00:00+09:00".
pub(super) fn iso_clock(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, face) = clock(input.attached()?.literal("t")?.attached()?)?;
    let (rest, zone) =
        rest.attached().and_then(|rest| offset(rest, 0)).map_or((rest, None), |(rest, zone)| (rest, Some(zone)));
    Some((rest, said(Moment { zone, ..face.half(Half::Whole).into() }, true)))
}

/// "KST", "UTC+9", "Asia/Seoul".
pub(super) fn zone(input: Input<'_>) -> Match<'_, Zone> {
    if let Some((rest, minutes)) = term!(input, Term::Offset(minutes) => minutes) {
        return rest
            .attached()
            .and_then(|rest| offset(rest, minutes))
            .or(Some((rest, Zone::Fixed(FixedOffset::east_opt(minutes * 60)?))));
    }
    // PT and CT are more often a talk and a scan, in Korean and before a noun.
    let is_plain = |rest: Input<'_>| {
        let is_initials = rest.at == input.at + 1 && input.is(Kind::Latin) && input.str().len() == 2;
        let is_in_korean =
            || input.lattice.text.tokens()[input.at.saturating_sub(8)..].iter().take(16).any(|token| token.is_hangul());
        !is_initials || (rest.ends_phrase() || rest.terms().next().is_some()) && !is_in_korean()
    };
    let listed = term!(input, Term::Zone(name) => name).filter(|(rest, _)| is_plain(*rest));
    listed.and_then(|(rest, name)| Some((rest, Zone::parse(name)?))).or_else(|| {
        let mut rest = input.next().joint("/").filter(|_| input.is(Kind::Latin))?.next();
        while let Some(more) = rest.joint("_/") {
            rest = more.next();
        }
        Some((rest, Zone::parse(input.lattice.text.str(input.span_to(rest)))?))
    })
}

/// "+09:00", "-0500", "+9".
fn offset(input: Input<'_>, base_minutes: i32) -> Match<'_, Zone> {
    let start = input.symbol("+-")?.attached()?;
    let (rest, minutes) = match field(start, 4, 4) {
        Some((rest, both)) => (rest, both / 100 * 60 + both % 100),
        None => {
            let (rest, hours) = field(start, 1, 2)?;
            let (rest, minutes) = rest.joint(":").and_then(|rest| field(rest, 2, 2)).unwrap_or((rest, 0));
            (rest, hours * 60 + minutes)
        }
    };
    let east = base_minutes + if input.str() == "-" { -(minutes as i32) } else { minutes as i32 };
    Some((rest, Zone::Fixed(FixedOffset::east_opt(east * 60)?)))
}
