//! Clock times in English that say their hour first, as they are typed and as speech recognition writes them.

use super::{around_hour, is_moved, small};
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::grammar::{Piece, digits, said};
use crate::value::time::tree::{DayPart, Face, Half};

/// After these, a bare number that counts nothing is an hour.
pub(super) const HOUR_CUES: [&str; 3] = ["at", "@", "around"];
/// After these it may be one, for a parameter that wants a time.
const FAINT_HOUR_CUES: [&str; 10] = ["for", "to", "about", "by", "until", "till", "til", "from", "after", "before"];
/// The faint cues before so many come before counts and lengths as often.
const COUNT_CUES: usize = 3;
/// Between one of these and a day, a number is an hour: "see you 9 tomorrow".
const MEETING_CUES: [&str; 9] = ["you", "meet", "it", "say", "maybe", "is", "does", "do", "about"];
/// Near these, "at 1250" is a price.
const PRICE_WORDS: [&str; 8] = ["buy", "sell", "bought", "sold", "price", "priced", "cap", "limit"];
/// After these, "15h30" and "1500 hours" are lengths.
const LENGTH_CUES: [&str; 11] = ["for", "in", "of", "than", "every", "take", "takes", "took", "last", "past", "next"];

/// "am", "pm", and the a and p of "9a".
pub(in crate::value::time::grammar) fn meridiem(input: Input<'_>) -> Match<'_, Half> {
    let letter = || {
        let is_pm = input.str() == "p";
        (input.is_attached() && (is_pm || input.str() == "a")).then(|| (input.next(), is_pm))
    };
    let (rest, is_pm) = term!(input.joint(".").unwrap_or(input), Term::Meridiem(is_pm) => is_pm).or_else(letter)?;
    Some((rest, if is_pm { Half::Pm } else { Half::Am }))
}

/// A part of the day that can follow a clock time: "in the morning", "at night", "tonight".
pub(super) fn part_after(input: Input<'_>) -> Match<'_, DayPart> {
    let start = input.skip(&[","]).skip(&["in the", "of the", "at", "this", "in"]);
    let (rest, part) = term!(start, Term::Part(part) | Term::RelativePart(_, part) if start.is(Kind::Latin) => part)?;
    // "5 morning flights" and "3 evenings" are counted.
    let is_counted = start.at == input.at
        && start.word(Term::Part(part)).is_some()
        && (!rest.ends_phrase() || start.str().ends_with('s'));
    (!start.is_ordinary(rest) && !is_counted).then_some((rest, part))
}

/// Whether a day follows: "tomorrow", "on Friday", "next Monday".
pub(super) fn is_before_day(input: Input<'_>) -> bool {
    let start = input.skip(&["on", "this", "next", "last"]);
    term!(start, Term::Relative(Grain::Day, _) | Term::Weekday(_) if start.is(Kind::Latin) => ())
        .is_some_and(|(end, ())| !start.is_ordinary(end) && end.literal("'s").is_none())
}

fn follows_day(input: Input<'_>) -> bool {
    input.back().is_some_and(|before| before.is(Kind::Latin))
        && input.follows_term(|term| {
            matches!(term, Term::Relative(..) | Term::RelativePart(..) | Term::Part(_) | Term::Weekday(_))
        })
}

fn has_time_cue(input: Input<'_>) -> bool {
    input.follows(&HOUR_CUES) || input.follows(&FAINT_HOUR_CUES[COUNT_CUES..]) || follows_day(input)
}

/// After "o'clock".
pub(super) fn o_clock(input: Input<'_>) -> Option<Input<'_>> {
    input.word(Term::OClock)
}

/// Adds the "pm" or the "noon" that follows a face.
pub(super) fn with_half(input: Input<'_>, face: Face) -> Match<'_, Face> {
    let named = || match (term!(input, Term::Hour(hour) if input.is(Kind::Latin) => hour)?, face.hour) {
        ((rest, 12), 12 | 1 | 2) if input.numerals().is_empty() => Some((rest, face.half(Half::Pm))),
        ((rest, 24), 12) if face.minute == 0 => Some((rest, Face { hour: 24, ..face.half(Half::Whole) })),
        ((rest, 24), 12) => Some((rest, face.half(Half::Am))),
        _ => None,
    };
    meridiem(input).map(|(rest, half)| (rest, face.half(half))).or_else(named)
}

/// A clock time that shows by itself that it is one.
pub(super) fn face(input: Input<'_>) -> Match<'_, Face> {
    if input.numerals().is_empty() && !input.is(Kind::Digits) && input.any(&["oh", "o"]).is_none() {
        return None;
    }
    if let Some(found) = around_hour::read(input) {
        return Some(found);
    }
    if let Some((rest, face)) = digits::clock(input) {
        let rest = o_clock(rest)
            .or_else(|| rest.any(&["hrs", "h"]))
            .or_else(|| rest.literal("hours").filter(|_| face.half == Half::Whole || face.hour > 12))
            .unwrap_or(rest);
        return with_half(rest, face).or(Some((rest, face)));
    }
    if let Some(found) = on_whole_dial(input) {
        return Some(found);
    }
    let (rest, face) = loose_face(input)?;
    let marked = o_clock(rest).or_else(|| rest.joint("-").unwrap_or(rest).literal("ish"));
    let half = with_half(marked.unwrap_or(rest), face);
    let half = half.filter(|(end, _)| face.hour <= if end.follows(&["a", "p"]) { 12 } else { 24 });
    half.or(marked.map(|rest| (rest, face)))
}

/// "15h30", "1430 hrs", "oh eight hundred hours". Each has the form of a length too.
fn on_whole_dial(input: Input<'_>) -> Match<'_, Face> {
    let (rest, face) = with_letter(input).or_else(|| military(input))?;
    let is_time = face.hour < 24 && face.minute < 60 && !input.follows(&LENGTH_CUES);
    is_time.then(|| (rest, face.half(Half::Whole)))
}

/// Whether what could be a length here is likelier a time of day.
pub(in crate::value::time::grammar) fn is_likelier_a_clock(input: Input<'_>) -> bool {
    let is_cued = || input.follows(&HOUR_CUES[..2]) || input.follows(&["until", "till"]) || follows_day(input);
    on_whole_dial(input).is_some_and(|(rest, face)| {
        is_cued() || is_before_day(rest) || input.str().starts_with('0') || (face.hour > 12 && face.minute > 0)
    })
}

fn with_letter(input: Input<'_>) -> Match<'_, Face> {
    let (rest, hour) = digits::field(input, 1, 2)?;
    let rest = rest.attached()?.literal("h")?;
    let is_cued = input.follows(&HOUR_CUES[..2]) || is_before_day(rest);
    match rest.attached().and_then(|rest| digits::field(rest, 2, 2)) {
        Some((rest, minute)) => {
            let is_time = hour > 6 || input.str().len() == 2 || is_cued;
            (is_time && !rest.is_measure() && rest.literal("m").is_none())
                .then(|| (rest, Face::hour(hour).minute(minute)))
        }
        None => (input.follows(&HOUR_CUES[..2]) && rest.ends_phrase()).then(|| (rest, Face::hour(hour))),
    }
}

fn military(input: Input<'_>) -> Match<'_, Face> {
    let padded = input.any(&["oh", "o", "zero"]).filter(|rest| rest.word(Term::Scale(2)).is_none());
    let typed = digits::field(input, 4, 4).map(|(rest, both)| (rest, both / 100, both % 100));
    let dotted = || {
        let (rest, hour) = digits::field(input, 2, 2)?;
        let (rest, minute) = digits::field(rest.joint(".")?, 2, 2).filter(|(_, minute)| minute % 10 == 0)?;
        Some((rest, hour, minute))
    };
    let spoken = || {
        let start = padded.unwrap_or(input);
        let (rest, hour) = term!(start, Term::English(hour) => u32::from(hour))?;
        let (rest, hour) =
            term!(rest, Term::English(units @ 1..4) if hour == 20 => hour + u32::from(units)).unwrap_or((rest, hour));
        let (rest, minute) = rest.word(Term::Scale(2)).map(|rest| (rest, 0)).or_else(|| spoken_minutes(rest))?;
        ((hour < 10) == padded.is_some()).then_some((rest, hour, minute))
    };
    let (rest, hour, minute) = typed.or_else(dotted).or_else(spoken)?;
    let is_marked = padded.is_some() && input.follows(&HOUR_CUES) && rest.counts_nothing();
    let letter = || rest.attached()?.literal("h").filter(|after| after.counts_nothing());
    let rest = rest.any(&["hours", "hrs", "hr"]).or_else(letter).or(is_marked.then_some(rest))?;
    rest.any(&["ago", "later", "of"]).is_none().then(|| (rest, Face::hour(hour).minute(minute)))
}

/// "Thirty", "oh five".
fn spoken_minutes(input: Input<'_>) -> Match<'_, u32> {
    let padded = input.any(&["oh", "o", "zero"]).and_then(|rest| small(rest.joint("-").unwrap_or(rest), 1..=9));
    padded.or_else(|| small(input, 1..=59).filter(|(rest, minute)| *minute > 9 || meridiem(*rest).is_some()))
}

/// "5", "eight thirty", "8.30", "8 30", "830": a clock time if the words around say so.
pub(in crate::value::time::grammar) fn loose_face(input: Input<'_>) -> Match<'_, Face> {
    if let Some((rest, both)) = digits::field(input, 3, 4) {
        let face = Face::hour(both / 100).minute(both % 100);
        if meridiem(rest).is_some() {
            let is_screen = rest.str() == "p" && matches!(both, 240 | 720);
            return (face.hour <= 12 && face.minute < 60 && !is_screen).then_some((rest, face));
        }
        let is_padded = input.str().starts_with('0');
        let is_cued =
            || input.follows(&HOUR_CUES) || (is_round(face) && (part_after(rest).is_some() || is_before_day(rest)));
        let is_time = face.hour < 24 && face.minute < 60 && (is_padded || is_cued());
        return is_time.then(|| (rest, if is_padded { face.half(Half::Whole) } else { face }));
    }
    let (rest, hour) = digits::field(input, 1, 2).or_else(|| small(input, 0..=24))?;
    let minutes = match input.is(Kind::Digits) {
        true => {
            rest.joint(".").and_then(|rest| digits::field(rest, 2, 2)).or_else(|| spaced_minutes(input, rest, hour))
        }
        false => spoken_minutes(rest.joint("-").unwrap_or(rest)),
    };
    let Some((rest, minute)) = minutes else { return Some((rest, Face::hour(hour))) };
    let face = Face::hour(hour).minute(minute);
    Some((rest, if input.str().starts_with('0') { face.half(Half::Whole) } else { face }))
}

/// Whether digits with no colon look like a time, as 1030 does. 1000 and 250 are as often a price or a level.
fn is_round(face: Face) -> bool {
    let step = if face.hour < 10 { 15 } else { 5 };
    // 2025 is a year.
    face.minute > 0 && face.minute.is_multiple_of(step) && (face.hour != 20 || face.minute >= 30)
}

/// The 40 of "8 40", where something shows that the two numbers are one time.
fn spaced_minutes<'a>(start: Input<'a>, input: Input<'a>, hour: u32) -> Match<'a, u32> {
    let (rest, minute) = digits::field(input, 2, 2).or_else(|| spoken_minutes(input)).filter(|_| hour <= 24)?;
    let is_after_date = || {
        let is_month = |at: Input<'_>| at.follows_term(|term| matches!(term, Term::Month(_)));
        start.back().is_some_and(|last| {
            (is_month(start) && last.follows_number()) || (start.follows_number() && is_month(last))
        })
    };
    let is_in_range = || {
        let is_after_clock = |joint: Input<'_>| {
            (joint.follows_number() && joint.back().is_some_and(Input::follows_number))
                || joint.follows_term(|term| matches!(term, Term::Meridiem(_)))
        };
        start.follows(&["between"]) || (start.follows(&["to", "and"]) && start.back().is_some_and(is_after_clock))
    };
    let is_cued = || {
        has_time_cue(start)
            || input.str().starts_with('0')
            || start.is_all(rest)
            || is_before_day(rest)
            || (minute % 5 == 0 && (is_after_date() || is_in_range()))
    };
    let is_marked =
        with_half(rest, Face::hour(hour)).is_some() || o_clock(rest).is_some() || part_after(rest).is_some();
    (is_marked || (minute < 60 && rest.counts_nothing() && !rest.is(Kind::Syllable) && is_cued()))
        .then_some((rest, minute))
}

/// The 5 of "at 5", of "5 in the morning" and of "5 tomorrow".
pub(super) fn bare_hour(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, face) = loose_face(input).filter(|(_, face)| face.hour <= 24 && face.minute < 60)?;
    let part = part_after(rest);
    if (rest.is_measure() && part.is_none()) || (input.literal("one").is_some() && rest.literal("point").is_some()) {
        return None;
    }
    let (is_cued, has_minutes) = (input.follows(&HOUR_CUES), face.grain < Grain::Hour);
    // "Eight thirty" and "8 30", as against "8.30" and "830".
    let is_spoken = has_minutes && (input.is(Kind::Latin) || (rest.at > input.at + 1 && !input.next().is_attached()));
    // "I need 2 tonight" and "for 3 night" count something.
    let is_before_part = part.is_some_and(|(end, _)| {
        has_minutes
            || face.hour > 4
            || end.at > rest.at + 1
            || has_time_cue(input)
            || (face.hour > 1 && input.is_all(end))
    });
    let is_offered = (input.at == 0 || input.follows(&MEETING_CUES)) && (face.hour <= 12 || has_minutes);
    let is_on_a_day = is_before_day(rest) && (is_spoken || is_offered || has_time_cue(input));
    // "From two fifty" and "by one twenty" are as often amounts.
    let is_led = has_time_cue(input) && input.literal("one").is_none() && !input.follows(&["from"]);
    let is_new_time = face.minute % 15 == 0 && input.follows(&["to"]) && input.back().is_some_and(is_moved);
    let is_plain =
        (is_cued && !is_amount(input, rest, face)) || (is_spoken && (is_led || is_new_time || input.is_all(rest)));
    let sure = is_before_part || is_on_a_day || (is_plain && rest.ends_phrase());
    let is_possible = || {
        let is_placed =
            input.at == 0 || input.follows(&FAINT_HOUR_CUES) || follows_day(input) || is_dotted_after_date(input);
        rest.ends_phrase() && (is_spoken || is_placed)
    };
    (sure || is_cued || is_possible()).then(|| (rest, said(face, sure)))
}

/// Whether digits with no colon after "at" are as likely a price or a level.
fn is_amount(input: Input<'_>, rest: Input<'_>, face: Face) -> bool {
    if digits::field(input, 3, 4).is_none() || input.str().starts_with('0') {
        return false;
    }
    let is_alone = face.minute == 0 && face.hour > 6 && input.back().is_some_and(|cue| cue.is_all(rest));
    let mut before = std::iter::successors(input.back(), |at| at.back()).take(6);
    !(is_round(face) || is_alone) || before.any(|at| at.any(&PRICE_WORDS).is_some())
}

/// The 12.30 of "19 March 12.30".
fn is_dotted_after_date(input: Input<'_>) -> bool {
    let is_after_date = input.follows_number()
        || input.follows(&["st", "nd", "rd", "th"])
        || input.follows_term(|term| matches!(term, Term::Month(_)));
    input.next().joint(".").is_some() && is_after_date
}
