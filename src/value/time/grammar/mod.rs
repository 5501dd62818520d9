//! Reads times, lengths and repetitions into their trees.
//!
//! Each language gives pieces (`korean`, `english`, `digits`, `named`): a month, a weekday, a clock
//! time. What is built of them is the same in both: `moment` joins pieces, `derived` counts from a
//! moment, `between` and `stretch` make intervals, and `repeat` gathers the fields of a rule.

mod between;
mod derived;
mod digits;
mod english;
mod korean;
mod length;
mod moment;
mod named;
mod repeat;
mod stretch;

use super::tree::Moment;
use super::{Grain, Time};
use crate::text::Kind;
use crate::value::input::{Input, term};
use crate::value::lattice::Lattice;
use crate::value::number::{Form, Numeral};
use crate::value::term::Term;
use crate::value::{Cause, Found, Reading, ValueKind};

/// How many tokens from a time a word of waking is still about that time.
const WAKING_REACH: usize = 5;

/// Something read, with whether it stands without a spec to vouch for it.
#[derive(Clone, Debug)]
struct Said<T> {
    what: T,
    sure: bool,
}

type Piece = Said<Moment>;

fn said<T>(what: impl Into<T>, sure: bool) -> Said<T> {
    Said { what: what.into(), sure }
}

/// Of readings with the same span, the one that is pushed first is the likelier.
pub(in crate::value) fn scan(lattice: &Lattice, found: &mut Vec<Found>) {
    for input in
        lattice.starts(opens).filter(|input| can_start(*input) && !is_stray_numeral(*input) && leads_to_time(*input))
    {
        let mut push = |rest: Input<'_>, reading, sure: bool| {
            let reading = match reading {
                Reading::Time(time) if time.has_clock() && is_for_waking(input, rest) => {
                    Reading::Time(Time::with_morning_hint(time))
                }
                Reading::Recurrence(rule) if is_for_waking(input, rest) => {
                    Reading::Recurrence(rule.with_morning_hint())
                }
                reading => reading,
            };
            found.push(Found { span: input.span_to(rest), reading, sure: sure && stands(input, rest) });
        };
        if let Some(rest) = english::two_way(input) {
            push(rest, Reading::faulty(ValueKind::Datetime, Cause::BadFormat), true);
            continue;
        }
        let moments = moment::read(input);
        if let Some((rest, time)) = stretch::read(input, &moments) {
            push(rest, Reading::Time(time.what), time.sure);
        }
        if let Some((rest, rule)) = repeat::read(input) {
            let faulty = |cause| Reading::faulty(ValueKind::Recurrence, cause);
            push(rest, rule.what.map_or_else(faulty, |rule| Reading::Recurrence(rule.into())), rule.sure);
        }
        let mut length = length::read(input).map(|(rest, length)| {
            let faulty = |cause| Reading::faulty(ValueKind::Duration, cause);
            (rest, length.what.length.map_or_else(faulty, Reading::Duration), length.sure)
        });
        if !moments.is_empty()
            && length.is_some()
            && !korean::is_likelier_a_date(input)
            && !english::is_likelier_a_clock(input)
            && let Some((rest, reading, sure)) = length.take()
        {
            push(rest, reading, sure);
        }
        for (rest, moment) in moments.into_iter().rev() {
            push(rest, Reading::Time(moment.what.into()), moment.sure);
        }
        if let Some((rest, reading, sure)) = length {
            push(rest, reading, sure);
        }
    }
}

/// Whether a time, a length or a rule can begin with such a word.
fn opens(term: Term) -> bool {
    use Term::*;
    let is_numeric = matches!(term, Sino(_) | Power(_) | Myriad(_) | Native(_) | Counting(_) | Between(..) | Minus);
    let is_of_amount = matches!(term, Unit(_) | Percent | Currency(_) | Coin(..) | Scaled(_) | Counter | SinoCounter);
    let is_note = matches!(term, Ordinary | Boundary | Crowd | Shortened | UnreadBefore | UnreadAfter);
    !(is_numeric
        || is_of_amount
        || is_note
        || matches!(term, Tail | BoundAfter(..) | SideAfter(_) | Stay | OClock | Waking | Moving))
}

