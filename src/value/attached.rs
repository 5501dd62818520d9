//! Never half a value.
//!
//! A grammar that meets a form it does not know gives the piece that it does. Such a piece shows by its
//! neighbours: a number, a scale word, a unit or a word of time that is attached to it and was not read with it.
//! The piece is then no longer sure, and nor is anything inside it. Korean needs none of this, since its
//! grammars already ask that a value end where its word does.

use rust_decimal::Decimal;
use smallvec::SmallVec;

use super::input::{Input, term};
use super::lattice::Lattice;
use super::term::Term;
use super::time::Time;
use super::{Found, Reading, misspelt};
use crate::text::{Kind, Span};

/// `found` is sorted by start, and the longest first.
pub(super) fn demote(lattice: &Lattice, found: &mut [Found]) {
    let mut wholes = SmallVec::<[&Found; 4]>::new();
    for candidate in found.iter().filter(|found| found.sure) {
        if wholes.last().is_none_or(|last| candidate.span.end > last.span.end) {
            wholes.push(candidate);
        }
    }
    let mut halves = SmallVec::<[Span; 2]>::new();
    for (index, whole) in wholes.iter().enumerate() {
        let value = Value::new(lattice, whole);
        let before = index.checked_sub(1).map(|index| Value::new(lattice, wholes[index]));
        // Its neighbours lie between the values on either side.
        let free = Span::new(
            before.map_or(0, |before| before.end.at),
            wholes.get(index + 1).map_or(usize::MAX, |after| after.span.start),
        );
        match before.and_then(|before| Some((before, before.is_half_with(value)?))) {
            Some((before, Halves::First)) => halves.push(before.span()),
            Some((before, Halves::Both)) => halves.extend([before.span(), value.span()]),
            None => {}
        }
        if value.is_english() && (value.goes_on() || value.is_led(free) || misspelt::is_beside(lattice, whole)) {
            halves.push(whole.span);
        }
    }
    drop(wholes);
    for half in halves {
        let first = found.partition_point(|found| found.span.start < half.start);
        for piece in found[first..].iter_mut().take_while(|found| found.span.start < half.end) {
            piece.sure &= !half.contains(piece.span);
        }
    }
}

/// Which of two neighbours is only half of what was said.
enum Halves {
    First,
    Both,
}

#[derive(Clone, Copy)]
struct Value<'a> {
    start: Input<'a>,
    end: Input<'a>,
    reading: &'a Reading,
}

impl<'a> Value<'a> {
    fn new(lattice: &'a Lattice, found: &'a Found) -> Self {
        Self { start: lattice.input(found.span.start), end: lattice.input(found.span.end), reading: &found.reading }
    }

    fn span(self) -> Span {
        self.start.span_to(self.end)
    }

    fn is_english(self) -> bool {
        use Reading::*;
        let is_literal = matches!(self.reading, Email(_) | Url(_) | Phone(_) | Ip(_) | Code | Faulty(_));
        !is_literal && !self.start.is(Kind::Syllable) && !self.end.follows_hangul()
    }

    fn is_time(self) -> bool {
        matches!(self.reading, Reading::Time(_) | Reading::Recurrence(_))
    }

    fn has_unit(self) -> bool {
        matches!(self.reading, Reading::Quantity(_) | Reading::Money(_) | Reading::Duration(_) | Reading::Percent(_))
    }

    /// Whether it is a number with nothing after it that it could count.
    fn is_stray_number(self) -> bool {
        matches!(self.reading, Reading::Number(_)) && self.end.counts_nothing() && !self.end.is(Kind::Syllable)
    }

    /// Whether it describes a noun, as in "two five dollar bills".
    fn is_attribute(self) -> bool {
        let is_singular = self.has_unit() && !self.end.back().is_some_and(|unit| unit.str().ends_with('s'));
        self.end.joint("-").is_some() || (is_singular && self.end.is(Kind::Latin) && !self.end.ends_phrase())
    }

