//! Clock times in English that say their minutes first: "half past three", "25 to 7".
//!
//! "5 to 7" is a range too. It counts down to the hour only where it makes no sense as one.

use super::clock::{HOUR_CUES, is_before_day, meridiem, o_clock, part_after, with_half};
use super::{is_moved, small};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::tree::{DayPart, Face, Half};

const BEFORE: [&str; 6] = ["to", "till", "til", "until", "of", "before"];

pub(in crate::value::time::grammar) fn read(input: Input<'_>) -> Match<'_, Face> {
    let named = [("half", 30), ("three quarters", 45), ("a quarter", 15), ("quarter", 15)]
        .iter()
        .find_map(|(words, minutes)| Some((input.literal(words)?, *minutes)));
    let (rest, minutes) = named.or_else(|| small(input, 1..=59))?;
    let unit = term!(rest, Term::Period(Grain::Minute) => ()).map(|(rest, ())| rest);
    let link = unit.map_or(rest.joint("-").unwrap_or(rest), Input::past_stop);
    // "Ten minutes before six" is counted from six as any length would be.
    let before = link.any(&BEFORE).filter(|_| minutes < 30 && (unit.is_none() || link.literal("before").is_none()));
    // The British "half three" is half past.
    let is_half = minutes == 30 && named.is_some();
    let start = before.or_else(|| link.any(&["past", "after"])).or(is_half.then_some(link))?;
    let named_hour = term!(start, Term::Hour(hour) => Face::hour(hour).half(Half::Whole));
    let (rest, hour) = named_hour.or_else(|| hour(start.joint("-").unwrap_or(start)))?;
    let face = Face { to_the_hour: before.is_some(), ..hour.minute(minutes) };
    let face = match (face.hour, face.to_the_hour) {
        (24, false) => Face { hour: 0, ..face },
        (0, true) => Face { hour: 24, ..face },
        _ => face,
    };
    let halved = with_half(rest, face).filter(|_| face.hour < 24).or_else(|| Some((meridiem(rest)?.0, face)));
    let is_marked = halved.is_some()
        || named_hour.is_some()
        || rest.at > start.at + 1 && o_clock(start.next()).is_some()
        || part_after(rest).is_some();
    let is_whole = is_marked || rest.counts_nothing();
    let is_clock = if link.literal("past").is_some() {
        is_marked || (!rest.is_measure() && (face.hour <= 12 || is_whole))
    } else if start.at == link.at {
        is_whole && (1..=12).contains(&face.hour) && !input.follows(&["a", "the", "and", "first", "second"])
    } else if named.is_some() || unit.is_some() {
        is_marked || (!rest.is_measure() && (1..=12).contains(&face.hour) && (is_whole || link.literal("of").is_none()))
    } else {
        is_whole && is_no_range(input, link, rest, face, is_marked)
    };
    is_clock.then(|| halved.unwrap_or((rest, face)))
}

fn hour(input: Input<'_>) -> Match<'_, Face> {
    let (rest, hour) = small(input, 0..=24).filter(|(rest, _)| rest.joint(":").is_none())?;
    Some((o_clock(rest).unwrap_or(rest), Face::hour(hour)))
}

/// For two bare numbers with `link` between them. `is_marked` says that the second is surely an hour.
fn is_no_range(input: Input<'_>, link: Input<'_>, rest: Input<'_>, face: Face, is_marked: bool) -> bool {
    let (minutes, is_on_dial) = (face.minute, (1..=12).contains(&face.hour) || face.hour == 24);
    if input.follows(&["from", "between"]) || (input.is(Kind::Digits) && is_moved(input)) {
        return false;
    }
    let is_cued = input.follows(&HOUR_CUES[..2]);
    if minutes % 5 != 0 {
        return minutes > 12 && is_on_dial && is_marked && input.is(Kind::Latin);
    }
    if input.is(Kind::Latin) && is_on_dial && (minutes > 5 || is_cued) {
        return true;
    }
    if !face.to_the_hour {
        return is_on_dial && (is_cued || input.is_all(rest) || (is_marked && input.at == 0));
    }
    if link.literal("to").is_none() && !is_cued {
        return false;
    }
    let is_alone = || is_cued || input.is_all(rest) || (input.at == 0 && is_before_day(rest));
    match part_after(rest) {
        Some((_, part)) => !is_range_in(part, face),
        None if minutes > 12 => (is_on_dial && is_alone()) || (is_marked && (is_on_dial || face.hour <= minutes)),
        None => minutes > face.hour && !is_marked && (is_cued || (input.is(Kind::Latin) && input.is_all(rest))),
    }
}

/// Whether the minutes of `face`, taken for an hour, lie in `part` and before its hour.
fn is_range_in(part: DayPart, face: Face) -> bool {
    let hours = match part {
        DayPart::Dawn | DayPart::EarlyMorning | DayPart::Morning => 0..12,
        DayPart::Lunch | DayPart::Daytime => 7..19,
        DayPart::Afternoon => 12..19,
        DayPart::Evening => 16..25,
        DayPart::Night => 19..31,
    };
    let within = |hour: u32| {
        (hour..31).step_by(if hour <= 12 { 12 } else { 24 }).find(|hour| hours.contains(hour) || *hour == hours.end)
    };
    face.minute < 24 && within(face.minute).zip(within(face.hour)).is_some_and(|(from, to)| from < to)
}

/// The end of "5 to 7 evening". In speech as clipped as this, it is as likely five minutes as two hours.
pub(in crate::value::time::grammar) fn two_way(input: Input<'_>) -> Option<Input<'_>> {
    input.next().literal("to")?;
    let (rest, _) = small(input, 5..=20).filter(|(_, minutes)| minutes % 5 == 0)?;
    let (rest, _) = hour(rest.literal("to")?)?;
    let (end, _) = part_after(rest).filter(|_| term!(rest, Term::Part(_) => ()).is_some())?;
    (!input.follows(&["from", "between"]) && read(input).is_none()).then_some(end)
}