/// Most English "the"s, "in"s and "a"s lead to a word that is of no time, and this spares reading on from them.
fn leads_to_time(mut input: Input<'_>) -> bool {
    use Term::*;
    const FILLERS: [&str; 10] =
        ["of", "than", "my", "more", "another", "like", "just", "roughly", "approx", "approximately"];
    const LONGEST_LEAD: usize = 8;
    let only_leads = |term| {
        !opens(term)
            || matches!(term, Opener | Article | BoundBefore(..) | SideBefore(_) | Round(_) | Window(_) | Final)
    };
    for _ in 0..LONGEST_LEAD {
        if !input.is(Kind::Latin) {
            return input.token().is_some();
        }
        if !input.numerals().is_empty()
            || input.terms().any(|(_, term)| !only_leads(term))
            || input.any(&["q", "cy", "fy", "oh", "o"]).is_some()
        {
            return true;
        }
        let Some(rest) = input.terms().next().map(|(rest, _)| rest).or_else(|| input.any(&FILLERS)) else {
            return false;
        };
        input = rest;
    }
    true
}

/// Most Korean numerals are a syllable of some other word, with no unit after them.
fn is_stray_numeral(input: Input<'_>) -> bool {
    let goes_on = |numeral: &Numeral| {
        let rest = input.to(numeral.end);
        numeral.form == Form::Ordinal
            || rest.any(&["시", "월", "~", "-"]).is_some()
            || term!(rest, Term::Period(_) | Term::Millisecond | Term::Stay => ()).is_some()
    };
    input.is(Kind::Syllable)
        && !input.terms().any(|(_, term)| opens(term) && term != Term::Half)
        && !input.numerals().iter().any(goes_on)
}

/// The 30 of "3:30", the 5 of "2.5" and the 12 of "$12" begin nothing.
fn can_start(input: Input<'_>) -> bool {
    let Some(sign) = input.attached().and_then(Input::back).filter(|sign| sign.is(Kind::Symbol)) else { return true };
    let is_within_digits =
        input.is(Kind::Digits) && sign.joint(".,:/").is_some() && sign.back().is_some_and(|at| at.is(Kind::Digits));
    !is_within_digits && sign.symbol("$€£₩¥₹#").is_none()
}

/// Whether the words around a time leave it whole. Korean that is typed with no spaces gives no
/// sign of where a word ends, but several words of time in a row do not come about by chance.
fn stands(input: Input<'_>, rest: Input<'_>) -> bool {
    if input.starts_word() && (rest.ends_word() || input.stands_alone(rest)) {
        return true;
    }
    let is_name = |(end, term): (Input<'_>, Term)| {
        end.at == rest.at
            && matches!(
                term,
                Term::Relative(_, -1..=1)
                    | Term::Relative(Grain::Day, 2)
                    | Term::Weekday(_)
                    | Term::Weekend
                    | Term::Repeat(..)
            )
    };
    let is_one_name = input.starts_word() && input.terms().any(is_name) && !input.is_ordinary(rest);
    let has_digits = input.until(rest).any(|at| at.is(Kind::Digits));
    let is_several = input.numerals().is_empty() && (has_digits || rest.at >= input.at + 4);
    let is_unspaced = input.next().until(rest).all(Input::is_attached);
    !rest.cuts_word() && (is_one_name || (is_several && (rest.ends_value() || is_unspaced)))
}

/// Korean puts the verb after the time, and English before it.
fn is_for_waking(input: Input<'_>, rest: Input<'_>) -> bool {
    let before = input.to(input.at.saturating_sub(WAKING_REACH)).until(input).filter(|at| at.is(Kind::Latin));
    let after = rest.until(rest.to(rest.at + WAKING_REACH)).take_while(|at| !at.is(Kind::Digits));
    before.chain(after).any(|at| at.word(Term::Waking).is_some_and(|end| !at.is_ordinary(end)))
}
