//! Clock times in English.

use super::small;
use crate::text::Kind;
use crate::value::input::{Input, Match, term};
use crate::value::term::Term;
use crate::value::time::Grain;
use crate::value::time::grammar::{Piece, digits, said};
use crate::value::time::tree::{Face, Half};

/// After these, a bare number that counts nothing is an hour.
const HOUR_CUES: [&str; 3] = ["at", "@", "around"];
/// After these it may be one, for a parameter that wants a time.
const FAINT_HOUR_CUES: [&str; 9] = ["for", "to", "by", "until", "till", "from", "after", "before", "about"];
/// "am", "pm", and the a and p of "9a".
pub(in crate::value::time::grammar) fn meridiem(input: Input<'_>) -> Match<'_, Half> {
    let letter = || {
        [("a", false), ("p", true)].iter().find_map(|(letter, is_pm)| {
            Some((input.attached()?.literal(letter).filter(|_| input.str() == *letter)?, *is_pm))
        })
    };
    let (rest, is_pm) = term!(input.joint(".").unwrap_or(input), Term::Meridiem(is_pm) => is_pm).or_else(letter)?;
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
    let half =
        meridiem(marked.unwrap_or(rest)).filter(|(end, _)| face.hour <= if end.follows(&["a", "p"]) { 12 } else { 24 });
    half.map(|(rest, half)| (rest, face.half(half))).or(marked.map(|rest| (rest, face)))
}

/// "5", "eight thirty", "8.30", "830": a clock time if the words around say so.
pub(in crate::value::time::grammar) fn loose_face(input: Input<'_>) -> Match<'_, Face> {
    if let Some((rest, both)) = digits::field(input, 3, 4) {
        let face = Face::hour(both / 100).minute(both % 100);
        if meridiem(rest).is_some() {
            return (face.hour <= 12 && face.minute < 60).then_some((rest, face));
        }
        let is_padded = input.str().starts_with('0');
        let is_time = face.hour < 24 && face.minute < 60 && (is_padded || input.follows(&HOUR_CUES));
        return is_time.then(|| (rest.skip(&["hrs", "hours"]), if is_padded { face.half(Half::Whole) } else { face }));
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
    let minutes = start
        .any(&["oh", "o"])
        .and_then(|rest| small(rest, 1..=9))
        .or_else(|| small(start, 1..=59).filter(|(rest, minute)| *minute > 9 || meridiem(*rest).is_some()));
    Some(minutes.map_or((rest, Face::hour(hour)), |(rest, minute)| (rest, Face::hour(hour).minute(minute))))
}

/// "Half past three", "quarter to five", "20 minutes past eight".
fn counted_from_hour(input: Input<'_>) -> Match<'_, Face> {
    let named = [("half", 30), ("three quarters", 45), ("a quarter", 15), ("quarter", 15)]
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
    let before = rest
        .any(&["to", "till", "til", "of", "before"])
        .filter(|_| may_count_down && minutes < 30 && (unit.is_none() || rest.literal("before").is_none()));
    let after = rest.literal("past").or_else(|| rest.literal("after").filter(|_| may_count_down));
    // The British "at half three" is half past.
    let after = after.or(Some(rest).filter(|_| minutes == 30 && named.is_some() && input.follows(&HOUR_CUES)));
    let start = before.or(after)?;
    let named_hour = term!(start, Term::Hour(hour) => Face::hour(hour).half(Half::Whole));
    let (rest, face) =
        named_hour.or_else(|| small(start, 1..=12).map(|(rest, hour)| (rest.skip(&["o'clock"]), Face::hour(hour))))?;
    let face = Face { to_the_hour: before.is_some(), ..face.minute(minutes) };
    let face = if face.hour == 24 && after.is_some() { Face { hour: 0, ..face } } else { face };
    meridiem(rest).map(|(rest, half)| (rest, face.half(half))).or_else(|| (!rest.is_measure()).then_some((rest, face)))
}

/// The 5 of "at 5" and of "5 in the morning".
pub(super) fn bare_hour(input: Input<'_>) -> Match<'_, Piece> {
    let (rest, face) =
        loose_face(input).filter(|(rest, face)| face.hour <= 24 && face.minute < 60 && !rest.is_measure())?;
    let part = rest.skip(&[","]).skip(&["in the", "at", "this"]);
    let is_before_part = term!(part, Term::Part(_) | Term::RelativePart(..) if part.is(Kind::Latin) => ())
        .is_some_and(|(end, ())| !part.is_ordinary(end))
        // "I need 2 tonight" counts something.
        && (face.hour > 4 || face.grain < Grain::Hour || part.at > rest.at);
    // "At 500" is as often a price or a level.
    let is_amount =
        input.is(Kind::Digits) && input.str().len() > 2 && !input.str().starts_with('0') && rest.at == input.at + 1;
    let is_after_day = input.back().is_some_and(|before| {
        before.terms().any(|(end, term)| {
            end.at == input.at
                && before.is(Kind::Latin)
                && matches!(term, Term::Relative(..) | Term::RelativePart(..) | Term::Part(_) | Term::Weekday(_))
        })
    });
    let is_spoken = input.is(Kind::Latin) && face.grain == Grain::Minute;
    let sure = is_before_part
        || (rest.ends_phrase() && !is_amount && (input.follows(&HOUR_CUES) || (is_spoken && input.is_all(rest))));
    let is_possible =
        rest.ends_phrase() && (is_after_day || is_spoken || input.follows(&FAINT_HOUR_CUES) || input.at == 0);
    let is_pronoun = input.literal("one").is_some() && rest.literal("point").is_some();
    ((sure || is_possible || input.follows(&HOUR_CUES)) && !is_pronoun).then(|| (rest, said(face, sure)))
}