    /// Whether this value and the next are pieces of one.
    fn is_half_with(self, next: Self) -> Option<Halves> {
        if !self.is_english() || !next.is_english() || next.start.at < self.end.at {
            return None;
        }
        let touch = self.end.at == next.start.at;
        let are_added = touch || self.end.literal("and").is_some_and(|rest| rest.at == next.start.at);
        let are_one = match (self.reading, next.reading) {
            (Reading::Time(first), Reading::Time(second)) => {
                self.link_to(next).is_some_and(|link| narrows(first, link, second))
            }
            (Reading::Recurrence(_), Reading::Time(time)) | (Reading::Time(time), Reading::Recurrence(_)) => {
                self.link_to(next).is_some() && !time.is_open() && !time.is_range() && !time.is_now()
            }
            // "Twenty thirty forty", "two five rupees".
            (Reading::Number(_), _)
                if touch && !next.is_time() && !matches!(next.reading, Reading::Ordinal(_) | Reading::Range(_)) =>
            {
                let is_spelled = self.end.back()?.is(Kind::Latin) && self.end.follows_number();
                let goes_on =
                    next.start.is(Kind::Digits) || term!(next.start, Term::English(_) | Term::Scale(_) => ()).is_some();
                is_spelled && goes_on && !next.is_attribute()
            }
            // "Five dinars and 250 fils".
            (Reading::Money(_), Reading::Money(_)) => {
                are_added && next.end.follows_term(|term| matches!(term, Term::Coin(..)))
            }
            // "Five dollars and a third", "two hours and five."
            (_, Reading::Number(number)) if are_added && !touch => {
                let is_share = *number < Decimal::ONE && next.start.is(Kind::Latin);
                self.has_unit() && next.is_stray_number() && (is_share || !next.end.is(Kind::Latin))
            }
            // "3 litres 20", "at 8 75".
            _ => {
                let is_open_ended = self.has_unit() || (self.is_time() && ends_in_numeral(self.end));
                return (touch && is_open_ended && next.is_stray_number() && next.start.word(Term::Article).is_none())
                    .then_some(Halves::First);
            }
        };
        are_one.then_some(Halves::Both)
    }

    /// The word that ties this time to the next, which is empty where they touch.
    fn link_to(self, next: Self) -> Option<&'a str> {
        let rest = self.end.skip(&["of", "in", "on", "at", "'s"]);
        let link = if rest.at > self.end.at { self.end.str() } else { "" };
        (rest.at == next.start.at || rest.skip(&["the"]).at == next.start.at).then_some(link)
    }

    /// Whether a word after it belongs to it.
    fn goes_on(self) -> bool {
        let next = self.end.joint("-").unwrap_or(self.end);
        let unit = |at: Input<'_>| {
            term!(at, Term::Unit(unit) => unit).filter(|(end, _)| !at.is_ordinary(*end)).map(|(_, unit)| unit)
        };
        if let Reading::Quantity(_) = self.reading {
            // "5 mg/kg" and "3 foot pounds", but an "8 oz cup" is a cup.
            let is_compound = self.end.joint("/").and_then(unit).is_some()
                || unit(next)
                    .is_some_and(|unit| matches!(unit.dimension(), "length" | "mass" | "power" | "energy" | "voltage"));
            return is_compound || next.word(Term::UnreadAfter).is_some();
        }
        if !next.is(Kind::Latin) {
            return false;
        }
        if let Reading::Ordinal(_) = self.reading {
            return next.any(&["last", "to last"]).is_some_and(|rest| term!(rest, Term::Period(_) => ()).is_none());
        }
        if !ends_in_numeral(self.end) {
            return self.is_time() && next.any(&["after next", "before last"]).is_some_and(Input::ends_phrase);
        }
        let is_scale =
            term!(next, Term::Scale(_) | Term::Dozen => ()).is_some() && !(self.is_time() && next.str().ends_with('s'));
        let is_decimal = next.any(&["point", "dot"]).is_some_and(|rest| !rest.numerals().is_empty());
        let is_clock = next.literal("past").is_some() || term!(next, Term::Meridiem(_) | Term::OClock => ()).is_some();
        is_scale || is_decimal || next.word(Term::UnreadAfter).is_some() || (is_clock && self.is_time())
    }

    /// Whether a word before it belongs to it. Other values lie outside `free`.
    fn is_led(self, free: Span) -> bool {
        let Some(before) = self.start.back().filter(|before| before.is(Kind::Latin)) else { return false };
        if self.is_time() {
            return self.start.follows_term(|term| term == Term::UnreadBefore) || self.is_part_of_time(before);
        }
        let added = if before.literal("and").is_some() { before } else { self.start };
        let is_unread = |is_wanted: fn(Term) -> bool| added.at > free.start && added.follows_term(is_wanted);
        match self.reading {
            // The Z of "Z$5".
            Reading::Money(_) if self.start.is_attached() && self.start.symbol("$").is_some() => {
                before.str().len() <= 3 && before.at >= free.start && before.word(Term::Boundary).is_none()
            }
            // "A few hours and 20 minutes".
            Reading::Duration(_) if added.at == before.at && is_unread(|term| matches!(term, Term::Period(_))) => true,
            // "A few hundred and five", "one point two point three".
            _ => {
                !self.start.numerals().is_empty()
                    && ((is_unread(|term| matches!(term, Term::Scale(_)))
                        && !added.back().is_some_and(|scale| scale.str().ends_with('s')))
                        || [before, self.start]
                            .iter()
                            .any(|at| at.any(&["point", "dot"]).is_some() && at.follows_number()))
            }
        }
    }

    /// Whether the words up to `before` count from this time, or within it.
    fn is_part_of_time(self, before: Input<'_>) -> bool {
        const LINKS: [&str; 6] = ["of", "before", "after", "from", "past", "prior to"];
        let before = if before.literal("the").is_some() { before.back().unwrap_or(before) } else { before };
        let Some(link) = [self.start, before].into_iter().find(|at| at.any(&LINKS).is_some()) else {
            // "8 75 in the morning".
            let clock = if before.any(&["in", "at"]).is_some() { before } else { self.start };
            let is_part = matches!(self.reading, Reading::Time(time) if !time.has_clock() && !time.has_day());
            return is_part && clock.follows_number() && clock.back().is_some_and(Input::follows_number);
        };
        let Some(word) = link.back().filter(|_| self.end.literal("'s").is_none()) else { return false };
        if link.literal("past").is_some() {
            return link.at < self.start.at && (link.follows_number() || link.follows(&["half", "quarter", "minutes"]));
        }
        let is_period = link.follows_term(|term| {
            matches!(term, Term::Period(_) | Term::Days(_) | Term::Weekdays(_) | Term::Weekend | Term::Workweek)
        });
        // "The hottest day of 2020" and "any day after Friday" count nothing.
        let is_counted = std::iter::successors(Some(word), |at| at.back())
            .take(3)
            .any(|at| ends_in_numeral(at) || at.follows(&["few", "several", "couple", "last", "final"]));
        let is_lasting =
            std::iter::successors(word.back(), |at| at.back()).take(2).any(|at| at.any(&["for", "every"]).is_some());
        let is_day = link.literal("of").is_some()
            && (link.follows_term(|term| matches!(term, Term::Nth(_)))
                || (word.is_attached() && ends_in_numeral(link)));
        (is_period && is_counted && !is_lasting) || is_day
    }
}

/// Whether the token before is digits, a word of a number, or the suffix of an ordinal.
fn ends_in_numeral(end: Input<'_>) -> bool {
    end.follows_number()
        || end.follows_term(|term| matches!(term, Term::Nth(_)))
        || (end.follows(&["st", "nd", "rd", "th"]) && end.back().is_some_and(Input::follows_number))
}

/// Whether `second` says which part of `first` is meant, or the other way round. Two days, or two clock
/// times, are a list.
fn narrows(first: &Time, link: &str, second: &Time) -> bool {
    let is_bound = second.is_open() && second.has_day();
    let is_within = ["of", "in", "'"].iter().any(|word| word.eq_ignore_ascii_case(link)) && !second.is_range();
    // "Easter weekend".
    let is_mixed = link.is_empty() && !first.is_open() && first.names_a_day() != second.names_a_day();
    !first.is_now() && !second.is_now() && !is_bound && (is_within || first.has_day() != second.has_day() || is_mixed)
}
